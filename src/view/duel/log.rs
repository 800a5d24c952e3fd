//! The last few volleys, in words.

use battleship_engine::{Player, Shot, Volley};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{DuelGame, Opponent};
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::chrome::pack;
use crate::wording::{self, Names};

/// Draws as many whole volleys as fit, the newest last.
pub fn draw_log(canvas: &mut Canvas, area: Rect, game: &DuelGame) {
    let mut lines = Vec::new();
    for (age, volley) in game.view().volleys.iter().rev().enumerate() {
        let is_recent = age == 0 || (age == 1 && game.opponent() != Opponent::Human);
        let role = if is_recent { Role::Text } else { Role::Muted };
        let sentences = narrate(volley, game, &canvas.context.names);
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
fn narrate(volley: &Volley, game: &DuelGame, names: &Names) -> Vec<(String, bool)> {
    let is_incoming = game.opponent().controls(volley.shooter);
    let subject = match (game.opponent(), volley.shooter) {
        (Opponent::Computer(_), Player::One) => "You",
        _ => names.of(volley.shooter),
    };
    let tell = |shot: Shot| {
        let (cell, victim) = (shot.cell.name(), game.find_own_ship(shot.cell));
        match (volley.shots.len(), is_incoming) {
            (1, true) => names.report_incoming(volley.shooter, shot, victim),
            (1, false) => {
                format!("{subject} fired at {cell}. {}", wording::report_shot(shot.report))
            }
            (_, true) => format!("{cell}: {}.", Names::tell_harm(shot, victim)),
            (_, false) => format!("{cell}: {}", wording::report_shot(shot.report)),
        }
    };
    let opening = (volley.shots.len() > 1).then(|| (format!("{subject} fired at"), false));
    opening
        .into_iter()
        .chain(volley.shots.iter().map(|&shot| (tell(shot), shot.did_damage)))
        .collect()
}
