//! Where an opponent keeps putting the ships of one length. Each way of going back to earlier
//! places is a hypothesis, believed as far as it has foretold the later ones.

use battleship_engine::{Layout, Placement, Rules};
use serde::{Deserialize, Serialize};

use super::offsets::Offsets;

/// How many ships' worth of chance a habit is mixed with: one that is nearly always kept, and one
/// that is kept now and then.
const RESTLESSNESS: [f64; 2] = [0.5, 5.0];
/// The odds on each hypothesis before any evidence, against there being no favourite.
const FIRST_ODDS: f64 = 0.015;
const CONVINCING_ODDS: f64 = 5.0;
/// What is left of a ship's evidence after one more game, since people change their ways.
const FADING: f64 = 0.9;

/// In what sense a ship lies where an earlier one did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Likeness {
    /// On the same cells.
    Same,
    /// No more than a step away.
    Beside,
    /// On the same cells, with the board turned or mirrored.
    Mirrored,
    /// No more than a step away, with the board turned or mirrored.
    BesideMirrored,
}

pub struct Favourites {
    rules: Rules,
    hypotheses: Vec<Hypothesis>,
}

struct Hypothesis {
    likeness: Likeness,
    restlessness: f64,
    odds: f64,
    sightings: Vec<PastPlacement>,
}

struct PastPlacement {
    ship: Placement,
    freshness: f64,
    /// Of all berths, those that are like this one.
    share: f64,
}

impl Likeness {
    const ALL: [Self; 4] = [Self::Same, Self::Beside, Self::Mirrored, Self::BesideMirrored];

    fn relates(self, first: Placement, second: Placement, rules: Rules) -> bool {
        let measure = |ship| Offsets::measure(ship, rules.size());
        match self {
            Self::Same => first.area() == second.area(),
            Self::Beside => first.clearance().encloses(second.area()),
            Self::Mirrored => measure(first) == measure(second),
            Self::BesideMirrored => measure(first).is_near(measure(second)),
        }
    }
}

impl Favourites {
    /// From fleets in the order that they were seen.
    pub fn learn(rules: Rules, length: u8, fleets: &[Layout]) -> Self {
        let hypotheses = Likeness::ALL.into_iter().flat_map(|likeness| {
            RESTLESSNESS.map(|restlessness| Hypothesis {
                likeness,
                restlessness,
                odds: FIRST_ODDS,
                sightings: Vec::new(),
            })
        });
        let mut hypotheses: Vec<Hypothesis> = hypotheses.collect();
        for fleet in fleets {
            let ships = fleet.placements().filter(|ship| ship.length == length);
            hypotheses.iter_mut().for_each(|hypothesis| hypothesis.observe(ships.clone(), rules));
        }
        Self { rules, hypotheses }
    }

    /// How much likelier than chance the next such ship is to lie here.
    pub fn weigh(&self, ship: Placement) -> f64 {
        let forecasts =
            self.hypotheses.iter().map(|each| each.odds * each.foretell(ship, self.rules));
        (1.0 + forecasts.sum::<f64>()) / self.sum_odds()
    }

    /// The place that is gone back to most, once a favourite is far more likely than not.
    pub fn find_favourite(&self) -> Option<(Placement, Likeness)> {
        let best = self.hypotheses.iter().max_by(|left, right| left.odds.total_cmp(&right.odds))?;
        let rate = |ship: &Placement| best.foretell(*ship, self.rules);
        let ships = best.sightings.iter().map(|sighting| sighting.ship);
        let ship = ships.max_by(|left, right| rate(left).total_cmp(&rate(right)))?;
        (self.sum_odds() > CONVINCING_ODDS).then_some((ship, best.likeness))
    }

    fn sum_odds(&self) -> f64 {
        1.0 + self.hypotheses.iter().map(|hypothesis| hypothesis.odds).sum::<f64>()
    }
}

impl Hypothesis {
    /// The odds never fall below the first ones, so a new habit is noticed as soon as an old one.
    fn observe(&mut self, ships: impl Iterator<Item = Placement> + Clone, rules: Rules) {
        let evidence: f64 = ships.clone().map(|ship| self.foretell(ship, rules)).product();
        self.odds = (self.odds * evidence).max(FIRST_ODDS);
        self.sightings.iter_mut().for_each(|sighting| sighting.freshness *= FADING);
        for ship in ships {
            let berths = rules.berths(ship.length);
            let alike =
                berths.iter().filter(|berth| self.likeness.relates(ship, berth.placement, rules));
            let share = alike.count() as f64 / berths.len() as f64;
            self.sightings.push(PastPlacement { ship, freshness: 1.0, share });
        }
    }

    fn foretell(&self, ship: Placement, rules: Rules) -> f64 {
        let alike = self
            .sightings
            .iter()
            .filter(|earlier| self.likeness.relates(earlier.ship, ship, rules));
        let returns: f64 = alike.map(|sighting| sighting.freshness / sighting.share).sum();
        let seen: f64 = self.sightings.iter().map(|sighting| sighting.freshness).sum();
        (self.restlessness + returns) / (self.restlessness + seen)
    }
}
