use battleship_engine::{Cell, Placement};

use crate::app::{Gesture, Spot};
use crate::testing::Driver;

const WHOLE_FLEET: &str = "1\n:a1h\n:c1v\n:e5\n";

fn point(driver: &mut Driver, gesture: Gesture, name: &str) {
    driver.point(gesture, Some(Spot::Cell(Cell::from_name(name).unwrap())));
}

fn list_ships(driver: &Driver) -> Vec<String> {
    let view = driver.saved.as_ref().unwrap().reveal_after(usize::MAX);
    let spell =
        |ship: &Placement| format!("{}-{}", ship.area().first.name(), ship.area().last.name());
    view.placing.unwrap().placed.iter().map(spell).collect()
}

#[test]
fn a_ship_in_hand_stops_at_the_edge() {
    assert_eq!(list_ships(&Driver::after("1\nllll\njjjjr\n")), ["A3-A5", "D5-E5"]);
}

#[test]
fn the_next_ship_is_no_mistake_until_the_player_acts() {
    let mut driver = Driver::after("1\n\n");
    driver.expect("A1 horizontal").expect_no(" ! ").press("\n").expect("Ships are too close!");
    Driver::after("1\n\nj").expect(" ! ");
}

#[test]
fn a_placed_ship_is_picked_up_moved_and_turned_with_keys() {
    let mut driver = Driver::after(WHOLE_FLEET);
    driver.expect("Enter confirm").press("l").expect("Enter picks it up");
    driver.press("\nllr\n");
    assert_eq!(list_ships(&driver), ["A4-C4", "C1-D1", "E5-E5"]);
    driver.press("\n").expect("Player 1's turn");
}

#[test]
fn a_refused_move_changes_nothing_and_escape_puts_the_ship_back() {
    let mut driver = Driver::after(&format!("{WHOLE_FLEET}l\njj\n"));
    driver.expect("Ships are too close!").press("\x1b").expect("The fleet is ready");
    assert_eq!(list_ships(&driver), ["A1-A3", "C1-D1", "E5-E5"]);
}

#[test]
fn the_mouse_drags_a_ship_or_carries_it_between_two_clicks() {
    let mut driver = Driver::after(WHOLE_FLEET);
    point(&mut driver, Gesture::Click, "A2");
    point(&mut driver, Gesture::Release, "A4");
    point(&mut driver, Gesture::Click, "E5");
    point(&mut driver, Gesture::Release, "E5");
    point(&mut driver, Gesture::Click, "C4");
    assert_eq!(list_ships(&driver), ["A3-A5", "C1-D1", "C4-C4"]);
}

#[test]
fn a_warship_is_moved_without_disturbing_those_placed_after_it() {
    let mut driver =
        Driver::with_scenario("[state] SET_FLEET A 0 0 1 1 SET_FLEET B 0 0 0 1 [state]");
    driver.press("1\n\n\nhh\nl\n").expect("too close").press("jjjj\n");
    assert_eq!(list_ships(&driver), ["E2-G2", "B3-C3"]);
    Driver::resume(&driver.record()).expect("The fleet is ready");
}
