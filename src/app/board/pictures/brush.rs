//! Puts sprites on the cells of a picture.

use battleship_engine::{Cell, Heading, Placement};

use super::colours::Colours;
use super::pixels::{Pixels, Point};
use super::sprite::{self, Sheet};
use crate::app::board::grid::Grid;
use crate::app::board::model::ShipStyle;
use crate::app::motion::Trajectory;
use crate::app::theme::Rgb;

const SHADOW_OPACITY: f32 = 0.4;

pub struct Brush<'palette> {
    pub pixels: Pixels,
    pub colours: Colours<'palette>,
    pub grid: Grid,
    /// The side of a cell, in pixels.
    pub side: i32,
    sheet: &'static Sheet,
}

/// Where a sprite goes: its top left corner, and the way that its right end points.
#[derive(Clone, Copy)]
pub struct Pose {
    pub corner: Point,
    pub heading: Heading,
}

impl Pose {
    pub fn shift(self, [right, down]: Point) -> Self {
        Self { corner: [self.corner[0] + right, self.corner[1] + down], ..self }
    }
}

impl<'palette> Brush<'palette> {
    pub fn new(grid: Grid, colours: Colours<'palette>) -> Self {
        let side = i32::from(grid.scale.width());
        let pixels =
            Pixels::new([grid.shown.columns() * side, grid.shown.rows() * side], colours.page);
        Self { pixels, colours, grid, side, sheet: sprite::load(grid.scale.width()) }
    }

    /// The width of a fine line.
    pub fn stroke(&self) -> i32 {
        if self.side >= 10 { 2 } else { 1 }
    }

    pub fn pose(&self, cell: Cell) -> Pose {
        let place = self.grid.place(cell);
        Pose { corner: [place.column * self.side, place.row * self.side], heading: Heading::East }
    }

    pub fn pose_ship(&self, ship: Placement) -> Pose {
        let ship = self.grid.place_ship(ship);
        let first = ship.area().first;
        Pose { corner: [first.column * self.side, first.row * self.side], heading: ship.heading }
    }

    /// Part of the way along a path, and pointing along it.
    pub fn pose_on(&self, path: Trajectory, progress: f32) -> Pose {
        let start = self.pose(path.from);
        let end = self.pose(path.to).corner;
        let [across, down] = [0, 1].map(|axis| end[axis] - start.corner[axis]);
        let heading = match (across.abs() >= down.abs(), across >= 0, down >= 0) {
            (true, true, _) => Heading::East,
            (true, false, _) => Heading::West,
            (false, _, true) => Heading::South,
            (false, _, false) => Heading::North,
        };
        Pose {
            heading,
            ..start.shift([across, down].map(|way| (way as f32 * progress).round() as i32))
        }
    }

    pub fn find_middle(&self, pose: Pose) -> [f32; 2] {
        pose.corner.map(|edge| edge as f32 + self.side as f32 / 2.0)
    }

    pub fn tint(&mut self, cell: Cell, colour: Rgb, opacity: f32) {
        self.pixels.fill(self.pose(cell).corner, [self.side; 2], colour, opacity);
    }

    pub fn stamp(&mut self, name: &str, pose: Pose, style: ShipStyle) {
        self.stamp_with(name, pose, 1.0, |colours, letter| colours.find(letter, style));
    }

    /// The smallest sprites fill their cells, and leave no room for a shadow.
    pub fn cast_shadow(&mut self, name: &str, pose: Pose, opacity: f32) {
        if self.side >= 4 {
            self.stamp_with(
                name,
                pose.shift([self.stroke(); 2]),
                SHADOW_OPACITY * opacity,
                |_, _| Rgb::BLACK,
            );
        }
    }

    /// A sprite is turned by swapping and mirroring, so that its spare row is below or to the right.
    pub fn stamp_with(
        &mut self,
        name: &str,
        pose: Pose,
        opacity: f32,
        paint: impl Fn(&Colours, u8) -> Rgb,
    ) {
        let sprite = &self.sheet[name];
        for (along, across, letter) in sprite.pixels() {
            let back = sprite.width() - 1 - along;
            let offset = match pose.heading {
                Heading::East => [along, across],
                Heading::West => [back, across],
                Heading::South => [across, along],
                Heading::North => [across, back],
            };
            self.pixels.blend(pose.shift(offset).corner, paint(&self.colours, letter), opacity);
        }
    }
}
