//! The key of an online match. Holding its lock is what gives one copy of the program the seat.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use battleship_engine::Player;
use battleship_game::store::{Folder, Lock, NewerVersion, Store, StoredFile};
use battleship_net::{Credentials, PairKey, RelayUrl, Route, Side};
use serde::{Deserialize, Serialize};

use super::connection::Connection;

const VERSION: u32 = 1;
const LARGEST_FILE: usize = 16 * 1024;

/// Dropping it frees the seat.
pub struct KeyFile {
    pub match_name: String,
    store: Arc<dyn Store>,
    lock: Lock,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    key: String,
    #[serde(flatten)]
    route: StoredRoute,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredRoute {
    Relay(String),
    /// One that the environment may replace, as it could when the match began.
    UsualRelay(String),
    Address(String),
}

impl KeyFile {
    pub fn lock(store: &Arc<dyn Store>, match_name: String) -> Result<Self> {
        let lock = store
            .lock(&match_name, Duration::ZERO)
            .ok()
            .context("it is being played in another window")?;
        Ok(Self { match_name, store: Arc::clone(store), lock })
    }

    pub fn write(&self, connection: &impl Connection) -> Result<()> {
        let Credentials { route, key, .. } =
            connection.credentials().context("the link is not paired")?;
        let is_usual = |url: &RelayUrl| {
            connection
                .find_named_relay()
                .is_ok_and(|named| *url == named.unwrap_or_else(RelayUrl::public))
        };
        let route = match route {
            Route::Relay(url) if is_usual(&url) => StoredRoute::UsualRelay(url.to_string()),
            Route::Relay(url) => StoredRoute::Relay(url.to_string()),
            Route::Direct(address) => StoredRoute::Address(address.to_string()),
        };
        let contents = Contents { version: VERSION, key: key.expose(), route };
        Ok(self.store.write_for_good(&self.locate(), &toml::to_string(&contents)?)?)
    }

    pub fn read(&self, seat: Player, connection: &impl Connection) -> Result<Credentials> {
        let side = if seat == Player::One { Side::Host } else { Side::Guest };
        let file = self.locate();
        let read = || parse(&self.store.read(&file, LARGEST_FILE)?, side, connection);
        read().with_context(|| format!("its key {}", file.name.display()))
    }

    /// One that can't be deleted now is met again as a leftover.
    pub fn delete(self) {
        self.store.delete(&self.locate()).ok();
        drop(self.lock);
        self.store.delete(&Folder::Locks.locate(self.match_name)).ok();
    }

    fn locate(&self) -> StoredFile {
        Folder::Keys.locate(format!("{}.{}", self.match_name, Folder::Keys.extension()))
    }
}

fn parse(text: &str, side: Side, connection: &impl Connection) -> Result<Credentials> {
    // The whole error would quote the line, which may be the key.
    let contents: Contents =
        toml::from_str(text).map_err(|error| anyhow::anyhow!("{}", error.message()))?;
    NewerVersion::check(contents.version.into(), VERSION)?;
    let route = match contents.route {
        StoredRoute::Relay(url) => Route::Relay(url.parse()?),
        StoredRoute::UsualRelay(url) => {
            // That is how the public relay was stored before it had TLS.
            let stored = Some(url.parse()?).filter(|url| *url != RelayUrl::plain_public());
            Route::Relay(connection.find_named_relay()?.or(stored).unwrap_or_else(RelayUrl::public))
        }
        StoredRoute::Address(address) => Route::Direct(address.parse()?),
    };
    Ok(Credentials { route, side, key: PairKey::from_exposed(&contents.key)? })
}
