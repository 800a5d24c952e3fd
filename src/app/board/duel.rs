//! What lies on a duel's boards.

use battleship_ai::{Mistake, Odds};
use battleship_engine::{Cell, Chart, DuelView, Mark, Placement, Player};
use battleship_game::wording::{self, ShipKind};

use super::grid::Grid;
use super::model::{Board, Piece, ShipStyle, Terrain};
use crate::app::board::Wash;
use crate::app::motion::{Animation, Motion};

/// The water and the shots that a chart knows of. Ships go between the two.
pub fn build_chart(grid: Grid, chart: &Chart, odds: Option<&Odds>, is_shaded: bool) -> Board {
    let excluded = chart.excluded();
    let mut board = Board::new(grid, |cell| match odds {
        _ if is_shaded && excluded.contains(cell) => Terrain::Excluded,
        Some(odds) if chart.unknown().contains(cell) => {
            Terrain::Heat(wording::measure_heat(odds, cell) as f32)
        }
        _ => Terrain::Water,
    });
    let mark = |cell: Cell| match chart.mark(cell) {
        Mark::Miss => Some(Piece::Miss(cell)),
        Mark::Hit => Some(Piece::Hit(cell)),
        Mark::Unknown | Mark::Sunk => None,
    };
    board.pieces.extend(grid.list_cells().filter_map(mark));
    board.pieces.extend(odds.and_then(Odds::best).map(Piece::Best));
    board
}

/// A position with its wrecks and its likeliest cell. A mistake lights its cells, in place of the odds.
pub fn build_lesson(
    grid: Grid,
    chart: &Chart,
    odds: Option<&Odds>,
    mistake: Option<Mistake>,
    is_shaded: bool,
) -> Board {
    let mut board = build_chart(grid, chart, odds.filter(|_| mistake.is_none()), is_shaded);
    add_ships(&mut board, chart, &ShipKind::assign(chart.wrecks(), |wreck| wreck.length), 1.0);
    if let Some(Mistake { cells, .. }) = mistake {
        board.range.extend(cells.iter());
        board.pieces.extend(cells.iter().map(|cell| Piece::Wash(cell, Wash::Lit)));
        board.pieces.extend(odds.and_then(Odds::best).map(Piece::Best));
    }
    board
}

/// Ships afloat are drawn only as far as `presence` says, from 0 to 1.
pub fn add_ships(board: &mut Board, chart: &Chart, ships: &[(Placement, ShipKind)], presence: f32) {
    for &(ship, kind) in ships {
        if chart.mark(ship.head) == Mark::Sunk {
            board.add(Piece::Ship(ship, kind, ShipStyle::Wreck));
            continue;
        }
        board.add(Piece::FadingShip(ship, kind, presence));
        for cell in ship.cells().filter(|&cell| chart.hits().contains(cell)) {
            board.pieces.retain(|piece| *piece != Piece::Hit(cell));
            board.add(Piece::Fire(ship, cell));
        }
    }
}

/// Marks where the other player's last volley landed.
pub fn add_latest(board: &mut Board, duel: &DuelView, owner: Player) {
    let volley = duel.volleys_by(owner.opponent()).next_back();
    board.pieces.extend(
        volley.iter().flat_map(|volley| &volley.shots).map(|shot| Piece::Latest(shot.cell)),
    );
}

pub fn add_animation(
    board: &mut Board,
    chart: &Chart,
    ships: &[(Placement, ShipKind)],
    animation: Animation,
) {
    let progress = animation.progress;
    match animation.motion {
        Motion::Aim(path) => board.add(Piece::Sight(*path, animation.ease())),
        Motion::Flight(paths) => {
            board.pieces.extend(paths.iter().map(|path| Piece::Grip(path.to)));
            board.pieces.extend(paths.iter().map(|&path| Piece::Shell(path, progress)));
        }
        Motion::Impact(cells) => {
            let sunk_now = ships.iter().filter(|(ship, _)| {
                chart.mark(ship.head) == Mark::Sunk
                    && cells.iter().any(|&cell| ship.area().contains(cell))
            });
            sunk_now.for_each(|&(ship, kind)| add_sinking(board, ship, kind, 0.0));
            board.pieces.extend(cells.iter().map(|&cell| match chart.mark(cell) {
                Mark::Miss => Piece::Splash(cell, progress),
                _ => Piece::Blast(cell, progress),
            }));
        }
        Motion::Sinking(wrecks) => {
            for &(ship, kind) in ships.iter().filter(|(ship, _)| wrecks.contains(ship)) {
                add_sinking(board, ship, kind, progress);
                board.add(Piece::Label(ship, format!("{kind} sunk")));
            }
        }
        _ => {}
    }
}

/// The ship fades into its wreck, while blasts run along it.
fn add_sinking(board: &mut Board, ship: Placement, kind: ShipKind, progress: f32) {
    board.add(Piece::FadingShip(ship, kind, 1.0 - progress));
    for (part, cell) in ship.cells().enumerate() {
        match 2.0 * progress - part as f32 / f32::from(ship.length) {
            ..=0.0 => board.add(Piece::Fire(ship, cell)),
            blast @ ..1.0 => board.add(Piece::Blast(cell, blast)),
            _ => {}
        }
    }
}
