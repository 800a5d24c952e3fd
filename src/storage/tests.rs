use std::fs;

use battleship_engine::{Phase, Player};
use itertools::Itertools;
use jiff::civil::date;

use super::testing::{copy_fixture, create_home};
use super::{Library, SaveSlot, read_record};
use crate::history::Summary;
use crate::record::Record;
use crate::session::Purpose;
use crate::testing::Driver;
use crate::wording::rules::format_stored_title;
use crate::wording::stored;

fn play(keys: &str) -> Record {
    Driver::after(keys).record().parse().unwrap()
}

/// What each stored game is, and how many lessons the expert has.
fn describe_fixture(version: u32) -> (String, usize) {
    let (_folder, home) = copy_fixture(version);
    let mut warnings = Vec::new();
    let library = Library::new(&home);
    let past_games = library.recall_past_games(&mut warnings);
    let summaries = Library::summarise(&library.list(), &mut warnings);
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
    assert_eq!(Library::new(&home).find_latest(&mut warnings), None);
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
    let reserve = |day| Library::new(&home).reserve(Purpose::Daily(date(2026, 12, day)));
    let _open = reserve(29).unwrap();
    assert!(reserve(29).is_err() && reserve(30).is_ok());
}

#[test]
fn a_fleet_battle_is_given_away_by_a_copy_that_has_gone_another_way() {
    let battle = play("1h\nfes\n").state;
    for (keys, is_given_away) in [("1h\nfe", false), ("1h\nfejs\n", true), ("1h\nfegy", true)] {
        let (_folder, home) = create_home(&[]);
        let library = Library::new(&home);
        let slot = SaveSlot::default();
        std::thread::sleep(std::time::Duration::from_millis(2));
        library.save(&mut SaveSlot::default(), &play(keys)).unwrap();
        assert_eq!(library.is_given_away(&slot, &battle), is_given_away, "{keys}");
    }
}

#[test]
fn two_copies_that_play_one_game_keep_a_file_each() {
    let (_folder, home) = create_home(&[]);
    let library = Library::new(&home);
    let mut first = SaveSlot::default();
    let mut second = SaveSlot::default();
    library.save(&mut first, &play("1\n\n")).unwrap();
    let path = library.find_latest(&mut Vec::new()).unwrap().path;
    assert_eq!(library.claim(&path, &second, &mut Vec::new()), Some(play("1\n\n")));
    let games = [play("1\n\njj\n"), play("1\n\na\n")];
    library.save(&mut first, &games[0]).unwrap();
    library.save(&mut second, &games[1]).unwrap();
    let stored: Vec<_> = library.list().iter().map(|path| read_record(path).unwrap()).collect();
    assert!(stored.len() == 2 && games.iter().all(|game| stored.contains(game)));
    assert_eq!(games[1].state.game.phase(), Phase::Playing(Player::One));
}
