use battleship_engine::Preset;
use battleship_game::library::Library;
use battleship_game::session::Seed;
use itertools::Itertools;
use jiff::civil::{Date, date};

use crate::testing::{Driver, build_settings, create_library};

/// A Friday.
const DAY: Date = date(2027, 1, 1);

fn launch(library: Library, seed: u64) -> Driver {
    let mut driver = Driver::launch(build_settings(Preset::Standard, "ascii"), Seed(seed), library);
    driver.settle();
    driver
}

fn start(date: Date, seed: u64) -> Driver {
    let mut driver = launch(create_library(date), seed);
    driver.press("d");
    driver
}

fn describe_hunt(driver: &mut Driver) -> String {
    let record = driver.press(":a1\n").record();
    let fields = ["size ", "par ", "place "];
    record
        .lines()
        .filter_map(|line| fields.iter().find_map(|field| line.strip_prefix(field)))
        .join(" ")
}

/// Later releases must keep these, so that everyone has the same challenge.
#[test]
fn each_date_has_its_fleet_and_its_par_whatever_the_seed() {
    let hunts =
        |seed| (4..=10).map(|day| describe_hunt(&mut start(date(2027, 1, day), seed))).join("\n");
    assert_eq!(hunts(1), hunts(2));
    insta::assert_snapshot!(hunts(1));
}

#[test]
fn a_hunt_is_finished_scored_and_shared() {
    let mut driver = start(DAY, 1);
    driver.expect("Friday").expect_no("your fleet").sweep();
    driver
        .expect("Par ")
        .expect("luck")
        .expect("Coach:")
        .expect("Streak: 1 day")
        .press("c")
        .expect("Copied");
    assert!(
        driver.clipboard.starts_with("Battleship daily 2027-01-01\nSunk in ") && !driver.has_quit
    );
    assert!(driver.saved.as_ref().unwrap().extract_past_game().is_none());
    driver.press("\x1b").expect("Done today").expect("Streak: 1 day").press("d").expect("Par ");
    assert_eq!(driver.press("q").library.list().len(), 1);
    let tomorrow = Library { store: driver.library.store, ..create_library(date(2027, 1, 2)) };
    launch(tomorrow, 1).expect("Streak: 1 day").expect_no("Done today");
}

#[test]
fn a_hunt_has_no_other_player_in_its_review_or_its_replay() {
    let mut driver = start(DAY, 1);
    driver.sweep().press("v").expect("Shot 1 of").expect_no("other player");
    driver.press("\x1bp").expect("Friday").expect_no("Player");
    driver.press("\x1b\x1bg").expect("over par").expect_no("hard").expect_no("wins!");
}

#[test]
fn the_calendar_opens_past_days_as_practice_and_no_day_to_come() {
    let mut driver = start(DAY, 1);
    driver.press("xy→↓\n").expect("Resigned after").press("←").expect("December 2026");
    driver.press("\n").expect("Practice 2026-12-31").press("xy").expect("does not count");
    driver.click("25").click("25").expect("Practice 2026-12-25");
}

#[test]
fn the_first_attempt_has_no_odds_and_is_resumed() {
    let mut driver = start(DAY, 1);
    driver.expect("Daily 2027-01-01").expect_no("odds").press("o").expect_no("Odds");
    let record = driver.press(":e5\n").record();
    assert!(!record.contains("odds shown"));
    assert_eq!(driver.press("\x1byd").expect("E5").record(), record);
    Driver::resume(&record).expect("Daily 2027-01-01").press("o").expect_no("Odds");
}

#[test]
fn a_daily_of_the_earlier_kind_is_played_to_its_end() {
    let record = "battleship-record 2\nplayed 2027-01-15T12:00:00Z\nplayer1 human\nplayer2 master\nseed 1\n\
        daily 2027-01-15\nrules classic\nsize 10\nfleet 5,4,3,3,2\ntouching any\nturn-limit none\nactions\nplace A1H\nend";
    let mut driver = Driver::resume(record);
    driver.press("a\n").expect("your fleet").sweep().expect("Streak: 1 day").expect_no("Par");
}

#[test]
fn the_first_attempt_cannot_be_deleted() {
    let mut driver = start(DAY, 1);
    driver.press("xy\x1bgd").expect("it is the one that counts").press("y");
    assert_eq!(driver.library.list().len(), 1);
}

#[test]
fn a_second_attempt_is_practice_against_the_same_fleet() {
    let mut driver = start(DAY, 1);
    let hunt = describe_hunt(&mut driver);
    driver.press("xy").expect("Streak: 0 days").expect("Resigned after 1 shot");
    driver.press("n").expect("Practice 2027-01-01").press("o").expect("Odds");
    assert_eq!(describe_hunt(&mut driver), hunt);
}

#[test]
fn the_attempt_is_played_in_one_window_at_a_time() {
    let mut first = start(DAY, 1);
    let mut second = first.open_second_window(Seed(2));
    second.press("d").expect("the daily challenge is open in another window");
    first.press(":e5\n\x1by");
    second.press("d").expect("Daily 2027-01-01").expect("E5");
}

#[test]
fn a_new_day_has_a_new_attempt_and_leaves_the_last_one_to_continue() {
    let mut driver = start(DAY, 1);
    driver.press(":e5\n\x1by");
    let tomorrow = Library { store: driver.library.store, ..create_library(date(2027, 1, 2)) };
    launch(tomorrow, 1)
        .press("d")
        .expect("Daily 2027-01-02")
        .press("\x1by")
        .press("c")
        .expect("Daily 2027-01-01");
}
