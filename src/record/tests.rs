use proptest::prelude::*;

use super::Record;
use crate::session::SessionState;
use crate::storage::testing::read_fixture;
use crate::testing::Driver;

#[test]
fn a_record_recreates_its_game() {
    for keys in [
        "1l\n\njj\nu",
        "1lljjjjjl\na\n\nl\nl\n\nol\nl\nl\nl\n",
        "1hjl\na\nfesjjj\nfeww",
        "2h\nfe\ngy",
    ] {
        let driver = Driver::after(keys);
        let (saved, read) =
            (driver.saved.clone().unwrap(), driver.record().parse::<Record>().unwrap().state);
        assert_eq!(SessionState { memories: read.memories.clone(), ..saved }, read, "{keys}");
    }
}

#[test]
fn an_edited_record_cannot_make_an_illegal_game() {
    let text = Driver::after("2\n:a1h\n:c1v\n:e5\n\n \n").record();
    for (from, to, cause) in [
        ("C1V", "B1V", "line 12: the ship would be too close"),
        ("ready", "shoot A1", "line 14: that can't be done"),
        ("end\n", "", "cut short"),
        ("human", "hard", "middle of the computer's move"),
        ("size 5", "size 5\nsize 6", "line 7"),
    ] {
        let error = format!("{:#}", text.replace(from, to).parse::<Record>().unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #[test]
    fn no_change_to_a_record_breaks_the_reader(
        name in prop::sample::select(&["version-1/games/unfinished/duel.txt", "version-1/games/unfinished/fleet.txt"][..]),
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
