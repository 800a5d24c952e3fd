use battleship_ai::Level;
use battleship_engine::{
    BoardSize, Fleet, Gunnery, Handicap, HandicapSize, Player, Preset, RuleOptions, RulesError,
    Touching, TurnLimit,
};
use battleship_game::choice::cycle;
use battleship_game::session::{Name, Occupant, Ruleset, Seats};
use battleship_game::wording::Refusal;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::settings::{ChosenRules, SettingChange, Settings, Switch};

/// One row of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A duel or a fleet battle.
    Game,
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
    Handicap,
    Theme,
    Pictures,
    Shading,
    Animation,
    Sound,
    /// It opens more of them.
    Link(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    HouseRules,
    LookAndSound,
}

impl Page {
    /// All that it may have.
    pub fn rows(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Self::Main => &[
                Rules,
                Scenario,
                Size,
                Level,
                FirstName,
                SecondName,
                TurnLimit,
                Game,
                Link(Self::HouseRules),
                Link(Self::LookAndSound),
            ],
            Self::HouseRules => &[Touching, Fleet, Shots, FirstShooter, Handicap],
            Self::LookAndSound => &[Theme, Pictures, Shading, Animation, Sound, FirstName],
        }
    }
}

impl Setting {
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
    pub fn step(
        self,
        step: isize,
        rules: ChosenRules,
        settings: &Settings,
    ) -> Option<SettingChange> {
        Some(match self {
            Self::FirstName | Self::SecondName | Self::Link(_) => return None,
            Self::Pictures if settings.themes.current().palette.is_none() => return None,
            Self::Level => SettingChange::Level(cycle(Level::VARIANTS, settings.level, step)),
            Self::Scenario => SettingChange::Scenario(settings.scenarios.find_neighbour(step)),
            Self::Theme => SettingChange::Theme(settings.themes.find_neighbour(step)),
            _ if let Some(switch) = self.switch() => settings.flip(switch),
            _ => SettingChange::Rules(self.step_rules(step, rules)),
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
            Self::Game if rules.ruleset == Ruleset::Fleet => {
                rules.ruleset = Ruleset::Duel(options.preset)
            }
            Self::Game => rules.ruleset = Ruleset::Fleet,
            Self::Rules => {
                return choose_preset(cycle(Preset::VARIANTS, rules.options.preset, step), rules);
            }
            Self::Handicap => rules.handicap = cycle(&list_handicaps(), rules.handicap, step),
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

/// It sets the house rules aside.
pub fn choose_preset(preset: Preset, rules: ChosenRules) -> ChosenRules {
    let options = RuleOptions { turn_limit: rules.options.turn_limit, ..preset.into() };
    ChosenRules { ruleset: Ruleset::Duel(preset), options, ..rules }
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

fn list_handicaps() -> Vec<Option<Handicap>> {
    let choices = Player::BOTH.into_iter().cartesian_product(HandicapSize::VARIANTS);
    std::iter::once(None)
        .chain(choices.map(|(player, &size)| Some(Handicap { player, size })))
        .collect()
}

fn list_fleets() -> Vec<Fleet> {
    BoardSize::all().map(Fleet::standard).chain([Preset::SeaBattle.rules().fleet()]).collect()
}
