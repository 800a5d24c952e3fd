//! The thread that does all reading and writing while the game runs, so that the screen never waits.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use super::connection::ThreadConnection;
use crate::app::Work;
use crate::storage::{Home, open_library, tidy_up};
use crate::workers::{ExitReport, RETRY_TIME, Replies, Workers};

pub struct WorkThread {
    queue: Sender<Work>,
    thread: JoinHandle<ExitReport>,
}

impl WorkThread {
    pub fn start(home: Home, replies: Replies) -> Self {
        let (queue, waiting) = mpsc::channel();
        let thread = thread::spawn(move || {
            tidy_up(&home);
            serve(
                Workers::new(&open_library(&home), ThreadConnection::default(), replies),
                &waiting,
            )
        });
        Self { queue, thread }
    }

    pub fn send(&self, work: Work) {
        self.queue.send(work).ok();
    }

    /// Waits until all work is done.
    pub fn finish(self) -> ExitReport {
        drop(self.queue);
        self.thread.join().unwrap_or_default()
    }
}

fn serve(mut workers: Workers<ThreadConnection>, waiting: &Receiver<Work>) -> ExitReport {
    loop {
        let first = match workers.has_failed() {
            true => waiting.recv_timeout(RETRY_TIME),
            false => waiting.recv().map_err(RecvTimeoutError::from),
        };
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        for long_read in workers.serve(first.into_iter().chain(waiting.try_iter()).collect()) {
            thread::spawn(long_read);
        }
        if is_last {
            return workers.finish();
        }
    }
}
