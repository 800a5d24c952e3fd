//! Draws a board as pixel art, in half blocks.

mod brush;
mod colours;
mod effects;
mod ground;
mod lettering;
mod pixels;
mod ships;
mod sprite;

use battleship_engine::{Cell, Heading, Placement};
use ratatui::layout::{Position, Rect};

pub use lettering::{Headline, draw_icon, draw_portrait};

use self::brush::{Brush, Pose};
use self::colours::Colours;
use super::grid::Grid;
use super::model::{Board, Piece, ShipStyle};
use crate::app::canvas::Canvas;
use crate::app::motion::Trajectory;
use crate::app::theme::{Palette, Role};

const CROSS_OPACITY: f32 = 0.13;

pub fn draw(board: &Board, palette: &Palette, canvas: &mut Canvas) {
    let mut brush = Brush::new(board.grid, Colours::new(palette));
    for (&cell, &terrain) in &board.terrain {
        ground::paint_terrain(&mut brush, cell, terrain);
    }
    ground::paint_range(&mut brush, &board.range);
    underlay_sights(&mut brush, board);
    for piece in &board.pieces {
        paint_piece(&mut brush, piece, board);
    }
    brush.pixels.draw(board.grid.water(), brush.colours.page, palette, canvas);
    for piece in &board.pieces {
        match *piece {
            Piece::Label(ship, ref text) => draw_label(ship, text, board.grid, canvas),
            Piece::Tag(ship, letter, style) => draw_tag(ship, letter, style, board.grid, canvas),
            _ => {}
        }
    }
}

fn paint_piece(brush: &mut Brush, piece: &Piece, board: &Board) {
    match *piece {
        Piece::Ship(ship, kind, style) => ships::paint_ship(brush, ship, kind, style, 1.0),
        Piece::FadingShip(ship, kind, presence) => {
            ships::paint_ship(brush, ship, kind, ShipStyle::Own, presence)
        }
        Piece::Warship(ship, style) => ships::paint_warship(brush, ship, style, [0; 2]),
        Piece::SailingWarship(ship, style, from, progress) => {
            let lag = ships::measure_lag(brush, from, ship.placement(), progress);
            ships::paint_warship(brush, ship, style, lag);
        }
        Piece::EnemyParts(ref parts) => ships::paint_enemy_parts(brush, parts),
        Piece::Sunken(ship, style) => ships::paint_sunken(brush, ship, style),
        Piece::Wake(ship) => ship
            .cells()
            .for_each(|cell| brush.tint(cell, brush.colours.find(b'd', ShipStyle::Ghost), 0.4)),
        Piece::Part(cell, part, style) => ships::paint_lone_part(brush, cell, part, style),
        Piece::Wash(cell, wash) => ground::paint_wash(brush, cell, wash),
        Piece::Buoy(cell, holder) => ground::paint_buoy(brush, cell, holder),
        Piece::Flash(cell) => ground::paint_flash(brush, cell),
        Piece::Miss(cell) => brush.stamp("miss", brush.pose(cell), ShipStyle::Own),
        Piece::Hit(cell) | Piece::Fire(_, cell) => ships::paint_fire(brush, brush.pose(cell)),
        Piece::Latest(cell) => paint_corners(brush, cell),
        Piece::Marked(cell) => {
            brush.tint(cell, brush.colours.aim, 0.2);
            brush.stamp("mark", brush.pose(cell), ShipStyle::Own);
        }
        Piece::FiredAt(cell) => {
            brush.stamp_with("mark", brush.pose(cell), 0.5, |colours, _| colours.aim)
        }
        Piece::Best(cell) => brush.stamp("best", brush.pose(cell), ShipStyle::Own),
        Piece::Plane(path, progress) => {
            let pose = brush.pose_on(path, progress);
            brush.cast_shadow("plane", pose, 1.0);
            brush.stamp_with("plane", pose, 1.0, |colours, _| colours.foam);
        }
        Piece::Cross(cell) => paint_cross(brush, cell),
        Piece::Sight(path, progress) => paint_sight(brush, path, progress, board),
        Piece::Grip(cell) => brush.stamp("sight", brush.pose(cell), ShipStyle::Own),
        Piece::Shell(path, progress) => effects::paint_shell(brush, path, progress),
        Piece::Splash(cell, progress) => effects::paint_splash(brush, cell, progress),
        Piece::Blast(cell, progress) => effects::paint_blast(brush, cell, progress),
        Piece::Label(..) | Piece::Tag(..) => {}
    }
}

/// A small sight has gaps, to show what it is aimed at, so the water beneath it is lit.
fn underlay_sights(brush: &mut Brush, board: &Board) {
    let opacity = match brush.side {
        2 => 1.0,
        3 => 0.5,
        _ => return,
    };
    for piece in &board.pieces {
        if let Piece::Sight(path, progress) = *piece {
            let corner = brush.pose_on(path, progress).corner;
            brush.pixels.fill(corner, [brush.side; 2], brush.colours.aim, opacity);
        }
    }
}

/// Over a flame it is pale, since its usual colour would be lost.
fn paint_sight(brush: &mut Brush, path: Trajectory, progress: f32, board: &Board) {
    let pose = Pose { heading: Heading::East, ..brush.pose_on(path, progress) };
    let colour = if board.pieces.contains(&Piece::Hit(path.to)) {
        brush.colours.foam
    } else {
        brush.colours.aim
    };
    brush.stamp_with("sight", pose, 1.0, |_, _| colour);
}

fn paint_cross(brush: &mut Brush, middle: Cell) {
    let is_in_line = |cell: &Cell| (cell.row == middle.row) != (cell.column == middle.column);
    for cell in brush.grid.list_cells().filter(is_in_line) {
        brush.tint(cell, brush.colours.foam, CROSS_OPACITY);
    }
}

fn paint_corners(brush: &mut Brush, cell: Cell) {
    let far = brush.side - 1;
    for offset in [[0, 0], [far, 0], [0, far], [far, far]].into_iter().filter(|_| far > 2) {
        brush.pixels.blend(brush.pose(cell).shift(offset).corner, brush.colours.aim, 0.85);
    }
}

/// Above the ship's middle, or as near to that as the water allows.
fn draw_label(ship: Placement, text: &str, grid: Grid, canvas: &mut Canvas) {
    let Some([first, last]) =
        grid.locate(ship.area().first).zip(grid.locate(ship.area().last)).map(Into::<[_; 2]>::into)
    else {
        return;
    };
    let label = canvas.span(format!(" {text} "), Role::Selected);
    let width = label.width() as u16;
    if width > grid.water().width {
        return;
    }
    let rise = grid.scale.height().div_ceil(4) + 1;
    let corner = ((first.x + last.x) / 2).saturating_sub(width / 2);
    canvas.write(
        Rect::new(corner, first.y.saturating_sub(rise), width, 1).clamp(grid.water()),
        label,
    );
}

/// On the edge between the first two parts, where it hides least of them.
fn draw_tag(ship: Placement, letter: char, style: ShipStyle, grid: Grid, canvas: &mut Canvas) {
    let role = if style == ShipStyle::Selected { Role::Selected } else { Role::Flagship };
    if let Some((bow, cannon)) = grid.locate(ship.head).zip(grid.locate(ship.cannon())) {
        let place = Position::new((bow.x + cannon.x) / 2, (bow.y + cannon.y).div_ceil(2));
        canvas.put(place, letter, canvas.theme.style(role));
    }
}
