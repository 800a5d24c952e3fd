//! Signals, and stopping for the shell.
//!
//! SIGTSTP gets no handler. Its default action is the only one that knows whether a shell is there
//! to continue the process, and does nothing if there is none. So it is blocked and waited for
//! instead, and let through once the terminal has been given back.

use std::sync::mpsc::Sender;
use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, killpg, raise};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::events::Event;
use crate::app::Message;
use crate::storage::files;

/// Must come before any other thread starts, so that all of them block SIGTSTP.
pub fn watch(events: &Sender<Event>) -> io::Result<()> {
    let stop = SigSet::from(Signal::SIGTSTP);
    stop.thread_block()?;
    let stop_events = events.clone();
    thread::spawn(
        move || while stop.wait().is_ok() && stop_events.send(Event::Stopping).is_ok() {},
    );

    files::survive_size_limit()?;
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])?;
    let events = events.clone();
    let translate = |signal| match signal {
        SIGCONT => Event::Continued,
        SIGWINCH => Event::Resized,
        _ => Event::Message(Message::Closed),
    };
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| events.send(translate(signal)).ok())
    });
    Ok(())
}

/// Does what the terminal does on Ctrl-Z when it is not in raw mode. A script that started the game
/// stops too, so that the shell gets its prompt back. This process hears [`Event::Stopping`].
pub fn stop_group() -> io::Result<()> {
    Ok(killpg(nix::unistd::getpgrp(), Signal::SIGTSTP)?)
}

/// Returns when the process is continued, or at once if nothing could continue it.
pub fn stop_process() -> io::Result<()> {
    let stop = SigSet::from(Signal::SIGTSTP);
    stop.thread_unblock()?;
    raise(Signal::SIGTSTP)?;
    Ok(stop.thread_block()?)
}
