use battleship_ai::Level;
use battleship_engine::{BoardSize, Fleet, Preset, RuleOptions, RulesError, Touching, TurnLimit};
use itertools::Itertools;
use strum::VariantArray;

use crate::app::{Context, Errand, Remembered};
use crate::choice::cycle;
use crate::game::Ruleset;

/// One row of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Setting {
    Rules,
    Scenario,
    Size,
    TurnLimit,
    Touching,
    Fleet,
    Level,
    Theme,
    Animation,
}

impl Setting {
    pub(super) fn takes_digits(self) -> bool {
        matches!(self, Self::Size | Self::TurnLimit | Self::Fleet)
    }

    pub(super) fn change(self, step: isize, context: &mut Context) {
        let preferences = &mut context.preferences;
        let options = &mut preferences.rules.options;
        match self {
            Self::Rules => {
                let turn_limit = options.turn_limit;
                preferences.rules.ruleset =
                    cycle(&Ruleset::all().collect_vec(), preferences.rules.ruleset, step);
                *options = preferences.rules.ruleset.preset().unwrap_or_default().into();
                options.turn_limit = turn_limit;
            }
            Self::Size => {
                options.size = Some(cycle(&BoardSize::all().collect_vec(), options.size(), step))
            }
            Self::TurnLimit => options.turn_limit = cycle(&list_limits(), options.turn_limit, step),
            Self::Touching => {
                options.touching = Some(cycle(Touching::VARIANTS, options.touching(), step))
            }
            Self::Fleet => {
                let fleet = cycle(&list_fleets(), options.fleet(), step);
                options.fleet =
                    Some(fleet).filter(|&fleet| fleet != options.preset.fleet(options.size()));
            }
            Self::Level => preferences.level = cycle(Level::VARIANTS, preferences.level, step),
            Self::Scenario => context.scenarios.cycle(step),
            Self::Theme => context.themes.cycle(step),
            Self::Animation => preferences.animation = !preferences.animation,
        }
        self.remember(context);
    }

    pub(super) fn remember(self, context: &mut Context) {
        let mut choice = Remembered::default();
        match self {
            Self::Rules | Self::Size | Self::TurnLimit | Self::Touching | Self::Fleet => {
                choice.rules = Some(context.preferences.rules)
            }
            Self::Scenario => choice.scenario = Some(context.scenarios.current().name.clone()),
            Self::Level => choice.level = Some(context.preferences.level),
            Self::Theme => choice.theme = Some(context.themes.current().name.clone()),
            Self::Animation => choice.animation = Some(context.preferences.animation),
        }
        context.send(Errand::Remember(choice));
    }

    /// Takes typed digits. None at all restore the preset's own value.
    pub(super) fn enter(self, digits: &str, options: &mut RuleOptions) -> Result<(), RulesError> {
        let digits = Some(digits).filter(|digits| !digits.is_empty());
        match self {
            Self::Size => options.size = digits.map(str::parse).transpose()?,
            Self::TurnLimit => {
                options.turn_limit = digits.map(str::parse).transpose()?.unwrap_or_default()
            }
            Self::Fleet => {
                options.fleet = digits.map(|digits| digits.chars().join(",").parse()).transpose()?
            }
            _ => {}
        }
        Ok(())
    }
}

fn list_limits() -> Vec<TurnLimit> {
    std::iter::once(TurnLimit::NONE).chain(TurnLimit::RANGE.flat_map(TurnLimit::new)).collect()
}

fn list_fleets() -> Vec<Fleet> {
    BoardSize::all().map(Fleet::standard).chain([Preset::SeaBattle.rules().fleet()]).collect()
}
