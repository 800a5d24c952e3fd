//! Small sums about where things go.

pub mod duel;
pub mod sea;

use ratatui::layout::{Constraint, Rect};

/// One row of an area, which is empty if the area is not that tall.
pub fn take_row(area: Rect, row: usize) -> Rect {
    area.rows().nth(row).unwrap_or_default()
}

/// The middle of an area, no larger than the area.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// The items of a list that fit in `rows`, with the selected one as near the middle as it can be.
pub fn scroll_to(selected: usize, count: usize, rows: usize) -> std::ops::Range<usize> {
    let first = selected.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

/// Fills rows from left to right with items that are never split.
pub fn pack<T>(items: Vec<T>, width: u16, gap: u16, measure: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    for item in items {
        let used =
            |row: &[T]| row.iter().map(|item| measure(item) + usize::from(gap)).sum::<usize>();
        match rows.last_mut() {
            Some(row) if used(row) + measure(&item) <= usize::from(width) => row.push(item),
            _ => rows.push(vec![item]),
        }
    }
    rows
}
