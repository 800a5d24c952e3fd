//! The end of what a bot writes to its standard error.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{iter, thread};

use battleship_game::text::sanitise;

const LINES_KEPT: usize = 20;
/// In bytes. A longer line counts as several, so that an endless one can't fill the memory.
const LONGEST_LINE: u64 = 1024 * 1024;

pub struct LastWords {
    lines: Arc<Mutex<VecDeque<Vec<u8>>>>,
    /// Nothing is sent on it. It closes when the stream does.
    end: Receiver<()>,
}

impl LastWords {
    pub fn listen(stream: impl Read + Send + 'static) -> Self {
        let (sender, end) = mpsc::channel();
        let lines = Arc::<Mutex<VecDeque<_>>>::default();
        let kept = Arc::clone(&lines);
        thread::spawn(move || {
            for line in split_lines(stream) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() == LINES_KEPT {
                    kept.pop_front();
                }
                kept.push_back(line);
            }
            drop(sender);
        });
        Self { lines, end }
    }

    pub fn await_end(&self, patience: Duration) {
        self.end.recv_timeout(patience).ok();
    }

    /// Safe to show, with their indentation.
    pub fn list(&self) -> Vec<String> {
        let lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let spell = |line: &Vec<u8>| {
            sanitise(&String::from_utf8_lossy(line).trim_end().replace('\t', "    "))
        };
        lines.iter().map(spell).collect()
    }
}

fn split_lines(stream: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(stream);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (length > 0).then_some(line)
    })
}
