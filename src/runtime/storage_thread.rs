//! The thread that does all reading and writing while the game runs, so that the screen never waits.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::storage_worker::StorageWorker;
use crate::app::StorageRequest;

/// Dropping it waits until every request is carried out.
pub struct StorageThread {
    requests: Option<Sender<StorageRequest>>,
    thread: Option<JoinHandle<()>>,
}

impl StorageThread {
    pub fn start(worker: StorageWorker) -> Self {
        let (requests, queue) = mpsc::channel();
        Self { requests: Some(requests), thread: Some(thread::spawn(move || work(worker, &queue))) }
    }

    pub fn send(&self, request: StorageRequest) {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
    }
}

impl Drop for StorageThread {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn work(mut worker: StorageWorker, queue: &Receiver<StorageRequest>) {
    while let Ok(first) = queue.recv() {
        worker.serve([first].into_iter().chain(queue.try_iter()).collect());
    }
}
