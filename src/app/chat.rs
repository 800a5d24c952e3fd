//! What two people have said during a match.

use std::collections::VecDeque;
use std::time::Duration;

use battleship_engine::Player;

/// A person may send this many lines in a period.
pub const MOST_LINES: usize = 5;
pub const PERIOD: Duration = Duration::from_secs(10);
const MOST_KEPT: usize = 100;

#[derive(Default)]
pub struct Chat {
    /// Oldest first.
    pub lines: VecDeque<(Player, String)>,
    sending_times: VecDeque<Duration>,
}

impl Chat {
    pub fn add(&mut self, speaker: Player, line: String) {
        self.lines.push_back((speaker, line));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_KEPT));
    }

    /// Says whether a line may be sent now, and counts it if so.
    pub fn take_turn(&mut self, now: Duration) -> bool {
        self.sending_times.retain(|&time| now - time < PERIOD);
        let has_room = self.sending_times.len() < MOST_LINES;
        self.sending_times.extend(has_room.then_some(now));
        has_room
    }
}
