use std::sync::Arc;

use crate::app::{Loaded, Message};

/// A worker's way back to the model.
#[derive(Clone)]
pub struct Replies(Arc<dyn Fn(Message) + Send + Sync>);

impl Replies {
    /// `deliver` may be called from any thread, and after the game has quit.
    pub fn new(deliver: impl Fn(Message) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    /// Hands the model a message.
    pub fn send(&self, message: Message) {
        self.0(message);
    }

    /// Ends the model's wait for a screen.
    pub fn answer(&self, loaded: Loaded) {
        self.send(Message::Loaded(loaded));
    }

    pub(super) fn notify(&self, notices: Vec<String>) {
        if !notices.is_empty() {
            self.send(Message::StorageNotices(notices));
        }
    }
}
