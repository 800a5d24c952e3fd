use std::time::Duration;

use battleship_engine::{Cell, Logbook, Logkeeper, Player};
use battleship_game::choice::cycle;
use battleship_game::session::{SessionState, SessionView};
use battleship_game::wording::Refusal;

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::{Destination, Request};

const JUMP: usize = 10;
const STEP_TIME: Duration = Duration::from_millis(560);

/// Steps through a game, with both fleets shown or through one side's fog.
pub struct ReplayScreen {
    whole: SessionState,
    /// How many actions lead up to each step. The first is the end of the placement.
    stops: Vec<usize>,
    pub step: usize,
    /// The game at that step.
    pub view: SessionView,
    /// The side whose fog is shown, and what it had seen by this step.
    pub fog: Option<(Player, Logbook)>,
    logkeeper: Logkeeper,
    /// How many ships have been visited at this step.
    visits: usize,
    /// The time since the last step, while it plays by itself.
    elapsed: Option<Duration>,
}

impl ReplayScreen {
    pub fn new(whole: SessionState) -> Self {
        let stops = whole.game.list_stops();
        let mut screen = Self {
            view: whole.reveal_after(stops[0]),
            whole,
            stops,
            step: 0,
            fog: None,
            logkeeper: Logkeeper::default(),
            visits: 0,
            elapsed: None,
        };
        screen.show_fog(screen.whole.find_fogged_player());
        screen
    }

    /// Whether the game can still be played on, so that the computer's side stays hidden.
    pub fn keeps_secrets(&self) -> bool {
        self.whole.find_fogged_player().is_some()
    }

    pub fn last_step(&self) -> usize {
        self.stops.len() - 1
    }

    /// The bow of the ship that the view of a fleet battle has been taken to.
    pub fn find_visited(&self) -> Option<Cell> {
        let position = self.view.battle()?.revealed.as_ref()?.position();
        let ships = Player::BOTH.map(|player| position.ships(player)).concat();
        Some(ships[self.visits.checked_sub(1)?.checked_rem(ships.len())?].placement().head)
    }

    pub fn is_playing(&self) -> bool {
        self.elapsed.is_some()
    }

    pub fn advance(&mut self, time: Duration) {
        self.elapsed = self.elapsed.map(|elapsed| elapsed + time);
        if self.elapsed >= Some(STEP_TIME) {
            self.play_from(self.step + 1);
        }
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let act = if screen.is_some_and(Self::is_playing) { "pause" } else { "play" };
        let open_view = screen.filter(|screen| !screen.keeps_secrets()).map(|screen| &screen.view);
        let is_open_battle = open_view.and_then(SessionView::battle).is_some();
        vec![
            Entry::new(Entry::LEFT_RIGHT, "step", "Step back or forward"),
            Entry::new(Entry::UP_DOWN, "ten", "Jump ten steps"),
            Entry::FIRST,
            Entry::LAST,
            Entry::new(&[Command::Type], "go to", "Type the number of a step, or click on the bar")
                .spare(),
            Entry::new(&[Command::Act], act, "Play by itself, or pause"),
            Entry::REVIEW.offer_if(open_view.and_then(SessionView::duel).is_some()),
            Entry::new(&[Command::Fog], "fog", "Show each side's fog in turn")
                .offer_if(is_open_battle),
            Entry::new(&[Command::VisitShip], "ship", "Take the view to each ship in turn")
                .offer_if(is_open_battle)
                .spare(),
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Review) => {
                self.elapsed = None;
                return Some(Request::Open(Destination::Review(
                    self.whole.reveal_after(usize::MAX).into(),
                )));
            }
            ScreenInput::Command(Command::Left) => self.jump(self.step.saturating_sub(1)),
            ScreenInput::Command(Command::Right) => self.jump(self.step + 1),
            ScreenInput::Command(Command::Up) => self.jump(self.step.saturating_sub(JUMP)),
            ScreenInput::Command(Command::Down) => self.jump(self.step + JUMP),
            ScreenInput::Command(Command::VisitShip) => self.visits += 1,
            ScreenInput::Command(Command::Fog) => self.show_fog(cycle(
                &[None, Some(Player::One), Some(Player::Two)],
                self.fog_side(),
                1,
            )),
            ScreenInput::Command(Command::First) => self.jump(0),
            ScreenInput::Command(Command::Last) => self.jump(usize::MAX),
            ScreenInput::Click(Some(Spot::Row(step))) => self.jump(step),
            ScreenInput::Typed(ref line) if let Ok(step) = line.trim().parse() => self.jump(step),
            ScreenInput::Typed(_) => {
                let cause = format!("a step is a number from 0 to {}", self.last_step());
                return Some(Request::refuse(Refusal::invalid(cause)));
            }
            ScreenInput::Command(Command::Act) if self.is_playing() => self.elapsed = None,
            ScreenInput::Command(Command::Act) => {
                self.play_from(if self.step == self.last_step() { 0 } else { self.step + 1 })
            }
            _ => {}
        }
        None
    }

    fn jump(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.visits = 0;
        self.view = self.whole.reveal_after(self.stops[self.step]);
        self.show_fog(self.fog_side());
        self.elapsed = None;
    }

    fn fog_side(&self) -> Option<Player> {
        self.fog.as_ref().map(|&(side, _)| side)
    }

    fn show_fog(&mut self, side: Option<Player>) {
        let game = self.view.battle().and_then(|battle| battle.revealed.as_ref());
        self.fog =
            side.zip(game).map(|(side, game)| (side, self.logkeeper.write(game, side).clone()));
    }

    fn play_from(&mut self, step: usize) {
        self.jump(step);
        self.elapsed = (self.step < self.last_step()).then_some(Duration::ZERO);
    }
}
