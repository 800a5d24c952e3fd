//! The options that say which game is played.

use std::path::{Path, PathBuf};

use battleship_engine::{
    BoardSize, Fleet, Gunnery, Handicap, Player, Preset, RuleOptions, Rules, Touching, TurnLimit,
};
use battleship_game::session::{Occupant, Ruleset, Seed};
use clap::Args;
use strum::VariantArray;

use super::refuse;
use super::values::{parse_name, parse_seat};
use crate::app::settings::ChosenRules;
use crate::arena::Entrant;

#[derive(Args, Default)]
pub struct GameArguments {
    #[command(flatten)]
    pub rules: RuleArguments,
    /// Who plays as Player 2; skips the menu and the settings
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = parse_name::<Occupant>(Occupant::list_local()))]
    pub opponent: Option<Occupant>,
    /// A program that plays a duel as Player 2, run without a shell; skips the menu and the settings
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["opponent", "scenario"])]
    pub bot: Option<Entrant>,
    /// Extra turns for player 1 or 2 of a duel: small, medium or large, as in 1:large
    #[arg(long, value_name = "PLAYER:SIZE")]
    pub handicap: Option<Handicap>,
    /// Who shoots first in a duel; each rematch changes sides [default: 1]
    #[arg(long, value_name = "PLAYER", value_parser = parse_seat())]
    pub first: Option<Player>,
    /// Start a fleet battle from a scenario such as first-lesson or skirmish, or from a script
    #[arg(long, value_name = "NAME|FILE")]
    pub scenario: Option<PathBuf>,
    /// Make the game repeatable; it is then practice, and does not count
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

#[derive(Args, Clone, Default, PartialEq)]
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
    /// One shot a turn, one for each ship afloat, or another after each hit
    #[arg(long = "shots", value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = parse_name::<Gunnery>(Gunnery::VARIANTS.iter().copied()))]
    pub gunnery: Option<Gunnery>,
    /// Draw the game after 5 to 50 turns each, or `none`
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub turn_limit: Option<TurnLimit>,
}

impl GameArguments {
    fn check_ruleset(&self) -> Result<Ruleset, clap::Error> {
        let ruleset = self.rules.check_ruleset(self.scenario.as_deref())?;
        if ruleset == Ruleset::Fleet && (self.rules.shapes_duel() || self.first.is_some()) {
            return Err(refuse(
                "--size, --fleet, --touching, --shots and --first are for duels; a scenario sets up a fleet battle",
            ));
        }
        if ruleset == Ruleset::Fleet && (self.bot.is_some() || self.handicap.is_some()) {
            return Err(refuse("--bot and --handicap are for duels"));
        }
        Ok(ruleset)
    }

    pub fn check_rules(&self) -> Result<ChosenRules, clap::Error> {
        Ok(ChosenRules {
            ruleset: self.check_ruleset()?,
            options: self.check_options()?,
            first_shooter: self.first.unwrap_or(Player::One),
            handicap: self.handicap,
        })
    }

    pub fn find_opponent(&self) -> Option<Occupant> {
        self.opponent.or(self.bot.as_ref().map(|_| Occupant::Bot))
    }

    /// The rule options, if they are playable on some board that the player may yet choose.
    fn check_options(&self) -> Result<RuleOptions, clap::Error> {
        let options = self.rules.options();
        let mut roomiest = options;
        if self.leaves_size_open() {
            roomiest.size = Some(BoardSize::LARGEST);
        }
        Rules::new(roomiest).map(|_| options).map_err(refuse)
    }

    /// Whether the command line says what to play, so that remembered rules don't apply.
    pub fn settles_rules(&self) -> bool {
        self.find_opponent().is_some()
            || self.handicap.is_some()
            || self.first.is_some()
            || self.scenario.is_some()
            || self.rules != RuleArguments::default()
    }

    pub fn leaves_size_open(&self) -> bool {
        let options = self.rules.options();
        self.find_opponent().is_none() && options.size.or(options.preset.fixed_size()).is_none()
    }
}

impl RuleArguments {
    /// A scenario implies the fleet battle.
    pub fn check_ruleset(&self, scenario: Option<&Path>) -> Result<Ruleset, clap::Error> {
        match (self.ruleset, scenario) {
            (Some(Ruleset::Duel(_)), Some(_)) => Err(refuse(
                "--scenario starts a fleet battle, so it can't go with a duel's --rules",
            )),
            (_, Some(_)) => Ok(Ruleset::Fleet),
            (ruleset, None) => Ok(ruleset.unwrap_or(Ruleset::Duel(Preset::default()))),
        }
    }

    /// The options, for a command that knows only duels.
    pub fn check_duel(&self, command: &str) -> Result<RuleOptions, clap::Error> {
        match self.ruleset {
            Some(Ruleset::Fleet) => {
                Err(refuse(format!("`{command}` is for duels only, not for the fleet battle")))
            }
            _ => Ok(self.options()),
        }
    }

    fn shapes_duel(&self) -> bool {
        self.size.is_some()
            || self.fleet.is_some()
            || self.touching.is_some()
            || self.gunnery.is_some()
    }

    pub fn options(&self) -> RuleOptions {
        RuleOptions {
            preset: self.ruleset.and_then(Ruleset::preset).unwrap_or_default(),
            size: self.size,
            fleet: self.fleet,
            touching: self.touching,
            gunnery: self.gunnery,
            turn_limit: self.turn_limit.unwrap_or_default(),
        }
    }
}
