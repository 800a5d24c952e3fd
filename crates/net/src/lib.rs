#![doc = include_str!("../README.md")]

mod code;
mod event;
mod failure;
#[cfg(feature = "link")]
mod link;
mod route;
mod transcript;

pub use code::{BadCode, Code};
pub use event::{LinkEvent, Presence};
pub use failure::Failure;
#[cfg(feature = "link")]
pub use link::{BadPairKey, Credentials, Link, Log, LogEvent, PairKey, Side};
pub use route::{Address, BadRoute, RelayUrl, Route};
pub use transcript::{LONGEST_TEXT, Transcript};
