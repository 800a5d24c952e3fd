use battleship_engine::{Area, Cell, Heading, Placement};

use crate::app::cursor::Cursor;
use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::notation::parse_ship;
use crate::session::{Action, GameEvent, GameView, SeatMemory, SessionView, parse_orders};
use crate::wording::Refusal;

pub struct PlacementScreen {
    pub cursor: Cursor,
    heading: Heading,
    hand: Hand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hand {
    /// Nothing has been done since the fleet last changed.
    Resting,
    Moving,
    /// A placed ship has been picked up by this part.
    Holding(Placement, u8),
}

/// What Enter would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Place(Placement),
    PickUp(Placement),
    Move { from: Placement, to: Placement },
    Confirm,
}

impl PlacementScreen {
    pub(super) fn new(view: &SessionView, memory: &SeatMemory) -> Self {
        let cell = memory.cursor.unwrap_or(view.home_cell());
        Self { cursor: Cursor::at(cell), heading: Heading::HORIZONTAL, hand: Hand::Resting }
    }

    pub fn propose(&self, view: &SessionView) -> Proposal {
        match (self.hand, self.find_pointed_ship(view), find_next_length(view)) {
            (Hand::Holding(from, part), ..) => {
                Proposal::Move { from, to: self.hold(from.length, part, view) }
            }
            (Hand::Moving, Some(ship), _) => Proposal::PickUp(ship),
            (.., Some(length)) => Proposal::Place(self.hold(length, 0, view)),
            (.., None) => Proposal::Confirm,
        }
    }

    /// While it is, a next ship that does not fit is no mistake of the player's.
    pub fn is_resting(&self) -> bool {
        self.hand == Hand::Resting
    }

    pub(super) fn list_commands(state: Option<(&Self, &SessionView)>) -> Vec<Entry> {
        let proposal = state.map_or(Proposal::Confirm, |(screen, view)| screen.propose(view));
        let is_whole = state.is_none_or(|(_, view)| find_next_length(view).is_none());
        let is_online = state.is_some_and(|(_, view)| view.online.is_some());
        let example = match state.and_then(|(_, view)| view.duel()) {
            Some(_) => "Type where the ship goes, such as B3 H or B3 B5",
            None => "Type a command, such as PLACE_SHIP 0 0 N 0 CAR",
        };
        let (act, back) = match proposal {
            Proposal::Place(_) => ("place", Entry::LEAVE),
            Proposal::PickUp(_) => ("lift", Entry::LEAVE),
            Proposal::Move { .. } => ("drop", Entry::CANCEL),
            Proposal::Confirm => ("confirm", Entry::LEAVE),
        };
        vec![
            Entry::new(Entry::ARROWS, "move", "Move the ship, or point with the mouse")
                .spare_if(is_online),
            Entry::new(
                &[Command::Act],
                act,
                "Place a ship, pick one up or confirm; or click or drag",
            ),
            Entry::new(&[Command::Rotate], "rotate", "Turn the ship, or right-click")
                .spare_if(proposal == Proposal::Confirm),
            Entry::new(&[Command::AutoPlace], "auto", "Place the remaining ships at random")
                .offer_if(!is_whole),
            Entry::new(
                &[Command::AutoPlace],
                "deal again",
                "Place the whole fleet again at random",
            )
            .offer_if(is_whole),
            Entry::new(&[Command::Type], "type", example).offer_if(!is_whole).spare(),
            Entry::new(&[Command::Undo], "undo", "Take back the last ship").spare_if(is_whole),
            back,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&mut self, input: &ScreenInput, view: &SessionView) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Back) => return self.go_back(view),
            ScreenInput::Command(Command::Act) => return self.act(view),
            ScreenInput::Click(Some(Spot::Cell(cell))) => {
                self.point_at(cell);
                return (self.propose(view) != Proposal::Confirm).then(|| self.act(view))?;
            }
            ScreenInput::Release(cell) if matches!(self.hand, Hand::Holding(..)) => {
                self.point_at(cell);
                let was_dragged =
                    matches!(self.propose(view), Proposal::Move { from, to } if from != to);
                return was_dragged.then(|| self.act(view))?;
            }
            ScreenInput::Typed(ref line) => {
                let action = read_line(line, view).map_err(|refusal| refusal.blame_layout(line));
                return Some(action.map_or_else(Request::refuse, Request::Act));
            }
            ScreenInput::Command(Command::AutoPlace) => return Some(Request::Act(Action::Deal)),
            ScreenInput::Command(Command::Undo) => return Some(Request::Act(Action::TakeBack)),
            ScreenInput::Command(Command::Rotate) | ScreenInput::RightClick => self.rotate(view),
            ScreenInput::Command(command) => {
                self.cursor.step(command.direction()?, view.bounds());
                self.wake();
            }
            ScreenInput::Hover(Spot::Cell(cell)) if cell != self.cursor.cell => self.point_at(cell),
            _ => {}
        }
        None
    }

    pub(super) fn observe(&mut self, events: &[GameEvent]) {
        if events.contains(&GameEvent::FleetChanged) {
            self.hand = Hand::Resting;
        }
    }

    fn act(&mut self, view: &SessionView) -> Option<Request> {
        let action = match self.propose(view) {
            Proposal::Place(ship) => Action::Place(ship),
            Proposal::Move { from, to } => Action::Move { from, to },
            Proposal::Confirm => Action::ConfirmFleet,
            Proposal::PickUp(ship) => {
                self.pick_up(ship);
                return None;
            }
        };
        self.wake();
        Some(Request::Act(action))
    }

    fn go_back(&mut self, view: &SessionView) -> Option<Request> {
        if matches!(self.hand, Hand::Holding(..)) {
            self.hand = Hand::Resting;
            return None;
        }
        Some(if view.is_untouched {
            Request::BackToSettings
        } else {
            Request::Ask(Question::Leave)
        })
    }

    fn pick_up(&mut self, ship: Placement) {
        let part = ship.cells().take_while(|&cell| cell != self.cursor.cell).count();
        self.hand = Hand::Holding(ship, part as u8);
        self.heading = ship.heading;
    }

    fn point_at(&mut self, cell: Cell) {
        self.cursor.cell = cell;
        self.wake();
    }

    fn wake(&mut self) {
        if self.is_resting() {
            self.hand = Hand::Moving;
        }
    }

    /// A duel's ships have no bow, so two headings are enough.
    fn rotate(&mut self, view: &SessionView) {
        if let (Proposal::PickUp(_) | Proposal::Confirm, Some(ship)) =
            (self.propose(view), self.find_pointed_ship(view))
        {
            self.pick_up(ship);
        }
        self.heading = match view.game {
            GameView::Duel(_) if self.heading.is_horizontal() => Heading::VERTICAL,
            GameView::Duel(_) => Heading::HORIZONTAL,
            GameView::Battle(_) => self.heading.turn_right(),
        };
    }

    pub fn find_pointed_ship(&self, view: &SessionView) -> Option<Placement> {
        let placed = &view.placing.as_ref()?.placed;
        placed.iter().copied().find(|ship| ship.area().contains(self.cursor.cell))
    }

    /// A ship with this part under the cursor, or as near to that as the edge allows.
    fn hold(&self, length: u8, part: u8, view: &SessionView) -> Placement {
        let head = self.cursor.cell.step(self.heading, part.into());
        push_inside(Placement::new(head, self.heading, length), view.bounds())
    }
}

fn push_inside(ship: Placement, bounds: Area) -> Placement {
    let stern = Placement { head: bounds.clamp(ship.head), ..ship }.cell(ship.length - 1);
    Placement { head: bounds.clamp(stern).step(ship.heading, i32::from(ship.length) - 1), ..ship }
}

fn find_next_length(view: &SessionView) -> Option<u8> {
    view.placing.as_ref()?.next_length
}

fn read_line(line: &str, view: &SessionView) -> Result<Action, Refusal> {
    Ok(match view.game {
        GameView::Duel(_) => {
            let ship = parse_ship(line, find_next_length(view).unwrap_or_default());
            Action::Place(ship.map_err(Refusal::invalid)?)
        }
        GameView::Battle(_) => Action::Give(parse_orders(line)?),
    })
}
