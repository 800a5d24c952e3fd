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

    pub fn has_room(size: Size) -> bool {
        let smallest = Self::choose(size).smallest_size();
        size.width >= smallest.width && size.height >= smallest.height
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
