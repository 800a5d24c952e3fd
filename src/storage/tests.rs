use std::fs;
use std::time::Duration;

use battleship_engine::{Phase, Player};
use battleship_game::history::Summary;
use battleship_game::library::Saver;
use battleship_game::session::{Purpose, SessionId, SessionState};
use battleship_game::wording::rules::format_stored_title;
use battleship_game::wording::stored;
use itertools::Itertools;
use jiff::civil::date;

use super::home::Home;
use super::open_library;
use super::testing::{copy_fixture, create_home};
use crate::testing::{Driver, read_record};

fn play(keys: &str) -> SessionState {
    read_record(&Driver::after(keys).record()).state
}

fn open_windows(home: &Home) -> [Saver; 2] {
    [(); 2].map(|()| Saver::new(open_library(home)))
}

fn save(saver: &mut Saver, state: SessionState) {
    saver.add(SessionId::default(), state);
    saver.flush().unwrap();
}

/// What each stored game is, and how many lessons the expert has.
fn describe_fixture(version: u32) -> (String, usize) {
    let (_folder, home) = copy_fixture(version);
    let mut warnings = Vec::new();
    let library = open_library(&home);
    let past_games = library.recall_past_games(&mut warnings);
    let summaries = library.summarise(&library.list(), &mut warnings);
    assert_eq!(warnings, [""; 0]);
    let describe = |game: &Summary| match version {
        1 => format!("{} {:?} {}", format_stored_title(&game.kind), game.ending, game.shots),
        _ => stored::describe(game),
    };
    (summaries.iter().map(describe).join("\n"), past_games.len())
}

#[test]
fn every_file_of_version_1_opens() {
    let (games, past_games) = describe_fixture(1);
    assert_eq!(past_games, 1);
    insta::assert_snapshot!(games);
}

#[test]
fn every_file_of_version_2_opens() {
    let (games, past_games) = describe_fixture(2);
    assert_eq!(past_games, 1);
    insta::assert_snapshot!(games);
}

#[test]
fn every_record_of_version_3_opens() {
    insta::assert_snapshot!(describe_fixture(3).0);
}

#[test]
fn damaged_files_are_set_aside_and_the_others_left_alone() {
    let files = [
        ("games/unfinished/damaged.txt", &b"\x1b[2Jgarbage"[..]),
        ("games/unfinished/damaged.txt.damaged-1", b"earlier"),
        ("games/unfinished/huge.txt", &vec![b'\n'; 5 << 20]),
        ("games/unfinished/newer.txt", b"battleship-record 9\nanything"),
    ];
    let (folder, home) = create_home(&files);
    let mut warnings = Vec::new();
    assert_eq!(open_library(&home).find_latest(&mut warnings), None);
    for cause in
        ["set aside as damaged.txt.damaged-2", "larger than the limit", "newer.txt was left alone"]
    {
        assert!(warnings.iter().any(|warning| warning.contains(cause)), "{warnings:?}");
    }
    assert_eq!(
        fs::read(folder.path().join("games/unfinished/damaged.txt.damaged-2")).unwrap(),
        files[0].1
    );
    assert!(
        files[1..]
            .iter()
            .all(|(name, contents)| fs::read(folder.path().join(name)).unwrap() == *contents)
    );
}

#[test]
fn a_daily_that_is_open_keeps_no_other_days_shut() {
    let (_folder, home) = create_home(&[]);
    let [mut first, mut second] = open_windows(&home);
    let daily = |day| Purpose::Daily(date(2026, 12, day));
    first.reserve(daily(29)).unwrap();
    assert!(second.reserve(daily(29)).is_err() && second.reserve(daily(30)).is_ok());
}

#[test]
fn a_fleet_battle_is_given_away_by_a_copy_that_has_gone_another_way() {
    const OPENING: &str = "fjjjjj\na\ne";
    let battle = play(&format!("{OPENING}s\n"));
    for (keys, is_given_away) in [("", false), ("js\n", true), ("gy", true)] {
        let (_folder, home) = create_home(&[]);
        let [mut first, mut second] = open_windows(&home);
        save(&mut first, battle.clone());
        // Names tell the time in milliseconds.
        std::thread::sleep(Duration::from_millis(2));
        save(&mut second, play(&format!("{OPENING}{keys}")));
        let summary = first.summarise_ended(SessionId::default(), battle.clone());
        assert_eq!(summary.is_none(), is_given_away, "{keys}");
    }
}

#[test]
fn two_copies_that_play_one_game_keep_a_file_each() {
    let (_folder, home) = create_home(&[]);
    let [mut first, mut second] = open_windows(&home);
    save(&mut first, play("1\n\n"));
    let latest = second.find_latest(&mut Vec::new()).unwrap();
    let resumed = second.resume(SessionId::default(), &latest, &mut Vec::new()).unwrap();
    assert_eq!(resumed, Some(play("1\n\n")));

    let games = [play("1\n\njj\n"), play("1\n\na\n")];
    save(&mut first, games[0].clone());
    save(&mut second, games[1].clone());
    let stored = first.library.list().iter().map(|file| first.read(file).unwrap()).collect_vec();
    assert!(stored.len() == 2 && games.iter().all(|game| stored.contains(game)));
    assert_eq!(games[1].game.phase(), Phase::Playing(Player::One));
}
