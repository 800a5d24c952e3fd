//! Ships, wrecks and what can be seen of an enemy.

use battleship_engine::{Cell, Heading, Placement, Warship};
use battleship_game::wording::{Gear, ShipKind};

use super::brush::{Brush, Pose};
use crate::app::board::model::{EnemyPart, ShipStyle};
use crate::app::theme::Rgb;

const SUNKEN_OPACITY: f32 = 0.55;
/// For a part out of sight, by its age. The last is for any greater.
const FADING: [f32; 5] = [0.8, 0.55, 0.42, 0.32, 0.24];

pub fn paint_ship(
    brush: &mut Brush,
    ship: Placement,
    kind: ShipKind,
    style: ShipStyle,
    opacity: f32,
) {
    let pose = brush.pose_ship(ship);
    brush.cast_shadow(kind.into(), pose, opacity);
    brush.stamp_with(kind.into(), pose, opacity, |colours, letter| colours.find(letter, style));
    match style {
        ShipStyle::Wreck | ShipStyle::EnemyWreck => {
            ship.cells().for_each(|cell| paint_breach(brush, brush.pose(cell)))
        }
        ShipStyle::Blocked => ship.cells().for_each(|cell| paint_cross(brush, cell)),
        _ => {}
    }
}

/// A bare hull with its working parts on it, `lag` pixels from its place.
pub fn paint_warship(brush: &mut Brush, ship: Warship, style: ShipStyle, lag: [i32; 2]) {
    let kind = ShipKind::from_length(ship.placement().length);
    if ship.ship.is_sunk() {
        return paint_ship(brush, ship.placement(), kind, style.wreck(), 1.0);
    }
    let pose = brush.pose_ship(ship.placement()).shift(lag);
    let deck = if kind == ShipKind::Carrier { b'k' } else { b'd' };
    brush.cast_shadow(kind.into(), pose, 1.0);
    brush.stamp_with(kind.into(), pose, 1.0, |colours, letter| {
        colours.find(if b"oy".contains(&letter) { letter } else { deck }, style)
    });
    for (cell, part) in ship.parts() {
        let place = Pose { heading: pose.heading, ..brush.pose(cell).shift(lag) };
        paint_part(brush, place, Gear::new(part, Some(ship.id.class)), style, 1.0);
    }
}

pub fn paint_sunken(brush: &mut Brush, ship: Placement, style: ShipStyle) {
    let kind = ShipKind::from_length(ship.length);
    let pose = brush.pose_ship(ship);
    brush.stamp_with(kind.into(), pose, SUNKEN_OPACITY, |colours, letter| {
        colours.find(letter, style)
    });
}

/// How far behind its new place a ship still is.
pub fn measure_lag(brush: &Brush, from: Placement, to: Placement, progress: f32) -> [i32; 2] {
    let find_middle = |ship: Placement| {
        let ends = [0, ship.length - 1].map(|part| brush.pose(ship.cell(part)).corner);
        [0, 1].map(|axis| (ends[0][axis] + ends[1][axis]) / 2)
    };
    let start = find_middle(from);
    let end = find_middle(to);
    [0, 1].map(|axis| ((start[axis] - end[axis]) as f32 * (1.0 - progress)).round() as i32)
}

/// Each is a piece of hull that joins those seen beside it. Nothing tells which way the rest lies.
pub fn paint_enemy_parts(brush: &mut Brush, parts: &[EnemyPart]) {
    let inset = brush.side / 5;
    let is_burnt_out = parts.iter().all(|part| part.gear == Gear::Wreck);
    for &EnemyPart { cell, gear, age } in parts {
        let is_joined = |shown: Heading| {
            let neighbour = cell.step(brush.grid.orientation.find_heading(shown), 1);
            parts.iter().any(|other| other.cell == neighbour)
        };
        let pose = brush.pose(cell);
        let side = brush.side;
        let style = if is_burnt_out { ShipStyle::EnemyWreck } else { ShipStyle::Enemy };
        let opacity = age.map_or(1.0, |age| FADING[usize::from(age).min(FADING.len() - 1)]);
        let outline = age.is_none().then_some((b'o', inset));
        for (letter, inset) in outline.into_iter().chain([(b'd', inset + i32::from(side > 3))]) {
            let [top, right, bottom, left] =
                Heading::ALL.map(|side| if is_joined(side) { 0 } else { inset });
            let size = [side - left - right, side - top - bottom];
            brush.pixels.fill(
                pose.shift([left, top]).corner,
                size,
                brush.colours.find(letter, style),
                opacity,
            );
        }
        // In a smaller cell a working part would hide whose ship it is.
        if side > 2 || gear == Gear::Wreck {
            paint_part(brush, pose, gear, style, opacity);
        }
    }
}

pub fn paint_lone_part(brush: &mut Brush, cell: Cell, gear: Gear, style: ShipStyle) {
    brush.tint(cell, brush.colours.find(b'd', style), 1.0);
    paint_part(brush, brush.pose(cell), gear, style, 1.0);
}

pub fn paint_fire(brush: &mut Brush, pose: Pose) {
    brush.pixels.fill(pose.corner, [brush.side; 2], brush.colours.flame[0], 0.25);
    brush.stamp("fire", Pose { heading: Heading::East, ..pose }, ShipStyle::Own);
}

fn paint_part(brush: &mut Brush, pose: Pose, gear: Gear, style: ShipStyle, opacity: f32) {
    let style = if gear == Gear::Radar { ShipStyle::Own } else { style };
    match (gear, style) {
        (Gear::Hull, _) => {}
        (Gear::Wreck, ShipStyle::EnemyWreck) => paint_breach(brush, pose),
        (Gear::Wreck, ShipStyle::Enemy) if opacity == 1.0 => paint_embers(brush, pose),
        (Gear::Wreck, _) if opacity == 1.0 => paint_fire(brush, pose),
        (Gear::Wreck, _) => paint_breach(brush, pose),
        _ => brush
            .stamp_with(gear.into(), pose, opacity, |colours, letter| colours.find(letter, style)),
    }
}

/// Flames would hide whose ship it is.
fn paint_embers(brush: &mut Brush, pose: Pose) {
    brush.pixels.fill(pose.corner, [brush.side; 2], Rgb::BLACK, 0.55);
    let size = (brush.side / 3).max(1);
    let corner = pose.shift([(brush.side - size) / 2; 2]).corner;
    brush.pixels.fill(corner, [size; 2], brush.colours.flame[1], 1.0);
}

/// A hole with an ember in it, so that a wreck differs from a ship by more than its colour.
fn paint_breach(brush: &mut Brush, pose: Pose) {
    let stroke = brush.stroke();
    let middle = (brush.side - 1) / 2 - brush.side / 6;
    brush.pixels.fill(
        pose.shift([middle; 2]).corner,
        [(brush.side / 3).max(1); 2],
        Rgb::BLACK,
        0.75,
    );
    if brush.side >= 5 {
        brush.pixels.fill(
            pose.shift([middle + stroke; 2]).corner,
            [stroke; 2],
            brush.colours.flame[0],
            0.8,
        );
    }
}

fn paint_cross(brush: &mut Brush, cell: Cell) {
    brush.stamp_with("mark", brush.pose(cell), 1.0, |_, _| Rgb::WHITE);
}
