//! The thread that does all reading and writing while the game runs, so that the screen never waits.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::storage_worker::StorageWorker;
use crate::app::StorageRequest;

const RETRY_TIME: Duration = Duration::from_secs(2);

pub struct StorageThread {
    requests: Sender<StorageRequest>,
    thread: JoinHandle<Option<String>>,
}

impl StorageThread {
    pub fn start(worker: StorageWorker) -> Self {
        let (requests, queue) = mpsc::channel();
        Self { requests, thread: thread::spawn(move || work(worker, &queue)) }
    }

    pub fn send(&self, request: StorageRequest) {
        self.requests.send(request).ok();
    }

    /// Waits until every request is carried out, and says what is still unsaved.
    pub fn finish(self) -> Option<String> {
        drop(self.requests);
        self.thread.join().ok()?
    }
}

fn work(mut worker: StorageWorker, queue: &Receiver<StorageRequest>) -> Option<String> {
    worker.tidy_up();
    loop {
        let first = match worker.describe_unsaved() {
            Some(_) => queue.recv_timeout(RETRY_TIME),
            None => queue.recv().map_err(RecvTimeoutError::from),
        };
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        worker.serve(first.into_iter().chain(queue.try_iter()).collect());
        if is_last {
            return worker.finish();
        }
    }
}
