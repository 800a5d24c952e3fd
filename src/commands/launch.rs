//! Gathers what the full-screen game starts from, and opens it.

use std::io::{self, Write};

use anyhow::{Error, Result, ensure};
use battleship_engine::ByPlayer;
use battleship_game::choice::{Choice, Faulty};
use battleship_game::session::{Occupant, Ruleset, Scenario, Seed};
use battleship_game::wording::daily::{self, Squares};

use super::{scenario, warn};
use crate::app::settings::{ChosenRules, Remembered, Settings, Switch, Switches};
use crate::app::theme::{BuiltInThemes, ColourDepth};
use crate::app::{ModelStart, NewGames, Opening};
use crate::cli::{GameArguments, LookArguments, refuse};
use crate::storage::{
    Home, find_usual_relay, load_config, load_scenarios, load_themes, open_library,
};
use crate::workers::{ExitReport, load_remembered};
use crate::{environment, terminal};

pub struct Launch {
    home: Home,
    depth: ColourDepth,
    pub settings: Settings,
    pub new_games: NewGames,
    warnings: Vec<String>,
}

impl Launch {
    /// The command line comes first, then `config.toml`, then what was remembered.
    pub fn prepare(look: &LookArguments, game: &GameArguments) -> Result<Self> {
        let asked_rules = ChosenRules {
            ruleset: game.check_ruleset()?,
            options: game.check_options()?,
            first_shooter: game.first_shooter(),
        };
        let home = Home::find()?;
        let depth = terminal::detect_colour_depth();
        let mut warnings = Vec::new();
        let mut themes = load_themes(&home, &BuiltInThemes::new(depth)?, &mut warnings)?;
        let config = load_config(&home, &themes, &mut warnings);
        let library = open_library(&home);
        let remembered = load_remembered(&*library.store, &mut warnings);
        let unasked = terminal::find_required_theme().or(remembered.theme.as_deref());
        themes.select_if_offered(unasked);
        themes.select_if_offered(config.theme.as_deref());
        if let Some(name) = &look.theme {
            let blame =
                |error: Error| if error.is::<Faulty>() { error } else { refuse(error).into() };
            themes.select(name).map_err(blame)?;
        }
        let asked_switches =
            Switches::from_iter([(Switch::Animation, look.no_animation.then_some(false))]);
        let settings = Settings {
            rules: remembered.rules.filter(|_| !game.settles_rules()).unwrap_or(asked_rules),
            scenarios: choose_scenario(load_scenarios(&home, &mut warnings)?, game, &remembered)?,
            level: game.opponent.and_then(Occupant::level).or(remembered.level).unwrap_or_default(),
            names: ByPlayer::from_fn(|player| {
                config.names[player]
                    .clone()
                    .or_else(|| remembered.names[player].as_ref()?.parse().ok())
            }),
            themes,
            switches: asked_switches.or(&config.switches).or(&remembered.switches),
            relay: find_usual_relay().map_err(|error| format!("{error:#}")),
            config,
        };
        let new_games = match game.seed {
            Some(seed) => NewGames::with_chosen_seed(seed, rand::random()),
            None => NewGames::new(
                Seed(rand::random()),
                rand::random(),
                library.recall_past_games(&mut warnings),
            ),
        };
        Ok(Self { home, depth, settings, new_games, warnings })
    }

    pub fn open(mut self, opening: Opening) -> Result<()> {
        ensure!(
            environment::is_at_terminal(),
            "the full-screen game needs a terminal; `battleship plain` plays through pipes"
        );
        ensure!(
            !environment::is_terminal_dumb(),
            "the full-screen game can't be drawn with TERM=dumb; `battleship plain` plays in lines of text"
        );
        let latest = open_library(&self.home).find_latest(&mut self.warnings);
        let squares = self.settings.palette().map_or(Squares::Plain, |_| Squares::Coloured);
        let start = ModelStart {
            opening,
            settings: self.settings,
            new_games: self.new_games,
            latest,
            warnings: self.warnings.clone(),
        };
        let mut exit_report = ExitReport::default();
        let outcome = terminal::run(start, self.home, self.depth, &mut exit_report);
        warn(self.warnings.iter().chain(&exit_report.unsaved).chain(outcome.iter().flatten()));
        if let Some(scorecard) = exit_report.scorecard {
            // The terminal may be gone, which is no fault.
            writeln!(io::stdout(), "{}", daily::share(&scorecard, squares).join("\n")).ok();
        }
        outcome.map(drop)
    }
}

fn choose_scenario(
    mut scenarios: Choice<Scenario>,
    arguments: &GameArguments,
    remembered: &Remembered,
) -> Result<Choice<Scenario>> {
    match &arguments.scenario {
        Some(argument) => scenario::select(argument, &mut scenarios)?,
        None if arguments.rules.ruleset == Some(Ruleset::Fleet) => {
            scenarios.select(Scenario::DEFAULT)?
        }
        None => scenarios.select_if_offered(remembered.scenario.as_deref()),
    }
    Ok(scenarios)
}
