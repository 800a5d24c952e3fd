//! What `--scenario` names.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use battleship_game::choice::{Choice, Faulty};
use battleship_game::session::Scenario;
use battleship_game::wording::scripts::LocatedFault;

use crate::storage::read_scenario;

/// A file comes before a scenario of the same name. Its fault is printed as a script's is.
pub fn select(argument: &Path, scenarios: &mut Choice<Scenario>) -> Result<()> {
    if !argument.exists() {
        match scenarios.select(&argument.to_string_lossy()) {
            Err(error) if !error.is::<Faulty>() => {}
            outcome => return outcome,
        }
    }
    let outcome = read_scenario(argument);
    if let Some(LocatedFault { fault, .. }) =
        outcome.as_ref().err().and_then(anyhow::Error::downcast_ref)
    {
        writeln!(io::stdout(), "{fault}")?;
    }
    let scenario = outcome?;
    let name = scenario.name.clone();
    scenarios.add(scenario);
    scenarios.select(&name)
}
