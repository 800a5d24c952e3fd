//! Finds the weights that `master` shoots and hides by. See `docs/computer.md`.

use std::error::Error;

use battleship_ai::Levelling;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, path] = arguments.as_slice() else {
        return Err("expected a number of rounds, and a file for the weights".into());
    };
    let mut entries = String::new();
    for mut levelling in Levelling::list() {
        levelling.run(rounds.parse()?);
        print!("{levelling}");
        entries += &levelling.to_string();
    }
    Ok(std::fs::write(path, format!("[\n{entries}]\n"))?)
}
