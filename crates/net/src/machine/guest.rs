//! Tries a code.

use std::time::Duration;

use rand::{CryptoRng, RngExt};

use super::pulse::Redialling;
use super::signals::SocketId;
use super::wires::{Arrival, Meeting, PATIENCE, Wires};
use crate::code::Code;
use crate::event::{LinkEvent, Presence};
use crate::failure::Failure;
use crate::mailbox::RECLAIMED;
use crate::packet::{Attempt, Packet, PairingStep, decode};
use crate::pairing::{Guess, Pact};

/// A host may be asleep, or in the app that it has sent the code with. A relay forgets them soon after.
const LONG_PATIENCE: Duration = Duration::from_secs(600);
/// On a direct route, where each says that the host has gone.
const MOST_BREAKS: usize = 8;

pub struct Guest {
    code: Code,
    greeting: String,
    attempt: Attempt,
    /// Until the host's offer has come, which makes it a pact.
    guess: Option<Guess>,
    pact: Option<Pact>,
    /// The one that the host is to answer. It is sent again on each connection.
    step: PairingStep,
    stage: GuestStage,
    redialling: Redialling,
    /// `None` until there has been a connection.
    breaks: Option<usize>,
    /// When to give up, once there has been a connection.
    ending_time: Option<Duration>,
}

/// Those with a time end then.
enum GuestStage {
    Resting(Duration),
    Dialling,
    Asking(Duration),
    /// The host is slow to answer, and the guest has been told so.
    Lingering,
}

impl Guest {
    pub fn new(code: Code, greeting: String, random: &mut impl CryptoRng) -> Self {
        let (guess, step) = Guess::new(&code, random);
        Self {
            code,
            greeting,
            attempt: Attempt(random.random()),
            guess: Some(guess),
            pact: None,
            step,
            stage: GuestStage::Resting(Duration::ZERO),
            redialling: Redialling::default(),
            breaks: None,
            ending_time: None,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        match self.stage {
            GuestStage::Resting(time) | GuestStage::Asking(time) => Some(time),
            GuestStage::Dialling => None,
            GuestStage::Lingering => self.ending_time,
        }
    }

    pub fn follow(&mut self, arrival: Arrival, wires: &mut Wires) -> Result<Option<Pact>, Failure> {
        match arrival {
            Arrival::Deadline => self.keep_time(wires)?,
            Arrival::Woken => self.wake(wires),
            Arrival::Opened(id, _) => {
                self.breaks.get_or_insert_default();
                self.ending_time.get_or_insert(wires.now + LONG_PATIENCE);
                self.ask(id, wires);
            }
            Arrival::Packet(id, bytes)
                if let Some(Packet::Pairing(attempt, answer)) = decode(&bytes)
                    && attempt == self.attempt =>
            {
                return self.hear(id, &answer, wires);
            }
            Arrival::Broken(_, failure) => self.redial(failure, wires)?,
            _ => {}
        }
        Ok(None)
    }

    fn keep_time(&mut self, wires: &mut Wires) -> Result<(), Failure> {
        match self.stage {
            GuestStage::Resting(_) => self.dial(wires),
            GuestStage::Asking(_) if wires.is_relayed() || self.pact.is_some() => {
                self.stage = GuestStage::Lingering;
                wires.report(LinkEvent::Presence(Presence::Away));
            }
            _ => return Err(Failure::NoHost),
        }
        Ok(())
    }

    /// Time spent asleep was no wait for the host.
    fn wake(&mut self, wires: &mut Wires) {
        self.ending_time = self.ending_time.map(|_| wires.now + LONG_PATIENCE);
        if let GuestStage::Resting(_) = self.stage {
            self.redialling = Redialling::default();
            self.dial(wires);
        }
    }

    fn dial(&mut self, wires: &mut Wires) {
        self.stage = GuestStage::Dialling;
        wires.dial(Meeting::Nameplate(self.code.nameplate));
    }

    fn ask(&mut self, id: SocketId, wires: &mut Wires) {
        wires.send_step(id, self.attempt, self.step.clone());
        self.stage = GuestStage::Asking(wires.now + PATIENCE);
    }

    fn hear(
        &mut self,
        id: SocketId,
        answer: &PairingStep,
        wires: &mut Wires,
    ) -> Result<Option<Pact>, Failure> {
        match answer {
            PairingStep::Offer(half, sealed) if let Some(guess) = self.guess.take() => {
                let Some(pact) = guess.open_offer(half, sealed) else {
                    wires.send_step(id, self.attempt, PairingStep::Mismatch);
                    // Without a release, after which no guest could claim the nameplate again.
                    wires.part(id);
                    return Err(Failure::WrongCode);
                };
                self.step = pact.prove(&self.greeting, &mut wires.random);
                self.pact = Some(pact);
                self.ask(id, wires);
                Ok(None)
            }
            PairingStep::Welcome(sealed) => {
                Ok(self.pact.take_if(|pact| pact.is_welcome(sealed)).inspect(|_| wires.release()))
            }
            PairingStep::Refusal => Err(Failure::SeatTaken),
            _ => Ok(None),
        }
    }

    fn redial(&mut self, failure: Failure, wires: &mut Wires) -> Result<(), Failure> {
        self.breaks = self.breaks.map(|breaks| breaks + 1);
        let has_tried_enough = match wires.is_relayed() {
            true => self.ending_time.is_none_or(|time| time <= wires.now),
            false => self.breaks.is_none_or(|breaks| breaks > MOST_BREAKS),
        };
        match failure {
            Failure::RelayRefusal(reason) if reason == RECLAIMED => Err(Failure::SeatTaken),
            _ if failure.is_refusal() || has_tried_enough => Err(failure),
            _ => {
                self.stage = GuestStage::Resting(self.redialling.plan(&failure, wires));
                Ok(())
            }
        }
    }
}
