//! What the enemy's next turn may cost, judged by how near its guns may be.

use battleship_engine::{Cell, Placement, SeaView, Tracker, Warship};

use super::arithmetic::{gather, measure};
use super::weights::{Style, Weight};

/// For a hit on a ship that the battle turns on.
const FLAGSHIP_LOSS: f32 = 7.0;
/// How far beyond its range a cannon that can sail is still a danger.
const DASH: f32 = 3.5;

/// How one ship would end its turn.
#[derive(Clone, Copy)]
pub struct Prospect<'plan> {
    pub ship: Warship,
    pub end: Placement,
    /// The cells that it fires at.
    pub targets: &'plan [(Cell, f32)],
    /// All of the player's ships, as they are now.
    pub fleet: &'plan [Warship],
}

pub trait Forecast {
    fn rate_loss(&self, prospect: Prospect, sea: &SeaView, style: &Style) -> f32;
}

/// The chance of each cannon: its cell, its range, and whether it can sail.
pub struct Danger(Vec<((Cell, u16, bool), f32)>);

impl Danger {
    pub fn new(sea: &SeaView, tracker: &Tracker) -> Self {
        let guns = tracker
            .guesses()
            .iter()
            .filter(|guess| guess.is_worth_counting() && sea.is_gun(guess.ship));
        Self(gather(guns.map(|guess| {
            let range = sea.range(guess.class()).unwrap_or(u16::MAX);
            (
                (guess.ship.placement().cannon(), range, sea.count_moves(guess.ship) > 1),
                guess.chance * f32::from(sea.count_shots(guess.ship).min(3)) / 2.0,
            )
        })))
    }
}

impl Forecast for Danger {
    fn rate_loss(&self, Prospect { ship, end, .. }: Prospect, sea: &SeaView, style: &Style) -> f32 {
        let dash = DASH - f32::from(u8::from(sea.has_costly_shots()));
        let rate = |&((cannon, range, can_sail), chance): &((Cell, u16, bool), f32)| match measure(
            cannon,
            end.cannon(),
        )
            - f32::from(range)
        {
            ..=0.0 => chance,
            gap if can_sail => chance * (1.0 - gap / dash).max(0.0),
            _ => 0.0,
        };
        let danger: f32 = self.0.iter().map(rate).sum();
        value_loss(ship, sea, style) * danger / (1.0 + danger / 2.0)
    }
}

/// What a hit on a ship costs.
pub fn value_loss(ship: Warship, sea: &SeaView, style: &Style) -> f32 {
    match (ship.is_scout, ship.ship.intact_parts() == ship.id.class.length()) {
        _ if sea.goals().flagships[sea.player()] == Some(ship.id) => FLAGSHIP_LOSS,
        (true, _) => style[Weight::DeckLoss],
        (false, true) => style[Weight::Loss],
        (false, false) => style[Weight::Wound],
    }
}
