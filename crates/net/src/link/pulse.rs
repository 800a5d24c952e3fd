//! When to ask whether the other side is there, and when to dial again.

use std::time::{Duration, Instant};

/// How long an acknowledgement, or the echo of a probe, may take.
const ANSWER_TIME: Duration = Duration::from_secs(4);
const FIRST_DELAY: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(8);

/// Delays that double.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    next: Duration,
    longest: Duration,
}

/// The rhythm of probes. A relay stores every frame, so there they thin out while nothing happens.
#[derive(Debug)]
pub struct Pulse {
    fresh: Backoff,
    backoff: Backoff,
    due: Instant,
    is_probing: bool,
}

/// What is to be done when the time has come.
#[derive(Debug, PartialEq, Eq)]
pub enum Beat {
    Probe,
    /// The last probe went unanswered.
    Missed,
}

impl Backoff {
    pub const DIALLING: Self = Self { next: FIRST_DELAY, longest: LONGEST_DELAY };
    const DIRECT_PROBES: Self = Self { next: ANSWER_TIME, longest: ANSWER_TIME };
    const RELAYED_PROBES: Self =
        Self { next: Duration::from_secs(10), longest: Duration::from_secs(60) };

    pub fn take(&mut self) -> Duration {
        let delay = self.next;
        self.next = self.longest.min(2 * delay);
        delay
    }
}

impl Pulse {
    pub fn new(is_relayed: bool, now: Instant) -> Self {
        let fresh = if is_relayed { Backoff::RELAYED_PROBES } else { Backoff::DIRECT_PROBES };
        Self { fresh, backoff: fresh, due: now, is_probing: false }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    pub fn beat(&mut self, now: Instant) -> Beat {
        if self.is_probing {
            self.rest(now);
            return Beat::Missed;
        }
        self.note_probe(now);
        Beat::Probe
    }

    pub fn note_probe(&mut self, now: Instant) {
        self.is_probing = true;
        self.due = now + ANSWER_TIME;
    }

    pub fn rest(&mut self, now: Instant) {
        self.is_probing = false;
        self.due = now + self.backoff.take();
    }

    /// A message has gone out.
    pub fn expect_answer(&mut self, now: Instant) {
        self.due = self.due.min(now + ANSWER_TIME);
    }

    /// A message has come, or has been acknowledged.
    pub fn note_progress(&mut self, now: Instant) {
        self.backoff = self.fresh;
        if !self.is_probing {
            self.rest(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dialling_slows_down_to_a_limit() {
        let mut backoff = Backoff::DIALLING;
        let delays: Vec<_> = (0..9).map(|_| backoff.take().as_millis()).collect();
        assert_eq!(delays, [100, 200, 400, 800, 1600, 3200, 6400, 8000, 8000]);
    }

    #[test]
    fn an_idle_hour_on_a_relay_takes_few_probes_and_a_move_is_followed_up_soon() {
        let start = Instant::now();
        let mut pulse = Pulse::new(true, start);
        let mut probes = 0;
        while pulse.due() < start + Duration::from_secs(3600) {
            let now = pulse.due();
            assert_eq!(pulse.beat(now), Beat::Probe);
            pulse.rest(now);
            probes += 1;
        }
        assert_eq!(probes, 62);
        let now = pulse.due() - Duration::from_secs(59);
        pulse.expect_answer(now);
        assert_eq!(pulse.beat(pulse.due()), Beat::Probe);
        assert_eq!(pulse.due(), now + 2 * ANSWER_TIME);
        assert_eq!(pulse.beat(pulse.due()), Beat::Missed);
    }
}
