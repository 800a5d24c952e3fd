use battleship_engine::{Cell, Player, Preset};
use battleship_game::session::{AnyDuel, Game};

use crate::app::{Gesture, Spot};
use crate::testing::{Driver, FLEET};

fn start_hot_seat(second_fleet: &str) -> Driver {
    Driver::after(&format!("2\n{FLEET} {second_fleet} "))
}

#[test]
fn entries_out_of_range_get_their_exact_message() {
    let mut driver = Driver::after("3");
    driver.expect("Invalid input!");
    driver.press("1j11\n").expect("Invalid input! (must be between 5-10)");
    driver.press("7jj4\n").expect("Invalid input! (must be between 5-50)");
    driver.press("18\n").expect("Quick 7x7").expect("Turns left: 18");
}

#[test]
fn a_fleet_that_cannot_fit_does_not_start() {
    Driver::after("1kk\nj5555\n").expect("Settings").expect("does not fit");
}

#[test]
fn the_ghost_shows_whether_the_ship_may_go_there() {
    let mut driver = Driver::after("1\n\nj");
    driver.expect("[  !  ]   !").press("\n").expect("Ships are too close!");
    driver.press("j").expect("[  +  ]   +").press(":c5h\n").expect("Invalid input!");
}

#[test]
fn placement_says_when_no_room_is_left() {
    let mut driver = Driver::after("1kk\nj555\n:b1h\n");
    driver.expect("no room").press("a").expect("no room").press("u").expect_no("no room");
}

#[test]
fn auto_placing_with_a_ship_in_hand_gives_exactly_the_fleet() {
    for keys in ["1\nljra", "1\n\njjra", "1\naa"] {
        let driver = Driver::after(keys);
        let Game::Duel(game) = driver.saved.unwrap().game else { panic!("not a duel") };
        let layout = game.layout(Player::One);
        assert_eq!(layout.placements().map(|ship| ship.length).collect::<Vec<_>>(), [3, 2, 1]);
        assert_eq!(layout.cells().len(), 6);
    }
}

#[test]
fn a_cell_already_shot_takes_two_presses_unless_typed() {
    let mut driver = start_hot_seat(FLEET);
    driver.press("\n\n\n").expect("shot already").expect("Player 1's turn");
    driver.press("\n").expect("Player 2's turn").press(":a1\n").expect("Player 1's turn");
}

#[test]
fn each_player_keeps_their_own_cursor() {
    start_hot_seat(FLEET).press("jl\n").expect("aiming at A1").press("\n").expect("aiming at B2");
}

#[test]
fn a_marked_cell_of_a_salvo_can_be_unmarked() {
    let mut driver = Driver::new(Preset::Salvo, "ascii");
    driver.press("1\na\n\nl\n").expect("3 cells to mark").press("\n").expect("4 cells to mark");
    driver.press("u").expect("5 cells to mark");
}

#[test]
fn a_key_pressed_during_the_reply_skips_the_wait_and_takes_effect() {
    let mut driver = Driver::after(&format!("1\n{FLEET}"));
    driver.type_ahead("\njl");
    driver.expect("Player 2's turn").settle();
    driver.expect("Player 2 fired at").expect("aiming at B2");
}

#[test]
fn keys_typed_ahead_are_dropped_when_the_game_ends() {
    let mut driver = start_hot_seat(FLEET);
    driver.type_ahead(":a1\n:b1\n:a2\n:b1\n:a3\n:b1\n:c1\n:b1\n:d1\n:b1\n:e5\nnq");
    driver.settle();
    driver.expect("Player 1 wins!").expect("6 shots, 6 hits");
    assert!(!driver.has_quit);
    driver.press("n").expect("Place your Cruiser");
}

#[test]
fn the_mouse_alone_plays_a_game() {
    let mut driver = Driver::after("");
    driver
        .click("2. Multiplayer")
        .click("Board size")
        .expect("6x6")
        .click("< ")
        .expect("5x5")
        .click("start");
    driver
        .point(Gesture::RightClick, None)
        .expect("vertical")
        .click("auto")
        .click("Enter confirm ")
        .click("Press any key");
    driver.click("auto").click("Enter confirm ").click("Press any key");
    for cell in Preset::Standard.default_size().area().cells().flat_map(|cell: Cell| [cell; 2]) {
        driver.point(Gesture::Click, Some(Spot::Cell(cell)));
    }
    driver.expect("wins!").click("rematch").expect("Place your");
}
