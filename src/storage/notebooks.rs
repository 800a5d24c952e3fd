//! The assistant's boards on disk, one for each set of rules.

use std::path::{Path, PathBuf};

use anyhow::Result;
use battleship_engine::Rules;
use itertools::Itertools;

use super::files;
use super::home::Home;
use super::library::EXTENSION;
use crate::assistant::Notebook;

const LARGEST_NOTEBOOK: usize = 128 * 1024;

/// The one for these rules, or else the one that was used last. A damaged one is set aside.
pub fn load_notebook(
    home: &Home,
    rules: Option<Rules>,
    warnings: &mut Vec<String>,
) -> Option<Notebook> {
    let find_latest =
        || files::list_latest_first(&home.locate_notebooks(), EXTENSION).into_iter().next();
    let path = rules.map(|rules| locate(home, rules)).or_else(find_latest)?;
    read(&path).map_err(|error| warnings.push(files::quarantine(&path, &error))).ok()?
}

/// A file that can't be read, such as one of a later release, is not overwritten.
pub fn save_notebook(home: &Home, notebook: &Notebook) -> Result<()> {
    let path = locate(home, notebook.rules());
    read(&path)?;
    Ok(files::replace(&path, &notebook.to_string())?)
}

fn read(path: &Path) -> Result<Option<Notebook>> {
    files::read_if_present(path, LARGEST_NOTEBOOK)?.map(|text| text.parse()).transpose()
}

fn locate(home: &Home, rules: Rules) -> PathBuf {
    let (size, fleet) = (rules.size(), rules.fleet().lengths().join(""));
    let name = format!("{size}-{fleet}-{}-{}.{EXTENSION}", rules.touching(), rules.gunnery());
    home.locate_notebooks().join(name)
}
