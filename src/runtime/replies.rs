use std::sync::mpsc::Sender;

use super::events::Event;
use crate::app::{Loaded, Message};

/// A worker's way back to the model.
#[derive(Clone)]
pub struct Replies(pub Sender<Event>);

impl Replies {
    pub fn answer(&self, loaded: Loaded) {
        self.send(Message::Loaded(loaded));
    }

    pub fn notify(&self, notices: Vec<String>) {
        if !notices.is_empty() {
            self.send(Message::StorageNotices(notices));
        }
    }

    /// Once the game has quit, nobody is left to answer.
    pub fn send(&self, message: Message) {
        self.0.send(Event::Message(message)).ok();
    }
}
