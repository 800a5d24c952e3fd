use battleship_engine::Shot;
use battleship_game::wording::daily::{self, SHOTS_PER_ROW};
use itertools::chain;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::DailyScreen;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{centre, stack};
use crate::app::theme::Role;
use crate::app::widgets::{header, scenery};

pub const HELP: &str = "Everyone plays master's same fleet on one date, and it has no memory of you. The first attempt \
    counts, and has no odds. The streak is of the days in a row that you played to the end, won or lost. Resigning breaks it.";

const WIDTH: u16 = 76;

pub fn draw(screen: &DailyScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let scorecard = &screen.scorecard;
    let dailies = screen.scorecard.dailies;
    let area = header::draw(canvas, area, &format!("Daily challenge · {}", scorecard.date));
    let write = |text: &str, role| canvas.wrap(text, role, area.width);
    let mood = if scorecard.is_won { Role::Good } else { Role::Title };
    let record = daily::sum_up_dailies(dailies).replace(". ", canvas.shape().pick(". ", ".\n"));
    let offer = if screen.has_copied {
        "Copied. Paste it to your friends.".to_owned()
    } else {
        format!(
            "Press {} for a few lines to share. They give nothing away.",
            canvas.name_control(Command::Copy)
        )
    };
    let lines: Vec<Line> = chain!(
        write(&daily::sum_up_attempt(scorecard), mood),
        [Line::default()],
        daily::list_rows(scorecard).map(|shots| paint_row(shots, canvas)),
        [Line::default()],
        write(&record, Role::Text),
        write(&offer, Role::Muted),
    )
    .collect();
    let rows = lines.len() as u16;
    let [art, _, text, message] =
        stack(area, [scenery::measure(area, rows + 3, canvas), 1, rows, 1]);
    let banner =
        if dailies.streak > 0 { format!("Day {}", dailies.streak) } else { "Daily".into() };
    scenery::draw(&banner, canvas, art);
    canvas.announce_centred(text, lines);
    centre(message, WIDTH, 1)
}

/// A short row is filled up, so that it starts where the others do.
fn paint_row(shots: &[Shot], canvas: &Canvas) -> Line<'static> {
    let indent = canvas.shape().pick(" ", "");
    let paint = |&shot: &Shot| {
        let role = daily::choose_for(shot, [Role::Miss, Role::Hit, Role::Sunk]);
        canvas.span(format!("{indent}{} ", canvas.theme.glyph(role)), role)
    };
    let padding = Span::from(format!("{indent}  ").repeat(SHOTS_PER_ROW - shots.len()));
    shots.iter().map(paint).chain([padding]).collect()
}
