//! Lines and bars as rectangles, since a font's would not meet their neighbours.

/// In the device's pixels, from the corner of a cell.
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy)]
enum Arm {
    Up,
    Down,
    Left,
    Right,
}

/// `None` for a symbol that is left to the font.
pub fn list_patches(symbol: &str, width: f64) -> Option<Vec<Patch>> {
    let cell = Patch { left: 0.0, top: 0.0, width, height: 2.0 * width };
    let thin = (width / 9.0).round().max(1.0);
    let symbol = symbol.chars().next()?;
    let arms: &[Arm] = match symbol {
        '▁'..='▇' => {
            let height = (cell.height * f64::from(symbol as u32 - '▀' as u32) / 8.0).round();
            return Some(vec![Patch { top: cell.height - height, height, ..cell }]);
        }
        '▌' => return Some(vec![Patch { width: (width / 2.0).round(), ..cell }]),
        '─' | '━' => &[Arm::Left, Arm::Right],
        '│' | '┃' => &[Arm::Up, Arm::Down],
        '╭' | '┏' => &[Arm::Down, Arm::Right],
        '╮' | '┓' => &[Arm::Down, Arm::Left],
        '╰' | '┗' => &[Arm::Up, Arm::Right],
        '╯' | '┛' => &[Arm::Up, Arm::Left],
        _ => return None,
    };
    let thickness = if "━┃┏┓┗┛".contains(symbol) { 2.0 * thin } else { thin };
    Some(arms.iter().map(|arm| arm.reach(cell, thickness)).collect())
}

impl Arm {
    /// From the middle of a cell to its edge.
    fn reach(self, cell: Patch, thickness: f64) -> Patch {
        let left = ((cell.width - thickness) / 2.0).floor();
        let top = ((cell.height - thickness) / 2.0).floor();
        let joint = Patch { left, top, width: thickness, height: thickness };
        match self {
            Self::Up => Patch { top: 0.0, height: top + thickness, ..joint },
            Self::Down => Patch { height: cell.height - top, ..joint },
            Self::Left => Patch { left: 0.0, width: left + thickness, ..joint },
            Self::Right => Patch { width: cell.width - left, ..joint },
        }
    }
}
