//! The command language as a game that a person types.
//!
//! It is no [`Session`](crate::session::Session), because its commands can change the position at
//! will. The script of all that was typed takes the place of a record.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::ensure;
use battleship_script::{ComputerTurn, Console, Error, Progress};
use itertools::Itertools;

use crate::text::capitalise;
use crate::wording::naming::Naming;
use crate::wording::scripts::locate_fault;
use crate::wording::{hint_at_layout, orders};

const GREETING: &str = "The fleet battle. Type help for the commands, and quit or Ctrl-D to leave.";
const RESUMED: &str = "Resumed. PRINT 1 shows the sea.";
const NO_COMMAND: &str = "There is no such command. Type help for the list.";
const OWN_WORDS: [&str; 2] = ["help", "quit"];
const HINTS: &str = "\
help SHOOT explains one command, and Tab completes a keyword.
To play the computer, type EXTENDED_SHIPS, SET_FLEET A 1 0 1 0, the same for B,
and SET_AI_PLAYER B. [playerA] opens your turn, and again ends it. In the first,
place every ship in rows 0 to 9. PRINT 1 shows what you see.";
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// Two computers may never finish.
const MOST_TURNS_IN_A_ROW: usize = 120;

pub struct ConsoleGame {
    console: Console,
    progress: Progress,
    /// The lines of a paste are saved together.
    is_pasting: bool,
}

/// Where a console game goes. What the language prints is written to it.
pub trait ConsoleOutput: Write {
    /// For words that are no part of the language.
    fn say(&mut self, text: &str) -> io::Result<()>;

    fn save(&mut self, game: &ConsoleGame);
}

impl Default for ConsoleGame {
    fn default() -> Self {
        Self { console: Console::default(), progress: Progress::Continuing, is_pasting: false }
    }
}

impl ConsoleGame {
    /// From a journal or any other script, which an error calls by this name.
    pub fn restore(script: &str, name: &str) -> anyhow::Result<Self> {
        let mut game = Self::default();
        let outcome = game.console.run_line(script, &mut io::sink());
        let progress = outcome.map_err(|error| locate_fault(error, name))?;
        ensure!(progress == Progress::Continuing, "its game is over");
        game.console.take_outcomes();
        Ok(game)
    }

    /// The script that restores the game. `None` once it has been won.
    pub fn journal(&self) -> Option<&str> {
        (self.progress == Progress::Continuing).then(|| self.console.journal())
    }

    /// Whether there is something to come back to.
    pub fn is_under_way(&self) -> bool {
        self.journal().is_some_and(|journal| !journal.is_empty())
    }

    pub fn build_prompt(&self) -> String {
        match self.console.open_tag() {
            Some(tag) => format!("{tag}> "),
            None => format!("({} next)> ", self.name_next_player()),
        }
    }

    /// Those that may be typed next.
    pub fn list_words(&self) -> Vec<&'static str> {
        [&self.console.list_words()[..], &OWN_WORDS].concat()
    }

    /// A game may have been left on a computer's move, which is then made.
    pub fn open(&mut self, output: &mut impl ConsoleOutput) -> Result<ControlFlow<()>, Error> {
        output.say(GREETING)?;
        if self.is_under_way() {
            output.say(RESUMED)?;
        }
        self.obey_line("", output)
    }

    /// Takes a line, or the several of a paste. A fault is explained, and is no error.
    pub fn obey(
        &mut self,
        text: &str,
        output: &mut impl ConsoleOutput,
    ) -> Result<ControlFlow<()>, Error> {
        let text = text.trim_end();
        self.is_pasting = text.contains(LINE_ENDS);
        let mut outcomes = text.split(LINE_ENDS).map(|line| self.obey_line(line, output));
        let stop = outcomes.find(|outcome| !matches!(outcome, Ok(ControlFlow::Continue(()))));
        if self.is_pasting {
            output.save(self);
        }
        stop.unwrap_or(Ok(ControlFlow::Continue(())))
    }

    /// At the end of the input, a block that is still open is a fault.
    pub fn close(&self, output: &mut impl ConsoleOutput) -> Result<(), Error> {
        self.console.clone().finish(&mut io::sink()).or_else(|error| explain(error, output))
    }

    fn obey_line(
        &mut self,
        line: &str,
        output: &mut impl ConsoleOutput,
    ) -> Result<ControlFlow<()>, Error> {
        match line.to_lowercase().split_whitespace().collect_vec()[..] {
            ["quit" | "exit"] => return Ok(ControlFlow::Break(())),
            ["help" | "?"] => output.say(&format!("{}{HINTS}", Console::help()))?,
            ["help" | "?", command] => {
                output.say(Console::explain(command).as_deref().unwrap_or(NO_COMMAND))?
            }
            _ => {
                if let Err(error) = self.play(line, output) {
                    explain(error, output)?;
                    line.chars()
                        .find_map(hint_at_layout)
                        .iter()
                        .try_for_each(|hint| output.say(hint))?;
                }
            }
        }
        Ok(match self.progress {
            Progress::Continuing => ControlFlow::Continue(()),
            Progress::Won(_) => ControlFlow::Break(()),
        })
    }

    /// The computer has its turn even if the rest of the line that brought it fails.
    fn play(&mut self, line: &str, output: &mut impl ConsoleOutput) -> Result<(), Error> {
        let result = self.console.run_line(line, output);
        self.note_progress(*result.as_ref().unwrap_or(&Progress::Continuing), output);
        for outcome in self.console.take_outcomes() {
            output.say(&orders::report(outcome, Naming::Script))?;
        }
        self.play_computers(output)?;
        if self.progress == Progress::Continuing { result.map(drop) } else { Ok(()) }
    }

    fn play_computers(&mut self, output: &mut impl ConsoleOutput) -> Result<(), Error> {
        for _ in 0..MOST_TURNS_IN_A_ROW {
            if self.progress != Progress::Continuing {
                return Ok(());
            }
            let player = self.name_next_player();
            let mut victory = Vec::new();
            let Some(ComputerTurn { damage, progress }) =
                self.console.play_computer_turn(&mut victory)?
            else {
                return Ok(());
            };
            self.note_progress(progress, output);
            output.say(&format!(
                "The computer has played {player}'s turn. {}",
                orders::report_damage(&damage, Naming::Script)
            ))?;
            output.write_all(&victory)?;
        }
        if self.progress == Progress::Continuing {
            output.say("Press Enter to let the computers play on.")?;
        }
        Ok(())
    }

    fn note_progress(&mut self, progress: Progress, output: &mut impl ConsoleOutput) {
        self.progress = progress;
        if !self.is_pasting {
            output.save(self);
        }
    }

    fn name_next_player(&self) -> &'static str {
        self.console.next_tag().trim_matches(['[', ']'])
    }
}

fn explain(error: Error, output: &mut impl ConsoleOutput) -> Result<(), Error> {
    let Error::Fault(fault) = error else { return Err(error) };
    writeln!(output, "{fault}")?;
    Ok(output.say(&format!("  {}", capitalise(fault.explain())))?)
}
