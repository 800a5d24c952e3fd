//! What passes between the machine and its driver.

use std::net::SocketAddr;

use crate::event::LinkEvent;
use crate::failure::Failure;
use crate::route::{Address, Route};
use crate::transcript::Transcript;

/// A WebSocket connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SocketId {
    /// The machine numbers these.
    Dialled(u64),
    /// The driver numbers these, in the order that they come.
    Caller(u64),
}

/// What a driver tells a [`LinkMachine`](crate::LinkMachine).
#[derive(Debug)]
pub enum LinkInput {
    /// Nothing but time has passed.
    Time,
    /// The machine has slept or changed networks, so a connection may be dead, and a failure past.
    Woken,
    /// The port is open.
    Listening {
        /// The one that was asked for, or that the system chose.
        port: u16,
        /// Those that a guest can be given.
        addresses: Vec<SocketAddr>,
    },
    /// The port could not be opened.
    NotListening(Failure),
    /// Someone has connected to the port.
    Called(SocketId),
    /// A connection is ready for messages.
    Opened(SocketId),
    /// A whole message has come.
    Read(SocketId, Vec<u8>),
    /// A connection has failed or ended.
    Broken(SocketId, Failure),
    /// This is now stored. Nothing else is ever sent or acknowledged.
    Saved(Transcript),
    /// Say goodbye, and end.
    Stop,
}

/// What a [`LinkMachine`](crate::LinkMachine) has its driver do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkOutput {
    /// Open a port, and keep it open.
    Listen(Address),
    /// Connect to the route's server.
    Dial(SocketId, Route),
    /// Send one binary message.
    Send(SocketId, Vec<u8>),
    /// Close a connection once all that was sent has been read.
    Part(SocketId),
    /// Drop a connection at once.
    Close(SocketId),
    /// Tell the program.
    Report(LinkEvent),
}
