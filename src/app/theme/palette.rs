//! A theme's exact colours, for pictures, which mix them.

use std::collections::HashMap;

use anstyle::{Ansi256Color, RgbColor};
use ratatui::style::{Color, Style};

use super::colour::{SIXTEEN, find_index};
use super::depth::ColourDepth;
use super::role::Role;

/// The 256-colour table has a cube of six steps a side from here, with blue changing fastest.
const CUBE_START: u8 = 16;
const STEPS: u8 = 6;
const RED_STEP: u8 = STEPS * STEPS;
const GREYS_START: u8 = 232;
/// Without colours for these, a picture would lose something that the player must see.
const PAINTED: [Role; 14] = [
    Role::Text,
    Role::Key,
    Role::Water,
    Role::Miss,
    Role::Ship,
    Role::Hit,
    Role::Sunk,
    Role::Ghost,
    Role::Blocked,
    Role::Cursor,
    Role::Flagship,
    Role::Enemy,
    Role::Reef,
    Role::Fog,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb([u8; 3]);

#[derive(Clone, Debug)]
pub struct Palette {
    /// Each role's ink and ground.
    roles: HashMap<Role, [Rgb; 2]>,
    depth: ColourDepth,
    /// What pictures take the page to be, if it is left to the terminal.
    assumed_page: Option<Rgb>,
}

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([u8::MAX; 3]);

    /// With a `share` of the other colour, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mix_channel = |channel: usize| {
            let own = f32::from(self.0[channel]);
            (own + (f32::from(other.0[channel]) - own) * share + 0.5) as u8
        };
        Self([mix_channel(0), mix_channel(1), mix_channel(2)])
    }

    pub fn lighten(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub fn darken(self, share: f32) -> Self {
        self.mix(Self::BLACK, share)
    }

    /// A named colour counts as its usual value.
    fn new(colour: Color) -> Option<Self> {
        Some(match colour {
            Color::Rgb(red, green, blue) => Self([red, green, blue]),
            Color::Indexed(index) => Self::from_index(index),
            _ => Self::from_index(SIXTEEN.iter().position(|&name| name == colour)? as u8),
        })
    }

    /// The nearest of the 256 colours, except that a blue never turns teal, as darker ones would.
    fn find_index_as_blue(self) -> u8 {
        let index = find_index(self.0);
        let Self([_, green, blue]) = self;
        let Self([near_red, near_green, near_blue]) = Self::from_index(index);
        let has_turned =
            blue > green.saturating_add(10) && near_blue == near_green && near_red < near_green;
        index + u8::from(has_turned && near_blue < u8::MAX)
    }

    fn from_index(index: u8) -> Self {
        let RgbColor(red, green, blue) =
            anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA);
        Self([red, green, blue])
    }
}

impl Palette {
    /// `None` for a theme without colours, or a terminal with too few.
    pub(super) fn new(exact_styles: &HashMap<Role, Style>, depth: ColourDepth) -> Option<Self> {
        let read = |(&role, style): (&Role, &Style)| {
            Some((role, [Rgb::new(style.fg?)?, Rgb::new(style.bg?)?]))
        };
        let roles: HashMap<_, _> = exact_styles.iter().filter_map(read).collect();
        let has_colour = PAINTED.iter().all(|role| roles.contains_key(role));
        (has_colour && depth != ColourDepth::Basic).then_some(Self {
            roles,
            depth,
            assumed_page: None,
        })
    }

    /// Pixels of the page's colour then show the terminal's own background.
    pub(super) fn clear_page(&mut self) {
        self.assumed_page = Some(self.ground(Role::Text));
    }

    pub fn ink(&self, role: Role) -> Rgb {
        self.find(role)[0]
    }

    pub fn ground(&self, role: Role) -> Rgb {
        self.find(role)[1]
    }

    /// The nearest colour that the terminal has. Searching is slow, so what is `found` is kept.
    pub fn reduce(
        &self,
        colour @ Rgb([red, green, blue]): Rgb,
        found: &mut HashMap<Rgb, u8>,
    ) -> Color {
        match self.depth {
            _ if self.assumed_page == Some(colour) => Color::Reset,
            ColourDepth::Full => Color::Rgb(red, green, blue),
            _ => {
                Color::Indexed(*found.entry(colour).or_insert_with(|| colour.find_index_as_blue()))
            }
        }
    }

    /// Whether a faint mix of two colours keeps its hue.
    pub fn has_fine_shades(&self) -> bool {
        self.depth == ColourDepth::Full
    }

    /// `variant`, which is meant to differ faintly from `base`. Among 256 colours it could come out
    /// the same or in another hue, so there it is the next grey, or a step in blue or else red.
    pub fn tell_apart(&self, base: Rgb, variant: Rgb) -> Rgb {
        if self.has_fine_shades() {
            return variant;
        }
        let index = base.find_index_as_blue();
        Rgb::from_index(match index {
            u8::MAX => index - 1,
            GREYS_START.. => index + 1,
            _ if (index - CUBE_START) % STEPS < STEPS - 1 => index + 1,
            _ if index < GREYS_START - RED_STEP => index + RED_STEP,
            _ => index - RED_STEP,
        })
    }

    fn find(&self, role: Role) -> [Rgb; 2] {
        *self.roles.get(&role).unwrap_or(&self.roles[&Role::Text])
    }
}
