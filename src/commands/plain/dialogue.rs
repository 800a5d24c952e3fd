//! Questions on standard output and answers on standard input.

use std::fmt;
use std::io::{self, BufRead, IsTerminal, StdinLock, StdoutLock, Write};

use anyhow::{Context, Result, ensure};
use battleship_game::session::SessionView;
use battleship_game::wording::Refusal;
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType};

use super::audience::Audience;
use super::help::Topic;
use super::query::Query;
use crate::environment;
use crate::reading::read_typed_line;

const LONGEST_ANSWER: usize = 4096;
const GREETING: &str = "Type help at any prompt, or quit to leave.";
const INPUT_ENDED: &str = "the input ended before the game did";
const CONTROL_C: u8 = 3;
/// Enough to push a fleet off a terminal that can't be cleared.
const BLANK_LINES: usize = 100;

pub struct Dialogue {
    pub audience: Audience,
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
}

/// The player has asked to stop, which is no failure.
#[derive(Debug)]
pub struct Quit;

impl Dialogue {
    pub fn open(audience: Audience) -> Result<Self> {
        let mut dialogue =
            Self { audience, input: io::stdin().lock(), output: io::stdout().lock() };
        if audience != Audience::Program {
            dialogue.say(GREETING)?;
        }
        Ok(dialogue)
    }

    pub fn say(&mut self, text: &str) -> Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }

    /// Repeats the question until `accept` takes an answer.
    pub fn ask<T>(
        &mut self,
        question: &str,
        topic: Topic,
        mut accept: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T> {
        loop {
            self.say(question)?;
            let answer = read_typed_line(&mut self.input, LONGEST_ANSWER)?.context(INPUT_ENDED)?;
            ensure!(!["quit", "exit"].contains(&answer.to_lowercase().as_str()), Quit);
            let reply = match Query::parse(&answer, self.audience) {
                Some(query) => query.answer(topic, self.audience),
                None => match accept(&answer) {
                    Ok(value) => return Ok(value),
                    Err(refusal) => Err(refusal),
                },
            };
            match reply.map_err(|refusal| refusal.blame_layout(&answer)) {
                Ok(text) => self.say(&text)?,
                Err(refusal) => refusal.lines().try_for_each(|line| self.say(line))?,
            }
        }
    }

    pub fn hand_over(&mut self, message: &str, view: &SessionView) -> Result<()> {
        self.say(message)?;
        self.pause("", view)
    }

    /// Lets a person read what is about to be hidden.
    pub fn wait_for_reading(&mut self, view: &SessionView) -> Result<()> {
        if environment::is_at_terminal() { self.pause(" to hide your fleet", view) } else { Ok(()) }
    }

    pub fn hide_secrets(&mut self) -> Result<()> {
        if !self.output.is_terminal() {
            return Ok(());
        }
        if environment::is_terminal_dumb() {
            return self.say(&"\n".repeat(BLANK_LINES));
        }
        Ok(execute!(self.output, Clear(ClearType::All), Clear(ClearType::Purge), MoveTo(0, 0))?)
    }

    /// A listener can't glance at the screen again, so they keep their queries.
    fn pause(&mut self, purpose: &str, view: &SessionView) -> Result<()> {
        match self.input.is_terminal() && self.audience != Audience::Listener {
            true => self.wait_for_key(&format!("Press any key{purpose}.")),
            false => self.ask(&format!("Press Enter{purpose}."), Topic::Pause(view), |_| Ok(())),
        }
    }

    /// The hint appears only once a single key would be seen.
    fn wait_for_key(&mut self, hint: &str) -> Result<()> {
        terminal::enable_raw_mode()?;
        let key = write!(self.output, "{hint}\r\n").and_then(|()| self.read_key());
        terminal::disable_raw_mode()?;
        ensure!(key?.context(INPUT_ENDED)? != CONTROL_C, "interrupted");
        Ok(())
    }

    /// Its first byte. Crossterm's reader is no use here, since it spins once the terminal closes.
    fn read_key(&mut self) -> io::Result<Option<u8>> {
        let bytes = self.input.fill_buf()?;
        let first = bytes.first().copied();
        let length = bytes.len();
        self.input.consume(length);
        Ok(first)
    }
}

impl fmt::Display for Quit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the player quit")
    }
}

impl std::error::Error for Quit {}
