//! The sea itself: its chequer, fog, reefs, and the outline of a cannon's range.

use std::collections::HashSet;

use battleship_engine::{Cell, Heading};

use super::brush::Brush;
use crate::app::board::model::{ShipStyle, Terrain, Wash};
use crate::app::theme::{Rgb, Role};

pub fn paint_terrain(brush: &mut Brush, cell: Cell, terrain: Terrain) {
    let square = (cell.row + cell.column).rem_euclid(2) as usize;
    let sea = brush.colours.sea[square];
    let fog = brush.colours.fog[square];
    let ground = match terrain {
        Terrain::Water | Terrain::Reef => sea,
        Terrain::UnderPlane => sea.mix(brush.colours.glint, 0.4),
        Terrain::Excluded => sea.mix(brush.colours.page, 0.68),
        Terrain::Heat(heat) => brush.colours.find_heat(heat),
        Terrain::Fog | Terrain::ReefInFog => fog,
    };
    brush.tint(cell, ground, 1.0);
    let pose = brush.pose(cell);
    let chance = scramble(cell);
    match terrain {
        Terrain::Water | Terrain::UnderPlane if chance.is_multiple_of(3) => {
            paint_glint(brush, cell, chance / 3)
        }
        Terrain::Reef | Terrain::ReefInFog => brush.stamp("reef", pose, ShipStyle::Own),
        Terrain::Excluded => paint_hatching(brush, cell, brush.colours.glint, 0.35),
        Terrain::Heat(_) if brush.side >= 4 => paint_edges(brush, cell),
        _ => {}
    }
}

pub fn paint_wash(brush: &mut Brush, cell: Cell, wash: Wash) {
    let colours = &brush.colours;
    match wash {
        Wash::Threat => {
            paint_spot(brush, cell, colours.flame[0], if brush.side > 2 { 0.85 } else { 0.45 })
        }
        Wash::Track(chance) => {
            brush.tint(cell, colours.find_ground(Role::Enemy), 0.12 + 0.7 * chance)
        }
        Wash::Reach => paint_spot(brush, cell, colours.find_ground(Role::Ghost).lighten(0.3), 0.9),
        Wash::NearBuoy => brush.tint(cell, colours.aim, 0.16),
        Wash::Lit => brush.tint(cell, colours.aim, 0.42),
        Wash::Haven => brush.tint(cell, colours.find_ground(Role::Ghost), 0.35),
        Wash::EnemyHaven => paint_hatching(brush, cell, colours.find_ground(Role::Enemy), 0.6),
        Wash::Wake => paint_hatching(brush, cell, colours.foam, 0.45),
    }
}

/// A float, with a light above it in the colour of whoever holds it.
pub fn paint_buoy(brush: &mut Brush, cell: Cell, holder: Option<ShipStyle>) {
    let light =
        holder.map_or(brush.colours.aim, |style| brush.colours.find(b'd', style).lighten(0.25));
    let unit = (brush.side / 3).max(1);
    let middle = (brush.side - unit) / 2;
    let pose = brush.pose(cell);
    brush.pixels.fill(pose.shift([middle, 0]).corner, [unit, brush.side - unit], light, 1.0);
    brush.pixels.fill(
        pose.shift([0, brush.side - unit]).corner,
        [brush.side, unit],
        brush.colours.aim,
        1.0,
    );
}

/// A cross of flame.
pub fn paint_flash(brush: &mut Brush, cell: Cell) {
    let pose = brush.pose(cell);
    let [side, middle] = [brush.side, brush.side / 2];
    brush.pixels.fill(pose.shift([0, middle]).corner, [side, 1], brush.colours.flame[1], 0.9);
    brush.pixels.fill(pose.shift([middle, 0]).corner, [1, side], brush.colours.flame[1], 0.9);
}

fn paint_spot(brush: &mut Brush, cell: Cell, colour: Rgb, opacity: f32) {
    let size = (brush.side + 1) / 3;
    let offset = (brush.side - size) / 2;
    brush.pixels.fill(brush.pose(cell).shift([offset; 2]).corner, [size; 2], colour, opacity);
}

/// A line inside each edge of the range that has a cell of the sea beyond it.
pub fn paint_range(brush: &mut Brush, range: &HashSet<Cell>) {
    let side = brush.side;
    for cell in brush.grid.list_cells().filter(|cell| range.contains(cell)) {
        for heading in
            Heading::ALL.into_iter().filter(|&heading| !range.contains(&cell.step(heading, 1)))
        {
            let (offset, size) = match brush.grid.orientation.show_heading(heading) {
                Heading::North => ([0, 0], [side, 1]),
                Heading::South => ([0, side - 1], [side, 1]),
                Heading::West => ([0, 0], [1, side]),
                Heading::East => ([side - 1, 0], [1, side]),
            };
            brush.pixels.fill(
                brush.pose(cell).shift(offset).corner,
                size,
                brush.colours.range,
                0.38,
            );
        }
    }
}

fn paint_glint(brush: &mut Brush, cell: Cell, chance: u32) {
    if brush.side >= 4 && brush.colours.can_glint() {
        let length = brush.side / 3 + 1;
        let offset = [chance % (brush.side - length + 1) as u32, chance / 16 % brush.side as u32];
        let start = brush.pose(cell).shift(offset.map(|distance| distance as i32));
        brush.pixels.fill(start.corner, [length, 1], brush.colours.glint, 0.7);
    }
}

fn paint_hatching(brush: &mut Brush, cell: Cell, colour: Rgb, opacity: f32) {
    let pose = brush.pose(cell);
    for offset in itertools::iproduct!(0..brush.side, 0..brush.side) {
        let [column, row] = pose.shift(offset.into()).corner;
        if (column + row) % 4 == 0 {
            brush.pixels.blend([column, row], colour, opacity);
        }
    }
}

/// Cells of like heat could not be counted without them.
fn paint_edges(brush: &mut Brush, cell: Cell) {
    let pose = brush.pose(cell);
    let side = brush.side;
    brush.pixels.fill(pose.shift([side - 1, 0]).corner, [1, side], Rgb::BLACK, 0.15);
    brush.pixels.fill(pose.shift([0, side - 1]).corner, [side - 1, 1], Rgb::BLACK, 0.15);
}

/// A number that looks random, but depends on nothing except the cell.
pub fn scramble(cell: Cell) -> u32 {
    let mixed = (cell.row as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.column as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}
