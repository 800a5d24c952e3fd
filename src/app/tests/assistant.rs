use battleship_engine::Preset;
use battleship_game::session::Seed;
use battleship_game::store::Folder;

use crate::app::{Gesture, Spot};
use crate::testing::Driver;

fn open(preset: Preset) -> Driver {
    let mut driver = Driver::after("a");
    driver.point(Gesture::Click, Some(Spot::Preset(preset))).press("\n");
    driver
}

fn read_marks(driver: &Driver) -> String {
    let store = &driver.library.store;
    let text =
        store.read(&store.list_latest_first(Folder::AssistantBoards)[0], usize::MAX).unwrap();
    text.split_once("actions\n").unwrap().1.replace("end\n", "").replace('\n', ";")
}

#[test]
fn one_key_marks_the_best_shot_and_one_takes_it_back() {
    let mut driver = open(Preset::Standard);
    driver.expect("Best shot: A3 28.9%").press("m").expect_no("Best shot: A3");
    assert_eq!(read_marks(&driver), "miss A3;");
    driver.press("u").expect("Best shot: A3").press("u").expect("There is no mark");
    assert_eq!(read_marks(&driver), "");
}

#[test]
fn a_sinking_that_fits_two_ships_is_asked_about() {
    let mut driver = open(Preset::Classic);
    driver.press("c1xc2xc3s").expect("Which ship sank?").expect("C1-C3").expect("C2-C3");
    driver.press("m").expect("First say which ship sank.").press("\x1b").expect("Best shot");
    assert_eq!(read_marks(&driver), "hit C1;hit C2;");
    driver.press("s↓").expect("> C2-C3").press("\n");
    assert_eq!(read_marks(&driver), "hit C1;hit C2;sunk C3 2 C2H;");
}

#[test]
fn a_refused_mark_leaves_the_board_as_it_was() {
    let mut driver = open(Preset::Standard);
    driver.press("a1sa2x").expect("No ship can be on A2");
    assert_eq!(read_marks(&driver), "sunk A1 1 A1H;");
}

#[test]
fn keys_never_wait_for_the_count_and_quitting_loses_none() {
    let mut driver = open(Preset::Classic);
    driver.type_ahead("a1xa2sb5mc7");
    driver.expect("counting").expect("Cursor: C7").type_ahead("q");
    assert_eq!(read_marks(&driver), "pending hit A1;pending sunk A2;pending miss B5;");
    let mut next_run = driver.open_second_window(Seed(1));
    drop(driver);
    next_run.press("a").expect("Classic");
    assert_eq!(read_marks(&next_run), "hit A1;sunk A2 2 A1H;miss B5;");
}

#[test]
fn a_salvo_is_the_likeliest_cells() {
    open(Preset::Salvo).press("a1x").expect("Best shot: A2").expect("A2 B1 A3 C1 A4");
}

#[test]
fn a_new_board_is_asked_about_first() {
    let mut driver = open(Preset::Standard);
    assert_eq!(read_marks(driver.press("a1mn\x1b")), "miss A1;");
    assert_eq!(read_marks(driver.press("ny")), "");
}

#[test]
fn the_rules_are_changed_in_the_settings() {
    open(Preset::Standard).press("rl\n").expect("Assistant - Classic");
}
