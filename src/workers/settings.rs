//! Keeps what was chosen on the settings screen.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use battleship_game::store::{Folder, NewerVersion, Store, StoredFile};

use crate::app::settings::{LARGEST_TOML, Remembered};

const FILE_NAME: &str = "settings.toml";
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

/// Holds on to choices until they have been stored.
pub struct SettingsSaver {
    store: Arc<dyn Store>,
    unsaved: Option<Remembered>,
}

/// The choices of earlier runs. A file that can't be used gives none, and a warning.
pub fn load_remembered(store: &dyn Store, warnings: &mut Vec<String>) -> Remembered {
    read(store)
        .map_err(|error| warnings.push(store.quarantine(&locate(), &error)))
        .unwrap_or_default()
}

impl SettingsSaver {
    /// With nothing to store yet.
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, unsaved: None }
    }

    /// They replace any earlier choices of the same settings.
    pub fn add(&mut self, choices: Remembered) {
        self.unsaved = Some(choices.or(self.unsaved.take().unwrap_or_default()));
    }

    /// Keeps what fails for the next time.
    pub fn flush(&mut self) -> Result<()> {
        if let Some(choices) = &self.unsaved {
            save(&*self.store, choices.clone())?;
        }
        self.unsaved = None;
        Ok(())
    }
}

/// Adds to what the file holds now, which another copy may have changed. A file that can't be read
/// is not overwritten.
fn save(store: &dyn Store, choices: Remembered) -> Result<()> {
    let _lock = store.lock("settings", LOCK_PATIENCE)?;
    let stored = match read(store) {
        Err(error) if error.is::<NewerVersion>() => return Ok(()),
        outcome => outcome?,
    };
    Ok(store.write(&locate(), &choices.or(stored).spell()?)?)
}

fn read(store: &dyn Store) -> Result<Remembered> {
    let text = store.read_if_present(&locate(), LARGEST_TOML)?;
    text.map_or_else(|| Ok(Remembered::default()), |text| Remembered::parse(&text))
}

fn locate() -> StoredFile {
    Folder::Settings.locate(FILE_NAME)
}
