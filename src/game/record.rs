//! A game as readable text: its rules, then its actions. Reading replays them through the engine,
//! so no file can make an illegal game.

mod battle;
mod duel;
mod header;

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use self::header::Header;
use super::Game;

const VERSION: u32 = 1;
const SIGNATURE: &str = "battleship-record";
const ACTIONS: &str = "actions";
/// Shows that the file was not cut short.
const END: &str = "end";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    /// When the last action was taken.
    pub played: Timestamp,
}

/// A file that a later release wrote. It must be left alone.
#[derive(Debug)]
pub struct NewerVersion(u64);

impl NewerVersion {
    pub fn check(found: u64, known: u32) -> Result<(), Self> {
        if found > known.into() { Err(Self(found)) } else { Ok(()) }
    }
}

impl fmt::Display for NewerVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "it is from a newer version of battleship (format {}); upgrade to open it",
            self.0
        )
    }
}

impl std::error::Error for NewerVersion {}

/// A line that has some content, split after its first word.
#[derive(Clone, Copy)]
struct Line<'text> {
    number: usize,
    text: &'text str,
    word: &'text str,
    rest: &'text str,
}

impl<'text> Line<'text> {
    fn new(number: usize, text: &'text str) -> Self {
        let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        Self { number, text, word, rest: rest.trim_start() }
    }

    fn starts_with(self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    fn locate<T>(self, outcome: Result<T>) -> Result<T> {
        outcome.with_context(|| format!("line {}", self.number))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            text,
            "{SIGNATURE} {VERSION}\nplayed {:.3}\nopponent {}",
            self.played,
            self.game.opponent().name()
        )?;
        match &self.game {
            Game::Duel(game) => duel::write(game, text)?,
            Game::Battle(game) => battle::write(game, text)?,
        }
        writeln!(text, "{END}")
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let contents = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
        let lines: Vec<Line> = contents.map(|(number, text)| Line::new(number, text)).collect();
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
        let (played, opponent, seed) =
            (header.parse("played")?, header.parse("opponent")?, header.parse("seed")?);
        let game = match header.parse::<super::Ruleset>("rules")?.preset() {
            Some(preset) => duel::read(preset, opponent, seed, &mut header, actions)?.into(),
            None => battle::read(opponent, seed, &mut header, actions)?.into(),
        };
        header.check_all_used().map(|()| Self { game, played })
    }
}
