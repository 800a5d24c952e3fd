//! Knowing what is going on in a fleet battle.

use battleship_engine::{Cell, RuleOptions};

use crate::app::{Gesture, Spot};
use crate::testing::Driver;

/// Two people. `B`'s cruiser lies in sight of `A`'s, and its destroyer far off.
fn start(more: &str) -> Driver {
    let mut driver = Driver::with_scenario(&format!(
        "[state] EXTENDED_SHIPS SET_FLEET A 0 0 1 1 SET_FLEET B 0 0 1 1 SHIP A 10 2 S 0 CRU 111 SHIP A 1 6 S 0 DES 11
        INIT_POSITION B 8 0 20 9 SHIP B 8 4 N 0 CRU 111 SHIP B 20 0 W 0 DES 11 {more} [state]"
    ));
    driver.press("2\n");
    driver
}

fn click(driver: &mut Driver, row: i32, column: i32) -> &mut Driver {
    driver.point(Gesture::Click, Some(Spot::Cell(Cell::new(row, column))))
}

#[test]
fn a_contact_stays_where_it_was_last_seen_and_shows_its_age() {
    let mut driver = start("");
    driver.press("wwwwww").expect("<C>").press("e\ne\n").expect("<C1");
    driver.press("e\ne\n").expect("<C2");
}

#[test]
fn the_roster_and_the_log_hold_what_was_seen() {
    let mut driver = start("");
    driver.expect("Cruiser    @C%").press("\n").expect("Cruiser    @H%");
    driver.press("ey\n").expect("You lost 1 part. Comet: cannon.").press("ey\nb");
    driver
        .expect("1. 3 enemy parts in sight. Destroyed an enemy cannon at E9.")
        .expect("2. 2 enemy parts in sight.");
    driver.press("bgy").expect("wins!").expect_no("Log").press("b").expect("Log");
}

#[test]
fn ships_carry_the_letters_of_the_list_and_a_destroyer_shows_both_parts() {
    start("").expect(">Comet").expect("CC").expect(" Dart").expect("DC%");
}

#[test]
fn the_enemys_wrecks_differ_from_ones_own() {
    for more in ["", "SINKING"] {
        let mut driver = start(more);
        driver.press("f:shoot 0 des 1 6\n:shoot 0 des 0 6\n").expect("[S]");
        assert_eq!(driver.text().matches("<S>").count(), 3);
    }
}

#[test]
fn a_click_on_water_shows_the_route_and_another_sails_it() {
    let mut driver = start("");
    click(&mut driver, 1, 6).expect(">Dart");
    click(&mut driver, 4, 6).expect("forward, forward, forward");
    click(&mut driver, 4, 6).expect("Dart went forward, forward,");
    driver.press("uuu").expect("The last move is undone.").press("u").expect("Only a move");
    driver.press("r↓↓→→").expect("Plan: Dart");
}

#[test]
fn a_move_that_lifted_fog_stands() {
    start("").press("wwu").expect("so it stands");
}

#[test]
fn the_selection_leaves_a_ship_that_can_do_nothing() {
    start("").press("f").expect(">Comet").press("wwwwww").expect(">Dart");
}

#[test]
fn a_repeated_shot_goes_to_another_part_and_never_to_a_wreck() {
    start("")
        .press("\n.")
        .expect("Destroyed an enemy")
        .press(".e\ne\n.")
        .expect("Nothing is left to hit");
}

#[test]
fn each_plane_is_readied_and_sent_in_the_same_way() {
    let mut driver = start("SET_FLEET A 1 0 1 1 SHIP A 0 0 N 0 CAR 11111");
    driver
        .press("s\n")
        .expect("A plane watches")
        .expect("Enter fires")
        .press("s\n")
        .expect("A plane watches");
    assert_eq!(driver.record().matches("\nSPY ").count(), 2);
}

#[test]
fn the_computer_resigns_once_it_alone_has_no_cannon() {
    let script = "[state] EXTENDED_SHIPS SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0 SHIP A 10 2 S 0 CRU 111 SHIP B 8 4 N 0 CRU 111 [state]";
    Driver::with_scenario(script)
        .press("1\n\ney")
        .expect("Player 1 wins!")
        .expect("Player 2 resigned.");
}

#[test]
fn a_replay_shows_either_sides_fog() {
    let mut driver = start("");
    driver.press("gyp").expect("20<@><C%");
    driver.press("f").expect("As Player 1 saw it.").expect("20 ?  ?");
    driver.press("f").expect("As Player 2 saw it.").press("f").expect_no("saw it");
}

#[test]
fn ending_a_turn_asks_first_while_a_seen_part_is_in_reach() {
    let mut driver = start("");
    driver.press("e").expect("End your turn?").press("n").expect("Player 1's turn");
    driver.press("fe").expect("Player 2's turn");
}

#[test]
fn zooming_out_shows_the_whole_of_a_sea_that_scrolls() {
    let mut driver = Driver::new(RuleOptions::default(), "dark");
    driver.press("fjjjjj\na\n").expect_no("18  20").press("v").expect("18  20");
}

#[test]
fn the_help_has_every_rule_on_its_second_page() {
    Driver::after("fjjjjj\na\n?").expect("Page 1 of").press("→").expect("no intact part sinks.");
}

#[test]
fn many_buoys_leave_room_for_the_ships_and_a_large_sea_has_no_tracks() {
    let buoys: String = (10..19).map(|row| format!("BUOY {row} 30 ")).collect();
    start(&format!("BOARD_SIZE 33 31 {buoys}")).expect("Buoys").expect("@C%");
    start("BOARD_SIZE 34 31").press("o").expect("too large");
}

#[test]
fn zooming_in_makes_a_whole_sea_scroll() {
    let mut driver = Driver::new(RuleOptions::default(), "dark");
    assert!(!driver.press("fjjjjj\na\n").text_at(120, 36).contains('│'));
    assert!(driver.press("v").text_at(120, 36).contains('│'));
}

#[test]
fn a_mistyped_order_with_names_gets_examples_with_names() {
    start("").press(":move comet\n").expect("Invalid input!").expect("MOVE COMET L");
}
