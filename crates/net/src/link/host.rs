//! Waits for a guest who knows the code.

use std::time::{Duration, Instant};

use super::exchange::{Arrival, Exchange, Halt, SocketId};
use super::listener::Listener;
use super::mailbox::MailboxCommand;
use super::packet::{Packet, decode};
use super::pairing::{HostAnswer, Invitation, PATIENCE, Pact};
use crate::code::Code;
use crate::event::LinkEvent;
use crate::failure::Failure;

/// On a direct route the number finds nobody, so a short one will do.
const LOCAL_NAMEPLATES: std::ops::RangeInclusive<u32> = 1..=9;
/// Between a code that has ended and the next, so that guessing stays slow.
const PAUSE: Duration = Duration::from_secs(1);

pub fn invite(exchange: &mut Exchange, greeting: &str) -> Result<Pact, Halt> {
    if !exchange.is_relayed() {
        exchange.listen()?;
    }
    loop {
        let (relay, nameplate) = match exchange.is_relayed() {
            true => reserve_nameplate(exchange).map(|(id, nameplate)| (Some(id), nameplate))?,
            false => (None, rand::random_range(LOCAL_NAMEPLATES)),
        };
        let code = Code::invent(nameplate);
        let addresses = exchange.listener.iter().flat_map(Listener::list_addresses).collect();
        exchange.report(LinkEvent::Invited { code: code.clone(), addresses });
        let outcome = receive_guests(exchange, Invitation::new(code), greeting);
        relay.into_iter().try_for_each(|id| exchange.release(id))?;
        match outcome? {
            Some(pact) => return Ok(pact),
            None => pause(exchange)?,
        }
    }
}

fn reserve_nameplate(exchange: &mut Exchange) -> Result<(SocketId, u32), Halt> {
    let relay = exchange.dial();
    let deadline = Instant::now() + PATIENCE;
    let mut nameplate = None;
    loop {
        match exchange.wait(Some(deadline))? {
            Arrival::Opened(_) => exchange.tell_relay(relay, MailboxCommand::Allocate),
            Arrival::Allocated(number) => {
                exchange.tell_relay(relay, MailboxCommand::claim(*nameplate.insert(number)))
            }
            Arrival::Claimed(mailbox) if let Some(nameplate) = nameplate => {
                exchange.tell_relay(relay, MailboxCommand::Open { mailbox });
                return Ok((relay, nameplate));
            }
            Arrival::Broken(_, failure) => return Err(failure.into()),
            Arrival::Timeout => return Err(Failure::silence().into()),
            _ => {}
        }
    }
}

/// `None` once the tries are used up.
fn receive_guests(
    exchange: &mut Exchange,
    mut invitation: Invitation,
    greeting: &str,
) -> Result<Option<Pact>, Halt> {
    let mut deadline = None;
    while invitation.count_tries_left() > 0 || invitation.has_open_offer() {
        let (id, bytes) = match exchange.wait(deadline)? {
            Arrival::Packet(id, bytes) => (id, bytes),
            Arrival::Broken(_, failure) if exchange.is_relayed() => return Err(failure.into()),
            Arrival::Timeout => break,
            _ => continue,
        };
        let Some(Packet::Pairing(attempt, step)) = decode(&bytes) else { continue };
        match invitation.judge(attempt, step, greeting) {
            HostAnswer::Ignore => {}
            HostAnswer::Reply(step) => exchange.send_step(id, attempt, step),
            HostAnswer::Wrong => {
                exchange.report(LinkEvent::WrongTry { tries_left: invitation.count_tries_left() })
            }
            HostAnswer::Paired(pact, step) => {
                exchange.send_step(id, attempt, step);
                return Ok(Some(pact));
            }
        }
        if invitation.count_tries_left() == 0 {
            deadline.get_or_insert(Instant::now() + PATIENCE);
        }
    }
    Ok(None)
}

fn pause(exchange: &mut Exchange) -> Result<(), Halt> {
    let deadline = Instant::now() + PAUSE;
    while !matches!(exchange.wait(Some(deadline))?, Arrival::Timeout) {}
    Ok(())
}
