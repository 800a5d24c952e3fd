//! A session on the screen: which screen it calls for, and what is animated.

mod input;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_ai::Odds;
use battleship_engine::Chart;

use self::input::Waiting;
use super::motion::Animation;
use super::orientation::Orientation;
use super::screens::{GameScreen, HandoffScreen};
use super::steps::Change;
use super::timeline::{FRAME_TIME, Timeline, TimelineStep};
use crate::history::{Judgements, NewBest};
use crate::session::{GameEvent, Session, SessionView};
use crate::settings::{Settings, Switch};
use crate::sound::Sound;

/// Between one person's shot and the other's turn.
const SEAT_CHANGE_TIME: Duration = Duration::from_millis(500);
/// On either side of a handoff, where one Enter too many would show a sea or fire a shot.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(300);

/// After the last shot, for keys that were typed ahead of it.
const DEAF_TIME: Duration = Duration::from_millis(200);

pub struct Play {
    pub session: Session,
    /// It belongs to the person at the keyboard, and is built anew whenever that changes.
    screen: GameScreen,
    timeline: Timeline,
    /// The game as it was when the timeline last followed it.
    followed: Arc<SessionView>,
    is_animated: bool,
    is_shaded: bool,
    orientation: Orientation,
    pub details: ResultDetails,
    /// What has been asked for ahead of the person's turn.
    waiting: VecDeque<Waiting>,
    pub has_unsaved_cursor: bool,
    /// Whether the last input was the Enter that passed a handoff.
    has_just_entered: bool,
}

/// What is found out about a game after its end.
#[derive(Default)]
pub struct ResultDetails {
    pub new_best: Option<NewBest>,
    pub judgements: Option<Judgements>,
    /// In days, after a daily challenge.
    pub streak: Option<usize>,
}

/// All that a view gets of a game.
#[derive(Clone, Copy)]
pub struct Scene<'play> {
    pub screen: &'play GameScreen,
    /// What the words tell, and what the boards show. An animation holds both back.
    pub view: &'play SessionView,
    pub drawn: &'play SessionView,
    pub details: &'play ResultDetails,
    pub animation: Option<Animation<'play>>,
    /// Whether the next turn is still to be announced.
    pub is_between_turns: bool,
}

impl Scene<'_> {
    /// Whether something is on its way whose outcome is still to be told.
    pub fn is_in_suspense(self) -> bool {
        self.animation.is_some_and(|animation| animation.motion.is_suspense())
    }
}

impl Play {
    /// For whoever is at the keyboard now.
    pub fn new(session: Session, settings: &Settings) -> Self {
        let view = Arc::clone(session.view());
        let is_shaded = settings.is_on(Switch::Shading);
        Self {
            screen: GameScreen::new(&view, session.memory(), is_shaded),
            session,
            timeline: Timeline::default(),
            is_animated: settings.is_on(Switch::Animation),
            is_shaded,
            orientation: Orientation::choose(view.bounds(), settings.palette().is_some()),
            followed: view,
            details: ResultDetails::default(),
            waiting: VecDeque::new(),
            has_unsaved_cursor: false,
            has_just_entered: false,
        }
    }

    /// For a stored game. Whoever is at the keyboard now may not be the one who left it.
    pub fn resume(session: Session, settings: &Settings) -> Self {
        let mut play = Self::new(session, settings);
        play.change_seats();
        play
    }

    pub fn scene(&self) -> Scene<'_> {
        let step = self.timeline.step();
        let view = self.session.view();
        Scene {
            screen: &self.screen,
            view: step.map_or(view, |step| &step.told),
            drawn: step.map_or(view, |step| &step.drawn),
            details: &self.details,
            animation: self.timeline.animation(),
            is_between_turns: self.timeline.is_paused()
                || (step.is_some() && view.seats.is_hot_seat()),
        }
    }

    pub fn is_animating(&self) -> bool {
        self.timeline.is_running()
    }

    /// Whether the game has only just ended, so that keys which arrive now were meant for it.
    pub fn is_deaf(&self) -> bool {
        self.is_closing() && self.timeline.is_paused()
    }

    pub fn advance(&mut self, time: Duration) {
        self.timeline.advance(time);
        if self.is_closing() && !self.timeline.is_running() {
            self.take_seat();
        }
    }

    /// The key that skips one person's shot must not fire the other's, whose turn is unannounced.
    pub fn skip_animation(&mut self) {
        let view = self.session.view();
        let is_others_shot = self.timeline.step().is_some_and(|step| step.actor != view.viewer);
        if is_others_shot
            && view.seats.is_hot_seat()
            && view.phase.ending().is_none()
            && !self.timeline.is_paused()
        {
            self.timeline.start_pause(FRAME_TIME);
        }
        self.timeline.skip_steps();
        self.advance(Duration::ZERO);
    }

    pub fn will_chime(&self) -> bool {
        self.timeline.holds(Sound::YourTurn)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.timeline.take_sounds()
    }

    /// Ends the pause between turns, for a key that is clearly meant for the next one.
    pub fn announce_turn(&mut self) {
        self.timeline.start_pause(Duration::ZERO);
    }

    /// Brings the screen and the timeline up to date with the session.
    pub fn follow(&mut self, events: &[GameEvent]) {
        let is_hot_seat = self.session.view().seats.is_hot_seat();
        let before = mem::replace(&mut self.followed, Arc::clone(self.session.view()));
        self.animate(Change { before: &before, after: &self.followed }.list_steps(events));
        match events.last() {
            Some(GameEvent::Ended) if matches!(self.screen, GameScreen::Result(_)) => {
                self.take_seat()
            }
            Some(GameEvent::Ended) => {
                self.waiting.clear();
                self.timeline.start_pause(if self.timeline.step().is_some() {
                    DEAF_TIME
                } else {
                    FRAME_TIME
                });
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
        self.screen = GameScreen::new(self.session.view(), self.session.memory(), self.is_shaded);
        if self.has_just_entered && self.session.view().placing.is_none() {
            self.timeline.start_pause(DOUBLE_PRESS_TIME);
        }
        let standstill = Change { before: &self.followed, after: &self.followed };
        match self.screen {
            GameScreen::Result(_) => self.animate(standstill.show_ending()),
            _ if is_new_arrival => self.animate(standstill.show_damage()),
            _ => {}
        }
    }

    pub fn wants_judgements(&self) -> bool {
        let view = self.session.view();
        view.phase.ending().is_some() && view.duel().is_some() && self.details.judgements.is_none()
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

    /// Whether the game has ended and its result is not shown yet.
    fn is_closing(&self) -> bool {
        self.session.view().phase.ending().is_some()
            && !matches!(self.screen, GameScreen::Result(_))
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

    /// Without animation, only the sounds are left.
    fn animate(&mut self, steps: Vec<TimelineStep>) {
        steps.into_iter().for_each(|step| self.timeline.push(step));
        if !self.is_animated {
            self.timeline.skip_steps();
        }
    }
}
