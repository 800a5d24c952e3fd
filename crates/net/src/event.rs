use std::net::SocketAddr;

use crate::code::Code;
use crate::failure::Failure;

/// What a link has to tell. Any text in it comes from outside, and may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// The host is waiting under this code, which replaces any earlier one.
    Invited {
        /// To read out.
        code: Code,
        /// Where a guest can connect, on a direct route.
        addresses: Vec<SocketAddr>,
    },
    /// Someone has tried a wrong code.
    WrongTry {
        /// How many more tries end the code.
        tries_left: usize,
    },
    /// The relay's message of the day.
    RelayNotice(String),
    /// Pairing is over, and so is the link.
    Failed(Failure),
    /// Both sides have the key.
    Paired {
        /// The same on both sides and for no other pair. It need not be kept secret.
        identity: [u8; 32],
        /// The other side's.
        greeting: String,
    },
    /// The state of the link has changed. Before pairing, it says whether a host has its relay, or
    /// that a guest has had no answer so far.
    Presence(Presence),
    /// The other side's next message.
    Received(String),
    /// The other side now has this many messages on disk.
    Delivered(u64),
    /// The two sides disagree about which messages there have been.
    Conflict(Blame),
}

/// Which side has gone back to an older save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// This one, or so the other side says: it acknowledges a message that this side can't have sent.
    Own,
    /// It has sent two messages under one number, or lost one that it had acknowledged.
    Other,
}

/// Whether a paired link reaches the other side. It never stops trying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The other side answers.
    Present,
    /// It does not.
    Away,
    /// The relay, or this side's own port, is what fails.
    Blocked(Failure),
}
