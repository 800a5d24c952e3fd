//! Draws a board with a glyph in each cell, for any terminal.

mod painter;

use battleship_engine::{Cell, Part, Placement, Warship};
use battleship_game::wording::Gear;

use self::painter::Painter;
use super::model::{Board, EnemyPart, Piece, ShipStyle, Terrain, Wash};
use crate::app::canvas::Canvas;
use crate::app::theme::Role;

pub const ENEMY_BRACKETS: [char; 2] = ['<', '>'];
const HEAT_STYLES: [Role; 4] = [Role::Cold, Role::Cool, Role::Warm, Role::Hot];

pub fn draw(board: &Board, canvas: &mut Canvas) {
    let mut painter = Painter::new(board.grid, canvas.theme);
    for (&cell, &terrain) in &board.terrain {
        paint_terrain(&mut painter, cell, terrain, board.range.contains(&cell));
    }
    for piece in &board.pieces {
        paint_piece(&mut painter, piece);
    }
    painter.finish(canvas);
}

fn paint_terrain(painter: &mut Painter, cell: Cell, terrain: Terrain, is_in_range: bool) {
    let role = match terrain {
        Terrain::Heat(heat) => {
            let style = HEAT_STYLES
                [((heat * HEAT_STYLES.len() as f32) as usize).min(HEAT_STYLES.len() - 1)];
            return painter.shade(cell, Role::Heat, heat, style);
        }
        Terrain::Reef | Terrain::ReefInFog => Role::Reef,
        Terrain::Excluded => Role::Excluded,
        Terrain::UnderPlane => Role::Plane,
        Terrain::Fog if is_in_range => Role::FogInRange,
        Terrain::Fog => Role::Fog,
        Terrain::Water if is_in_range => Role::InRange,
        Terrain::Water => Role::Water,
    };
    painter.flood(cell, role);
}

fn paint_piece(painter: &mut Painter, piece: &Piece) {
    match *piece {
        Piece::Ship(ship, _, style) => {
            painter.paint_ship(ship, find_role(style));
            if style == ShipStyle::Selected {
                ship.cells().for_each(|cell| stamp_part(painter, cell, Gear::Hull, style));
            }
        }
        Piece::FadingShip(ship, _, presence) => {
            let parts = ship.cells().take((presence * f32::from(ship.length)).round() as usize);
            parts.for_each(|cell| painter.paint_part(ship, cell, Role::Ship));
        }
        Piece::Warship(ship, style) | Piece::SailingWarship(ship, style, ..) => {
            paint_warship(painter, ship, style)
        }
        Piece::EnemyParts(ref parts) => {
            parts.iter().for_each(|&part| paint_enemy_part(painter, part))
        }
        Piece::Sunken(ship, style) => paint_sunken(painter, ship, style),
        Piece::Tag(ship, letter, style) => {
            painter.write(ship.cannon(), -1, letter, find_role(style))
        }
        Piece::Wake(ship) => {
            ship.cells().for_each(|cell| painter.stamp(cell, Role::Ghost, Role::InRange))
        }
        Piece::Part(cell, part, style) => paint_lone_part(painter, cell, part, style),
        Piece::Wash(cell, wash) => paint_wash(painter, cell, wash),
        Piece::Buoy(cell, holder) => {
            painter.stamp(cell, Role::Best, holder.map_or(Role::Marked, find_role))
        }
        Piece::Flash(cell) => painter.stamp(cell, Role::Blast, Role::Blast),
        Piece::Miss(cell) => painter.paint_lone_part(cell, Role::Miss),
        Piece::Hit(cell) => painter.paint_lone_part(cell, Role::Hit),
        Piece::Fire(ship, cell) => painter.paint_part(ship, cell, Role::Hit),
        Piece::Latest(cell) => painter.bracket(cell, ['(', ')'], Role::Latest),
        Piece::Marked(cell) => painter.flood(cell, Role::Marked),
        Piece::FiredAt(cell) => painter.flood(cell, Role::Fired),
        Piece::Best(cell) => painter.shade(cell, Role::Best, 0.0, Role::Hot),
        Piece::Plane(path, progress) if progress < 1.0 => {
            painter.flood(path.find_cell(progress), Role::Plane)
        }
        Piece::Sight(path, progress) => painter.paint_cursor(path.find_cell(progress)),
        Piece::Grip(cell) => painter.bracket(cell, ['[', ']'], Role::Cursor),
        Piece::Shell(path, progress) => {
            painter.stamp(path.find_cell(progress), Role::Fired, Role::Fired)
        }
        Piece::Splash(cell, progress) => painter.animate(cell, Role::Splash, progress),
        Piece::Blast(cell, progress) => painter.animate(cell, Role::Blast, progress),
        Piece::Plane(..) | Piece::Cross(_) | Piece::Label(..) => {}
    }
}

/// Most are a sign beside the cell's own glyph, which still tells fog from water.
fn paint_wash(painter: &mut Painter, cell: Cell, wash: Wash) {
    match wash {
        Wash::Threat => painter.write(cell, 1, '!', Role::Hot),
        Wash::Track(chance) => paint_terrain(painter, cell, Terrain::Heat(chance), false),
        Wash::Reach => painter.stamp(cell, Role::Ghost, Role::InRange),
        Wash::NearBuoy => painter.write(cell, -1, ':', Role::Warm),
        Wash::Haven => painter.write(cell, -1, '+', Role::Ghost),
        Wash::EnemyHaven => painter.write(cell, -1, '/', Role::Enemy),
        Wash::Lit => painter.write(cell, 1, '<', Role::Marked),
        Wash::Wake => painter.write(cell, 0, '"', Role::Splash),
    }
}

fn find_role(style: ShipStyle) -> Role {
    match style {
        ShipStyle::Own => Role::Ship,
        ShipStyle::Selected => Role::Flagship,
        ShipStyle::Enemy => Role::Enemy,
        ShipStyle::Wreck | ShipStyle::EnemyWreck => Role::Sunk,
        ShipStyle::Ghost => Role::Ghost,
        ShipStyle::Blocked => Role::Blocked,
    }
}

fn paint_warship(painter: &mut Painter, ship: Warship, style: ShipStyle) {
    let wreck = if ship.ship.is_sunk() { Role::Sunk } else { Role::Hit };
    for (cell, part) in ship.parts() {
        painter.paint_part(
            ship.placement(),
            cell,
            if part == Part::Destroyed { wreck } else { find_role(style) },
        );
        stamp_part(painter, cell, Gear::new(part, Some(ship.id.class)), style);
    }
    if style == ShipStyle::Selected {
        painter.bracket_glyph(ship.placement().head, ['{', '}'], Role::Flagship);
    }
}

fn paint_sunken(painter: &mut Painter, ship: Placement, style: ShipStyle) {
    for cell in ship.cells() {
        painter.flood(cell, Role::Excluded);
        painter.stamp(cell, Role::Sunk, Role::Excluded);
        if style == ShipStyle::EnemyWreck {
            painter.bracket_glyph(cell, ENEMY_BRACKETS, Role::Excluded);
        }
    }
}

/// One that may have moved has its age in place of a bracket, and dims after a turn.
fn paint_enemy_part(painter: &mut Painter, EnemyPart { cell, gear, age }: EnemyPart) {
    let Some(age @ 1..) = age else {
        return paint_lone_part(painter, cell, gear, ShipStyle::Enemy);
    };
    let role = if age == 1 { Role::Fired } else { Role::FogInRange };
    painter.flood(cell, role);
    painter.stamp(cell, find_symbol(gear), role);
    painter.bracket_glyph(
        cell,
        [ENEMY_BRACKETS[0], char::from_digit(age.into(), 10).unwrap_or('+')],
        role,
    );
}

fn paint_lone_part(painter: &mut Painter, cell: Cell, gear: Gear, style: ShipStyle) {
    painter.paint_lone_part(cell, if gear == Gear::Wreck { Role::Sunk } else { find_role(style) });
    stamp_part(painter, cell, gear, style);
}

fn stamp_part(painter: &mut Painter, cell: Cell, gear: Gear, style: ShipStyle) {
    let role = if gear == Gear::Wreck { Role::Sunk } else { find_role(style) };
    if gear != Gear::Wreck {
        painter.stamp(cell, find_symbol(gear), role);
    }
    if style == ShipStyle::Enemy {
        painter.bracket_glyph(cell, ENEMY_BRACKETS, role);
    }
    if gear == Gear::CannonAndEngine {
        painter.stamp_beside(cell, Role::Engine, role);
    }
}

/// The role whose glyph stands for a part.
pub fn find_symbol(gear: Gear) -> Role {
    match gear {
        Gear::Radar => Role::Radar,
        Gear::Cannon | Gear::CannonAndEngine => Role::Cannon,
        Gear::Engine => Role::Engine,
        Gear::Hull => Role::Ship,
        Gear::Wreck => Role::Hit,
    }
}
