#![doc = include_str!("../README.md")]

mod battle;
mod duel;
mod geometry;
mod locator;
mod phase;
mod player;
mod reefs;
mod sea;
mod ship;
mod touching;

pub use battle::{
    Battle, BattleAction, BattleError, BattlePosition, BattleView, Buoy, Clock, Contact, Controls,
    Damage, EnemyShip, ExposedZone, ExtraRule, Feat, FleetCounts, Glimpse, Goals, Guess, Logbook,
    LoggedTurn, Logkeeper, Manoeuvre, Mode, Order, Outcome, Part, Passage, SailingRoute, SeaView,
    ShipClass, ShipId, Sighting, Sightings, Steering, Tally, Tile, Trace, Tracker, Unfeasible,
    Victory, Warship,
};
pub use duel::{
    Berth, BoardSize, CellSet, Chart, Duel, DuelAction, DuelError, DuelMessage, DuelView, Fleet,
    Gunnery, Handicap, HandicapSize, Layout, Mark, NotationError, OneSidedDuel, Preset, Report,
    RuleOptions, Rules, RulesError, Shot, TurnOrder, Volley, Waters,
};
pub use geometry::{Area, Cell, CellMap, Heading, Placement};
pub use phase::{Ending, Phase, TurnLimit};
pub use player::{ByPlayer, Player};
pub use sea::Obstacle;
pub use ship::Ship;
pub use touching::Touching;
