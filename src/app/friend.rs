//! The friend at the other end of an online match: whether they are there, and what they have said.

use std::time::Duration;

use battleship_game::session::{GameEvent, SessionView};
use battleship_net::{Presence, RelayUrl};

use super::chat::Chat;

/// A remark stays for at least this long, and then until the person next moves.
const READING_TIME: Duration = Duration::from_secs(10);
/// A shorter wait needs no bell.
const LONG_WAIT: Duration = Duration::from_secs(2);

pub struct Friend {
    pub presence: Presence,
    /// The one that a link has chosen for the player.
    pub relay: Option<RelayUrl>,
    pub chat: Chat,
    pub remark: Option<Remark>,
    remarked_at: Duration,
    waiting_since: Option<Duration>,
}

/// What the message line shows while nothing else needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Who plays, and under which rules.
    Introduction,
    LatestChat,
}

impl Friend {
    pub(super) fn new(
        presence: Presence,
        relay: Option<RelayUrl>,
        chat: Chat,
        now: Duration,
    ) -> Self {
        let remark =
            Some(if chat.lines.is_empty() { Remark::Introduction } else { Remark::LatestChat });
        Self { presence, relay, chat, remark, remarked_at: now, waiting_since: None }
    }

    pub(super) fn follow(&mut self, events: &[GameEvent], now: Duration) {
        for event in events {
            if let GameEvent::Said(speaker, line) = event {
                self.chat.add(*speaker, line.clone());
                self.remark = Some(Remark::LatestChat);
                self.remarked_at = now;
            }
        }
    }

    pub(super) fn note_move(&mut self, now: Duration) {
        self.remark.take_if(|_| now - self.remarked_at >= READING_TIME);
    }

    /// Says whether a long wait for the friend has just ended.
    pub(super) fn time_wait(&mut self, view: &SessionView, now: Duration) -> bool {
        let has_offered = view.online.is_some_and(|online| online.wants_rematch[view.viewer]);
        if view.is_waiting() || has_offered {
            self.waiting_since.get_or_insert(now);
            return false;
        }
        self.waiting_since.take().is_some_and(|start| now - start >= LONG_WAIT)
    }
}
