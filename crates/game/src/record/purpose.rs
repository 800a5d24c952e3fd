//! The header line of a daily challenge, of a mission, or of practice.

use anyhow::Result;
use jiff::ToSpan;
use jiff::civil::{Date, DateTime};

use super::header::Header;
use crate::session::{Exercise, Purpose};

pub(super) const DAILY: &str = "daily";
const MISSION: &str = "mission";
const PRACTICE: &str = "practice";
/// How long after midnight a game that was begun before it may have ended.
const LATE_HOURS: i64 = 6;

/// A lesson needs none, since its scenario shows what it is.
pub fn spell(purpose: Purpose) -> Option<String> {
    match purpose {
        Purpose::Free | Purpose::Lesson(_) => None,
        Purpose::Daily(date) => Some(format!("{DAILY} {date}")),
        Purpose::Mission(mission) => Some(format!("{MISSION} {mission}")),
        Purpose::Practice(Some(Exercise::Daily(date))) => Some(format!("{PRACTICE} {date}")),
        Purpose::Practice(_) => Some(PRACTICE.to_owned()),
    }
}

/// `unmarked` is that of the game without such a line, and `played` is on the player's own clock.
pub fn read(
    version: u64,
    unmarked: Purpose,
    played: DateTime,
    header: &mut Header,
) -> Result<Purpose> {
    if let Some(mission) = header.parse_if_present(MISSION)? {
        return Ok(Purpose::Mission(mission));
    }
    let parse_date = |date: &str| (!date.is_empty()).then(|| date.parse()).transpose();
    Ok(match header.parse_if_present(DAILY)? {
        Some(date) if version >= 3 || is_on_its_day(date, played) => Purpose::Daily(date),
        Some(date) => Purpose::Daily(date).into_practice(),
        None => match header.read(PRACTICE, parse_date)? {
            Some(date) => date.map_or(unmarked, Purpose::Daily).into_practice(),
            None => unmarked,
        },
    })
}

/// Version 2 called the first attempt at any date a daily, and kept only the time of its last move.
fn is_on_its_day(date: Date, time: DateTime) -> bool {
    time.date() == date || time.saturating_sub(LATE_HOURS.hours()).date() == date
}
