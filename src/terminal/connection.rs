//! A link on threads of its own.

use anyhow::Result;
use battleship_net::{Credentials, Link, LinkMachine, RelayUrl, Transcript};

use super::page::find_page_file;
use crate::app::Pairing;
use crate::environment;
use crate::workers::{Connection, Report};

#[derive(Default)]
pub struct ThreadConnection(Option<Link>);

impl Connection for ThreadConnection {
    fn pair(&mut self, pairing: Pairing, report: Report) {
        self.0 = Some(Link::drive(pairing.start(rand::random()), find_page_file, report));
    }

    fn resume(&mut self, credentials: Credentials, transcript: Transcript, report: Report) {
        let machine = LinkMachine::resume(credentials, transcript, rand::random());
        self.0 = Some(Link::drive(machine, find_page_file, report));
    }

    fn credentials(&self) -> Option<Credentials> {
        self.0.as_ref()?.credentials().cloned()
    }

    fn save(&mut self, transcript: Transcript) {
        if let Some(link) = &self.0 {
            link.save(transcript);
        }
    }

    fn hang_up(&mut self) {
        self.0 = None;
    }

    fn find_named_relay(&self) -> Result<Option<RelayUrl>> {
        environment::find_named_relay()
    }
}
