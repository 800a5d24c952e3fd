//! Records for tests.

use jiff::tz::TimeZone;

use crate::record::Record;

/// A home for each version of the formats. These files must open in every later release.
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

pub fn read_fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

pub fn read_record(text: &str) -> anyhow::Result<Record> {
    Record::read(text, &TimeZone::UTC)
}
