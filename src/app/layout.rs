//! Small sums about where things go.

mod shape;
pub mod text;

use ratatui::layout::Rect;

pub use shape::Shape;

/// One row of an area, which is empty if the area is not that tall.
pub fn take_row(area: Rect, row: usize) -> Rect {
    area.rows().nth(row).unwrap_or_default()
}

/// The first rows of an area, as far as it has them, and the rest.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: rows.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// All but the last rows of an area, and those.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(rows))
}

/// The first columns of an area, and what lies beyond a gap.
pub fn split_left(area: Rect, columns: u16, gap: u16) -> [Rect; 2] {
    let left = Rect { width: columns.min(area.width), ..area };
    [left, Rect { x: left.right() + gap, width: area.width.saturating_sub(columns + gap), ..area }]
}

/// An area with at least so many rows, taking those that it lacks from above.
pub fn grow_upwards(area: Rect, rows: u16) -> Rect {
    let height = area.height.max(rows);
    Rect { y: area.bottom().saturating_sub(height), height, ..area }
}

/// The middle of an area, no larger than the area. `Rect::centered` would run a solver twice.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(
        area.x + (area.width - width).div_ceil(2),
        area.y + (area.height - height).div_ceil(2),
        width,
        height,
    )
}

/// Bands of these heights, one below the other in the middle of an area.
pub fn stack<const COUNT: usize>(area: Rect, heights: [u16; COUNT]) -> [Rect; COUNT] {
    let mut top = centre(area, area.width, heights.iter().sum()).y;
    heights.map(|height| {
        top += height;
        Rect { y: top - height, height, ..area }.intersection(area)
    })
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
