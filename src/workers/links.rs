use anyhow::Result;
use battleship_game::session::SessionId;
use battleship_game::session::online::OnlineMatch;

use crate::app::LinkWork;

/// A front end's way of storing online matches and sending their moves.
pub trait Links {
    /// Starts or ends a link, or notes a match for the next [`Self::flush`].
    fn serve(&mut self, work: LinkWork);

    /// Takes a seat in a stored match, and answers with [`Loaded::Resumed`](crate::app::Loaded::Resumed).
    fn resume(&mut self, id: SessionId, online: &OnlineMatch) -> Result<()>;

    /// Stores what has been noted, and only then sends it. What fails is kept for the next time.
    fn flush(&mut self) -> Result<()>;

    /// Whether something has been noted and is not stored.
    fn has_unsaved(&self) -> bool;
}
