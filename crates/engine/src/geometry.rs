//! Cells, rectangles, headings and the straight lines that ships lie on.

mod area;
mod cell;
mod heading;
mod placement;

pub use area::Area;
pub use cell::Cell;
pub use heading::Heading;
pub use placement::Placement;
