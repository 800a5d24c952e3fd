//! What the app does for a browser, and for inviting one.

use battleship_game::record::Record;
use battleship_net::LinkEvent;

use crate::app::{Input, Message};
use crate::testing::Driver;

const LINK: &str = "https://page.example/#join=7-oak-gull-rum&relay=ws://127.0.0.1:1/v1";

fn host(theme: &str) -> Driver {
    let mut driver = Driver::on_phone(theme);
    driver.press("o\n\n");
    driver.hear(LinkEvent::Invited {
        code: "7-oak-gull-rum".parse().unwrap(),
        addresses: Vec::new(),
    });
    driver
}

fn open_file(text: &str) -> Driver {
    let mut driver = Driver::on_phone("ascii");
    driver.press("g").deliver(Message::FileRead(text.to_owned()));
    driver.settle();
    driver
}

fn list_news(driver: &Driver) -> Vec<String> {
    driver.phone_spots().news
}

#[test]
fn a_host_shows_the_link_and_sends_it() {
    let mut driver = host("monochrome");
    assert!(driver.text_at(100, 40).contains(LINK));
    insta::assert_snapshot!(driver.text());
    assert!(driver.tap("send invitation").clipboard.contains(LINK));
}

#[test]
fn no_link_is_made_up_for_a_page_whose_address_is_unknown() {
    let mut driver = Driver::after("o\n\n");
    driver.hear(LinkEvent::Invited {
        code: "7-oak-gull-rum".parse().unwrap(),
        addresses: Vec::new(),
    });
    driver.expect("7-oak-gull-rum").expect_no("#join").press("c");
    assert!(driver.clipboard.contains("battleship join") && !driver.clipboard.contains("#join"));
}

#[test]
fn what_a_browser_cannot_do_is_not_shown() {
    let mut driver = Driver::on_phone("ascii");
    assert!(!driver.expect_no("quit").press("q").has_quit);
    driver.press("o").expect_no("Network").press("\x1bf?").expect_no("config.toml");
    Driver::after("g").expect_no("open file");
}

#[test]
fn an_opened_record_is_played_on_or_replayed() {
    let mut player = Driver::after("1\na\n:c3\n");
    let mut driver = open_file(&player.record());
    assert_eq!(driver.press(":d4\n").record(), player.press(":d4\n").record());
    open_file(&player.press("xy").record()).expect("Step 0 of");
}

#[test]
fn a_file_that_is_no_record_is_refused_with_the_cause() {
    open_file("Dear Ann,").expect("could not be opened: it is not a");
    open_file(&"#".repeat(Record::LARGEST + 1)).expect("KiB");
}

#[test]
fn an_edit_replaces_the_open_line_and_stays_text() {
    let edit = |before: &str| Input::Edit(before.to_owned(), "!".to_owned());
    let mut driver = Driver::on_phone("ascii");
    assert_eq!(driver.input(edit("1")).model.typed_line(), None);
    driver.tap("Play online").tap("Your name").input(edit("Zo\x1bë"));
    assert_eq!(driver.model.typed_line(), Some(("Zo\u{fffd}ë", "!")));
}

#[test]
fn each_turns_news_is_announced_once_with_its_cell() {
    let mut driver = Driver::on_phone("ascii");
    let first = list_news(driver.press("1\na\n:a1\n"));
    let second = list_news(driver.press(":a2\n"));
    let added: Vec<_> = second.iter().filter(|news| !first.contains(news)).collect();
    assert!(added.iter().any(|news| news.contains("You've") && news.contains("A2")), "{added:?}");
    assert!(added.iter().any(|news| news.starts_with("Player 2 fired at")), "{added:?}");
    assert!(list_news(driver.press("x")).contains(&"Resign, and lose this game?".to_owned()));
    assert!(list_news(driver.press("y")).iter().any(|news| news.starts_with("Player 2 wins!")));
}
