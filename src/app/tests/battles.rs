//! The list of fleet battles, and its lessons.

use battleship_engine::RuleOptions;
use battleship_game::session::Seed;

use crate::testing::{Driver, build_settings};

/// For each lesson, the orders of the choice that wins and of one that looks as good.
const CHOICES: [[&str; 2]; 5] = [
    ["shoot bulwark d8 shoot bulwark e8 shoot bulwark f8", "shoot bulwark b7 shoot bulwark e8"],
    ["move comet f move comet f shoot comet f8", "shoot comet f8 move comet f"],
    ["shoot comet e6 shoot comet e7 shoot comet e8", "move comet f shoot comet e8"],
    ["spy 0 c9 shoot bulwark b9 shoot bulwark c9", "spy 0 h10"],
    ["move dart f move dart l move dart f", "move dart f move dart f"],
];

/// Gives some orders in the chosen lesson, and ends the turn.
fn play_lesson<'driver>(driver: &'driver mut Driver, orders: &str) -> &'driver mut Driver {
    driver.press(&format!("\n:{orders}\ne"));
    if driver.text().contains("y yes") { driver.press("y") } else { driver }
}

#[test]
fn each_lesson_is_won_by_one_choice_and_lost_by_the_other() {
    for (seed, (lesson, [right, wrong])) in
        itertools::iproduct!(0..5, CHOICES.into_iter().enumerate())
    {
        for (orders, verdict) in [(right, "Player 1 wins!"), (wrong, "Player 2 wins!")] {
            let mut driver =
                Driver::with_seed(build_settings(RuleOptions::default(), "ascii"), Seed(seed));
            play_lesson(driver.press("f").press(&"j".repeat(lesson)), orders).expect(verdict);
        }
    }
}

#[test]
fn a_lesson_keeps_its_question_after_an_order() {
    Driver::after("f\n:shoot bulwark d8\n").expect("Destroyed").expect("which ship");
}

#[test]
fn a_win_is_ticked_and_leads_to_the_next_lesson() {
    let mut driver = Driver::after("f");
    driver.expect_no("Your best");
    for [right, _] in CHOICES {
        play_lesson(&mut driver, right).press("\n");
    }
    driver
        .expect(">skirmish")
        .press("k")
        .expect("+>battle-lesson")
        .expect("Your best: beat hard in 1 turn.");
}

#[test]
fn a_random_map_is_new_with_each_game_and_the_same_when_resumed() {
    let mut driver = Driver::after("fjjjjjjjj");
    let first = driver.expect(">random").press("\na\ne").record();
    let list_reefs =
        |record: &str| record.lines().filter(|line| line.contains("REEF")).collect::<String>();
    assert_eq!(Driver::resume(&first).record(), first);
    let second = driver.press("gy\x1bf").expect(">random").press("\na\ne").record();
    assert_ne!(list_reefs(&first), list_reefs(&second));
}

#[test]
fn a_lost_mission_is_offered_again() {
    let mut driver = Driver::after("p");
    driver.expect("patrol").press("\n").expect("Player 1's turn").press("gy");
    assert!(driver.record().contains("\nmission 1\n"));
    driver.press("\n").expect("Raiders have taken").press("j\n").expect("patrol");
}

#[test]
fn a_map_is_played_from_the_chosen_side_against_the_chosen_opponent() {
    let mut driver = Driver::after("fjjjjj\t→");
    driver.expect("Player 2, moving second").expect("< hard >").press("\t\n\x1b").expect("Lessons");
    driver.press("\t\na\n").expect("Player 2's turn");
    assert!(driver.record().contains("player1 hard\nplayer2 human\n"), "{}", driver.record());
}
