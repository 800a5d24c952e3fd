//! The real binary, through pipes and through a pseudo-terminal.

#[cfg(unix)]
mod full_screen;
mod pipe;
mod plain;
mod script;
#[cfg(unix)]
mod terminal;
