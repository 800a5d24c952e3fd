//! A turn of the fleet battle.

mod post;

use battleship_engine::{BattleAction, ByPlayer, Cell, Manoeuvre, Order, Tile};

pub use post::{Intent, Post};

use super::{Handoff, Screen};
use crate::app::message::Event;
use crate::app::{Animation, Command, Context, Entry, Errand, Message, Overlay, Question, Spot};
use crate::game::{BattleGame, Game, Opponent};
use crate::wording::{self, Refusal};

pub struct Commander {
    game: Box<BattleGame>,
    posts: ByPlayer<Option<Post>>,
    /// What the last orders did. A turn opens with none, and shows the damage taken instead.
    pub report: Option<String>,
    /// The cells being animated.
    pub impacts: Vec<Cell>,
    animation: Option<Animation>,
}

impl Commander {
    pub(super) fn new(game: Box<BattleGame>, context: &mut Context) -> Self {
        let mut commander = Self {
            game,
            posts: ByPlayer::default(),
            report: None,
            impacts: Vec::new(),
            animation: None,
        };
        commander.open_turn(context);
        commander
    }

    pub fn game(&self) -> &BattleGame {
        &self.game
    }

    pub fn animation(&self) -> Option<Animation> {
        self.animation
    }

    pub fn post(&self) -> Post {
        self.posts[self.game.viewer()].unwrap_or_default()
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let (act, back) = match self.post().intent {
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
        ]
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> Screen {
        match event {
            Event::Command(Command::EndTurn) => {
                return self.end_turn(BattleAction::EndTurn, context);
            }
            Event::Confirmed(Question::Resign) => {
                return self.end_turn(BattleAction::Resign, context);
            }
            Event::Command(command) => self.obey(command, context),
            Event::Confirmed(Question::FireOnOwnShip(order)) => self.give(&[order], context),
            Event::Typed(line)
                if let Some(orders) = context.report(BattleGame::parse_orders(&line)) =>
            {
                self.give(&orders, context)
            }
            Event::Hover(Spot::Cell(cell)) => self.post_mut().cursor.cell = cell,
            Event::Click(Some(spot)) => self.click(spot, context),
            Event::RightClick => self.post_mut().intent = Intent::Fire,
            Event::Commanded(turn) => {
                context.report(self.game.play_reply(turn));
                self.save(context);
                self.open_turn(context);
            }
            Event::Tick => self.animation = self.animation.and_then(Animation::advance),
            Event::Hurry => Animation::skip(&mut self.animation, self.game.phase()),
            _ => {}
        }
        if self.animation.is_none() && self.game.phase().ending().is_some() {
            return Screen::resume(Game::Battle(self.game), context);
        }
        Screen::Command(self)
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let sea = self.game.view().sea;
        match command {
            Command::Act => self.act(context),
            Command::Back => self.post_mut().intent = Intent::Fire,
            Command::NextShip => self.post_mut().select_next(&sea, 1),
            Command::PreviousShip => self.post_mut().select_next(&sea, -1),
            Command::Forward => self.plan_move(Manoeuvre::Forward, context),
            Command::TurnLeft => self.plan_move(Manoeuvre::Left, context),
            Command::TurnRight => self.plan_move(Manoeuvre::Right, context),
            Command::Plane if self.post().intent == Intent::Spy => {
                self.post_mut().intent = Intent::Fire
            }
            Command::Plane => {
                context.report(self.post_mut().ready_plane(&sea));
            }
            Command::FireAll => match sea.plan_broadside().as_slice() {
                [] => context.warn("No gun with a shot left can reach an enemy part in sight."),
                orders => self.give(orders, context),
            },
            Command::Repeat => match self.post().last_order {
                Some(order) => self.give_with_care(order, context),
                None => context.warn("There is no order to repeat yet."),
            },
            Command::Export => context.send(Errand::Export(self.game.export())),
            Command::Resign => context.overlay = Some(Overlay::Question(Question::Resign)),
            _ if let Some(direction) = command.direction() => self.post_mut().aim(direction, &sea),
            _ => {}
        }
    }

    fn click(&mut self, spot: Spot, context: &mut Context) {
        let sea = self.game.view().sea;
        let is_on_ghost =
            |cell| self.post().find_ghost(&sea).is_some_and(|ghost| ghost.area().contains(cell));
        match (spot, self.post().intent) {
            (Spot::Row(row), _) if let Some(ship) = sea.ships().get(row) => {
                self.post_mut().select(ship.id, &sea)
            }
            (Spot::Cell(cell), Intent::Sail(_)) if is_on_ghost(cell) => self.act(context),
            (Spot::Cell(cell), Intent::Fire | Intent::Sail(_))
                if let Some(ship) = sea.find_ship(cell) =>
            {
                self.post_mut().take_command(ship)
            }
            (Spot::Cell(_), Intent::Sail(_)) => self.post_mut().intent = Intent::Fire,
            (Spot::Cell(cell), _) => {
                self.post_mut().cursor.cell = cell;
                self.act(context);
            }
            _ => {}
        }
    }

    fn plan_move(&mut self, manoeuvre: Manoeuvre, context: &mut Context) {
        if self.post().intent == Intent::Sail(manoeuvre) {
            self.act(context);
        } else {
            self.post_mut().intent = Intent::Sail(manoeuvre);
        }
    }

    fn act(&mut self, context: &mut Context) {
        match self.post().phrase_order(&self.game.view().sea) {
            Some(order) => self.give_with_care(order, context),
            None => context.refuse(Refusal::new("You have no ship to give that order to.")),
        }
    }

    fn give_with_care(&mut self, order: Order, context: &mut Context) {
        let sea = self.game.view().sea;
        match order {
            Order::Shoot { target, .. }
                if sea.find_ship(target).is_some() && sea.check(order).is_ok() =>
            {
                context.overlay = Some(Overlay::Question(Question::FireOnOwnShip(order)));
            }
            _ => self.give(&[order], context),
        }
    }

    /// Gives orders up to the first that is refused.
    fn give(&mut self, orders: &[Order], context: &mut Context) {
        let mut reports = Vec::new();
        self.impacts.clear();
        for &order in orders {
            let before = self.game.view().sea;
            let Some(passage) = context.report(self.game.apply(BattleAction::Order(order))) else {
                break;
            };
            reports.push(wording::battle::report_order(order, passage, &before));
            if let Order::Shoot { target, .. } = order
                && before.tile(target) != Tile::Unseen
            {
                self.impacts.push(target);
            }
            let sea = self.game.view().sea;
            self.post_mut().follow_up(order, &sea);
        }
        if !reports.is_empty() {
            self.save(context);
        }
        self.report = match reports.len() {
            0 if orders.is_empty() => Some("The sea shows all that you can see.".to_owned()),
            0 => self.report.take(),
            1..=3 => Some(reports.join(" ")),
            count => Some(format!("{count} orders were carried out. {}", reports[count - 1])),
        };
        self.animate(context);
    }

    fn end_turn(mut self, action: BattleAction, context: &mut Context) -> Screen {
        context.report(self.game.apply(action));
        self.save(context);
        self.open_turn(context);
        match self.game.opponent() {
            Opponent::Human if self.game.phase().ending().is_none() => {
                Screen::Handoff(Handoff::new(self.game.phase(), Screen::Command(self)))
            }
            _ => Screen::Command(self),
        }
    }

    fn open_turn(&mut self, context: &mut Context) {
        if let Some(think) = self.game.plan_reply() {
            context.compute(|| Message::Commanded(think()));
        }
        let view = self.game.view();
        let post = self.posts[self.game.viewer()].get_or_insert_with(|| Post::new(&view.sea));
        post.intent = Intent::Fire;
        self.report = None;
        self.impacts = view.damage.iter().map(|damage| damage.cell).collect();
        self.animate(context);
    }

    fn save(&self, context: &mut Context) {
        context.save(Game::Battle(self.game.clone()));
    }

    fn animate(&mut self, context: &Context) {
        let phase = self.game.phase();
        self.animation = context
            .start_animation(phase)
            .filter(|_| !self.impacts.is_empty() || phase.ending().is_some());
    }

    fn post_mut(&mut self) -> &mut Post {
        self.posts[self.game.viewer()].get_or_insert_default()
    }
}
