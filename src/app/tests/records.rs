use battleship_game::record::Record;
use battleship_game::session::SessionState;
use jiff::tz::TimeZone;

use crate::testing::{Driver, choose_fleet, read_record};

#[test]
fn a_record_recreates_its_game() {
    for keys in [
        "1l\n\njj\nu",
        "1lljjjjjjjl\na\n\nl\nl\n\nol\nl\nl\nl\n",
        &choose_fleet("1h\na\nfesjjj\nfeww"),
        &choose_fleet("2\nfe\ngy"),
        "2jjAnn\njjj\nlljl\na\n a\n xyna",
        &choose_fleet("1\nfxy"),
    ] {
        let driver = Driver::after(keys);
        let saved = driver.saved.clone().unwrap();
        let read = read_record(&driver.record()).state;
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
        let error =
            format!("{:#}", Record::read(&text.replace(from, to), &TimeZone::UTC).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
