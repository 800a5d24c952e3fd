//! Shows events at a pace that people can follow. The game itself never waits for it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_engine::Player;
use battleship_game::session::SessionView;

use super::motion::{Animation, Motion};
use super::sound::Sound;

pub const FRAME_TIME: Duration = Duration::from_millis(30);
/// A shot and its reply are hurried to fit into this, however many shots the reply has.
const LONGEST_RUN: Duration = Duration::from_millis(1800);

#[derive(Default)]
pub struct Timeline {
    steps: VecDeque<TimelineStep>,
    /// How much of the first step has been shown.
    shown: Duration,
    /// How long steps have been running without a break.
    running: Duration,
    /// What is left of a wait that runs beside the steps.
    pause: Duration,
    sounds: Vec<Sound>,
}

pub struct TimelineStep {
    pub motion: Motion,
    pub actor: Player,
    /// The game as the boards show it, and as the words tell it. Both may be behind the session.
    pub drawn: Arc<SessionView>,
    pub told: Arc<SessionView>,
    /// Heard as it starts.
    pub sound: Option<Sound>,
}

impl Timeline {
    pub fn push(&mut self, step: TimelineStep) {
        self.steps.push_back(step);
        self.sound_first();
    }

    pub fn start_pause(&mut self, length: Duration) {
        self.pause = length;
    }

    pub fn advance(&mut self, time: Duration) {
        let time_left = LONGEST_RUN.saturating_sub(self.running).max(FRAME_TIME);
        self.shown += time.mul_f32(self.measure_steps().div_duration_f32(time_left).max(1.0));
        self.running += time;
        self.pause = self.pause.saturating_sub(time);
        while let Some(step) = self.steps.pop_front_if(|step| step.motion.duration() <= self.shown)
        {
            self.shown -= step.motion.duration();
            self.sound_first();
        }
        if self.steps.is_empty() {
            self.skip_steps();
        }
    }

    /// What came of the skipped shots is still heard.
    pub fn skip_steps(&mut self) {
        let sounds = self.steps.drain(..).filter_map(|step| step.sound);
        self.sounds.extend(sounds.filter(|&sound| sound != Sound::Shot));
        self.shown = Duration::ZERO;
        self.running = Duration::ZERO;
    }

    /// Whether a sound is still to be heard.
    pub fn holds(&self, sound: Sound) -> bool {
        self.sounds.contains(&sound) || self.steps.iter().any(|step| step.sound == Some(sound))
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.sounds)
    }

    pub fn is_paused(&self) -> bool {
        !self.pause.is_zero()
    }

    pub fn is_running(&self) -> bool {
        !self.steps.is_empty() || self.is_paused()
    }

    pub fn step(&self) -> Option<&TimelineStep> {
        self.steps.front()
    }

    pub fn animation(&self) -> Option<Animation<'_>> {
        let TimelineStep { motion, actor, .. } = self.step()?;
        Some(Animation {
            motion,
            actor: *actor,
            progress: self.shown.div_duration_f32(motion.duration()),
        })
    }

    fn measure_steps(&self) -> Duration {
        self.steps.iter().map(|step| step.motion.duration()).sum::<Duration>() - self.shown
    }

    fn sound_first(&mut self) {
        self.sounds.extend(self.steps.front_mut().and_then(|step| step.sound.take()));
    }
}
