use battleship_engine::Ending;

use super::{Replay, Review, Screen};
use crate::app::message::Event;
use crate::app::{Command, Context, Cursor, Entry, Errand};
use crate::game::Game;

pub struct Outcome {
    game: Game,
    pub ending: Ending,
    pub cursor: Cursor,
}

impl Outcome {
    pub(super) fn new(game: Game, ending: Ending) -> Self {
        Self { cursor: Cursor::at(game.bounds().clamp(game.zone().first)), game, ending }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table =
            vec![Entry::new(&[Command::Rematch], "rematch", "Play again with the same rules")];
        table.push(Entry::new(&[Command::Replay], "replay", "Step through the game"));
        match self.game {
            Game::Duel(_) => table.push(Entry::REVIEW),
            Game::Battle(_) => table
                .extend([Entry::new(Entry::ARROWS, "scroll", "Scroll a large sea"), Entry::EXPORT]),
        }
        table.push(Entry::MENU);
        table
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        match (event, &self.game) {
            (Event::Command(Command::Rematch), _) => match context.start_rematch(&self.game) {
                Ok(game) => return Screen::resume(game, context),
                Err(refusal) => context.refuse(refusal),
            },
            (Event::Command(Command::Replay), game) => {
                return Screen::Replay(Replay::new(game.clone(), Screen::Result(self)));
            }
            (Event::Command(Command::Review), Game::Duel(game)) => {
                return Screen::Review(Review::new(game.clone(), Screen::Result(self)));
            }
            (Event::Command(Command::Export), Game::Battle(game)) => {
                context.send(Errand::Export(game.export()))
            }
            (Event::Command(command), _) if let Some(direction) = command.direction() => {
                self.cursor.scroll(direction, self.game.bounds())
            }
            _ => {}
        }
        Screen::Result(self)
    }
}
