//! The campaign: eight scenarios in a row, fought by one fleet.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use battleship_ai::Level;
use battleship_engine::{FleetCounts, Player, ShipClass, Warship};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::scenario::{Category, Scenario};

const MISSIONS: [(&str, Level, &str); 8] = [
    ("patrol", Level::Normal, include_str!("../../missions/patrol.txt")),
    ("rescue", Level::Hard, include_str!("../../missions/rescue.txt")),
    ("breakout", Level::Normal, include_str!("../../missions/breakout.txt")),
    ("convoy", Level::Hard, include_str!("../../missions/convoy.txt")),
    ("last-stand", Level::Hard, include_str!("../../missions/last-stand.txt")),
    ("ambush", Level::Hard, include_str!("../../missions/ambush.txt")),
    ("hunt", Level::Hard, include_str!("../../missions/hunt.txt")),
    ("home-waters", Level::Master, include_str!("../../missions/home-waters.txt")),
];

/// It is shown and read as its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mission(u8);

/// The choice between two missions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Refit {
    /// The ships that have lost most are made whole.
    #[default]
    Repair,
    /// One more destroyer sails on this mission.
    Reinforce,
}

impl Mission {
    pub const FIRST: Self = Self(0);
    /// How many ships a dockyard has time for.
    pub const REPAIRS: usize = 2;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MISSIONS.len() as u8).map(Self)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    pub fn name(self) -> &'static str {
        MISSIONS[usize::from(self.0)].0
    }

    pub fn opponent(self) -> Level {
        MISSIONS[usize::from(self.0)].1
    }

    /// With the damage of the `survivors` of the mission before. The first has no refit.
    pub fn prepare(self, survivors: &[Warship], refit: Refit) -> Result<Scenario> {
        let (name, _, script) = MISSIONS[usize::from(self.0)];
        let mut scenario = Scenario::load(name, Category::Map, script)?;
        let position = &mut scenario.position;
        let sailing = position.ships(Player::One);
        let mut damaged = survivors.to_vec();
        damaged.retain(|survivor| sailing.iter().any(|ship| ship.id == survivor.id));
        damaged.sort_by_key(|ship| {
            (ship.ship.intact_parts() as i8 - ship.placement().length as i8, ship.id)
        });
        for ship in damaged.into_iter().skip(if refit == Refit::Repair { Self::REPAIRS } else { 0 })
        {
            for part in list_lasting_damage(ship) {
                position.destroy_part(Player::One, ship.id, part);
            }
        }
        if refit == Refit::Reinforce && self != Self::FIRST {
            let counts = ShipClass::ALL.map(|class| {
                position.fleet(Player::One)[class] + u8::from(class == ShipClass::Destroyer)
            });
            position
                .set_fleet(Player::One, FleetCounts::new(counts).context("too many destroyers")?)?;
        }
        Ok(scenario)
    }
}

/// A sunken ship is raised with its engine.
fn list_lasting_damage(ship: Warship) -> impl Iterator<Item = u8> {
    let parts = 0..ship.placement().length - u8::from(ship.ship.is_sunk());
    parts.filter(move |&part| !ship.ship.is_intact(part))
}

impl fmt::Display for Mission {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(text)
    }
}

impl FromStr for Mission {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::all().find(|mission| mission.to_string() == text).context("there is no such mission")
    }
}
