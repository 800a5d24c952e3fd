//! Cells, rectangles, headings and the straight lines that ships lie on.

mod area;
mod cell;
mod cell_map;
mod heading;
mod placement;

pub use area::Area;
pub use cell::Cell;
pub use cell_map::CellMap;
pub use heading::Heading;
pub use placement::Placement;
