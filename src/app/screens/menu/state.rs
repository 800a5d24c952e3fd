use battleship_game::choice::cycle;
use battleship_game::history::{Dailies, Summary};
use battleship_game::wording::{self, Refusal};

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry, Key};
use crate::app::request::{Destination, GameChoice, Request, SettingsUse};

pub struct MenuScreen {
    pub selected: Command,
    /// The game that Continue opens.
    pub latest: Option<Summary>,
    /// Once they have been counted.
    pub dailies: Option<Dailies>,
    pub is_counting: bool,
}

impl MenuScreen {
    pub fn new(latest: Option<Summary>) -> Self {
        Self {
            selected: if latest.is_some() { Command::Continue } else { Command::SinglePlayer },
            latest,
            dailies: None,
            is_counting: false,
        }
    }

    pub fn list_items(&self) -> Vec<Command> {
        let items = [
            Command::SinglePlayer,
            Command::Multiplayer,
            Command::Online,
            Command::Daily,
            Command::FleetBattles,
            Command::Campaign,
            Command::Assistant,
            Command::Continue,
            Command::History,
        ];
        items
            .into_iter()
            .filter(|&item| item != Command::Continue || self.latest.is_some())
            .collect()
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::SinglePlayer], "", "Play against the computer"),
            Entry::new(&[Command::Multiplayer], "", "Play against someone beside you"),
            Entry::new(&[Command::Online], "", "Play against someone at another keyboard"),
            Entry::new(&[Command::FleetBattles], "", "Choose a lesson or a fleet battle"),
            Entry::new(&[Command::Campaign], "", "Play the next mission"),
            Entry::new(&[Command::Daily], "", "Play today's challenge"),
            Entry::new(&[Command::Assistant], "", "See the odds of a game played elsewhere"),
            Entry::new(&[Command::Continue], "", "Continue the latest unfinished game"),
            Entry::new(&[Command::History], "", "Resume, replay, review or delete a game"),
            Entry::new(&[Command::Record], "", "See your rating, wins and best games"),
            Entry::new(Entry::UP_DOWN, "choose", "Choose an item"),
            Entry::new(&[Command::Act], "open", "Open the chosen item"),
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let items = self.list_items();
        match *input {
            ScreenInput::Command(Command::Up) => self.selected = cycle(&items, self.selected, -1),
            ScreenInput::Command(Command::Down) => self.selected = cycle(&items, self.selected, 1),
            ScreenInput::Command(Command::Act) => return open(self.selected),
            ScreenInput::Command(item) => return open(item),
            ScreenInput::Hover(Spot::Command(item)) if items.contains(&item) => {
                self.selected = item
            }
            ScreenInput::Key(Key::Character('h' | 'l')) => {}
            ScreenInput::Key(Key::Character(key)) => {
                let refusal = Refusal::new(wording::INVALID_INPUT).blame_layout(&key.to_string());
                return Some(Request::refuse(refusal));
            }
            _ => {}
        }
        None
    }
}

fn open(item: Command) -> Option<Request> {
    Some(Request::Open(match item {
        Command::SinglePlayer => Destination::Settings(SettingsUse::SinglePlayer),
        Command::Multiplayer => Destination::Settings(SettingsUse::Multiplayer),
        Command::Online => Destination::Online,
        Command::FleetBattles => Destination::Scenarios,
        Command::Campaign => Destination::Campaign,
        Command::Daily => Destination::Daily(None),
        Command::Assistant => Destination::Assistant(None),
        Command::Continue => return Some(Request::Start(GameChoice::Resumed(None))),
        Command::History => Destination::History,
        Command::Record => Destination::Standings,
        _ => return None,
    }))
}
