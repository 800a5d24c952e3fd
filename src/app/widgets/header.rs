use battleship_engine::Phase;
use battleship_game::session::SessionView;
use battleship_game::wording::{self, players, rules};
use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::canvas::Canvas;
use crate::app::theme::Role;

/// Draws the top row, and returns the rest of the area.
pub fn draw(canvas: &mut Canvas, area: Rect, subtitle: &str) -> Rect {
    draw_with_cue(canvas, area, subtitle, Span::default())
}

/// Online, a player need not know which of the two names is theirs to see whose turn it is.
pub fn draw_title(canvas: &mut Canvas, area: Rect, view: &SessionView) -> Rect {
    let cue = match (&view.online, view.phase) {
        (Some(_), Phase::Playing(_)) if view.is_waiting() => {
            canvas.span("  Their turn", Role::Text)
        }
        (Some(_), Phase::Playing(_)) => canvas.span("  Your turn", Role::Key),
        _ => Span::default(),
    };
    draw_with_cue(canvas, area, &rules::format_title(view), cue)
}

fn draw_with_cue(canvas: &mut Canvas, area: Rect, subtitle: &str, cue: Span<'static>) -> Rect {
    let [header, rest] =
        area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    let (badge, role) = canvas.badge.unwrap_or(("BATTLESHIP", Role::Title));
    let title = [canvas.span(badge, role), "  ".into(), canvas.span(subtitle, Role::Muted), cue];
    canvas.write(header, Line::from_iter(title));
    rest
}

/// A duel's title and its figures.
pub fn draw_for_game(canvas: &mut Canvas, area: Rect, view: &SessionView) -> Rect {
    draw_figures(canvas, area, view, view.duel().and_then(|duel| duel.turns_left));
    draw_title(canvas, area, view)
}

/// The score of a rematch and the turns left, at the right end of a row.
pub fn draw_figures(canvas: &mut Canvas, row: Rect, view: &SessionView, turns_left: Option<u32>) {
    let is_rematch = !view.score.is_blank() && view.phase.ending().is_none();
    let score = is_rematch
        .then(|| canvas.span(format!("Score {}", players::spell_wins(view.score)), Role::Text));
    let turns =
        turns_left.map(|turns| canvas.span(wording::count_turns_left(turns), Role::Warning));
    let figures = Itertools::intersperse(score.into_iter().chain(turns), "  ".into());
    canvas.write(row, Line::from_iter(figures).right_aligned());
}
