use battleship_engine::Ending;

use super::Screen;
use crate::app::message::Event;
use crate::app::{Command, Context, Cursor, Effect, Entry};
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
        if matches!(self.game, Game::Battle(_)) {
            table.push(Entry::new(Entry::ARROWS, "scroll", "Scroll a large sea"));
            table.push(Entry::EXPORT);
        }
        table.push(Entry::MENU);
        table
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        match (event, &self.game) {
            (Event::Command(Command::Rematch), _) => match self.game.rematch(context.take_seed()) {
                Ok(game) => return Screen::resume(game, context),
                Err(refusal) => context.refuse(refusal),
            },
            (Event::Command(Command::Export), Game::Battle(game)) => {
                context.request(Effect::Export(game.export()))
            }
            (Event::Command(command), _) if let Some(direction) = command.direction() => {
                self.cursor.scroll(direction, self.game.bounds())
            }
            _ => {}
        }
        Screen::Result(self)
    }
}
