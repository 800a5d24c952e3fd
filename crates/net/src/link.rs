//! A link's thread, and the handle to it.

mod breakdown;
mod connection;
mod exchange;
mod guest;
mod host;
mod key;
mod listener;
mod log;
mod mailbox;
mod packet;
mod pairing;
mod pulse;
mod socket;
mod stream;

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

pub use key::{BadPairKey, PairKey, Side};
pub use log::{Log, LogEvent};

use self::connection::Connection;
use self::exchange::{Exchange, Halt, Signal};
use self::pairing::Pact;
use crate::code::Code;
use crate::event::{LinkEvent, Presence};
use crate::route::Route;
use crate::transcript::Transcript;

/// Readers wait when this many signals do.
const MOST_WAITING: usize = 16;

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

/// A link to another program, kept up by a thread that tells of it through a callback.
///
/// Dropping it sends what is saved, says goodbye, and waits up to half a second for that to be read.
pub struct Link {
    signals: SyncSender<Signal>,
    credentials: Arc<OnceLock<Credentials>>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    /// Shows a code, and waits for a guest who has it. The guest gets the `greeting`.
    pub fn host(
        route: Route,
        greeting: String,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        Self::pair(route, Side::Host, report, move |exchange| host::invite(exchange, &greeting))
    }

    /// Tries a code. The host gets the `greeting`.
    pub fn join(
        route: Route,
        code: Code,
        greeting: String,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        Self::pair(route, Side::Guest, report, move |exchange| {
            guest::join(exchange, &code, &greeting)
        })
    }

    /// Carries on from what was saved. The other side starts as [`Presence::Away`].
    pub fn resume(
        credentials: Credentials,
        transcript: Transcript,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        let Credentials { route, side, key } = credentials.clone();
        Self::start(route, side, Arc::new(credentials.into()), report, |exchange| {
            Connection::new(exchange, key, transcript, Presence::Away).run()
        })
    }

    /// `None` until [`LinkEvent::Paired`].
    pub fn credentials(&self) -> Option<&Credentials> {
        self.credentials.get()
    }

    /// Says what is on disk. Nothing else is ever sent or acknowledged.
    pub fn save(&self, transcript: Transcript) {
        self.signals.send(Signal::Saved(transcript)).ok();
    }

    fn pair(
        route: Route,
        side: Side,
        report: impl Fn(LinkEvent) + Send + 'static,
        agree: impl FnOnce(&mut Exchange) -> Result<Pact, Halt> + Send + 'static,
    ) -> Self {
        let credentials = Arc::<OnceLock<_>>::default();
        Self::start(route, side, Arc::clone(&credentials), report, move |exchange| {
            match agree(exchange) {
                Ok(Pact { key, greeting }) => {
                    let route = exchange.route.clone();
                    credentials.get_or_init(|| Credentials { route, side, key: key.clone() });
                    exchange.report(LinkEvent::Paired { identity: key.identify(), greeting });
                    Connection::new(exchange, key, Transcript::default(), Presence::Present).run();
                }
                Err(Halt::Failed(failure)) => exchange.report(LinkEvent::Failed(failure)),
                Err(Halt::Stopped) => {}
            }
        })
    }

    fn start(
        route: Route,
        side: Side,
        credentials: Arc<OnceLock<Credentials>>,
        report: impl Fn(LinkEvent) + Send + 'static,
        work: impl FnOnce(&mut Exchange) + Send + 'static,
    ) -> Self {
        let channel = mpsc::sync_channel(MOST_WAITING);
        let signals = channel.0.clone();
        let mut exchange = Exchange::new(route, side, channel, Box::new(report));
        Self { signals, credentials, thread: Some(thread::spawn(move || work(&mut exchange))) }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.signals.send(Signal::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
