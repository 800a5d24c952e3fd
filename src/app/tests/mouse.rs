use battleship_engine::Cell;

use crate::app::keys::Command;
use crate::app::{Gesture, Spot};
use crate::testing::Driver;

#[test]
fn a_double_click_does_not_reach_the_next_screen() {
    let mut driver = Driver::after("");
    driver.click("Single player").point(Gesture::SecondClick, Some(Spot::Row(0))).expect("[Quick");
    driver
        .point(Gesture::Click, Some(Spot::Row(0)))
        .point(Gesture::SecondClick, Some(Spot::Row(0)));
    driver.expect("[Salvo").press("\na").click("confirm  r");
    driver.point(Gesture::SecondClick, Some(Spot::Command(Command::Act))).expect("5 cells to mark");
}

#[test]
fn the_help_can_be_clicked() {
    Driver::after("1\na\n?").click("Turn sound on").expect("Sound is on");
}

#[test]
fn a_click_elsewhere_keeps_a_name_and_declines_a_question() {
    Driver::after("2jjAnn").click("Board size").expect("Ann").expect("6x6");
    Driver::after("1\na\nx").click("BATTLESHIP").expect_no("Resign").expect("Player 1's turn");
}

#[test]
fn the_sea_says_what_a_click_would_do() {
    let mut driver = Driver::after("fj\n");
    for (cell, hint) in [
        (Cell::new(6, 3), "A click selects"),
        (Cell::new(7, 2), "A click plans"),
        (Cell::new(8, 5), "A click fires"),
    ] {
        driver.point(Gesture::Hover, Some(Spot::Cell(cell))).expect(hint);
    }
    driver.press("←").expect("Enter fires");
}
