//! Finds master's balances. It plays uniform fleets, and raises the weight of each berth under which
//! games ran long and lowers the others, in ever smaller steps.

use std::fmt;

use battleship_ai::Duellist;
use battleship_ai::trainable::{BALANCES, Balance, Offsets};
use battleship_engine::{Berth, Layout, RuleOptions, Rules, Touching, Waters};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

const GAMES_PER_ROUND: u64 = 1000;
/// In the first round, by what share a weight grows for each share by which its games ran long.
const FIRST_RATE: f64 = 0.4;

/// The levelling of one board and fleet. It gives the same weights on any number of cores.
pub struct Levelling {
    rules: Rules,
    balance: Balance,
}

struct Trial {
    fleet: Layout,
    shots: f64,
}

impl Levelling {
    /// One for each board and fleet that has a balance, starting from even weights.
    pub fn list() -> impl Iterator<Item = Self> {
        BALANCES.into_iter().map(|trained| {
            let options =
                RuleOptions { size: Some(trained.size()), ..RuleOptions::from(trained.preset) };
            Self {
                rules: Rules::new(options).expect("a preset is playable"),
                balance: Balance { contact: 1.0, weights: [[[1.0; _]; _]; _], ..trained },
            }
        })
    }

    /// Plays this many rounds of 1,000 games.
    pub fn run(&mut self, rounds: u16) {
        for round in 0..rounds {
            let left = 1.0 - f64::from(round) / f64::from(rounds);
            self.adjust(&self.play_round(round), FIRST_RATE * left * left);
        }
    }

    fn play_round(&self, round: u16) -> Vec<Trial> {
        let master = Duellist::with_balance(self.rules, &self.balance);
        let play = |game| {
            let mut random = ChaCha8Rng::seed_from_u64(round.into());
            random.set_stream(game);
            Trial::play(&master, Layout::random(self.rules, &mut random), &mut random)
        };
        (0..GAMES_PER_ROUND).into_par_iter().map(play).collect()
    }

    fn adjust(&mut self, games: &[Trial], rate: f64) {
        let mean = games.iter().map(|game| game.shots).sum::<f64>() / games.len() as f64;
        for game in games {
            let step = rate * (game.shots / mean - 1.0) / games.len() as f64;
            self.balance.contact *= (step * count_contacts(&game.fleet) as f64).exp();
            for ship in game.fleet.placements() {
                let measure = |ship| Offsets::measure(ship, self.rules.size());
                let offsets = measure(ship);
                let berths = self.rules.berths(ship.length);
                let images = berths.iter().filter(|berth| measure(berth.placement) == offsets);
                let ships = images.count() * self.rules.fleet().count(ship.length);
                let weights = &mut self.balance.weights[usize::from(ship.length) - 1];
                weights[offsets.across][offsets.along] *=
                    (step * berths.len() as f64 / ships as f64).exp();
            }
        }
    }
}

impl Trial {
    fn play(master: &Duellist, fleet: Layout, random: &mut ChaCha8Rng) -> Self {
        let mut waters = Waters::new(fleet.clone());
        let mut shots = 0.0;
        while !waters.chart().afloat().is_empty() {
            waters
                .shoot(master.aim(waters.chart(), 1, random)[0])
                .expect("master aims at the board");
            shots += 1.0;
        }
        Self { fleet, shots }
    }
}

/// An entry of `balances.in`.
impl fmt::Display for Levelling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Balance { preset, side, contact, weights } = &self.balance;
        let head = format!("preset: Preset::{preset:?}, side: {side}, contact: {contact:.3}");
        writeln!(formatter, "Balance {{ {head}, weights: [")?;
        weights.iter().try_for_each(|weights| writeln!(formatter, "    {weights:.3?},"))?;
        writeln!(formatter, "] }},")
    }
}

/// The pairs of ships that touch, if only at a corner.
fn count_contacts(fleet: &Layout) -> usize {
    let count_earlier = |(index, ship)| {
        let surroundings = Berth::new(ship, Touching::None).clearance;
        fleet
            .placements()
            .take(index)
            .filter(|other| surroundings.overlaps(other.area().into()))
            .count()
    };
    fleet.placements().enumerate().map(count_earlier).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levelling_makes_a_lone_cell_in_the_corner_heavier_than_one_beside_it() {
        let mut levelling = Levelling::list().find(|each| each.balance.side == 5).unwrap();
        levelling.run(2);
        let entry = levelling.to_string();
        let numbers = entry.lines().nth(1).unwrap().split([' ', ',', '[', ']']);
        let weights: Vec<f64> = numbers.filter_map(|number| number.parse().ok()).collect();
        assert!(weights[0] > 1.0 && weights[1] < 1.0, "{entry}");
    }
}
