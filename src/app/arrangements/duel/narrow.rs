//! A duel's boards one below the other.

use battleship_engine::{Area, ByPlayer, Player};
use ratatui::layout::{Rect, Size};

use super::{BoardPlaces, DuelLayout};
use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, split_bottom, split_left, split_top, stack};

const GAP: u16 = 1;
/// The column of words is no wider than this, unless a board is.
const WIDEST_COLUMN: u16 = 56;
/// Beside one of a pair of boards.
const NARROWEST_WORDS: u16 = 19;
const FEWEST_PAIR_ROWS: u16 = 11;
/// Beside a map.
const NARROWEST_NEWS: u16 = 21;
const FEWEST_NEWS_ROWS: u16 = 6;
const CAPTION_WIDTH: u16 = 10;
const MOST_FLEET_ROWS: u16 = 3;

/// Each board has its words beside it.
pub fn stack_pair(cells: Area, canvas: &Canvas, area: Rect) -> DuelLayout {
    let [status_rows, message_rows] = [2, 1];
    let rows = area.height - status_rows - message_rows;
    let space = Size::new(area.width - NARROWEST_WORDS - GAP, rows / 2);
    let grid = Grid::fit(cells, space, canvas).shrink_to_map(cells, space, canvas);
    let board_rows = grid.size().height.max(FEWEST_PAIR_ROWS).min(space.height);
    let spare_rows = rows - 2 * board_rows;
    let area = centre(area, grid.size().width + GAP + 2 * NARROWEST_WORDS, area.height);
    let gaps = [spare_rows.min(1), u16::from(spare_rows > 1)];
    let [upper, _, lower, _, status, message] =
        stack(area, [board_rows, gaps[0], board_rows, gaps[1], status_rows, message_rows]);
    let [first, second] = [upper, lower].map(|band| {
        let [board, words] = split_left(band, grid.size().width, GAP);
        let [title, fleet, news] = share_with_news(words);
        let grid = grid.move_to(board.as_position());
        BoardPlaces { title, grid, fleet, news, most_results: 1 }
    });
    DuelLayout {
        sides: ByPlayer::new(first, second),
        fleet_title: Rect::default(),
        status,
        message,
    }
}

/// The places for a title, a fleet and the news.
fn share_with_news(words: Rect) -> [Rect; 3] {
    let [title, rest] = split_top(words, 2);
    let [fleet, rest] = split_top(rest, MOST_FLEET_ROWS);
    [title, fleet, split_top(rest, 1)[1]]
}

/// The status, the board that is shot at and its fleet, and then the other as a map beside the news.
pub fn put_map_below(target: Player, cells: Area, canvas: &Canvas, area: Rect) -> DuelLayout {
    let measure_band = |map: Grid| (1 + map.size().height).max(FEWEST_NEWS_ROWS);
    let rows = area.height - 2;
    let fewest_rows = measure_band(Grid::fit_map(cells, Size::ZERO, canvas));
    let large = Grid::fit(cells, Size::new(area.width, rows - fewest_rows), canvas);
    let area = centre(area, large.size().width.max(WIDEST_COLUMN), area.height);
    let rows = rows - large.size().height;
    let map_width = (area.width - NARROWEST_NEWS - GAP).min(large.water().width / 2);
    let map = Grid::fit_map(cells, Size::new(map_width, rows - 1), canvas);
    let [gap, fleet_rows, band_rows] = share_rows(rows, measure_band(map));
    let [status, board, fleet, _, band] =
        stack(area, [1, large.size().height, 1 + fleet_rows, gap, band_rows]);
    let caption_width = map.size().width.max(CAPTION_WIDTH);
    let [title, fleet] =
        if fleet_rows > 0 { split_top(fleet, 1) } else { split_left(fleet, CAPTION_WIDTH, GAP) };
    let [news, own] = split_left(band, band.width - caption_width - GAP, GAP);
    let [own_board, rest] = split_top(own, map.size().height);
    let [own_title, _] = split_top(rest, 1);
    let shot_at = BoardPlaces { title, grid: large.centre_in(board), fleet, news, most_results: 1 };
    let own = BoardPlaces {
        title: own_title,
        grid: map.move_to(own_board.as_position()),
        fleet: Rect::default(),
        ..shot_at
    };
    DuelLayout {
        sides: ByPlayer::from_fn(|owner| if owner == target { shot_at } else { own }),
        fleet_title: Rect::default(),
        status,
        message: split_bottom(news, 1)[1],
    }
}

/// The heights of a gap, of the fleet if it has rows of its own, and of the band with the map.
fn share_rows(rows: u16, band_rows: u16) -> [u16; 3] {
    let spare_rows = rows - band_rows;
    let gap = spare_rows.min(1);
    let fleet_rows = if spare_rows > 2 { (spare_rows - gap).min(MOST_FLEET_ROWS) } else { 0 };
    [gap, fleet_rows, band_rows + (spare_rows - gap - fleet_rows).min(2)]
}
