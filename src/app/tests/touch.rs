use std::collections::HashSet;

use battleship_engine::Cell;
use itertools::Itertools;
use ratatui::layout::Position;

use crate::app::keys::Command;
use crate::app::{Input, Spot, Touch};
use crate::testing::Driver;

fn open(keys: &str) -> Driver {
    let mut driver = Driver::on_phone("monochrome");
    driver.press(keys);
    driver
}

fn list_cells(driver: &Driver) -> Vec<Cell> {
    let find_cell = |(spot, _)| if let Spot::Cell(cell) = spot { Some(cell) } else { None };
    driver.list_phone_spots().into_iter().filter_map(find_cell).collect()
}

#[test]
fn a_tap_aims_and_a_second_one_there_fires() {
    let mut driver = open("1\na\n");
    driver.tap_cell(Cell::new(1, 1)).expect("aiming at B2").tap_cell(Cell::new(2, 3));
    driver.expect("aiming at C4").expect_no("Player 2 fired");
    assert_eq!(driver.tap_cell(Cell::new(2, 3)).record(), open("1\na\n:c4\n").record());
}

#[test]
fn a_tap_on_the_cursor_only_aims_unless_a_finger_put_it_there() {
    let mut driver = open("1\na\nb2");
    driver.tap_cell(Cell::new(1, 1)).expect_no("You've");
    driver.drag(Cell::new(0, 0), Cell::new(3, 3)).expect("aiming at D4").expect_no("You've");
    driver.tap_cell(Cell::new(3, 3)).expect("You've");
}

#[test]
fn ships_are_placed_turned_and_dragged() {
    let mut touched = open("1\n");
    touched
        .tap_cell(Cell::new(0, 0))
        .tap_cell(Cell::new(0, 0))
        .drag(Cell::new(1, 0), Cell::new(2, 4));
    touched.tap_cell(Cell::new(0, 0)).tap_cell(Cell::new(4, 0)).tap("confirm");
    let moves = "place A1H\nundo\nplace A1V\nundo\nplace B5V\nplace A1V\nplace E1V\nready";
    assert!(touched.record().contains(moves), "{}", touched.record());
}

#[test]
fn a_sea_follows_the_finger_and_nothing_is_fired() {
    let mut driver = open("fk\na\n");
    let record = driver.record();
    let corner = list_cells(&driver)[0];
    driver.drag(corner, Cell::new(corner.row + 3, corner.column));
    assert_eq!(list_cells(&driver)[0].row, corner.row - 3);
    assert_eq!(driver.record(), record);
}

#[test]
fn a_swipe_scrolls_a_list_and_chooses_nothing() {
    let mut driver = open("f");
    let before = driver.text();
    driver.trace(Position::new(9, 12), (2..12).rev().map(|row| Position::new(9, row)));
    assert_eq!(driver.text(), open("fjjjjj").text());
    assert_ne!(driver.text(), before);
}

#[test]
fn every_command_of_a_battle_has_a_button_that_a_thumb_can_hit() {
    let mut driver = open("fjjjjj\na\n");
    let mut buttons = HashSet::new();
    for _ in 0..3 {
        let sizes = driver.list_phone_spots().into_iter().map(|(spot, _)| spot).counts();
        buttons.extend(sizes.into_iter().filter(|&(_, size)| size >= 6 * 3).map(|(spot, _)| spot));
        driver.tap("more");
    }
    let table = driver.model.commands();
    let labelled = table.iter().filter(|entry| !entry.label.is_empty());
    for entry in labelled.filter(|entry| entry.commands.len() == 1) {
        assert!(buttons.contains(&Spot::Command(entry.commands[0])), "{}", entry.label);
    }
    assert!(!buttons.contains(&Spot::Command(Command::Quit)));
}

#[test]
fn sentences_name_buttons_in_place_of_keys() {
    open("1\na").expect("Tap a ship to turn it");
    open("f\n").expect("A tap aims. Finish with \"end turn\".");
    open("2\na\n").expect("Tap here").tap("Tap here").expect("Place your");
}

#[test]
fn back_closes_one_thing_at_a_time_and_declines_a_question() {
    let mut driver = open("1\na\n:a1\n?");
    driver.input(Input::Back).expect_no("Help").input(Input::Back).expect("Leave this game");
    driver.input(Input::Back).expect_no("Leave this game").expect("Player 1's turn");
    assert_eq!(open("1").input(Input::Back).model.depth(), 0);
}

#[test]
fn a_double_tap_answers_no_question_and_ends_one_turn() {
    let tap_twice = |driver: &mut Driver, first, second| {
        driver.touch(Touch::Tap(Some(Spot::Command(first)))).touch(Touch::SecondTap(second));
    };
    let mut driver = open("da\n");
    tap_twice(&mut driver, Command::ResignDuel, Some(Spot::Command(Command::Yes)));
    driver.expect("Resign, and");

    let mut driver = open("fjjjjj\na\n");
    tap_twice(&mut driver, Command::EndTurn, Some(Spot::Command(Command::EndTurn)));
    assert_eq!(driver.record().matches("end-turn").count(), 2);

    let mut driver = open("2\na");
    tap_twice(&mut driver, Command::Act, None);
    driver.expect("Tap here");

    let cell = Some(Spot::Cell(Cell::new(2, 2)));
    open("1\na\n").touch(Touch::Tap(cell)).touch(Touch::SecondTap(cell)).expect("You've");
}
