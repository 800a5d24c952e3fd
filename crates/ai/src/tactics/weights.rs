//! What each level cares about. The unit is about half of a hit on an escort.

use std::ops::Index;

use strum::{EnumCount, VariantArray};

use crate::Level;

/// How a player thinks.
#[derive(Clone, Debug)]
pub struct Style {
    /// What it knows of the enemy.
    pub recall: Recall,
    /// How it judges the enemy's next turn.
    pub foresight: Foresight,
    /// The most moves after which a ship still fires.
    pub longest_dash: u8,
    /// Of how many random places each ship gets the best.
    pub places: usize,
    /// How many line-ups it plays out before it deploys.
    pub line_ups: usize,
    /// The most that chance adds to the worth of a route.
    pub whim: f32,
    /// In the order of [`Weight`].
    pub weights: [f32; Weight::COUNT],
}

/// How far back a player's knowledge of the enemy goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// To the enemy's last turn.
    LastTurn,
    /// To the start, which takes a [`Tracker`](battleship_engine::Tracker).
    WholeBattle,
}

/// A way to judge the enemy's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    /// By how near its guns may be.
    Distances,
    /// Where there are buoys, by playing the next turns out for many ways that its fleet may lie.
    Playouts,
}

/// Something that a plan is judged by.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Weight {
    /// Added for an enemy escort's cannon.
    Cannon,
    /// Added for any part of a ship that mans a buoy.
    Denial,
    /// An enemy carrier's cannon.
    Deck,
    /// An engine.
    Engine,
    /// A ship's last part.
    Finish,
    /// Either of its last two.
    Cripple,
    /// Any part of an escort.
    Scrap,
    /// What a shot must be expected to gain.
    LeastShot,
    /// The share that counts of what a radar may find in range.
    Discovery,
    /// Manning the buoy that a ship is sent to.
    Holding,
    /// The same, if the others there would win it anyway.
    Doubling,
    /// A move towards that buoy.
    Approach,
    /// Manning another.
    Backing,
    /// The lead in parts at which a buoy is three parts won.
    Doubt,
    /// How much less a later turn's point counts.
    Haste,
    /// The share that counts of the enemy's parts that are at no buoy yet.
    Arrivals,
    /// Lying in the way of another ship of the fleet.
    Hindrance,
    /// A cell by which a carrier's planes fall short of the fight.
    Lagging,
    /// Losing an escort's cannon.
    Loss,
    /// A hit on an escort that has lost a part already.
    Wound,
    /// Losing a carrier's cannon.
    DeckLoss,
    /// The share of a plane's finds that counts if no gun can get to them.
    Lookout,
    /// How many times over a buoy counts that must be taken, and the enemy there how many times less.
    Daring,
    /// What a plane must be expected to find, to be sent before the carrier sails.
    LeastFind,
    /// Any part of a carrier.
    DeckScrap,
    /// A move towards a place from which to fire at the enemy at a buoy that must be taken.
    Closing,
}

/// Found by `cargo train tactics`.
const WEIGHTS: [f32; Weight::COUNT] = include!("weights.in");

impl From<Level> for Style {
    fn from(level: Level) -> Self {
        let hard = Self {
            recall: Recall::WholeBattle,
            foresight: Foresight::Distances,
            longest_dash: u8::MAX,
            places: usize::MAX,
            line_ups: 24,
            whim: 0.02,
            weights: WEIGHTS,
        };
        let normal = Self {
            recall: Recall::LastTurn,
            places: 12,
            line_ups: 0,
            whim: 3.5,
            ..hard.clone().with(Weight::Discovery, 0.0)
        };
        match level {
            Level::Easy => Self {
                longest_dash: 0,
                places: 6,
                whim: 9.0,
                ..normal.with(Weight::LeastShot, 3.0)
            },
            Level::Normal => Self { longest_dash: 1, ..normal },
            Level::Hard | Level::Expert => hard,
            Level::Master => Self { foresight: Foresight::Playouts, ..hard },
        }
    }
}

impl Style {
    /// The same, but for one weight.
    pub fn with(mut self, weight: Weight, value: f32) -> Self {
        self.weights[weight as usize] = value;
        self
    }
}

impl Index<Weight> for Style {
    type Output = f32;

    fn index(&self, weight: Weight) -> &f32 {
        &self.weights[weight as usize]
    }
}
