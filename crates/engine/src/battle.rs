//! The fleet battle: two fleets on one sea, with movement, range and sight.

mod abilities;
mod assignment;
mod bridge;
mod broadside;
mod class;
mod controls;
mod dealing;
mod engagement;
mod error;
mod journal;
mod order;
mod setup;
mod side;
mod sight;
mod state;
mod tile;
mod turn;
mod view;
mod warship;

pub use bridge::Bridge;
pub use class::{FleetCounts, ShipClass, ShipId};
pub use controls::Controls;
pub use engagement::{BattleAction, Engagement, ExposedZone, Passage};
pub use error::{BattleError, Unfeasible};
pub use journal::{Damage, EngagementView, Tally};
pub use order::{Manoeuvre, Mode, Order};
pub use state::Battle;
pub use tile::{Part, Tile};
pub use view::{BattleView, Contact};
pub use warship::Warship;
