//! The real binary, through pipes and through a pseudo-terminal.

#[cfg(unix)]
mod assistant;
mod battles;
mod bots;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod friends;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod gateway;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod mailbox_server;
mod manual;
#[cfg(unix)]
mod online;
mod pipe;
mod plain;
#[cfg(unix)]
mod plain_terminal;
#[cfg(unix)]
mod relay;
#[cfg(unix)]
mod saving;
mod script;
#[cfg(unix)]
mod seated_bot;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod text_saving;
