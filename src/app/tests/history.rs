use crate::testing::{Driver, FLEET, OTHER_FLEET, WINNING_SHOTS, choose_fleet};

/// Quits, and continues from the text of the last save.
fn relaunch(driver: &Driver) -> Driver {
    Driver::resume(&driver.record())
}

fn finish_duel() -> Driver {
    Driver::after(&format!("2\n{FLEET} {OTHER_FLEET} {WINNING_SHOTS}"))
}

#[test]
fn a_resumed_game_goes_on_exactly_as_it_would_have() {
    let sweep = "\nl\nl\nl\nl\nj\nh\nh\nh\nh\nj\nl\nl\nl\nl\nj\nh\nh\nh\nh\nj\nl\nl\nl\nl\n";
    let against_expert = format!("1jjll\na\n{sweep}na");
    for (before, after) in
        [(against_expert.as_str(), "\n:a1\n:b2\n:c3\n"), (&choose_fleet("1hjl\na\nfefe"), "fefe")]
    {
        let mut original = Driver::after(before);
        let mut resumed = relaunch(&original);
        assert_eq!(original.press(after).record(), resumed.press(after).record());
    }
}

#[test]
fn the_expert_brings_its_lessons_to_a_rematch_until_it_is_told_to_forget() {
    let sweep: String = itertools::iproduct!('a'..='e', 1..=5)
        .map(|(row, column)| format!(":{row}{column}\n"))
        .collect();
    let count_lessons = |driver: &Driver| driver.record().matches("lesson").count();
    let mut driver = Driver::after("1jjll\na\n");
    driver.type_ahead(&sweep);
    driver.settle();
    assert_eq!(count_lessons(driver.press("na")), 1);
    assert_eq!(
        count_lessons(
            driver
                .press("\x1byrf")
                .expect("Erase all")
                .press("y")
                .expect("forgotten")
                .press("\x1b1\na")
        ),
        0
    );
}

#[test]
fn a_resumed_hot_seat_game_never_opens_on_a_secret() {
    relaunch(&Driver::after("2\n:a1h\n")).expect("Player 1's turn").expect_no("X");
    relaunch(&Driver::after(&format!("2\n{FLEET} \n")))
        .expect("Next player's placement phase")
        .expect_no("X");
    relaunch(&Driver::after(&choose_fleet("2\nf"))).expect("Press Enter").expect_no("Enter fires");
    relaunch(&Driver::after(&format!("2\n{FLEET} {FLEET} \n"))).expect("Player 2's turn - aiming");
}

#[test]
fn the_odds_lie_over_the_board_and_mark_the_game() {
    let mut driver = Driver::after(&format!("1\n{FLEET}"));
    driver.type_ahead("ol");
    driver.expect("counting").expect("aiming at A2").settle();
    driver.expect("Odds: A2 25.1%, best A3 28.9%").press("o").expect_no("Odds");
    assert!(driver.saved.unwrap().had_help);
}

#[test]
fn a_replay_steps_jumps_and_plays_by_itself() {
    let mut driver = finish_duel();
    driver
        .press("p")
        .expect("Step 0 of 11")
        .press("lll")
        .expect("Step 3")
        .expect("Player 1 fired at B1.")
        .expect("You've hit a ship!");
    driver
        .press("h")
        .expect("Step 2")
        .press(":7\n")
        .expect("Step 7")
        .press("\n")
        .expect("Step 11")
        .expect("Player 1 wins!");
    driver.press("\x1b").expect("rematch");
}

#[test]
fn a_review_sets_each_shot_beside_the_best() {
    let mut driver = finish_duel();
    driver
        .press("v")
        .expect("Shot 1 of 6: A1, a hit")
        .expect("6 hits, 2.9 expected")
        .expect("Worst shots");
    let corner = battleship_ai::Position::from(&battleship_engine::Chart::new(
        battleship_engine::Preset::Standard.rules(),
    ));
    driver.expect(&format!(
        "Its chance      {:5.1}%",
        100.0 * corner.count_odds().unwrap().chance(Default::default())
    ));
    driver.press("\t").expect("Shot 1 of 5: B1, a miss");
}

#[test]
fn the_history_replays_and_deletes_and_the_record_adds_up() {
    let mut driver = Driver::after(&choose_fleet("1\ngy\x1b"));
    driver.press("r").expect("normal     1     0      0").press("\x1bg").expect("lost");
    driver
        .press("\n")
        .expect("Step 0 of 1")
        .press("\x1bd")
        .expect("Delete")
        .press("y")
        .expect("0 games");
    assert_eq!(driver.library.list(), []);
}

#[test]
fn a_replay_of_a_large_sea_visits_each_ship() {
    let mut driver = Driver::with_scenario(
        "[state] BOARD_SIZE 100 10 INIT_POSITION B 90 0 99 9 SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1
        SHIP A 0 0 W 0 DES 11 SHIP B 95 0 W 0 DES 11 [state]",
    );
    driver.press("1\negyp").expect_no("95[").press("\t\t").expect("95[");
}

#[test]
fn a_review_names_each_mistake_and_jumps_between_them() {
    let shots = ":a5\n:b1\n:b5\n:b2\n:a1\n:b3\n:d4\n:b4\n:b1\n";
    let mut driver = Driver::after(&format!("2\n{FLEET} {OTHER_FLEET} {shots}xyv"));
    driver.press("n").expect("Shot 2 of 5").expect("Blunder: the cell touches a wreck.");
    driver.press("n").expect("Shot 4 of 5").expect("Inaccurate: a hit was left open.");
    driver.press("⇥").expect("Shot 5 of 5").expect("Good.").press("p").expect("Shot 4 of 5");
    driver.press("⇤").expect("Shot 1 of 5").press("\n").expect("Shot 2 of 5");
}
