//! Tries a code.

use std::time::Instant;

use super::exchange::{Arrival, Exchange, Halt, SocketId};
use super::mailbox::{MailboxCommand, RECLAIMED};
use super::packet::{Attempt, Packet, PairingStep, decode};
use super::pairing::{Guess, PATIENCE, Pact};
use crate::code::Code;
use crate::failure::Failure;

/// One try at a code, over one connection.
struct Visit<'link> {
    exchange: &'link mut Exchange,
    socket: SocketId,
    attempt: Attempt,
    deadline: Instant,
}

pub fn join(exchange: &mut Exchange, code: &Code, greeting: &str) -> Result<Pact, Halt> {
    let socket = exchange.dial();
    let deadline = Instant::now() + PATIENCE;
    let mut visit = Visit { exchange, socket, attempt: Attempt(rand::random()), deadline };
    visit.find_host(code)?;
    let (guess, request) = Guess::new(code);
    let PairingStep::Offer(half, sealed) = visit.ask(request)? else {
        return Err(Failure::SeatTaken.into());
    };
    let Some(pact) = guess.open_offer(&half, &sealed) else {
        visit.send(PairingStep::Mismatch);
        visit.exchange.part(socket)?;
        return Err(Failure::WrongCode.into());
    };
    match visit.ask(pact.prove(greeting))? {
        PairingStep::Welcome(sealed) if pact.is_welcome(&sealed) => {
            // Not after a wrong code: no guest could claim the nameplate again.
            exchange.release(socket).map(|()| pact)
        }
        _ => Err(Failure::SeatTaken.into()),
    }
}

impl Visit<'_> {
    fn find_host(&mut self, code: &Code) -> Result<(), Halt> {
        loop {
            match self.wait(Failure::silence())? {
                Arrival::Opened(_) if !self.exchange.is_relayed() => return Ok(()),
                Arrival::Opened(_) => {
                    self.exchange.tell_relay(self.socket, MailboxCommand::claim(code.nameplate))
                }
                Arrival::Claimed(mailbox) => {
                    self.exchange.tell_relay(self.socket, MailboxCommand::Open { mailbox });
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    /// Sends a step, and returns the host's answer to it.
    fn ask(&mut self, step: PairingStep) -> Result<PairingStep, Halt> {
        self.send(step);
        loop {
            if let Arrival::Packet(_, bytes) = self.wait(Failure::NoHost)?
                && let Some(Packet::Pairing(attempt, answer)) = decode(&bytes)
                && attempt == self.attempt
            {
                return Ok(answer);
            }
        }
    }

    fn send(&mut self, step: PairingStep) {
        self.exchange.send_step(self.socket, self.attempt, step);
    }

    fn wait(&mut self, on_timeout: Failure) -> Result<Arrival, Halt> {
        match self.exchange.wait(Some(self.deadline))? {
            Arrival::Timeout => Err(on_timeout.into()),
            Arrival::Broken(_, Failure::RelayRefusal(reason)) if reason == RECLAIMED => {
                Err(Failure::NoHost.into())
            }
            Arrival::Broken(_, failure) => Err(failure.into()),
            arrival => Ok(arrival),
        }
    }
}
