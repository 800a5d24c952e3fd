//! A session on the screen: which screen it calls for, what is animated, and what input has to wait.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_ai::Odds;
use battleship_engine::{Chart, Phase};

use crossterm::event::KeyCode;

use super::motion::Animation;
use super::orientation::Orientation;
use super::request::{Question, Request, ScreenInput};
use super::screens::{GameScreen, HandoffScreen};
use super::steps::Change;
use super::timeline::{FRAME_TIME, Step, Timeline};
use crate::history::{Feat, Judgements};
use crate::keys::{Command, Key};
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
    pub afterword: Afterword,
    /// What has been asked for ahead of the person's turn.
    waiting: VecDeque<Waiting>,
    pub has_unsaved_cursor: bool,
    /// Whether the last input was the Enter that passed a handoff.
    has_just_entered: bool,
}

/// What is found out about a game after its end.
#[derive(Default)]
pub struct Afterword {
    pub feat: Option<Feat>,
    pub judgements: Option<Judgements>,
    /// In days, after a daily challenge.
    pub streak: Option<usize>,
}

struct Waiting {
    input: ScreenInput,
    is_pasted: bool,
}

/// All that a view gets of a game.
#[derive(Clone, Copy)]
pub struct Scene<'play> {
    pub screen: &'play GameScreen,
    /// What the words tell, and what the boards show. An animation holds both back.
    pub view: &'play SessionView,
    pub drawn: &'play SessionView,
    pub afterword: &'play Afterword,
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
        let (view, is_shaded) = (Arc::clone(session.view()), settings.is_on(Switch::Shading));
        Self {
            screen: GameScreen::new(&view, session.memory(), is_shaded),
            session,
            timeline: Timeline::default(),
            is_animated: settings.is_on(Switch::Animation),
            is_shaded,
            orientation: Orientation::choose(view.bounds(), settings.palette().is_some()),
            followed: view,
            afterword: Afterword::default(),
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
        let (step, view) = (self.timeline.step(), self.session.view());
        Scene {
            screen: &self.screen,
            view: step.map_or(view, |step| &step.told),
            drawn: step.map_or(view, |step| &step.drawn),
            afterword: &self.afterword,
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

    /// Takes an input at once if it can, and otherwise keeps it for [`Play::take_waiting`].
    pub fn offer(&mut self, input: ScreenInput) -> Option<Request> {
        if matches!(input, ScreenInput::Release(_))
            && !matches!(self.screen, GameScreen::Placement(_))
        {
            return None;
        }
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
            ScreenInput::Hover(_) | ScreenInput::Release(_) if !self.waiting.is_empty() => {
                return None;
            }
            ScreenInput::Command(Command::Back) => self.waiting.clear(),
            ScreenInput::Hover(_)
            | ScreenInput::Release(_)
            | ScreenInput::Command(Command::Log | Command::BattleLog)
            | ScreenInput::Confirmed(Question::Leave) => {}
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
        view.phase.ending().is_some()
            && view.duel().is_some()
            && self.afterword.judgements.is_none()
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

    /// While the other side is to move, a person can still look around. Online nothing waits, since
    /// a key too many would make a move minutes later.
    fn can_take(&self, input: &ScreenInput) -> bool {
        let view = self.session.view();
        let only_points = match input {
            ScreenInput::Command(command) => command.direction().is_some(),
            _ => matches!(input, ScreenInput::Key(_) | ScreenInput::Step(..)),
        };
        view.online.is_some()
            || !view.is_waiting()
            || (only_points && matches!(view.phase, Phase::Playing(_)))
    }

    fn update_screen(&mut self, input: ScreenInput) -> Option<Request> {
        let earlier_cursor = self.session.memory().cursor;
        let request = self.screen.update(self.orient(input), self.session.view());
        self.screen.remember(self.session.memory_mut());
        self.has_unsaved_cursor |= self.session.memory().cursor != earlier_cursor;
        request
    }

    /// Arrows move along the screen, however the sea lies on it.
    fn orient(&self, input: ScreenInput) -> ScreenInput {
        match input {
            ScreenInput::Command(command) if let Some(shown) = command.direction() => {
                ScreenInput::Command(self.orientation.find_heading(shown).into())
            }
            _ => input,
        }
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
    fn animate(&mut self, steps: Vec<Step>) {
        steps.into_iter().for_each(|step| self.timeline.push(step));
        if !self.is_animated {
            self.timeline.skip_steps();
        }
    }
}
