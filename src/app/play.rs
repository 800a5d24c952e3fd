//! A session on the screen: which screen it calls for, what is animated, and what input has to wait.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_ai::Odds;
use battleship_engine::{Cell, Chart, Order, Phase, Tile};

use crossterm::event::KeyCode;

use super::request::{Question, Request, ScreenInput};
use super::screens::{GameScreen, HandoffScreen};
use super::timeline::{Animation, FRAME_TIME, Subject, Timeline};
use crate::keys::{Command, Key};
use crate::session::{GameEvent, Session, SessionView};

/// Between one person's shot and the other's turn.
const SEAT_CHANGE_TIME: Duration = Duration::from_millis(500);
/// On either side of a handoff, where one Enter too many would show a sea or fire a shot.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(300);

pub struct Play {
    pub session: Session,
    /// It belongs to the person at the keyboard, and is built anew whenever that changes.
    screen: GameScreen,
    timeline: Timeline,
    is_animated: bool,
    /// What has been asked for ahead of the person's turn.
    waiting: VecDeque<Waiting>,
    pub has_unsaved_cursor: bool,
    /// Whether the last input was the Enter that passed a handoff.
    has_just_entered: bool,
}

struct Waiting {
    input: ScreenInput,
    is_pasted: bool,
}

/// All that a view gets of a game.
#[derive(Clone, Copy)]
pub struct Scene<'play> {
    pub screen: &'play GameScreen,
    pub view: &'play SessionView,
    pub animation: Option<Animation<'play>>,
    /// Whether the next turn is still to be announced.
    pub is_between_turns: bool,
}

impl Play {
    /// For whoever is at the keyboard now.
    pub fn new(session: Session, is_animated: bool) -> Self {
        let screen = GameScreen::new(session.view(), session.memory());
        let (timeline, waiting) = Default::default();
        Self {
            session,
            screen,
            timeline,
            is_animated,
            waiting,
            has_unsaved_cursor: false,
            has_just_entered: false,
        }
    }

    /// For a stored game. Whoever is at the keyboard now may not be the one who left it.
    pub fn resume(session: Session, is_animated: bool) -> Self {
        let mut play = Self::new(session, is_animated);
        play.change_seats();
        play
    }

    pub fn scene(&self) -> Scene<'_> {
        let view = self.timeline.view().unwrap_or(self.session.view());
        Scene {
            screen: &self.screen,
            view,
            animation: self.timeline.animation(),
            is_between_turns: self.timeline.is_paused(),
        }
    }

    pub fn is_animating(&self) -> bool {
        self.timeline.is_running()
    }

    /// Whether the game has ended and its result is not shown yet. Keys typed ahead arrive now.
    pub fn is_closing(&self) -> bool {
        self.session.view().phase.ending().is_some()
            && !matches!(self.screen, GameScreen::Result(_))
    }

    pub fn advance(&mut self, time: Duration) {
        self.timeline.advance(time);
        if self.is_closing() && !self.timeline.is_running() {
            self.take_seat();
        }
    }

    pub fn skip_animation(&mut self) {
        self.timeline.skip_steps();
    }

    /// Ends the pause between turns, for a key that is clearly meant for the next one.
    pub fn announce_turn(&mut self) {
        self.timeline.start_pause(Duration::ZERO);
    }

    /// Takes an input at once if it can, and otherwise keeps it for [`Play::take_waiting`].
    pub fn offer(&mut self, input: ScreenInput) -> Option<Request> {
        let is_enter = input == ScreenInput::Key(Key::Named(KeyCode::Enter));
        let fires =
            is_enter || matches!(input, ScreenInput::Command(Command::Act) | ScreenInput::Click(_));
        if fires && self.timeline.is_paused() {
            return None;
        }
        if mem::replace(
            &mut self.has_just_entered,
            is_enter && matches!(self.screen, GameScreen::Handoff(_)),
        ) {
            self.announce_turn();
        }
        match input {
            ScreenInput::Hover(_) if !self.waiting.is_empty() => return None,
            ScreenInput::Command(Command::Back) => self.waiting.clear(),
            ScreenInput::Hover(_) | ScreenInput::Confirmed(Question::Leave) => {}
            // These only ask a question, and the answer may be the next key.
            ScreenInput::Command(Command::Resign | Command::ResignDuel | Command::Export) => {}
            _ if self.waiting.is_empty() && self.can_take(&input) => {}
            _ => {
                self.waiting.push_back(Waiting { input, is_pasted: false });
                return None;
            }
        }
        self.update_screen(input)
    }

    pub fn queue_pasted(&mut self, lines: Vec<String>) {
        let inputs = lines.into_iter().map(ScreenInput::Typed);
        self.waiting.extend(inputs.map(|input| Waiting { input, is_pasted: true }));
    }

    /// Takes waiting input up to the first that asks for something.
    pub fn take_waiting(&mut self) -> Option<Request> {
        while self.waiting.front().is_some_and(|waiting| self.can_take(&waiting.input)) {
            self.skip_animation();
            let Waiting { input, .. } = self.waiting.pop_front()?;
            if let Some(request) = self.update_screen(input) {
                return Some(request);
            }
        }
        None
    }

    pub fn drop_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Says whether there was any.
    pub fn drop_pasted(&mut self) -> bool {
        let count = self.waiting.len();
        self.waiting.retain(|waiting| !waiting.is_pasted);
        self.waiting.len() < count
    }

    /// Brings the screen and the timeline up to date with the session.
    pub fn follow(&mut self, events: &[GameEvent]) {
        let is_hot_seat = self.session.view().seats.is_hot_seat();
        self.animate(events);
        match events.last() {
            Some(GameEvent::Ended) => {
                self.waiting.clear();
                self.timeline.start_pause(FRAME_TIME);
            }
            Some(GameEvent::FleetConfirmed) if is_hot_seat => {
                self.hand_over();
                self.pause_for_next_person();
            }
            Some(GameEvent::FleetConfirmed) => self.take_seat(),
            Some(GameEvent::TurnPassed) if is_hot_seat => {
                self.change_seats();
                self.pause_for_next_person();
            }
            _ => {
                self.screen.observe(events, self.session.view());
                self.screen.remember(self.session.memory_mut());
            }
        }
    }

    /// Shows the game to the person whose move it is.
    pub fn take_seat(&mut self) {
        let is_new_arrival = matches!(self.screen, GameScreen::Handoff(_));
        self.screen = GameScreen::new(self.session.view(), self.session.memory());
        if self.has_just_entered && self.session.view().placing.is_none() {
            self.timeline.start_pause(DOUBLE_PRESS_TIME);
        }
        if is_new_arrival {
            self.animate_impacts(list_damage(self.session.view()));
        }
    }

    pub fn wanted_chart(&self) -> Option<&Chart> {
        let GameScreen::Shooting(screen) = &self.screen else { return None };
        screen.wanted_chart(self.session.view())
    }

    pub fn accept_odds(&mut self, chart: Chart, odds: Arc<Odds>) {
        if let GameScreen::Shooting(screen) = &mut self.screen {
            screen.accept_odds(chart, odds);
        }
    }

    /// While the other side is to move, a person can still look around.
    fn can_take(&self, input: &ScreenInput) -> bool {
        let view = self.session.view();
        let only_points = match input {
            ScreenInput::Command(command) => command.direction().is_some(),
            _ => matches!(input, ScreenInput::Key(_) | ScreenInput::Step(..)),
        };
        !view.is_waiting() || (only_points && matches!(view.phase, Phase::Playing(_)))
    }

    fn update_screen(&mut self, input: ScreenInput) -> Option<Request> {
        let earlier_cursor = self.session.memory().cursor;
        let request = self.screen.update(input, self.session.view());
        self.screen.remember(self.session.memory_mut());
        self.has_unsaved_cursor |= self.session.memory().cursor != earlier_cursor;
        request
    }

    /// Two people need a handoff unless the screen has no secrets.
    fn change_seats(&mut self) {
        let view = self.session.view();
        let has_secrets = view.placing.is_some() || view.battle().is_some();
        if view.seats.is_hot_seat() && has_secrets && view.phase.ending().is_none() {
            self.hand_over();
        } else {
            self.take_seat();
        }
    }

    fn pause_for_next_person(&mut self) {
        self.timeline.start_pause(match self.screen {
            GameScreen::Shooting(_) => SEAT_CHANGE_TIME,
            GameScreen::Handoff(HandoffScreen { needs_enter: true }) => DOUBLE_PRESS_TIME,
            _ => Duration::ZERO,
        });
    }

    fn hand_over(&mut self) {
        self.timeline.skip_steps();
        self.screen = GameScreen::Handoff(HandoffScreen::new(self.session.view()));
    }

    fn animate(&mut self, events: &[GameEvent]) {
        if self.is_animated && events.contains(&GameEvent::Fired) {
            self.timeline.push(self.session.view(), Subject::Volley);
        }
        self.animate_impacts(match events.last() {
            Some(GameEvent::TurnPassed | GameEvent::Ended) => list_damage(self.session.view()),
            _ => events.iter().filter_map(find_seen_target).collect(),
        });
    }

    fn animate_impacts(&mut self, cells: Vec<Cell>) {
        if self.is_animated && !cells.is_empty() {
            self.timeline.push(self.session.view(), Subject::Impacts(cells));
        }
    }
}

/// Where the viewer was hit in the latest turn of a fleet battle.
fn list_damage(view: &SessionView) -> Vec<Cell> {
    view.battle().iter().flat_map(|battle| &battle.known.damage).map(|damage| damage.cell).collect()
}

fn find_seen_target(event: &GameEvent) -> Option<Cell> {
    let GameEvent::Ordered(report) = event else { return None };
    let Order::Shoot { target, .. } = report.order else { return None };
    (report.before.tile(target) != Tile::Unseen).then_some(target)
}
