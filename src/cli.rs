//! The command line.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use battleship_engine::{BoardSize, Fleet, Preset, RuleOptions, Rules, Touching, TurnLimit};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use strum::VariantArray;

use crate::game::{Opponent, Ruleset, Seed};

/// Battleship for the terminal. With no command, it opens the full-screen game.
#[derive(Parser)]
#[command(
    name = "battleship",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
#[command(after_help = "Example:\n  battleship --rules classic --opponent hard")]
pub struct Arguments {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[command(flatten)]
    pub play: PlayArguments,
}

#[derive(Subcommand)]
pub enum Job {
    /// Play a duel as questions and answers, a line at a time
    #[command(after_help = "Example:\n  battleship plain --size 7 --opponent easy")]
    Plain(GameArguments),
    /// Run the fleet battle's command language
    #[command(after_help = "Example:\n  battleship script opening.txt")]
    Script {
        /// The script; standard input if it is missing or `-`
        file: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct PlayArguments {
    #[command(flatten)]
    pub game: GameArguments,
    /// Colours and glyphs: dark, light, colour-blind, monochrome or ascii
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
    /// Show each shot at once
    #[arg(long)]
    pub no_animation: bool,
}

#[derive(Args)]
pub struct GameArguments {
    #[command(flatten)]
    pub rules: RuleArguments,
    /// Who plays as Player 2; skips the menu and the settings
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = parse_name::<Opponent>(Opponent::all()))]
    pub opponent: Option<Opponent>,
    /// Start a fleet battle from a script, or from first-lesson, open-sea, strait or uneven-fight
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// Make the game repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

#[derive(Args)]
pub struct RuleArguments {
    /// The preset to start from [default: standard]
    #[arg(long = "rules", value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = parse_name::<Ruleset>(Ruleset::all()))]
    pub ruleset: Option<Ruleset>,
    /// The side of each board, from 5 to 10
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<BoardSize>,
    /// The lengths of 1 to 10 ships, each from 1 to 5, such as 5,4,3,3,2
    #[arg(long, value_name = "LENGTHS")]
    pub fleet: Option<Fleet>,
    /// Where ships may touch
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = parse_name::<Touching>(Touching::VARIANTS.iter().copied()))]
    pub touching: Option<Touching>,
    /// Draw the game after 5 to 50 turns each, or `none`
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub turn_limit: Option<TurnLimit>,
}

impl GameArguments {
    pub fn check_ruleset(&self) -> Result<Ruleset, clap::Error> {
        let implied = self.scenario.as_ref().map(|_| Ruleset::Fleet);
        let ruleset = self.rules.ruleset.or(implied).unwrap_or(Ruleset::Duel(Preset::default()));
        if implied.is_some_and(|implied| implied != ruleset) {
            return Err(refuse(
                "--scenario starts a fleet battle, so it can't go with a duel's --rules",
            ));
        }
        if ruleset == Ruleset::Fleet && self.rules.shapes_duel() {
            return Err(refuse(
                "--size, --fleet and --touching are for duels; a scenario sets up a fleet battle",
            ));
        }
        Ok(ruleset)
    }
    /// The rule options, if they are playable on some board that the player may yet choose.
    pub fn check_options(&self) -> Result<RuleOptions, clap::Error> {
        let options = self.rules.options();
        let mut roomiest = options;
        if self.leaves_size_open() {
            roomiest.size = Some(BoardSize::LARGEST);
        }
        Rules::new(roomiest).map(|_| options).map_err(refuse)
    }

    pub fn leaves_size_open(&self) -> bool {
        let options = self.rules.options();
        self.opponent.is_none() && options.size.or(options.preset.fixed_size()).is_none()
    }
}

impl RuleArguments {
    fn shapes_duel(&self) -> bool {
        self.size.is_some() || self.fleet.is_some() || self.touching.is_some()
    }
    pub fn options(&self) -> RuleOptions {
        let mut options =
            RuleOptions::from(self.ruleset.and_then(Ruleset::preset).unwrap_or_default());
        options.size = self.size;
        options.fleet = self.fleet;
        options.touching = self.touching;
        options.turn_limit = self.turn_limit.unwrap_or_default();
        options
    }
}

/// A wrong command line that only shows once its parts are put together.
pub fn refuse(reason: impl Display) -> clap::Error {
    Arguments::command().error(ErrorKind::ValueValidation, reason)
}

fn parse_name<T>(choices: impl Iterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = strum::ParseError> + Into<&'static str> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(T::into)).try_map(|name| name.parse::<T>())
}
