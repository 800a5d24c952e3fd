//! The thread that plays sounds. It starts with the first one, and the screen never waits for it.

#[cfg_attr(any(target_os = "macos", windows), path = "speaker/native.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "speaker/player.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use self::output::Output;
use super::events::Event;
use crate::app::Message;
use crate::app::sound::{MOST_WAITING, SPACING, Sound};

#[derive(Default)]
pub struct Speaker(Option<SyncSender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, events: &Sender<Event>) {
        let start = || {
            let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
            let events = events.clone();
            thread::spawn(move || work(&sounds, &events));
            sender
        };
        self.0.get_or_insert_with(start).try_send(sound).ok();
    }
}

fn work(sounds: &Receiver<Sound>, events: &Sender<Event>) {
    let Some(mut output) = Output::open() else {
        events.send(Event::Message(Message::NoAudioDevice)).ok();
        return;
    };
    for sound in sounds {
        output.play(sound.synthesise());
        thread::sleep(SPACING);
    }
}
