use itertools::Itertools;
use proptest::prelude::*;

use super::Record;
use crate::session::SessionState;
use crate::storage::testing::read_fixture;
use crate::testing::Driver;

#[test]
fn a_record_recreates_its_game() {
    for keys in [
        "1l\n\njj\nu",
        "1lljjjjjjjl\na\n\nl\nl\n\nol\nl\nl\nl\n",
        "1hjh\na\nfesjjj\nfeww",
        "2h\nfe\ngy",
        "2jjjjjlljljAnn\n\na\n a\n xyna",
        "1h\nfxy",
    ] {
        let driver = Driver::after(keys);
        let saved = driver.saved.clone().unwrap();
        let read = driver.record().parse::<Record>().unwrap().state;
        assert_eq!(SessionState { memories: read.memories.clone(), ..saved }, read, "{keys}");
    }
}

#[test]
fn an_edited_record_cannot_make_an_illegal_game() {
    let text = Driver::after("2\n:a1h\n:c1v\n:e5\n\n \n").record();
    for (from, to, cause) in [
        ("C1V", "B1V", "line 16: the ship would be too close"),
        ("ready", "shoot A1", "line 18: that can't be done"),
        ("end\n", "", "cut short"),
        ("player2 human", "player2 hard", "middle of the computer's move"),
        ("size 5", "size 5\nsize 6", "line 9"),
        ("first 1", "first 3", "line 13: bad first '3': a player is 1 or 2"),
        ("seed", "score 1 -1 0\nseed", "line 6: bad score"),
    ] {
        let error = format!("{:#}", text.replace(from, to).parse::<Record>().unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_line_is_wider_than_a_mail_allows() {
    let note = format!("memory1 1 {} {}", "7:0:0 ".repeat(40), "0".repeat(200));
    let text = read_fixture("version-1/games/unfinished/fleet.txt").replace("memory1 1", &note);
    let record = text.parse::<Record>().unwrap();
    assert_eq!(record.to_string().lines().map(str::len).max(), Some(72));
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

#[test]
fn a_record_of_version_1_holds_the_same_once_it_is_saved_again() {
    for name in ["finished/duel", "finished/fleet", "unfinished/duel", "unfinished/fleet"] {
        let record =
            read_fixture(&format!("version-1/games/{name}.txt")).parse::<Record>().unwrap();
        assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }
}

#[test]
fn a_record_is_found_inside_a_message() {
    for name in ["version-1/games/unfinished/fleet.txt", "version-2/games/finished/duel.txt"] {
        let record = read_fixture(name).parse::<Record>().unwrap();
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
            assert_eq!(Record::find_in(&message).unwrap(), record, "{message}");
        }
    }
}

#[test]
fn a_line_that_a_mail_program_has_wrapped_is_joined() {
    let note = format!("memory1 1 {}", "7:0:0 ".repeat(40));
    let text = read_fixture("version-1/games/unfinished/fleet.txt").replace("memory1 1 ", &note);
    assert_eq!(Record::find_in(&textwrap::fill(&text, 72)).unwrap(), text.parse().unwrap());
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
        let error = format!("{:#}", Record::find_in(&message).unwrap_err());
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
        if let Ok(record) = text.parse::<Record>() {
            prop_assert_eq!(record.to_string().parse::<Record>().ok().map(|again| again.state), Some(record.state));
        }
    }
}
