use super::{Archive, Page, Screen, Settings};
use crate::app::message::Event;
use crate::app::{Command, Context, Entry, Errand, Key, Spot};
use crate::choice::cycle;
use crate::game::Opponent;
use crate::wording::{self, Refusal};

pub struct Menu {
    pub selected: Command,
}

impl Default for Menu {
    fn default() -> Self {
        Self { selected: Command::SinglePlayer }
    }
}

impl Menu {
    pub fn list_items(context: &Context) -> Vec<Command> {
        let items = [
            Command::SinglePlayer,
            Command::Multiplayer,
            Command::Continue,
            Command::History,
            Command::Record,
        ];
        items
            .into_iter()
            .filter(|&item| item != Command::Continue || context.can_continue)
            .collect()
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::SinglePlayer], "", "Play against the computer"),
            Entry::new(&[Command::Multiplayer], "", "Play against someone at this keyboard"),
            Entry::new(&[Command::Continue], "", "Continue the latest unfinished game"),
            Entry::new(&[Command::History], "", "Resume, replay, review or delete a game"),
            Entry::new(&[Command::Record], "", "See your wins, streaks and best games"),
            Entry::new(Entry::UP_DOWN, "choose", "Choose an item"),
            Entry::new(&[Command::Act], "open", "Open the chosen item"),
        ]
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        let items = Self::list_items(context);
        match *event {
            Event::Command(Command::Up) => self.selected = cycle(&items, self.selected, -1),
            Event::Command(Command::Down) => self.selected = cycle(&items, self.selected, 1),
            Event::Command(Command::Act) => return Self::open(self.selected, context),
            Event::Command(command) => return Self::open(command, context),
            Event::Hover(Spot::Command(command)) if items.contains(&command) => {
                self.selected = command
            }
            Event::Key(Key::Character('h' | 'l')) => {}
            Event::Key(Key::Character(_)) => context.refuse(Refusal::new(wording::INVALID_INPUT)),
            _ => {}
        }
        Screen::Menu(self)
    }

    fn open(item: Command, context: &mut Context) -> Screen {
        match item {
            Command::SinglePlayer => Screen::Settings(Settings::new(
                Opponent::Computer(context.preferences.level),
                context,
            )),
            Command::Multiplayer => Screen::Settings(Settings::new(Opponent::Human, context)),
            Command::History => Screen::Archive(Archive::new(Page::History, context)),
            Command::Record => Screen::Archive(Archive::new(Page::Record, context)),
            _ => {
                context.await_errand(Errand::Resume(None));
                Screen::default()
            }
        }
    }
}
