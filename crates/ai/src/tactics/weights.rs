//! What each level cares about. The unit is one point at a buoy.

use std::ops::Index;

use strum::{EnumCount, VariantArray};

use crate::Level;

/// How a player thinks.
#[derive(Clone, Debug)]
pub struct Style {
    /// How it judges the enemy's next turn.
    pub foresight: Foresight,
    /// The most moves after which a ship still fires.
    pub longest_dash: u8,
    /// Of how many random places each ship gets the best.
    pub deals: u8,
    /// In the order of [`Weight`].
    pub weights: [f32; Weight::COUNT],
}

/// A way to judge the enemy's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    /// By how near its guns may be.
    Distances,
    /// By playing it out, for many ways that its fleet may lie.
    Replies,
}

/// Something that a plan is judged by.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Weight {
    /// An enemy escort's cannon.
    Cannon,
    /// Added if that mans a buoy.
    Denial,
    /// An enemy carrier's cannon.
    Deck,
    /// An engine.
    Engine,
    /// A ship's last part.
    Finish,
    /// Either of its last two.
    Cripple,
    /// Any other part.
    Scrap,
    /// What a shot must be expected to gain.
    LeastShot,
    /// The share that counts of what a radar may find in range.
    Discovery,
    /// The share that counts of what could be fired at in the next turn.
    Pressure,
    /// Manning the buoy that a ship is sent to.
    Holding,
    /// The same, if the others there would win it anyway.
    Doubling,
    /// A move towards a place from which to fire at the enemy there.
    Closing,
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
    /// A cell nearer to the enemy.
    Pursuit,
    /// A cell by which a carrier's planes fall short of the fight.
    Lagging,
    /// Losing an escort's cannon.
    Loss,
    /// A hit on an escort that has lost a part already.
    Wound,
    /// The share of a loss that counts for a part other than the cannon.
    Graze,
    /// Added for a ship's last part.
    Sinking,
    /// Losing a carrier's cannon.
    DeckLoss,
    /// The share of a loss that counts if the enemy doesn't know where the ship is.
    Hidden,
    /// The share that counts if the enemy has to use every move.
    Stretched,
    /// The share that counts if another ship could then fire back.
    Avenged,
    /// The share of a plane's finds that counts if no gun can get to them.
    Lookout,
    /// How much more the enemy's buoys tempt a side that is losing.
    Daring,
    /// The most that chance adds to the worth of a route.
    Whim,
}

const HARD: [f32; Weight::COUNT] = [
    3.5, 1.0, 1.3, 1.1, 4.5, 2.2, 2.3, 0.5, 0.5, 0.2, 4.0, 4.0, 0.0, 1.0, 1.5, 2.0, 0.3, 0.7, 1.5,
    0.12, 0.4, 1.2, 1.2, 0.8, 2.0, 2.7, 0.7, 0.9, 0.7, 0.3, 2.5, 2.5,
];
/// Found by `cargo train tactics`.
const MASTER: [f32; Weight::COUNT] = include!("weights.in");

impl From<Level> for Style {
    fn from(level: Level) -> Self {
        let hard = Self {
            foresight: Foresight::Distances,
            longest_dash: u8::MAX,
            deals: 24,
            weights: HARD,
        };
        let careless = hard.clone().with(Weight::Discovery, 0.0).with(Weight::Whim, 4.6);
        let normal = Self { deals: 8, ..careless };
        match level {
            Level::Easy => Self {
                longest_dash: 0,
                ..normal.with(Weight::Whim, 6.5).with(Weight::LeastShot, 3.5)
            },
            Level::Normal => Self { longest_dash: 1, ..normal },
            Level::Hard | Level::Expert => hard,
            Level::Master => {
                Self { foresight: Foresight::Replies, deals: 48, weights: MASTER, ..hard }
            }
        }
    }
}

impl Style {
    fn with(mut self, weight: Weight, value: f32) -> Self {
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
