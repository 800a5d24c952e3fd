use std::mem;

use battleship_ai::{Lesson, Position};
use battleship_engine::{Chart, Phase, Rules};

use super::{Animation, Effect, Errand, Keymap, Message, Overlay, Preferences};
use crate::choice::Choice;
use crate::game::{BattleGame, DuelGame, Game, Opponent, Ruleset, Scenario, Seed};
use crate::theme::Theme;
use crate::wording::{Names, Refusal};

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
    /// What the expert has learned of the player, oldest first.
    pub lessons: Vec<Lesson>,
    /// Whether there is an unfinished game.
    pub can_continue: bool,
    pub notice: Option<Notice>,
    pub overlay: Option<Overlay>,
    /// The line typed last, for recalling.
    pub(super) last_line: String,
    /// Whether input waits for something to be read from disk.
    pub(super) is_loading: bool,
    /// Whether odds are being counted. Only one count runs at a time.
    pub(super) is_counting: bool,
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
            lessons: Vec::new(),
            can_continue: false,
            notice: None,
            overlay: None,
            last_line: String::new(),
            is_loading: false,
            is_counting: false,
            next_seed: seed,
            effects: Vec::new(),
        }
    }

    /// Shows the first few of some messages from storage.
    pub fn tell(&mut self, lines: &[String]) {
        const MOST_SHOWN: usize = 2;
        match lines.split_at_checked(MOST_SHOWN) {
            Some((shown, others @ [_, ..])) => {
                self.warn(format!("{} ({} more like these.)", shown.join(" "), others.len()))
            }
            _ if lines.is_empty() => {}
            _ => self.warn(lines.join(" ")),
        }
    }

    /// A new game under the preferences.
    pub fn start_game(&mut self, opponent: Opponent) -> Result<Game, Refusal> {
        let seed = self.begin();
        self.build_game(opponent, seed)
    }

    pub(super) fn start_rematch(&mut self, game: &Game) -> Result<Game, Refusal> {
        game.rematch(self.begin(), &self.lessons)
    }

    pub(super) fn build_game(&self, opponent: Opponent, seed: Seed) -> Result<Game, Refusal> {
        let options = self.preferences.rules.options;
        Ok(match self.preferences.rules.ruleset {
            Ruleset::Duel(_) => {
                DuelGame::new(Rules::new(options)?, opponent, seed, &self.lessons).into()
            }
            Ruleset::Fleet => {
                BattleGame::new(self.scenarios.current(), options.turn_limit, opponent, seed)?
                    .into()
            }
        })
    }

    /// Called after every action. The last action of a game against the expert also teaches it.
    pub(super) fn save(&mut self, game: Game) {
        self.lessons.extend(game.draw_lesson());
        self.send(Errand::Save(game));
    }

    pub(super) fn forget_lessons(&mut self) {
        self.lessons.clear();
        self.send(Errand::Forget);
        self.warn("Expert has forgotten all that it had learned of you.");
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

    pub(super) fn send(&mut self, errand: Errand) {
        self.request(Effect::Store(errand));
    }

    /// Sends an errand whose answer the next keys are meant for.
    pub(super) fn await_errand(&mut self, errand: Errand) {
        self.is_loading = true;
        self.send(errand);
    }

    pub(super) fn compute(&mut self, task: impl FnOnce() -> Message + Send + 'static) {
        self.request(Effect::Compute(Box::new(task)));
    }

    pub(super) fn count_odds(&mut self, chart: Chart) {
        self.is_counting = true;
        self.compute(|| {
            Message::Counted(Position::from(&chart).count_odds().map(|odds| (chart, odds.into())))
        });
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    fn begin(&mut self) -> Seed {
        self.send(Errand::Begin);
        let successor = self.next_seed.successor();
        mem::replace(&mut self.next_seed, successor)
    }
}
