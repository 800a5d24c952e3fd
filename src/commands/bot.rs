//! A built-in opponent that speaks the bot protocol.

use std::io::{self, Write};

use anyhow::Result;
use battleship_ai::Level;

use crate::protocol::{BuiltInBot, LONGEST_LINE, Request};
use crate::text::{BoundedLine, read_line, skip_line};

pub fn run(level: Level) -> Result<()> {
    let (mut input, mut output, mut bot) =
        (io::stdin().lock(), io::stdout().lock(), BuiltInBot::new(level));
    while let Some(line) = read_line(&mut input, LONGEST_LINE)? {
        let BoundedLine::Whole(line) = line else {
            skip_line(&mut input)?;
            continue;
        };
        match Request::parse(&line) {
            Some(Request::Quit) => break,
            Some(request) if let Some(answer) = bot.respond(&request)? => {
                writeln!(output, "{answer}")?
            }
            _ => {}
        }
    }
    Ok(())
}
