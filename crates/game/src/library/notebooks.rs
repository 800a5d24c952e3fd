//! The assistant's stored boards. A window locks the one that it has open, so no other writes to it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use battleship_engine::Rules;
use itertools::{Itertools, chain};

use crate::assistant::{BoardChoice, BoardPlace, Notebook, OpenBoard};
use crate::store::{EXTENSION, Folder, Lock, Store, StoredFile};

const LARGEST_NOTEBOOK: usize = 128 * 1024;
const BUSY: &str = "Another window has a board with these rules open, so this window has its own.";

pub struct Notebooks {
    store: Arc<dyn Store>,
    /// The open one, after any others whose marks could not be saved.
    held: Vec<HeldBoard>,
}

struct HeldBoard {
    file: StoredFile,
    _lock: Lock,
    unsaved: Option<Notebook>,
}

impl Notebooks {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, held: Vec::new() }
    }

    /// `None` if the latest is asked for, and there has been none.
    pub fn open(&mut self, choice: BoardChoice, warnings: &mut Vec<String>) -> Option<OpenBoard> {
        let rules = match choice {
            BoardChoice::Latest => self.find_latest_rules(warnings)?,
            BoardChoice::With(rules) | BoardChoice::Next(rules) => rules,
        };
        let wanted = match choice {
            BoardChoice::Next(_) => self.list_after_open(rules),
            _ => list_latest_first(&*self.store, rules),
        };
        self.close();
        let notebook =
            self.reopen_unsaved(rules).unwrap_or_else(|| self.take_first(wanted, rules, warnings));
        Some(OpenBoard { notebook, place: self.find_place(rules) })
    }

    /// Leaves the boards to other windows, once they are saved.
    pub fn close(&mut self) {
        self.held.retain(|board| board.unsaved.is_some());
    }

    /// The open board, as it is now.
    pub fn add(&mut self, notebook: Notebook) {
        if let Some(board) = self.held.last_mut() {
            board.unsaved = Some(notebook);
        }
    }

    pub fn has_unsaved(&self) -> bool {
        self.held.iter().any(|board| board.unsaved.is_some())
    }

    /// Tries every board, and keeps what fails for the next time.
    pub fn flush(&mut self) -> Result<()> {
        let outcomes = self.held.iter_mut().map(|board| board.flush(&*self.store));
        outcomes.fold(Ok(()), Result::and)
    }

    fn find_latest_rules(&self, warnings: &mut Vec<String>) -> Option<Rules> {
        let unsaved = self.held.iter().rev().find_map(|board| board.unsaved.as_ref());
        unsaved.map(Notebook::rules).or_else(|| {
            let files = self.store.list_latest_first(Folder::AssistantBoards);
            Some(load(&*self.store, files.first()?, warnings)?.rules())
        })
    }

    /// Round to the open one, which is the last.
    fn list_after_open(&self, rules: Rules) -> Vec<StoredFile> {
        let mut files = self.list_by_name(rules);
        let place = self.find_place(rules);
        files.rotate_left(place.number);
        files
    }

    fn find_place(&self, rules: Rules) -> BoardPlace {
        let files = self.list_by_name(rules);
        let open = self.held.last().map(|board| &board.file);
        let index = files.iter().position(|file| Some(file) == open);
        BoardPlace { number: index.map_or(0, |index| index + 1), count: files.len() }
    }

    /// With the open one, even if it has no file yet.
    fn list_by_name(&self, rules: Rules) -> Vec<StoredFile> {
        let open = self.held.last().map(|board| board.file.clone());
        let files = chain(list_latest_first(&*self.store, rules), open);
        files.sorted_by_key(StoredFile::stem).dedup().collect()
    }

    fn reopen_unsaved(&mut self, rules: Rules) -> Option<Notebook> {
        let has_rules =
            |board: &HeldBoard| board.unsaved.as_ref().map(Notebook::rules) == Some(rules);
        let index = self.held.iter().position(has_rules)?;
        self.held[index..].rotate_left(1);
        self.held.last()?.unsaved.clone()
    }

    /// The first of the `wanted` boards that is free, or else a new one.
    fn take_first(
        &mut self,
        wanted: Vec<StoredFile>,
        rules: Rules,
        warnings: &mut Vec<String>,
    ) -> Notebook {
        let new_files = (1..).map(|number| locate(rules, number));
        for file in chain(wanted, new_files).unique() {
            let name = format!("assistant-{}", file.stem());
            let Ok(lock) = self.store.lock(&name, Duration::ZERO) else {
                if warnings.iter().all(|warning| warning != BUSY) {
                    warnings.push(BUSY.into());
                }
                continue;
            };
            let notebook = load(&*self.store, &file, warnings);
            // A file that can't be read, such as one of a later release, is not overwritten.
            if notebook.is_some() || !self.store.exists(&file) {
                self.held.push(HeldBoard { file, _lock: lock, unsaved: None });
                return notebook.unwrap_or_else(|| Notebook::new(rules));
            }
        }
        unreachable!("there is no end to the new files")
    }
}

impl HeldBoard {
    /// An empty board is kept only to remember its rules.
    fn flush(&mut self, store: &dyn Store) -> Result<()> {
        let Some(notebook) = &self.unsaved else { return Ok(()) };
        let has_others =
            || list_latest_first(store, notebook.rules()).iter().any(|file| *file != self.file);
        if notebook.count_entries() == 0 && has_others() {
            store.delete(&self.file)?;
        } else {
            store.write(&self.file, &notebook.to_string())?;
        }
        self.unsaved = None;
        Ok(())
    }
}

/// A damaged one is set aside.
fn load(store: &dyn Store, file: &StoredFile, warnings: &mut Vec<String>) -> Option<Notebook> {
    let read =
        || store.read_if_present(file, LARGEST_NOTEBOOK)?.map(|text| text.parse()).transpose();
    read().map_err(|error| warnings.push(store.quarantine(file, &error))).ok()?
}

fn list_latest_first(store: &dyn Store, rules: Rules) -> Vec<StoredFile> {
    let mut files = store.list_latest_first(Folder::AssistantBoards);
    files.retain(|file| file.stem().starts_with(&name_rules(rules)));
    files
}

fn locate(rules: Rules, number: usize) -> StoredFile {
    let suffix = if number == 1 { String::new() } else { format!("-{number}") };
    Folder::AssistantBoards.locate(format!("{}{suffix}.{EXTENSION}", name_rules(rules)))
}

fn name_rules(rules: Rules) -> String {
    let size = rules.size();
    let fleet = rules.fleet().lengths().join("");
    format!("{size}-{fleet}-{}-{}", rules.touching(), rules.gunnery())
}
