//! All that one player has learnt in a battle.

use serde::{Deserialize, Serialize};

use super::enemy_fleet::EnemyFleet;
use crate::{
    BattleView, Damage, EnemyShip, FleetCounts, Order, Outcome, Part, Passage, SeaView, Sightings,
    Trace,
};

/// What one player has done and seen. It is made from their views alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logbook {
    turns: Vec<LoggedTurn>,
    sightings: Sightings,
    traces: Vec<Trace>,
    enemy_fleet: EnemyFleet,
}

/// One of the player's own turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedTurn {
    /// What they had lost since the turn before.
    pub damage: Vec<Damage>,
    /// How many intact enemy parts were in sight when it opened.
    pub parts_in_sight: usize,
    /// What came of each order.
    pub outcomes: Vec<Outcome>,
}

impl Logbook {
    /// The player's turns, oldest first. The damage that ended a battle has one to itself.
    pub fn turns(&self) -> &[LoggedTurn] {
        &self.turns
    }

    /// What came of every order, oldest first.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = Outcome> + Clone {
        self.turns.iter().flat_map(|turn| &turn.outcomes).copied()
    }

    /// The last sighting of each cell.
    pub fn sightings(&self) -> &Sightings {
        &self.sightings
    }

    /// The enemy's ships where they were last seen.
    pub fn traces(&self) -> &[Trace] {
        &self.traces
    }

    /// The enemy's ships, longest first.
    pub fn enemy_ships(&self) -> &[EnemyShip] {
        &self.enemy_fleet.0
    }

    /// The parts that the player destroyed of ships that they could not recognise.
    pub fn count_unassigned_hits(&self) -> usize {
        let parts = self.enemy_ships().iter().flat_map(EnemyShip::parts);
        let assigned = parts.filter(|&part| part == Part::Destroyed).count();
        self.outcomes().filter(|outcome| outcome.is_hit()).count().saturating_sub(assigned)
    }

    pub(super) fn new(enemy_fleet: FleetCounts) -> Self {
        Self { enemy_fleet: EnemyFleet::new(enemy_fleet), ..Self::default() }
    }

    pub(super) fn open_turn(&mut self, BattleView { sea, damage, .. }: BattleView) {
        let parts_in_sight = sea.intact_contacts().count();
        self.turns.push(LoggedTurn { damage, parts_in_sight, outcomes: Vec::new() });
        self.traces.retain(|trace| trace.is_stopped);
        self.sightings.grow_older();
        self.sightings.observe(&sea);
        self.draw_conclusions(&sea);
    }

    pub(super) fn note_order(
        &mut self,
        order: Order,
        passage: Passage,
        [before, after]: [&SeaView; 2],
    ) {
        if let Some(turn) = self.turns.last_mut() {
            turn.outcomes.push(Outcome::new(order, passage, before, after));
        }
        match order {
            Order::Shoot { target, .. } => self.sightings.note_shot(target, after),
            _ => self.sightings.observe(after),
        }
        self.draw_conclusions(after);
    }

    fn draw_conclusions(&mut self, view: &SeaView) {
        self.sightings.forget_older_parts(&self.traces, view);
        let traces = self.sightings.list_traces(view).into_iter();
        self.traces = traces.map(|trace| trace.narrow(&self.traces, view)).collect();
        self.enemy_fleet.update(&self.traces, view);
    }
}
