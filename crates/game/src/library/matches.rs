//! Online matches. Each has a record among the unfinished games for as long as there is reason to
//! come back to it. Only the copy that holds its seat writes it.

use anyhow::Result;

use super::games::{Library, spell_record};
use crate::session::online::OnlineMatch;
use crate::session::{SessionState, Verdict};
use crate::store::{EXTENSION, Folder, StoredFile};

impl Library {
    pub fn read_match(&self, name: &str) -> Result<SessionState> {
        Ok(self.read(&locate(name))?.state)
    }

    pub fn has_match(&self, name: &str) -> bool {
        self.store.exists(&locate(name))
    }

    pub fn save_match(&self, state: &SessionState, online: &OnlineMatch) -> Result<()> {
        let name = name_match(online);
        let finished =
            Folder::Finished.locate(format!("{name}-{}.{EXTENSION}", online.game_id.number));
        let has_ended = online.view().verdict == Verdict::Confirmed || !online.is_open();
        if has_ended && !self.store.exists(&finished) {
            self.write_for_good(&finished, state.strip_match().unwrap_or_else(|| state.clone()))?;
        }
        match online.is_open() {
            true => self.write_for_good(&locate(&name), state.clone()),
            false => Ok(self.store.delete(&locate(&name))?),
        }
    }

    fn write_for_good(&self, file: &StoredFile, state: SessionState) -> Result<()> {
        Ok(self.store.write_for_good(file, &spell_record(&self.stamp(state))?)?)
    }
}

/// With the seat, since both players may have one store.
pub fn name_match(online: &OnlineMatch) -> String {
    format!("online-{:.16}-{}", online.game_id.id, online.seat.number())
}

fn locate(name: &str) -> StoredFile {
    Folder::Unfinished.locate(format!("{name}.{EXTENSION}"))
}
