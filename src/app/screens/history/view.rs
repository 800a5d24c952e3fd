use battleship_engine::Ending;
use battleship_game::history::Summary;
use battleship_game::text::{count, shorten};
use battleship_game::wording::{online, stored};
use ratatui::layout::{Constraint, Rect};

use super::state::HistoryScreen;
use crate::app::canvas::Canvas;
use crate::app::layout::scroll_to;
use crate::app::theme::Role;
use crate::app::widgets::table::{self, TableLayout, TableRow, align_right};

/// The pointer, the date, the shots and the gaps between the columns.
const FIXED_WIDTH: u16 = 27;

/// The widths of the columns that hold names.
#[derive(Clone, Copy)]
struct Widths {
    game: u16,
    players: u16,
    result: u16,
}

pub fn draw(screen: &HistoryScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let layout = TableLayout::open("History", canvas, area);
    let games = &screen.listing.summaries;
    let Some(selected) = screen.selected() else {
        layout.explain_emptiness(&screen.listing, "Every game you play is kept here.", canvas);
        layout.write_note(&[(count_games(screen), Role::Muted)], canvas);
        return layout.note;
    };
    let widths = Widths::share(layout.rows.width - FIXED_WIDTH);
    let columns = [16, widths.game, widths.players, widths.result, 6].map(Constraint::Length);
    let titles = ["Played", "Game", "Players", "Result", "Shots"].map(Into::into).to_vec();
    let heading = TableRow { item: None, cells: titles, role: Role::Title };
    table::draw_rows(vec![heading], &columns, screen.cursor, canvas, layout.heading);
    let shown = scroll_to(screen.cursor.focus, games.len(), layout.rows.height.into());
    let rows = shown.map(|index| build_row(index, &games[index], widths)).collect();
    table::draw_rows(rows, &columns, screen.cursor, canvas, layout.rows);
    layout.write_note(
        &[(count_games(screen), Role::Muted), (stored::describe(selected), Role::Text)],
        canvas,
    );
    layout.note
}

impl Widths {
    fn share(total: u16) -> Self {
        let game = (total * 2 / 5).min(27);
        let result = total / 4;
        Self { game, players: total - game - result, result }
    }
}

fn count_games(screen: &HistoryScreen) -> String {
    match screen.listing.is_whole {
        true => format!(
            "{} stored. * marks one with the odds shown or the position exported.",
            count(screen.listing.summaries.len(), "game")
        ),
        false => table::READING.to_owned(),
    }
}

fn build_row(index: usize, game: &Summary, widths: Widths) -> TableRow {
    let (result, role) = match game.find_result().map(Ending::winner) {
        None if let Some(name) = game.verdict.and_then(online::name_verdict) => {
            (name.to_lowercase(), Role::Warning)
        }
        None => ("unfinished".to_owned(), Role::Warning),
        Some(None) => ("drawn".to_owned(), Role::Text),
        Some(Some(winner)) if game.seats.is_hot_seat() => {
            let name = shorten(game.seats.name(winner), usize::from(widths.result) - " won".len());
            (format!("{name} won"), Role::Text)
        }
        Some(Some(winner)) if !game.seats.is_here(winner) => ("lost".to_owned(), Role::Text),
        Some(Some(_)) => ("won".to_owned(), Role::Good),
    };
    let cells = vec![
        stored::spell_time(game).into(),
        shorten(&stored::format_title(game), widths.game.into()).into(),
        stored::name_players(&game.seats, widths.players.into()).into(),
        result.into(),
        align_right(stored::spell_shots(game)),
    ];
    TableRow { item: Some(index), cells, role }
}
