//! The header line of a daily challenge.

use anyhow::Result;

use super::header::Header;
use crate::session::{Attempt, Daily};

const FIELDS: [(Attempt, &str); 2] = [(Attempt::First, "daily"), (Attempt::Practice, "practice")];

pub fn spell(daily: Daily) -> Option<String> {
    let (_, field) = FIELDS.into_iter().find(|&(attempt, _)| attempt == daily.attempt)?;
    Some(format!("{field} {}", daily.date))
}

pub fn read(header: &mut Header) -> Result<Option<Daily>> {
    for (attempt, field) in FIELDS {
        if let Some(date) = header.parse_if_present(field)? {
            return Ok(Some(Daily { date, attempt }));
        }
    }
    Ok(None)
}
