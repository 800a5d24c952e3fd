//! What can be animated.

use std::time::Duration;

use battleship_engine::{Cell, Placement, Player, ShipId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// The computer's sight travels to its target.
    Aim(Trajectory),
    Flight(Vec<Trajectory>),
    Impact(Vec<Cell>),
    Sinking(Vec<Placement>),
    /// A ship comes from this earlier place.
    Sail(ShipId, Placement),
    Plane(Trajectory),
    /// The game is over, and the enemy's fleet comes into sight.
    Surfacing,
    /// Nothing moves for this many milliseconds.
    Rest(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trajectory {
    pub from: Cell,
    pub to: Cell,
}

/// One moment of a motion.
#[derive(Clone, Copy, Debug)]
pub struct Animation<'timeline> {
    pub motion: &'timeline Motion,
    /// Whose doing it is.
    pub actor: Player,
    /// From 0 to 1.
    pub progress: f32,
}

impl Motion {
    pub(super) fn duration(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Aim(_) | Self::Sail(..) => 270,
            Self::Flight(_) => 300,
            Self::Impact(_) => 330,
            Self::Sinking(_) | Self::Plane(_) => 510,
            Self::Surfacing => 750,
            Self::Rest(length) => *length,
        })
    }

    /// Whether what comes of it is still to be told.
    pub fn is_suspense(&self) -> bool {
        matches!(self, Self::Aim(_) | Self::Flight(_) | Self::Impact(_) | Self::Plane(_))
    }
}

impl Trajectory {
    pub fn at(cell: Cell) -> Self {
        Self { from: cell, to: cell }
    }

    pub fn find_cell(self, progress: f32) -> Cell {
        let go = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
        Cell::new(go(self.from.row, self.to.row), go(self.from.column, self.to.column))
    }
}

impl Animation<'_> {
    /// How far the enemy's fleet has come into sight, where it may be seen at all.
    pub fn measure_surfacing(animation: Option<Self>) -> f32 {
        animation
            .filter(|animation| *animation.motion == Motion::Surfacing)
            .map_or(1.0, |animation| animation.progress)
    }

    /// The progress of something that starts and stops gently.
    pub fn ease(self) -> f32 {
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }
}
