//! A fleet battle's sea with a panel beside it, for every screen that shows one.

use battleship_engine::{
    Area, Battle, BattleView, Cell, EngagementView, Part, Player, Tile, Warship,
};
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::grid::{Grid, Labels};
use super::painter::Painter;
use crate::theme::Role;
use crate::view::canvas::Canvas;

const PANEL_WIDTH: u16 = 45;
const PANEL_HEIGHT: u16 = 22;
pub const ENEMY_BRACKETS: [char; 2] = ['<', '>'];

pub struct SeaLayout {
    pub grid: Grid,
    pub panel: Rect,
}

impl SeaLayout {
    pub fn arrange(bounds: Area, focus: Cell, area: Rect) -> Self {
        let gap = if area.width > 100 { 4 } else { 1 };
        let grid = Grid::scroll(
            bounds,
            Labels::Numbers,
            focus,
            Rect { width: area.width - PANEL_WIDTH - gap, ..area }.as_size(),
        );
        let size = grid.size();
        let columns = Layout::horizontal([size.width, PANEL_WIDTH]).flex(Flex::Center).spacing(gap);
        let [sea, panel] = area
            .centered_vertically(Constraint::Length(size.height.max(PANEL_HEIGHT)))
            .layout(&columns);
        Self { grid: grid.move_to(sea.as_position()), panel }
    }
}

/// What lies under a cell as a player sees it. `is_in_range` shades it.
pub fn find_ground(view: &EngagementView, cell: Cell, is_in_range: bool) -> Role {
    match view.sea.tile(cell) {
        Tile::Reef => Role::Reef,
        Tile::Unseen if view.fired.contains(&cell) => Role::Fired,
        Tile::Unseen if is_in_range => Role::FogInRange,
        Tile::Unseen => Role::Fog,
        _ if view.sea.is_under_plane(cell) => Role::Plane,
        _ if is_in_range => Role::InRange,
        _ => Role::Water,
    }
}

/// What lies under a cell during deployment: the player's zone is the only water shown.
pub fn find_deployment_ground(sea: &BattleView, cell: Cell) -> Role {
    match sea.tile(cell) {
        Tile::Reef => Role::Reef,
        _ if sea.zone(sea.player()).contains(cell) => Role::Water,
        _ => Role::Fog,
    }
}

pub fn paint_warship(painter: &mut Painter, ship: Warship, livery: Role) {
    for (cell, part) in ship.parts() {
        let wreck = if ship.ship.is_sunk() { Role::Sunk } else { Role::Hit };
        painter.paint_part(
            ship.placement(),
            cell,
            if part == Part::Destroyed { wreck } else { livery },
        );
        stamp_part(painter, cell, part, livery);
    }
}

pub fn paint_contacts(painter: &mut Painter, sea: &BattleView) {
    for contact in sea.contacts() {
        painter.paint_lone_part(
            contact.cell,
            if contact.part == Part::Destroyed { Role::Sunk } else { Role::Enemy },
        );
        stamp_part(painter, contact.cell, contact.part, Role::Enemy);
    }
}

/// Draws the whole sea with both fleets, Player 2's in the enemy's colours.
pub fn draw_open_sea(
    canvas: &mut Canvas,
    layout: &SeaLayout,
    battle: &Battle,
    highlight: Option<Cell>,
) {
    let view = battle.view(Player::One);
    let mut painter = Painter::open(layout.grid, canvas, None, |cell| {
        if view.tile(cell) == Tile::Reef { Role::Reef } else { Role::Water }
    });
    for (owner, livery) in [(Player::One, Role::Ship), (Player::Two, Role::Enemy)] {
        battle.ships(owner).into_iter().for_each(|ship| paint_warship(&mut painter, ship, livery));
    }
    if let Some(cell) = highlight {
        painter.paint_cursor(cell);
    }
    painter.finish(canvas);
}

fn find_symbol(part: Part) -> Role {
    match part {
        Part::Radar => Role::Radar,
        Part::Cannon => Role::Cannon,
        Part::Engine => Role::Engine,
        Part::Hull => Role::Ship,
        Part::Destroyed => Role::Hit,
    }
}

fn stamp_part(painter: &mut Painter, cell: Cell, part: Part, livery: Role) {
    if part != Part::Destroyed {
        painter.stamp(cell, find_symbol(part), livery);
        if livery == Role::Enemy {
            painter.bracket_glyph(cell, ENEMY_BRACKETS, livery);
        }
    }
}
