//! The full-screen game.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use battleship_engine::Rules;

use crate::app::{Context, Model, Preferences};
use crate::cli::{PlayArguments, refuse};
use crate::game::{DuelGame, Opponent, Seed};
use crate::runtime;
use crate::theme::{ColourDepth, Themes};

pub fn run(arguments: &PlayArguments) -> Result<()> {
    let depth = ColourDepth::detect();
    let mut themes = Themes::load(depth)?;
    if let Some(name) = &arguments.theme {
        themes.select(name).map_err(refuse)?;
    }
    let preferences = Preferences {
        options: arguments.game.check_options()?,
        level: arguments.game.opponent.and_then(Opponent::level).unwrap_or_default(),
        animation: !arguments.no_animation,
    };
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen game needs a terminal; `battleship plain` plays through pipes"
    );
    let mut context =
        Context::new(preferences, themes, arguments.game.seed.unwrap_or_else(Seed::random));
    let model = match arguments.game.opponent {
        None => Model::new(context),
        Some(opponent) => {
            let game =
                DuelGame::new(Rules::new(preferences.options)?, opponent, context.take_seed());
            Model::with_game(game, context)
        }
    };
    runtime::run(model, depth)
}
