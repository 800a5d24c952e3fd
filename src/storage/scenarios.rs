//! Scenarios that users bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use battleship_game::choice::{Choice, Faulty};
use battleship_game::session::Scenario;
use battleship_game::wording::scripts::locate_fault;
use battleship_script::Error;

use super::files;
use super::home::Home;
use crate::reading::read_text;

/// The folder is read at every start.
const LARGEST_IN_FOLDER: usize = 1024 * 1024;
/// How much of a script is looked at for its briefing.
const OPENING_BYTES: u64 = 4096;

/// The built-in scenarios, then those in the `scenarios` folder, named after their files.
pub fn load_scenarios(home: &Home, warnings: &mut Vec<String>) -> Result<Choice<Scenario>> {
    let mut scenarios = Scenario::built_in()?;
    for path in files::list(&home.locate_scenarios(), "txt") {
        let name = format!("scenarios/{}", path.file_name().unwrap_or_default().display());
        let script =
            files::read(&path, LARGEST_IN_FOLDER).with_context(|| format!("cannot read {name}"));
        match script.and_then(|script| read(script.as_bytes(), &path, &name)) {
            Ok(scenario) => scenarios.add(scenario),
            Err(error) => {
                let faulty =
                    Faulty { name: files::name_after(&path), mistake: format!("{error:#}") };
                warnings.push(scenarios.withhold(faulty));
            }
        }
    }
    Ok(scenarios)
}

pub fn read_scenario(path: &Path) -> Result<Scenario> {
    let name = path.display().to_string();
    read(File::open(path).with_context(|| format!("cannot read {name}"))?, path, &name)
}

fn read(mut script: impl Read, path: &Path, name: &str) -> Result<Scenario> {
    let mut opening = Vec::new();
    let head = script.by_ref().take(OPENING_BYTES).read_to_end(&mut opening).map_err(Error::Input);
    let loaded = head.and_then(|_| battleship_script::load(opening.as_slice().chain(script)));
    let (position, progress) = loaded.map_err(|error| locate_fault(error, name))?;
    Scenario::from_file(
        &files::name_after(path),
        &read_text(opening.as_slice(), usize::from(u16::MAX))?,
        &position,
        progress,
    )
    .with_context(|| format!("{name} can't be played on the screen"))
}
