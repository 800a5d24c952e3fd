//! Hands tasks to the page's workers, so that input never waits for one.

use battleship::app::{Message, Task};
use js_sys::Uint8Array;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{MessageEvent, Worker};

use crate::events::{Event, listen};

pub struct TaskRunner {
    thinker: Worker,
    computer: Worker,
}

impl TaskRunner {
    pub fn new(thinker: Worker, computer: Worker) -> Self {
        for worker in [&thinker, &computer] {
            listen(worker, "message", read_answer).forget();
        }
        Self { thinker, computer }
    }

    pub fn run(&self, task: &Task) {
        let worker = match task {
            Task::Think(_) => &self.thinker,
            Task::Compute(_) => &self.computer,
        };
        let bytes = postcard::to_allocvec(task).expect_throw("every task has an encoding");
        worker
            .post_message(&Uint8Array::from(bytes.as_slice()))
            .expect_throw("bytes can be posted");
    }
}

fn read_answer(event: &MessageEvent) -> Option<Event> {
    let answer = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).ok()?;
    Some(Event::Message(Message::Answer(answer)))
}
