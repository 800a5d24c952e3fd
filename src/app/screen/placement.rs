use battleship_engine::{Cell, DuelAction, Heading, Placement, Player};

use super::Screen;
use crate::app::message::Event;
use crate::app::{Command, Context, Entry, Spot};
use crate::game::DuelGame;
use crate::wording::Refusal;

pub struct Placer {
    game: DuelGame,
    pub player: Player,
    pub cursor: Cell,
    heading: Heading,
    /// Whether the ships placed so far leave room for the rest.
    pub has_room: bool,
}

impl Placer {
    pub(super) fn new(game: DuelGame, player: Player) -> Self {
        let has_room = game.has_room();
        Self { game, player, cursor: Cell::default(), heading: Heading::HORIZONTAL, has_room }
    }

    pub fn game(&self) -> &DuelGame {
        &self.game
    }

    /// The ship in hand, where it would be placed.
    pub fn ghost(&self) -> Option<Placement> {
        Some(Placement::new(self.cursor, self.heading, self.game.next_length()?))
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.game.is_untouched()
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table = match self.ghost() {
            Some(_) => vec![
                Entry::new(Entry::ARROWS, "move", "Move the ship, or point with the mouse"),
                Entry::new(&[Command::Act], "place", "Place the ship, or click"),
                Entry::new(&[Command::Rotate], "rotate", "Turn the ship, or right-click"),
                Entry::new(&[Command::AutoPlace], "auto", "Place the remaining ships at random"),
                Entry::new(&[Command::Type], "type", "Type where the ship goes"),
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
                    Ok(()) => return Screen::hand_over(self.game, context),
                    Err(refusal) => context.refuse(refusal),
                }
            }
            Event::Command(Command::Act) => self.change_fleet(context, Self::place_ghost),
            Event::Click(Some(Spot::Cell(cell))) => {
                self.cursor = cell;
                self.change_fleet(context, Self::place_ghost);
            }
            Event::Typed(ref line) => {
                self.change_fleet(context, |placer| placer.game.place_typed(line))
            }
            Event::Command(Command::AutoPlace) => {
                self.change_fleet(context, |placer| placer.game.deal())
            }
            Event::Command(Command::Undo) => {
                self.change_fleet(context, |placer| placer.game.apply(DuelAction::TakeBack))
            }
            Event::Command(Command::Rotate) | Event::RightClick => self.rotate(),
            Event::Command(command) if let Some(direction) = command.direction() => {
                self.cursor = self.game.rules().size().area().clamp(self.cursor.step(direction, 1));
            }
            Event::Hover(Spot::Cell(cell)) => self.cursor = cell,
            _ => {}
        }
        Screen::Placement(self)
    }

    fn change_fleet(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) {
        context.report(change(self));
        self.has_room = self.game.has_room();
    }

    fn place_ghost(&mut self) -> Result<(), Refusal> {
        self.ghost().map_or(Ok(()), |ghost| self.game.apply(DuelAction::Place(ghost)))
    }

    fn rotate(&mut self) {
        self.heading =
            if self.heading.is_horizontal() { Heading::VERTICAL } else { Heading::HORIZONTAL };
    }
}
