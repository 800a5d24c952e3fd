use battleship_ai::Level;
use battleship_engine::{
    BoardSize, Fleet, Gunnery, Player, Preset, RulesError, Touching, TurnLimit,
};
use itertools::Itertools;
use strum::VariantArray;

use crate::choice::cycle;
use crate::session::{Name, Occupant, Ruleset, Seats};
use crate::settings::{Settings, Switch};
use crate::wording::Refusal;

/// One row of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Setting {
    Rules,
    Scenario,
    Size,
    Level,
    FirstName,
    SecondName,
    TurnLimit,
    Touching,
    Fleet,
    Shots,
    FirstShooter,
    Theme,
    Pictures,
    Shading,
    Animation,
    Sound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Game,
    HouseRules,
    LookAndSound,
}

impl Setting {
    pub fn section(self) -> Section {
        match self {
            Self::Rules
            | Self::Scenario
            | Self::Size
            | Self::Level
            | Self::FirstName
            | Self::SecondName => Section::Game,
            Self::TurnLimit | Self::Touching | Self::Fleet | Self::Shots | Self::FirstShooter => {
                Section::HouseRules
            }
            Self::Theme | Self::Pictures | Self::Shading | Self::Animation | Self::Sound => {
                Section::LookAndSound
            }
        }
    }

    pub fn switch(self) -> Option<Switch> {
        match self {
            Self::Pictures => Some(Switch::Pictures),
            Self::Shading => Some(Switch::Shading),
            Self::Animation => Some(Switch::Animation),
            Self::Sound => Some(Switch::Sound),
            _ => None,
        }
    }

    /// The player whose name this row holds.
    pub fn named_player(self) -> Option<Player> {
        match self {
            Self::FirstName => Some(Player::One),
            Self::SecondName => Some(Player::Two),
            _ => None,
        }
    }

    /// Whether `config.toml` will override at the next start whatever is chosen here.
    pub fn is_overridden(self, settings: &Settings) -> bool {
        match self {
            Self::Theme => settings.config.theme.is_some(),
            _ if let Some(switch) = self.switch() => settings.config.switches.get(switch).is_some(),
            _ => self.named_player().is_some_and(|player| settings.config.names[player].is_some()),
        }
    }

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
            Self::Shots => {
                options.gunnery = Some(cycle(Gunnery::VARIANTS, options.gunnery(), step))
            }
            Self::FirstShooter => {
                settings.rules.first_shooter = settings.rules.first_shooter.opponent()
            }
            Self::FirstName | Self::SecondName => return,
            Self::Pictures if settings.themes.current().palette.is_none() => return,
            Self::Level => settings.level = cycle(Level::VARIANTS, settings.level, step),
            Self::Scenario => settings.scenarios.cycle(step),
            Self::Theme => settings.themes.cycle(step),
            Self::Pictures | Self::Shading | Self::Animation | Self::Sound => {
                self.switch().into_iter().for_each(|switch| settings.flip(switch))
            }
        }
        self.remember(settings);
    }

    fn remember(self, settings: &mut Settings) {
        let choice = &mut settings.changes;
        match self {
            Self::Rules
            | Self::Size
            | Self::TurnLimit
            | Self::Touching
            | Self::Fleet
            | Self::Shots
            | Self::FirstShooter => choice.rules = Some(settings.rules),
            Self::Scenario => choice.scenario = Some(settings.scenarios.current().name.clone()),
            Self::Level => choice.level = Some(settings.level),
            Self::Theme => choice.theme = Some(settings.themes.current().name.clone()),
            _ => {}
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

/// An empty line gives the player their number back.
pub fn rename(player: Player, line: &str, settings: &mut Settings) -> Result<(), Refusal> {
    let line = Some(line.trim()).filter(|line| !line.is_empty());
    let mut names = settings.names.clone();
    names[player] = line.map(str::parse::<Name>).transpose().map_err(Refusal::invalid)?;
    let mut seats = Seats::against(Occupant::Person);
    seats.fill_names(&names);
    if seats.are_namesakes() {
        return Err(Refusal::invalid("the other player has that name"));
    }
    settings.changes.names[player] = Some(line.unwrap_or_default().to_owned());
    settings.names = names;
    Ok(())
}

fn list_limits() -> Vec<TurnLimit> {
    std::iter::once(TurnLimit::NONE).chain(TurnLimit::RANGE.flat_map(TurnLimit::new)).collect()
}

fn list_fleets() -> Vec<Fleet> {
    BoardSize::all().map(Fleet::standard).chain([Preset::SeaBattle.rules().fleet()]).collect()
}
