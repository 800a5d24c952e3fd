use std::mem;

use battleship_ai::Level;
use battleship_engine::RuleOptions;

use super::keymap::Keymap;
use super::{Animation, Effect, Message, Overlay};
use crate::game::Seed;
use crate::theme::Themes;
use crate::wording::{Names, Refusal};

/// What the settings screen chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub options: RuleOptions,
    pub level: Level,
    pub animation: bool,
}

/// A line for the player, shown until their next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Warning(String),
    Refusal(Refusal),
}

/// What outlives a screen.
pub struct Context {
    pub preferences: Preferences,
    pub themes: Themes,
    pub keymap: Keymap,
    pub names: Names,
    pub notice: Option<Notice>,
    pub overlay: Option<Overlay>,
    /// The line typed last, for recalling.
    pub last_line: String,
    next_seed: Seed,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(preferences: Preferences, themes: Themes, seed: Seed) -> Self {
        Self {
            preferences,
            themes,
            keymap: Keymap::default(),
            names: Names::default(),
            notice: None,
            overlay: None,
            last_line: String::new(),
            next_seed: seed,
            effects: Vec::new(),
        }
    }

    pub fn take_seed(&mut self) -> Seed {
        let successor = self.next_seed.successor();
        mem::replace(&mut self.next_seed, successor)
    }

    /// The value of something that went well. Anything else is shown to the player.
    pub(super) fn report<T>(&mut self, outcome: Result<T, impl Into<Refusal>>) -> Option<T> {
        outcome.map_err(|refusal| self.refuse(refusal.into())).ok()
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.notice = Some(Notice::Refusal(refusal));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Warning(text.into()));
    }

    /// The animation for shots just fired. A game's last shots always get at least a pause.
    pub(super) fn start_animation(&self, phase: battleship_engine::Phase) -> Option<Animation> {
        if self.preferences.animation {
            Some(Animation::START)
        } else {
            phase.ending().map(|_| Animation::PAUSE)
        }
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn compute(&mut self, task: impl FnOnce() -> Message + Send + 'static) {
        self.request(Effect::Compute(Box::new(task)));
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }
}
