use battleship_engine::Ending;

use super::Screen;
use crate::app::message::Event;
use crate::app::{Command, Context, Entry};
use crate::game::DuelGame;

pub struct Outcome {
    game: DuelGame,
    pub ending: Ending,
}

impl Outcome {
    pub(super) fn new(game: DuelGame, ending: Ending) -> Self {
        Self { game, ending }
    }

    pub fn game(&self) -> &DuelGame {
        &self.game
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::Rematch], "rematch", "Play again with the same rules"),
            Entry::MENU,
        ]
    }

    pub(super) fn update(self, event: &Event, context: &mut Context) -> Screen {
        match event {
            Event::Command(Command::Rematch) => {
                Screen::resume(self.game.rematch(context.take_seed()), context)
            }
            _ => Screen::Result(self),
        }
    }
}
