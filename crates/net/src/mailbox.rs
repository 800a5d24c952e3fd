//! What is said to a magic-wormhole mailbox server, and what it answers.
//!
//! A mailbox is never closed, only left to expire. The server would forget its listeners, and every
//! claim on a nameplate by a side of that name, those of other games included.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::key::Side;

/// The error for a nameplate that a guest has finished with.
pub const RECLAIMED: &str = "reclaimed";
const APPLICATION: &str = "battleship-tui/online";
const CLIENT: [&str; 2] = ["battleship", env!("CARGO_PKG_VERSION")];
/// The server wants each message to name a phase, and makes no use of it.
const PHASE: &str = "packet";

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum MailboxCommand {
    Bind { appid: &'static str, side: &'static str, client_version: [&'static str; 2] },
    Allocate,
    Claim { nameplate: String },
    Release,
    Open { mailbox: String },
    Ping { ping: u8 },
    Add { phase: &'static str, body: String },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Reply {
    Welcome {
        welcome: Welcome,
    },
    Allocated {
        nameplate: String,
    },
    Claimed {
        mailbox: String,
    },
    Message {
        side: String,
        #[serde(with = "hex")]
        body: Vec<u8>,
    },
    Pong,
    Error {
        error: String,
    },
}

#[derive(Deserialize)]
pub struct Welcome {
    #[serde(rename = "motd")]
    pub notice: Option<String>,
    error: Option<String>,
    /// The ways to gain it, by name.
    #[serde(rename = "permission-required")]
    permissions: Option<BTreeMap<String, IgnoredAny>>,
}

impl Welcome {
    pub fn find_refusal(&self) -> Option<Failure> {
        let is_barred = self
            .permissions
            .as_ref()
            .is_some_and(|ways| !ways.is_empty() && !ways.contains_key("none"));
        self.error
            .clone()
            .map(Failure::RelayRefusal)
            .or(is_barred.then_some(Failure::PermissionRequired))
    }
}

impl MailboxCommand {
    /// A third name would make a mailbox `crowded` for good, so every guest has the same.
    pub fn bind(side: Side) -> Self {
        Self::Bind { appid: APPLICATION, side: side.name(), client_version: CLIENT }
    }

    pub fn claim(nameplate: u32) -> Self {
        Self::Claim { nameplate: nameplate.to_string() }
    }

    pub fn add(packet: &[u8]) -> Self {
        Self::Add { phase: PHASE, body: hex::encode(packet) }
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("every command is JSON")
    }
}

impl Reply {
    /// `None` for a reply that needs no action, or that a newer server has added.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
    }
}
