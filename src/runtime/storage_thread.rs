//! The thread that does all reading and writing while the game runs, so that the screen never waits.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::storage_worker::{ExitReport, StorageWorker};
use crate::app::StorageRequest;

const RETRY_TIME: Duration = Duration::from_secs(2);

pub struct StorageThread {
    requests: Sender<StorageRequest>,
    thread: JoinHandle<ExitReport>,
}

impl StorageThread {
    pub fn start(worker: StorageWorker) -> Self {
        let (requests, queue) = mpsc::channel();
        Self { requests, thread: thread::spawn(move || work(worker, &queue)) }
    }

    pub fn send(&self, request: StorageRequest) {
        self.requests.send(request).ok();
    }

    /// Waits until every request is carried out.
    pub fn finish(self) -> ExitReport {
        drop(self.requests);
        self.thread.join().unwrap_or_default()
    }
}

fn work(mut worker: StorageWorker, queue: &Receiver<StorageRequest>) -> ExitReport {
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
