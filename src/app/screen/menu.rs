use super::{Screen, Settings};
use crate::app::message::Event;
use crate::app::{Command, Context, Entry, Key, Spot};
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
    const ITEMS: [Command; 2] = [Command::SinglePlayer, Command::Multiplayer];

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::SinglePlayer], "", "Play against the computer"),
            Entry::new(&[Command::Multiplayer], "", "Play against someone at this keyboard"),
            Entry::new(Entry::UP_DOWN, "choose", "Choose an item"),
            Entry::new(&[Command::Act], "open", "Open the chosen item"),
        ]
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        match *event {
            Event::Command(Command::Act) => return Self::open(self.selected, context),
            Event::Command(command) if Self::ITEMS.contains(&command) => {
                return Self::open(command, context);
            }
            Event::Hover(Spot::Command(command)) if Self::ITEMS.contains(&command) => {
                self.selected = command
            }
            Event::Command(Command::Up) => self.selected = cycle(&Self::ITEMS, self.selected, -1),
            Event::Command(Command::Down) => self.selected = cycle(&Self::ITEMS, self.selected, 1),
            Event::Key(Key::Character(_)) => context.refuse(Refusal::new(wording::INVALID_INPUT)),
            _ => {}
        }
        Screen::Menu(self)
    }

    fn open(item: Command, context: &mut Context) -> Screen {
        let opponent = match item {
            Command::Multiplayer => Opponent::Human,
            _ => Opponent::Computer(context.preferences.level),
        };
        Screen::Settings(Settings::new(opponent, context))
    }
}
