//! What can be laid over the sea.

use battleship_engine::{Cell, SeaView, Tile, Tracker, Warship};
use battleship_game::session::ScenarioView;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::board::{Piece, Wash};

/// A cell with less chance of an enemy is left bare.
const LEAST_CHANCE: f32 = 0.002;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Layer {
    #[default]
    Threats,
    Tracks,
    Reach,
    Bare,
}

impl Layer {
    pub fn explain(self, sea: &SeaView) -> &'static str {
        match self {
            Self::Threats | Self::Tracks if !Tracker::can_track(sea) => {
                "This sea is too large to work out where enemies can be."
            }
            Self::Threats => "Marked: what known enemies can hit next turn.",
            Self::Tracks => "Shaded: where unseen enemies can be by now.",
            Self::Reach => "Marked: where the ship's cannon can get to.",
            Self::Bare => "The sea alone.",
        }
    }

    /// Of the given cells.
    pub fn list_pieces(
        self,
        game: &ScenarioView,
        selected: Option<Warship>,
        cells: impl Iterator<Item = Cell>,
    ) -> Vec<Piece> {
        let sea = &game.known.sea;
        let water = cells.filter(|&cell| sea.tile(cell) != Tile::Reef);
        match self {
            Self::Threats if !game.tracker.guesses().is_empty() => {
                let threats = game.tracker.map_threats(sea);
                water
                    .filter(|&cell| threats.get(cell))
                    .map(|cell| Piece::Wash(cell, Wash::Threat))
                    .collect()
            }
            Self::Tracks if !game.tracker.guesses().is_empty() => {
                let chances = game.tracker.map_chances(sea.bounds());
                let possible = water.filter(|&cell| {
                    sea.tile(cell) == Tile::Unseen && chances.get(cell) > LEAST_CHANCE
                });
                possible
                    .map(|cell| Piece::Wash(cell, Wash::Track(chances.get(cell).min(1.0).sqrt())))
                    .collect()
            }
            Self::Reach => selected.map(|ship| mark_reach(ship, sea)).unwrap_or_default(),
            _ => Vec::new(),
        }
    }
}

fn mark_reach(ship: Warship, sea: &SeaView) -> Vec<Piece> {
    let cells = sea.list_routes(ship).into_iter().map(|route| route.end().cannon());
    cells.unique().map(|cell| Piece::Wash(cell, Wash::Reach)).collect()
}
