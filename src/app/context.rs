use std::mem;

use battleship_ai::Level;
use battleship_engine::{Phase, RuleOptions, Rules};

use super::keymap::Keymap;
use super::{Animation, Effect, Message, Overlay};
use crate::choice::Choice;
use crate::game::{BattleGame, DuelGame, Game, Opponent, Ruleset, Scenario, Seed};
use crate::theme::Theme;
use crate::wording::{Names, Refusal};

/// What the settings screen chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub ruleset: Ruleset,
    /// A fleet battle uses only their turn limit.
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
    pub themes: Choice<Theme>,
    pub scenarios: Choice<Scenario>,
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
    pub fn new(
        preferences: Preferences,
        themes: Choice<Theme>,
        scenarios: Choice<Scenario>,
        seed: Seed,
    ) -> Self {
        Self {
            preferences,
            themes,
            scenarios,
            keymap: Keymap::default(),
            names: Names::default(),
            notice: None,
            overlay: None,
            last_line: String::new(),
            next_seed: seed,
            effects: Vec::new(),
        }
    }

    /// A new game under the preferences.
    pub fn start_game(&mut self, opponent: Opponent) -> Result<Game, Refusal> {
        let seed = self.take_seed();
        self.build_game(opponent, seed)
    }

    pub(super) fn build_game(&self, opponent: Opponent, seed: Seed) -> Result<Game, Refusal> {
        let options = self.preferences.options;
        Ok(match self.preferences.ruleset {
            Ruleset::Duel(_) => DuelGame::new(Rules::new(options)?, opponent, seed).into(),
            Ruleset::Fleet => {
                BattleGame::new(self.scenarios.current(), options.turn_limit, opponent, seed)?
                    .into()
            }
        })
    }

    pub(super) fn take_seed(&mut self) -> Seed {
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
    pub(super) fn start_animation(&self, phase: Phase) -> Option<Animation> {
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
