//! Takes over the terminal, and gives it back however the program ends.

use std::io;
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;

use super::basic_colours::FrameWriter;
use crate::app::Model;
use crate::theme::ColourDepth;
use crate::view::{self, Spots};

pub struct Terminal {
    /// Never dropped: that would abort the process when the terminal is gone.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<FrameWriter>>>,
}

impl Terminal {
    pub fn open(depth: ColourDepth) -> io::Result<Self> {
        // The theme answers to NO_COLOR. Left to crossterm, it would erase bold and reverse too.
        style::force_color_output(true);
        let screen = ratatui::Terminal::new(CrosstermBackend::new(FrameWriter::new(depth)))?;
        let terminal = Self { screen: ManuallyDrop::new(screen) };
        restore_on_panic();
        take_over().map(|()| terminal)
    }

    pub fn draw(&mut self, model: &Model) -> io::Result<Spots> {
        let mut spots = Spots::default();
        self.screen.draw(|frame| spots = view::draw(model, frame.buffer_mut()))?;
        Ok(spots)
    }

    /// Stops the process until the shell continues it.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        take_over()?;
        // `clear` would ask where the cursor is, which some terminals never answer.
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)
}

/// Failures are ignored: they mean that no terminal is left to restore.
fn restore() {
    execute!(
        io::stdout(),
        DisableMouseCapture,
        style::ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    )
    .ok();
    terminal::disable_raw_mode().ok();
}

/// Also ends the process, so that a panic on a background thread can't leave the game waiting.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        restore();
        report(details);
        process::exit(1);
    }));
}

pub fn is_gone() -> bool {
    #[cfg(unix)]
    return await_hang_up(Some(&rustix::event::Timespec::default()));
    #[cfg(not(unix))]
    false
}

/// Whether the terminal closes within the timeout.
#[cfg(unix)]
pub fn await_hang_up(timeout: Option<&rustix::event::Timespec>) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let output = io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, timeout)).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const CHILD: &str = "BATTLESHIP_TEST_PANICS";

    /// Runs itself again inside a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_restores_the_terminal() {
        if std::env::var_os(CHILD).is_some() {
            let _terminal = Terminal::open(ColourDepth::Full).unwrap();
            panic!("the test's own panic");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(CHILD, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).ok();
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        let mut parser = vt100::Parser::new(200, 200, 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("the test's own panic"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
