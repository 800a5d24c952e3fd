//! The full-screen game.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use battleship_script::Error;

use super::script::locate;
use crate::app::{Context, Model, Preferences};
use crate::choice::Choice;
use crate::cli::{GameArguments, PlayArguments, refuse};
use crate::game::{Opponent, Ruleset, Scenario, Seed};
use crate::runtime;
use crate::storage::Home;
use crate::theme::{ColourDepth, Theme};

pub fn run(arguments: &PlayArguments) -> Result<()> {
    let depth = ColourDepth::detect();
    let mut themes = Theme::load(depth)?;
    if let Some(name) = &arguments.theme {
        themes.select(name).map_err(refuse)?;
    }
    let preferences = Preferences {
        ruleset: arguments.game.check_ruleset()?,
        options: arguments.game.check_options()?,
        level: arguments.game.opponent.and_then(Opponent::level).unwrap_or_default(),
        animation: !arguments.no_animation,
    };
    let scenarios = choose_scenario(&arguments.game)?;
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen game needs a terminal; `battleship plain` plays through pipes"
    );
    let mut context = Context::new(
        preferences,
        themes,
        scenarios,
        arguments.game.seed.unwrap_or_else(Seed::random),
    );
    let model = match arguments.game.opponent {
        None => Model::new(context),
        Some(opponent) => Model::with_game(context.start_game(opponent)?, context),
    };
    runtime::run(model, Home::locate()?, depth)
}

fn choose_scenario(arguments: &GameArguments) -> Result<Choice<Scenario>> {
    let mut scenarios = Scenario::built_in()?;
    match &arguments.scenario {
        Some(path) if !path.exists() && scenarios.select(&path.to_string_lossy()).is_ok() => {}
        Some(path) => {
            let scenario = read_scenario(path)?;
            let name = scenario.name.clone();
            scenarios.add(scenario);
            scenarios.select(&name)?;
        }
        None if arguments.rules.ruleset == Some(Ruleset::Fleet) => {
            scenarios.select(Scenario::DEFAULT)?
        }
        None => {}
    }
    Ok(scenarios)
}

fn read_scenario(path: &Path) -> Result<Scenario> {
    let name = path.display().to_string();
    let outcome = File::open(path).map_err(Error::Input).and_then(battleship_script::load);
    if let Err(Error::Fault(fault)) = &outcome {
        writeln!(io::stdout(), "{fault}")?;
    }
    let (battle, progress) = outcome.map_err(|error| locate(error, &name))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    Scenario::from_file(&title, battle, progress)
        .with_context(|| format!("{name} can't be played on the screen"))
}
