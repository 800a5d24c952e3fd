//! Whether panels lie side by side or one below the other.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wide,
    /// A split pane, or a phone held upright.
    Narrow,
}

impl Shape {
    pub fn choose(size: Size) -> Self {
        if size.width >= Self::Wide.smallest_size().width { Self::Wide } else { Self::Narrow }
    }

    pub fn smallest_size(self) -> Size {
        self.pick(Size::new(80, 24), Size::new(44, 32))
    }

    pub fn pick<T>(self, wide: T, narrow: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Narrow => narrow,
        }
    }
}
