//! Where a turn of the enemy's may have taken its ships.

use super::tracker::Guess;
use crate::{BattleView, Cell, CellMap, Heading, Manoeuvre, Placement, Ship};

/// That a ship with moves left makes no more.
const STOPPING_CHANCE: f32 = 0.25;

/// For each head and heading.
type Chances = CellMap<[f32; 4]>;

pub(super) struct Drift<'view> {
    view: &'view BattleView,
    /// The cells that a part can have lain on without having been seen to.
    is_open: CellMap<bool>,
}

/// The ships of one class with the same damage, by the moves that they have made so far.
struct Voyages {
    model: Ship,
    stages: Vec<Chances>,
}

impl<'view> Drift<'view> {
    pub fn new(view: &'view BattleView) -> Self {
        let sea = &view.sea;
        let mut is_open = CellMap::from_fn(sea.bounds(), |_| true);
        let mut mark = |cell, value| is_open.change(cell, |is_open| *is_open = value);
        sea.list_known_cells().for_each(|cell| mark(cell, false));
        view.list_wakes().for_each(|cell| mark(cell, true));
        sea.contacts().iter().for_each(|contact| mark(contact.cell, true));
        sea.reefs().iter().for_each(|&reef| mark(reef, false));
        Self { view, is_open }
    }

    /// Where the ships may have ended, and for each flash where the one ship that made it may have.
    pub fn follow(&self, guesses: &[Guess], flashes: &[Cell]) -> (Vec<Guess>, Vec<Vec<Guess>>) {
        let mut fleets = self.sort_out(guesses);
        let ends = fleets.iter_mut().flat_map(|voyages| self.sail(voyages)).collect();
        let follow_gun = |&flash: &Cell| {
            let guns = fleets.iter().filter(|voyages| self.view.sea.is_gun(voyages.model));
            guns.flat_map(|voyages| self.sail(&mut self.keep_passing(voyages, flash))).collect()
        };
        (ends, flashes.iter().map(follow_gun).collect())
    }

    fn sort_out(&self, guesses: &[Guess]) -> Vec<Voyages> {
        let mut fleets: Vec<Voyages> = Vec::new();
        for &Guess { ship, chance } in guesses {
            let is_alike = |voyages: &Voyages| {
                voyages.model.placement().length == ship.placement().length
                    && voyages.model.move_to(ship.placement()) == ship
            };
            let index = fleets.iter().position(is_alike).unwrap_or_else(|| {
                fleets.push(self.start_voyages(ship));
                fleets.len() - 1
            });
            add(&mut fleets[index].stages[0], ship.placement(), chance);
        }
        fleets
    }

    fn start_voyages(&self, model: Ship) -> Voyages {
        let moves = self.view.sea.count_moves(model);
        Voyages {
            model,
            stages: vec![Chances::new(self.view.sea.bounds()); usize::from(moves) + 1],
        }
    }

    /// Only the voyages that bring the cannon to a cell, from that moment.
    fn keep_passing(&self, voyages: &Voyages, cannon: Cell) -> Voyages {
        let mut passing = self.start_voyages(voyages.model);
        for (stage, all) in passing.stages.iter_mut().zip(&voyages.stages) {
            for heading in Heading::ALL {
                let place = Placement {
                    head: cannon.step(heading, 1),
                    heading,
                    ..voyages.model.placement()
                };
                add(stage, place, all.get(place.head)[heading as usize]);
            }
        }
        passing
    }

    /// Fills in the later stages, and returns where the voyages end.
    fn sail(&self, Voyages { model, stages }: &mut Voyages) -> Vec<Guess> {
        let sea = &self.view.sea;
        let length = model.placement().length;
        let mut ends = Chances::new(sea.bounds());
        for moves in 0..stages.len() {
            let (earlier, later) = stages.split_at_mut(moves + 1);
            for (place, chance) in list(&earlier[moves], length) {
                let mut staying = chance;
                for &manoeuvre in sea.steering().manoeuvres() {
                    let next = sea.steering().steer(place, manoeuvre);
                    if let Some(stage) = later.get_mut(usize::from(manoeuvre.cost()) - 1)
                        && next.cells().all(|cell| self.is_open.get(cell))
                    {
                        let share = chance * (1.0 - STOPPING_CHANCE) * weigh(manoeuvre);
                        add(stage, next, share);
                        staying -= share;
                    }
                }
                add(&mut ends, place, staying);
            }
        }
        list(&ends, length)
            .map(|(place, chance)| Guess { ship: model.move_to(place), chance })
            .collect()
    }
}

/// How often ships are taken to choose it.
fn weigh(manoeuvre: Manoeuvre) -> f32 {
    match manoeuvre {
        Manoeuvre::Forward => 0.58,
        Manoeuvre::Left | Manoeuvre::Right => 0.16,
        Manoeuvre::Astern => 0.1,
    }
}

fn add(chances: &mut Chances, place: Placement, chance: f32) {
    chances.change(place.head, |chances| chances[place.heading as usize] += chance);
}

fn list(chances: &Chances, length: u8) -> impl Iterator<Item = (Placement, f32)> {
    let heads = chances.iter().filter(|&(_, chances)| chances != [0.0; 4]);
    let places = heads.flat_map(move |(head, chances)| {
        Heading::ALL
            .map(|heading| (Placement::new(head, heading, length), chances[heading as usize]))
    });
    places.filter(|&(_, chance)| chance > 0.0)
}
