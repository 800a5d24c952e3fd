//! Waits for a guest who knows the code.

use std::mem;
use std::time::Duration;

use rand::RngExt;

use super::pulse::Redialling;
use super::signals::SocketId;
use super::wires::{Arrival, Meeting, PATIENCE, Wires};
use crate::code::Code;
use crate::event::{LinkEvent, Presence};
use crate::failure::Failure;
use crate::packet::{Attempt, Packet, PairingStep, decode};
use crate::pairing::{HostAnswer, Invitation, Pact};

/// On a direct route the number finds nobody, so a short one will do.
const LOCAL_NAMEPLATES: std::ops::RangeInclusive<u32> = 1..=9;
/// Between a code that has ended and the next, so that guessing stays slow.
const PAUSE: Duration = Duration::from_secs(1);

pub struct Host {
    greeting: String,
    invitation: Option<Invitation>,
    /// When to dial, to open the port or to make a new code.
    starting_time: Option<Duration>,
    /// When a code with no tries left ends, even if its last guest has not answered.
    ending_time: Option<Duration>,
    redialling: Redialling,
    /// What a relay has not been seen to store, with the connection that it was sent on.
    unstored: Vec<(SocketId, Vec<u8>)>,
    /// It holds only once the relay has the welcome, or a break would leave the guest outside.
    pact: Option<Pact>,
}

impl Host {
    pub fn new(greeting: String) -> Self {
        Self {
            greeting,
            invitation: None,
            starting_time: Some(Duration::ZERO),
            ending_time: None,
            redialling: Redialling::default(),
            unstored: Vec::new(),
            pact: None,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        [self.starting_time, self.ending_time].into_iter().flatten().min()
    }

    pub fn follow(&mut self, arrival: Arrival, wires: &mut Wires) -> Result<Option<Pact>, Failure> {
        match arrival {
            Arrival::Deadline if self.ending_time.is_some_and(|time| time <= wires.now) => {
                self.end_code(wires)
            }
            Arrival::Deadline | Arrival::Listening => self.start(wires),
            Arrival::Woken if self.invitation.is_some() && self.starting_time.is_some() => {
                self.redialling = Redialling::default();
                self.start(wires);
            }
            Arrival::NotListening(failure) => return Err(failure),
            Arrival::Opened(_, Some(nameplate)) if self.invitation.is_none() => {
                self.invite(nameplate, wires)
            }
            Arrival::CaughtUp(id, _) => self.catch_up(id, wires),
            Arrival::Packet(id, bytes)
                if let Some(Packet::Pairing(attempt, step)) = decode(&bytes) =>
            {
                self.answer(id, attempt, &step, wires)
            }
            Arrival::Stored(packet) => self.unstored.retain(|(_, sent)| *sent != packet),
            Arrival::Broken(_, failure) if wires.is_relayed() => self.redial(failure, wires)?,
            _ => {}
        }
        let pact = self.pact.take_if(|_| self.unstored.is_empty());
        Ok(pact.inspect(|_| wires.release()))
    }

    fn start(&mut self, wires: &mut Wires) {
        self.starting_time = None;
        if wires.is_relayed() {
            let nameplate = self.invitation.as_ref().map(|invitation| invitation.code.nameplate);
            wires.dial(nameplate.map_or(Meeting::NewNameplate, Meeting::Nameplate));
        } else if wires.addresses.is_some() {
            self.invite(wires.random.random_range(LOCAL_NAMEPLATES), wires);
        } else {
            wires.listen();
        }
    }

    fn invite(&mut self, nameplate: u32, wires: &mut Wires) {
        let code = Code::invent(nameplate, &mut wires.random);
        self.invitation = Some(Invitation::new(code.clone()));
        wires.report(LinkEvent::Invited {
            code,
            addresses: wires.addresses.clone().unwrap_or_default(),
        });
    }

    /// A code that has been shown outlasts the connection.
    fn redial(&mut self, failure: Failure, wires: &mut Wires) -> Result<(), Failure> {
        if self.invitation.is_none() {
            return Err(failure);
        }
        self.starting_time = Some(self.redialling.plan(&failure, wires));
        wires.report(LinkEvent::Presence(Presence::Blocked(failure)));
        Ok(())
    }

    fn catch_up(&mut self, id: SocketId, wires: &mut Wires) {
        self.redialling.note_success(wires.now);
        for (socket, packet) in &mut self.unstored {
            if mem::replace(socket, id) != id {
                wires.send(id, packet.clone());
            }
        }
        wires.report(LinkEvent::Presence(Presence::Away));
    }

    fn answer(&mut self, id: SocketId, attempt: Attempt, step: &PairingStep, wires: &mut Wires) {
        let Some(invitation) = self.invitation.as_mut().filter(|_| self.pact.is_none()) else {
            return;
        };
        let answer = invitation.judge(attempt, step, &self.greeting, &mut wires.random);
        let tries_left = invitation.count_tries_left();
        let has_open_offer = invitation.has_open_offer();
        match answer {
            HostAnswer::Ignore => {}
            // The mailbox has it already, or will have.
            HostAnswer::Repeat(_) if wires.is_relayed() => {}
            HostAnswer::Offer(step) | HostAnswer::Repeat(step) => {
                self.send(id, attempt, step, wires)
            }
            HostAnswer::Refuse => drop(wires.send_step(id, attempt, PairingStep::Refusal)),
            HostAnswer::Wrong => wires.report(LinkEvent::WrongTry { tries_left }),
            HostAnswer::Paired(pact) => {
                self.send(id, attempt, pact.welcome(&mut wires.random), wires);
                self.pact = Some(pact);
                self.ending_time = None;
                return;
            }
        }
        match (tries_left, has_open_offer) {
            (0, true) => self.ending_time = self.ending_time.or(Some(wires.now + PATIENCE)),
            (0, false) => self.end_code(wires),
            _ => {}
        }
    }

    fn send(&mut self, id: SocketId, attempt: Attempt, step: PairingStep, wires: &mut Wires) {
        let packet = wires.send_step(id, attempt, step);
        self.unstored.extend(wires.is_relayed().then_some((id, packet)));
    }

    fn end_code(&mut self, wires: &mut Wires) {
        wires.release();
        *self = Self {
            starting_time: Some(wires.now + PAUSE),
            ..Self::new(mem::take(&mut self.greeting))
        };
    }
}
