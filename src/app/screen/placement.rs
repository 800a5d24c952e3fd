use battleship_engine::{Heading, Placement, Player};

use super::Screen;
use crate::app::message::Event;
use crate::app::{Command, Context, Cursor, Entry, Spot};
use crate::game::Game;
use crate::wording::Refusal;

pub struct Placer {
    game: Game,
    pub player: Player,
    pub cursor: Cursor,
    heading: Heading,
    /// Whether the ships placed so far leave room for the rest.
    pub has_room: bool,
}

impl Placer {
    pub(super) fn new(game: Game, player: Player) -> Self {
        let cursor = Cursor::at(game.bounds().clamp(game.zone().first));
        Self { has_room: game.has_room(), game, player, cursor, heading: Heading::HORIZONTAL }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The ship in hand, where it would be placed.
    pub fn ghost(&self) -> Option<Placement> {
        Some(Placement::new(self.cursor.cell, self.heading, self.game.next_length()?))
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table = match self.ghost() {
            Some(_) => vec![
                Entry::new(Entry::ARROWS, "move", "Move the ship, or point with the mouse"),
                Entry::new(&[Command::Act], "place", "Place the ship, or click"),
                Entry::new(&[Command::Rotate], "rotate", "Turn the ship, or right-click"),
                Entry::new(&[Command::AutoPlace], "auto", "Place the remaining ships at random"),
                Entry::new(
                    &[Command::Type],
                    "type",
                    match self.game {
                        Game::Duel(_) => "Type where the ship goes, such as B3 H",
                        Game::Battle(_) => "Type a command, such as PLACE_SHIP 0 0 N 0 CAR",
                    },
                ),
            ],
            None => vec![
                Entry::new(&[Command::Act], "confirm", "Confirm the fleet"),
                Entry::new(
                    &[Command::AutoPlace],
                    "deal again",
                    "Place the whole fleet again at random",
                ),
            ],
        };
        table.extend([
            Entry::new(&[Command::Undo], "undo", "Take back the last ship"),
            Entry::LEAVE,
        ]);
        table
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        match *event {
            Event::Command(Command::Act) if self.ghost().is_none() => {
                match self.game.confirm_fleet() {
                    Ok(()) => {
                        context.save(self.game.clone());
                        return Screen::hand_over(self.game, context);
                    }
                    Err(refusal) => context.refuse(refusal),
                }
            }
            Event::Command(Command::Act) => self.place_ghost(context),
            Event::Click(Some(Spot::Cell(cell))) => {
                self.cursor.cell = cell;
                self.place_ghost(context);
            }
            Event::Typed(ref line) => self.change_fleet(context, |game| game.place_typed(line)),
            Event::Command(Command::AutoPlace) => self.change_fleet(context, Game::deal),
            Event::Command(Command::Undo) => self.change_fleet(context, Game::take_back),
            Event::Command(Command::Rotate) | Event::RightClick => {
                self.heading = self.game.rotate(self.heading)
            }
            Event::Command(command) if let Some(direction) = command.direction() => {
                self.cursor.step(direction, self.game.bounds())
            }
            Event::Hover(Spot::Cell(cell)) => self.cursor.cell = cell,
            _ => {}
        }
        Screen::Placement(self)
    }

    fn change_fleet(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) {
        let before = self.game.clone();
        context.report(change(&mut self.game));
        if self.game != before {
            self.has_room = self.game.has_room();
            context.save(self.game.clone());
        }
    }

    fn place_ghost(&mut self, context: &mut Context) {
        if let Some(ghost) = self.ghost() {
            self.change_fleet(context, |game| game.place(ghost));
        }
    }
}
