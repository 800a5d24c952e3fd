//! What lies on a fleet battle's sea.

use std::collections::HashSet;

use battleship_engine::{
    BattlePosition, BattleView, Cell, Contact, Logbook, Player, SeaView, ShipId, Tile, Warship,
};
use battleship_game::wording::{Gear, battle};

use super::grid::Grid;
use super::model::{Board, EnemyPart, Piece, ShipStyle, Terrain};
use crate::app::motion::{Animation, Motion, Trajectory};

/// The sea as a player knows it, with nothing on it but their shots into the fog.
pub fn build_known(grid: Grid, view: &BattleView) -> Board {
    let sea = &view.sea;
    let watched = view.sea.watched_cells().collect::<HashSet<_>>();
    let mut board = Board::new(grid, |cell| match sea.tile(cell) {
        Tile::Reef if watched.contains(&cell) => Terrain::Reef,
        Tile::Reef => Terrain::ReefInFog,
        Tile::Unseen => Terrain::Fog,
        _ if sea.is_under_plane(cell) => Terrain::UnderPlane,
        _ => Terrain::Water,
    });
    let in_fog = view.fired.iter().filter(|&&cell| sea.tile(cell) == Tile::Unseen);
    board
        .pieces
        .extend(in_fog.collect::<HashSet<_>>().into_iter().map(|&cell| Piece::FiredAt(cell)));
    board
}

/// During deployment, the player's zone is the only water shown.
pub fn build_zone(grid: Grid, sea: &SeaView) -> Board {
    Board::new(grid, |cell| match (sea.tile(cell), sea.zone(sea.player()).contains(cell)) {
        (Tile::Reef, true) => Terrain::Reef,
        (Tile::Reef, false) => Terrain::ReefInFog,
        (_, true) => Terrain::Water,
        (_, false) => Terrain::Fog,
    })
}

/// The whole sea with both fleets. The fog lifts from left to right as `clearing` nears 1.
pub fn build_open(grid: Grid, position: &BattlePosition, viewer: Player, clearing: f32) -> Board {
    let sea = position.view(viewer);
    let is_clear = |cell| (grid.place(cell).column as f32) < clearing * grid.shown.columns() as f32;
    let is_seen = |cell| clearing >= 1.0 || is_clear(cell) || sea.tile(cell) != Tile::Unseen;
    let mut board = Board::new(grid, |cell| match sea.tile(cell) {
        Tile::Reef => Terrain::Reef,
        _ if is_seen(cell) => Terrain::Water,
        _ => Terrain::Fog,
    });
    let fleets = [(viewer, ShipStyle::Own), (viewer.opponent(), ShipStyle::Enemy)];
    let ships = fleets.into_iter().flat_map(|(owner, style)| {
        position.ships(owner).into_iter().map(move |ship| (ship, style))
    });
    let (sunken, afloat): (Vec<_>, Vec<_>) = ships.partition(|&(ship, _)| sea.is_under_water(ship));
    board.pieces.extend(
        sunken.into_iter().map(|(ship, style)| Piece::Sunken(ship.placement(), style.wreck())),
    );
    let seen = afloat.into_iter().filter(|(ship, _)| ship.placement().cells().all(is_seen));
    board.pieces.extend(seen.map(|(ship, style)| Piece::Warship(ship, style)));
    board
}

/// Cells beyond the sea count as in range, so that its edge gets no outline.
pub fn add_range(board: &mut Board, sea: &SeaView, gun: Warship) {
    let cells =
        board.grid.list_cells().flat_map(|cell| cell.neighbours().into_iter().chain([cell]));
    board.range =
        cells.filter(|&cell| !sea.bounds().contains(cell) || sea.can_reach(gun, cell)).collect();
}

/// The player's ships and planes, and what they know of the enemy's.
pub fn add_forces(
    board: &mut Board,
    sea: &SeaView,
    logbook: &Logbook,
    selected: Option<ShipId>,
    animation: Option<Animation>,
) {
    let (sunken, afloat): (Vec<_>, Vec<_>) =
        sea.ships().into_iter().partition(|&ship| sea.is_under_water(ship));
    board
        .pieces
        .extend(sunken.iter().map(|ship| Piece::Sunken(ship.placement(), ShipStyle::Wreck)));
    board.pieces.extend(
        sea.sunken_enemies().iter().map(|&ship| Piece::Sunken(ship, ShipStyle::EnemyWreck)),
    );
    for ship in afloat {
        let style = if Some(ship.id) == selected { ShipStyle::Selected } else { ShipStyle::Own };
        board.add(match animation {
            Some(animation @ Animation { motion: &Motion::Sail(id, from), .. })
                if id == ship.id =>
            {
                Piece::SailingWarship(ship, style, from, animation.ease())
            }
            _ => Piece::Warship(ship, style),
        });
        let tag = battle::tag_warship(ship.id, sea.fleet(ship.owner));
        board.pieces.extend(selected.map(|_| Piece::Tag(ship.placement(), tag, style)));
    }
    let middles =
        sea.planes().map(|square| Cell::new(square.first.row + 1, square.first.column + 1));
    let over_water =
        middles.filter(|&cell| sea.bounds().contains(cell) && sea.tile(cell) == Tile::Water);
    board.pieces.extend(over_water.map(|cell| Piece::Plane(Trajectory::at(cell), 1.0)));
    add_enemies(board, sea, logbook);
}

fn add_enemies(board: &mut Board, sea: &SeaView, logbook: &Logbook) {
    for trace in logbook.traces() {
        let describe = |&(cell, part)| {
            let is_in_sight = sea.contacts().iter().any(|contact| contact.cell == cell);
            let age = if trace.is_stopped { 0 } else { trace.age };
            EnemyPart {
                cell,
                gear: Gear::new(part, trace.class()),
                age: (!is_in_sight).then_some(age),
            }
        };
        board.add(Piece::EnemyParts(trace.parts.iter().map(describe).collect()));
    }
    // A logbook is not kept up in the enemy's turn.
    let unlogged = sea.contacts().iter().filter(|contact| {
        logbook.sightings().recall(contact.cell).and_then(|seen| seen.part) != Some(contact.part)
    });
    let describe = |contact: &Contact| EnemyPart {
        cell: contact.cell,
        gear: Gear::new(contact.part, None),
        age: None,
    };
    board.add(Piece::EnemyParts(unlogged.map(describe).collect()));
}

/// A shot into fog lands with neither splash nor blast.
pub fn add_animation(board: &mut Board, sea: &SeaView, animation: Animation) {
    let progress = animation.progress;
    match animation.motion {
        Motion::Flight(paths) => {
            board.pieces.extend(paths.iter().map(|&path| Piece::Shell(path, progress)))
        }
        Motion::Plane(path) => board.add(Piece::Plane(*path, animation.ease())),
        Motion::Impact(cells) => {
            board.pieces.extend(cells.iter().filter_map(|&cell| match sea.tile(cell) {
                Tile::Ship(_) => Some(Piece::Blast(cell, progress)),
                _ if sea.has_sunken_enemy(cell) => Some(Piece::Blast(cell, progress)),
                Tile::Water | Tile::Reef => Some(Piece::Splash(cell, progress)),
                Tile::Unseen => None,
            }))
        }
        _ => {}
    }
}
