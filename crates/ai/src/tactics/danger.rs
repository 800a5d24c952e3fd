//! What the enemy's next turn may cost, judged by how near its guns may be.

use battleship_engine::{Cell, SeaView, Tracker, Warship};

use super::chances::gather;
use super::forecast::{Forecast, Prospect};
use super::weights::{Style, Weight};

/// For a hit on a ship that the battle turns on.
const FLAGSHIP_LOSS: f32 = 7.0;
/// How far beyond its range a cannon that can sail is still a danger.
const DASH: f32 = 3.5;

pub struct Danger<'turn> {
    sea: &'turn SeaView,
    style: &'turn Style,
    /// The chance of each.
    guns: Vec<(Gun, f32)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gun {
    cannon: Cell,
    range: u16,
    can_sail: bool,
}

impl<'turn> Danger<'turn> {
    pub fn new(sea: &'turn SeaView, style: &'turn Style, tracker: &Tracker) -> Self {
        let guns = tracker
            .guesses()
            .iter()
            .filter(|guess| guess.is_worth_counting() && sea.is_gun(guess.ship));
        let guns = gather(guns.map(|guess| {
            let gun = Gun {
                cannon: guess.ship.placement().cannon(),
                range: sea.range(guess.class()).unwrap_or(u16::MAX),
                can_sail: sea.count_moves(guess.ship) > 1,
            };
            (gun, guess.chance * f32::from(sea.count_shots(guess.ship).min(3)) / 2.0)
        }));
        Self { sea, style, guns }
    }

    /// What a hit on a ship costs.
    fn value_loss(&self, ship: Warship) -> f32 {
        match (ship.is_scout, ship.ship.intact_parts() == ship.id.class.length()) {
            _ if self.sea.goals().flagships[self.sea.player()] == Some(ship.id) => FLAGSHIP_LOSS,
            (true, _) => self.style[Weight::DeckLoss],
            (false, true) => self.style[Weight::Loss],
            (false, false) => self.style[Weight::Wound],
        }
    }
}

impl Forecast for Danger<'_> {
    fn count_plans(&self) -> usize {
        usize::MAX
    }

    fn rate(&self, Prospect { ship, end, .. }: Prospect) -> f32 {
        let dash = DASH - f32::from(u8::from(self.sea.has_costly_shots()));
        let rate = |&(gun, chance): &(Gun, f32)| match gun.cannon.distance(end.cannon())
            - f32::from(gun.range)
        {
            ..=0.0 => chance,
            gap if gun.can_sail => chance * (1.0 - gap / dash).max(0.0),
            _ => 0.0,
        };
        let danger: f32 = self.guns.iter().map(rate).sum();
        -self.value_loss(ship) * danger / (1.0 + danger / 2.0)
    }
}
