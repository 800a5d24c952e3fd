use std::sync::Arc;

use battleship_engine::{Area, Cell, Heading, Placement};
use battleship_game::notation::parse_ship;
use battleship_game::session::{
    Action, BattleMove, GameEvent, GameView, PlacingMove, SeatMemory, SessionView, parse_orders,
};
use battleship_game::wording::Refusal;

use battleship_game::wording::naming::translate_names;

use crate::app::cursor::Cursor;
use crate::app::input::{Question, ScreenInput, Spot, Touch};
use crate::app::keys::{Command, Entry};
use crate::app::request::{GameRequest, Request};

pub struct PlacementScreen {
    pub view: Arc<SessionView>,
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
    pub fn new(view: &Arc<SessionView>, memory: &SeatMemory) -> Self {
        let cell = memory.cursor.unwrap_or(view.home_cell());
        let mut screen = Self {
            view: Arc::clone(view),
            cursor: Cursor::at(cell),
            heading: Heading::HORIZONTAL,
            hand: Hand::Resting,
        };
        screen.offer_place();
        screen
    }

    pub fn propose(&self) -> Proposal {
        match (self.hand, self.find_pointed_ship(), self.find_next_length()) {
            (Hand::Holding(from, part), ..) => {
                Proposal::Move { from, to: self.hold(from.length, part) }
            }
            (Hand::Moving, Some(ship), _) => Proposal::PickUp(ship),
            (.., Some(length)) => Proposal::Place(self.hold(length, 0)),
            (.., None) => Proposal::Confirm,
        }
    }

    /// While it is, a next ship that does not fit is no mistake of the player's.
    pub fn is_resting(&self) -> bool {
        self.hand == Hand::Resting
    }

    /// A fleet battle's sea may have to be slid, so there a drag starts only from a ship.
    pub fn is_draggable(&self, cell: Cell) -> bool {
        let in_hand = match self.propose() {
            Proposal::Place(ship) | Proposal::Move { to: ship, .. } => Some(ship),
            Proposal::PickUp(_) | Proposal::Confirm => None,
        };
        let placed = self.view.placing.iter().flat_map(|placing| &placing.placed);
        self.view.duel().is_some() || placed.chain(&in_hand).any(|ship| ship.area().contains(cell))
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let proposal = screen.map_or(Proposal::Confirm, Self::propose);
        let is_whole = screen.and_then(Self::find_next_length).is_none();
        let is_online = screen.is_some_and(|screen| screen.view.online.is_some());
        let example = match screen.and_then(|screen| screen.view.duel()) {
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

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Back) => return self.go_back(),
            ScreenInput::Command(Command::Act) => return self.act(),
            ScreenInput::Click(Some(Spot::Cell(cell))) => {
                self.point_at(cell);
                return (self.propose() != Proposal::Confirm).then(|| self.act())?;
            }
            ScreenInput::Release(cell) if matches!(self.hand, Hand::Holding(..)) => {
                self.point_at(cell);
                let was_dragged =
                    matches!(self.propose(), Proposal::Move { from, to } if from != to);
                return was_dragged.then(|| self.act())?;
            }
            ScreenInput::Touch(touch) => return self.follow_finger(touch),
            ScreenInput::Typed(ref line) => {
                let action = self.read_line(line).map_err(|refusal| refusal.blame_layout(line));
                return Some(action.map_or_else(Request::refuse, Request::act));
            }
            ScreenInput::Command(Command::AutoPlace) => {
                return Some(Request::act(PlacingMove::Deal));
            }
            ScreenInput::Command(Command::Undo) => {
                return Some(Request::act(PlacingMove::TakeBack));
            }
            ScreenInput::Command(Command::Rotate) | ScreenInput::RightClick => self.rotate(),
            ScreenInput::Command(command) => {
                self.cursor.step(command.direction()?, self.view.bounds());
                self.wake();
            }
            ScreenInput::Hover(Spot::Cell(cell)) if cell != self.cursor.cell => self.point_at(cell),
            _ => {}
        }
        None
    }

    pub fn follow(&mut self, view: &Arc<SessionView>, events: &[GameEvent]) {
        self.view = Arc::clone(view);
        if events.contains(&GameEvent::FleetChanged) {
            self.hand = Hand::Resting;
            self.offer_place();
        }
    }

    fn act(&mut self) -> Option<Request> {
        let action = match self.propose() {
            Proposal::Place(ship) => PlacingMove::Place(ship),
            Proposal::Move { from, to } => PlacingMove::Shift { from, to },
            Proposal::Confirm => PlacingMove::Confirm,
            Proposal::PickUp(ship) => {
                self.pick_up(ship);
                return None;
            }
        };
        self.wake();
        Some(Request::act(action))
    }

    /// A tap places the next ship, or turns the one that is there. A drag moves either.
    fn follow_finger(&mut self, touch: Touch) -> Option<Request> {
        match touch {
            Touch::Pan(focus) => self.cursor.pan(focus, self.view.bounds()),
            Touch::Drag(cell) => self.point_at(cell),
            Touch::Grab(cell) => {
                self.point_at(cell);
                if let Proposal::PickUp(ship) = self.propose() {
                    self.pick_up(ship);
                }
            }
            Touch::Tap(Some(Spot::Cell(cell))) => {
                self.point_at(cell);
                if let Proposal::PickUp(_) = self.propose() {
                    self.rotate();
                }
                return self.put_down();
            }
            Touch::Drop(_) => return self.put_down(),
            Touch::Tap(_) | Touch::SecondTap(_) | Touch::Swipe(_) => {}
        }
        None
    }

    fn put_down(&mut self) -> Option<Request> {
        matches!(self.propose(), Proposal::Place(_) | Proposal::Move { .. }).then(|| self.act())?
    }

    fn go_back(&mut self) -> Option<Request> {
        if matches!(self.hand, Hand::Holding(..)) {
            self.hand = Hand::Resting;
            return None;
        }
        Some(if self.view.is_untouched {
            Request::Game(GameRequest::ReturnToSetUp)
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
    fn rotate(&mut self) {
        if let (Proposal::PickUp(_) | Proposal::Confirm, Some(ship)) =
            (self.propose(), self.find_pointed_ship())
        {
            self.pick_up(ship);
        }
        self.heading = match self.view.game {
            GameView::Duel(_) if self.heading.is_horizontal() => Heading::VERTICAL,
            GameView::Duel(_) => Heading::HORIZONTAL,
            GameView::Battle(_) => self.heading.turn_right(),
        };
    }

    pub fn find_pointed_ship(&self) -> Option<Placement> {
        let placed = &self.view.placing.as_ref()?.placed;
        placed.iter().copied().find(|ship| ship.area().contains(self.cursor.cell))
    }

    /// A ship with this part under the cursor, or as near to that as the edge or the zone allows.
    fn hold(&self, length: u8, part: u8) -> Placement {
        let head = self.cursor.cell.step(self.heading, part.into());
        let zone = self.view.battle().map(|game| game.known.sea.zone(self.view.viewer));
        push_inside(Placement::new(head, self.heading, length), zone.unwrap_or(self.view.bounds()))
    }

    /// In a fleet battle, the next ship starts from a place that it can sail from.
    fn offer_place(&mut self) {
        if let Some(place) =
            self.view.battle().and_then(|game| game.known.sea.suggest_place(self.cursor.cell))
        {
            self.cursor = Cursor::at(place.head);
            self.heading = place.heading;
        }
    }

    fn find_next_length(&self) -> Option<u8> {
        self.view.placing.as_ref()?.next_length
    }

    fn read_line(&self, line: &str) -> Result<Action, Refusal> {
        Ok(match self.view.game {
            GameView::Duel(_) => {
                let ship = parse_ship(line, self.find_next_length().unwrap_or_default());
                PlacingMove::Place(ship.map_err(Refusal::invalid)?).into()
            }
            GameView::Battle(_) => BattleMove::Give(parse_orders(&translate_names(line))?).into(),
        })
    }
}

fn push_inside(ship: Placement, bounds: Area) -> Placement {
    let stern = Placement { head: bounds.clamp(ship.head), ..ship }.cell(ship.length - 1);
    Placement { head: bounds.clamp(stern).step(ship.heading, i32::from(ship.length) - 1), ..ship }
}
