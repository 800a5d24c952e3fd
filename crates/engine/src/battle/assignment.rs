//! Auto mode: shares out a turn's shots and planes among the ships, as a bipartite matching that
//! grows by one augmenting path for each order.

use pathfinding::directed::bfs::bfs;
use serde::{Deserialize, Serialize};

use super::warship::reaches;
use crate::{BattlePosition, Cell, FleetCounts, Mode, ShipClass, Unfeasible};

/// Something that costs a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum ShotUse {
    Shot(Cell),
    Flight(Cell),
}

pub(super) struct Assignment<'position> {
    position: &'position BattlePosition,
    tasks: Vec<ShotUse>,
    /// The ship that serves each task, by its index on the sea.
    pub servers: Vec<usize>,
}

impl BattlePosition {
    /// The most shots that any fleet has in a turn. Any order beyond them is unfeasible.
    pub const MOST_SHOTS: usize = FleetCounts::MOST as usize * (5 + 4 + 3 + 2);

    /// Serves the turn's tasks in order, up to the first that can't be.
    pub(super) fn assign_tasks(&self) -> Assignment<'_> {
        let mut assignment = Assignment { position: self, tasks: Vec::new(), servers: Vec::new() };
        for &task in &self.tasks {
            if !assignment.add(task) {
                break;
            }
        }
        assignment
    }

    fn can_serve(&self, index: usize, task: ShotUse) -> bool {
        let entry = &self.entries[index];
        if entry.owner != self.next_player || !self.can_fire(index) {
            return false;
        }
        let target = match task {
            ShotUse::Flight(_) if entry.id.class != ShipClass::Carrier => return false,
            ShotUse::Shot(_) if self.is_scout(entry.id.class) => return false,
            ShotUse::Shot(target) | ShotUse::Flight(target) => target,
        };
        let log = self.log(index);
        let earlier = log
            .earlier_cannons
            .into_iter()
            .take(log.moves.into())
            .filter(|_| self.mode() == Mode::Auto);
        earlier
            .chain([self.ship(index).placement().cannon()])
            .any(|cannon| reaches(self.range(entry.id.class), cannon, target))
    }
}

impl Assignment<'_> {
    pub fn verify(&self, tasks: &[ShotUse]) -> Result<(), Unfeasible> {
        let index = self.tasks.len();
        if index < tasks.len() { Err(Unfeasible { index }) } else { Ok(()) }
    }

    /// Serves one more task if that is possible, passing earlier ones on to other ships as needed.
    pub fn add(&mut self, task: ShotUse) -> bool {
        let Some(chain) = self.find_chain(task) else { return false };
        for pair in chain.windows(2).rev() {
            if let Some(passed) = self.find_task_to_pass(pair[0], pair[1]) {
                self.servers[passed] = pair[1];
            }
        }
        self.tasks.push(task);
        self.servers.push(chain[0]);
        true
    }

    /// Ships of which the first can serve `task`, each can pass a task to the next, and the last
    /// has a shot to spare. Short ships are tried first, which keeps the carriers free.
    fn find_chain(&self, task: ShotUse) -> Option<Vec<usize>> {
        let mut ships: Vec<usize> = (0..self.position.entries.len()).collect();
        ships.sort_by_key(|&ship| self.position.entries[ship].id.class.length());
        let list_takers = |&giver: &Option<usize>| {
            let can_take = move |&taker: &usize| match giver {
                None => self.position.can_serve(taker, task),
                Some(giver) => self.find_task_to_pass(giver, taker).is_some(),
            };
            ships.iter().copied().filter(can_take).map(Some)
        };
        let path =
            bfs(&None, list_takers, |ship| ship.is_some_and(|ship| self.has_spare_shot(ship)))?;
        Some(path.into_iter().flatten().collect())
    }

    fn find_task_to_pass(&self, giver: usize, taker: usize) -> Option<usize> {
        (0..self.tasks.len()).find(|&task| {
            self.servers[task] == giver && self.position.can_serve(taker, self.tasks[task])
        })
    }

    fn has_spare_shot(&self, ship: usize) -> bool {
        let spent = self.servers.iter().filter(|&&server| server == ship).count();
        spent < self.position.count_shots_left(ship, self.position.log(ship)).into()
    }
}
