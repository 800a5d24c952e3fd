use std::path::{Path, PathBuf};

use anyhow::Result;
use battleship_game::store::Folder;
use etcetera::BaseStrategy;

use crate::environment::read_variable;

/// The folders that hold configuration and data.
#[derive(Clone, Debug)]
pub struct Home {
    pub configuration: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// `BATTLESHIP_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn find() -> Result<Self> {
        if let Some(folder) = read_variable("BATTLESHIP_HOME") {
            return Ok(Self::inside(Path::new(&folder)));
        }
        let platform = etcetera::choose_base_strategy()?;
        Ok(Self {
            configuration: platform.config_dir().join("battleship"),
            data: platform.data_dir().join("battleship"),
        })
    }

    pub fn inside(folder: &Path) -> Self {
        Self { configuration: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn locate(&self, folder: Folder) -> PathBuf {
        folder.path().iter().fold(self.data.clone(), |path, name| path.join(name))
    }

    pub fn locate_scenarios(&self) -> PathBuf {
        self.configuration.join("scenarios")
    }

    pub fn locate_exports(&self) -> PathBuf {
        self.data.join("exports")
    }
}
