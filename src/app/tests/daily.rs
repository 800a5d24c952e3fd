use battleship_engine::Preset;
use battleship_game::library::Library;
use battleship_game::session::Seed;
use itertools::Itertools;
use jiff::civil::{Date, date};

use crate::testing::{Driver, build_settings, create_library};

fn start(date: Date, seed: u64) -> Driver {
    let settings = build_settings(Preset::Standard, "ascii");
    let mut driver = Driver::launch(settings, Seed(seed), create_library(date));
    driver.press("da\n");
    driver
}

fn list_enemy_ships(driver: &Driver) -> String {
    let record = driver.record();
    let ships = record.lines().filter_map(|line| line.strip_prefix("place ")).collect_vec();
    ships[ships.len() - 5..].join(" ")
}

/// Later releases must keep these, so that everyone has the same challenge.
#[test]
fn each_date_has_its_fleet_whatever_the_seed_and_the_settings() {
    for (date, fleet) in [
        (date(2027, 1, 1), "B4H J6H A1V G6V I1V"),
        (date(2027, 1, 2), "F2V E9V H7V A8H H3V"),
        (date(2028, 1, 1), "D8V A10V J1H C5H A1H"),
        (date(2028, 2, 29), "H2H G10V B1H A3H J5H"),
    ] {
        assert_eq!([1, 2].map(|seed| list_enemy_ships(&start(date, seed))), [fleet; 2]);
    }
}

#[test]
fn the_first_attempt_has_no_odds_and_is_resumed() {
    let mut driver = start(date(2027, 1, 1), 1);
    driver.expect("Daily 2027-01-01").expect_no("odds").press("o").expect_no("Odds");
    let record = driver.press(":e5\n").record();
    assert!(record.contains("player2 master") && !record.contains("odds shown"));
    assert_eq!(driver.press("\x1byd").expect("E5").record(), record);
    Driver::resume(&record).expect("Daily 2027-01-01").press("o").expect_no("Odds");
}

#[test]
fn the_first_attempt_cannot_be_deleted() {
    let mut driver = start(date(2027, 1, 1), 1);
    driver.press("xy\x1bgd").expect("it is the one that counts").press("y");
    assert!(driver.saved.is_some());
}

#[test]
fn a_second_attempt_is_practice_against_the_same_fleet() {
    let mut driver = start(date(2027, 1, 1), 1);
    let fleet = list_enemy_ships(&driver);
    driver.press(":e5\nxy").expect("Streak: 0 days").press("d").expect("Resigned after 1 shot");
    driver.press("na\n").expect("Practice 2027-01-01").press("o").expect("Odds");
    assert_eq!(list_enemy_ships(&driver), fleet);
}

#[test]
fn the_challenge_neither_uses_lessons_nor_teaches_any() {
    let sweep: String = itertools::iproduct!('a'..='e', 1..=5)
        .map(|(row, column)| format!(":{row}{column}\n"))
        .collect();
    let mut driver = Driver::after("1jjlll\na\n");
    driver.type_ahead(&sweep);
    driver.settle();
    assert!(driver.saved.as_ref().unwrap().extract_past_game().is_some());
    assert!(!driver.press("\x1bda\n").expect("Daily").record().contains("lesson"));
    assert_eq!(driver.press("xy").saved.as_ref().unwrap().extract_past_game(), None);
}

#[test]
fn the_attempt_is_played_in_one_window_at_a_time() {
    let mut first = start(date(2027, 1, 1), 1);
    let mut second = first.open_second_window(Seed(2));
    second.press("d").expect("the daily challenge is open in another window");
    first.press(":e5\n\x1by");
    second.press("d").expect("Daily 2027-01-01").expect("E5");
}

#[test]
fn a_new_day_has_a_new_attempt_and_leaves_the_last_one_to_continue() {
    let mut driver = start(date(2027, 1, 1), 1);
    driver.press(":e5\n\x1by");
    let tomorrow = Library { store: driver.library.store, ..create_library(date(2027, 1, 2)) };
    let mut driver = Driver::launch(build_settings(Preset::Standard, "ascii"), Seed(1), tomorrow);
    driver.press("d").expect("Daily 2027-01-02").press("\x1bc").expect("Daily 2027-01-01");
}
