//! Large letters, portraits, and ships shown out of the water.

use battleship_engine::{Area, Cell, Heading, Placement};
use battleship_game::wording::ShipKind;
use ratatui::layout::Rect;

use super::brush::Brush;
use super::colours::Colours;
use super::pixels::Pixels;
use super::ships;
use super::sprite::{FONT, PORTRAITS, Sprite};
use crate::app::board::grid::{Grid, Scale};
use crate::app::board::model::ShipStyle;
use crate::app::canvas::Canvas;
use crate::app::layout::centre;
use crate::app::theme::{Palette, Rgb, Role};

/// With a row for the shadow. It is also the rows of characters that doubled letters take.
const LETTER_HEIGHT: u16 = 6;

/// A line of text in the large font.
pub struct Headline(Vec<&'static Sprite>);

impl Headline {
    /// `None` if the font lacks a letter.
    pub fn new(text: &str) -> Option<Self> {
        let find = |letter: char| match letter {
            ' ' => FONT.get("space"),
            _ => FONT.get(letter.to_ascii_uppercase().to_string().as_str()),
        };
        text.chars().map(find).collect::<Option<_>>().map(Self)
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|letter| letter.width() as u16 + 1).sum()
    }

    /// As large as fits, in the middle of an area. Letters drop in one by one as `progress` nears 1.
    pub fn draw(
        &self,
        role: Role,
        progress: f32,
        palette: &Palette,
        canvas: &mut Canvas,
        area: Rect,
    ) {
        let zoom = (area.width / self.width()).min(2 * area.height / LETTER_HEIGHT).max(1);
        let area = centre(area, zoom * self.width(), zoom * LETTER_HEIGHT / 2);
        let page = palette.ground(Role::Text);
        let ink = palette.ink(role);
        let zoom = i32::from(zoom);
        let mut pixels = Pixels::new([area.width.into(), 2 * i32::from(area.height)], page);
        // A shadow would fill the gaps in the smallest letters.
        let mut left = 0;
        let shadow = i32::from(zoom > 1);
        for (index, letter) in self.0.iter().enumerate() {
            let arrival = (2.0 * progress - index as f32 / self.0.len() as f32).clamp(0.0, 1.0);
            let top = ((arrival - 1.0) * (zoom * i32::from(LETTER_HEIGHT)) as f32) as i32;
            for (column, row, _) in letter.pixels() {
                let corner = [left + zoom * column, top + zoom * row];
                pixels.fill(corner.map(|edge| edge + shadow), [zoom; 2], page.mix(ink, 0.22), 1.0);
                pixels.fill(corner, [zoom; 2], ink.mix(Rgb::WHITE, 0.08 * (4 - row) as f32), 1.0);
            }
            left += zoom * (letter.width() + 1);
        }
        pixels.draw(area, page, palette, canvas);
    }
}

/// Draws a ship on the page, two rows high and `side` columns for each of its cells.
pub fn draw_icon(kind: ShipKind, style: ShipStyle, side: u16, canvas: &mut Canvas, area: Rect) {
    let Some(palette) = canvas.palette else { return };
    let bow = Cell::new(0, i32::from(kind.length()) - 1);
    let grid = Grid::bare(Area::new(Cell::default(), bow), Scale::Pixels(side), area.as_position());
    let mut brush = Brush::new(grid, Colours::new(palette));
    ships::paint_ship(
        &mut brush,
        Placement::new(bow, Heading::East, kind.length()),
        kind,
        style,
        1.0,
    );
    brush.pixels.draw(grid.water(), brush.colours.page, palette, canvas);
}

/// In the top left corner of an area.
pub fn draw_portrait(name: &str, palette: &Palette, canvas: &mut Canvas, area: Rect) {
    let sprite = &PORTRAITS[name];
    let colours = Colours::new(palette);
    let mut pixels = Pixels::new([sprite.width(), sprite.height()], colours.glint);
    for (column, row, letter) in sprite.pixels() {
        pixels.blend([column, row], colours.find(letter, ShipStyle::Own), 1.0);
    }
    let frame = Rect { width: sprite.width() as u16, height: sprite.height() as u16 / 2, ..area };
    pixels.draw(frame.intersection(area), colours.page, palette, canvas);
}
