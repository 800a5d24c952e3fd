//! Runs the binary in a pseudo-terminal and reads its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Every byte that the binary has written so far.
    pub transcript: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    scratch_home: Option<TempDir>,
}

pub fn build_command(home: &Path, arguments: &str, variables: &[(&str, &str)]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_battleship"));
    command.args(arguments.split_whitespace());
    command.cwd(home);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("BATTLESHIP_HOME", home);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    command
}

impl Terminal {
    pub fn open(arguments: &str) -> Self {
        Self::open_with(arguments, &[])
    }

    pub fn open_with(arguments: &str, variables: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = Self::spawn(build_command(home.path(), arguments, variables));
        terminal.scratch_home = Some(home);
        terminal
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self {
            child,
            parser: vt100::Parser::new(24, 80, 0),
            transcript: Vec::new(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            scratch_home: None,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.replace('\n', "\r").as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let process = self.child.process_id().unwrap().to_string();
        assert!(
            Command::new("sh")
                .args(["-c", "kill -s $0 $1", name, &process])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.await_screen(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn await_screen(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self.parser.screen()) {
            assert!(self.read(deadline), "gave up waiting at this screen:\n{}", self.text());
        }
        self
    }

    pub fn await_exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.text());
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        is_cooked && !has_mouse && !screen.alternate_screen() && !screen.hide_cursor()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Ok(bytes) =
            self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        self.parser.process(&bytes);
        self.transcript.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
