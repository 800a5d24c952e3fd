//! A built-in opponent that speaks the bot protocol.

use std::io::{self, Write};

use anyhow::Result;
use battleship_ai::Level;

use crate::arena::protocol::{BotRequest, BuiltInBot, LONGEST_LINE};
use crate::reading::{BoundedLine, read_line, skip_line};

pub fn run(level: Level) -> Result<()> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut bot = BuiltInBot::new(level);
    while let Some(line) = read_line(&mut input, LONGEST_LINE)? {
        let BoundedLine::Whole(line) = line else {
            skip_line(&mut input)?;
            continue;
        };
        match BotRequest::parse(&line) {
            Some(BotRequest::Quit) => break,
            Some(request) if let Some(answer) = bot.respond(&request)? => {
                writeln!(output, "{answer}")?
            }
            _ => {}
        }
    }
    Ok(())
}
