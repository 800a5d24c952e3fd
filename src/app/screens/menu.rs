use crate::app::message::Spot;
use crate::app::request::{Request, ScreenInput, SettingsUse};
use crate::choice::cycle;
use crate::history::Summary;
use crate::keys::{Command, Entry, Key};
use crate::wording::{self, Refusal};

pub struct MenuScreen {
    pub selected: Command,
    /// The game that Continue opens.
    pub latest: Option<Summary>,
}

impl MenuScreen {
    pub fn new(latest: Option<Summary>) -> Self {
        Self {
            selected: if latest.is_some() { Command::Continue } else { Command::SinglePlayer },
            latest,
        }
    }

    pub fn list_items(&self) -> Vec<Command> {
        let items = [
            Command::SinglePlayer,
            Command::Multiplayer,
            Command::Online,
            Command::Daily,
            Command::FleetBattles,
            Command::Assistant,
            Command::Continue,
            Command::History,
            Command::Record,
        ];
        items
            .into_iter()
            .filter(|&item| item != Command::Continue || self.latest.is_some())
            .collect()
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::SinglePlayer], "", "Play against the computer"),
            Entry::new(&[Command::Multiplayer], "", "Play against someone at this keyboard"),
            Entry::new(&[Command::Online], "", "Play against someone at another keyboard"),
            Entry::new(&[Command::FleetBattles], "", "Choose a lesson or a fleet battle"),
            Entry::new(&[Command::Daily], "", "Play today's challenge"),
            Entry::new(&[Command::Assistant], "", "See the odds of a game played elsewhere"),
            Entry::new(&[Command::Continue], "", "Continue the latest unfinished game"),
            Entry::new(&[Command::History], "", "Resume, replay, review or delete a game"),
            Entry::new(&[Command::Record], "", "See your wins, streaks and best games"),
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
    Some(match item {
        Command::SinglePlayer => Request::OpenSettings(SettingsUse::SinglePlayer),
        Command::Multiplayer => Request::OpenSettings(SettingsUse::Multiplayer),
        Command::Online => Request::OpenOnline,
        Command::FleetBattles => Request::OpenBattles,
        Command::Daily => Request::OpenDaily(None),
        Command::Assistant => Request::OpenAssistant(None),
        Command::Continue => Request::Resume(None),
        Command::History => Request::OpenHistory,
        Command::Record => Request::OpenRecord,
        _ => return None,
    })
}
