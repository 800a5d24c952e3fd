//! The computer in a fleet battle.

mod cell_map;
mod course;
mod deployment;
mod estimate;
mod exposure;
mod gunnery;
mod memory;
mod note;
mod passages;
mod planner;
mod sector;
mod situation;
mod skill;
mod steering;

use battleship_engine::{Controls, Logbook, Order, Passage, SeaView};
use rand::Rng;

use self::memory::Memory;
use self::planner::Planner;
use self::sector::Sector;
use self::situation::Situation;
use self::skill::Skill;
use crate::Level;

/// A computer player for the fleet battle. It knows only its view and its own note.
#[derive(Clone, Debug, PartialEq)]
pub struct Admiral {
    skill: Skill,
    memory: Memory,
}

impl Admiral {
    /// A player with the memory that [`Admiral::write_note`] gave. Any other note means none.
    pub fn new(level: Level, note: &str) -> Self {
        Self { skill: level.into(), memory: note::read(note).unwrap_or_default() }
    }

    /// The player's memory, as words on one line.
    pub fn write_note(&self) -> String {
        note::write(&self.memory)
    }

    /// How many turns the player remembers having had.
    pub fn turns_played(&self) -> u32 {
        self.memory.turns
    }

    /// Places the missing ships. One that there is no room for is left out.
    pub fn place_fleet(&self, controls: &mut Controls, random: &mut impl Rng) {
        for order in deployment::choose(controls, self.skill, random) {
            controls.give(order).expect("the controls deal only legal orders");
        }
    }

    /// Gives all the orders of one turn, looking again after each. None of them can be refused, but
    /// an unseen ship may block a move: see [`Controls::try_move`].
    pub fn give_orders(&mut self, controls: &mut Controls, random: &mut impl Rng) {
        if self.skill == Skill::Basic {
            self.memory.forget_ships();
        }
        self.memory.open_turn(controls.view());
        let sectors = Sector::list(controls.view(), &self.memory, random);
        for sector in &sectors {
            let mut planner = Planner::new(sector);
            self.act(sector, controls, |situation| planner.choose_order(situation, random));
        }
        for sector in &sectors {
            self.act(sector, controls, |situation| situation.spend_spare_shot(random));
        }
        self.memory.close_turn(controls.view());
    }

    /// The order that a level would give next in a person's place, leaving aside shots and planes
    /// that are merely left over, unless the turn would have no order at all.
    pub fn advise(
        level: Level,
        view: &SeaView,
        logbook: &Logbook,
        random: &mut impl Rng,
    ) -> Option<Order> {
        let memory = Memory::from(logbook);
        let is_idle = logbook.turns().last().is_none_or(|turn| turn.outcomes.is_empty());
        Sector::list(view, &memory, random).iter().find_map(|sector| {
            let situation = Situation::new(view, &memory, level.into(), sector.area);
            let order = Planner::new(sector).choose_order(&situation, random);
            order.or_else(|| is_idle.then(|| situation.spend_spare_shot(random))?)
        })
    }

    fn act(
        &mut self,
        sector: &Sector,
        controls: &mut Controls,
        mut choose: impl FnMut(&Situation) -> Option<Order>,
    ) {
        while let Some(order) =
            choose(&Situation::new(controls.view(), &self.memory, self.skill, sector.area))
        {
            let passage = match order {
                Order::Move { ship, manoeuvre } => controls.try_move(ship, manoeuvre),
                _ => controls.give(order).map(|()| Passage::Clear),
            };
            let Ok(passage) = passage else { return };
            self.memory.note_order(order, passage, controls.view());
        }
    }
}
