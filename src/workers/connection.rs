use anyhow::Result;
use battleship_net::{Credentials, LinkEvent, RelayUrl, Transcript};

use crate::app::Pairing;

/// Hears all that a link has to tell.
pub type Report = Box<dyn Fn(LinkEvent) + Send>;

/// A front end's way to a friend. It has one link at most.
pub trait Connection {
    /// Starts a link that is still to be paired.
    fn pair(&mut self, pairing: Pairing, report: Report);

    /// Starts a link that carries on from what was saved.
    fn resume(&mut self, credentials: Credentials, transcript: Transcript, report: Report);

    /// `None` unless there is a paired link.
    fn credentials(&self) -> Option<Credentials>;

    /// Says what is stored. Nothing else is ever sent.
    fn save(&mut self, transcript: Transcript);

    /// Ends the link, if there is one.
    fn hang_up(&mut self);

    /// The relay that takes the place of the usual one, if the environment names any.
    fn find_named_relay(&self) -> Result<Option<RelayUrl>> {
        Ok(None)
    }
}
