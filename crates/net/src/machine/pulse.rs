//! When to ask whether the other side is there, and when to dial again.

use std::time::Duration;

use rand::RngExt;

use super::wires::Wires;
use crate::failure::Failure;

/// How long an acknowledgement, or the echo of a probe, may take: twice the latest round trip,
/// within these bounds.
const SHORTEST_ANSWER_TIME: Duration = Duration::from_secs(4);
const LONGEST_ANSWER_TIME: Duration = Duration::from_secs(20);
const FIRST_DELAY: Duration = Duration::from_millis(100);
const FIRST_DELAY_AFTER_REFUSAL: Duration = Duration::from_secs(8);
/// A relay is shared with strangers, while a friend's port troubles nobody.
const LONGEST_RELAY_DELAY: Duration = Duration::from_secs(60);
const LONGEST_DIRECT_DELAY: Duration = Duration::from_secs(8);
/// A connection that lasted this long was no part of a run of failures.
const STEADY_TIME: Duration = Duration::from_secs(10);
const FIRST_RELAY_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_RELAY_PAUSE: Duration = Duration::from_secs(60);

/// Delays that double. Each is cut by chance, so that not everyone comes back to a relay at once.
#[derive(Default)]
pub struct Redialling {
    delay: Duration,
    connected_since: Option<Duration>,
}

/// The rhythm of probes. A relay stores every frame, so there they thin out while nothing happens.
pub struct Pulse {
    is_relayed: bool,
    answer_time: Duration,
    /// The next on a relay.
    pause: Duration,
    due: Duration,
    is_probing: bool,
    probing_time: Duration,
}

/// What is to be done when the time has come.
#[derive(Debug, PartialEq, Eq)]
pub enum Beat {
    Probe,
    /// The last probe went unanswered.
    Missed,
}

impl Redialling {
    pub fn note_success(&mut self, now: Duration) {
        self.connected_since.get_or_insert(now);
    }

    /// The time to dial again.
    pub fn plan(&mut self, failure: &Failure, wires: &mut Wires) -> Duration {
        if self.connected_since.take().is_some_and(|start| start + STEADY_TIME <= wires.now) {
            self.delay = Duration::ZERO;
        }
        let shortest = if failure.is_refusal() { FIRST_DELAY_AFTER_REFUSAL } else { FIRST_DELAY };
        let longest = if wires.is_relayed() { LONGEST_RELAY_DELAY } else { LONGEST_DIRECT_DELAY };
        self.delay = (2 * self.delay).clamp(shortest, longest);
        wires.now + self.delay.mul_f32(wires.random.random_range(0.5..=1.0))
    }
}

impl Pulse {
    pub fn new(is_relayed: bool) -> Self {
        Self {
            is_relayed,
            answer_time: SHORTEST_ANSWER_TIME,
            pause: FIRST_RELAY_PAUSE,
            due: Duration::ZERO,
            is_probing: false,
            probing_time: Duration::ZERO,
        }
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    pub fn beat(&mut self, now: Duration) -> Beat {
        if self.is_probing {
            self.rest(now);
            return Beat::Missed;
        }
        self.note_probe(now);
        Beat::Probe
    }

    pub fn note_probe(&mut self, now: Duration) {
        self.is_probing = true;
        self.probing_time = now;
        self.due = now + self.answer_time;
    }

    pub fn note_echo(&mut self, now: Duration) {
        self.note_round_trip(now - self.probing_time);
        self.rest(now);
    }

    pub fn note_round_trip(&mut self, time: Duration) {
        self.answer_time = (2 * time).clamp(SHORTEST_ANSWER_TIME, LONGEST_ANSWER_TIME);
    }

    /// A message has gone out.
    pub fn expect_answer(&mut self, now: Duration) {
        self.due = self.due.min(now + self.answer_time);
    }

    /// A message has come, or has been acknowledged.
    pub fn note_progress(&mut self, now: Duration) {
        self.pause = FIRST_RELAY_PAUSE;
        if !self.is_probing {
            self.rest(now);
        }
    }

    fn rest(&mut self, now: Duration) {
        self.is_probing = false;
        self.due = now + if self.is_relayed { self.pause } else { SHORTEST_ANSWER_TIME };
        self.pause = LONGEST_RELAY_PAUSE.min(2 * self.pause);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_hour_on_a_relay_takes_few_probes_and_a_move_is_followed_up_soon() {
        let mut pulse = Pulse::new(true);
        let mut probes = 0;
        while pulse.due() < Duration::from_secs(3600) {
            let now = pulse.due();
            assert_eq!(pulse.beat(now), Beat::Probe);
            pulse.note_echo(now);
            probes += 1;
        }
        assert_eq!(probes, 62);

        let now = pulse.due() - Duration::from_secs(59);
        pulse.expect_answer(now);
        assert_eq!(pulse.beat(pulse.due()), Beat::Probe);
        assert_eq!(pulse.due(), now + 2 * SHORTEST_ANSWER_TIME);
        assert_eq!(pulse.beat(pulse.due()), Beat::Missed);
    }
}
