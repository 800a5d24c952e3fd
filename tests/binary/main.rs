//! The real binary, through pipes and through a pseudo-terminal.

#[cfg(unix)]
mod full_screen;
mod pipe;
mod plain;
#[cfg(unix)]
mod terminal;
