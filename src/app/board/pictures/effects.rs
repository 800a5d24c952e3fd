//! Shells, splashes and blasts. Each is drawn from how far it has come, from 0 to 1.

use std::f32::consts::PI;

use battleship_engine::Cell;

use super::brush::Brush;
use super::ground::scramble;
use crate::app::motion::Trajectory;
use crate::app::theme::Rgb;

/// Each puff of a shell's trail is this much of the flight behind the one before.
const TRAIL_SPACING: f32 = 0.035;
const TRAIL_PUFFS: u8 = 7;
const SPARKS: u32 = 9;

/// The shell climbs and grows towards the middle of its flight, and its shadow stays on the water.
pub fn paint_shell(brush: &mut Brush, path: Trajectory, progress: f32) {
    let side = brush.side as f32;
    let ground = brush.find_middle(brush.pose_on(path, progress));
    paint_disc(brush, ground, 0.2 * side, Rgb::BLACK, 0.35);
    for puff in (0..=TRAIL_PUFFS).rev() {
        let moment = progress - f32::from(puff) * TRAIL_SPACING;
        let height = (PI * moment).sin();
        let [column, row] = brush.find_middle(brush.pose_on(path, moment));
        let (colour, opacity) = match puff {
            0 => (brush.colours.flame[2], 1.0),
            1 | 2 => (brush.colours.flame[1], 0.8),
            _ => (brush.colours.foam, 1.0 / f32::from(puff)),
        };
        if moment >= 0.0 {
            paint_disc(
                brush,
                [column, row - 1.2 * side * height],
                side * (0.16 + 0.1 * height),
                colour,
                opacity,
            );
        }
    }
}

/// A column of foam that falls back, and a ring that spreads.
pub fn paint_splash(brush: &mut Brush, cell: Cell, progress: f32) {
    let side = brush.side as f32;
    let foam = brush.colours.foam;
    let middle = brush.find_middle(brush.pose(cell));
    let radius = side * (0.3 + 0.8 * progress);
    brush.pixels.paint_around(middle, radius + side, |[across, down]| {
        ((across.hypot(down) - radius).abs() < (0.1 * side).max(0.5))
            .then_some((foam, 0.9 * (1.0 - progress)))
    });
    paint_disc(brush, middle, 0.5 * side * (1.0 - progress), foam, 0.95);
    paint_sparks(brush, cell, progress, foam);
}

/// A ball of fire that swells, cools from the outside and goes out.
pub fn paint_blast(brush: &mut Brush, cell: Cell, progress: f32) {
    let flame = brush.colours.flame;
    let middle = brush.find_middle(brush.pose(cell));
    let radius = brush.side as f32 * (0.45 + 0.6 * (PI * progress.sqrt()).sin());
    brush.pixels.paint_around(middle, radius, |[across, down]| {
        let ragged_radius = radius * (0.86 + 0.14 * (7.0 * down.atan2(across)).sin());
        let depth = 1.0 - across.hypot(down) / ragged_radius;
        let colour = match depth * (1.6 - progress) {
            0.85.. => Rgb::WHITE,
            0.55.. => flame[2],
            0.25.. => flame[1],
            _ => flame[0],
        };
        (depth > 0.0).then_some((colour, (3.0 * (1.0 - progress)).min(1.0)))
    });
    paint_sparks(brush, cell, progress, flame[2]);
}

fn paint_sparks(brush: &mut Brush, cell: Cell, progress: f32, colour: Rgb) {
    let [column, row] = brush.find_middle(brush.pose(cell));
    for spark in 0..SPARKS {
        let chance = scramble(Cell::new(cell.row + spark as i32, cell.column)) % 100;
        let angle = 2.0 * PI * (spark as f32 + chance as f32 / 100.0) / SPARKS as f32;
        let distance = brush.side as f32 * progress * (0.9 + chance as f32 / 130.0);
        let point = [column + distance * angle.cos(), row + distance * angle.sin()];
        brush.pixels.fill(
            point.map(|edge| edge as i32),
            [brush.stroke(); 2],
            colour,
            1.0 - progress * progress,
        );
    }
}

fn paint_disc(brush: &mut Brush, middle: [f32; 2], radius: f32, colour: Rgb, opacity: f32) {
    let radius = radius.max(0.71);
    brush.pixels.paint_around(middle, radius, |[across, down]| {
        (across.hypot(down) <= radius).then_some((colour, opacity))
    });
}
