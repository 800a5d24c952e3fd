//! Signals that end a game in lines of text, perhaps while the terminal is raw.

use std::io::{self, IsTerminal};
use std::thread;

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::storage::files;

/// The signals still end the process, once the terminal is as it is now and has been sent `reset`.
pub fn restore_terminal_on_signal(reset: &'static str) -> io::Result<()> {
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    files::survive_size_limit()?;
    let modes = tcgetattr(io::stdin())?;
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            restore(&modes, reset).ok();
            emulate_default_handler(signal)
        })
    });
    Ok(())
}

/// In the background, the terminal is the shell's.
fn restore(modes: &Termios, reset: &str) -> io::Result<()> {
    if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
        return Ok(());
    }
    tcsetattr(io::stdin(), OptionalActions::Now, modes)?;
    // Another thread may hold the lock of `Stdout`.
    Ok(rustix::io::write(io::stdout(), reset.as_bytes()).map(drop)?)
}
