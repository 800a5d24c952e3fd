//! Where a duel's two boards go, each with its words.

mod narrow;

use battleship_engine::{Area, ByPlayer, Player};
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use crate::app::board::grid::{Grid, Labels, Scale};
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, centre, split_bottom, split_left, split_top, stack};

const GAP: u16 = 2;
const NARROWEST_COLUMN: u16 = 38;
/// Beneath two boards that are shot at: their fleets, their news and the status.
const FEWEST_TEXT_ROWS: u16 = 5;
const MOST_TEXT_ROWS: u16 = 11;
/// Below this, a player against the computer gets one large board rather than two small ones.
const SMALLEST_PAIR: Scale = Scale::Pixels(6);
const MAP: Scale = Scale::Pixels(2);
/// The fewest beside one large board, leaving the map aside.
const PANEL_TEXT_ROWS: u16 = 10;

/// The fewest beneath a hunt's board.
const HUNT_ROWS: u16 = 7;
const WIDEST_PANEL: u16 = 50;

/// The places for one player's waters.
#[derive(Clone, Copy)]
pub struct BoardPlaces {
    pub title: Rect,
    pub grid: Grid,
    pub fleet: Rect,
    /// For the shots that land here.
    pub news: Rect,
    pub most_results: usize,
}

pub struct DuelLayout {
    pub sides: ByPlayer<BoardPlaces>,
    /// Above the enemy's fleet, where that is not beneath its board.
    pub fleet_title: Rect,
    pub status: Rect,
    /// Where there are too few rows, this is the status's.
    pub message: Rect,
}

impl DuelLayout {
    /// Both boards at one size, with Player 1's first.
    pub fn pair(cells: Area, canvas: &Canvas, area: Rect) -> Self {
        match canvas.shape() {
            Shape::Wide => Self::put_side_by_side(cells, canvas, area),
            Shape::Narrow => narrow::stack_pair(cells, canvas, area),
        }
    }

    fn put_side_by_side(cells: Area, canvas: &Canvas, area: Rect) -> Self {
        let half = (area.width - GAP) / 2;
        let grid = Grid::fit(
            cells,
            Size::new(half, area.height.saturating_sub(1 + FEWEST_TEXT_ROWS)),
            canvas,
        );
        let spare_rows = area.height.saturating_sub(1 + grid.size().height).min(MOST_TEXT_ROWS);
        let [gap, fleet_rows, second_gap, news_rows, status_rows, message_rows] =
            share_rows(spare_rows);
        let heights = [
            1,
            grid.size().height,
            gap,
            fleet_rows,
            second_gap,
            news_rows,
            status_rows,
            message_rows,
        ];
        let [titles, boards, _, fleets, _, news, status, message] = stack(area, heights);
        let width = (grid.size().width + GAP).clamp(NARROWEST_COLUMN, half);
        let columns: [Rect; 2] = area.layout(
            &Layout::horizontal([width; 2])
                .flex(Flex::Center)
                .spacing(GAP.max((area.width - 2 * width) / 3)),
        );
        let indent = if width > NARROWEST_COLUMN + GAP { GAP } else { 0 };
        let [left, right] = columns.map(|column| {
            let cross =
                |row: Rect| Rect { x: column.x + indent, width: column.width - indent, ..row };
            let grid = grid.move_to(column.intersection(boards).as_position());
            BoardPlaces {
                title: cross(titles),
                grid,
                fleet: cross(fleets),
                news: cross(news),
                most_results: usize::MAX,
            }
        });
        let span = |row: Rect| Rect { x: left.title.x, width: area.right() - left.title.x, ..row };
        Self {
            sides: ByPlayer::new(left, right),
            fleet_title: Rect::default(),
            status: span(status),
            message: span(if message.is_empty() { status } else { message }),
        }
    }

    /// The message's place, clear of so many columns if it shares the status's row.
    pub fn find_message_place(&self, status_width: usize) -> Rect {
        let taken = if self.message == self.status { status_width as u16 } else { 0 };
        Rect {
            x: self.message.x + taken,
            width: self.message.width.saturating_sub(taken),
            ..self.message
        }
    }

    /// One side's places. Where both have one place for news, its own follows the rows already taken.
    pub fn find_places(&self, owner: Player, taken_rows: u16) -> BoardPlaces {
        let side = self.sides[owner];
        if side.news != self.sides[owner.opponent()].news {
            return side;
        }
        BoardPlaces { news: split_top(side.news, taken_rows)[1], ..side }
    }

    /// For two people, of whom one shoots at `target`'s board. They see both at one size, unless that is a map's.
    pub fn share(target: Player, cells: Area, canvas: &Canvas, area: Rect) -> Self {
        let pair = Self::pair(cells, canvas, area);
        let is_legible = canvas.shape() == Shape::Wide && pair.sides[target].grid.scale != MAP;
        if is_legible { pair } else { Self::favour(target, cells, canvas, area) }
    }

    /// One board, with the rules of the hunt for its title.
    pub fn for_hunt(cells: Area, canvas: &Canvas, area: Rect) -> Self {
        let panel = Size::new(NARROWEST_COLUMN - GAP - GAP, HUNT_ROWS);
        let (grid, panel) = place_board(cells, panel, canvas, area);
        let [title, rest] = split_top(panel, canvas.shape().pick(4, 2));
        let [fleet, rest] = split_top(rest, canvas.shape().pick(3, 1));
        let [news, status] =
            split_bottom(split_top(rest, canvas.shape().pick(1, 0))[1], canvas.shape().pick(1, 2));
        let [news, message] = split_bottom(news, 1);
        let side = BoardPlaces {
            title,
            grid,
            fleet,
            news,
            most_results: canvas.shape().pick(usize::MAX, 1),
        };
        Self { sides: ByPlayer::new(side, side), fleet_title: Rect::default(), status, message }
    }

    /// For the one person who shoots at `target`'s board.
    pub fn favour(target: Player, cells: Area, canvas: &Canvas, area: Rect) -> Self {
        match canvas.shape() {
            Shape::Wide => Self::put_map_beside(target, cells, canvas, area),
            Shape::Narrow => narrow::put_map_below(target, cells, canvas, area),
        }
    }

    /// Player 1's waters are on the left, as in a pair.
    fn put_map_beside(target: Player, cells: Area, canvas: &Canvas, area: Rect) -> Self {
        let pair = Self::pair(cells, canvas, area);
        let map = Grid::new(cells, Labels::Duel, MAP);
        let space = Size::new(area.width - NARROWEST_COLUMN + GAP + GAP, area.height - 1);
        let small = pair.sides[target].grid.scale;
        let large = Grid::fit(cells, space, canvas);
        if canvas.palette.is_none() || small >= SMALLEST_PAIR || large.scale <= small {
            return pair;
        }
        let area = centre(area, area.width, large.size().height.max(21) + 1);
        let mut columns = [Constraint::Max(NARROWEST_COLUMN + 8); 2];
        let [large_place, panel_place] = [target, target.opponent()].map(|owner| owner as usize);
        columns[large_place] = Constraint::Length(large.size().width);
        let columns: [Rect; 2] =
            area.layout(&Layout::horizontal(columns).spacing(1).flex(Flex::Center));
        let [board, panel] = [columns[large_place], columns[panel_place]];
        let [title, board] =
            board.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let spare_rows = panel.height.saturating_sub(map.size().height + PANEL_TEXT_ROWS);
        let gap = spare_rows.min(1);
        let fleet_rows = if spare_rows > 2 { 3 } else { 1 };
        let heights = [1, map.size().height, 1, 1, fleet_rows, gap, 2, 2, 1, 1];
        let [own_title, own_board, _, fleet_title, fleet, _, news, own_news, message, status] =
            panel.layout(&Layout::vertical(heights).flex(Flex::Start));
        let [own_map, own_fleet] = own_board.layout(
            &Layout::horizontal([Constraint::Length(map.size().width), Constraint::Fill(1)])
                .spacing(GAP),
        );
        let own_fleet = Rect { y: own_fleet.y + 1, height: own_fleet.height - 1, ..own_fleet };
        let shot_at = BoardPlaces {
            title,
            grid: large.move_to(board.as_position()),
            fleet,
            news,
            most_results: 1,
        };
        let own = BoardPlaces {
            title: own_title,
            grid: map.move_to(own_map.as_position()),
            fleet: own_fleet,
            news: own_news,
            most_results: 1,
        };
        Self {
            sides: ByPlayer::from_fn(|owner| if owner == target { shot_at } else { own }),
            fleet_title,
            status,
            message,
        }
    }
}

/// The largest board that leaves a panel its width beside it, or on a narrow screen its height below.
pub fn place_board(cells: Area, panel: Size, canvas: &Canvas, area: Rect) -> (Grid, Rect) {
    if canvas.shape() == Shape::Narrow {
        let grid = Grid::fit(cells, Size::new(area.width, area.height - panel.height), canvas);
        let [board, rest] = split_top(area, grid.size().height);
        return (
            grid.centre_in(board),
            centre(rest, grid.size().width.max(WIDEST_PANEL), rest.height),
        );
    }
    let grid = Grid::fit(cells, Size::new(area.width - panel.width - GAP, area.height), canvas);
    let size = grid.size();
    let area = centre(area, size.width + GAP + WIDEST_PANEL, size.height.max(2 * panel.height));
    let [board, rest] = split_left(area, size.width, GAP);
    (grid.move_to(board.as_position()), rest)
}

/// The heights of a gap, the fleets, a gap, the news, the status and the message.
fn share_rows(rows: u16) -> [u16; 6] {
    match rows {
        ..=FEWEST_TEXT_ROWS => [0, 2, 0, 2, 1, 0],
        6 => [0, 2, 0, 2, 1, 1],
        7 | 8 => [0, 3, 0, rows - 5, 1, 1],
        _ => [1, 3, 1, rows - 7, 1, 1],
    }
}
