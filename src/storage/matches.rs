//! Online matches on disk. Each has a key file, and a record among the unfinished games for as long
//! as there is reason to come back to it. Only the copy that holds the key file's lock writes either.

use std::path::PathBuf;

use anyhow::Result;
use battleship_net::Credentials;
use jiff::Timestamp;

use super::files;
use super::home::Home;
use super::key_file::KeyFile;
use super::library::{EXTENSION, Library, read_record, spell_record};
use crate::record::Record;
use crate::session::SessionState;
use crate::session::online::{OnlineMatch, Verdict};

const KEY_EXTENSION: &str = "key";

pub struct Matches {
    library: Library,
    keys: PathBuf,
}

impl Matches {
    pub fn new(home: &Home) -> Self {
        Self { library: Library::new(home), keys: home.locate_keys() }
    }

    pub fn take_new_seat(
        &self,
        online: &OnlineMatch,
        credentials: &Credentials,
    ) -> Result<KeyFile> {
        KeyFile::create(&self.locate_key(online), credentials)
    }

    /// Reads the record again, since another copy may have played on until the seat was free.
    pub fn take_seat(&self, online: &OnlineMatch) -> Result<(KeyFile, SessionState)> {
        let key_file = KeyFile::lock(&self.locate_key(online))?;
        Ok((key_file, read_record(&self.locate_record(&name_match(online)))?.state))
    }

    pub fn leave_seat(&self, online: &OnlineMatch, key_file: KeyFile) {
        if !self.locate_record(&name_match(online)).exists() {
            key_file.delete();
        }
    }

    pub fn save(&self, state: &SessionState, online: &OnlineMatch) -> Result<()> {
        let spell = |state| spell_record(&Record { state, played: Timestamp::now() });
        let name = name_match(online);
        let finished =
            self.library.finished.join(format!("{name}-{}.{EXTENSION}", online.game_id.number));
        if matches!(online.view().verdict, Verdict::Confirmed | Verdict::Stopped(_))
            && !finished.exists()
        {
            files::replace_for_good(
                &finished,
                &spell(state.strip_match().unwrap_or(state.clone()))?,
            )?;
        }
        Ok(match online.is_open() {
            true => files::replace_for_good(&self.locate_record(&name), &spell(state.clone())?),
            false => files::delete(&self.locate_record(&name)),
        }?)
    }

    /// Deletes the keys of matches that were deleted, or were over when their program was killed.
    pub fn delete_leftover_keys(&self) {
        for path in files::list(&self.keys, KEY_EXTENSION) {
            let name = files::name_after(&path);
            if files::is_stale(&path) && !self.locate_record(&name).exists() {
                KeyFile::lock(&path).into_iter().for_each(KeyFile::delete);
            }
        }
    }

    fn locate_key(&self, online: &OnlineMatch) -> PathBuf {
        self.keys.join(name_match(online)).with_extension(KEY_EXTENSION)
    }

    fn locate_record(&self, name: &str) -> PathBuf {
        self.library.unfinished.join(name).with_extension(EXTENSION)
    }
}

/// With the seat, since both players may have one home.
fn name_match(online: &OnlineMatch) -> String {
    format!("online-{:.16}-{}", online.game_id.id, online.seat.number())
}
