//! The header lines about the two seats. Each that is about one seat ends its name in 1 or 2.

use std::str::FromStr;

use anyhow::{Context, Result};
use battleship_engine::{ByPlayer, Cell, Player};
use itertools::Itertools;

use super::header::Header;
use crate::session::{Occupant, Score, Seats, SessionState};

pub fn name_field(stem: &str, player: Player) -> String {
    format!("{stem}{}", player.number())
}

pub fn spell_header(state: &SessionState) -> Vec<String> {
    let mut lines = Vec::new();
    for player in Player::BOTH {
        let name = state.seats.given_name(player).map(ToString::to_string);
        let cursor = state.memories[player].cursor.filter(|_| state.phase().ending().is_none());
        let fields = [
            ("player", Some(state.seats.occupant(player).name().to_owned())),
            ("name", name),
            ("cursor", cursor.map(|cell| format!("{} {}", cell.row, cell.column))),
        ];
        let spell = |(stem, value): (_, Option<String>)| {
            Some(format!("{} {}", name_field(stem, player), value?))
        };
        lines.extend(fields.into_iter().filter_map(spell));
    }
    let Score { wins, draws } = state.earlier_score;
    let score = format!("score {} {} {draws}", wins[Player::One], wins[Player::Two]);
    lines.extend((!state.earlier_score.is_blank()).then_some(score));
    lines
}

/// Version 1 has no names, and its Player 1 is always a person.
pub fn read_seats(version: u64, header: &mut Header) -> Result<Seats> {
    let occupants = Occupant::all().collect_vec();
    let mut choose = |name| header.choose(name, &occupants);
    if version == 1 {
        return Ok(Seats::against(choose("opponent")?));
    }
    let mut seats = Seats::new(ByPlayer::new(choose("player1")?, choose("player2")?));
    seats.fill_names(&ByPlayer::new(
        header.parse_if_present("name1")?,
        header.parse_if_present("name2")?,
    ));
    Ok(seats)
}

pub fn read_score(header: &mut Header) -> Result<Score> {
    let score = read_numbers(header, "score")?;
    Ok(score.map_or_else(Score::default, |[one, two, draws]| Score {
        wins: ByPlayer::new(one, two),
        draws,
    }))
}

pub fn read_cursor(header: &mut Header, player: Player) -> Result<Option<Cell>> {
    Ok(read_numbers(header, &name_field("cursor", player))?
        .map(|[row, column]| Cell::new(row, column)))
}

fn read_numbers<T: FromStr, const COUNT: usize>(
    header: &mut Header,
    name: &str,
) -> Result<Option<[T; COUNT]>> {
    header.read(name, |value| {
        let words = value.split_whitespace().map(|word| word.parse().ok());
        let numbers = words
            .collect::<Option<Vec<T>>>()
            .and_then(|numbers| numbers.into_iter().collect_array());
        numbers.with_context(|| format!("expected {COUNT} numbers"))
    })
}
