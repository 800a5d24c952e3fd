//! Takes over the terminal, and gives it back however the program ends.

use std::mem::{self, ManuallyDrop};
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{io, panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{self, Print};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

use super::basic_colours::FrameWriter;
use crate::app::theme::ColourDepth;
use crate::app::{self, Model, Spots};

/// Asks the terminal what it is. Its answer comes after everything that it sent before.
const QUESTION: &str = if cfg!(unix) { "\x1b[c" } else { "" };
/// The wait for a terminal that is known to answer, and for one that never has.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(2);
const USUAL_ROUND_TRIP: Duration = Duration::from_millis(if cfg!(unix) { 250 } else { 0 });

pub struct FullScreen {
    /// Never dropped: that would abort the process when the terminal is gone.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<FrameWriter>>>,
    answers: Receiver<()>,
    has_answered: bool,
    is_taken: bool,
    #[cfg(unix)]
    raw_mode: rustix::termios::Termios,
}

impl FullScreen {
    pub fn open(depth: ColourDepth, answers: Receiver<()>) -> io::Result<Self> {
        // The theme answers to NO_COLOR. Left to crossterm, it would erase bold and reverse too.
        style::force_color_output(true);
        let screen = ratatui::Terminal::new(CrosstermBackend::new(FrameWriter::new(depth)))?;
        restore_on_panic();
        terminal::enable_raw_mode()?;
        let terminal = Self {
            screen: ManuallyDrop::new(screen),
            answers,
            has_answered: false,
            is_taken: true,
            #[cfg(unix)]
            raw_mode: rustix::termios::tcgetattr(io::stdin())?,
        };
        enter_screen()?;
        execute!(io::stdout(), Print(QUESTION)).map(|()| terminal)
    }

    pub fn draw(&mut self, model: &Model) -> io::Result<Spots> {
        let mut spots = Spots::default();
        if self.is_taken {
            self.screen.draw(|frame| spots = app::draw(model, frame.buffer_mut()))?;
        }
        Ok(spots)
    }

    pub fn ring_bell(&self) {
        if self.is_taken {
            execute!(io::stdout(), Print('\x07')).ok();
        }
    }

    /// A terminal that lacks OSC 52 ignores it, and none says whether it worked.
    pub fn copy(&self, text: &str) {
        if self.is_taken {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)).ok();
        }
    }

    /// Mouse reports that are still on their way are read first, or the shell would get them.
    pub fn give_back(&mut self) {
        if mem::take(&mut self.is_taken) {
            stop_reports().and_then(|()| self.await_round_trip()).ok();
            leave_screen();
        }
    }

    /// After a stop, during which a shell may have changed anything.
    #[cfg(unix)]
    pub fn take_again(&mut self) -> io::Result<()> {
        use rustix::termios::{OptionalActions, tcsetattr};

        terminal::enable_raw_mode()?;
        // Crossterm does nothing if it believes that raw mode is still on.
        tcsetattr(io::stdin(), OptionalActions::Now, &self.raw_mode)?;
        self.is_taken = true;
        enter_screen()?;
        // `clear` would ask where the cursor is, which some terminals never answer.
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }

    fn await_round_trip(&mut self) -> io::Result<()> {
        self.has_answered |= self.answers.try_iter().count() > 0;
        if self.has_answered {
            execute!(io::stdout(), Print(QUESTION))?;
        }
        let patience = if self.has_answered { LONGEST_ROUND_TRIP } else { USUAL_ROUND_TRIP };
        self.has_answered = self.answers.recv_timeout(patience).is_ok();
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn enter_screen() -> io::Result<()> {
    #[cfg(unix)]
    execute!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)
}

fn stop_reports() -> io::Result<()> {
    #[cfg(unix)]
    execute!(io::stdout(), crossterm::event::DisableBracketedPaste)?;
    execute!(io::stdout(), DisableMouseCapture)
}

/// Failures are ignored: they mean that no terminal is left to restore.
fn leave_screen() {
    terminal::disable_raw_mode().ok();
    execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show).ok();
}

/// Also ends the process, so that a panic on a background thread can't leave the game waiting.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        stop_reports().ok();
        leave_screen();
        report(details);
        process::exit(1);
    }));
}

/// macOS reports a hang-up only if it is asked for one.
#[cfg(unix)]
pub fn is_gone() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let output = io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::HUP)];
    rustix::io::retry_on_intr(|| poll(&mut watched, Some(&Timespec::default()))).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
}

#[cfg(not(unix))]
pub fn is_gone() -> bool {
    false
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
            let _terminal =
                FullScreen::open(ColourDepth::Full, std::sync::mpsc::channel().1).unwrap();
            panic!("the test's own panic");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(CHILD, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let mut reader = pair.master.try_clone_reader().unwrap();
        reader.read_to_end(&mut output).ok();
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        reader.read_to_end(&mut output).ok();
        let mut parser = vt100::Parser::new(200, 200, 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("the test's own panic"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
