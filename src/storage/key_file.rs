//! The key of an online match, in a file that only its owner can read. Holding its lock is what
//! gives one copy of the program the seat.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use battleship_engine::Player;
use battleship_game::store::NewerVersion;
use battleship_net::{Credentials, PairKey, RelayUrl, Route, Side};
use serde::{Deserialize, Serialize};

use super::files;
use super::home::Home;
use crate::environment::read_variable;
use crate::reading::read_text;

const VERSION: u32 = 1;
const KEY_EXTENSION: &str = "key";
const LARGEST_FILE: usize = 16 * 1024;
const RELAY_VARIABLE: &str = "BATTLESHIP_RELAY";

/// Dropping it frees the seat.
pub struct KeyFile {
    path: PathBuf,
    file: File,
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

/// The relay for whoever names none.
pub fn find_usual_relay() -> Result<RelayUrl> {
    replace_relay(RelayUrl::public())
}

/// Deletes the keys that no program has just made, and whose matches are no longer stored.
pub fn delete_leftover_keys(home: &Home, is_stored: impl Fn(&str) -> bool) {
    for path in files::list(&home.locate_keys(), KEY_EXTENSION) {
        let name = files::name_after(&path);
        if files::is_stale(&path)
            && !is_stored(&name)
            && let Ok(key_file) = KeyFile::lock(home, &name)
        {
            key_file.delete();
        }
    }
}

impl KeyFile {
    /// Like all of the game's own files, it is made with no access for other users.
    pub fn create(home: &Home, name: &str, credentials: &Credentials) -> Result<Self> {
        let route = match &credentials.route {
            Route::Relay(url) if find_usual_relay().is_ok_and(|usual| usual == *url) => {
                StoredRoute::UsualRelay(url.to_string())
            }
            Route::Relay(url) => StoredRoute::Relay(url.to_string()),
            Route::Direct(address) => StoredRoute::Address(address.to_string()),
        };
        let contents = Contents { version: VERSION, key: credentials.key.expose(), route };
        files::replace_for_good(&locate(home, name), &toml::to_string(&contents)?)?;
        Self::lock(home, name)
    }

    pub fn lock(home: &Home, name: &str) -> Result<Self> {
        let path = locate(home, name);
        // NFS gives an exclusive lock only to a handle that can write.
        let file = (File::options().read(true).write(true).open(&path))
            .with_context(|| format!("its key {} can't be opened", path.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("it is being played in another window"),
            outcome => Ok(outcome.map(|()| Self { path, file })?),
        }
    }

    pub fn read(&self, seat: Player) -> Result<Credentials> {
        let side = if seat == Player::One { Side::Host } else { Side::Guest };
        let text = read_text(&self.file, LARGEST_FILE).map_err(Into::into);
        text.and_then(|text| parse(&text, side)).with_context(|| self.path.display().to_string())
    }

    /// One that can't be deleted now is met again as a leftover.
    pub fn delete(self) {
        drop(self.file);
        files::delete(&self.path).ok();
    }
}

fn locate(home: &Home, name: &str) -> PathBuf {
    home.locate_keys().join(name).with_extension(KEY_EXTENSION)
}

fn parse(text: &str, side: Side) -> Result<Credentials> {
    // The whole error would quote the line, which may be the key.
    let contents: Contents =
        toml::from_str(text).map_err(|error| anyhow::anyhow!("{}", error.message()))?;
    NewerVersion::check(contents.version.into(), VERSION)?;
    let route = match contents.route {
        StoredRoute::Relay(url) => Route::Relay(url.parse()?),
        StoredRoute::UsualRelay(url) => {
            // That is how the public relay was stored before it had TLS.
            let url = Some(url.parse()?).filter(|url| *url != RelayUrl::plain_public());
            Route::Relay(replace_relay(url.unwrap_or_else(RelayUrl::public))?)
        }
        StoredRoute::Address(address) => Route::Direct(address.parse()?),
    };
    Ok(Credentials { route, side, key: PairKey::from_exposed(&contents.key)? })
}

fn replace_relay(url: RelayUrl) -> Result<RelayUrl> {
    match read_variable(RELAY_VARIABLE) {
        Some(value) => value.to_string_lossy().parse().context(RELAY_VARIABLE),
        None => Ok(url),
    }
}
