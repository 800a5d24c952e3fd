//! Gathers what the full-screen game starts from, and opens it.

use std::io::{self, Write};

use anyhow::{Error, Result, ensure};
use battleship_engine::ByPlayer;
use battleship_game::choice::Faulty;
use battleship_game::platform::Platform;
use battleship_game::session::{Occupant, Ruleset, Scenario, Seed};
use battleship_game::wording::daily;

use super::{scenario, warn};
use crate::app::settings::{Config, Settings, Switch};
use crate::app::theme::{BuiltInThemes, ColourDepth};
use crate::app::{ModelStart, NewGames, Opening, Pointer};
use crate::arena::{Entrant, SeatedBot};
use crate::cli::{GameArguments, LookArguments, refuse};
use crate::storage::{Home, load_config, load_scenarios, load_themes, open_library};
use crate::workers::{ExitReport, load_remembered};
use crate::{environment, terminal};

pub struct Launch {
    home: Home,
    depth: ColourDepth,
    pub settings: Settings,
    pub new_games: NewGames,
    warnings: Vec<String>,
    bot: Option<Entrant>,
}

impl Launch {
    /// The command line comes first, then `config.toml`, then what was remembered.
    pub fn prepare(look: &LookArguments, game: &GameArguments) -> Result<Self> {
        let asked_rules = game.check_rules()?;
        let home = Home::find()?;
        let depth = terminal::detect_colour_depth();
        let mut warnings = Vec::new();
        let themes = load_themes(&home, &BuiltInThemes::new(depth)?, &mut warnings)?;
        let config = load_config(&home, &themes, &mut warnings);
        let library = open_library(&home);
        let mut remembered = load_remembered(&*library.store, &mut warnings);
        remembered.theme = terminal::find_required_theme().map(String::from).or(remembered.theme);
        remembered.rules = remembered.rules.filter(|_| !game.settles_rules()).or(Some(asked_rules));
        let platform = Platform::Terminal { serves_page: terminal::has_page() };
        let scenarios = load_scenarios(&home, &mut warnings)?;
        let mut settings = Settings::restore(&remembered, platform, themes, scenarios);
        settings.relay = environment::find_usual_relay().map_err(|error| format!("{error:#}"));
        settings.page = environment::find_page()
            .map_err(|error| warnings.push(format!("{error:#}.")))
            .unwrap_or_default();
        apply_config(config, &mut settings);
        apply_arguments(look, game, &mut settings)?;
        let new_games = match game.seed {
            Some(seed) => NewGames::with_chosen_seed(seed, rand::random()),
            None => NewGames::new(
                Seed(rand::random()),
                rand::random(),
                library.recall_past_games(&mut warnings),
            ),
        };
        Ok(Self { home, depth, settings, new_games, warnings, bot: game.bot.clone() })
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
        let squares = self.settings.choose_squares();
        let start = ModelStart {
            opening,
            settings: self.settings,
            new_games: self.new_games,
            latest,
            warnings: self.warnings.clone(),
            pointer: Pointer::Mouse,
        };
        let mut exit_report = ExitReport::default();
        let bot = self.bot.as_ref().map(SeatedBot::start).transpose()?;
        let outcome = terminal::run(start, self.home, self.depth, bot.as_ref(), &mut exit_report);
        bot.iter().for_each(SeatedBot::dismiss);
        warn(self.warnings.iter().chain(&exit_report.unsaved).chain(outcome.iter().flatten()));
        if let Some(scorecard) = exit_report.scorecard {
            // The terminal may be gone, which is no fault.
            writeln!(io::stdout(), "{}", daily::share(&scorecard, squares).join("\n")).ok();
        }
        outcome.map(drop)
    }
}

fn apply_config(config: Config, settings: &mut Settings) {
    settings.themes.select_if_offered(config.theme.as_deref());
    settings.names =
        ByPlayer::from_fn(|player| config.names[player].clone().or(settings.names[player].clone()));
    settings.switches = config.switches.or(&settings.switches);
    settings.config = config;
}

fn apply_arguments(
    look: &LookArguments,
    game: &GameArguments,
    settings: &mut Settings,
) -> Result<()> {
    if let Some(name) = &look.theme {
        let blame = |error: Error| if error.is::<Faulty>() { error } else { refuse(error).into() };
        settings.themes.select(name).map_err(blame)?;
    }
    if look.no_animation {
        settings.switches.set(Switch::Animation, false);
    }
    settings.has_bot = game.bot.is_some();
    settings.level = game.opponent.and_then(Occupant::level).unwrap_or(settings.level);
    match &game.scenario {
        Some(argument) => scenario::select(argument, &mut settings.scenarios),
        None if game.rules.ruleset == Some(Ruleset::Fleet) => {
            settings.scenarios.select(Scenario::DEFAULT)
        }
        None => Ok(()),
    }
}
