use battleship_ai::Level;
use battleship_engine::{
    BoardSize, Fleet, Gunnery, Player, Preset, RuleOptions, RulesError, Touching, TurnLimit,
};
use battleship_game::choice::cycle;
use battleship_game::session::{Name, Occupant, Ruleset, Seats};
use battleship_game::wording::Refusal;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::settings::{ChosenRules, SettingChange, Settings, Switch};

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

    pub fn takes_digits(self) -> bool {
        matches!(self, Self::Size | Self::TurnLimit | Self::Fleet)
    }

    /// The next or the previous value. `None` if the row has none to go to.
    pub fn step(self, step: isize, settings: &Settings) -> Option<SettingChange> {
        Some(match self {
            Self::FirstName | Self::SecondName => return None,
            Self::Pictures if settings.themes.current().palette.is_none() => return None,
            Self::Level => SettingChange::Level(cycle(Level::VARIANTS, settings.level, step)),
            Self::Scenario => SettingChange::Scenario(settings.scenarios.find_neighbour(step)),
            Self::Theme => SettingChange::Theme(settings.themes.find_neighbour(step)),
            _ if let Some(switch) = self.switch() => settings.flip(switch),
            _ => SettingChange::Rules(self.step_rules(step, settings.rules)),
        })
    }

    /// Takes typed digits. None at all restore the preset's own value.
    pub fn enter(self, digits: &str, mut rules: ChosenRules) -> Result<SettingChange, RulesError> {
        let options = &mut rules.options;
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
        Ok(SettingChange::Rules(rules))
    }

    fn step_rules(self, step: isize, mut rules: ChosenRules) -> ChosenRules {
        let options = &mut rules.options;
        match self {
            Self::Rules => {
                rules.ruleset = cycle(&Ruleset::all().collect_vec(), rules.ruleset, step);
                let preset = rules.ruleset.preset().unwrap_or_default();
                *options = RuleOptions { turn_limit: options.turn_limit, ..preset.into() };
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
            Self::FirstShooter => rules.first_shooter = rules.first_shooter.opponent(),
            _ => {}
        }
        rules
    }
}

/// An empty line gives the player their number back.
pub fn rename(player: Player, line: &str, settings: &Settings) -> Result<SettingChange, Refusal> {
    let line = Some(line.trim()).filter(|line| !line.is_empty());
    let name = line.map(str::parse::<Name>).transpose().map_err(Refusal::invalid)?;
    let mut names = settings.names.clone();
    names[player].clone_from(&name);
    let mut seats = Seats::against(Occupant::Person);
    seats.fill_names(&names);
    if seats.are_namesakes() {
        return Err(Refusal::invalid("the other player has that name"));
    }
    Ok(SettingChange::Name(player, name))
}

fn list_limits() -> Vec<TurnLimit> {
    std::iter::once(TurnLimit::NONE).chain(TurnLimit::RANGE.flat_map(TurnLimit::new)).collect()
}

fn list_fleets() -> Vec<Fleet> {
    BoardSize::all().map(Fleet::standard).chain([Preset::SeaBattle.rules().fleet()]).collect()
}
