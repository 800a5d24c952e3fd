//! The colours of a cell, as a terminal would show them.

use std::array;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// For a theme that leaves its colours to the terminal.
const USUAL_INK: Colour = Colour([229, 229, 229]);
const USUAL_GROUND: Colour = Colour([0, 0, 0]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

pub struct CellColours {
    pub ink: Colour,
    pub ground: Colour,
}

impl Colour {
    pub fn spell(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// With so many quarters of the other.
    fn mix(self, other: Self, quarters: u16) -> Self {
        let mix = |own: u8, other: u8| {
            (u16::from(own) * (4 - quarters) + u16::from(other) * quarters) / 4
        };
        Self(array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// The built-in themes name no others.
    fn convert(colour: Color) -> Option<Self> {
        Some(Self(match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::White => [u8::MAX; 3],
            Color::Black => [0; 3],
            _ => return None,
        }))
    }
}

impl CellColours {
    pub fn new(cell: &Cell) -> Self {
        let ground = Colour::convert(cell.bg).unwrap_or(USUAL_GROUND);
        let ink = Colour::convert(cell.fg).unwrap_or(USUAL_INK);
        let ink = if cell.modifier.contains(Modifier::DIM) { ink.mix(ground, 2) } else { ink };
        match cell.modifier.contains(Modifier::REVERSED) {
            true => Self { ink: ground, ground: ink },
            false => Self { ink, ground },
        }
    }

    /// The top and the bottom, if that is all there is to a symbol.
    pub fn find_halves(&self, symbol: &str) -> Option<[Colour; 2]> {
        Some(match symbol {
            " " => [self.ground; 2],
            "▀" => [self.ink, self.ground],
            "▄" => [self.ground, self.ink],
            "█" => [self.ink; 2],
            "░" => [self.ground.mix(self.ink, 1); 2],
            "▓" => [self.ground.mix(self.ink, 3); 2],
            _ => return None,
        })
    }
}
