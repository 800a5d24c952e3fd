//! Who hides the fleets when one bot is measured.

use battleship_ai::{Duellist, Lesson, Level};
use battleship_engine::{Cell, Layout, RuleOptions, Rules, RulesError, Touching};
use rand::Rng;

const GAMES_PER_LAYOUT: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Placer {
    /// Every legal layout is equally likely
    #[default]
    Uniform,
    /// Ships never touch, not even at corners
    Apart,
    /// A uniform layout, kept for three games at a time
    Reuse,
    /// As expert hides from a stranger: towards the rim
    Rim,
    /// As expert hides over a match, learning where the bot looks last
    Expert,
}

impl Placer {
    /// The rules that the placer holds itself to.
    pub fn adapt_rules(self, rules: Rules) -> Result<Rules, RulesError> {
        let mut options = RuleOptions::from(rules);
        if self == Self::Apart {
            options.touching = Some(Touching::None);
        }
        Rules::new(options)
    }
}

/// A placer over one match.
#[derive(Default)]
pub struct Hider {
    placer: Placer,
    games: usize,
    /// The latest fleets, each with the bot's shots at it.
    history: Vec<Lesson>,
}

impl Hider {
    pub fn new(placer: Placer) -> Self {
        Self { placer, ..Self::default() }
    }

    pub fn place(&self, rules: Rules, random: &mut impl Rng) -> Layout {
        match (self.placer, self.history.last()) {
            (Placer::Reuse, Some(last)) if !self.games.is_multiple_of(GAMES_PER_LAYOUT) => {
                last.fleet.clone()
            }
            (Placer::Rim, _) => Duellist::new(Level::Expert, rules).place(random),
            (Placer::Expert, _) => {
                Duellist::with_lessons(Level::Expert, rules, &self.history).place(random)
            }
            _ => Layout::random(self.placer.adapt_rules(rules).unwrap_or(rules), random),
        }
    }

    pub fn remember(&mut self, fleet: Layout, shots: Vec<Cell>) {
        self.games += 1;
        self.history.push(Lesson::new(fleet, shots));
        self.history.drain(..self.history.len().saturating_sub(Lesson::KEPT));
    }
}
