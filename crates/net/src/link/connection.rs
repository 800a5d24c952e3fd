//! Keeps a paired link up: dials, probes, and carries the log's frames.

use std::time::Instant;

use super::exchange::{Arrival, Exchange, SocketId};
use super::key::PairKey;
use super::log::{Log, LogEvent};
use super::mailbox::MailboxCommand;
use super::packet::{Packet, PairingStep, decode};
use super::pairing::PATIENCE;
use super::pulse::{Backoff, Beat, Pulse};
use crate::event::{LinkEvent, Presence};
use crate::failure::Failure;
use crate::transcript::Transcript;

pub struct Connection<'link> {
    exchange: &'link mut Exchange,
    log: Log,
    mailbox: String,
    stage: Stage,
    pulse: Pulse,
    backoff: Backoff,
    presence: Presence,
}

enum Stage {
    /// Until it is time to dial, or to try the port.
    Resting(Instant),
    /// Until it is time to give up.
    Dialling(Instant),
    Listening,
    /// A relay replays its mailbox first. Answering each old probe would double it every time.
    CatchingUp(SocketId),
    Open(SocketId),
}

impl<'link> Connection<'link> {
    pub fn new(
        exchange: &'link mut Exchange,
        key: PairKey,
        transcript: Transcript,
        presence: Presence,
    ) -> Self {
        Self {
            mailbox: key.name_mailbox(),
            log: Log::new(key, exchange.side, transcript),
            pulse: Pulse::new(exchange.is_relayed(), Instant::now()),
            exchange,
            stage: Stage::Resting(Instant::now()),
            backoff: Backoff::DIALLING,
            presence,
        }
    }

    /// Until the link is told to stop.
    pub fn run(mut self) {
        while let Ok(arrival) = self.exchange.wait(self.find_deadline()) {
            self.handle(arrival);
            self.send_frames();
        }
        if let Stage::Open(id) = self.stage {
            self.exchange.send(id, self.log.say_goodbye());
            self.exchange.part(id).ok();
        }
    }

    fn find_deadline(&self) -> Option<Instant> {
        match self.stage {
            Stage::Resting(time) | Stage::Dialling(time) => Some(time),
            Stage::Listening => None,
            Stage::CatchingUp(_) => Some(Instant::now() + PATIENCE),
            Stage::Open(_) => Some(self.pulse.due()),
        }
    }

    fn handle(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Timeout => self.keep_time(),
            Arrival::Saved(transcript) => self.save(transcript),
            Arrival::Opened(id) if self.exchange.is_relayed() => self.open_mailbox(id),
            Arrival::Opened(id) if !self.exchange.is_called() => self.adopt(id),
            Arrival::CaughtUp if let Stage::CatchingUp(id) = self.stage => self.adopt(id),
            Arrival::Packet(id, bytes) => self.receive(id, &bytes),
            Arrival::Broken(id, failure)
                if !self.exchange.is_called() || self.exchange.kept == Some(id) =>
            {
                self.start_over(failure)
            }
            _ => {}
        }
    }

    fn keep_time(&mut self) {
        match self.stage {
            Stage::Resting(_) => self.reach_out(),
            Stage::Open(_) => match self.pulse.beat(Instant::now()) {
                Beat::Probe => self.log.probe(),
                Beat::Missed if self.exchange.is_relayed() => self.show(Presence::Away),
                Beat::Missed => self.start_over(Failure::silence()),
            },
            _ => self.start_over(Failure::silence()),
        }
    }

    fn reach_out(&mut self) {
        self.stage = Stage::Dialling(Instant::now() + PATIENCE);
        if !self.exchange.is_called() {
            self.exchange.dial();
        } else if self.exchange.listener.is_none()
            && let Err(failure) = self.exchange.listen()
        {
            self.rest(Presence::Blocked(failure));
        } else if self.presence != Presence::Present {
            self.stage = Stage::Listening;
            self.show(Presence::Away);
        }
    }

    fn open_mailbox(&mut self, id: SocketId) {
        self.exchange.tell_relay(id, MailboxCommand::Open { mailbox: self.mailbox.clone() });
        self.exchange.tell_relay(id, MailboxCommand::Ping { ping: 0 });
        self.stage = Stage::CatchingUp(id);
    }

    fn start_over(&mut self, failure: Failure) {
        self.exchange.keep(None);
        self.rest(if self.exchange.is_relayed() {
            Presence::Blocked(failure)
        } else {
            Presence::Away
        });
    }

    fn rest(&mut self, presence: Presence) {
        self.stage = Stage::Resting(Instant::now() + self.backoff.take());
        self.show(presence);
    }

    fn adopt(&mut self, id: SocketId) {
        self.exchange.keep(Some(id));
        self.stage = Stage::Open(id);
        self.log.rewind();
        self.probe();
    }

    fn probe(&mut self) {
        self.pulse.note_probe(Instant::now());
        self.log.probe();
    }

    fn save(&mut self, transcript: Transcript) {
        self.log.save(transcript);
        if self.log.has_undelivered() {
            self.pulse.expect_answer(Instant::now());
        }
    }

    fn receive(&mut self, id: SocketId, bytes: &[u8]) {
        let Some(events) = self.log.receive(bytes) else { return self.turn_away(id, bytes) };
        if self.exchange.is_called() && self.exchange.kept != Some(id) {
            self.adopt(id);
        }
        for event in events {
            self.follow(event);
        }
    }

    fn turn_away(&mut self, id: SocketId, bytes: &[u8]) {
        if let (Some(Packet::Pairing(attempt, _)), true) =
            (decode(bytes), self.exchange.is_called())
        {
            self.exchange.send_step(id, attempt, PairingStep::Refusal);
        }
    }

    fn follow(&mut self, event: LogEvent) {
        match event {
            LogEvent::Received(text) => {
                self.pulse.note_progress(Instant::now());
                self.exchange.report(LinkEvent::Received(text));
            }
            LogEvent::Delivered(count) => {
                self.pulse.note_progress(Instant::now());
                self.exchange.report(LinkEvent::Delivered(count));
            }
            LogEvent::Present => {
                self.pulse.rest(Instant::now());
                self.backoff = Backoff::DIALLING;
                self.show(Presence::Present);
            }
            LogEvent::Probed if self.presence != Presence::Present => self.probe(),
            LogEvent::Probed => {}
            LogEvent::Gone => self.show(Presence::Away),
            LogEvent::Conflict => self.exchange.report(LinkEvent::Conflict),
        }
    }

    fn send_frames(&mut self) {
        if let Stage::Open(id) = self.stage {
            for frame in self.log.take_frames() {
                self.exchange.send(id, frame);
            }
        }
    }

    fn show(&mut self, presence: Presence) {
        if self.presence != presence {
            self.presence = presence.clone();
            self.exchange.report(LinkEvent::Presence(presence));
        }
    }
}
