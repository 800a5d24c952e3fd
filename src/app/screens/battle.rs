//! A turn of the fleet battle.

mod selection;

use battleship_engine::{BattleView, Manoeuvre, Order};
use itertools::Itertools;

pub use selection::{Intent, Selection};

use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::{Action, GameEvent, SeatMemory, parse_orders};
use crate::wording::{self, Refusal};

#[derive(Default)]
pub struct BattleScreen {
    pub selection: Selection,
    /// What the last orders did. A turn opens with none, and shows the damage taken instead.
    pub report: Option<String>,
}

impl BattleScreen {
    pub(super) fn new(sea: &BattleView, memory: &SeatMemory) -> Self {
        Self { selection: Selection::recall(sea, memory), report: None }
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let (act, back) = match self.selection.intent {
            Intent::Fire => ("fire", Entry::LEAVE),
            Intent::Sail(_) => ("sail", Entry::CANCEL),
            Intent::Spy => ("send", Entry::CANCEL),
        };
        vec![
            Entry::new(Entry::ARROWS, "aim", "Aim, or point"),
            Entry::new(&[Command::Act], act, "Fire, sail or send"),
            Entry::new(&[Command::NextShip], "ship", "Next ship, or click one"),
            Entry::new(&[Command::PreviousShip], "", "Previous ship"),
            Entry::new(&[Command::Forward], "ahead", "Plan a move; again sails"),
            Entry::new(&[Command::TurnLeft], "left", "Plan a turn to the left"),
            Entry::new(&[Command::TurnRight], "right", "Plan a turn to the right"),
            Entry::new(&[Command::Plane], "plane", "Aim a spy plane"),
            Entry::new(&[Command::FireAll], "fire all", "Fire at all in sight"),
            Entry::new(&[Command::Repeat], "repeat", "Repeat the last order"),
            Entry::new(&[Command::EndTurn], "end turn", "End the turn"),
            Entry::new(&[Command::Type], "type", "Type, as in MOVE 0 BAT L"),
            Entry::EXPORT,
            Entry::new(&[Command::Resign], "resign", "Give up the game"),
            back,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&mut self, input: &ScreenInput, sea: &BattleView) -> Option<Request> {
        match *input {
            ScreenInput::Command(command) => return self.obey(command, sea),
            ScreenInput::Confirmed(Question::FireOnOwnShip(order)) => {
                return Some(give(vec![order]));
            }
            ScreenInput::Confirmed(Question::Export) => return Some(Request::Export),
            ScreenInput::Typed(ref line) => return self.read_line(line, sea),
            ScreenInput::Click(Some(spot)) => return self.click(spot, sea),
            ScreenInput::Hover(Spot::Cell(cell)) => self.selection.cursor.cell = cell,
            ScreenInput::RightClick => self.selection.intent = Intent::Fire,
            _ => {}
        }
        None
    }

    pub(super) fn observe(&mut self, events: &[GameEvent], sea: &BattleView) {
        let mut reports = Vec::new();
        for event in events {
            match event {
                GameEvent::Ordered(report) => {
                    reports.push(wording::battle::report_order(report));
                    self.selection.follow_up(report.order, sea);
                }
                GameEvent::TurnPassed => {
                    (self.selection.intent, self.report) = (Intent::Fire, None)
                }
                _ => {}
            }
        }
        self.report = match reports.as_slice() {
            [] => self.report.take(),
            [_, _, _, .., last] => {
                Some(format!("{} orders were carried out. {last}", reports.len()))
            }
            _ => Some(reports.iter().join(" ")),
        };
    }

    fn obey(&mut self, command: Command, sea: &BattleView) -> Option<Request> {
        let selection = &mut self.selection;
        match command {
            Command::Act => return Some(self.act(sea)),
            Command::Back if selection.intent == Intent::Fire => {
                return Some(Request::Ask(Question::Leave));
            }
            Command::Back => selection.intent = Intent::Fire,
            Command::NextShip => selection.select_next(sea, 1),
            Command::PreviousShip => selection.select_next(sea, -1),
            Command::Forward => return self.plan_move(Manoeuvre::Forward, sea),
            Command::TurnLeft => return self.plan_move(Manoeuvre::Left, sea),
            Command::TurnRight => return self.plan_move(Manoeuvre::Right, sea),
            Command::Plane if selection.intent == Intent::Spy => selection.intent = Intent::Fire,
            Command::Plane => return selection.ready_plane(sea).err().map(Request::refuse),
            Command::FireAll => return Some(fire_all(sea)),
            Command::Repeat => return Some(self.repeat(sea)),
            Command::EndTurn => return Some(Request::Act(Action::EndTurn)),
            Command::Export => return Some(Request::Ask(Question::Export)),
            Command::Resign => return Some(Request::Ask(Question::Resign)),
            _ => selection.aim(command.direction()?, sea),
        }
        None
    }

    fn read_line(&mut self, line: &str, sea: &BattleView) -> Option<Request> {
        match parse_orders(line) {
            Ok(orders) if orders.is_empty() => {
                self.report = Some("The sea shows all that you can see.".to_owned());
                None
            }
            Ok(orders) => {
                orders.iter().for_each(|&order| self.selection.point_at(order, sea));
                Some(give(orders))
            }
            Err(fault) => Some(Request::refuse(fault)),
        }
    }

    fn click(&mut self, spot: Spot, sea: &BattleView) -> Option<Request> {
        let selection = &mut self.selection;
        let ghost = selection.find_ghost(sea);
        match (spot, selection.intent) {
            (Spot::Row(row), _) => selection.select(sea.ships().get(row)?.id, sea),
            (Spot::Cell(cell), _) if ghost.is_some_and(|ghost| ghost.area().contains(cell)) => {
                return Some(self.act(sea));
            }
            (Spot::Cell(cell), Intent::Fire | Intent::Sail(_))
                if let Some(ship) = sea.find_ship(cell) =>
            {
                selection.take_command(ship)
            }
            (Spot::Cell(_), Intent::Sail(_)) => selection.intent = Intent::Fire,
            (Spot::Cell(cell), _) => {
                selection.cursor.cell = cell;
                return Some(self.act(sea));
            }
            _ => {}
        }
        None
    }

    fn plan_move(&mut self, manoeuvre: Manoeuvre, sea: &BattleView) -> Option<Request> {
        let earlier = std::mem::replace(&mut self.selection.intent, Intent::Sail(manoeuvre));
        (earlier == self.selection.intent).then(|| self.act(sea))
    }

    fn act(&self, sea: &BattleView) -> Request {
        match self.selection.phrase_order(sea) {
            Some(order) => give_with_care(order, sea),
            None => Request::refuse(Refusal::new("You have no ship to give that order to.")),
        }
    }

    fn repeat(&self, sea: &BattleView) -> Request {
        match self.selection.last_order {
            Some(order) => give_with_care(order, sea),
            None => Request::warn("There is no order to repeat yet."),
        }
    }
}

fn fire_all(sea: &BattleView) -> Request {
    match sea.plan_broadside() {
        orders if orders.is_empty() => {
            Request::warn("No gun with a shot left can reach an enemy part in sight.")
        }
        orders => give(orders),
    }
}

fn give_with_care(order: Order, sea: &BattleView) -> Request {
    match order {
        Order::Shoot { target, .. }
            if sea.find_ship(target).is_some() && sea.check(order).is_ok() =>
        {
            Request::Ask(Question::FireOnOwnShip(order))
        }
        _ => give(vec![order]),
    }
}

fn give(orders: Vec<Order>) -> Request {
    Request::Act(Action::Give(orders))
}
