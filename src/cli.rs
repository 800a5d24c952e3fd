//! The command line.

mod game;
mod values;

use std::fmt::Display;
use std::path::PathBuf;

use battleship_ai::Level;
use battleship_engine::Player;
use battleship_game::session::{Occupant, Seed};
use battleship_net::{Address, RelayUrl};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use jiff::civil::Date;
use strum::VariantArray;

pub use self::game::{GameArguments, RuleArguments};

use self::values::{parse_date, parse_name, parse_seat};
use crate::arena::{Entrant, Pin, Placer};

const NEW_GAME_OPTIONS: [&str; 11] = [
    "ruleset",
    "size",
    "fleet",
    "touching",
    "gunnery",
    "turn_limit",
    "first",
    "handicap",
    "opponent",
    "scenario",
    "seed",
];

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
    #[command(after_help = "Example:\n  battleship plain --brief --rules classic --opponent easy")]
    Plain(PlainArguments),
    /// Play a friend online: show a code, and wait for them to type it
    #[command(after_help = "Example:\n  battleship host --rules classic")]
    Host(HostArguments),
    /// Play a friend online: type the code that they read out
    #[command(after_help = "Example:\n  battleship join 7-oak-gull-rum")]
    Join(JoinArguments),
    /// Play the daily challenge: the same hidden fleet for everyone
    #[command(after_help = "Example:\n  battleship daily")]
    Daily(DailyArguments),
    /// Play the campaign: eight fleet battles in a row
    #[command(after_help = "Example:\n  battleship campaign")]
    Campaign(LookArguments),
    /// Show live odds for a game that is played on paper or in another app
    #[command(after_help = "Example:\n  battleship assist --rules classic")]
    Assist(AssistArguments),
    /// Run the fleet battle's command language
    #[command(after_help = "Example:\n  battleship script opening.txt")]
    Script(ScriptArguments),
    /// Work out the exact chances for a position
    #[command(
        after_help = "Example:\n  printf '..H..\\n.....\\nS....\\nS.M..\\n.....\\n' | battleship odds"
    )]
    Odds(OddsArguments),
    /// Play as a built-in opponent, speaking the bot protocol
    #[command(after_help = "Example:\n  battleship arena 'battleship bot --level expert' hard")]
    Bot {
        /// How well it plays
        #[arg(long, default_value_t, ignore_case = true, value_parser = parse_name::<Level>(Level::VARIANTS.iter().copied()))]
        level: Level,
    },
    /// Measure one bot, or play two against each other
    #[command(
        after_help = "Example:\n  battleship arena expert 'python3 bot.py' --rules classic --games 200"
    )]
    Arena(ArenaArguments),
    /// Step through a recorded game
    #[command(after_help = "Example:\n  battleship replay game.txt")]
    Replay(ReplayArguments),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  battleship completions fish > ~/.config/fish/completions/battleship.fish"
    )]
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  battleship man | man -l -")]
    Man,
}

#[derive(Args)]
pub struct PlayArguments {
    #[command(flatten)]
    pub game: GameArguments,
    #[command(flatten)]
    pub look: LookArguments,
    /// Resume the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = NEW_GAME_OPTIONS)]
    pub resume: bool,
}

#[derive(Args)]
pub struct PlainArguments {
    #[command(flatten)]
    pub game: GameArguments,
    /// For a screen reader: few words, and boards only on request
    #[arg(long)]
    pub brief: bool,
    /// Resume the latest unfinished duel
    #[arg(long = "continue", conflicts_with_all = NEW_GAME_OPTIONS)]
    pub resume: bool,
}

#[derive(Args)]
pub struct HostArguments {
    #[command(flatten)]
    pub rules: RuleArguments,
    /// Who shoots first in a duel: 1 is you. Each rematch changes sides [default: a toss]
    #[arg(long, value_name = "PLAYER", value_parser = parse_seat())]
    pub first: Option<Player>,
    /// Play a fleet battle from a scenario such as skirmish, or from a script
    #[arg(long, value_name = "NAME|FILE")]
    pub scenario: Option<PathBuf>,
    /// The mailbox server to meet at [default: BATTLESHIP_RELAY, or else the public one]
    #[arg(long, value_name = "URL")]
    pub relay: Option<RelayUrl>,
    /// Wait at this host:port on the local network, and contact no relay
    #[arg(long, value_name = "ADDRESS", conflicts_with = "relay")]
    pub listen: Option<Address>,
    #[command(flatten)]
    pub look: LookArguments,
}

#[derive(Args)]
pub struct JoinArguments {
    /// A number and three words, with spaces or hyphens
    #[arg(required = true)]
    pub code: Vec<String>,
    /// The mailbox server to meet at [default: BATTLESHIP_RELAY, or else the public one]
    #[arg(long, value_name = "URL")]
    pub relay: Option<RelayUrl>,
    /// Connect to this host:port on the local network, and contact no relay
    #[arg(long, value_name = "ADDRESS", conflicts_with = "relay")]
    pub address: Option<Address>,
    #[command(flatten)]
    pub look: LookArguments,
}

#[derive(Args)]
pub struct DailyArguments {
    /// The challenge of an earlier date, as practice [default: today, in your time zone]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub date: Option<Date>,
    /// Play it as questions and answers
    #[arg(long, conflicts_with_all = ["theme", "no_animation"])]
    pub plain: bool,
    /// With --plain, for a screen reader: few words, and boards only on request
    #[arg(long, requires = "plain")]
    pub brief: bool,
    #[command(flatten)]
    pub look: LookArguments,
}

#[derive(Args)]
pub struct AssistArguments {
    #[command(flatten)]
    pub rules: RuleArguments,
    #[command(flatten)]
    pub look: LookArguments,
}

#[derive(Args)]
pub struct ReplayArguments {
    /// A game record, or a mail or chat message that holds one
    pub file: PathBuf,
    #[command(flatten)]
    pub look: LookArguments,
}

#[derive(Args)]
pub struct LookArguments {
    /// Colours and glyphs: dark, light, colour-blind, monochrome, ascii or one of your own
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
    /// Show each shot at once
    #[arg(long)]
    pub no_animation: bool,
}

#[derive(Args)]
pub struct ScriptArguments {
    /// The script; standard input if it is missing or `-`
    pub file: Option<PathBuf>,
    /// Resume the latest console game, or play on in the console from where FILE ends
    #[arg(long = "continue")]
    pub resume: bool,
}

#[derive(Args)]
pub struct OddsArguments {
    /// One board as a grid of signs, such as . M H S; standard input if it is missing or `-`
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleArguments,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ArenaArguments {
    /// A level's name, a program's file, or a command line that is run without a shell
    #[arg(value_name = "BOT", required = true, num_args = 1..=2, action = clap::ArgAction::Set)]
    pub bots: Vec<Entrant>,
    #[command(flatten)]
    pub rules: RuleArguments,
    /// Play fleet battles between two bots, on a scenario such as skirmish or from a script
    #[arg(long, value_name = "NAME|FILE")]
    #[arg(conflicts_with_all = ["size", "fleet", "touching", "gunnery", "match_length", "placer"])]
    pub scenario: Option<PathBuf>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    pub games: u64,
    /// How many games in a row the bots may learn over
    #[arg(long = "match", value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub match_length: u64,
    /// Who hides the fleets when one bot is measured [default: uniform]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub placer: Option<Placer>,
    /// Keep one ship in the same place, such as 2@A1H, and hide the others uniformly
    #[arg(long, value_name = "SHIP", conflicts_with_all = ["placer", "scenario"])]
    pub pin: Option<Pin>,
    /// Make the result repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub threads: Option<u8>,
    /// Write each game into this folder, as a record that `replay` opens
    #[arg(long, value_name = "FOLDER")]
    pub records: Option<PathBuf>,
    /// How long a bot has for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl HostArguments {
    /// The options as those of a game that skips the menu.
    pub fn describe_game(&self) -> GameArguments {
        let rules = self.rules.clone();
        let scenario = self.scenario.clone();
        GameArguments {
            rules,
            opponent: Some(Occupant::Remote),
            first: self.first,
            scenario,
            ..GameArguments::default()
        }
    }
}

/// A wrong command line that only shows once its parts are put together.
pub fn refuse(reason: impl Display) -> clap::Error {
    Arguments::command().error(ErrorKind::ValueValidation, reason)
}
