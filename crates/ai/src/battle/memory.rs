//! What the computer has seen, and the note that carries it from turn to turn.
//!
//! A note is the word `memory1`, the turns played, the intact parts of each own ship as one digit
//! each after a `=`, and then a word `row:column:marks` for each run of remembered cells. A mark is
//! a part (`@ ! % + *`) or, for water, the turns since it was seen as a digit in base 36.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use battleship_engine::{BattleView, Cell, Order, Part};

const VERSION: &str = "memory1";
const RADIX: u32 = 36;
const OLDEST: u8 = RADIX as u8 - 1;
/// Keeps the note well inside the longest line of a script.
const MOST_CELLS: usize = 1200;
const PART_MARKS: [(Part, char); 5] = [
    (Part::Radar, '@'),
    (Part::Cannon, '!'),
    (Part::Engine, '%'),
    (Part::Hull, '+'),
    (Part::Destroyed, '*'),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// Nothing intact was left here, this many turns ago.
    Water {
        age: u8,
    },
    Enemy(Part),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub turns: u32,
    /// The intact parts of each own ship when the last turn ended.
    pub health: Vec<u8>,
    sightings: BTreeMap<Cell, Sighting>,
}

impl Memory {
    pub fn recall(&self, cell: Cell) -> Option<Sighting> {
        self.sightings.get(&cell).copied()
    }

    /// Every enemy part seen and not known to have gone.
    pub fn list_enemies(&self) -> impl Iterator<Item = (Cell, Part)> + Clone {
        self.sightings.iter().filter_map(|(&cell, &sighting)| match sighting {
            Sighting::Enemy(part) => Some((cell, part)),
            Sighting::Water { .. } => None,
        })
    }

    pub fn forget_sightings(&mut self) {
        self.sightings.clear();
    }

    pub fn open_turn(&mut self) {
        for sighting in self.sightings.values_mut() {
            if let Sighting::Water { age } = sighting {
                *age = OLDEST.min(*age + 1);
            }
        }
    }

    pub fn observe(&mut self, view: &BattleView) {
        self.sightings.extend(view.watched_cells().map(|cell| (cell, Sighting::Water { age: 0 })));
        self.sightings.extend(
            view.contacts().iter().map(|contact| (contact.cell, Sighting::Enemy(contact.part))),
        );
    }

    /// A shot is taken to have destroyed whatever was remembered there.
    pub fn note_order(&mut self, order: Order) {
        if let Order::Shoot { target, .. } = order {
            let aftermath = match self.recall(target) {
                Some(Sighting::Enemy(_)) => Sighting::Enemy(Part::Destroyed),
                _ => Sighting::Water { age: 0 },
            };
            self.sightings.insert(target, aftermath);
        }
    }

    pub fn close_turn(&mut self, view: &BattleView) {
        self.turns = self.turns.saturating_add(1);
        self.health = view.ships().iter().map(|ship| ship.ship.intact_parts()).collect();
        let mut sightings: Vec<_> = std::mem::take(&mut self.sightings).into_iter().collect();
        sightings.sort_by_key(|&(_, sighting)| match sighting {
            Sighting::Enemy(_) => None,
            Sighting::Water { age } => Some(age),
        });
        self.sightings = sightings.into_iter().take(MOST_CELLS).collect();
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, note: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(note, "{VERSION} {} =", self.turns)?;
        self.health.iter().try_for_each(|parts| write!(note, "{parts}"))?;
        let mut next_in_run = None;
        for (&cell, &sighting) in &self.sightings {
            if next_in_run != Some(cell) {
                write!(note, " {}:{}:", cell.row, cell.column)?;
            }
            write!(note, "{}", spell(sighting).ok_or(fmt::Error)?)?;
            next_in_run = Some(Cell::new(cell.row, cell.column + 1));
        }
        Ok(())
    }
}

impl FromStr for Memory {
    type Err = ();

    fn from_str(note: &str) -> Result<Self, ()> {
        parse(note).ok_or(())
    }
}

fn parse(note: &str) -> Option<Memory> {
    let mut words = note.split_whitespace();
    words.next().filter(|version| version.eq_ignore_ascii_case(VERSION))?;
    let turns = words.next()?.parse().ok()?;
    let health = words
        .next()?
        .strip_prefix('=')?
        .chars()
        .map(|digit| Some(digit.to_digit(10)? as u8))
        .collect::<Option<_>>()?;
    let mut sightings = BTreeMap::new();
    for word in words {
        let mut fields = word.splitn(3, ':');
        let mut take_number = || fields.next()?.parse::<u16>().ok().map(i32::from);
        let (row, first_column) = (take_number()?, take_number()?);
        for (column, mark) in (first_column..).zip(fields.next()?.chars()) {
            sightings.insert(Cell::new(row, column), read(mark)?);
        }
    }
    (sightings.len() <= MOST_CELLS).then_some(Memory { turns, health, sightings })
}

fn spell(sighting: Sighting) -> Option<char> {
    match sighting {
        Sighting::Water { age } => char::from_digit(age.into(), RADIX),
        Sighting::Enemy(part) => {
            PART_MARKS.iter().find(|(marked, _)| *marked == part).map(|&(_, mark)| mark)
        }
    }
}

fn read(mark: char) -> Option<Sighting> {
    let part =
        PART_MARKS.iter().find(|(_, known)| *known == mark).map(|&(part, _)| Sighting::Enemy(part));
    part.or_else(|| Some(Sighting::Water { age: mark.to_digit(RADIX)? as u8 }))
}
