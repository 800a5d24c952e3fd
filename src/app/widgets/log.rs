//! Every volley of a duel, or every turn of a fleet battle, over the game.

use battleship_engine::{LoggedTurn, Report, Shot, Volley};
use battleship_game::session::{GameView, SessionView};
use battleship_game::wording::orders;
use battleship_game::wording::shots::{self, Ownership};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::news::name_shooter;
use super::panel::Panel;
use super::waters::PlayerBoard;
use crate::app::canvas::Canvas;
use crate::app::layout::scroll_to;
use crate::app::listing::RowCursor;
use crate::app::theme::Role;

const INDENT: &str = "     ";

pub fn draw(view: &SessionView, cursor: RowCursor, canvas: &mut Canvas, area: Rect) {
    let mut lines = Vec::new();
    let mut focus = 0;
    for (index, (text, role)) in list_entries(view).into_iter().enumerate() {
        let role = if index == cursor.selected { Role::Selected } else { role };
        focus = if index <= cursor.selected { lines.len() } else { focus };
        let number = format!("{:3}. ", index + 1);
        let options = textwrap::Options::new(Panel::measure_text(area).into())
            .initial_indent(&number)
            .subsequent_indent(INDENT);
        lines
            .extend(textwrap::wrap(&text, options).into_iter().map(|line| canvas.span(line, role)));
    }
    if lines.is_empty() {
        lines.push(canvas.span("No shot has been fired yet.", Role::Muted));
    }
    let inside = Panel::Middle.open("Log", lines.len() as u16, canvas, area);
    let shown = scroll_to(focus, lines.len(), inside.height.into());
    canvas.write(inside, Text::from_iter(lines.drain(shown)));
}

fn list_entries(view: &SessionView) -> Vec<(String, Role)> {
    match &view.game {
        GameView::Duel(duel) => {
            let tell = |volley: &Volley| {
                narrate(volley, &PlayerBoard::in_play(duel, &view.seats, volley.shooter.opponent()))
            };
            duel.volleys.iter().map(tell).collect()
        }
        GameView::Battle(battle) => battle.logbook.turns().iter().map(narrate_turn).collect(),
    }
}

fn narrate_turn(turn: &LoggedTurn) -> (String, Role) {
    let has_hit = turn.outcomes.iter().any(|outcome| outcome.is_hit());
    let role = match (turn.damage.as_slice(), has_hit) {
        ([], true) => Role::Good,
        ([], false) => Role::Muted,
        _ => Role::Error,
    };
    (orders::report_turn(turn), role)
}

fn narrate(volley: &Volley, waters: &PlayerBoard) -> (String, Role) {
    let strikes = volley.shots.iter().map(|&shot| waters.identify(shot)).collect_vec();
    let mut text = shots::report(name_shooter(waters), &strikes, waters.ownership());
    if strikes.len() > 1 {
        let spell = |shot: &Shot| {
            format!(
                "{} {}",
                shot.cell.name(),
                if shot.report == Report::Miss { "miss" } else { "hit" }
            )
        };
        text += &format!(" ({})", volley.shots.iter().map(spell).join(", "));
    }
    let role = match (shots::find_worst(&strikes), waters.ownership()) {
        (Report::Miss, _) => Role::Muted,
        (_, Ownership::Own) => Role::Error,
        (_, Ownership::Enemy) => Role::Good,
    };
    (text, role)
}
