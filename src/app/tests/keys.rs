use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::{Input, Message};
use crate::testing::{Driver, FLEET};

fn send(driver: &mut Driver, symbol: char, modifiers: KeyModifiers) {
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        for key in crate::terminal::list_pressed(KeyEvent::new_with_kind(
            KeyCode::Char(symbol),
            modifiers,
            kind,
        )) {
            driver.deliver(Message::Input(Input::Key(key)));
        }
    }
}

#[test]
fn a_press_and_its_release_act_once() {
    let mut driver = Driver::after("1\n");
    send(&mut driver, 'j', KeyModifiers::NONE);
    driver.expect("B1 horizontal");
}

#[test]
fn a_question_mark_typed_with_alt_graph_opens_help() {
    let mut driver = Driver::after("1\n");
    send(&mut driver, '?', KeyModifiers::CONTROL | KeyModifiers::ALT);
    driver.expect("ships of lengths 3,2,1").expect("Turn the ship");
}

#[test]
fn control_with_a_letter_never_acts_as_the_letter() {
    for keys in ["1\n", "1\n:"] {
        let mut driver = Driver::after(keys);
        let before = driver.frame();
        for letter in ('a'..='y').filter(|&letter| letter != 'c') {
            send(&mut driver, letter, KeyModifiers::CONTROL);
            send(&mut driver, letter, KeyModifiers::CONTROL | KeyModifiers::ALT);
            assert!(driver.frame() == before && !driver.has_quit, "Ctrl-{letter}");
        }
    }
}

#[test]
fn the_typed_line_and_the_handoff_keep_keys_for_themselves() {
    let mut driver = Driver::after("2\n:q k?");
    driver.expect(": q k?").press("\n").expect("Invalid input!").press(":↑").expect(": q k?");
    driver
        .press("\x1b")
        .press(FLEET)
        .expect("Next player's placement phase")
        .press("q")
        .expect("Place your Cruiser");
    assert!(!driver.has_quit);
    assert!(driver.press("q").has_quit);
}

#[test]
fn escape_asks_before_leaving_a_game() {
    let mut driver = Driver::after("1\n\x1b");
    driver
        .expect("Settings")
        .press("\n\n\x1b")
        .expect("menu?")
        .press("n")
        .expect("Place your Destroyer");
    driver.press("\x1by").expect("1. Single player");
}

#[test]
fn a_letter_of_another_alphabet_gets_a_hint_wherever_it_is_no_text() {
    for keys in ["й", "1ф", "1\nк", "1\na\nф", "1\na\n:ф1\n", "1\na\nxн", "f\n:ыз\n", "oj\n7 щфл\n"]
    {
        Driver::after(keys).expect("English");
    }
    Driver::after("o↑Юля\n").expect("Юля").expect_no("English");
    Driver::after("2\na\nф").expect("Player 2's fleet").expect_no("English");
}

#[test]
fn a_name_has_sixteen_characters_of_any_width_and_no_direction_override() {
    let name = |text: &str| Driver::after(&format!("o↑{text}\n"));
    name(&"あ".repeat(16)).expect_no("Invalid").press("\x1b1\na\n").expect("あ .'s turn");
    name(&"e\u{301}".repeat(16)).expect_no("Invalid");
    name(&"あ".repeat(17)).expect("1 to 16 characters");
    assert!(name("A\u{202e}nn").press("\x1b1\na").record().contains("name1 Ann\n"));
}
