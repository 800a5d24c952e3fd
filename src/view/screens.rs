//! One file for each screen. Each draws into the area that it is given, and returns the part of it
//! where a message or a typed line goes.

pub mod assistant;
pub mod battle;
pub mod battles;
pub mod daily;
pub mod handoff;
pub mod history;
pub mod lobby;
pub mod menu;
pub mod online;
pub mod placement;
pub mod record;
pub mod replay;
pub mod result;
pub mod review;
pub mod settings;
pub mod shooting;
