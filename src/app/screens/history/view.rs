use battleship_engine::Ending;
use battleship_game::history::Summary;
use battleship_game::text::{count, shorten};
use battleship_game::wording::{daily, online, stored};
use itertools::Itertools;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::Cell;

use super::state::HistoryScreen;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::keep_words;
use crate::app::layout::{Shape, scroll_to};
use crate::app::theme::Role;
use crate::app::widgets::table::{self, TableLayout, TableRow, align_right};

/// The pointer, the date, the shots and the gaps between the columns.
const FIXED_WIDTH: u16 = 27;
const TITLES: [&str; 5] = ["Played", "Game", "Players", "Result", "Shots"];
/// On a narrow screen the players and the date have a second row.
const STACKED_FIXED_WIDTH: u16 = 8;
const STACKED_RESULT_WIDTH: u16 = 12;
const STACKED_TITLES: [&str; 3] = ["Game", "Result", "Shots"];

/// The widths of the columns that hold names.
#[derive(Clone, Copy)]
struct Widths {
    game: u16,
    players: u16,
    result: u16,
}

pub fn draw(screen: &HistoryScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let layout = TableLayout::open(Command::History, canvas, area);
    let games = &screen.listing.summaries;
    let Some(selected) = screen.selected() else {
        layout.explain_emptiness(&screen.listing, "Every game you play is kept here.", canvas);
        layout.write_note(&[(count_games(screen), Role::Muted)], canvas);
        return layout.note;
    };
    let shape = canvas.shape();
    let widths = Widths::share(shape, layout.rows.width);
    let (columns, titles) = shape.pick(
        (vec![16, widths.game, widths.players, widths.result, 6], &TITLES[..]),
        (vec![widths.game, widths.result, 5], &STACKED_TITLES[..]),
    );
    let columns = columns.into_iter().map(Constraint::Length).collect_vec();
    let cells = titles.iter().copied().map(Cell::from).collect();
    let heading = TableRow { item: None, cells, role: Role::Title };
    table::draw_rows(vec![heading], &columns, screen.cursor, canvas, layout.heading);
    let room = layout.rows.height / shape.pick(1, 2);
    let shown = scroll_to(screen.cursor.focus, games.len(), room.into());
    let rows = shown.flat_map(|index| build_rows(index, &games[index], widths, shape)).collect();
    table::draw_rows(rows, &columns, screen.cursor, canvas, layout.rows);
    layout.write_note(
        &[(count_games(screen), Role::Muted), (stored::describe(selected), Role::Text)],
        canvas,
    );
    layout.note
}

impl Widths {
    fn share(shape: Shape, width: u16) -> Self {
        if shape == Shape::Narrow {
            let game = width - STACKED_FIXED_WIDTH - STACKED_RESULT_WIDTH;
            return Self { game, players: game, result: STACKED_RESULT_WIDTH };
        }
        let total = width - FIXED_WIDTH;
        let game = (total * 2 / 5).min(27);
        let result = total / 4;
        Self { game, players: total - game - result, result }
    }
}

fn count_games(screen: &HistoryScreen) -> String {
    match screen.listing.is_whole {
        true => format!(
            "{} stored. * marks one with a handicap, the odds or an export.",
            count(screen.listing.summaries.len(), "game")
        ),
        false => table::READING.to_owned(),
    }
}

fn build_rows(index: usize, game: &Summary, widths: Widths, shape: Shape) -> Vec<TableRow> {
    let (result, role) = match game.find_result().map(Ending::winner) {
        None if let Some(name) = game.verdict.and_then(online::name_verdict) => {
            (name.to_lowercase(), Role::Warning)
        }
        None => ("unfinished".to_owned(), Role::Warning),
        Some(_) if let Some(score) = game.find_score() => {
            (daily::spell_score(score).to_lowercase(), Role::Text)
        }
        Some(_) if game.par.is_some() => ("resigned".to_owned(), Role::Text),
        Some(None) => ("drawn".to_owned(), Role::Text),
        Some(Some(winner)) if game.seats.is_hot_seat() => {
            let name = shorten(game.seats.name(winner), usize::from(widths.result) - " won".len());
            (format!("{name} won"), Role::Text)
        }
        Some(Some(winner)) if !game.seats.is_here(winner) => ("lost".to_owned(), Role::Text),
        Some(Some(_)) => ("won".to_owned(), Role::Good),
    };
    let time = Cell::from(stored::spell_time(game));
    let title = stored::format_title(game);
    let players = Cell::from(stored::name_players(game, widths.players.into()));
    let shots = align_right(stored::spell_shots(game));
    let build_row = |cells, role| TableRow { item: Some(index), cells, role };
    match shape {
        Shape::Wide => {
            let title = shorten(&title, widths.game.into()).into();
            vec![build_row(vec![time, title, players, result.into(), shots], role)]
        }
        Shape::Narrow => vec![
            build_row(vec![keep_words(&title, widths.game).into(), result.into(), shots], role),
            build_row(vec![players, time.column_span(2)], Role::Muted),
        ],
    }
}
