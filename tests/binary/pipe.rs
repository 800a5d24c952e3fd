//! Runs the binary on pipes.

use std::time::Duration;

pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_words(&arguments.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn run_words(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.args(arguments).env("BATTLESHIP_HOME", home.path()).timeout(Duration::from_secs(100));
    let outcome = command.write_stdin(input).output().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "a piped run wrote a file");
    Run {
        status: outcome.status.code(),
        output: String::from_utf8(outcome.stdout).unwrap(),
        errors: String::from_utf8(outcome.stderr).unwrap(),
    }
}
