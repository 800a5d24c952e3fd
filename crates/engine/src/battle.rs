//! The fleet battle: two fleets on one sea, with movement, range and sight.

mod abilities;
mod assignment;
mod bridge;
mod broadside;
mod class;
mod controls;
mod dealing;
mod enemy_fleet;
mod engagement;
mod error;

mod journal;
mod logbook;
mod logkeeper;
mod order;
mod outcome;
mod route;
mod sailing;
mod setup;
mod side;
mod sight;
mod sightings;
mod state;

mod tile;
mod turn;
mod undoing;
mod view;
mod warship;

pub use bridge::Bridge;
pub use class::{FleetCounts, ShipClass, ShipId};
pub use controls::Controls;
pub use enemy_fleet::EnemyShip;
pub use engagement::{BattleAction, Engagement, ExposedZone};
pub use error::{BattleError, Unfeasible};
pub use journal::{Damage, EngagementView, Tally};
pub use logbook::{Logbook, LoggedTurn};
pub use logkeeper::Logkeeper;
pub use order::{Manoeuvre, Mode, Order, Passage};
pub use outcome::Outcome;
pub use route::Route;
pub use sightings::{Sighting, Sightings, Trace};
pub use state::Battle;

pub use tile::{Part, Tile};
pub use view::{BattleView, Contact};
pub use warship::Warship;
