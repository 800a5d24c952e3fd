//! A link that a phone's camera can read.

use qrcode::{Color as Module, EcLevel, QrCode};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use crate::app::canvas::Canvas;

/// In modules, the widest first. The standard asks for 4, and cameras manage with less.
const MARGINS: [u16; 3] = [3, 2, 1];

/// A module is one column wide and half a row high.
pub struct QrPicture {
    code: QrCode,
    margin: u16,
}

impl QrPicture {
    /// `None` if the space is too small, or the theme has no half blocks.
    pub fn fit(link: &str, space: Size, canvas: &Canvas) -> Option<Self> {
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let room = space.width.min(2 * space.height);
        let margin = MARGINS.into_iter().find(|margin| code.width() as u16 + 2 * margin <= room)?;
        canvas.theme.allows('▀').then_some(Self { code, margin })
    }

    pub fn size(&self) -> Size {
        let side = self.code.width() as u16 + 2 * self.margin;
        Size::new(side, side.div_ceil(2))
    }

    /// The light modules are the ink, so that it also reads on a dark terminal that shows no colour.
    pub fn draw(&self, canvas: &mut Canvas, corner: Position) {
        let style = Style::new().fg(Color::White).bg(Color::Black);
        for place in Rect::from((Position::ORIGIN, self.size())).positions() {
            let symbol = match [0, 1].map(|half| self.is_light(place.x, 2 * place.y + half)) {
                [true, true] => '█',
                [true, false] => '▀',
                [false, true] => '▄',
                [false, false] => ' ',
            };
            canvas.put(Position::new(corner.x + place.x, corner.y + place.y), symbol, style);
        }
    }

    fn is_light(&self, column: u16, row: u16) -> bool {
        let find = |place: u16| {
            place
                .checked_sub(self.margin)
                .map(usize::from)
                .filter(|&index| index < self.code.width())
        };
        find(column).zip(find(row)).is_none_or(|module| self.code[module] == Module::Light)
    }
}
