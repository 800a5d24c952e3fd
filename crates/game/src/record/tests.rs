use itertools::Itertools;
use jiff::tz::TimeZone;
use proptest::prelude::*;

use super::Record;
use crate::testing::{read_fixture, read_record};

#[test]
fn no_line_is_wider_than_a_mail_allows() {
    let note = format!("memory1 1 {} {}", "7:0:0 ".repeat(40), "0".repeat(200));
    let text = read_fixture("version-1/games/unfinished/fleet.txt").replace("memory1 1", &note);
    let record = read_record(&text).unwrap();
    assert_eq!(record.to_string().lines().map(str::len).max(), Some(72));
    assert_eq!(read_record(&record.to_string()).unwrap(), record);
}

#[test]
fn a_record_of_version_1_holds_the_same_once_it_is_saved_again() {
    for name in ["finished/duel", "finished/fleet", "unfinished/duel", "unfinished/fleet"] {
        let record = read_record(&read_fixture(&format!("version-1/games/{name}.txt"))).unwrap();
        assert_eq!(read_record(&record.to_string()).unwrap(), record);
    }
}

#[test]
fn a_record_is_found_inside_a_message() {
    for name in ["version-1/games/unfinished/fleet.txt", "version-2/games/finished/duel.txt"] {
        let record = read_record(&read_fixture(name)).unwrap();
        let text = record.to_string();
        let quote = |margin: &str| text.lines().map(|line| format!("{margin}{line}\n")).join("");
        let logged = (10..)
            .zip(text.lines())
            .map(|(time, line)| format!("[9:{:02}] <ann> {line}\n", time % 60));
        for message in [
            format!("Subject: a battleship-record for you\n\nHi,\n\n{text}\n-- \nend\n"),
            format!("Ann wrote:\n{}\nWell played!", quote("> > ")),
            format!("\u{200e}[12:01] Ann: ```{}```\n[12:02] Bob: thanks", text.trim_end()),
            format!("{text}\nYou wrote:\n{}", quote(">")),
            format!("Here: {} Enjoy!", text.trim_end()),
            quote("    ").replace('\n', "\n\n"),
            format!(
                "Subject: battleship-record 2\n> {}\n> ...\n“{}”",
                &text[..60],
                text.trim_end()
            ),
            logged.collect(),
        ] {
            assert_eq!(Record::find_in(&message, &TimeZone::UTC).unwrap(), record, "{message}");
        }
    }
}

#[test]
fn a_line_that_a_mail_program_has_wrapped_is_joined() {
    let note = format!("memory1 1 {}", "7:0:0 ".repeat(40));
    let text = read_fixture("version-1/games/unfinished/fleet.txt").replace("memory1 1 ", &note);
    assert_eq!(
        Record::find_in(&textwrap::fill(&text, 72), &TimeZone::UTC).unwrap(),
        read_record(&text).unwrap()
    );
}

#[test]
fn what_is_wrong_with_a_sent_record_is_named() {
    let text = read_fixture("version-1/games/finished/duel.txt");
    let other = read_fixture("version-1/games/unfinished/duel.txt");
    let change = |from, to| format!("Hi,\n\n{}", text.replacen(from, to, 1));
    for (message, cause) in [
        (change("opponent ", "opponent very "), "line 5: bad opponent 'very "),
        (change("opponent ", "opponent very "), "choose from human, easy"),
        (change("rules ", "rules x"), "bad rules 'x"),
        (change("touching ", "touching x"), "choose from any, corners, none"),
        (change("shoot", "shot"), "is not an action"),
        (change("actions\n", ""), "no `actions` line"),
        (change("end\n", ""), "cut short"),
        (text.replace('\n', " "), "line breaks"),
        (format!("{text}and\n{other}"), "more than one record"),
    ] {
        let error = format!("{:#}", Record::find_in(&message, &TimeZone::UTC).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #[test]
    fn no_change_to_a_record_breaks_the_reader(
        name in prop::sample::select(&["version-1/games/unfinished/duel.txt", "version-1/games/unfinished/fleet.txt", "version-2/games/unfinished/duel.txt", "version-2/games/unfinished/fleet.txt"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9A-K \n-]{0,2}"), 1..4),
    ) {
        let mut text = read_fixture(name);
        for (index, replacement) in edits {
            let position = index.index(text.len());
            text.replace_range(position..=position, &replacement);
        }
        if let Ok(record) = read_record(&text) {
            prop_assert_eq!(read_record(&record.to_string()).ok().map(|again| again.state), Some(record.state));
        }
    }
}
