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
        match folder {
            Folder::Settings => self.data.clone(),
            Folder::Finished => self.data.join("games").join("finished"),
            Folder::Unfinished => self.data.join("games").join("unfinished"),
            Folder::ComputerMemory => self.data.join("expert"),
            Folder::AssistantBoards => self.data.join("assistant"),
            Folder::ConsoleGames => self.data.join("console"),
        }
    }

    pub fn locate_scenarios(&self) -> PathBuf {
        self.configuration.join("scenarios")
    }

    pub fn locate_keys(&self) -> PathBuf {
        self.data.join("keys")
    }

    pub fn locate_lock(&self, name: &str) -> PathBuf {
        self.data.join("locks").join(name)
    }

    pub fn locate_exports(&self) -> PathBuf {
        self.data.join("exports")
    }
}
