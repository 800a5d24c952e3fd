use battleship_game::wording::{coaching, odds};
use itertools::chain;
use ratatui::layout::{Rect, Size};

use super::state::{Drill, DrillScreen};
use crate::app::arrangements::duel::place_board;
use crate::app::board::grid::Grid;
use crate::app::board::{Piece, duel};
use crate::app::canvas::Canvas;
use crate::app::layout::split_bottom;
use crate::app::layout::text::keep_rows;
use crate::app::theme::Role;
use crate::app::widgets::{header, tally};

pub const HELP: &str = "These are positions in which you passed over a far likelier cell. Look for it: where do the ships \
    that are left fit in most ways? The answer is warmer, or has denser signs, where a ship is likelier. Your record has a drill of them, from your latest games.";

const PANEL: Size = Size::new(34, 7);

pub fn draw(screen: &DrillScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw(canvas, area, "Your worst shots");
    let text = match screen {
        DrillScreen::Trying(drill) => return draw_position(drill, canvas, area),
        DrillScreen::Choosing(..) => "The coach is looking...".to_owned(),
        DrillScreen::Done(_, 0) => "There is no mistake to try again.".to_owned(),
        DrillScreen::Done(found, count) => format!("You found a good shot in {found} of {count}."),
    };
    canvas.announce_centred(area, canvas.wrap(&text, Role::Title, area.width));
    split_bottom(area, 1)[1]
}

fn draw_position(drill: &Drill, canvas: &mut Canvas, area: Rect) -> Rect {
    let chart = &drill.retry().chart;
    let (grid, panel) = place_board(chart.rules().size().area(), PANEL, canvas, area);
    draw_board(drill, grid, canvas);
    let title = format!(
        "{} of {}. Lengths afloat: {}.",
        drill.current + 1,
        drill.retries.len(),
        chart.afloat()
    );
    let paragraphs = chain([(title, Role::Title)], explain(drill));
    let lines = paragraphs.flat_map(|(text, role)| canvas.wrap(&text, role, panel.width));
    canvas.announce(panel, keep_rows(lines.collect(), panel.height, panel.width));
    split_bottom(panel, 1)[1]
}

fn draw_board(drill: &Drill, grid: Grid, canvas: &mut Canvas) {
    let attempt = drill.attempt.as_ref();
    let odds = attempt.and_then(|attempt| attempt.odds.as_deref());
    let mistake = drill.find_judgement().and_then(|judgement| judgement.mistake);
    let mut board = duel::build_lesson(grid, &drill.retry().chart, odds, mistake, canvas.is_shaded);
    match attempt {
        Some(attempt) => board.add(Piece::sight_at(attempt.cell)),
        None => {
            board.pieces.insert(0, Piece::Cross(drill.aim.cell()));
            board.add_sight(drill.aim.cell());
        }
    }
    board.draw(canvas);
}

fn explain(drill: &Drill) -> Vec<(String, Role)> {
    let Some(attempt) = &drill.attempt else {
        return vec![(
            format!("Where is a ship likeliest to lie? Aiming at {}.", drill.aim.spell()),
            Role::Text,
        )];
    };
    let verdict = attempt.judgement.map(|judgement| {
        (coaching::explain_judgement(judgement), tally::choose_grade_role(judgement.grade))
    });
    let chances = attempt.odds.as_ref().and_then(|odds| {
        let [now, then, best] = [attempt.cell, drill.retry().shot, odds.best()?]
            .map(|cell| odds::quote_chance(odds, cell));
        Some((format!("This shot    {now}\nIn the game  {then}\nLikeliest    {best}"), Role::Text))
    });
    chain(verdict, chances).collect()
}
