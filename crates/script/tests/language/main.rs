//! The language, from its text to its output.

mod computer;
mod console;
mod errors;
mod properties;
mod reading;
mod rules;
mod sinking;

/// One battleship each, three rows apart, and a destroyer for `A`.
const DUEL: &str = "[state] BOARD_SIZE 8 8 SET_FLEET A 0 1 0 1 SET_FLEET B 0 1 0 0
    SHIP A 1 1 W 0 BAT 1111  SHIP A 7 0 W 0 DES 11  SHIP B 4 1 W 0 BAT 1111 [state]\n";
/// One carrier each, far apart on the default sea.
const CARRIERS: &str = "[state] SET_FLEET A 1 0 0 0 SET_FLEET B 1 0 0 0
    SHIP A 0 0 W 0 CAR 11111  SHIP B 20 0 W 0 CAR 11111 [state]\n";
const EXTENDED: &str = "[state] EXTENDED_SHIPS [state]\n";
const AUTO: &str = "[state] AUTO_SHOOTING EXTENDED_SHIPS [state]\n";

fn run(script: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    let outcome = battleship_script::run(script.as_ref(), &mut output);
    let output = String::from_utf8(output).unwrap();
    assert_eq!(
        outcome.is_err(),
        output.lines().last().is_some_and(|line| line.starts_with("INVALID OPERATION"))
    );
    output
}
