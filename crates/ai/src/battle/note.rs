//! The memory as words on one line.
//!
//! A note is the word `memory2`, the turns played, the intact parts of each own ship as one digit
//! each after a `=`, and then any of these words:
//!
//! | Word | Meaning |
//! |---|---|
//! | `~turns` | the quiet turns |
//! | `?top:left:bottom:right:age` | a clue |
//! | `!row:column` | a cell that was fired at blind |
//! | `row:column:marks` | a run of cells that have been seen |
//!
//! A mark is an age as a digit in base 36, after the sign of a part (`@ ! % + *`) if there was one.
//! A `memory1` note has only runs, and its parts have no age.

use battleship_engine::{Area, Cell, Part, Sighting};

use super::memory::{Clue, MOST_CELLS, MOST_CLUES, MOST_SHELLED, Memory};

const VERSION: &str = "memory2";
const FIRST_VERSION: &str = "memory1";
const RADIX: u32 = 36;
const PART_SIGNS: [(Part, char); 5] = [
    (Part::Radar, '@'),
    (Part::Cannon, '!'),
    (Part::Engine, '%'),
    (Part::Hull, '+'),
    (Part::Destroyed, '*'),
];

pub fn write(memory: &Memory) -> String {
    let health: String = memory.health.iter().map(u8::to_string).collect();
    let mut note = format!("{VERSION} {} ={health} ~{}", memory.turns, memory.quiet_turns);
    for Clue { area: Area { first, last }, age } in &memory.clues {
        note += &format!(" ?{}:{}:{}:{}:{age}", first.row, first.column, last.row, last.column);
    }
    for Cell { row, column } in &memory.shelled {
        note += &format!(" !{row}:{column}");
    }
    let mut next_in_run = None;
    for (cell, Sighting { part, age }) in memory.sightings.iter() {
        if next_in_run != Some(cell) {
            note += &format!(" {}:{}:", cell.row, cell.column);
        }
        let sign = PART_SIGNS.iter().find(|&&(signed, _)| Some(signed) == part);
        note.extend(sign.map(|&(_, sign)| sign));
        note.extend(char::from_digit(u32::from(age).min(RADIX - 1), RADIX));
        next_in_run = Some(Cell::new(cell.row, cell.column + 1));
    }
    note
}

pub fn read(note: &str) -> Option<Memory> {
    let mut words = note.split_whitespace();
    let stated = words.next()?;
    let version =
        [VERSION, FIRST_VERSION].into_iter().find(|known| known.eq_ignore_ascii_case(stated))?;
    let mut memory = Memory { turns: words.next()?.parse().ok()?, ..Memory::default() };
    let health = words.next()?.strip_prefix('=')?.chars();
    memory.health = health.map(|digit| Some(digit.to_digit(10)? as u8)).collect::<Option<_>>()?;
    for word in words {
        match word.split_at_checked(1)? {
            ("~", turns) => memory.quiet_turns = turns.parse().ok()?,
            ("?", fields) => memory.clues.push(read_clue(fields)?),
            ("!", fields) => memory.shelled.push(take_cell(&mut read_numbers(fields))?),
            _ => memory.sightings.extend(read_run(word, version)?),
        }
    }
    let is_within_limits = memory.sightings.iter().count() <= MOST_CELLS
        && memory.clues.len() <= MOST_CLUES
        && memory.shelled.len() <= MOST_SHELLED;
    is_within_limits.then_some(memory)
}

fn read_clue(fields: &str) -> Option<Clue> {
    let mut numbers = read_numbers(fields);
    let area = Area::new(take_cell(&mut numbers)?, take_cell(&mut numbers)?);
    Some(Clue { area, age: numbers.next()?.try_into().ok()? })
}

/// Up to the first field that is none.
fn read_numbers(fields: &str) -> impl Iterator<Item = i32> {
    fields.split(':').map_while(|field| field.parse::<i16>().ok().map(i32::from))
}

fn take_cell(numbers: &mut impl Iterator<Item = i32>) -> Option<Cell> {
    Some(Cell::new(numbers.next()?, numbers.next()?))
}

fn read_run(word: &str, version: &str) -> Option<Vec<(Cell, Sighting)>> {
    let mut fields = word.splitn(3, ':');
    let mut take_number = || fields.next()?.parse::<u16>().ok().map(i32::from);
    let row = take_number()?;
    let first_column = take_number()?;
    let mut marks = fields.next()?.chars();
    let mut run = Vec::new();
    while let Some(mark) = marks.next() {
        let part = PART_SIGNS.iter().find(|&&(_, sign)| sign == mark).map(|&(part, _)| part);
        let age = match part {
            Some(_) if version == FIRST_VERSION => 0,
            Some(_) => marks.next()?.to_digit(RADIX)? as u8,
            None => mark.to_digit(RADIX)? as u8,
        };
        run.push((Cell::new(row, first_column + run.len() as i32), Sighting { part, age }));
    }
    Some(run)
}
