//! A turn of the fleet battle.

use std::sync::Arc;

use battleship_engine::{Cell, Manoeuvre, Order, SeaView, ShipClass, Steering};
use battleship_game::choice::cycle;
use battleship_game::session::{
    BattleMove, GameEvent, ScenarioView, SeatMemory, SessionView, parse_orders,
};
use battleship_game::wording::naming::{NAMED_FORMS, translate_names};
use battleship_game::wording::{Refusal, orders};
use itertools::Itertools;
use strum::VariantArray;

use super::layer::Layer;
use super::repeating;
use super::selection::{Click, Intent, Selection};
use crate::app::arrangements::sea::Zoom;
use crate::app::input::{Question, ScreenInput, Spot, Touch};
use crate::app::keys::{Command, Entry};
use crate::app::request::{GameRequest, Request};

pub struct BattleScreen {
    pub view: Arc<SessionView>,
    pub game: Arc<ScenarioView>,
    pub selection: Selection,
    /// What the last orders did. A turn opens with none, and shows the damage taken instead.
    pub report: Option<String>,
    pub layer: Layer,
    pub zoom: Zoom,
}

impl BattleScreen {
    pub fn new(view: &Arc<SessionView>, game: &Arc<ScenarioView>, memory: &SeatMemory) -> Self {
        let selection = Selection::recall(&game.known.sea, memory);
        Self {
            view: Arc::clone(view),
            game: Arc::clone(game),
            selection,
            report: None,
            layer: Layer::default(),
            zoom: Zoom::Usual,
        }
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let is_online = screen.is_some_and(|screen| screen.view.online.is_some());
        let sea = screen.map(|screen| &screen.game.known.sea);
        let selection = screen.map(|screen| screen.selection).unwrap_or_default();
        let ship = sea.and_then(|sea| selection.find_selected(sea));
        let (act, back) = match selection.intent {
            Intent::Fire => ("fire", Entry::LEAVE.rare()),
            Intent::Sail(_) | Intent::Route => ("sail", Entry::CANCEL),
            Intent::Spy => ("send", Entry::CANCEL),
        };
        let is_moored = ship.is_none_or(|ship| ship.moves_left == 0);
        let has_plane =
            ship.is_some_and(|ship| ship.id.class == ShipClass::Carrier && ship.shots_left > 0);
        let has_targets = sea.is_some_and(|sea| !sea.plan_broadside().is_empty());
        let is_unarmed = selection.intent == Intent::Fire && ship.is_some_and(|ship| ship.is_scout);
        vec![
            Entry::new(Entry::ARROWS, "aim", "Aim, or point").spare(),
            Entry::new(&[Command::Act], act, "Fire, sail or send").rare_if(is_unarmed),
            Entry::new(&[Command::NextShip], "next ship", "Next ship, or click one"),
            Entry::new(&[Command::PreviousShip], "", "Previous ship"),
            Entry::new(&[Command::Forward], "ahead", "Plan a move; again sails").rare_if(is_moored),
            Entry::new(&[Command::TurnLeft], "left", "Plan a turn to the left").rare_if(is_moored),
            Entry::new(&[Command::TurnRight], "right", "Plan a turn to the right")
                .rare_if(is_moored),
            Entry::new(&[Command::Astern], "astern", "Plan a move astern")
                .rare()
                .offer_if(sea.is_none_or(|sea| sea.steering() == Steering::Tight)),
            Entry::new(&[Command::Route], "route", "Route to the cursor").rare(),
            Entry::new(&[Command::UndoMove], "undo", "Undo a move").rare(),
            Entry::new(&[Command::Plane], "plane", "Aim a spy plane").vital().rare_if(!has_plane),
            Entry::new(&[Command::FireAll], "fire all", "Fire at all in sight")
                .vital()
                .rare_if(!has_targets),
            Entry::new(&[Command::Repeat], "repeat", "Repeat the last order").rare(),
            Entry::new(&[Command::Overlay], "overlay", "Threats, tracks or reach"),
            Entry::new(&[Command::Zoom], "zoom", "Zoom out, or in").spare(),
            Entry::new(&[Command::EndTurn], "end turn", "End the turn").vital(),
            Entry::BATTLE_LOG.rare(),
            Entry::new(&[Command::Type], "type", "Type, as in MOVE COMET L").rare(),
            Entry::EXPORT.rare().offer_if(!is_online),
            Entry::new(&[Command::Resign], "resign", "Give up the game").rare(),
            back,
            Entry::HELP,
            Entry::QUIT.rare(),
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let game = &Arc::clone(&self.game);
        let sea = &game.known.sea;
        match *input {
            ScreenInput::Command(Command::Repeat) => return Some(self.repeat(game)),
            ScreenInput::Command(Command::BattleLog) => {
                return Some(Request::OpenLog(game.logbook.turns().len()));
            }
            ScreenInput::Command(command) => return self.obey(command, sea),
            ScreenInput::Confirmed(Question::FireOnOwnShip(order)) => {
                return Some(give(vec![order]));
            }
            ScreenInput::Confirmed(Question::EndTurn) => {
                return Some(Request::act(BattleMove::EndTurn));
            }
            ScreenInput::Confirmed(Question::Export) => {
                return Some(Request::Game(GameRequest::Export));
            }
            ScreenInput::Typed(ref line) => return self.read_line(line, sea),
            ScreenInput::Click(Some(spot)) => return self.click(spot, sea),
            ScreenInput::Hover(Spot::Cell(cell)) => self.selection.cursor.cell = cell,
            ScreenInput::Touch(Touch::Pan(focus)) => self.selection.cursor.pan(focus, sea.bounds()),
            ScreenInput::RightClick => self.selection.intent = Intent::Fire,
            _ => {}
        }
        None
    }

    pub fn follow(
        &mut self,
        view: &Arc<SessionView>,
        game: &Arc<ScenarioView>,
        events: &[GameEvent],
    ) {
        self.view = Arc::clone(view);
        self.game = Arc::clone(game);
        if events.iter().any(GameEvent::is_about_game) && view.phase.ending().is_none() {
            self.follow_orders(events, &game.known.sea);
        }
    }

    fn follow_orders(&mut self, events: &[GameEvent], sea: &SeaView) {
        let outcomes =
            events.iter().filter_map(|event| Some(event.order_report()?.outcome)).collect_vec();
        for outcome in &outcomes {
            self.selection.follow_up(outcome.order, sea);
        }
        self.report = match (events.last(), orders::report_all(&outcomes).as_slice()) {
            (Some(GameEvent::TurnPassed), _) => None,
            (Some(GameEvent::MoveUndone), _) => Some("The last move is undone.".to_owned()),
            (_, []) => self.report.take(),
            (_, [_, _, _, ..]) => Some(orders::sum_up(&outcomes)),
            (_, sentences) => Some(sentences.join(" ")),
        };
        self.selection.intent = Intent::Fire;
        self.selection.leave_spent_ship(sea);
    }

    fn obey(&mut self, command: Command, sea: &SeaView) -> Option<Request> {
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
            Command::Astern => return self.plan_move(Manoeuvre::Astern, sea),
            Command::Zoom => self.zoom = cycle(&[Zoom::Usual, Zoom::Other], self.zoom, 1),
            Command::Overlay => {
                self.layer = cycle(Layer::VARIANTS, self.layer, 1);
                return Some(Request::warn(self.layer.explain(sea)));
            }
            Command::Route if selection.intent == Intent::Route => return Some(self.act(sea)),
            Command::Route => selection.intent = Intent::Route,
            Command::Plane if selection.intent == Intent::Spy => selection.intent = Intent::Fire,
            Command::Plane => return selection.ready_plane(sea).err().map(Request::refuse),
            Command::FireAll => return Some(fire_all(sea)),
            Command::UndoMove => return Some(Request::act(BattleMove::Undo)),
            Command::EndTurn if !self.view.is_waiting() && !sea.plan_broadside().is_empty() => {
                return Some(Request::Ask(Question::EndTurn));
            }
            Command::EndTurn => return Some(Request::act(BattleMove::EndTurn)),
            Command::Export => return Some(Request::Ask(Question::Export)),
            Command::Resign => return Some(Request::Ask(Question::Resign)),
            _ => selection.aim(command.direction()?, sea),
        }
        None
    }

    fn read_line(&mut self, line: &str, sea: &SeaView) -> Option<Request> {
        let commands = translate_names(line);
        match parse_orders(&commands) {
            Ok(orders) if orders.is_empty() => {
                self.report = Some("The sea shows all that you can see.".to_owned());
                None
            }
            Ok(orders) => {
                for &order in &orders {
                    self.selection.point_at(order, sea);
                }
                Some(give(orders))
            }
            Err(_) if commands != line => Some(Request::refuse(Refusal::invalid(NAMED_FORMS))),
            Err(fault) => Some(Request::refuse(Refusal::from(fault).blame_layout(line))),
        }
    }

    fn click(&mut self, spot: Spot, sea: &SeaView) -> Option<Request> {
        match spot {
            Spot::Row(row) => self.selection.select(sea.ships().get(row)?.id, sea),
            Spot::Cell(cell) => return self.click_on_sea(cell, sea),
            _ => {}
        }
        None
    }

    fn click_on_sea(&mut self, cell: Cell, sea: &SeaView) -> Option<Request> {
        let click = self.selection.foresee_click(cell, sea);
        if !self.selection.is_ghost_at(cell, sea) {
            self.selection.cursor.cell = cell;
        }
        match click {
            Click::Act => return Some(self.act(sea)),
            Click::Select(ship) => self.selection.take_command(ship),
            Click::Plan(intent) => self.selection.intent = intent,
        }
        None
    }

    fn plan_move(&mut self, manoeuvre: Manoeuvre, sea: &SeaView) -> Option<Request> {
        let earlier = std::mem::replace(&mut self.selection.intent, Intent::Sail(manoeuvre));
        (earlier == self.selection.intent).then(|| self.act(sea))
    }

    fn act(&self, sea: &SeaView) -> Request {
        match self.selection.phrase_orders(sea) {
            Some(orders) => give_with_care(orders, sea),
            None => Request::refuse(Refusal::new("You have no ship to give that order to.")),
        }
    }

    fn repeat(&mut self, game: &ScenarioView) -> Request {
        match self.selection.last_order.map(|order| repeating::adapt(order, game)) {
            Some(Some(order)) => {
                self.selection.point_at(order, &game.known.sea);
                give_with_care(vec![order], &game.known.sea)
            }
            Some(None) => {
                Request::warn("Nothing is left to hit there, and that gun reaches no other part.")
            }
            None => Request::warn("There is no order to repeat yet."),
        }
    }
}

fn fire_all(sea: &SeaView) -> Request {
    match sea.plan_broadside() {
        orders if orders.is_empty() => {
            Request::warn("No gun with a shot left can reach an enemy part in sight.")
        }
        orders => give(orders),
    }
}

fn give_with_care(orders: Vec<Order>, sea: &SeaView) -> Request {
    match orders[..] {
        [order @ Order::Shoot { target, .. }]
            if sea.find_ship(target).is_some() && sea.check(order).is_ok() =>
        {
            Request::Ask(Question::FireOnOwnShip(order))
        }
        _ => give(orders),
    }
}

fn give(orders: Vec<Order>) -> Request {
    Request::act(BattleMove::Give(orders))
}
