use battleship_engine::Cell;

use crate::app::{Gesture, Spot};
use crate::testing::{Driver, choose_fleet};

const SETUP: &str = "[state] EXTENDED_SHIPS SET_FLEET A 1 0 1 1 SET_FLEET B 0 0 1 1
    SHIP A 0 0 W 0 CAR 11111 SHIP A 8 4 S 0 CRU 111 SHIP A 4 8 S 0 DES 10 SHIP B 10 4 W 0 DES 11";
const HIDDEN: &str = "SHIP B 18 0 W 0 CRU 111 [state]";

fn start(ending: &str) -> Driver {
    let mut driver = Driver::with_scenario(&format!("{SETUP} {ending}"));
    driver.press("2\n");
    driver
}

#[test]
fn a_shot_into_fog_is_marked_with_no_result() {
    let mut driver = start(HIDDEN);
    driver
        .press(":SHOOT 0 CAR 18 1\n")
        .expect("Fired into the fog at B18.")
        .expect("fires at B18")
        .press("k")
        .expect("18 ~  *  ~");
}

#[test]
fn one_key_fires_every_gun_and_the_next_turn_opens_with_the_damage() {
    let mut driver = start(HIDDEN);
    driver
        .expect("f fires at 2 enemy parts")
        .press("fe")
        .expect("Player 2's turn")
        .expect_no("Your fleet");
    driver.press(" qx").expect_no("Your fleet").press("\n").expect("You lost 2 parts. Dart: sunk.");
}

#[test]
fn a_move_shows_its_ghost_first_and_can_be_repeated() {
    let mut driver = start("SHIP B 18 0 W 0 CRU 111 BOARD_SIZE 21 12 [state]");
    driver
        .press("\tw")
        .expect("Not possible: it would touch an enemy")
        .press("\n")
        .expect("Ships are too close!");
    driver.press("\x1b:move 0 car f\n").expect("would leave the board").expect("XX%   2     5");
    let mut driver = Driver::with_scenario(
        "[state] SET_FLEET A 1 0 0 0 SET_FLEET B 0 0 0 0 SHIP A 9 5 N 0 CAR 11111 [state]",
    );
    driver.press("2\na").expect("8 ? [+] +  +  +  + ").press("a").expect("Albatross went left.");
    driver.press("\x1bnww").expect("went forward").press(".").expect("too few moves left");
}

#[test]
fn tab_skips_ships_with_nothing_left_to_do() {
    start(HIDDEN)
        .expect(">Albatross")
        .press("\t")
        .expect(">Comet")
        .press("\t")
        .expect(">Albatross");
}

#[test]
fn firing_on_an_own_ship_asks_first_unless_typed() {
    let mut driver = start(HIDDEN);
    driver
        .press("k\n")
        .expect("own ship?")
        .press("n")
        .expect_no("no radar")
        .press("\ny")
        .expect("Destroyed your Albatross's radar");
    driver.press(":shoot 0 car 0 2\n").expect("Destroyed your Albatross's hull");
}

#[test]
fn an_auto_mode_order_is_checked_when_it_is_given() {
    start("SHIP B 18 0 W 0 CRU 111 AUTO_SHOOTING [state]")
        .press(&":spy 1 1\n".repeat(6))
        .expect("No ship with shots left");
}

#[test]
fn resigning_asks_and_ends_the_game() {
    start(HIDDEN)
        .press("gy")
        .expect("Player 2 wins!")
        .expect("Player 1 resigned.")
        .press("n")
        .expect("Player 2's turn")
        .expect("Score 0-1");
}

#[test]
fn the_mouse_selects_ships_and_fires() {
    let mut driver = start(HIDDEN);
    driver.point(Gesture::Click, Some(Spot::Cell(Cell::new(7, 4)))).expect(">Comet");
    driver
        .point(Gesture::Click, Some(Spot::Cell(Cell::new(10, 4))))
        .expect("Destroyed an enemy radar");
    driver
        .click("Albatross")
        .expect(">Albatross")
        .click("end turn")
        .click("yes")
        .click("Press Enter")
        .expect("You lost 1 part");
}

#[test]
fn a_large_sea_scrolls_with_the_cursor() {
    let mut driver = start("BOARD_SIZE 300 300 SHIP B 200 200 W 0 CRU 111 [state]");
    driver
        .expect_no("121 ~")
        .press(&"jl".repeat(120))
        .expect("121 ~")
        .expect("fires at DQ121: fog");
}

#[test]
fn every_built_in_scenario_is_played_to_its_end_against_the_computer() {
    for scenario in 0..10 {
        let mut driver = Driver::after(&choose_fleet(&format!("1{}j9\n", "l".repeat(scenario))));
        if driver.text().contains("Place your") {
            driver.press("\nu\na\n");
        }
        assert!(
            (0..9).any(|_| driver.press("fe").text().contains("p replay")),
            "{}",
            driver.text()
        );
    }
}
