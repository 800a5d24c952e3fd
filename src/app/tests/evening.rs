//! Names, rematches, resigning and house rules.

use crate::testing::{Driver, FLEET, choose_fleet};

/// From the top of the duel's settings to the first name.
const TO_NAMES: &str = "2jj";

#[test]
fn names_are_typed_in_the_settings_and_stored_with_the_game() {
    let mut driver = Driver::after(&format!("{TO_NAMES}Jo↓quinn\n\n{FLEET} {FLEET} xy"));
    driver
        .expect("quinn wins! Jo resigned.")
        .press("\x1bg")
        .expect("Jo v quinn")
        .expect("quinn won");
    assert!(driver.record().contains("name1 Jo\nplayer2 human\nname2 quinn\n"));
}

#[test]
fn a_name_that_is_too_long_or_taken_is_refused_and_an_empty_one_erases() {
    let mut driver = Driver::after(&format!("{TO_NAMES}Ann\njaNN\n"));
    driver.expect("other player has that name").press(&format!("{}\n", "a".repeat(17)));
    driver.expect("1 to 16 characters").press("k→⌫⌫⌫\n").expect_no("Ann");
}

#[test]
fn rematches_keep_the_score_and_change_sides_even_after_quitting() {
    let mut driver = Driver::after(&format!("2\n{FLEET} {FLEET} xy"));
    driver.expect("Player 1  0-1  Player 2").press(&format!("n{FLEET} {FLEET} "));
    driver.expect("Player 2's turn").expect("Score 0-1");
    let mut resumed = Driver::resume(&driver.record());
    resumed.press("xy").expect("Player 1  1-1  Player 2");
    resumed.press(&format!("n{FLEET} {FLEET} ")).expect("Player 1's turn");
}

#[test]
fn the_computer_opens_a_rematch() {
    Driver::after("1\na\nxyna\n").expect("Player 2 fired at").expect("Player 1's turn");
}

#[test]
fn resigning_a_duel_asks_first_and_ends_its_replay() {
    let mut driver = Driver::after(&format!("1\n{FLEET}\nx"));
    driver.expect("Resign, and lose").press("n").expect("Player 1's turn").press("xy");
    driver.expect("Player 2 wins!").press("pj").expect("Step 3 of 3").expect("Player 2 wins!");
}

#[test]
fn house_rules_are_chosen_in_the_settings() {
    let mut driver = Driver::after(&format!("2kk\njjljl\n{FLEET} {FLEET} "));
    driver.expect("Quick 5x5 custom").expect("Player 2's turn").expect("3 cells to mark");
}

#[test]
fn continue_names_its_game_is_chosen_first_and_restores_the_cursor() {
    let mut driver = Driver::after(&format!("1\n{FLEET}\nd4\x1by"));
    driver.expect("> c  Continue").expect("Quick 5x5, Player 1 v normal, 2027-01-15");
    driver.press("\n").expect("aiming at D4").press("hq");
    Driver::resume(&driver.record()).expect("aiming at D3");
    Driver::resume(&Driver::after(&choose_fleet("1\n\nkkkq")).record()).expect("fires at E5");
}
