//! Runs the binary in a pseudo-terminal and reads its screen.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_battleship");
/// Typed lines that place the 5×5 fleet and confirm it.
pub const FLEET: &str = ":a1h\n:c1v\n:e5\n\n";
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Every byte that the binary has written so far.
    pub transcript: Vec<u8>,
    /// What the terminal sends before it next says what it is.
    pub late_input: String,
    answers_given: usize,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    scratch_home: Option<TempDir>,
}

pub fn build_command(home: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(arguments.split_whitespace());
    command.cwd(home);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("BATTLESHIP_HOME", home);
    command.env("BATTLESHIP_RELAY", "ws://127.0.0.1:1/v1");
    command
}

pub fn read_records(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

impl Terminal {
    pub fn open(arguments: &str) -> Self {
        Self::open_on(&[], arguments)
    }

    pub fn open_with(arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::open_as(|command| {
            command.args(arguments.split_whitespace());
            variables.iter().for_each(|(name, value)| command.env(name, value));
        })
    }

    pub fn open_in(home: &Path, arguments: &str) -> Self {
        Self::spawn(build_command(home, arguments))
    }

    /// In a home that holds these files.
    pub fn open_on(files: &[(&str, &str)], arguments: &str) -> Self {
        Self::open_as(|command| {
            for (name, contents) in files {
                let path = Path::new(command.get_cwd().unwrap()).join(name);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, contents).unwrap();
            }
            command.args(arguments.split_whitespace());
        })
    }

    pub fn open_as(adapt: impl FnOnce(&mut CommandBuilder)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = build_command(home.path(), "");
        adapt(&mut command);
        let mut terminal = Self::spawn(command);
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
            // Linux can report the end just before the last bytes, so it is awaited twice.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut chunk) {
                    sender.send(chunk[..length].to_vec()).ok();
                }
            }
        });
        Self {
            child,
            parser: vt100::Parser::new(24, 80, 0),
            transcript: Vec::new(),
            late_input: String::new(),
            answers_given: 0,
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

    /// As a terminal does it: marked as a paste only if the program has asked for that.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        match self.parser.screen().bracketed_paste() {
            true => self.press(&format!("\x1b[200~{text}\x1b[201~")),
            false => self.press(text),
        }
    }

    pub fn reset_as_a_shell_would(&mut self) {
        let terminal = fs::File::open(self.master.tty_name().unwrap()).unwrap();
        assert!(Command::new("stty").arg("sane").stdin(terminal).status().unwrap().success());
        while self.read(Instant::now()) {}
        self.parser = vt100::Parser::new(24, 80, 0);
    }

    pub fn home(&self) -> &Path {
        self.scratch_home.as_ref().unwrap().path()
    }

    pub fn read_games(&self, folder: &str) -> Vec<String> {
        read_records(&self.home().join("games").join(folder))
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

    /// However the screen has wrapped them.
    #[track_caller]
    pub fn expect_words(&mut self, words: &str) -> &mut Self {
        self.await_screen(|screen| screen.contents().split_whitespace().join(" ").contains(words))
    }

    #[track_caller]
    pub fn await_screen(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self.parser.screen()) {
            assert!(self.read(deadline), "gave up waiting at this screen:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn await_output(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !String::from_utf8_lossy(&self.transcript).contains(text) {
            assert!(self.read(deadline), "gave up waiting for {text:?}");
        }
        self
    }

    /// For something that does not show on the screen.
    #[track_caller]
    pub fn await_condition(&mut self, is_met: impl Fn() -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_met() {
            assert!(Instant::now() < deadline, "gave up waiting at this screen:\n{}", self.text());
            self.read(Instant::now() + Duration::from_millis(10));
        }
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
        is_cooked
            && !has_mouse
            && !screen.bracketed_paste()
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Ok(bytes) =
            self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        self.parser.process(&bytes);
        self.transcript.extend(bytes);
        self.answer_questions();
        true
    }

    fn answer_questions(&mut self) {
        let questions = self.transcript.windows(3).filter(|bytes| bytes == b"\x1b[c").count();
        for _ in std::mem::replace(&mut self.answers_given, questions)..questions {
            let answer = std::mem::take(&mut self.late_input) + "\x1b[?62c";
            self.keyboard.write_all(answer.as_bytes()).ok();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
