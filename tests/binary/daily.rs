use std::path::Path;

use crate::pipe::{run, run_words};
use crate::terminal::{Terminal, read_records};

/// What stays on the terminal after these keys, once the screen has shown the text.
fn leave(home: &Path, date: &str, keys: &str, text: &str) -> String {
    let mut terminal = Terminal::open_in(home, &format!("daily --date {date} --theme ascii"));
    assert_eq!(terminal.expect(date).press(keys).expect(text).press("q").await_exit(), 0);
    terminal.text().trim().to_owned()
}

#[test]
fn an_attempt_is_resumed_scored_and_shared_without_a_cell() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(leave(home.path(), "2027-01-01", "a\n:e5\n", "E5"), "");
    let unfinished = home.path().join("games/unfinished").read_dir().unwrap().next().unwrap();
    let replay = run_words(&["replay", unfinished.unwrap().path().to_str().unwrap()], "");
    assert!(replay.errors.contains("no replay until it ends"), "{}", replay.errors);
    let shared = leave(home.path(), "2027-01-01", "xy", "Streak: 1 day");
    let lines: Vec<&str> = shared.lines().collect();
    let score = "Resigned after 1 shot, 100% accuracy";
    assert_eq!(lines, ["Battleship daily 2027-01-01", score, ".", "Streak: 1 day"]);
    assert_eq!(leave(home.path(), "2027-01-01", "", score), shared);
    assert!(leave(home.path(), "2027-01-02", "a\nxy", "Streak").ends_with("Streak: 2 days"));
    assert!(leave(home.path(), "2027-01-04", "a\nxy", "Streak").ends_with("Streak: 1 day"));
}

#[test]
fn a_date_that_does_not_exist_is_a_wrong_command_line() {
    for date in ["2027-02-29", "27-01-01", "tomorrow"] {
        let run = run(&format!("daily --date {date}"), "");
        assert!(run.status == Some(2) && run.errors.contains("expected a real date"), "{date}");
    }
}

#[test]
fn of_two_attempts_at_once_the_first_to_end_is_shared() {
    let home = tempfile::tempdir().unwrap();
    let mut slower = Terminal::open_in(home.path(), "daily --date 2027-01-01 --theme ascii");
    slower.expect("Place").press("a\n:e5\n").expect("Player 2 fired");
    slower.await_condition(|| {
        read_records(&home.path().join("games/unfinished")).concat().contains("shoot E5")
    });
    let shared = leave(home.path(), "2027-01-01", "xy", "Streak");
    slower.press(":a1\n").expect("A1").press("xy").expect("Streak").press("q").await_exit();
    assert_eq!(slower.text().trim(), shared);
}
