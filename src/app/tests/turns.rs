//! What keys do while it is not, or not yet, the turn of whoever pressed them.

use battleship_engine::{Cell, RuleOptions};

use crate::app::settings::Switch;
use crate::app::{FRAME_TIME, Gesture, Input, Message, Spot};
use crate::testing::{Driver, FLEET, build_settings, choose_fleet};

fn count_shots(driver: &Driver) -> usize {
    driver.record().matches("\nshoot").count()
}

/// The person has fired, and the computer is still thinking.
fn wait_for_computer() -> Driver {
    let mut driver = Driver::after(&format!("1\n{FLEET}"));
    driver.type_ahead("\n→←");
    driver.expect("Player 2's turn");
    driver
}

#[test]
fn nothing_fires_until_the_next_turn_is_announced_with_animation_or_without() {
    for animation in [true, false] {
        let mut settings = build_settings(RuleOptions::default(), "ascii");
        settings.switches.set(Switch::Animation, animation);
        let mut driver = Driver::with_settings(settings);
        driver.press(&format!("2\n{FLEET} {FLEET} ")).type_ahead("\n");
        let mut frames = 0;
        while !driver.text().contains("'s turn") {
            driver.type_ahead("\n j\n");
            driver.deliver(Message::Input(Input::Mouse(
                Gesture::Click,
                Some(Spot::Cell(Cell::new(1, 1))),
            )));
            driver.deliver(Message::Tick(FRAME_TIME));
            frames += 1;
        }
        assert_eq!((count_shots(&driver), frames), (1, 17));
        assert_eq!(count_shots(driver.expect("Player 2's turn").press("\n")), 2);
    }
}

#[test]
fn without_animation_a_narrow_screen_still_shows_where_a_shot_landed() {
    let mut settings = build_settings(RuleOptions::default(), "dark");
    settings.switches.set(Switch::Animation, false);
    let mut driver = Driver::with_settings(settings);
    let is_target = |driver: &Driver, name: &str| {
        driver.text_at(44, 32).lines().any(|line| line.starts_with(&format!(" {name}   ")))
    };
    assert!(is_target(driver.press(&format!("2\n{FLEET} {FLEET} ")), "Player 2"));
    driver.type_ahead("\n");
    assert!(is_target(&driver, "Player 2"));
    driver.settle();
    assert!(is_target(&driver, "Player 1"));
}

#[test]
fn a_double_enter_on_a_deployment_does_not_show_the_other_sea() {
    let mut driver = Driver::after(&choose_fleet("2h\na\n a"));
    driver.type_ahead("\n\n\n");
    driver.expect_no("turn").settle();
    driver.expect("Player 1's turn").expect_no("Enter fires").press("\n").expect("Enter fires");
}

#[test]
fn a_double_enter_at_a_handoff_neither_shows_a_sea_nor_fires() {
    let mut driver = Driver::with_scenario(
        "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1 SHIP A 0 0 W 0 DES 11 SHIP B 20 0 W 0 DES 11 [state]",
    );
    driver.press("2\n").type_ahead("e\n");
    driver.settle();
    driver.expect_no("Enter fires").type_ahead("\n\n");
    assert!(driver.expect("Enter fires").record().ends_with("end-turn\nend\n"));
    for (keys, shots) in [("\n\n\n", 0), ("\nl\n", 1), (" \n", 1)] {
        let mut driver = Driver::after(&format!("2\n{FLEET} {FLEET}"));
        driver.type_ahead(keys);
        assert_eq!(count_shots(&driver), shots, "{keys:?}");
    }
}

#[test]
fn help_escape_and_quit_do_not_wait_for_the_computer() {
    let mut driver = wait_for_computer();
    driver.type_ahead("l\n?");
    driver.expect("Show this help").type_ahead("\x1b\x1b");
    driver.expect("Leave this game").type_ahead("nq");
    assert!(driver.has_quit);
    driver.settle();
    assert_eq!(count_shots(&driver), 2, "Esc takes back the shot that was typed ahead");
}

#[test]
fn shots_typed_ahead_wait_for_their_turn_and_keep_their_order() {
    let mut driver = wait_for_computer();
    driver.type_ahead("l\n:c3\nj\n");
    assert_eq!(count_shots(&driver), 1);
    driver.settle();
    let record = driver.record();
    let own_shots: Vec<_> =
        record.lines().filter(|line| line.starts_with("shoot")).step_by(2).collect();
    assert_eq!(own_shots, ["shoot A1", "shoot A2", "shoot C3", "shoot D3"]);
}

#[test]
fn a_move_that_comes_after_leaving_is_not_made_in_the_next_game() {
    let mut driver = wait_for_computer();
    let late_moves = driver.hold_tasks();
    driver.press(&format!("\x1by1\n{FLEET}")).type_ahead("\n→");
    driver.finish_late(late_moves);
    assert_eq!(count_shots(driver.expect("Player 2's turn")), 1);
}

#[test]
fn the_computer_can_be_player_1() {
    let record = Driver::after("1\n\nu").record();
    let swapped =
        record.replace("player1 human", "player1 hard").replace("player2 normal", "player2 human");
    let mut driver = Driver::resume(&swapped);
    driver.expect("Place your Cruiser").press(FLEET).expect("Player 1 fired at");
    driver
        .press("c3\n")
        .expect("You fired at C3")
        .press("xy")
        .expect("Player 1 wins! Player 2 resigned.");
    driver.press("\x1bg").expect("hard v Player 2").expect("lost");
}
