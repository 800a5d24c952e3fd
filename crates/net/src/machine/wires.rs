//! All of a link's connections. It hides whether packets go through a relay, and is the relay's client.

use std::collections::BTreeSet;
use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::signals::{LinkInput, LinkOutput, SocketId};
use crate::event::LinkEvent;
use crate::failure::Failure;
use crate::key::Side;
use crate::mailbox::{MailboxCommand, Reply};
use crate::packet::{Attempt, Packet, PairingStep, encode};
use crate::route::{Address, Route};
use crate::transcript::Transcript;

/// How long a silence may last while an answer is awaited.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// For the five round trips of a proxy, TLS and WebSocket. A driver notices a silence sooner.
const DIALLING_TIME: Duration = Duration::from_secs(40);
/// Shorter, since a connection seldom outlives a sleep, and someone is waiting.
const WAKING_PATIENCE: Duration = Duration::from_secs(4);
/// One more ends the oldest, so strangers can neither fill the memory nor keep the guest out.
const MOST_CALLERS: usize = 32;

/// Where at a relay the other side is to be met.
#[derive(Clone)]
pub enum Meeting {
    NewNameplate,
    Nameplate(u32),
    Mailbox(String),
}

pub enum Arrival {
    Listening,
    NotListening(Failure),
    /// The dialled connection takes packets. With the nameplate, if it is through one.
    Opened(SocketId, Option<u32>),
    /// A relay has replayed all that its mailbox held. With the time of that round trip.
    CaughtUp(SocketId, Duration),
    Packet(SocketId, Vec<u8>),
    /// A relay has stored this packet of this side's.
    Stored(Vec<u8>),
    Broken(SocketId, Failure),
    Saved(Transcript),
    Deadline,
    Woken,
    Stop,
}

pub struct Wires {
    pub route: Route,
    pub side: Side,
    pub now: Duration,
    pub random: ChaCha20Rng,
    /// Those that a guest can be given, once the port is open.
    pub addresses: Option<Vec<SocketAddr>>,
    /// The caller that no other can push out.
    pub kept: Option<SocketId>,
    callers: BTreeSet<SocketId>,
    call: Option<Call>,
    calls_made: u64,
    /// The one that worked last comes first.
    ways: Vec<Route>,
    outputs: Vec<LinkOutput>,
}

/// The one connection that this side has dialled.
struct Call {
    id: SocketId,
    meeting: Meeting,
    /// Why each way failed that was tried before this one. `None` once it is connected.
    failures: Option<Vec<Failure>>,
    /// While the other end owes an answer.
    deadline: Option<Duration>,
    /// While the relay owes a sign that the connection is alive.
    check_deadline: Option<Duration>,
    opening_time: Duration,
}

impl Wires {
    pub fn new(route: Route, side: Side, random_bytes: [u8; 32]) -> Self {
        Self {
            ways: route.list_ways(),
            route,
            side,
            now: Duration::ZERO,
            random: ChaCha20Rng::from_seed(random_bytes),
            addresses: None,
            kept: None,
            callers: BTreeSet::new(),
            call: None,
            calls_made: 0,
            outputs: Vec::new(),
        }
    }

    pub fn is_relayed(&self) -> bool {
        matches!(self.route, Route::Relay(_))
    }

    /// Whether the other side comes to this one.
    pub fn is_called(&self) -> bool {
        self.side == Side::Host && !self.is_relayed()
    }

    pub fn report(&mut self, event: LinkEvent) {
        self.outputs.push(LinkOutput::Report(event));
    }

    pub fn listen(&mut self) {
        self.outputs.push(LinkOutput::Listen(self.route.address().clone()));
    }

    /// Takes the place of any earlier call.
    pub fn dial(&mut self, meeting: Meeting) {
        self.hang_up();
        self.dial_first_way(meeting, Vec::new());
    }

    pub fn send(&mut self, id: SocketId, packet: Vec<u8>) {
        let message =
            if self.is_relayed() { MailboxCommand::add(&packet).encode() } else { packet };
        self.outputs.push(LinkOutput::Send(id, message));
    }

    /// Returns the packet.
    pub fn send_step(&mut self, id: SocketId, attempt: Attempt, step: PairingStep) -> Vec<u8> {
        let packet = encode(&Packet::Pairing(attempt, step));
        self.send(id, packet.clone());
        packet
    }

    /// Ends the caller that was kept until now.
    pub fn keep(&mut self, id: Option<SocketId>) {
        if let Some(earlier) = mem::replace(&mut self.kept, id) {
            self.close(earlier);
        }
    }

    /// Gives a relay's nameplate back, and parts.
    pub fn release(&mut self) {
        if let Some(id) = self.call.as_ref().map(|call| call.id) {
            self.tell_relay(id, &MailboxCommand::Release);
            self.part(id);
        }
    }

    pub fn part(&mut self, id: SocketId) {
        self.forget(id);
        self.outputs.push(LinkOutput::Part(id));
    }

    /// Drops the dialled connection, if there is one.
    pub fn hang_up(&mut self) {
        if let Some(id) = self.call.as_ref().map(|call| call.id) {
            self.close(id);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let call = self.call.as_ref()?;
        call.deadline.into_iter().chain(call.check_deadline).min()
    }

    /// Has a relay show that the connection is alive, which a browser can't find out otherwise. Any
    /// answer that it owes already will do.
    pub fn check(&mut self, patience: Duration) {
        let is_owed = self.deadline().is_some();
        let is_relayed = self.is_relayed();
        let Some(call) = self.call.as_mut().filter(|call| is_relayed && call.failures.is_none())
        else {
            return;
        };
        call.check_deadline = call.check_deadline.into_iter().chain([self.now + patience]).min();
        let id = call.id;
        if !is_owed {
            self.tell_relay(id, &MailboxCommand::Ping { ping: 0 });
        }
    }

    pub fn keep_time(&mut self) -> Option<Arrival> {
        let is_due = self.deadline().is_some_and(|time| time <= self.now);
        let id = self.call.as_ref().filter(|_| is_due)?.id;
        self.give_up(id, Failure::silence())
    }

    pub fn take_outputs(&mut self) -> Vec<LinkOutput> {
        mem::take(&mut self.outputs)
    }

    pub fn interpret(&mut self, input: LinkInput) -> Option<Arrival> {
        match input {
            LinkInput::Time => None,
            LinkInput::Woken => {
                self.check(WAKING_PATIENCE);
                Some(Arrival::Woken)
            }
            LinkInput::Stop => Some(Arrival::Stop),
            LinkInput::Saved(transcript) => Some(Arrival::Saved(transcript)),
            LinkInput::Listening { port, addresses } => {
                // A port that the system has chosen is the one to listen at again.
                self.route = Route::Direct(Address { port, ..self.route.address().clone() });
                self.addresses = Some(addresses);
                Some(Arrival::Listening)
            }
            LinkInput::NotListening(failure) => Some(Arrival::NotListening(failure)),
            LinkInput::Called(id) => {
                self.admit(id);
                None
            }
            LinkInput::Opened(id) | LinkInput::Read(id, _) | LinkInput::Broken(id, _)
                if !self.has(id) =>
            {
                None
            }
            LinkInput::Opened(id) => self.greet(id),
            LinkInput::Read(_, bytes) if self.is_relayed() => self.hear_relay(&bytes),
            LinkInput::Read(id, bytes) => Some(Arrival::Packet(id, bytes)),
            LinkInput::Broken(id, failure) => self.give_up(id, failure),
        }
    }

    fn dial_first_way(&mut self, meeting: Meeting, failures: Vec<Failure>) {
        self.calls_made += 1;
        let id = SocketId::Dialled(self.calls_made);
        let deadline = Some(self.now + DIALLING_TIME);
        self.call = Some(Call {
            id,
            meeting,
            failures: Some(failures),
            deadline,
            check_deadline: None,
            opening_time: self.now,
        });
        self.outputs.push(LinkOutput::Dial(id, self.ways[0].clone()));
    }

    fn greet(&mut self, id: SocketId) -> Option<Arrival> {
        let is_relayed = self.is_relayed();
        let call = self.call.as_mut().filter(|call| call.id == id)?;
        call.failures = None;
        call.deadline = is_relayed.then_some(self.now + PATIENCE);
        if !is_relayed {
            return Some(Arrival::Opened(id, None));
        }
        self.tell_relay(id, &MailboxCommand::bind(self.side));
        self.go_to_meeting()
    }

    fn go_to_meeting(&mut self) -> Option<Arrival> {
        let Call { id, meeting, .. } = self.call.as_ref()?;
        let command = match meeting {
            Meeting::NewNameplate => MailboxCommand::Allocate,
            Meeting::Nameplate(nameplate) => MailboxCommand::claim(*nameplate),
            Meeting::Mailbox(mailbox) => return self.open_mailbox(mailbox.clone()),
        };
        self.tell_relay(*id, &command);
        None
    }

    /// The answer to the ping marks the end of what the mailbox held.
    fn open_mailbox(&mut self, mailbox: String) -> Option<Arrival> {
        let call = self.call.as_mut()?;
        call.opening_time = self.now;
        let id = call.id;
        let nameplate =
            if let Meeting::Nameplate(nameplate) = call.meeting { Some(nameplate) } else { None };
        self.tell_relay(id, &MailboxCommand::Open { mailbox });
        self.tell_relay(id, &MailboxCommand::Ping { ping: 0 });
        Some(Arrival::Opened(id, nameplate))
    }

    fn hear_relay(&mut self, bytes: &[u8]) -> Option<Arrival> {
        let reply = Reply::read(bytes)?;
        let call = self.call.as_mut()?;
        let id = call.id;
        call.deadline = call.deadline.map(|_| self.now + PATIENCE);
        call.check_deadline = None;
        match reply {
            Reply::Error { error } => self.give_up(id, Failure::RelayRefusal(error)),
            Reply::Welcome { welcome } if let Some(refusal) = welcome.find_refusal() => {
                self.give_up(id, refusal)
            }
            Reply::Welcome { welcome } => {
                self.report(LinkEvent::RelayNotice(welcome.notice?));
                None
            }
            Reply::Allocated { nameplate } if matches!(call.meeting, Meeting::NewNameplate) => {
                call.meeting = Meeting::Nameplate(nameplate.parse().ok()?);
                self.go_to_meeting()
            }
            Reply::Claimed { mailbox } if matches!(call.meeting, Meeting::Nameplate(_)) => {
                self.open_mailbox(mailbox)
            }
            Reply::Allocated { .. } | Reply::Claimed { .. } => None,
            Reply::Pong => {
                call.deadline.take().map(|_| Arrival::CaughtUp(id, self.now - call.opening_time))
            }
            Reply::Message { side, body } if side == self.side.name() => {
                Some(Arrival::Stored(body))
            }
            Reply::Message { body, .. } => Some(Arrival::Packet(id, body)),
        }
    }

    /// A call that never got through tries the other ways before it fails, with the first cause.
    fn give_up(&mut self, id: SocketId, failure: Failure) -> Option<Arrival> {
        let call = self.call.take_if(|call| call.id == id);
        self.close(id);
        let Some(Call { meeting, failures: Some(mut failures), .. }) = call else {
            return Some(Arrival::Broken(id, failure));
        };
        failures.push(failure);
        self.ways.rotate_left(1);
        if failures.len() < self.ways.len() {
            self.dial_first_way(meeting, failures);
            return None;
        }
        Some(Arrival::Broken(id, failures.swap_remove(0)))
    }

    fn admit(&mut self, id: SocketId) {
        let oldest = self.callers.iter().copied().find(|&caller| Some(caller) != self.kept);
        if let Some(oldest) = oldest.filter(|_| self.callers.len() >= MOST_CALLERS) {
            self.close(oldest);
        }
        self.callers.insert(id);
    }

    fn tell_relay(&mut self, id: SocketId, command: &MailboxCommand) {
        if self.is_relayed() {
            self.outputs.push(LinkOutput::Send(id, command.encode()));
        }
    }

    fn has(&self, id: SocketId) -> bool {
        self.callers.contains(&id) || self.call.as_ref().is_some_and(|call| call.id == id)
    }

    fn close(&mut self, id: SocketId) {
        self.forget(id);
        self.outputs.push(LinkOutput::Close(id));
    }

    fn forget(&mut self, id: SocketId) {
        self.callers.remove(&id);
        self.call.take_if(|call| call.id == id);
    }
}
