//! The last few volleys, in words.

use battleship_engine::{Player, Volley};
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
        let spans = sentences.into_iter().map(|sentence| canvas.span(sentence, role)).collect();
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

fn narrate(volley: &Volley, game: &DuelGame, names: &Names) -> Vec<String> {
    let is_incoming = game.opponent().controls(volley.shooter);
    let subject = match (game.opponent(), volley.shooter) {
        (Opponent::Computer(_), Player::One) => "You",
        _ => names.of(volley.shooter),
    };
    match *volley.shots {
        [shot] if is_incoming => {
            vec![names.report_incoming(volley.shooter, shot, game.find_own_ship(shot.cell))]
        }
        [shot] => vec![format!(
            "{subject} fired at {}. {}",
            shot.cell.name(),
            wording::report_shot(shot.report)
        )],
        _ => {
            let results = volley.shots.iter().map(|&shot| match is_incoming {
                true => format!(
                    "{}: {}.",
                    shot.cell.name(),
                    Names::tell_harm(shot, game.find_own_ship(shot.cell))
                ),
                false => format!("{}: {}", shot.cell.name(), wording::report_shot(shot.report)),
            });
            std::iter::once(format!("{subject} fired at")).chain(results).collect()
        }
    }
}
