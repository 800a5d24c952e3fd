use battleship_ai::Level;
use battleship_engine::{BoardSize, Fleet, Preset, RulesError, Touching, TurnLimit};
use itertools::Itertools;
use strum::VariantArray;

use crate::choice::cycle;
use crate::session::Ruleset;
use crate::settings::Settings;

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

    pub(super) fn change(self, step: isize, settings: &mut Settings) {
        let options = &mut settings.rules.options;
        match self {
            Self::Rules => {
                let turn_limit = options.turn_limit;
                settings.rules.ruleset =
                    cycle(&Ruleset::all().collect_vec(), settings.rules.ruleset, step);
                *options = settings.rules.ruleset.preset().unwrap_or_default().into();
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
            Self::Level => settings.level = cycle(Level::VARIANTS, settings.level, step),
            Self::Scenario => settings.scenarios.cycle(step),
            Self::Theme => settings.themes.cycle(step),
            Self::Animation => settings.animation = !settings.animation,
        }
        self.remember(settings);
    }

    fn remember(self, settings: &mut Settings) {
        let choice = &mut settings.changes;
        match self {
            Self::Rules | Self::Size | Self::TurnLimit | Self::Touching | Self::Fleet => {
                choice.rules = Some(settings.rules)
            }
            Self::Scenario => choice.scenario = Some(settings.scenarios.current().name.clone()),
            Self::Level => choice.level = Some(settings.level),
            Self::Theme => choice.theme = Some(settings.themes.current().name.clone()),
            Self::Animation => choice.animation = Some(settings.animation),
        }
    }

    /// Takes typed digits. None at all restore the preset's own value.
    pub(super) fn enter(self, digits: &str, settings: &mut Settings) -> Result<(), RulesError> {
        let options = &mut settings.rules.options;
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
        self.remember(settings);
        Ok(())
    }
}

fn list_limits() -> Vec<TurnLimit> {
    std::iter::once(TurnLimit::NONE).chain(TurnLimit::RANGE.flat_map(TurnLimit::new)).collect()
}

fn list_fleets() -> Vec<Fleet> {
    BoardSize::all().map(Fleet::standard).chain([Preset::SeaBattle.rules().fleet()]).collect()
}
