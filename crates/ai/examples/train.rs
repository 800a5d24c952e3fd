//! Trains the network that `expert` shoots with. See `docs/computer.md`.

use std::error::Error;

use battleship_ai::Training;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, path] = arguments.as_slice() else {
        return Err("expected a number of rounds, and a file for the weights".into());
    };
    let mut training = Training::new(rounds.parse()?);
    for round in 1.. {
        std::fs::write(path, training.export())?;
        let Some(marks) = training.play_round() else { break };
        println!("{round:3}{marks}");
    }
    Ok(())
}
