//! The real binary, through pipes and through a pseudo-terminal.

mod battles;
mod bots;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod keys;
mod manual;
mod pipe;
mod plain;
#[cfg(unix)]
mod saving;
mod script;
#[cfg(unix)]
mod terminal;
