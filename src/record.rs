//! A game as readable text: its rules, then its actions. Reading replays them through the engine,
//! so no file can make an illegal game.

mod battle;
mod duel;
mod folding;
mod greeting;
mod header;
mod line;
mod online;
mod players;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod version;

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use battleship_engine::Player;
use itertools::chain;
use jiff::Timestamp;

pub use greeting::Greeting;
pub use version::NewerVersion;

use self::header::Header;
use self::line::RecordLine;
use crate::session::{Game, Ruleset, Seats, SessionState};

const VERSION: u32 = 2;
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
        let (rules, actions) = match (&state.online, &state.game) {
            (Some(online), _) => (online::spell_header(online), online::spell_actions(online)?),
            (_, Game::Duel(game)) => {
                (duel::spell_header(game), duel::spell_actions(game.duel.actions())?)
            }
            (_, Game::Battle(game)) => {
                (battle::spell_header(game), battle::spell_actions(game.engagement.actions())?)
            }
            (None, Game::OneSided(_)) => return Err(fmt::Error),
        };
        let (help, help_value) = name_help(&state.game);
        let mut lines = chain!(
            [format!("{SIGNATURE} {VERSION}"), format!("played {:.3}", self.played)],
            players::spell_header(state),
            [format!("seed {}", state.seed.0)],
            rules,
            state.had_help.then(|| format!("{help} {help_value}")),
            [ACTIONS.to_owned()],
            actions,
            [END.to_owned()],
        );
        lines.try_for_each(|line| writeln!(text, "{}", folding::fold(&line)))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let contents = folding::unfold(text);
        let lines: Vec<_> =
            contents.iter().map(|(number, text)| RecordLine::new(*number, text)).collect();
        let version = read_version(&lines)?;
        let ([_, body @ .., last], Some(split)) =
            (lines.as_slice(), lines.iter().position(|line| line.is(ACTIONS)))
        else {
            bail!("it is cut short");
        };
        ensure!(last.is(END), "it is cut short");
        let mut header = Header::new(&body[..split - 1]);
        let played = header.parse("played")?;
        let state = read_state(version, &mut header, &body[split..])?;
        header.check_all_used().map(|()| Self { state, played })
    }
}

fn read_version(lines: &[RecordLine]) -> Result<u64> {
    let first = lines.first().filter(|first| first.starts_with(SIGNATURE));
    let version = first.and_then(|first| first.rest.parse().ok()).filter(|&version| version > 0);
    let version = version.context("it is not a game record")?;
    Ok(NewerVersion::check(version, VERSION).map(|()| version)?)
}

fn read_state(version: u64, header: &mut Header, actions: &[RecordLine]) -> Result<SessionState> {
    let (seats, seed) = (players::read_seats(version, header)?, header.parse("seed")?);
    let mut state = match header.parse_if_present("match")?.filter(|_| seats.is_online()) {
        Some(id) => {
            SessionState::for_match(online::read(id, seats.first_person(), header, actions)?, seats)
        }
        None => SessionState::new(read_game(version, &seats, header, actions)?, seats, seed),
    };
    state.earlier_score = players::read_score(header)?;
    state.had_help = header.take(name_help(&state.game).0).is_some();
    for player in Player::BOTH {
        let cursor = players::read_cursor(header, player)?;
        state.memories[player].cursor = cursor.filter(|&cell| state.game.bounds().contains(cell));
    }
    Ok(state)
}

fn read_game(
    version: u64,
    seats: &Seats,
    header: &mut Header,
    actions: &[RecordLine],
) -> Result<Game> {
    let game: Game = match header.parse::<Ruleset>("rules")?.preset() {
        Some(preset) => duel::read(preset, seats, header, actions)?.into(),
        None => battle::read(version, header, actions)?.into(),
    };
    ensure!(
        !seats.is_online() || game.phase().ending().is_some(),
        "it is an online game with no `match` line"
    );
    Ok(game)
}

/// The name and the value of the line that marks a game as played with help.
fn name_help(game: &Game) -> (&'static str, &'static str) {
    match game {
        Game::Duel(_) | Game::OneSided(_) => ("odds", "shown"),
        Game::Battle(_) => ("position", "exported"),
    }
}
