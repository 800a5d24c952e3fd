//! The duel: two hidden boards.

mod berth;
mod board_size;
mod cell_set;
mod chart;
mod error;
mod fleet;
mod game;
mod layout;
mod notation;
mod one_sided;
mod packing;
mod preset;
mod public_half;
mod rules;
mod turn_order;
mod view;
mod waters;

pub use berth::Berth;
pub use board_size::BoardSize;
pub use cell_set::CellSet;
pub use chart::{Chart, Mark};
pub use error::{DuelError, RulesError};
pub use fleet::Fleet;
pub use game::{Duel, DuelAction};
pub use layout::Layout;
pub use notation::NotationError;
pub use one_sided::{DuelMessage, OneSidedDuel};
pub use preset::Preset;
pub use public_half::Volley;
pub use rules::{Gunnery, RuleOptions, Rules};
pub use turn_order::{Handicap, HandicapSize, TurnOrder};
pub use view::DuelView;
pub use waters::{Report, Shot, Waters};
