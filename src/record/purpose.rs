//! The header line of a daily challenge, or of practice.

use anyhow::Result;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::header::Header;
use crate::session::Purpose;

const DAILY: &str = "daily";
const PRACTICE: &str = "practice";
/// How long after midnight a game that was begun before it may have ended.
const LATE_HOURS: i64 = 6;

pub fn spell(purpose: Purpose) -> Option<String> {
    match purpose {
        Purpose::Free => None,
        Purpose::Daily(date) => Some(format!("{DAILY} {date}")),
        Purpose::Practice(Some(date)) => Some(format!("{PRACTICE} {date}")),
        Purpose::Practice(None) => Some(PRACTICE.to_owned()),
    }
}

pub fn read(version: u64, played: Timestamp, header: &mut Header) -> Result<Purpose> {
    let parse_date = |date: &str| (!date.is_empty()).then(|| date.parse()).transpose();
    Ok(match header.parse_if_present(DAILY)? {
        Some(date) if version >= 3 || is_on_its_day(date, played) => Purpose::Daily(date),
        Some(date) => Purpose::Practice(Some(date)),
        None => header.read(PRACTICE, parse_date)?.map_or(Purpose::Free, Purpose::Practice),
    })
}

/// Version 2 called the first attempt at any date a daily, and kept only the time of its last move.
fn is_on_its_day(date: Date, played: Timestamp) -> bool {
    let time = TimeZone::system().to_datetime(played);
    time.date() == date || time.saturating_sub(LATE_HOURS.hours()).date() == date
}
