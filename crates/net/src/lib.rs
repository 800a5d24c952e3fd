#![doc = include_str!("../README.md")]

mod code;
mod connection;
mod event;
mod exchange;
mod failure;
mod guest;
mod host;
mod key;
mod link;
mod listener;
mod log;
mod mailbox;
mod packet;
mod pairing;
mod pulse;
mod route;
mod socket;
mod stream;

pub use code::{BadCode, Code};
pub use event::{LinkEvent, Presence};
pub use failure::Failure;
pub use key::{BadKey, Key, Side};
pub use link::{Credentials, Link};
pub use log::{Log, LogEvent, Transcript};
pub use packet::LONGEST_TEXT;
pub use route::{Address, BadRoute, RelayUrl, Route};
