//! The assistant's board as text: its rules, then its marks, then the calls still to be checked.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use battleship_engine::{Cell, Placement, Preset, Report};
use itertools::{Itertools, chain};
use strum::VariantArray;

use super::duel;
use super::format::Format;
use super::line::RecordLine;
use crate::assistant::{Call, MOST_MARKS, Notebook};

const FORMAT: Format =
    Format { signature: "battleship-assistant", version: 1, noun: "a board of the assistant" };
const PENDING: &str = "pending";

impl fmt::Display for Notebook {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = self.marks().iter().map(|&(cell, report)| match report {
            Report::Sunk(wreck) => {
                format!("sunk {} {} {}", cell.name(), wreck.length, wreck.name())
            }
            _ => format!("{} {}", Call::from(report), cell.name()),
        });
        let calls =
            self.pending.iter().map(|(cell, call)| format!("{PENDING} {call} {}", cell.name()));
        FORMAT.write(duel::spell_rules(self.rules(), None), chain(marks, calls), text)
    }
}

impl FromStr for Notebook {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        FORMAT.read(text, |_, header, lines| {
            ensure!(lines.len() <= MOST_MARKS, "it has more than {MOST_MARKS} marks");
            let (rules, _) = duel::read_rules(header.choose("rules", Preset::VARIANTS)?, header)?;
            lines
                .iter()
                .try_fold(Self::new(rules), |notebook, &line| line.locate(read(notebook, line)))
        })
    }
}

fn read(mut notebook: Notebook, line: RecordLine) -> Result<Notebook> {
    let words = line.text.split_whitespace().collect_vec();
    if let [_, call, cell] = words[..]
        && line.starts_with(PENDING)
    {
        let cell = Cell::from_name(cell)?;
        ensure!(notebook.rules().size().area().contains(cell), "the cell is off the board");
        notebook.pending.push_back((cell, call.parse().ok().context("unknown mark")?));
        return Ok(notebook);
    }
    let (cell, report) = match (words.first().and_then(|call| call.parse().ok()), &words[..]) {
        (Some(Call::Miss), [_, cell]) => (cell, Report::Miss),
        (Some(Call::Hit), [_, cell]) => (cell, Report::Hit),
        (Some(Call::Sunk), [_, cell, length, ship]) => {
            (cell, Report::Sunk(Placement::from_name(ship, length.parse()?)?))
        }
        _ => bail!("unknown mark"),
    };
    Ok(notebook.add(Cell::from_name(cell)?, report)?)
}
