//! A game as readable text: its rules, then its actions. Reading replays them through the engine,
//! so no file can make an illegal game.

mod battle;
mod duel;
mod header;
mod line;
#[cfg(test)]
mod tests;
mod version;

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

pub use version::NewerVersion;

use self::header::Header;
use self::line::RecordLine;
use crate::session::{Game, Ruleset, Seats, SessionState};

const VERSION: u32 = 1;
const SIGNATURE: &str = "battleship-record";
const ACTIONS: &str = "actions";
/// Shows that the file was not cut short.
const END: &str = "end";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub state: SessionState,
    /// When the last action was taken.
    pub played: Timestamp,
}

impl fmt::Display for Record {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = &self.state;
        let opponent = state.seats.occupant(battleship_engine::Player::Two).name();
        writeln!(text, "{SIGNATURE} {VERSION}\nplayed {:.3}", self.played)?;
        writeln!(text, "opponent {opponent}\nseed {}", state.seed.0)?;
        let (header, actions) = match &state.game {
            Game::Duel(game) => (duel::spell_header(game), duel::spell_actions(game)?),
            Game::Battle(game) => (battle::spell_header(game), battle::spell_actions(game)?),
        };
        let help = state.had_help.then(|| "odds shown".to_owned());
        let mut lines = header.into_iter().chain(help).chain([ACTIONS.to_owned()]).chain(actions);
        lines.try_for_each(|line| writeln!(text, "{line}"))?;
        writeln!(text, "{END}")
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let contents = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
        let lines: Vec<_> = contents.map(|(number, text)| RecordLine::new(number, text)).collect();
        let version = lines
            .first()
            .filter(|first| first.starts_with(SIGNATURE))
            .and_then(|first| first.rest.parse().ok());
        NewerVersion::check(
            version.filter(|&version| version > 0).context("it is not a game record")?,
            VERSION,
        )?;
        let ([_, body @ .., last], Some(split)) =
            (lines.as_slice(), lines.iter().position(|line| line.is(ACTIONS)))
        else {
            bail!("it is cut short");
        };
        ensure!(last.is(END), "it is cut short");
        let (mut header, actions) = (Header::new(&body[..split - 1]), &body[split..]);
        let (played, seed) = (header.parse("played")?, header.parse("seed")?);
        let seats = Seats::against(header.parse("opponent")?);
        let game = match header.parse::<Ruleset>("rules")?.preset() {
            Some(preset) => duel::read(preset, &seats, &mut header, actions)?.into(),
            None => battle::read(&mut header, actions)?.into(),
        };
        let mut state = SessionState::new(game, seats, seed);
        state.had_help = header.take("odds").is_some();
        header.check_all_used().map(|()| Self { state, played })
    }
}
