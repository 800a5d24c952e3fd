//! The thread that reads the terminal. On Unix it blocks on its own, because crossterm's reader spins
//! once the terminal closes.

#[cfg(unix)]
mod decoder;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::events::Event;
use crate::app::Message;

/// Sends what the player does to `events`, and returns a channel for the terminal's own answers.
pub fn watch(events: Sender<Event>) -> Receiver<()> {
    let (answer_sender, answers) = mpsc::channel();
    thread::spawn(move || {
        forward(&events, &answer_sender);
        events.send(Event::Message(Message::Closed)).ok();
    });
    answers
}

/// Returns when the terminal is gone, or nobody listens.
#[cfg(unix)]
fn forward(events: &Sender<Event>, answers: &Sender<()>) -> Option<()> {
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{read, retry_on_intr};

    use self::decoder::{Decoded, Decoder};

    let input = std::io::stdin();
    let mut decoder = Decoder::default();
    let mut buffer = [0; 4096];
    loop {
        let patience = decoder.patience().map(Timespec::try_from).transpose().ok()?;
        let mut watched = [PollFd::new(&input, PollFlags::IN)];
        let start = Instant::now();
        let decoded = if retry_on_intr(|| poll(&mut watched, patience.as_ref())).ok()? == 0 {
            decoder.give_up_waiting()
        } else {
            let length =
                retry_on_intr(|| read(&input, &mut buffer)).ok().filter(|&length| length > 0)?;
            decoder.feed(&buffer[..length], start.elapsed())
        };
        for item in decoded {
            match item {
                Decoded::Event(event) => send(event, events)?,
                Decoded::Answer => answers.send(()).ok()?,
            }
        }
    }
}

#[cfg(not(unix))]
fn forward(events: &Sender<Event>, _: &Sender<()>) -> Option<()> {
    loop {
        send(crossterm::event::read().ok()?, events)?;
    }
}

fn send(event: crossterm::event::Event, events: &Sender<Event>) -> Option<()> {
    Event::translate(event).into_iter().try_for_each(|event| events.send(event).ok())
}
