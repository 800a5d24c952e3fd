//! The page: a back end, input and effects for the terminal's own app, with no rule or screen of its
//! own. `cargo xtask web` builds it.

#![cfg(target_arch = "wasm32")]

mod address;
mod back_button;
mod clipboard;
mod connection;
mod display;
mod document;
mod editor;
mod environment;
mod events;
mod files;
mod keyboard;
mod launch;
mod pointing;
mod runtime;
mod speaker;
mod store;
mod tasks;

use battleship::app::Task;
use battleship_game::threads::Threads;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

/// Plays for as long as the page is open. Each worker answers its messages with [`run_task`].
#[wasm_bindgen]
pub fn play(thinker: Worker, computer: Worker) -> Result<(), JsError> {
    runtime::start(tasks::TaskRunner::new(thinker, computer))
        .map_err(|error| JsError::new(&format!("{error:#}")))
}

/// Takes the bytes of a task, and returns those of its answer.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(task: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(&postcard::from_bytes::<Task>(task)?.run(Threads::NONE))?)
}

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
