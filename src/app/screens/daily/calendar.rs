//! A month of daily challenges, and the spread of their scores.

use std::ops::RangeInclusive;

use battleship_game::history::{Dailies, Day};
use itertools::{Itertools, chain};
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::layout::{split_left, split_top, take_row};
use crate::app::theme::Role;

pub const SIZE: Size = Size::new(7 * DAY_WIDTH, 8);
const DAY_WIDTH: u16 = 4;
/// Of the shots over par.
const BANDS: [(&str, RangeInclusive<i32>); 5] = [
    ("..-6", i32::MIN..=-6),
    ("-5..-2", -5..=-2),
    ("-1..+1", -1..=1),
    ("+2..+5", 2..=5),
    ("+6..  ", 6..=i32::MAX),
];
/// Of a band's name and its count.
const LABELS_WIDTH: u16 = 10;

pub fn draw_month(selected: Date, dailies: &Dailies, canvas: &mut Canvas, area: Rect) {
    let first = selected.first_of_month();
    let [title, rest] = split_top(area, 1);
    let [weekdays, weeks] = split_top(rest, 1);
    canvas.write(
        title,
        canvas.span(selected.strftime("◂ %B %Y ▸").to_string(), Role::Title).into_centered_line(),
    );
    let [earlier, later] = split_left(title, title.width / 2, 0);
    canvas.add_spot(earlier, Spot::Day(first.saturating_sub(1.day())));
    canvas.add_spot(later, Spot::Day(selected.last_of_month().saturating_add(1.day())));
    canvas.write(weekdays, canvas.span(" Mo  Tu  We  Th  Fr  Sa  Su", Role::Muted));
    let days = first.series(1.day()).take(first.days_in_month().unsigned_abs().into());
    for (place, date) in
        (u16::from(first.weekday().to_monday_zero_offset().unsigned_abs())..).zip(days)
    {
        let row = take_row(weeks, (place / 7).into());
        let cell =
            Rect { x: row.x + place % 7 * DAY_WIDTH, width: DAY_WIDTH, ..row }.intersection(weeks);
        let (mark, role) = match dailies.find(date) {
            Some(Day::Hunted(..=0)) => ('✓', Role::Good),
            Some(Day::Resigned) => ('x', Role::Muted),
            Some(_) => ('✓', Role::Title),
            None => (' ', if date > dailies.today { Role::Border } else { Role::Text }),
        };
        let (pointer, role) = if date == selected { ('▸', Role::Selected) } else { (' ', role) };
        canvas.write(cell, canvas.span(format!("{pointer}{:2}{mark}", date.day()), role));
        canvas.add_spot(cell, Spot::Day(date));
    }
}

/// The band of `score` is picked out.
pub fn draw_spread(score: Option<i32>, dailies: &Dailies, canvas: &mut Canvas, area: Rect) {
    let counts =
        BANDS.map(|(_, band)| dailies.list_scores().filter(|score| band.contains(score)).count());
    let Some(most) = counts.into_iter().max().filter(|&most| most > 0) else { return };
    let room = usize::from(area.width.saturating_sub(LABELS_WIDTH));
    let draw_band = |((name, band), count): ((&str, RangeInclusive<i32>), usize)| {
        let role = if score.is_some_and(|score| band.contains(&score)) {
            Role::Key
        } else {
            Role::ActiveBorder
        };
        Line::from_iter([
            canvas.span(format!("{name:>6} "), Role::Muted),
            canvas.span("█".repeat((count * room).div_ceil(most)), role),
            canvas.span(format!(" {count}"), Role::Text),
        ])
    };
    let title = [canvas.span("Against par", Role::Title).into(), Line::default()];
    let lines = chain(title, BANDS.into_iter().zip(counts).map(draw_band)).collect_vec();
    canvas.write(area, lines);
}
