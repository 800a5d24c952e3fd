//! Questions on standard output and answers on standard input.

use std::io::{self, BufRead, IsTerminal, StdinLock, StdoutLock, Write};

use anyhow::{Context, Result, ensure};
use crossterm::cursor::MoveTo;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{event, execute};

use crate::keys::Key;
use crate::text::{BoundedLine, read_line};
use crate::wording::Refusal;

const LONGEST_ANSWER: usize = 4096;

pub struct Dialogue {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
}

impl Dialogue {
    pub fn open() -> Self {
        Self { input: io::stdin().lock(), output: io::stdout().lock() }
    }

    pub fn say(&mut self, text: &str) -> Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }

    /// Repeats the question until `accept` takes an answer.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut accept: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T> {
        loop {
            self.say(question)?;
            match accept(&self.read_line()?) {
                Ok(value) => return Ok(value),
                Err(refusal) => refusal.lines().try_for_each(|line| self.say(line))?,
            }
        }
    }

    pub fn hand_over(&mut self, message: &str) -> Result<()> {
        self.hide_secrets()?;
        self.say(message)?;
        if self.input.is_terminal() {
            self.wait_for_key()
        } else {
            self.say("Press Enter.")?;
            self.read_line().map(drop)
        }
    }

    pub fn hide_secrets(&mut self) -> Result<()> {
        if self.output.is_terminal() {
            execute!(self.output, Clear(ClearType::All), Clear(ClearType::Purge), MoveTo(0, 0))?;
        }
        Ok(())
    }

    /// The hint appears only once a single key would be seen.
    fn wait_for_key(&mut self) -> Result<()> {
        terminal::enable_raw_mode()?;
        let key = write!(self.output, "Press any key.\r\n").and_then(|()| read_key());
        terminal::disable_raw_mode()?;
        ensure!(key? != Key::Interrupt, "interrupted");
        Ok(())
    }

    fn read_line(&mut self) -> Result<String> {
        match read_line(&mut self.input, LONGEST_ANSWER)?
            .context("the input ended before the game did")?
        {
            BoundedLine::Whole(answer) => Ok(answer),
            BoundedLine::Overlong => {
                Ok(self.input.skip_until(b'\n').map(|_| char::REPLACEMENT_CHARACTER.into())?)
            }
        }
    }
}

fn read_key() -> io::Result<Key> {
    loop {
        if let Some(key) = event::read()?.as_key_event().and_then(|key| Key::from_event(key).last())
        {
            return Ok(key);
        }
    }
}
