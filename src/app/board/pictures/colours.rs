//! The colours of a picture. All come from the theme's roles, so that any theme applies.

use crate::app::board::model::ShipStyle;
use crate::app::theme::{Palette, Rgb, Role};

pub struct Colours<'palette> {
    palette: &'palette Palette,
    pub page: Rgb,
    /// The two colours of the chequer.
    pub sea: [Rgb; 2],
    pub fog: [Rgb; 2],
    pub glint: Rgb,
    pub foam: Rgb,
    pub aim: Rgb,
    /// Unlike that of aiming, which looks like a reef over water.
    pub range: Rgb,
    /// From the rim to the core.
    pub flame: [Rgb; 3],
}

impl<'palette> Colours<'palette> {
    pub fn new(palette: &'palette Palette) -> Self {
        let chequer = |role, share| {
            let ground = palette.ground(role);
            [ground, palette.tell_apart(ground, ground.mix(palette.ink(role), share))]
        };
        let fire = palette.ground(Role::Hit);
        let glow = palette.ground(Role::Cursor);
        Self {
            palette,
            page: palette.ground(Role::Text),
            sea: chequer(Role::Water, 0.14),
            fog: chequer(Role::Fog, 0.1),
            glint: palette.ground(Role::Water).mix(palette.ink(Role::Water), 0.45),
            foam: palette.ink(Role::Miss),
            aim: palette.ink(Role::Key),
            range: palette.ink(Role::Title),
            flame: [fire, fire.mix(glow, 0.55), glow.mix(palette.ink(Role::Hit), 0.5)],
        }
    }

    /// Among 256 colours a glint would turn purple, and look like a mark.
    pub fn can_glint(&self) -> bool {
        self.palette.has_fine_shades()
    }

    pub fn find_ground(&self, role: Role) -> Rgb {
        self.palette.ground(role)
    }

    /// A smooth scale from 0 to 1, which grows warmer and never returns to a colour.
    pub fn find_heat(&self, heat: f32) -> Rgb {
        let stops =
            [Role::Cold, Role::Cool, Role::Warm, Role::Hot].map(|role| self.palette.ground(role));
        let position = heat.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let index = (position as usize).min(stops.len() - 2);
        stops[index].mix(stops[index + 1], position - index as f32)
    }

    /// The colour of a sprite's letter. The style decides those of a ship.
    pub fn find(&self, letter: u8, style: ShipStyle) -> Rgb {
        let reef = self.palette.ground(Role::Reef);
        match letter {
            b'r' => self.flame[0],
            b'f' => self.flame[1],
            b'c' => self.flame[2],
            b'm' => self.sea[0].mix(self.foam, 0.7),
            b'a' => self.aim,
            b'v' => self.palette.ground(Role::Ghost).lighten(0.2),
            b'e' => self.palette.ground(Role::Hot),
            b'n' => reef,
            b'l' => reef.lighten(0.4),
            b'u' => reef.darken(0.35),
            _ => self.find_on_ship(letter, style),
        }
    }

    fn find_on_ship(&self, letter: u8, style: ShipStyle) -> Rgb {
        let hull = match style {
            ShipStyle::Own => self.palette.ground(Role::Ship),
            ShipStyle::Selected => self.palette.ground(Role::Flagship),
            ShipStyle::Enemy => self.palette.ground(Role::Enemy),
            ShipStyle::Wreck => {
                self.palette.ground(Role::Sunk).mix(self.palette.ink(Role::Sunk), 0.15)
            }
            ShipStyle::EnemyWreck => {
                self.palette.ground(Role::Sunk).mix(self.palette.ground(Role::Enemy), 0.45)
            }
            ShipStyle::Ghost => self.palette.ground(Role::Ghost),
            ShipStyle::Blocked => self.palette.ground(Role::Blocked),
        };
        match (letter, style) {
            (b'p', ShipStyle::Own) => self.palette.ground(Role::Reef).lighten(0.3),
            (b'y', ShipStyle::Own | ShipStyle::Selected) => self.flame[2],
            (b's' | b'w', ShipStyle::Wreck | ShipStyle::EnemyWreck) => {
                hull.mix(self.palette.ink(Role::Sunk), 0.25)
            }
            (b'y', ShipStyle::Wreck | ShipStyle::EnemyWreck) | (b'g', _) => hull.darken(0.78),
            (b'k' | b't', _) => hull.darken(0.52),
            (b'o', _) => hull.darken(0.3),
            (b's', _) => hull.lighten(0.5),
            (b'w' | b'y', _) => hull.lighten(0.9),
            _ => hull,
        }
    }
}
