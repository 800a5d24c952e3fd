//! A [`LinkMachine`] on a thread, with real sockets.

mod breakdown;
mod driver;
mod listener;
mod proxy;
mod site;
mod socket;
mod stream;
mod tls;

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

pub use site::{Site, SiteFile};

use self::driver::{Signal, ThreadDriver};
use crate::code::Code;
use crate::event::LinkEvent;
use crate::machine::{Credentials, LinkInput, LinkMachine};
use crate::route::Route;
use crate::transcript::Transcript;

/// Readers wait when this many signals do.
const MOST_WAITING: usize = 16;

/// A link to another program, kept up by a thread that tells of it through a callback. A relay is
/// reached through the proxy that the environment names, if it names one.
///
/// Dropping it sends what is saved, says goodbye, and waits up to half a second for that to be read.
pub struct Link {
    signals: SyncSender<Signal>,
    credentials: Arc<OnceLock<Credentials>>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    /// See [`LinkMachine::host`].
    pub fn host(
        route: Route,
        greeting: String,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        Self::drive(LinkMachine::host(route, greeting, rand::random()), |_| None, report)
    }

    /// See [`LinkMachine::join`].
    pub fn join(
        route: Route,
        code: Code,
        greeting: String,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        Self::drive(LinkMachine::join(route, code, greeting, rand::random()), |_| None, report)
    }

    /// `None` until [`LinkEvent::Paired`].
    pub fn credentials(&self) -> Option<&Credentials> {
        self.credentials.get()
    }

    /// Says what is on disk. Nothing else is ever sent or acknowledged.
    pub fn save(&self, transcript: Transcript) {
        self.signals.send(Signal::Input(LinkInput::Saved(transcript))).ok();
    }

    /// Any machine. If that opens a port, browsers are served the `site` there.
    pub fn drive(
        machine: LinkMachine,
        site: Site,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Self {
        let (signals, waiting) = mpsc::sync_channel(MOST_WAITING);
        let credentials = Arc::new(machine.credentials().map(OnceLock::from).unwrap_or_default());
        let driver = ThreadDriver::new(
            machine,
            site,
            signals.clone(),
            Arc::clone(&credentials),
            Box::new(report),
        );
        Self { signals, credentials, thread: Some(thread::spawn(move || driver.run(&waiting))) }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.signals.send(Signal::Input(LinkInput::Stop)).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
