//! Shows events at a pace that people can follow. The game itself never waits for it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use battleship_engine::Cell;

use crate::session::SessionView;

pub const FRAME_TIME: Duration = Duration::from_millis(70);
const STEP_TIME: Duration = FRAME_TIME.saturating_mul(Animation::FRAMES as u32);

#[derive(Default)]
pub struct Timeline {
    steps: VecDeque<Step>,
    /// How long the first step has been shown.
    elapsed: Duration,
    /// What is left of a wait that runs beside the steps, and that skipping them doesn't shorten.
    pause: Duration,
}

struct Step {
    /// The game as the step leaves it, which may be behind the session.
    view: Arc<SessionView>,
    subject: Subject,
}

/// What is animated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A duel's latest volley.
    Volley,
    /// Shots that landed in sight in a fleet battle.
    Impacts(Vec<Cell>),
}

#[derive(Clone, Copy, Debug)]
pub struct Animation<'timeline> {
    pub subject: &'timeline Subject,
    pub frame: usize,
}

impl Animation<'_> {
    pub const FRAMES: usize = 5;
}

impl Timeline {
    pub fn push(&mut self, view: &Arc<SessionView>, subject: Subject) {
        self.steps.push_back(Step { view: Arc::clone(view), subject });
    }

    pub fn start_pause(&mut self, length: Duration) {
        self.pause = length;
    }

    pub fn advance(&mut self, time: Duration) {
        self.pause = self.pause.saturating_sub(time);
        self.elapsed += time;
        while self.elapsed >= STEP_TIME && self.steps.pop_front().is_some() {
            self.elapsed -= STEP_TIME;
        }
        if self.steps.is_empty() {
            self.elapsed = Duration::ZERO;
        }
    }

    pub fn skip_steps(&mut self) {
        self.steps.clear();
        self.elapsed = Duration::ZERO;
    }

    pub fn is_paused(&self) -> bool {
        !self.pause.is_zero()
    }

    pub fn is_running(&self) -> bool {
        !self.steps.is_empty() || self.is_paused()
    }

    pub fn view(&self) -> Option<&SessionView> {
        self.steps.front().map(|step| &*step.view)
    }

    pub fn animation(&self) -> Option<Animation<'_>> {
        let frame = self.elapsed.div_duration_f64(FRAME_TIME) as usize;
        self.steps.front().map(|step| Animation { subject: &step.subject, frame })
    }
}
