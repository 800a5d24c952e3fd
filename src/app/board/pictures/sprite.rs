//! The sprites in `assets/sprites`, whose README gives the format. Each size is read when first used.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;

use crate::app::board::grid::PIXEL_SIZES;

pub const TRANSPARENT: u8 = b'.';
const SHEETS: [(u16, &str); 7] = [
    (1, include_str!("../../../../assets/sprites/1.txt")),
    (2, include_str!("../../../../assets/sprites/2.txt")),
    (3, include_str!("../../../../assets/sprites/3.txt")),
    (4, include_str!("../../../../assets/sprites/4.txt")),
    (5, include_str!("../../../../assets/sprites/5.txt")),
    (6, include_str!("../../../../assets/sprites/6.txt")),
    (8, include_str!("../../../../assets/sprites/8.txt")),
];
pub static FONT: LazyLock<Sheet> =
    LazyLock::new(|| parse(include_str!("../../../../assets/sprites/font.txt")));

pub static PORTRAITS: LazyLock<Sheet> =
    LazyLock::new(|| parse(include_str!("../../../../assets/sprites/captains.txt")));

pub type Sheet = HashMap<&'static str, Sprite>;

/// Rows of letters, each of which stands for a colour.
#[derive(Clone, Debug, Default)]
pub struct Sprite(Vec<Vec<u8>>);

/// The sprites for cells of one of the [`PIXEL_SIZES`].
pub fn load(size: u16) -> &'static Sheet {
    static LOADED: [OnceLock<Sheet>; PIXEL_SIZES[0] as usize + 1] = [const { OnceLock::new() }; _];
    LOADED[usize::from(size)].get_or_init(|| {
        match SHEETS.iter().find(|(drawn, _)| *drawn == size) {
            Some((_, text)) => parse(text),
            None => load(size / 2).iter().map(|(&name, sprite)| (name, sprite.double())).collect(),
        }
    })
}

fn parse(text: &'static str) -> Sheet {
    let parse_block = |block: &'static str| {
        let mut lines = block.lines().filter(|line| !line.is_empty());
        let name = lines.next()?;
        Some((name, Sprite(lines.map(|line| line.replace(' ', "").into_bytes()).collect())))
    };
    text.split("# ").filter_map(parse_block).collect()
}

impl Sprite {
    pub fn width(&self) -> i32 {
        self.0.first().map_or(0, Vec::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// The column, the row and the letter of each pixel that is drawn.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let all = (0..self.height()).cartesian_product(0..self.width());
        all.map(|(row, column)| (column, row, self.letter(column, row)))
            .filter(|&(.., letter)| letter != TRANSPARENT)
    }

    /// Beyond the edge, the nearest pixel goes on.
    fn letter(&self, column: i32, row: i32) -> u8 {
        self.0[row.clamp(0, self.height() - 1) as usize][column.clamp(0, self.width() - 1) as usize]
    }

    /// Twice the size, by the Scale2x rule: a quarter of a pixel takes the colour of the two
    /// neighbours on its side if they agree, which turns stairs into slopes.
    fn double(&self) -> Self {
        let find_quarter = |column: i32, row: i32| {
            let across = 2 * (column % 2) - 1;
            let down = 2 * (row % 2) - 1;
            let look = |right: i32, below: i32| self.letter(column / 2 + right, row / 2 + below);
            let beside = look(across, 0);
            let over = look(0, down);
            let is_corner = beside == over && beside != look(0, -down) && over != look(-across, 0);
            if is_corner { beside } else { look(0, 0) }
        };
        let build_row =
            |row| (0..2 * self.width()).map(|column| find_quarter(column, row)).collect();
        Self((0..2 * self.height()).map(build_row).collect())
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use battleship_game::wording::ShipKind;

    #[test]
    fn every_size_has_every_sprite_and_no_two_are_alike() {
        for size in PIXEL_SIZES {
            let sheet = load(size);
            assert!(sheet.keys().sorted().eq(load(PIXEL_SIZES[0]).keys().sorted()), "{size}");
            assert!(sheet.values().map(|sprite| &sprite.0).all_unique(), "{size}");
            for (&name, Sprite(rows)) in sheet {
                let ship = ShipKind::VARIANTS.iter().find(|&&kind| <&str>::from(kind) == name);
                let width = usize::from(size) * usize::from(ship.map_or(1, |kind| kind.length()));
                assert!(
                    rows.len() == usize::from(size) && rows.iter().all(|row| row.len() == width),
                    "{name} {size}"
                );
            }
        }
    }
}
