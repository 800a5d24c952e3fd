//! Any text is read as a game record without a panic, and one that is accepted reads the same once
//! it has been written again.

#![no_main]

use battleship_game::record::Record;
use jiff::tz::TimeZone;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::find_in(text, &TimeZone::UTC) {
        let written = record.to_string();
        assert_eq!(Record::read(&written, &TimeZone::UTC).unwrap().to_string(), written);
    }
});
