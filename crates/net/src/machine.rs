//! A whole link with no input or output of its own: pairing, the log and the mailbox client.

mod guest;
mod host;
mod paired;
mod pulse;
mod signals;
mod wires;

use std::time::Duration;

pub use signals::{LinkInput, LinkOutput, SocketId};

use self::guest::Guest;
use self::host::Host;
use self::paired::Paired;
use self::wires::{Arrival, Wires};
use crate::code::Code;
use crate::event::LinkEvent;
use crate::key::{PairKey, Side};
use crate::pairing::Pact;
use crate::route::Route;
use crate::transcript::Transcript;

/// All that it takes to reach the other side again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credentials {
    /// With the port that the system chose, if the host asked for any.
    pub route: Route,
    /// This program's end.
    pub side: Side,
    /// The secret.
    pub key: PairKey,
}

/// Packets and time go in, and packets and a deadline come out. Time is counted from any moment
/// before the first input. The `random_bytes` that it starts with must be beyond anyone's guessing.
pub struct LinkMachine {
    wires: Wires,
    role: Role,
}

enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
    Paired(Box<Paired>),
    Ended,
}

impl LinkMachine {
    /// Shows a code, and waits for a guest who has it. The guest gets the `greeting`.
    pub fn host(route: Route, greeting: String, random_bytes: [u8; 32]) -> Self {
        Self {
            wires: Wires::new(route, Side::Host, random_bytes),
            role: Role::Host(Host::new(greeting).into()),
        }
    }

    /// Tries a code. The host gets the `greeting`.
    pub fn join(route: Route, code: Code, greeting: String, random_bytes: [u8; 32]) -> Self {
        let mut wires = Wires::new(route, Side::Guest, random_bytes);
        Self { role: Role::Guest(Guest::new(code, greeting, &mut wires.random).into()), wires }
    }

    /// Carries on from what was saved. The other side starts as [`Presence::Away`](crate::Presence::Away).
    pub fn resume(
        credentials: Credentials,
        transcript: Transcript,
        random_bytes: [u8; 32],
    ) -> Self {
        let mut wires = Wires::new(credentials.route, credentials.side, random_bytes);
        Self {
            role: Role::Paired(Paired::resume(credentials.key, transcript, &mut wires).into()),
            wires,
        }
    }

    /// `None` until [`LinkEvent::Paired`].
    pub fn credentials(&self) -> Option<Credentials> {
        let Role::Paired(paired) = &self.role else { return None };
        Some(Credentials {
            route: self.wires.route.clone(),
            side: self.wires.side,
            key: paired.key().clone(),
        })
    }

    /// When [`LinkInput::Time`] is due, unless another input comes first. At the start it is at once.
    pub fn deadline(&self) -> Option<Duration> {
        [self.wires.deadline(), self.find_role_deadline()].into_iter().flatten().min()
    }

    /// Whether it has failed or been stopped, and wants no more input.
    pub fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    /// Takes an input, and does whatever is due by `now`.
    pub fn handle(&mut self, input: LinkInput, now: Duration) -> Vec<LinkOutput> {
        let now = self.wires.now.max(now);
        self.wires.now = now;
        if let Some(arrival) = self.wires.interpret(input) {
            self.follow(arrival);
        }
        if let Some(arrival) = self.wires.keep_time() {
            self.follow(arrival);
        }
        if self.find_role_deadline().is_some_and(|deadline| deadline <= now) {
            self.follow(Arrival::Deadline);
        }
        self.wires.take_outputs()
    }

    fn find_role_deadline(&self) -> Option<Duration> {
        match &self.role {
            Role::Host(host) => host.deadline(),
            Role::Guest(guest) => guest.deadline(),
            Role::Paired(paired) => paired.deadline(),
            Role::Ended => None,
        }
    }

    fn follow(&mut self, arrival: Arrival) {
        let is_last = matches!(arrival, Arrival::Stop);
        let outcome = match &mut self.role {
            Role::Host(host) => host.follow(arrival, &mut self.wires),
            Role::Guest(guest) => guest.follow(arrival, &mut self.wires),
            Role::Paired(paired) => {
                paired.follow(arrival, &mut self.wires);
                Ok(None)
            }
            Role::Ended => Ok(None),
        };
        match outcome {
            Ok(Some(Pact { key, greeting })) => {
                self.wires.report(LinkEvent::Paired { identity: key.identify(), greeting });
                self.role = Role::Paired(Paired::start(key, &mut self.wires).into());
            }
            Ok(None) if is_last => self.end(),
            Ok(None) => {}
            Err(failure) => {
                self.wires.report(LinkEvent::Failed(failure));
                self.end();
            }
        }
    }

    fn end(&mut self) {
        self.wires.hang_up();
        self.role = Role::Ended;
    }
}
