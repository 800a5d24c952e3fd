//! A session on the screen: which screen it calls for, and what is animated.

mod input;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_game::history::{Appraisal, Judgements};
use battleship_game::session::{GameEvent, Session, SessionView};
use battleship_game::wording::Refusal;

use self::input::Waiting;
use super::computation::Computation;
use super::orientation::Orientation;
use super::scene::{ResultDetails, Scene};
use super::screen::Screen;
use super::screens::handoff::state::HandoffScreen;
use super::settings::{Settings, Switch};
use super::sound::Sound;
use super::steps::Change;
use super::timeline::{FRAME_TIME, Timeline, TimelineStep};

/// Between one person's shot and the other's turn.
const SEAT_CHANGE_TIME: Duration = Duration::from_millis(500);
/// On either side of a handoff, where one Enter too many would show a sea or fire a shot.
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(300);

/// After the last shot, for keys that were typed ahead of it.
const DEAF_TIME: Duration = Duration::from_millis(200);

/// Its methods are handed the game's screen, which they replace as the game goes on.
pub struct Play {
    pub session: Session,
    timeline: Timeline,
    /// The game as it was when the timeline last followed it.
    followed: Arc<SessionView>,
    is_animated: bool,
    orientation: Orientation,
    pub details: ResultDetails,
    /// Why the program in the other seat will make no more moves.
    pub bot_failure: Option<Refusal>,
    /// What has been asked for ahead of the person's turn.
    waiting: VecDeque<Waiting>,
    pub has_unsaved_cursor: bool,
    /// Whether the last input was the Enter that passed a handoff.
    has_just_entered: bool,
}

impl Play {
    pub fn new(session: Session, settings: &Settings) -> Self {
        let view = Arc::clone(session.view());
        Self {
            session,
            timeline: Timeline::default(),
            is_animated: settings.is_on(Switch::Animation),
            orientation: Orientation::choose(view.bounds(), settings.palette().is_some()),
            followed: view,
            details: ResultDetails::default(),
            bot_failure: None,
            waiting: VecDeque::new(),
            has_unsaved_cursor: false,
            has_just_entered: false,
        }
    }

    /// For whoever is to move.
    pub fn build_screen(&self) -> Screen {
        Screen::for_game(self.session.view(), self.session.memory())
    }

    pub fn scene(&self) -> Scene<'_> {
        let step = self.timeline.step();
        let is_shot_in_hot_seat = step.is_some() && self.session.view().seats.is_hot_seat();
        Scene {
            step,
            animation: self.timeline.animation(),
            is_between_turns: self.timeline.is_paused() || is_shot_in_hot_seat,
            details: self.details,
        }
    }

    pub fn is_animating(&self) -> bool {
        self.timeline.is_running()
    }

    /// Whether the game has only just ended, so that keys which arrive now were meant for it.
    pub fn is_deaf(&self, screen: &Screen) -> bool {
        self.is_closing(screen) && self.timeline.is_paused()
    }

    pub fn advance(&mut self, time: Duration, screen: &mut Screen) {
        self.timeline.advance(time);
        if self.is_closing(screen) && !self.timeline.is_running() {
            self.take_seat(screen);
        }
    }

    /// The key that skips one person's shot must not fire the other's, whose turn is unannounced.
    pub fn skip_animation(&mut self, screen: &mut Screen) {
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
        self.advance(Duration::ZERO, screen);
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
    pub fn follow(&mut self, events: &[GameEvent], screen: &mut Screen) {
        screen.follow_game(self.session.view(), events);
        if !events.iter().any(GameEvent::is_about_game) {
            return;
        }
        let is_hot_seat = self.session.view().seats.is_hot_seat();
        let before = mem::replace(&mut self.followed, Arc::clone(self.session.view()));
        self.animate(Change { before: &before, after: &self.followed }.list_steps(events));
        match events.last() {
            Some(GameEvent::Ended) if screen.is_ending() => self.take_seat(screen),
            Some(GameEvent::Ended) => {
                self.waiting.clear();
                self.timeline.start_pause(self.timeline.step().map_or(FRAME_TIME, |_| DEAF_TIME));
            }
            Some(GameEvent::FleetConfirmed) if is_hot_seat => {
                self.hand_over(screen);
                self.pause_for_next_person(screen);
            }
            Some(GameEvent::FleetConfirmed) => self.take_seat(screen),
            Some(GameEvent::TurnPassed) if is_hot_seat => {
                self.change_seats(screen);
                self.pause_for_next_person(screen);
            }
            _ => screen.remember(self.session.memory_mut()),
        }
    }

    /// Shows the game to the person whose move it is.
    pub fn take_seat(&mut self, screen: &mut Screen) {
        let earlier = mem::replace(screen, self.build_screen());
        if self.has_just_entered && self.session.view().placing.is_none() {
            self.timeline.start_pause(DOUBLE_PRESS_TIME);
        }
        let standstill = Change { before: &self.followed, after: &self.followed };
        match (earlier, screen) {
            (_, screen) if screen.is_ending() => self.animate(standstill.show_ending()),
            (Screen::Handoff(_), _) => self.animate(standstill.show_enemy_turn(0)),
            _ => {}
        }
    }

    /// Two people need a handoff unless the screen has no secrets.
    pub fn change_seats(&mut self, screen: &mut Screen) {
        let view = self.session.view();
        let has_secrets = view.placing.is_some() || view.battle().is_some();
        if view.seats.is_hot_seat() && has_secrets && view.phase.ending().is_none() {
            self.hand_over(screen);
        } else {
            self.take_seat(screen);
        }
    }

    /// The coach's, once a duel has ended. Two people are graded only if they ask, and a daily on its scorecard.
    pub fn find_wanted_computation(&self) -> Option<Computation> {
        let view = self.session.view();
        let is_wanted = view.phase.ending().is_some()
            && view.duel().is_some()
            && !view.seats.is_hot_seat()
            && !view.purpose.is_daily()
            && !self.details.is_judged;
        is_wanted.then(|| Computation::Judge(Arc::clone(view)))
    }

    /// Those of another game are ignored.
    pub fn accept_judgements(&mut self, view: &SessionView, judgements: &Judgements) {
        if self.session.view().game == view.game {
            self.details.is_judged = true;
            self.details.appraisal = Appraisal::new(&judgements[view.viewer]);
        }
    }

    /// Whether the game has ended and its result is not shown yet.
    fn is_closing(&self, screen: &Screen) -> bool {
        self.session.view().phase.ending().is_some() && !screen.is_ending()
    }

    fn pause_for_next_person(&mut self, screen: &Screen) {
        self.timeline.start_pause(match screen {
            Screen::Shooting(_) => SEAT_CHANGE_TIME,
            Screen::Handoff(HandoffScreen { needs_enter: true, .. }) => DOUBLE_PRESS_TIME,
            _ => Duration::ZERO,
        });
    }

    fn hand_over(&mut self, screen: &mut Screen) {
        self.timeline.skip_steps();
        *screen = Screen::Handoff(HandoffScreen::new(self.session.view()));
    }

    /// Without animation, only the sounds are left.
    fn animate(&mut self, steps: Vec<TimelineStep>) {
        for step in steps {
            self.timeline.push(step);
        }
        if !self.is_animated {
            self.timeline.skip_steps();
        }
    }
}
