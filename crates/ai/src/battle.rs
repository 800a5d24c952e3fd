//! The computer in a fleet battle.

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

use battleship_engine::{Controls, Order, SeaView, Tracker};
use rand::Rng;

use self::memory::Memory;
use self::planner::Planner;
use self::sector::Sector;
use self::situation::Situation;
use self::skill::Skill;
use crate::Level;
use crate::tactics::Tactician;
use crate::tactics::weights::{Recall, Style};

/// A computer player for the fleet battle. It knows only its view and its own note.
#[derive(Clone, Debug, PartialEq)]
pub struct Admiral {
    level: Level,
    memory: Memory,
    tracker: Option<Tracker>,
}

impl Admiral {
    /// A player with the memory that [`Admiral::write_note`] gave. Any other note means none.
    pub fn new(level: Level, note: &str) -> Self {
        Self { level, memory: note::read(note).unwrap_or_default(), tracker: None }
    }

    /// Whether a level remembers where each ship can be, in this battle.
    pub fn uses_tracker(level: Level, view: &SeaView) -> bool {
        Style::from(level).recall == Recall::WholeBattle && Tactician::can_play(view)
    }

    /// The same player, knowing this as its next turn opens.
    pub fn with_tracker(self, tracker: Option<Tracker>) -> Self {
        Self { tracker, ..self }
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
        let orders = if Tactician::can_play(controls.view()) {
            Tactician::choose_places(&self.level.into(), controls, random)
        } else {
            deployment::choose(controls, self.level.into(), random)
        };
        for order in orders {
            controls.give(order).expect("the controls deal only legal orders");
        }
    }

    /// Gives all the orders of one turn, looking again after each. None of them can be refused, but
    /// an unseen ship may block a move: see [`Controls::attempt`].
    pub fn give_orders(&mut self, controls: &mut Controls, random: &mut impl Rng) {
        if Tactician::can_play(controls.view()) {
            self.memory.turns = self.memory.turns.saturating_add(1);
            return Tactician::new(&self.level.into(), controls, self.tracker.take())
                .give_orders(random);
        }
        if Skill::from(self.level) == Skill::Basic {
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

    fn act(
        &mut self,
        sector: &Sector,
        controls: &mut Controls,
        mut choose: impl FnMut(&Situation) -> Option<Order>,
    ) {
        while let Some(order) =
            choose(&Situation::new(controls.view(), &self.memory, self.level.into(), sector.area))
        {
            let Ok(passage) = controls.attempt(order) else { return };
            self.memory.note_order(order, passage, controls.view());
        }
    }
}
