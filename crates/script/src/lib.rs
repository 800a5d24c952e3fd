#![doc = include_str!("../README.md")]

mod arguments;
mod command;
mod computer;
mod console;
mod error;
mod game;
mod interpreter;
mod journal;
mod keyword;
mod print;
mod reader;
mod save;
mod scanner;
mod spelling;

use std::io::{self, BufWriter, Read, Write};

use battleship_engine::BattlePosition;

pub use command::{PlayerCommand, parse_player_commands};
pub use console::{ComputerTurn, Console};
pub use error::{Error, Fault};
pub use interpreter::Progress;
pub use reader::{LONGEST_LINE, turns_writing};
pub use save::{spell_order, spell_position};
pub use spelling::{spell_cell, spell_class, spell_damage, spell_place, spell_player, spell_ship};

use crate::interpreter::{Interpreter, RunKind};
use crate::reader::decode;

const OUTPUT_BUFFER: usize = 1 << 16;

/// Runs a whole script. Output is flushed whenever more input is needed.
///
/// A [`Fault`] is printed as the language requires, and returned as well.
pub fn run(input: impl Read, mut output: impl Write) -> Result<(), Error> {
    run_batch(&mut decode(input), &mut output)
}

/// Not generic, so that the interpreter is compiled once, and at this crate's level of optimisation.
fn run_batch(input: &mut dyn Read, output: &mut dyn Write) -> Result<(), Error> {
    let mut output = BufWriter::with_capacity(OUTPUT_BUFFER, output);
    let mut interpreter = Interpreter::new(RunKind::Batch);
    let outcome = interpreter.run_stream(input, &mut output).and_then(|progress| match progress {
        Progress::Continuing => Ok(computer::print_turn(interpreter.game(), &mut output)?),
        Progress::Won(_) => Ok(()),
    });
    if let Err(Error::Fault(fault)) = &outcome {
        writeln!(output, "{fault}")?;
    }
    output.flush()?;
    outcome
}

/// The position that a script leaves, and whether it ended in a victory. Nothing is printed.
pub fn load(input: impl Read) -> Result<(BattlePosition, Progress), Error> {
    load_position(&mut decode(input))
}

/// The same for a script that is text already. A program that needs no more is spared the decoder's tables.
pub fn load_text(script: &str) -> Result<(BattlePosition, Progress), Error> {
    load_position(&mut script.as_bytes())
}

fn load_position(input: &mut dyn Read) -> Result<(BattlePosition, Progress), Error> {
    let mut interpreter = Interpreter::new(RunKind::Position);
    let progress = interpreter.run_stream(input, &mut io::sink())?;
    Ok((interpreter.game().position.clone(), progress))
}
