use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;

use super::files;
use crate::environment::read_variable;

/// The folders that hold configuration and data.
#[derive(Clone, Debug)]
pub struct Home {
    pub configuration: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// `BATTLESHIP_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn locate() -> Result<Self> {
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

    /// Writes a script under a name that is not taken yet.
    pub fn export(&self, script: &str) -> io::Result<PathBuf> {
        let names =
            (1..).map(|number| self.locate_exports().join(format!("position-{number}.txt")));
        files::create_for_sharing(names, script)
    }

    /// The folders that are written to, the library's aside.
    pub fn list_folders(&self) -> [PathBuf; 5] {
        [
            self.data.clone(),
            self.locate_exports(),
            self.locate_keys(),
            self.locate_notebooks(),
            self.locate_journals(),
        ]
    }

    pub fn locate_scenarios(&self) -> PathBuf {
        self.configuration.join("scenarios")
    }

    pub fn locate_keys(&self) -> PathBuf {
        self.data.join("keys")
    }

    pub fn locate_notebooks(&self) -> PathBuf {
        self.data.join("assistant")
    }

    pub fn locate_journals(&self) -> PathBuf {
        self.data.join("console")
    }

    pub fn locate_lock(&self, name: &str) -> PathBuf {
        self.data.join("locks").join(name)
    }

    fn locate_exports(&self) -> PathBuf {
        self.data.join("exports")
    }
}
