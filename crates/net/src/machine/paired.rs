//! Keeps a paired link up: dials, probes, and carries the log's frames.

use std::time::Duration;

use rand::RngExt;

use super::pulse::{Beat, Pulse, Redialling};
use super::signals::SocketId;
use super::wires::{Arrival, Meeting, PATIENCE, Wires};
use crate::event::{Blame, LinkEvent, Presence};
use crate::failure::Failure;
use crate::key::{PairKey, Side};
use crate::log::{Log, LogEvent};
use crate::packet::{Packet, PairingStep, decode};
use crate::pairing::Pact;
use crate::transcript::Transcript;

pub struct Paired {
    log: Log,
    stage: PairedStage,
    pulse: Pulse,
    redialling: Redialling,
    presence: Presence,
    /// Whose fault it is if the other side acknowledges too much. Only a resumed link can be behind.
    blame_for_excess: Blame,
}

enum PairedStage {
    /// Until it is time to dial, or to try the port.
    Resting(Duration),
    /// For a call to get through, a caller to come, or a relay to replay its mailbox. Answering each
    /// old probe in that would double it every time.
    Waiting,
    /// For the other side's first frame, until this time. No message goes before it, so that a side
    /// which is behind learns of that first.
    Expecting(Duration),
    Open(SocketId),
}

impl Paired {
    pub fn start(key: PairKey, wires: &mut Wires) -> Self {
        let mut paired = Self::resume(key, Transcript::default(), wires);
        paired.presence = Presence::Present;
        paired.blame_for_excess = Blame::Other;
        if wires.is_called() {
            paired.stage = PairedStage::Expecting(wires.now + PATIENCE);
        }
        paired
    }

    pub fn resume(key: PairKey, transcript: Transcript, wires: &mut Wires) -> Self {
        Self {
            log: Log::new(key, wires.side, transcript, wires.random.random()),
            stage: PairedStage::Resting(wires.now),
            pulse: Pulse::new(wires.is_relayed()),
            redialling: Redialling::default(),
            presence: Presence::Away,
            blame_for_excess: Blame::Own,
        }
    }

    pub fn key(&self) -> &PairKey {
        self.log.key()
    }

    pub fn deadline(&self) -> Option<Duration> {
        match self.stage {
            PairedStage::Resting(time) | PairedStage::Expecting(time) => Some(time),
            PairedStage::Waiting => None,
            PairedStage::Open(_) => Some(self.pulse.due()),
        }
    }

    pub fn follow(&mut self, arrival: Arrival, wires: &mut Wires) {
        match arrival {
            Arrival::Deadline => self.keep_time(wires),
            Arrival::Woken if matches!(self.stage, PairedStage::Resting(_)) => {
                self.redialling = Redialling::default();
                self.reach_out(wires);
            }
            Arrival::Saved(transcript) => self.save(transcript, wires.now),
            Arrival::Listening => self.show(Presence::Away, wires),
            Arrival::NotListening(failure) => {
                self.rest(&failure, Presence::Blocked(failure.clone()), wires)
            }
            Arrival::Opened(id, _) if !wires.is_relayed() => self.knock(id, wires),
            Arrival::CaughtUp(id, round_trip) => {
                // The other side's way to the relay may be as long.
                self.pulse.note_round_trip(2 * round_trip);
                self.adopt(id, wires);
                if let Presence::Blocked(_) = self.presence {
                    self.show(Presence::Away, wires);
                }
            }
            Arrival::Packet(id, bytes) => self.receive(id, &bytes, wires),
            Arrival::Broken(id, failure) if !wires.is_called() || wires.kept == Some(id) => {
                self.start_over(&failure, wires)
            }
            Arrival::Stop => return self.say_goodbye(wires),
            _ => {}
        }
        self.send_frames(wires);
    }

    fn keep_time(&mut self, wires: &mut Wires) {
        match self.stage {
            PairedStage::Resting(_) => self.reach_out(wires),
            PairedStage::Open(_) => match self.pulse.beat(wires.now) {
                Beat::Probe => self.log.probe(),
                Beat::Missed if wires.is_relayed() => {
                    self.show(Presence::Away, wires);
                    wires.check(PATIENCE);
                }
                Beat::Missed => self.start_over(&Failure::silence(), wires),
            },
            _ => self.start_over(&Failure::silence(), wires),
        }
    }

    fn reach_out(&mut self, wires: &mut Wires) {
        self.stage = PairedStage::Waiting;
        if !wires.is_called() {
            wires.dial(Meeting::Mailbox(self.key().name_mailbox()));
        } else if wires.addresses.is_none() {
            wires.listen();
        }
    }

    fn knock(&mut self, id: SocketId, wires: &mut Wires) {
        self.stage = PairedStage::Expecting(wires.now + PATIENCE);
        self.probe(wires.now);
        if let Some(frame) = self.log.take_probe() {
            wires.send(id, frame);
        }
    }

    fn start_over(&mut self, failure: &Failure, wires: &mut Wires) {
        wires.keep(None);
        wires.hang_up();
        let presence =
            if wires.is_relayed() { Presence::Blocked(failure.clone()) } else { Presence::Away };
        self.rest(failure, presence, wires);
    }

    fn rest(&mut self, failure: &Failure, presence: Presence, wires: &mut Wires) {
        self.stage = PairedStage::Resting(self.redialling.plan(failure, wires));
        self.show(presence, wires);
    }

    fn adopt(&mut self, id: SocketId, wires: &mut Wires) {
        if wires.is_called() {
            wires.keep(Some(id));
        }
        self.stage = PairedStage::Open(id);
        self.redialling.note_success(wires.now);
        self.log.rewind();
        self.probe(wires.now);
    }

    fn probe(&mut self, now: Duration) {
        self.pulse.note_probe(now);
        self.log.probe();
    }

    fn save(&mut self, transcript: Transcript, now: Duration) {
        self.log.save(transcript);
        if self.log.has_undelivered() {
            self.pulse.expect_answer(now);
        }
    }

    fn receive(&mut self, id: SocketId, bytes: &[u8], wires: &mut Wires) {
        let Some(events) = self.log.receive(bytes) else {
            return self.answer_guest(id, bytes, wires);
        };
        for event in events {
            self.hear(event, wires);
        }
        if !wires.is_relayed() && !matches!(self.stage, PairedStage::Open(open) if open == id) {
            self.adopt(id, wires);
        }
    }

    /// The one who has the seat may have lost its welcome in a break. Any other is turned away.
    fn answer_guest(&self, id: SocketId, bytes: &[u8], wires: &mut Wires) {
        let Some(Packet::Pairing(attempt, step)) = decode(bytes).filter(|_| wires.is_called())
        else {
            return;
        };
        let answer = match step {
            PairingStep::Proof(sealed)
                if let Some(pact) = Pact::new(self.key().clone(), Side::Guest, &sealed) =>
            {
                pact.welcome(&mut wires.random)
            }
            _ => PairingStep::Refusal,
        };
        wires.send_step(id, attempt, answer);
    }

    fn hear(&mut self, event: LogEvent, wires: &mut Wires) {
        match event {
            LogEvent::Received(text) => {
                self.pulse.note_progress(wires.now);
                wires.report(LinkEvent::Received(text));
            }
            LogEvent::Delivered(count) => {
                self.pulse.note_progress(wires.now);
                wires.report(LinkEvent::Delivered(count));
            }
            LogEvent::Present => {
                self.pulse.note_echo(wires.now);
                self.show(Presence::Present, wires);
            }
            LogEvent::Probed if self.presence != Presence::Present => self.probe(wires.now),
            LogEvent::Probed => {}
            LogEvent::Gone => self.show(Presence::Away, wires),
            LogEvent::Conflict(Blame::Own) => {
                wires.report(LinkEvent::Conflict(self.blame_for_excess))
            }
            LogEvent::Conflict(Blame::Other) => wires.report(LinkEvent::Conflict(Blame::Other)),
        }
    }

    fn send_frames(&mut self, wires: &mut Wires) {
        if let PairedStage::Open(id) = self.stage {
            for frame in self.log.take_frames() {
                wires.send(id, frame);
            }
        }
    }

    fn say_goodbye(&mut self, wires: &mut Wires) {
        if let PairedStage::Open(id) = self.stage {
            wires.send(id, self.log.say_goodbye());
            wires.part(id);
        }
    }

    fn show(&mut self, presence: Presence, wires: &mut Wires) {
        if self.presence != presence {
            self.presence = presence.clone();
            wires.report(LinkEvent::Presence(presence));
        }
    }
}
