//! Another program as a bot. Threads do all the waiting, so it can never hold the arena up.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::last_words::LastWords;
use super::protocol::{BotRequest, LONGEST_LINE};
use crate::reading::{BoundedLine, read_line};

/// How often a wait looks up to see whether the arena has been halted.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a bot has to leave by itself.
const GRACE: Duration = Duration::from_millis(300);
/// Requests that a bot has left unread. One that answers without reading can't pile up more.
const MOST_UNREAD: usize = 4096;

pub struct Process {
    child: Child,
    requests: Option<mpsc::SyncSender<String>>,
    answers: Receiver<BoundedLine>,
    last_words: LastWords,
    patience: Duration,
}

impl Process {
    pub fn spawn(words: &[String], patience: Duration) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (requests, unsent) = mpsc::sync_channel::<String>(MOST_UNREAD);
        let (answer_sender, answers) = mpsc::sync_channel(1);
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || {
            read_lines(output).try_for_each(|line| answer_sender.send(line).ok())
        });
        let last_words = LastWords::listen(errors);
        Ok(Self { child, requests: Some(requests), answers, last_words, patience })
    }

    /// A bot that has stopped reading finds its input closed.
    pub fn send(&mut self, request: &BotRequest) {
        self.requests.take_if(|requests| requests.try_send(format!("{request}\n")).is_err());
    }

    /// `None` if the arena is halted before the answer comes.
    pub fn ask(
        &mut self,
        request: &BotRequest,
        is_halted: impl Fn() -> bool,
    ) -> Result<Option<String>> {
        self.send(request);
        let start = Instant::now();
        while start.elapsed() < self.patience {
            match self.answers.recv_timeout(GLANCE) {
                Ok(BoundedLine::Whole(answer)) => return Ok(Some(answer)),
                Ok(BoundedLine::Overlong) => {
                    bail!("it flooded its output with a line of over {LONGEST_LINE} bytes")
                }
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("it died or closed its output before answering `{request}`")
                }
                Err(RecvTimeoutError::Timeout) if is_halted() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        bail!(
            "it was silent: no answer to `{request}` within the time limit of {:?}. A bot must flush its output after each answer, as Python's print(..., flush=True) does",
            self.patience
        )
    }

    /// Ends the bot, and returns the last lines of its standard error. One that is dying may finish them.
    pub fn dismiss(&mut self) -> Vec<String> {
        self.last_words.await_end(GRACE);
        self.kill();
        self.last_words.await_end(GRACE);
        self.last_words.list()
    }

    fn kill(&mut self) {
        // The child is not reaped yet, so its group can't have passed to anyone else.
        #[cfg(unix)]
        rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        )
        .ok();
        self.child.kill().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&BotRequest::Quit);
        self.requests = None;
        self.last_words.await_end(GRACE);
        self.kill();
        self.child.wait().ok();
    }
}

fn read_lines(stream: impl Read) -> impl Iterator<Item = BoundedLine> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || read_line(&mut reader, LONGEST_LINE).ok()?)
}
