use super::screen::Screen;
use super::screens::menu::state::MenuScreen;

/// The screens that are open, each over the one that it was opened from. The menu is always there.
pub struct ScreenStack {
    menu: Screen,
    others: Vec<Screen>,
}

impl ScreenStack {
    pub fn new(menu: MenuScreen) -> Self {
        Self { menu: Screen::Menu(menu.into()), others: Vec::new() }
    }

    pub fn top(&self) -> &Screen {
        self.others.last().unwrap_or(&self.menu)
    }

    /// How many lie over the menu.
    pub fn depth(&self) -> usize {
        self.others.len()
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        self.others.last_mut().unwrap_or(&mut self.menu)
    }

    /// The one that was opened from the menu.
    pub fn first_mut(&mut self) -> Option<&mut Screen> {
        self.others.first_mut()
    }

    /// That of the game in progress, which a replay or a review may cover.
    pub fn game_mut(&mut self) -> Option<&mut Screen> {
        self.others.iter_mut().find(|screen| screen.is_of_game())
    }

    pub fn push(&mut self, screen: Screen) {
        self.others.push(screen);
    }

    /// A game closes the other screens, but lies over the list of battles or of missions if it was chosen there.
    pub fn push_game(&mut self, game: Screen) {
        let list = self
            .close_all()
            .filter(|screen| matches!(screen, Screen::Scenarios(_) | Screen::Campaign(_)));
        self.others.extend(list.into_iter().chain([game]));
    }

    pub fn pop(&mut self) -> Option<Screen> {
        self.others.pop()
    }

    /// Returns the one that was opened from the menu.
    pub fn close_all(&mut self) -> Option<Screen> {
        self.others.drain(..).next()
    }

    pub fn menu_mut(&mut self) -> &mut MenuScreen {
        let Screen::Menu(menu) = &mut self.menu else { unreachable!("only a menu is put there") };
        menu
    }

    pub fn replace_menu(&mut self, menu: MenuScreen) {
        self.menu = Screen::Menu(menu.into());
    }
}
