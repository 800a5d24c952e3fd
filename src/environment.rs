//! What the environment says of the terminal and the date.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use battleship_game::store::Clock;
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The first of these that is set decides how text is encoded.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }
}

/// An empty variable counts as one that is not set.
pub fn read_variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub fn is_colour_unwanted() -> bool {
    read_variable("NO_COLOR").is_some()
}

/// Such a terminal would show escape sequences as text.
pub fn is_terminal_dumb() -> bool {
    read_variable("TERM").is_some_and(|name| name == "dumb")
}

/// Containers often have no locale at all, and their terminals do show Unicode. A Windows console
/// always does.
pub fn is_unicode_unwanted() -> bool {
    let locale = LOCALE_VARIABLES.into_iter().find_map(read_variable).filter(|_| cfg!(unix));
    locale.is_some_and(|locale| {
        !locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
    })
}

/// Whether both input and output are a terminal.
pub fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
