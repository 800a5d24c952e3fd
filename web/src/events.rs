//! What the runtime hears, from every listener through one queue.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use battleship::app::{Gesture, Message};
use battleship::workers::LongRead;
use battleship_net::LinkInput;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, KeyboardEvent};

pub enum Event {
    Message(Message),
    Link(LinkInput),
    /// Whether the browser may act on it too depends on the model.
    Key(KeyboardEvent),
    Paste(String),
    /// The text or the cursor of the editor may have changed.
    Edited,
    Mouse(Gesture, Point),
    Touch(TouchStage),
    /// The browser has gone back or forward.
    Travelled,
    Resized,
    FrameDue,
    RetryDue,
    ReadDue(LongRead),
    /// Another tab has written to the store.
    StoreChanged,
}

pub enum TouchStage {
    Landed(Point),
    Moved(Point),
    Lifted,
    Cancelled,
}

/// In the window's CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub left: f64,
    pub top: f64,
}

thread_local! {
    static QUEUE: RefCell<VecDeque<Event>> = RefCell::default();
    static HANDLER: RefCell<Option<Box<dyn FnMut()>>> = RefCell::default();
}

/// `handle` is called now and whenever events wait, and must [`take`] them all.
pub fn serve(handle: impl FnMut() + 'static) {
    HANDLER.set(Some(Box::new(handle)));
    call_handler();
}

/// It is handled before this returns, since a browser allows some things only during a key or a tap.
/// One that the handler itself has caused waits its turn.
pub fn post(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    call_handler();
}

pub fn take() -> Option<Event> {
    QUEUE.with_borrow_mut(VecDeque::pop_front)
}

/// Unless the timer is dropped first.
pub fn post_after(delay: Duration, event: Event) -> Timeout {
    Timeout::new(delay.as_micros().div_ceil(1000) as u32, || post(event))
}

/// Posts what `translate` makes of each event of this name, until the listener is dropped.
pub fn listen<T: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut translate: impl FnMut(&T) -> Option<Event> + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| {
        if let Some(event) = translate(event.unchecked_ref()) {
            post(event);
        }
    })
}

/// For events that say nothing but that they have happened.
pub fn watch(target: &EventTarget, name: &'static str, build: fn() -> Event) {
    listen(target, name, move |_: &web_sys::Event| Some(build())).forget();
}

fn call_handler() {
    HANDLER.with(|handler| {
        if let Ok(mut handler) = handler.try_borrow_mut()
            && let Some(handle) = handler.as_mut()
        {
            handle();
        }
    });
}
