//! A game as readable text: its rules, then its actions. Reading replays them through the engine,
//! so no file can make an illegal game.

mod battle;
mod duel;
mod folding;
mod format;
mod greeting;
mod header;
mod line;
mod message;
mod notebook;
mod online;
mod players;
mod purpose;
#[cfg(test)]
mod tests;

use std::fmt;

use anyhow::{Result, ensure};
use battleship_engine::Player;
use itertools::{Itertools, chain};
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use greeting::Greeting;

use self::format::Format;
use self::header::Header;
use self::line::RecordLine;
use crate::session::{Game, Ruleset, Seats, SessionState};

const FORMAT: Format = Format { signature: "battleship-record", version: 3, noun: "a game record" };

/// A stored game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The game, secrets included.
    pub state: SessionState,
    /// When the last action was taken.
    pub played: Timestamp,
}

impl Record {
    /// In bytes.
    pub const LARGEST: usize = 4 * 1024 * 1024;

    /// The player's time zone decides whether a daily challenge of version 2 was played on its day.
    pub fn read(text: &str, zone: &TimeZone) -> Result<Self> {
        FORMAT.read(text, |version, header, actions| {
            let played = header.parse("played")?;
            let state = read_state(version, header, actions)?;
            let purpose = purpose::read(version, state.purpose, zone.to_datetime(played), header)?;
            let is_hunt = matches!(&state.game, Game::Duel(game) if game.par.is_some());
            ensure!(purpose.is_daily() || !is_hunt, "it has a `par`, and is no daily challenge");
            Ok(Self { played, state: SessionState { purpose, ..state } })
        })
    }

    /// Whether a text may be a daily challenge's, which is far quicker to tell than to read it.
    pub fn may_be_daily(text: &str) -> bool {
        text.to_ascii_lowercase().contains(purpose::DAILY)
    }

    /// The one in a mail or a chat message, or in a file of its own.
    pub fn find_in(message: &str, zone: &TimeZone) -> Result<Self> {
        Self::read(&message::extract(message, FORMAT.signature)?, zone)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = &self.state;
        let (rules, actions) = match (&state.online, &state.game) {
            (Some(online), _) => (online::spell_header(online), online::spell_actions(online)),
            (_, Game::Duel(game)) => {
                (duel::spell_header(game), duel::spell_actions(game.duel.actions()))
            }
            (_, Game::Battle(game)) => {
                let last_mover = game.battle.position().next_player();
                (
                    battle::spell_header(game),
                    battle::spell_actions(game.battle.actions(), last_mover),
                )
            }
            (None, Game::OneSided(_)) => return Err(fmt::Error),
        };
        let (help, help_value) = name_help(&state.game);
        let header = chain!(
            [format!("played {:.3}", self.played)],
            players::spell_header(state),
            [format!("seed {}", state.seed.0)],
            purpose::spell(state.purpose),
            rules,
            state.had_help.then(|| format!("{help} {help_value}")),
        );
        FORMAT.write(header, actions, text)
    }
}

fn read_state(version: u64, header: &mut Header, actions: &[RecordLine]) -> Result<SessionState> {
    let seats = players::read_seats(version, header)?;
    let seed = header.parse("seed")?;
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
    let game: Game = match header.choose("rules", &Ruleset::all().collect_vec())?.preset() {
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
