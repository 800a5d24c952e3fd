//! Paints water, hulls and marks on a grid.
//!
//! Shapes are made of pixels, two to a character, and shown as half blocks. A theme without
//! colours shows glyphs instead.

use std::collections::HashMap;

use battleship_engine::{Area, Cell, Heading, Placement};
use ratatui::layout::Position;
use ratatui::style::Style;

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::theme::{Role, Theme};

/// What a theme without colours fills with its glyph, in cells so large that one would be lost.
const HATCHED: [Role; 6] =
    [Role::Ship, Role::Hit, Role::Sunk, Role::Ghost, Role::Blocked, Role::Cursor];
const SHORTEST_HATCHED: u16 = 4;

pub struct Painter<'theme> {
    grid: Grid,
    theme: &'theme Theme,
    pixels: HashMap<Cell, Role>,
    glyphs: HashMap<Position, (char, Role)>,
}

impl<'theme> Painter<'theme> {
    pub fn new(grid: Grid, theme: &'theme Theme) -> Self {
        Self { grid, theme, pixels: HashMap::new(), glyphs: HashMap::new() }
    }

    /// Covers a whole cell.
    pub fn flood(&mut self, cell: Cell, role: Role) {
        self.animate(cell, role, 0.0);
    }

    /// Covers a whole cell, with the glyph that is so far from the role's first to its last.
    pub fn animate(&mut self, cell: Cell, role: Role, progress: f32) {
        self.shade(cell, role, progress, role);
    }

    /// Like [`Painter::animate`], in the style of another role.
    pub fn shade(&mut self, cell: Cell, symbol: Role, progress: f32, role: Role) {
        self.fill(cell, role, |_| true);
        self.write(cell, 0, self.theme.animate(symbol, progress), role);
    }

    pub fn paint_ship(&mut self, ship: Placement, role: Role) {
        ship.cells().for_each(|cell| self.paint_part(ship, cell, role));
    }

    /// Paints one cell's share of a ship's hull.
    pub fn paint_part(&mut self, ship: Placement, cell: Cell, role: Role) {
        let hull = self.find_pixels(ship.area()).grow(-i32::from(!self.is_flat()), -1);
        let is_rounded = self.rows() > 2;
        let is_corner = |pixel: Cell| {
            Heading::ALL.iter().filter(|&&heading| !hull.contains(pixel.step(heading, 1))).count()
                > 1
        };
        self.fill(cell, role, |pixel| hull.contains(pixel) && !(is_rounded && is_corner(pixel)));
        self.write(cell, 0, self.theme.glyph(role), role);
    }

    /// Paints a cell as a part of some ship whose lie is not known.
    pub fn paint_lone_part(&mut self, cell: Cell, role: Role) {
        self.paint_part(Placement::new(cell, Heading::North, 1), cell, role);
    }

    /// Puts the glyph of one role on a cell, in the style of another.
    pub fn stamp(&mut self, cell: Cell, symbol: Role, role: Role) {
        self.write(cell, 0, self.theme.glyph(symbol), role);
    }

    /// Like [`Painter::stamp`], just right of the middle.
    pub fn stamp_beside(&mut self, cell: Cell, symbol: Role, role: Role) {
        self.write(cell, 1, self.theme.glyph(symbol), role);
    }

    /// Brackets right beside the glyph.
    pub fn bracket_glyph(&mut self, cell: Cell, [left, right]: [char; 2], role: Role) {
        self.write(cell, -1, left, role);
        self.write(cell, 1, right, role);
    }

    /// Brackets at the edges of the cell.
    pub fn bracket(&mut self, cell: Cell, [left, right]: [char; 2], role: Role) {
        let reach = self.reach();
        self.write(cell, -reach, left, role);
        self.write(cell, reach, right, role);
    }

    /// Lights up a cell, and keeps its glyph.
    pub fn paint_cursor(&mut self, cell: Cell) {
        let glyph = self
            .grid
            .locate(cell)
            .and_then(|middle| self.glyphs.get(&middle))
            .map_or(' ', |&(glyph, _)| glyph);
        self.fill(cell, Role::Cursor, |_| true);
        (-self.reach()..self.reach())
            .for_each(|offset| self.write(cell, offset, ' ', Role::Cursor));
        self.write(cell, 0, glyph, Role::Cursor);
        self.bracket(cell, ['[', ']'], Role::Cursor);
    }

    pub fn finish(self, canvas: &mut Canvas) {
        for position in self.grid.water().positions() {
            let (symbol, style) = match self.glyphs.get(&position) {
                Some(&(glyph, role)) => (glyph, self.theme.style(role)),
                None => self.blend(position),
            };
            canvas.put(position, symbol, style);
        }
    }

    /// Cells one row high split each character into left and right; taller ones, top and bottom.
    fn is_flat(&self) -> bool {
        self.rows() == 1
    }

    /// The height of a cell.
    fn rows(&self) -> u16 {
        self.grid.scale.height() / 2
    }

    fn reach(&self) -> i16 {
        self.grid.scale.width() as i16 / 2
    }

    fn find_pixels(&self, cells: Area) -> Area {
        let width = i32::from(self.grid.scale.width());
        let height = i32::from(self.rows());
        let (width, height) =
            if self.is_flat() { (2 * width, height) } else { (width, 2 * height) };
        let find_corner = |row: i32, column: i32| {
            let first = self.grid.shown.first;
            Cell::new(
                (row - first.row) * height + i32::from(self.grid.scale.shift()),
                (column - first.column) * width,
            )
        };
        let beyond = find_corner(cells.last.row + 1, cells.last.column + 1);
        Area::new(
            find_corner(cells.first.row, cells.first.column),
            Cell::new(beyond.row - 1, beyond.column - 1),
        )
    }

    fn fill(&mut self, cell: Cell, role: Role, is_inside: impl Fn(Cell) -> bool) {
        if self.grid.shown.contains(cell) {
            let pixels = self.find_pixels(Area::new(cell, cell)).cells();
            self.pixels.extend(pixels.filter(|&pixel| is_inside(pixel)).map(|pixel| (pixel, role)));
        }
    }

    pub fn write(&mut self, cell: Cell, offset: i16, glyph: char, role: Role) {
        if let Some(middle) = self.grid.locate(cell) {
            self.glyphs.insert(
                Position::new(middle.x.saturating_add_signed(offset), middle.y),
                (glyph, role),
            );
        }
    }

    fn blend(&self, position: Position) -> (char, Style) {
        let water = self.grid.water();
        let row = i32::from(position.y - water.y);
        let column = i32::from(position.x - water.x);
        let (half_block, first, towards_second) = match self.is_flat() {
            true => ('▌', Cell::new(row, 2 * column), Heading::East),
            false => ('▀', Cell::new(2 * row, column), Heading::South),
        };
        let roles = [first, first.step(towards_second, 1)]
            .map(|pixel| self.pixels.get(&pixel).unwrap_or(&Role::Text));
        match roles.map(|&role| self.theme.style(role).bg) {
            [Some(first), Some(second)] if first == second => (' ', Style::new().bg(first)),
            [Some(first), Some(second)] => (half_block, Style::new().fg(first).bg(second)),
            _ if self.rows() >= SHORTEST_HATCHED
                && roles[0] == roles[1]
                && HATCHED.contains(roles[0]) =>
            {
                (self.theme.glyph(*roles[0]), self.theme.style(*roles[0]))
            }
            _ => (' ', Style::new()),
        }
    }
}
