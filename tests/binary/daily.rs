use std::fs;
use std::path::Path;

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};

use crate::pipe::{run, run_words};
use crate::terminal::{Terminal, build_command, read_records};

/// A home in a time zone where it is noon, so that no test meets a midnight.
struct DailyPlayer {
    home: tempfile::TempDir,
    zone: String,
    today: Date,
}

impl DailyPlayer {
    fn new() -> Self {
        let now = Timestamp::now();
        let hours = 12 - TimeZone::UTC.to_datetime(now).hour();
        let today = Offset::from_hours(hours).unwrap().to_datetime(now).date();
        Self { home: tempfile::tempdir().unwrap(), zone: format!("NOON{}", -hours), today }
    }

    fn open(&self, arguments: &str) -> Terminal {
        let mut command = build_command(self.home.path(), arguments);
        command.env("TZ", &self.zone);
        Terminal::spawn(command)
    }

    /// What stays on the terminal after these keys, once the screen has shown the text.
    fn leave(&self, keys: &str, text: &str) -> String {
        let mut terminal = self.open("daily --theme ascii");
        terminal.expect(&self.today.to_string()).press(keys).expect(text);
        assert_eq!(terminal.press("q").await_exit(), 0);
        terminal.text().trim().to_owned()
    }

    fn read_games(&self, folder: &str) -> Vec<String> {
        read_records(&self.home.path().join("games").join(folder))
    }
}

fn sweep() -> String {
    let cells = itertools::iproduct!('a'..='j', 1..=10);
    cells.map(|(row, column)| format!(":{row}{column}\n")).collect()
}

fn find_only_file(folder: &Path) -> String {
    folder.read_dir().unwrap().next().unwrap().unwrap().path().display().to_string()
}

#[test]
fn an_attempt_is_resumed_scored_and_shared_without_a_cell() {
    let player = DailyPlayer::new();
    assert_eq!(player.leave(":e5\n", "E5"), "");
    let unfinished = find_only_file(&player.home.path().join("games/unfinished"));
    let replay = run_words(&["replay", &unfinished], "");
    assert!(replay.errors.contains("no replay until it ends"), "{}", replay.errors);
    let shared = player.leave("xy", "Streak: 0 days");
    let [heading, score, shots, streak] = shared.lines().collect::<Vec<_>>()[..] else {
        panic!("{shared}")
    };
    assert_eq!(heading, format!("Battleship daily {}", player.today));
    assert!(score.starts_with("Resigned after 1 shot. Par ") && [".", "x"].contains(&shots));
    assert_eq!((player.leave("", score), streak), (shared.clone(), "Streak: 0 days"));
}

#[test]
fn a_challenge_begun_before_midnight_counts_for_its_day() {
    let player = DailyPlayer::new();
    player.leave(":a1\n", "A1");
    let path = find_only_file(&player.home.path().join("games/unfinished"));
    let yesterday = player.today - 1.day();
    let record = fs::read_to_string(&path).unwrap();
    let record = record.replace(&format!("daily {}", player.today), &format!("daily {yesterday}"));
    fs::write(path, record).unwrap();
    let mut terminal = player.open(&format!("daily --date {yesterday} --no-animation"));
    terminal.expect(&format!("Daily {yesterday}")).expect("aiming").press(&sweep());
    terminal.expect("Streak: 1 day").press("q").await_exit();
    let mut terminal = player.open("daily --no-animation");
    terminal.expect("aiming").press(&sweep()).expect("Streak: 2 days");
}

#[test]
fn an_earlier_date_is_practice_and_a_later_one_is_refused() {
    let player = DailyPlayer::new();
    let mut terminal = player.open(&format!("daily --date {}", player.today - 1.day()));
    terminal.expect("Practice").press("xy").expect("Par ");
    terminal.press("\x1b").expect("Single").press("r").expect("Finish a game");
    let mut terminal = player.open(&format!("daily --date {}", player.today + 1.day()));
    assert_eq!(terminal.expect("has not come yet").await_exit(), 2);
}

#[test]
fn a_date_that_does_not_exist_is_a_wrong_command_line() {
    for date in ["2027-02-29", "27-01-01", "tomorrow"] {
        let run = run(&format!("daily --date {date}"), "");
        assert!(run.status == Some(2) && run.errors.contains("expected a real date"), "{date}");
    }
}

#[test]
fn the_attempt_that_counts_is_open_in_one_window_at_a_time() {
    let player = DailyPlayer::new();
    let mut first = player.open("daily");
    first.expect("aiming");
    player.open("daily").expect("open in another window");
    first.press(":a1\n").await_condition(|| !player.read_games("unfinished").is_empty());
    let mut second = player.open("--continue");
    second.expect("open in another window");
    first.press("\x1b").expect("Leave").press("y").expect("Continue");
    second.press("d").expect("Shots: 1").press("xy").expect("Par ").press("q").await_exit();
    first.press("d").expect("Resigned after 1 shot");
    assert_eq!(["unfinished", "finished"].map(|folder| player.read_games(folder).len()), [0, 1]);
}

#[test]
fn the_daily_is_played_by_ear_and_counts_once() {
    let player = DailyPlayer::new();
    let mut terminal = player.open("daily --plain --brief");
    terminal.expect("Fire at").press("my board\n").expect("You have no fleet");
    terminal.press(&sweep().replace(':', "")).await_output("Streak: 1 day");
    terminal.await_output("Coach: ").await_exit();
    assert_eq!(player.open("daily --plain").expect("Par ").await_exit(), 0);
    assert_eq!(player.read_games("finished").len(), 1);
}
