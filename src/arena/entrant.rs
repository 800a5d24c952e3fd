//! A bot as the command line names it.

use std::path::Path;
use std::str::FromStr;

use battleship_ai::Level;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub label: String,
    pub(super) kind: EntrantKind,
}

#[derive(Clone, Debug)]
pub(super) enum EntrantKind {
    Level(Level),
    /// The program, and then its arguments.
    Program(Vec<String>),
}

impl Entrant {
    pub fn level(&self) -> Option<Level> {
        if let EntrantKind::Level(level) = self.kind { Some(level) } else { None }
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = match text.parse() {
            Ok(level) => EntrantKind::Level(level),
            // Without a folder before it, the name would be looked up on the PATH.
            Err(_) if Path::new(text).is_file() => {
                EntrantKind::Program(vec![Path::new(".").join(text).display().to_string()])
            }
            Err(_) => EntrantKind::Program(split_command(text)?),
        };
        Ok(Self { label: text.to_owned(), kind })
    }
}

fn split_command(text: &str) -> Result<Vec<String>, &'static str> {
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
    let words = shlex::split(&text).filter(|words| !words.is_empty());
    words.ok_or("expected a level, a file, or a command with its quotes closed")
}
