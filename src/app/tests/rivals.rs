use battleship_engine::Player;
use battleship_game::session::Game;
use itertools::Itertools;

use crate::testing::{Driver, FLEET, OTHER_FLEET, WINNING_SHOTS};

/// Reads the computer's fleet from the record.
fn win(driver: &mut Driver) -> &mut Driver {
    let Some(Game::Duel(game)) = driver.saved.as_ref().map(|state| &state.game) else { panic!() };
    let cells = game.duel.layout(Player::Two).cells().iter();
    driver.press(&cells.map(|cell| format!(":{}\n", cell.name())).join(""))
}

#[test]
fn a_win_is_rated_and_leads_to_the_next_captain() {
    let mut driver = Driver::after("1");
    driver.expect("Bosun Puffin, rated 1000").press("l\na\n").expect("Every other cell");
    win(&mut driver)
        .expect("Y O U   W I N")
        .expect("Your rating: 1055 (+55)")
        .expect("Up next: Captain Pike");
    assert!(driver.press("ca\n").record().contains("player2 hard"));
    driver
        .press("\x1byr")
        .expect("Rating 1055")
        .expect_no("master has learnt")
        .press("g")
        .expect("2 games stored");
}

#[test]
fn a_handicap_is_played_stored_and_not_rated() {
    let mut driver = Driver::after("1lkk\nklll");
    driver.expect("extra turn after each").press("\na\n:a1\n").expect("Player 1's turn again");
    Driver::resume(&driver.record()).expect("Player 1's turn again");
    win(&mut driver).expect("Player 1 wins!").expect_no("rating");
}

#[test]
fn the_game_can_be_started_straight_after_a_page_of_settings() {
    Driver::after("1k\n").expect("Animation").press("\x1b\n").expect("Place your");
}

#[test]
fn a_shot_before_a_resignation_is_no_news() {
    let mut driver = Driver::after(&format!("2\n{FLEET} {OTHER_FLEET} :e5\n"));
    driver.expect("You've missed!").press("xy").expect("resigned").expect_no("You've missed!");
}

#[test]
fn two_people_are_graded_only_if_they_ask() {
    let mut driver = Driver::after(&format!("2\n{FLEET} {OTHER_FLEET} {WINNING_SHOTS}"));
    driver.expect("Player 1 wins!").expect_no("Coach").press("v").expect("best");
}

#[test]
fn a_poor_shot_is_tried_again_before_its_answer_and_comes_back_in_the_drill() {
    let mut driver = Driver::after("1l\na\n");
    driver.sweep().expect("cost you about").press("w").expect("1 of 3").expect_no("Likeliest");
    driver.press("\n").expect("Likeliest").press("\x1bw");
    let text = driver.press("j10\n").expect("Blunder").text();
    let best = text.split("Likeliest").nth(1).unwrap().split_whitespace().next().unwrap();
    driver
        .press(&format!("\x1bw{}\n", best.to_lowercase()))
        .expect("Best.")
        .press("\nj10\n\nj10\n\n")
        .expect("good shot in 1 of 3");
    driver.press("\n\x1brw").expect("1 of 3");
}

#[test]
fn the_assistant_asks_for_its_rules_once_and_leaves_those_of_the_game_alone() {
    let mut driver = Driver::after("a");
    driver
        .expect("[Classic 10x10]")
        .press("l\n")
        .expect("Salvo")
        .press("\x1ba")
        .expect_no("Settings");
    driver.press("\x1b1").expect("[Quick 5x5]");
}
