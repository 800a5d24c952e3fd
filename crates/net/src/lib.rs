#![doc = include_str!("../README.md")]

mod code;
mod event;
mod failure;
mod key;
#[cfg(feature = "link")]
mod link;
mod log;
mod machine;
mod mailbox;
mod packet;
mod pairing;
mod route;
mod transcript;

pub use code::{BadCode, Code, StrayWord};
pub use event::{Blame, LinkEvent, Presence};
pub use failure::Failure;
pub use key::{BadPairKey, PairKey, Side};
#[cfg(feature = "link")]
pub use link::{Link, Site, SiteFile};
pub use log::{Log, LogEvent};
pub use machine::{Credentials, LinkInput, LinkMachine, LinkOutput, SocketId};
pub use route::{Address, BadRoute, RelayUrl, Route};
pub use transcript::{LONGEST_TEXT, Transcript};
