use std::time::Duration;

use battleship_engine::{Gunnery, RuleOptions, Touching};

use crate::app::sound::Sound;
use crate::app::{FRAME_TIME, Message};
use crate::testing::{Driver, FLEET, OTHER_FLEET, WINNING_SHOTS};

fn start_hot_seat(options: RuleOptions) -> Driver {
    let mut driver = Driver::new(options, "dark");
    driver.press(&format!("m2\n{FLEET} {OTHER_FLEET} ")).sounds.clear();
    driver
}

/// How long it takes, or `None` if everything comes to rest first.
fn await_text(driver: &mut Driver, text: &str) -> Option<Duration> {
    let mut time = Duration::ZERO;
    while !driver.text().contains(text) {
        driver.model.is_animating().then_some(())?;
        driver.deliver(Message::Tick(FRAME_TIME));
        time += FRAME_TIME;
    }
    Some(time)
}

#[test]
fn the_shell_flies_and_lands_before_the_words_and_the_next_turn() {
    let mut driver = start_hot_seat(RuleOptions::default());
    driver.type_ahead(":a5\n");
    assert_eq!(driver.sounds, [Sound::Shot]);
    assert!(await_text(&mut driver, "You've sunk a ship!") > Some(Duration::from_millis(500)));
    driver.expect("Patrol boat sunk").expect_no("Player 2's turn").settle();
    driver.expect("You've sunk a ship!").expect("Player 2's turn");
    assert_eq!(driver.sounds, [Sound::Shot, Sound::Hit, Sound::Sinking, Sound::YourTurn]);
}

#[test]
fn a_key_skips_the_animation_and_still_takes_effect() {
    let mut driver = Driver::after(&format!("1\n{FLEET}"));
    driver.type_ahead("\n");
    driver.run_tasks();
    driver.expect_no("fired at").type_ahead("l");
    driver.expect("You fired at A1").expect("Player 2 fired at").expect("aiming at A2");
    assert!(!driver.model.is_animating());
}

#[test]
fn an_enter_that_skips_one_persons_shot_does_not_fire_the_others() {
    let mut driver = start_hot_seat(RuleOptions::default());
    driver.type_ahead(":a5\n");
    await_text(&mut driver, "You've sunk a ship!");
    driver.press("\n").expect("Player 2's turn").expect_no("Player 2 fired");
}

#[test]
fn a_shot_and_the_longest_reply_take_under_two_seconds() {
    let options = RuleOptions { gunnery: Some(Gunnery::Streak), ..RuleOptions::default() };
    let mut driver = Driver::new(options, "ascii");
    driver.press(&format!("1\n{FLEET}"));
    for (row, column) in itertools::iproduct!('a'..='e', 1..=5) {
        driver.type_ahead(&format!(":{row}{column}\n"));
        driver.run_tasks();
        let frames = (0..).take_while(|_| {
            driver.deliver(Message::Tick(FRAME_TIME));
            driver.model.is_animating() && !driver.text().contains("wins!")
        });
        assert!(FRAME_TIME * frames.count() as u32 <= Duration::from_millis(1900));
    }
    driver.expect("wins!");
}

#[test]
fn sound_is_off_until_it_is_asked_for() {
    let mut driver = Driver::after(&format!("2\n{FLEET} {OTHER_FLEET} {WINNING_SHOTS}"));
    assert_eq!(driver.sounds, []);
    driver.press("m").expect("Sound is on.").press(&format!("n{FLEET} {FLEET} xy"));
    assert_eq!(driver.sounds, [Sound::YourTurn, Sound::Win]);
    assert_eq!(Driver::after(&format!("m1\n{FLEET}xy")).sounds, [Sound::YourTurn, Sound::Loss]);
}

#[test]
fn a_shot_beside_a_wreck_warns_first() {
    let options = RuleOptions { touching: Some(Touching::None), ..RuleOptions::default() };
    let mut driver = start_hot_seat(options);
    driver.press(":a5\n:b4\nb4\n").expect("B4 is too near a wreck").expect("Player 1's turn");
    driver.press("\n").expect("Player 1 fired at B4");
}

#[test]
fn a_salvo_reads_as_one_result_and_the_log_has_every_shot() {
    let options = RuleOptions { gunnery: Some(Gunnery::Salvo), ..RuleOptions::default() };
    let mut driver = start_hot_seat(options);
    driver.press(":a1\n:c3\n:d4\n").expect("Player 1 fired 3 shots.").expect("You've hit a ship!");
    driver.expect_no("You've missed!").press("\t").expect("A1 hit, C3 miss, D4 miss");
    driver.press("\t").expect("Player 2's turn");
}

#[test]
fn arrows_follow_the_screen_on_a_sea_that_is_turned() {
    let keys = ":shoot 0 car 5 5\n→↑";
    let sea = "[state] EXTENDED_SHIPS SET_FLEET A 1 0 0 0 SET_FLEET B 0 0 0 1 SHIP A 0 0 W 0 CAR 11111 SHIP B 20 0 W 0 DES 11 [state]";
    Driver::with_scenario(sea).press(&format!("1\n{keys}")).expect("fires at G4");
    Driver::with_themed_scenario(sea, "dark").press(&format!("1\n{keys}")).expect("fires at G6");
}
