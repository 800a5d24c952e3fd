use std::time::Duration;

use battleship_engine::Phase;

pub const FRAME_TIME: Duration = Duration::from_millis(70);

/// The progress of a brief effect on the cells that were just shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    pub frame: usize,
}

impl Animation {
    pub const FRAMES: usize = 5;
    pub const START: Self = Self { frame: 0 };
    /// One frame that shows nothing, long enough for keys typed ahead to arrive and be dropped.
    pub const PAUSE: Self = Self { frame: Self::FRAMES };

    pub fn advance(self) -> Option<Self> {
        Some(Self { frame: self.frame + 1 }).filter(|next| next.is_visible())
    }

    /// Cuts an animation short, unless it is the one that ends the game.
    pub fn skip(animation: &mut Option<Self>, phase: Phase) {
        animation.take_if(|_| phase.ending().is_none());
    }

    pub fn is_visible(self) -> bool {
        self.frame < Self::FRAMES
    }
}
