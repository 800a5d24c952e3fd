//! The release binary in a pseudo-terminal with true colour.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

/// How every frame ends.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
const PATIENCE: Duration = Duration::from_secs(30);

pub struct RunningGame {
    child: Box<dyn Child + Send + Sync>,
    screen: Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
    parser: vt100::Parser,
}

impl RunningGame {
    pub fn launch(home: &Path, [columns, rows]: [u16; 2], arguments: &[&str]) -> Result<Self> {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols: columns, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_battleship"));
        command.args(arguments);
        command.env("BATTLESHIP_HOME", home);
        command.env("BATTLESHIP_RELAY", "ws://127.0.0.1:1/v1");
        command.env("no_proxy", "*");
        command.env("COLORTERM", "truecolor");
        let mut game = Self {
            child: pair.slave.spawn_command(command)?,
            screen: drain(pair.master.try_clone_reader()?),
            keyboard: pair.master.take_writer()?,
            parser: vt100::Parser::new(rows, columns, 0),
        };
        game.await_shown("quit").map(|_| game)
    }

    pub fn press(&mut self, keys: &str) -> Result<()> {
        Ok(self.keyboard.write_all(keys.as_bytes())?)
    }

    /// Reads whole frames until one shows `text`, and returns the size of each in bytes.
    pub fn await_text(&mut self, text: &str) -> Result<Vec<usize>> {
        let mut sizes = Vec::new();
        let mut frame = Vec::new();
        while sizes.is_empty()
            || !frame.is_empty()
            || !self.parser.screen().contents().contains(text)
        {
            let chunk = (self.screen.recv_timeout(PATIENCE))
                .with_context(|| format!("no {text} in\n{}", self.parser.screen().contents()))?;
            self.parser.process(&chunk);
            frame.extend(chunk);
            if frame.ends_with(END_OF_FRAME) {
                sizes.push(std::mem::take(&mut frame).len());
            }
        }
        Ok(sizes)
    }

    /// Returns the screen, at once if it shows `text` already.
    pub fn await_shown(&mut self, text: &str) -> Result<String> {
        if !self.parser.screen().contents().contains(text) {
            self.await_text(text)?;
        }
        Ok(self.parser.screen().contents())
    }

    /// Its folder in Linux's `/proc`.
    pub fn locate_process(&self) -> Result<PathBuf> {
        Ok(format!("/proc/{}", self.child.process_id().context("no process")?).into())
    }

    pub fn quit(mut self) -> Result<()> {
        self.press("q")?;
        let status = self.child.wait()?;
        ensure!(status.success(), "the game ended with: {status}");
        Ok(())
    }
}

/// Reads all the time, as a terminal does. A game whose screen is not read stops, and so would the
/// other side of an online match.
fn drain(mut screen: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 8192];
        while let Ok(length @ 1..) = screen.read(&mut chunk) {
            sender.send(chunk[..length].to_vec()).ok();
        }
    });
    chunks
}
