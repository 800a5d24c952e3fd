//! What the signs of a written board stand for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use battleship_engine::Mark;
use battleship_game::wording::hint_at_layout;
use itertools::Itertools;

use super::key::{self, MEANINGS};

/// The sign of a table's cell that is left empty.
pub const BLANK: &str = "";
/// A miss, unless nothing else means water.
const RING: &str = "O";
const USUAL_SIGNS: [(Mark, &[&str]); 4] = [
    (Mark::Unknown, &[BLANK, "0", ".", "~", "-", "_", "?", "·", "🟦", "🌊"]),
    (Mark::Miss, &["M", RING, "○"]),
    (Mark::Hit, &["H", "X", "*", "×"]),
    (Mark::Sunk, &["S"]),
];
/// Plain mode prints zeros where people type dots, so among its signs those two may be mixed.
const PLAIN_SIGNS: [&str; 5] = ["0", ".", "M", "H", "S"];

/// The usual signs, and those of a text's own key.
#[derive(Default)]
pub struct Signs {
    key: BTreeMap<String, Mark>,
}

impl Signs {
    pub fn read_key(text: &str) -> Result<Self> {
        let mut signs = Self::default();
        for (sign, mark) in text.lines().flat_map(key::read_entries) {
            let meaning = signs.key.entry(sign.clone()).or_insert(mark);
            ensure!(*meaning == mark, "its key gives '{sign}' two meanings");
        }
        Ok(signs)
    }

    /// What a sign means, leaving the rest of the board aside.
    pub fn find(&self, sign: &str) -> Option<Mark> {
        let capital = sign.to_uppercase();
        let usual = USUAL_SIGNS.iter().find(|(_, signs)| signs.contains(&capital.as_str()));
        self.find_stated(sign).or(usual.map(|&(mark, _)| mark))
    }

    /// Checks the signs of a board's `cells` against each other and the whole `text`, and settles
    /// what `O` means.
    pub fn settle(mut self, cells: &[&str], text: &str) -> Result<Self> {
        self.check_known(cells)?;
        let unstated = cells.iter().filter(|sign| self.find_stated(sign).is_none());
        let unstated = unstated.map(|sign| sign.to_uppercase()).unique().collect_vec();
        let select = |mark| {
            let signs = unstated.iter().map(String::as_str);
            signs.filter(|sign| self.find(sign) == Some(mark)).collect_vec()
        };
        let [water, misses, hits] = [Mark::Unknown, Mark::Miss, Mark::Hit].map(select);
        for (sign, line) in unstated.iter().cartesian_product(text.lines()) {
            key::check_silent(line, sign, self.find(sign))?;
        }
        let has_ring = misses.contains(&RING);
        let has_water = self.is_meant(Mark::Unknown, cells);
        let is_plain = unstated.iter().all(|sign| PLAIN_SIGNS.contains(&sign.as_str()));
        match (&water[..], &hits[..]) {
            (_, [first, second, ..]) => bail!(
                "it has both '{first}' and '{second}', which usually both mean a hit; add a key line such as `{first} = hit, {second} = miss`"
            ),
            (_, ["X"]) if has_ring && !has_water && misses.len() == 1 => bail!(
                "'O' is its only sign for water, so 'X' may be a hit or a miss; add a key line such as `X = hit`"
            ),
            (["0"], _) if has_ring && misses.len() > 1 => bail!(
                "it has the letter O beside zeros and M, so O may be either; add a key line such as `O = water`"
            ),
            (&[first, second, ..], _) if !is_plain && !self.is_meant(Mark::Miss, cells) => {
                let rival = if second == BLANK { first } else { second };
                let [first, second] = [first, second].map(quote);
                bail!(
                    "it has both {first} and {second} for water, and one may mean a miss; add a key line such as `{rival} = miss`"
                )
            }
            _ if has_ring && !has_water => _ = self.key.insert(RING.to_owned(), Mark::Unknown),
            _ => {}
        }
        Ok(self)
    }

    /// From the key, in the sign's own letter case if that is there, or from a word such as `miss`.
    fn find_stated(&self, sign: &str) -> Option<Mark> {
        let spellings = [sign.to_owned(), sign.to_uppercase(), sign.to_lowercase()];
        spellings.iter().find_map(|spelling| self.key.get(spelling).copied()).or(key::look_up(sign))
    }

    fn is_meant(&self, mark: Mark, cells: &[&str]) -> bool {
        cells.iter().any(|sign| self.find(sign) == Some(mark))
    }

    /// The key line that it suggests gives the commonest signs the meanings that are still free.
    fn check_known(&self, cells: &[&str]) -> Result<()> {
        let strangers = cells.iter().copied().filter(|sign| self.find(sign).is_none()).unique();
        let count = |sign: &&str| Reverse(cells.iter().filter(|cell| *cell == sign).count());
        let strangers = strangers.sorted_by_key(count).collect_vec();
        if strangers.is_empty() {
            return Ok(());
        }
        let meanings = MEANINGS.iter().sorted_by_key(|(mark, _)| self.is_meant(*mark, cells));
        let entries = strangers.iter().zip(meanings.cycle());
        let key = entries.map(|(sign, (_, words))| format!("{sign:.20} = {}", words[0])).join(", ");
        let hint = strangers.iter().flat_map(|sign| sign.chars()).find_map(hint_at_layout);
        bail!(
            "it doesn't say what is meant by {}; add a key line like this, with the right one of water, miss, hit and sunk for each sign:\n{key}\n{}",
            strangers.iter().copied().map(quote).join(", "),
            hint.unwrap_or_default()
        )
    }
}

fn quote(sign: &str) -> String {
    if sign == BLANK { "blank cells".to_owned() } else { format!("'{sign:.20}'") }
}
