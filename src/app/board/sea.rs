//! What lies on a fleet battle's sea.

use std::collections::HashSet;

use battleship_engine::{
    Area, BattlePosition, BattleView, Buoy, Cell, Contact, Glimpse, Logbook, Player, SeaView,
    ShipId, Tile, Warship,
};
use battleship_game::wording::Gear;
use battleship_game::wording::naming::tag_ship;
use itertools::Itertools;

use super::grid::Grid;
use super::model::{Board, EnemyPart, Piece, ShipStyle, Terrain, Wash};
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
    add_goals(&mut board, sea);
    board
}

/// During deployment, the player's zone is the only water shown.
pub fn build_zone(grid: Grid, sea: &SeaView) -> Board {
    let mut board =
        Board::new(grid, |cell| match (sea.tile(cell), sea.zone(sea.player()).contains(cell)) {
            (Tile::Reef, true) => Terrain::Reef,
            (Tile::Reef, false) => Terrain::ReefInFog,
            (_, true) => Terrain::Water,
            (_, false) => Terrain::Fog,
        });
    add_goals(&mut board, sea);
    board
}

fn add_goals(board: &mut Board, sea: &SeaView) {
    let havens = sea.goals().havens;
    let lies_in = |player: Player, cell| havens[player].is_some_and(|haven| haven.contains(cell));
    let find_wash = |cell| match sea.tile(cell) {
        Tile::Reef => None,
        _ if sea.buoys().iter().any(|buoy| Buoy::is_near(Area::around(cell, 0), buoy.cell)) => {
            Some(Wash::NearBuoy)
        }
        _ if lies_in(sea.player(), cell) => Some(Wash::Haven),
        _ => lies_in(sea.player().opponent(), cell).then_some(Wash::EnemyHaven),
    };
    board.pieces.extend(
        board.grid.list_cells().filter_map(|cell| Some(Piece::Wash(cell, find_wash(cell)?))),
    );
    let choose_style =
        |holder| if holder == sea.player() { ShipStyle::Own } else { ShipStyle::Enemy };
    board.pieces.extend(
        sea.buoys().iter().map(|buoy| Piece::Buoy(buoy.cell, buoy.holder().map(choose_style))),
    );
}

/// The wakes and the flashes of the enemy's latest turn.
pub fn add_traces(board: &mut Board, view: &BattleView) {
    board.pieces.extend(view.list_wakes().unique().map(|cell| Piece::Wash(cell, Wash::Wake)));
    board.pieces.extend(view.list_flashes().map(Piece::Flash));
}

/// The enemy's turn as far as the last of the view's glimpses.
pub fn add_enemy_turn(board: &mut Board, view: &BattleView, animation: Animation) {
    let latest = view.glimpses.iter().rev().find_map(|glimpse| match glimpse {
        Glimpse::Sight(contacts) => Some(contacts.as_slice()),
        Glimpse::Shot { .. } => None,
    });
    add_traces(board, view);
    add_own_forces(board, &view.sea, None, None);
    board.add(show_contacts(latest.unwrap_or(view.sea.contacts()).iter()));
    add_animation(board, &view.sea, animation);
}

/// Where to look, while the enemy's turn is being shown.
pub fn find_enemy_action(view: &BattleView, animation: Animation) -> Option<Cell> {
    match view.glimpses.last().filter(|_| animation.actor != view.sea.player())? {
        Glimpse::Sight(contacts) => contacts.first().map(|contact| contact.cell),
        Glimpse::Shot { cannon, target } => target.or(*cannon),
    }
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
    add_goals(&mut board, &sea);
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
    board.range = cells
        .filter(|&cell| {
            !sea.bounds().contains(cell)
                || (gun.shots_left > 0 && gun.is_scout && gun.reaches(cell))
                || sea.can_reach(gun, cell)
        })
        .collect();
}

/// The player's ships and planes, and what they know of the enemy's.
pub fn add_forces(
    board: &mut Board,
    sea: &SeaView,
    logbook: &Logbook,
    selected: Option<ShipId>,
    animation: Option<Animation>,
) {
    add_own_forces(board, sea, selected, animation);
    add_enemies(board, sea, logbook);
}

fn add_own_forces(
    board: &mut Board,
    sea: &SeaView,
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
        let tag = tag_ship(ship.id);
        board.pieces.extend(selected.map(|_| Piece::Tag(ship.placement(), tag, style)));
    }
    let middles =
        sea.planes().map(|square| Cell::new(square.first.row + 1, square.first.column + 1));
    let over_water =
        middles.filter(|&cell| sea.bounds().contains(cell) && sea.tile(cell) == Tile::Water);
    board.pieces.extend(over_water.map(|cell| Piece::Plane(Trajectory::at(cell), 1.0)));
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
    board.add(show_contacts(unlogged));
}

fn show_contacts<'view>(contacts: impl Iterator<Item = &'view Contact>) -> Piece {
    let describe = |contact: &Contact| EnemyPart {
        cell: contact.cell,
        gear: Gear::new(contact.part, None),
        age: None,
    };
    Piece::EnemyParts(contacts.map(describe).collect())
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
