//! What a board shows, whichever way it is drawn.

use std::collections::{HashMap, HashSet};

use battleship_engine::{Cell, Placement, Warship};
use battleship_game::wording::{Gear, ShipKind};

use super::grid::Grid;
use crate::app::motion::Trajectory;

pub struct Board {
    pub grid: Grid,
    /// Of the cells that are shown.
    pub terrain: HashMap<Cell, Terrain>,
    /// The cells that are outlined: those of a mistake, or those that a cannon reaches, even just outside the grid.
    pub range: HashSet<Cell>,
    /// From the bottom up.
    pub pieces: Vec<Piece>,
    /// A board with a cursor can be pointed at, and has its labels picked out.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Terrain {
    Water,
    /// Water where the touching rule allows no ship.
    Excluded,
    /// Water with a chance of holding a ship, from 0 to 1 at the likeliest cell.
    Heat(f32),
    UnderPlane,
    Fog,
    Reef,
    ReefInFog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipStyle {
    Own,
    Selected,
    Enemy,
    Wreck,
    EnemyWreck,
    /// A ship where it would go, if it may.
    Ghost,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyPart {
    pub cell: Cell,
    pub gear: Gear,
    /// How many turns the enemy has had to move it. `None` while it is in sight.
    pub age: Option<u8>,
}

/// A colour that the water of a cell is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wash {
    Threat,
    /// With how likely an enemy is there, from 0 to 1.
    Track(f32),
    Reach,
    NearBuoy,
    Haven,
    EnemyHaven,
    /// It shows why a shot was poor.
    Lit,
    /// An enemy was seen to pass.
    Wake,
}

/// Each `f32` is how far an animation has come, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Ship(Placement, ShipKind, ShipStyle),
    /// A ship that is coming into sight, or with a falling number going out of it.
    FadingShip(Placement, ShipKind, f32),
    /// A ship of the fleet battle, whose parts matter.
    Warship(Warship, ShipStyle),
    /// One that is on its way from an earlier place.
    SailingWarship(Warship, ShipStyle, Placement, f32),
    /// One part of a ship, by itself.
    Part(Cell, Gear, ShipStyle),
    EnemyParts(Vec<EnemyPart>),
    /// A wreck under the water.
    Sunken(Placement, ShipStyle),
    /// A letter on a ship.
    Tag(Placement, char, ShipStyle),
    /// Where a ship would pass on its route.
    Wake(Placement),
    Wash(Cell, Wash),
    /// In the style of the side that holds it, if one does.
    Buoy(Cell, Option<ShipStyle>),
    /// Where an enemy shot came from.
    Flash(Cell),
    Miss(Cell),
    /// A hit on a ship whose lie is not shown.
    Hit(Cell),
    /// A hit on a ship that is.
    Fire(Placement, Cell),
    /// Where a shot has just landed.
    Latest(Cell),
    /// A cell of a salvo, or one under a plane that is being aimed.
    Marked(Cell),
    /// A shot into fog.
    FiredAt(Cell),
    Best(Cell),
    Plane(Trajectory, f32),
    /// The cell's row and column, lit up.
    Cross(Cell),
    Sight(Trajectory, f32),
    /// A sight that leaves its cell as it is, for the head of a ship in hand.
    Grip(Cell),
    Shell(Trajectory, f32),
    Splash(Cell, f32),
    Blast(Cell, f32),
    /// Words over a ship.
    Label(Placement, String),
}

impl Board {
    pub fn new(grid: Grid, find_terrain: impl Fn(Cell) -> Terrain) -> Self {
        let terrain = grid.list_cells().map(|cell| (cell, find_terrain(cell))).collect();
        Self { grid, terrain, range: HashSet::new(), pieces: Vec::new(), cursor: None }
    }

    pub fn add(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    pub fn add_sight(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        self.add(Piece::sight_at(cell));
    }
}

impl Piece {
    pub fn sight_at(cell: Cell) -> Self {
        Self::Sight(Trajectory::at(cell), 1.0)
    }
}

impl ShipStyle {
    /// That of the same ship once it is destroyed.
    pub fn wreck(self) -> Self {
        if self == Self::Enemy { Self::EnemyWreck } else { Self::Wreck }
    }

    pub fn for_ghost(is_allowed: bool) -> Self {
        if is_allowed { Self::Ghost } else { Self::Blocked }
    }
}
