use crate::testing::{Driver, FLEET, choose_fleet};

#[test]
fn a_paste_without_an_open_line_only_hints() {
    for keys in [
        String::new(),
        "1".into(),
        format!("1\n{FLEET}"),
        choose_fleet("2\n"),
        "1\n\n\x1byg".into(),
    ] {
        let mut driver = Driver::after(&keys);
        let saved = driver.saved.clone();
        driver.paste("1\r\rdygyeq\r").expect("Pasted text");
        assert!(driver.saved == saved && !driver.has_quit, "{keys:?}");
    }
}

#[test]
fn a_paste_neither_passes_a_handoff_nor_answers_a_question() {
    Driver::after(&format!("2\n{FLEET}"))
        .paste(" \r")
        .expect("Next player's")
        .press(" ")
        .expect_no("Pasted");
    Driver::after(&choose_fleet("2\ng")).paste("y\r").expect("Resign as Player 1");
}

#[test]
fn pasted_lines_are_sent_one_at_a_time_and_an_unfinished_one_waits() {
    for text in ["a1h\rc1v\re", "\u{feff}a1\th\r\n\r\nc1v\r\ne", "a1h\nc1v\ne"] {
        let mut driver = Driver::after("1\n:");
        driver.paste(text).expect("Place your Patrol boat").expect(": e");
        driver.press("5\n").expect("The fleet is ready");
    }
}

#[test]
fn a_paste_stops_at_a_refusal_and_at_another_persons_turn() {
    let mut driver = Driver::after("2\n:");
    driver.paste("a1h\rb1h\rc1v\re5").expect("too close! The rest").expect("Place your Destroyer");
    driver.press(&format!("u{FLEET} {FLEET} :")).paste("a1\rb1\rc").expect("was left out");
    driver.expect("Player 2's turn").press(":↑").expect_no(": ");
    assert_eq!(driver.record().matches("\nshoot").count(), 1);
}

#[test]
fn pasted_shots_wait_for_the_computers_replies() {
    let mut driver = Driver::after(&format!("1\n{FLEET}:"));
    assert_eq!(driver.paste("a1\rb2\rc3\r").record().matches("\nshoot").count(), 6);
}

#[test]
fn a_paste_past_a_limit_is_refused_whole() {
    let mut driver = Driver::after("1\n:a");
    driver.paste(&format!("1h\r{}", "x".repeat(201))).expect("at most 200");
    driver.paste(&"\r".repeat(70_000)).expect("64 KiB");
    driver.press("1h\n").expect("Place your Destroyer");
}
