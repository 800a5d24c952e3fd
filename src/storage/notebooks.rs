//! The assistant's boards on disk. A window locks the one that it has open, so no other writes to it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use battleship_engine::Rules;
use itertools::{Itertools, chain};

use super::files;
use super::home::Home;
use super::library::EXTENSION;
use super::lock::Lock;
use crate::assistant::{BoardChoice, BoardPlace, Notebook, OpenBoard};

const LARGEST_NOTEBOOK: usize = 128 * 1024;
const BUSY: &str = "Another window has a board with these rules open, so this window has its own.";

pub struct Notebooks {
    home: Home,
    /// The open one, after any others whose marks could not be saved.
    held: Vec<HeldFile>,
}

struct HeldFile {
    path: PathBuf,
    _lock: Lock,
    unsaved: Option<Notebook>,
}

impl Notebooks {
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), held: Vec::new() }
    }

    pub fn open(&mut self, choice: BoardChoice, warnings: &mut Vec<String>) -> OpenBoard {
        let rules = match choice {
            BoardChoice::Latest(rules) => self.find_latest_rules(warnings).unwrap_or(rules),
            BoardChoice::With(rules) | BoardChoice::Next(rules) => rules,
        };
        let wanted = match choice {
            BoardChoice::Next(_) => self.list_after_open(rules),
            _ => list_latest_first(&self.home, rules),
        };
        self.close();
        let notebook =
            self.reopen_unsaved(rules).unwrap_or_else(|| self.take_first(wanted, rules, warnings));
        OpenBoard { notebook, place: self.find_place(rules) }
    }

    /// Leaves the boards to other windows, once they are saved.
    pub fn close(&mut self) {
        self.held.retain(|file| file.unsaved.is_some());
    }

    /// The open board, as it is now.
    pub fn add(&mut self, notebook: Notebook) {
        if let Some(file) = self.held.last_mut() {
            file.unsaved = Some(notebook);
        }
    }

    pub fn has_unsaved(&self) -> bool {
        self.held.iter().any(|file| file.unsaved.is_some())
    }

    /// Tries every board, and keeps what fails for the next time.
    pub fn flush(&mut self) -> Result<()> {
        let outcomes = self.held.iter_mut().map(|file| file.flush(&self.home));
        outcomes.fold(Ok(()), Result::and)
    }

    fn find_latest_rules(&self, warnings: &mut Vec<String>) -> Option<Rules> {
        let unsaved = self.held.iter().rev().find_map(|file| file.unsaved.as_ref());
        unsaved.map(Notebook::rules).or_else(|| {
            let paths = files::list_latest_first(&self.home.locate_notebooks(), EXTENSION);
            Some(load(paths.first()?, warnings)?.rules())
        })
    }

    /// Round to the open one, which is the last.
    fn list_after_open(&self, rules: Rules) -> Vec<PathBuf> {
        let mut paths = self.list_by_name(rules);
        let place = self.find_place(rules);
        paths.rotate_left(place.number);
        paths
    }

    fn find_place(&self, rules: Rules) -> BoardPlace {
        let paths = self.list_by_name(rules);
        let open = self.held.last().map(|file| &file.path);
        let index = paths.iter().position(|path| Some(path) == open);
        BoardPlace { number: index.map_or(0, |index| index + 1), count: paths.len() }
    }

    /// With the open one, even if it has no file yet.
    fn list_by_name(&self, rules: Rules) -> Vec<PathBuf> {
        let open = self.held.last().map(|file| file.path.clone());
        let paths = chain(list_latest_first(&self.home, rules), open);
        paths.sorted_by_key(|path| files::name_after(path)).dedup().collect()
    }

    fn reopen_unsaved(&mut self, rules: Rules) -> Option<Notebook> {
        let has_rules = |file: &HeldFile| file.unsaved.as_ref().map(Notebook::rules) == Some(rules);
        let index = self.held.iter().position(has_rules)?;
        self.held[index..].rotate_left(1);
        self.held.last()?.unsaved.clone()
    }

    /// The first of the `wanted` boards that is free, or else a new one.
    fn take_first(
        &mut self,
        wanted: Vec<PathBuf>,
        rules: Rules,
        warnings: &mut Vec<String>,
    ) -> Notebook {
        let new_paths = (1..).map(|number| locate(&self.home, rules, number));
        for path in chain(wanted, new_paths).unique() {
            let name = format!("assistant-{}", files::name_after(&path));
            let Ok(lock) = Lock::take(&self.home.locate_lock(&name), Duration::ZERO) else {
                if warnings.iter().all(|warning| warning != BUSY) {
                    warnings.push(BUSY.into());
                }
                continue;
            };
            let notebook = load(&path, warnings);
            // A file that can't be read, such as one of a later release, is not overwritten.
            if notebook.is_some() || !path.exists() {
                self.held.push(HeldFile { path, _lock: lock, unsaved: None });
                return notebook.unwrap_or_else(|| Notebook::new(rules));
            }
        }
        unreachable!("there is no end to the new paths")
    }
}

impl HeldFile {
    /// An empty board is kept only to remember its rules.
    fn flush(&mut self, home: &Home) -> Result<()> {
        let Some(notebook) = &self.unsaved else { return Ok(()) };
        let has_others =
            || list_latest_first(home, notebook.rules()).iter().any(|path| *path != self.path);
        if notebook.count_entries() == 0 && has_others() {
            files::delete(&self.path)?;
        } else {
            files::replace(&self.path, &notebook.to_string())?;
        }
        self.unsaved = None;
        Ok(())
    }
}

/// A damaged one is set aside.
fn load(path: &Path, warnings: &mut Vec<String>) -> Option<Notebook> {
    let read =
        || files::read_if_present(path, LARGEST_NOTEBOOK)?.map(|text| text.parse()).transpose();
    read().map_err(|error| warnings.push(files::quarantine(path, &error))).ok()?
}

fn list_latest_first(home: &Home, rules: Rules) -> Vec<PathBuf> {
    let mut paths = files::list_latest_first(&home.locate_notebooks(), EXTENSION);
    paths.retain(|path| files::name_after(path).starts_with(&name_rules(rules)));
    paths
}

fn locate(home: &Home, rules: Rules, number: usize) -> PathBuf {
    let suffix = if number == 1 { String::new() } else { format!("-{number}") };
    home.locate_notebooks().join(format!("{}{suffix}.{EXTENSION}", name_rules(rules)))
}

fn name_rules(rules: Rules) -> String {
    let size = rules.size();
    let fleet = rules.fleet().lengths().join("");
    format!("{size}-{fleet}-{}-{}", rules.touching(), rules.gunnery())
}
