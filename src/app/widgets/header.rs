use battleship_engine::Phase;
use battleship_game::session::SessionView;
use battleship_game::wording::{self, players, rules};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::canvas::Canvas;
use crate::app::layout::split_top;
use crate::app::layout::text::keep_clauses;
use crate::app::theme::Role;

const NAME: &str = "BATTLESHIP";
const GAP: &str = "  ";

/// Draws the top row, and returns the rest of the area.
pub fn draw(canvas: &mut Canvas, area: Rect, subtitle: &str) -> Rect {
    draw_with_cue(canvas, area, subtitle, None)
}

/// Online, a player need not know which of the two names is theirs to see whose turn it is.
pub fn draw_title(canvas: &mut Canvas, area: Rect, view: &SessionView) -> Rect {
    let cue = match (&view.online, view.phase) {
        (Some(_), Phase::Playing(_)) if view.is_waiting() => {
            Some(canvas.span("Their turn", Role::Text))
        }
        (Some(_), Phase::Playing(_)) => Some(canvas.span("Your turn", Role::Key)),
        _ => None,
    };
    draw_with_cue(canvas, area, &rules::format_title(view), cue)
}

/// What does not fit gives way: the name of the game, then the subtitle, then the cue.
fn draw_with_cue(
    canvas: &mut Canvas,
    area: Rect,
    subtitle: &str,
    cue: Option<Span<'static>>,
) -> Rect {
    let [header, rest] = split_top(area, 1);
    let measure = |span: &Option<Span>| span.as_ref().map_or(0, |span| span.width() + GAP.len());
    let width = usize::from(header.width);
    let has_room = NAME.len() + GAP.len() + subtitle.width() + measure(&cue) <= width;
    let badge = canvas.badge.or(has_room.then_some((NAME, Role::Title)));
    let badge = badge.map(|(text, role)| canvas.span(text, role));
    let cue = cue.filter(|cue| measure(&badge) + cue.width() <= width);
    let room = width.saturating_sub(measure(&badge) + measure(&cue));
    let role = if badge.is_some() { Role::Muted } else { Role::Title };
    let subtitle = keep_clauses(subtitle, room as u16).map(|text| canvas.span(text, role));
    canvas.write(header, join(chain!(badge, subtitle, cue)));
    rest
}

/// A duel's title and its figures.
pub fn draw_for_game(canvas: &mut Canvas, area: Rect, view: &SessionView) -> Rect {
    let [header, rest] = split_top(area, 1);
    let room =
        draw_figures(canvas, header, view, view.duel().and_then(|duel| duel.turns_left), None);
    draw_title(canvas, room, view);
    rest
}

/// The points or the score of a rematch, and the turns left, at the right end of a row. Returns the rest of it.
pub fn draw_figures(
    canvas: &mut Canvas,
    row: Rect,
    view: &SessionView,
    turns_left: Option<u32>,
    points: Option<Span<'static>>,
) -> Rect {
    let is_rematch = !view.score.is_blank() && view.phase.ending().is_none();
    let score = is_rematch
        .then(|| canvas.span(format!("Score {}", players::spell_wins(view.score)), Role::Text));
    let turns =
        turns_left.map(|turns| canvas.span(wording::count_turns_left(turns), Role::Warning));
    let figures = join(chain(points.or(score), turns));
    let taken = if figures.spans.is_empty() { 0 } else { figures.width() + GAP.len() };
    canvas.write(row, figures.right_aligned());
    Rect { width: row.width.saturating_sub(taken as u16), ..row }
}

fn join(spans: impl Iterator<Item = Span<'static>>) -> Line<'static> {
    Itertools::intersperse(spans, GAP.into()).collect()
}
