use battleship_engine::{Cell, Placement, Rules, Touching};
use serde::{Deserialize, Serialize};

use super::habits::{Habits, Taste};
use super::master::{Favourites, Likeness, weigh_habits};
use super::past_game::PastGame;
use crate::Level;
use crate::berth_table::{BerthTable, BySlot};
use crate::heat::Heat;

/// Something that an opponent has been found to do in hiding a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// A whole layout has been used twice.
    Reuse,
    /// A ship of this length keeps coming back to this place, in this sense.
    Favourite(Placement, Likeness),
    /// All the ships tend one way.
    Taste(Taste),
    /// The ships keep to this touching rule, which is stricter than the game's.
    Spacing(Touching),
}

/// What [`Level::Master`] has learnt of an opponent under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portrait {
    rules: Rules,
    games: usize,
    habits: Vec<Habit>,
    suspicions: Heat,
}

impl Portrait {
    /// From past games given oldest first. See [`PastGame::select`].
    pub fn new(rules: Rules, past_games: &[PastGame]) -> Self {
        let past_games = PastGame::select(past_games, Level::Master, rules);
        let habits = Habits::new(rules, &past_games);
        let [learnt, uniform] = [weigh_habits(rules, &habits), BySlot::filled(1.0)]
            .map(|weights| spread(rules, weights));
        let mut suspicions = Heat::default();
        rules
            .size()
            .area()
            .cells()
            .for_each(|cell| suspicions[cell] = learnt[cell] / uniform[cell]);
        let favourites = rules.fleet().distinct_lengths().rev().filter_map(|length| {
            let (ship, likeness) =
                Favourites::learn(rules, length, &habits.fleets).find_favourite()?;
            Some(Habit::Favourite(ship, likeness))
        });
        let found = ((habits.fleets.len() < past_games.len()).then_some(Habit::Reuse).into_iter())
            .chain(favourites)
            .chain(habits.list_tastes(rules).map(Habit::Taste))
            .chain(habits.spacing.map(|spacing| Habit::Spacing(spacing.touching())));
        Self { rules, games: past_games.len(), habits: found.collect(), suspicions }
    }

    /// The rules that it was learnt under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many games it was learnt from.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Those that the games bear out, the most telling first.
    pub fn habits(&self) -> &[Habit] {
        &self.habits
    }

    /// How many times likelier a ship is on a cell of the board than it would be with a stranger.
    pub fn suspicion(&self, cell: Cell) -> f64 {
        self.suspicions[cell]
    }
}

/// The ships expected on each cell, if they did not get in each other's way.
fn spread(rules: Rules, mut weights: BySlot<f64>) -> Heat {
    let berth_table = BerthTable::open(rules);
    let mut ships = Heat::default();
    let slots = berth_table.select(|_| true);
    weights.normalise(&slots);
    for slot in rules.fleet().lengths().flat_map(|length| slots.list(length)) {
        ships.add(berth_table.berth(slot).cells, weights[slot] / slots[slot.length].count() as f64);
    }
    ships
}
