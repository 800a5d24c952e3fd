//! What the environment says of the terminal, the date and the network.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use battleship_game::invitation::PageAddress;
use battleship_game::store::Clock;
use battleship_game::threads::Threads;
use battleship_net::RelayUrl;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::prelude::*;

/// The first of these that is set decides how text is encoded.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

const RELAY_VARIABLE: &str = "BATTLESHIP_RELAY";
const PAGE_VARIABLE: &str = "BATTLESHIP_PAGE";

pub const THREADS: Threads = Threads(|count, work| (0..count).into_par_iter().for_each(work));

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

/// The relay for whoever names none.
pub fn find_usual_relay() -> Result<RelayUrl> {
    Ok(find_named_relay()?.unwrap_or_else(RelayUrl::public))
}

pub fn find_named_relay() -> Result<Option<RelayUrl>> {
    let value = read_variable(RELAY_VARIABLE);
    value.map(|value| value.to_string_lossy().parse().context(RELAY_VARIABLE)).transpose()
}

/// The one that is named now, or else the one that was named when the program was built.
pub fn find_page() -> Result<Option<PageAddress>> {
    let built_in = option_env!("BATTLESHIP_PAGE").filter(|address| !address.is_empty());
    let value = read_variable(PAGE_VARIABLE).or(built_in.map(OsString::from));
    value.map(|value| value.to_string_lossy().parse().context(PAGE_VARIABLE)).transpose()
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
