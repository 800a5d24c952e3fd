use battleship_engine::{Heading, Placement};

use crate::app::cursor::Cursor;
use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::{Action, GameView, SeatMemory, SessionView, parse_orders};
use crate::wording::Refusal;

pub struct PlacementScreen {
    pub cursor: Cursor,
    heading: Heading,
}

impl PlacementScreen {
    pub(super) fn new(view: &SessionView, memory: &SeatMemory) -> Self {
        let cell = memory.cursor.unwrap_or(view.home_cell());
        Self { cursor: Cursor::at(cell), heading: Heading::HORIZONTAL }
    }

    /// The ship in hand, where it would be placed.
    pub fn ghost(&self, view: &SessionView) -> Option<Placement> {
        Some(Placement::new(self.cursor.cell, self.heading, find_next_length(view)?))
    }

    pub(super) fn list_commands(view: Option<&SessionView>) -> Vec<Entry> {
        let has_ship = view.and_then(find_next_length).is_some();
        let example = match view.and_then(SessionView::duel) {
            Some(_) => "Type where the ship goes, such as B3 H",
            None => "Type a command, such as PLACE_SHIP 0 0 N 0 CAR",
        };
        let with_ship = [
            Entry::new(Entry::ARROWS, "move", "Move the ship, or point with the mouse"),
            Entry::new(&[Command::Act], "place", "Place the ship, or click"),
            Entry::new(&[Command::Rotate], "rotate", "Turn the ship, or right-click"),
            Entry::new(&[Command::AutoPlace], "auto", "Place the remaining ships at random"),
            Entry::new(&[Command::Type], "type", example),
        ];
        let with_whole_fleet = [
            Entry::new(&[Command::Act], "confirm", "Confirm the fleet"),
            Entry::new(
                &[Command::AutoPlace],
                "deal again",
                "Place the whole fleet again at random",
            ),
        ];
        let always = [
            Entry::new(&[Command::Undo], "undo", "Take back the last ship"),
            Entry::LEAVE,
            Entry::HELP,
            Entry::QUIT,
        ];
        itertools::chain!(
            with_ship.map(|entry| entry.offer_if(has_ship)),
            with_whole_fleet.map(|entry| entry.offer_if(!has_ship)),
            always
        )
        .collect()
    }

    pub(super) fn update(&mut self, input: &ScreenInput, view: &SessionView) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Back) if view.is_untouched => {
                return Some(Request::BackToSettings);
            }
            ScreenInput::Command(Command::Back) => return Some(Request::Ask(Question::Leave)),
            ScreenInput::Command(Command::Act) => {
                return Some(Request::Act(
                    self.ghost(view).map_or(Action::ConfirmFleet, Action::Place),
                ));
            }
            ScreenInput::Click(Some(Spot::Cell(cell))) => {
                self.cursor.cell = cell;
                return self.ghost(view).map(Action::Place).map(Request::Act);
            }
            ScreenInput::Typed(ref line) => {
                return Some(read_line(line, view).map_or_else(Request::refuse, Request::Act));
            }
            ScreenInput::Command(Command::AutoPlace) => return Some(Request::Act(Action::Deal)),
            ScreenInput::Command(Command::Undo) => return Some(Request::Act(Action::TakeBack)),
            ScreenInput::Command(Command::Rotate) | ScreenInput::RightClick => self.rotate(view),
            ScreenInput::Command(command) => self.cursor.step(command.direction()?, view.bounds()),
            ScreenInput::Hover(Spot::Cell(cell)) => self.cursor.cell = cell,
            _ => {}
        }
        None
    }

    /// A duel's ships have no bow, so two headings are enough.
    fn rotate(&mut self, view: &SessionView) {
        self.heading = match view.game {
            GameView::Duel(_) if self.heading == Heading::VERTICAL => Heading::HORIZONTAL,
            _ => self.heading.turn_right(),
        };
    }
}

fn find_next_length(view: &SessionView) -> Option<u8> {
    view.placing?.next_length
}

fn read_line(line: &str, view: &SessionView) -> Result<Action, Refusal> {
    Ok(match view.game {
        GameView::Duel(_) => {
            Action::Place(Placement::from_name(line, find_next_length(view).unwrap_or_default())?)
        }
        GameView::Battle(_) => Action::Give(parse_orders(line)?),
    })
}
