//! Lines that someone types or pastes at a terminal.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use battleship_script::LONGEST_LINE;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use crate::environment;
use crate::reading::read_typed_line;

#[cfg(unix)]
use crate::commands::signals::restore_terminal_on_signal;

/// The editor asks the terminal to mark them while it reads a line.
#[cfg(unix)]
const STOP_MARKING_PASTES: &str = "\x1b[?2004l";

pub enum Keyboard {
    WithEditor(Box<Editor<Words, DefaultHistory>>),
    /// The editor draws on standard output, so it needs a terminal that can be drawn on.
    Plain,
}

/// What Tab completes.
pub struct Words(pub Vec<&'static str>);

impl Keyboard {
    pub fn open() -> Result<Self> {
        let can_edit = environment::is_at_terminal() && !environment::is_terminal_dumb();
        #[cfg(unix)]
        restore_terminal_on_signal(if can_edit { STOP_MARKING_PASTES } else { "" })?;
        if !can_edit {
            return Ok(Self::Plain);
        }
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        Ok(Self::WithEditor(Editor::with_config(config.build())?.into()))
    }

    /// A paste may bring several lines at once. `None` at the end of the input.
    pub fn read(&mut self, prompt: &str, words: Words) -> Result<Option<String>> {
        match self {
            Self::WithEditor(editor) => {
                editor.set_helper(Some(words));
                interpret(editor.readline(prompt))
            }
            Self::Plain => Ok(read_plainly(prompt)?),
        }
    }
}

fn interpret(entry: rustyline::Result<String>) -> Result<Option<String>> {
    match entry {
        Ok(text) => Ok(Some(text)),
        Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Some(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(ReadlineError::Eof) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn read_plainly(prompt: &str) -> io::Result<Option<String>> {
    if io::stderr().is_terminal() {
        write!(io::stderr(), "{prompt}")?;
    }
    read_typed_line(&mut io::stdin().lock(), LONGEST_LINE)
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        end: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..end].rsplit(char::is_whitespace).next().unwrap_or_default();
        let matches = self.0.iter().filter(|word| {
            word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
        });
        Ok((end - typed.len(), matches.map(|word| format!("{word} ")).collect()))
    }
}

impl Helper for Words {}
impl Highlighter for Words {}
impl Validator for Words {}
impl Hinter for Words {
    type Hint = String;
}
