//! The last few volleys, in words.

use battleship_engine::{Shot, Volley};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::session::{DuelBoards, Seats};
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::pack;
use crate::wording::{self, players};

/// Draws as many whole volleys as fit, the newest last.
pub fn draw(duel: &DuelBoards, seats: &Seats, canvas: &mut Canvas, area: Rect) {
    let mut lines = Vec::new();
    for (age, volley) in duel.volleys.iter().rev().enumerate() {
        let is_recent = age == 0 || (age == 1 && !seats.is_hot_seat());
        let role = if is_recent { Role::Text } else { Role::Muted };
        let sentences = narrate(volley, duel, seats);
        let style = |(sentence, is_hit)| {
            canvas.span(sentence, if is_hit && is_recent { Role::Warning } else { role })
        };
        let spans = sentences.into_iter().map(style).collect();
        let rows = pack(spans, area.width, 1, Span::width);
        if age > 0 && lines.len() + rows.len() > area.height.into() {
            break;
        }
        let rows =
            rows.into_iter().map(|row| Line::from_iter(itertools::intersperse(row, " ".into())));
        lines.splice(..0, rows);
    }
    canvas.write(area, lines);
}

/// Each sentence, and whether it tells of damage.
fn narrate(volley: &Volley, duel: &DuelBoards, seats: &Seats) -> Vec<(String, bool)> {
    let is_incoming = seats.is_computer(volley.shooter);
    let subject =
        if is_incoming || seats.is_hot_seat() { seats.name(volley.shooter) } else { "You" };
    let tell = |shot: Shot| {
        let (cell, victim) =
            (shot.cell.name(), duel.find_ship(volley.shooter.opponent(), shot.cell));
        match (volley.shots.len(), is_incoming) {
            (1, true) => players::report_incoming(subject, shot, victim),
            (1, false) => {
                format!("{subject} fired at {cell}. {}", wording::report_shot(shot.report))
            }
            (_, true) => format!("{cell}: {}.", players::tell_harm(shot, victim)),
            (_, false) => format!("{cell}: {}", wording::report_shot(shot.report)),
        }
    };
    let opening = (volley.shots.len() > 1).then(|| (format!("{subject} fired at"), false));
    opening
        .into_iter()
        .chain(volley.shots.iter().map(|&shot| (tell(shot), shot.did_damage)))
        .collect()
}
