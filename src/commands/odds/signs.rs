//! What the signs in a written board stand for.

use std::collections::HashMap;

use anyhow::{Result, bail};
use battleship_engine::Mark;
use itertools::Itertools;

use super::legend;

pub const ADVICE: &str =
    "write 0 or . (unknown), M (miss), H (hit) or S (sunk), or add a line such as `X = hit`";
/// The sign of a cell that is left empty.
pub const BLANK: &str = "";
/// A peg for a miss, unless it stands for a zero.
const RING: &str = "O";
const USUAL_SIGNS: [(Mark, &[&str]); 4] = [
    (
        Mark::Unknown,
        &[BLANK, "0", ".", "~", "-", "_", "?", "–", "·", "•", "W", "≈", "□", "⬜", "🟦", "🌊"],
    ),
    (Mark::Miss, &["M", RING, "○", "⚪"]),
    (Mark::Hit, &["H", "X", "*", "×", "✗", "✕", "❌", "💥", "🔥", "🔴"]),
    (Mark::Sunk, &["S"]),
];
/// Plain mode prints zeros where people type dots, so among its signs those two may be mixed.
const PLAIN_SIGNS: [&str; 5] = ["0", ".", "M", "H", "S"];

/// The usual signs, and those that the text itself explains. All are in upper case.
pub struct Signs {
    legend: HashMap<String, Mark>,
}

impl Signs {
    pub fn gather(text: &str) -> Result<Self> {
        Ok(Self { legend: legend::read(text)? })
    }

    /// What a sign means, leaving the rest of the board aside.
    pub fn find(&self, sign: &str) -> Option<Mark> {
        let usual = USUAL_SIGNS.iter().find(|(_, signs)| signs.contains(&sign));
        self.legend.get(sign).copied().or(usual.map(|&(mark, _)| mark)).or(legend::look_up(sign))
    }

    pub fn is_water(&self, sign: &str) -> bool {
        self.find(sign) == Some(Mark::Unknown)
    }

    /// Settles what `O` means among the signs that a board `uses`, and refuses what is unclear.
    pub fn settle(mut self, uses: &[&str]) -> Result<Self> {
        let [water, misses, hits] =
            [Mark::Unknown, Mark::Miss, Mark::Hit].map(|mark| self.select(uses, mark));
        let has_ring = self.list_unexplained(&misses).contains(&RING);
        match (&water[..], &self.list_unexplained(&hits)[..]) {
            (_, [first, second, ..]) => bail!(
                "it has both '{first}' and '{second}', which usually both mean a hit; {ADVICE}"
            ),
            ([], ["X"]) if has_ring && misses.len() == 1 => {
                bail!("'O' is its only sign for water, so 'X' may be a hit or a miss; {ADVICE}")
            }
            ([], _) if has_ring => drop(self.legend.insert(RING.to_owned(), Mark::Unknown)),
            (["0"], _) if has_ring && misses.len() > 1 => {
                bail!("it has the letter O beside zeros and M, so O may be either; {ADVICE}")
            }
            _ => {}
        }
        let is_clear = !misses.is_empty() || uses.iter().all(|sign| PLAIN_SIGNS.contains(sign));
        match self
            .list_unexplained(&water)
            .into_iter()
            .map(quote)
            .next_array()
            .filter(|_| !is_clear)
        {
            Some([first, second]) => bail!(
                "it has both {first} and {second} for water, and one may mean a miss; {ADVICE}"
            ),
            None => Ok(self),
        }
    }

    fn select<'sign>(&self, signs: &[&'sign str], mark: Mark) -> Vec<&'sign str> {
        let is_wanted = |sign: &&str| self.find(sign) == Some(mark);
        signs.iter().copied().filter(is_wanted).unique().collect()
    }

    fn list_unexplained<'sign>(&self, signs: &[&'sign str]) -> Vec<&'sign str> {
        let is_explained =
            |sign: &str| self.legend.contains_key(sign) || legend::look_up(sign).is_some();
        signs.iter().copied().filter(|sign| !is_explained(sign)).collect()
    }
}

fn quote(sign: &str) -> String {
    if sign == BLANK { "blank cells".to_owned() } else { format!("'{sign}'") }
}
