//! Where the enemy's ships can be by now, worked out from all that one player has seen.
//!
//! Ships of a class look alike, so they share one list of guesses, whose chances add up to their number.

use serde::{Deserialize, Serialize};

use super::drift::Drift;
use super::warship::{class_of, reaches};
use crate::{
    Area, BattleView, Buoy, Cell, CellMap, Contact, Mode, Order, Part, Passage, Placement, SeaView,
    Ship, ShipClass,
};

/// What is left to a class whose ships all seem accounted for, in case they are not.
const LEAST_SHARE: f32 = 1e-4;
/// A shot into fog is not counted against a guess that is less likely, which keeps the list short.
const LEAST_TARGET: f32 = 0.003;
const LIKELY: f32 = 0.4;
/// The share of its chance that a guess keeps if it needs damage that nobody knew of.
const IF_DAMAGED_UNSEEN: f32 = 0.02;

/// One way that one of the enemy's ships may be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// Its place and its damage.
    pub ship: Ship,
    /// That there is such a ship.
    pub chance: f32,
}

/// What a player can work out of the enemy's ships. On a sea of over [`Tracker::MOST_CELLS`] it has no guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tracker {
    guesses: Vec<Guess>,
}

impl Tracker {
    /// The largest sea that is tracked.
    pub const MOST_CELLS: usize = 1024;

    /// From one view, as a turn opens, with no memory of any before it.
    pub fn new(view: &BattleView) -> Self {
        let sea = &view.sea;
        let mut tracker = Self::default();
        if Self::can_track(sea) {
            let waters = view.find_enemy_waters(view.enemy_turns.saturating_sub(1));
            tracker.guesses =
                list_ships_in(waters, sea).map(|ship| Guess { ship, chance: 1.0 }).collect();
            tracker.share_out(sea, |_| false);
            if view.enemy_turns > 0 { tracker.open_turn(view) } else { tracker.observe(sea) }
        }
        tracker
    }

    /// Whether the sea is small enough.
    pub fn can_track(sea: &SeaView) -> bool {
        sea.bounds().count_cells() <= Self::MOST_CELLS
    }

    /// Every way that a ship may be.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Follows the turn that the enemy has just had.
    pub fn open_turn(&mut self, view: &BattleView) {
        let sea = &view.sea;
        if !Self::can_track(sea) {
            return;
        }
        let mut flashes: Vec<_> = view.list_flashes().collect();
        flashes.sort();
        flashes.dedup();
        let (ends, shooters) = Drift::new(view).follow(&self.guesses, &flashes);
        let shooters: Vec<_> = shooters.into_iter().flat_map(scale_to_one).collect();
        self.guesses = ends;
        self.scale_classes(sea, &shooters, |_| false);
        self.guesses.extend(shooters);
        self.observe(sea);
        self.share_out(sea, |_| false);
        self.observe(sea);
    }

    /// Takes in one of the player's own orders, and what they see after it.
    pub fn note_order(&mut self, order: Order, passage: Passage, sea: &SeaView) {
        match (order, passage) {
            (Order::Shoot { target, .. }, _) => self.note_shot(target, sea),
            (Order::Move { ship, manoeuvre }, Passage::Blocked) => {
                let movers = sea.ships().into_iter().filter(|mover| mover.id == ship);
                movers.for_each(|mover| {
                    self.note_blockage(sea.steering().steer(mover.placement(), manoeuvre), sea)
                });
            }
            _ => {}
        }
        if Self::can_track(sea) {
            self.observe(sea);
        }
    }

    /// For each cell, the chance that an enemy ship lies on it.
    pub fn map_chances(&self, bounds: Area) -> CellMap<f32> {
        let mut chances = CellMap::new(bounds);
        for guess in &self.guesses {
            guess
                .ship
                .placement()
                .cells()
                .for_each(|cell| chances.change(cell, |total| *total += guess.chance));
        }
        chances
    }

    /// The cells that an enemy gun which is in sight, or whose place can be worked out, can hit in its next turn.
    pub fn map_threats(&self, sea: &SeaView) -> CellMap<bool> {
        let is_in_sight = |ship: Ship| {
            sea.contacts().iter().any(|contact| ship.placement().area().contains(contact.cell))
        };
        let guns =
            self.guesses.iter().filter(|guess| guess.is_worth_counting() && sea.is_gun(guess.ship));
        let mut threats = CellMap::new(sea.bounds());
        for guess in guns.filter(|guess| guess.chance > LIKELY || is_in_sight(guess.ship)) {
            let range = sea.range(guess.class()).filter(|_| sea.mode() != Mode::Basic);
            for (stop, _) in sea.list_firing_stops(guess.ship) {
                let square =
                    range.map_or(sea.bounds(), |range| Area::around(stop.cannon(), range.into()));
                let in_reach = square
                    .intersect(sea.bounds())
                    .cells()
                    .filter(|&cell| reaches(range, stop.cannon(), cell));
                in_reach
                    .for_each(|cell| threats.change(cell, |is_threatened| *is_threatened = true));
            }
        }
        threats
    }

    fn note_shot(&mut self, target: Cell, sea: &SeaView) {
        let is_seen = sea.is_watched(target);
        for guess in self.guesses.iter_mut().filter(|guess| is_seen || guess.chance >= LEAST_TARGET)
        {
            guess.ship.strike(target);
        }
        self.guesses.retain(|guess| !(sea.has_sinking() && guess.ship.is_sunk()));
    }

    fn note_blockage(&mut self, place: Placement, sea: &SeaView) {
        let is_in_the_way = |ship: Ship| ship.placement().clearance().overlaps(place.area());
        self.insist(is_in_the_way);
        self.share_out(sea, is_in_the_way);
    }

    fn observe(&mut self, sea: &SeaView) {
        let sight = Sight::new(sea);
        self.guesses.retain_mut(|guess| sight.check(guess));
        for &Contact { cell, .. } in sea.contacts() {
            let covers = |ship: Ship| ship.placement().area().contains(cell);
            if !self.guesses.iter().any(|guess| covers(guess.ship)) {
                let reach = i32::from(ShipClass::Carrier.length());
                let ships =
                    list_ships_in(Area::around(cell, reach), sea).filter(|&ship| covers(ship));
                let guesses = ships.map(|ship| Guess { ship, chance: 1.0 });
                self.guesses.extend(
                    guesses.filter_map(|mut guess| sight.check(&mut guess).then_some(guess)),
                );
            }
            self.scale(covers, |total| 1.0 / total);
        }
        for &buoy in &sight.manned_buoys {
            self.insist(|ship| Buoy::is_manned_by(ship, buoy));
        }
        self.share_out(sea, |ship| sight.accounts_for(ship));
    }

    /// At least one ship is such.
    fn insist(&mut self, is_such: impl Fn(Ship) -> bool) {
        self.scale(is_such, |total| (1.0 / total).max(1.0));
    }

    /// Multiplies some chances by a factor that depends on their total.
    fn scale(&mut self, is_chosen: impl Fn(Ship) -> bool, find_factor: impl Fn(f32) -> f32) {
        let total: f32 = self
            .guesses
            .iter()
            .filter(|guess| is_chosen(guess.ship))
            .map(|guess| guess.chance)
            .sum();
        let factor = find_factor(total.max(f32::MIN_POSITIVE.sqrt()));
        if factor != 1.0 {
            self.guesses
                .iter_mut()
                .filter(|guess| is_chosen(guess.ship))
                .for_each(|guess| guess.chance *= factor);
        }
    }

    /// The guesses that are not settled share what is left of each class.
    fn share_out(&mut self, sea: &SeaView, is_settled: impl Fn(Ship) -> bool) {
        self.scale_classes(sea, &[], is_settled);
    }

    fn scale_classes(
        &mut self,
        sea: &SeaView,
        others: &[Guess],
        is_settled: impl Fn(Ship) -> bool,
    ) {
        let counts = ShipClass::ALL.map(|class| sea.count_enemies(class) as f32);
        self.guesses.retain(|guess| counts[class_of(guess.ship) as usize] > 0.0);
        let mut left = counts;
        let mut open = [f32::MIN_POSITIVE.sqrt(); 4];
        let are_settled: Vec<_> = self.guesses.iter().map(|guess| is_settled(guess.ship)).collect();
        let settled = others.iter().map(|guess| (guess, &true));
        for (guess, &is_settled) in self.guesses.iter().zip(&are_settled).chain(settled) {
            let class = class_of(guess.ship) as usize;
            if is_settled { left[class] -= guess.chance } else { open[class] += guess.chance }
        }
        for (guess, _) in
            self.guesses.iter_mut().zip(are_settled).filter(|(_, is_settled)| !is_settled)
        {
            let class = class_of(guess.ship) as usize;
            guess.chance = (guess.chance / open[class] * left[class].max(LEAST_SHARE))
                .max(f32::EPSILON * f32::EPSILON);
        }
    }
}

/// What one view says of each cell.
struct Sight<'view> {
    contacts: &'view [Contact],
    looks: CellMap<Look>,
    manned_buoys: Vec<Cell>,
    empty_buoys: Vec<Cell>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Look {
    #[default]
    Fog,
    /// Only the ship that is in sight beside it can lie there.
    NearContact,
    Empty,
    Part(Part),
}

impl<'view> Sight<'view> {
    fn new(sea: &'view SeaView) -> Self {
        let mut looks = CellMap::new(sea.bounds());
        sea.contacts()
            .iter()
            .for_each(|contact| looks.fill(Area::around(contact.cell, 1), Look::NearContact));
        sea.list_known_cells().for_each(|cell| looks.change(cell, |look| *look = Look::Empty));
        sea.contacts().iter().for_each(|contact| {
            looks.change(contact.cell, |look| *look = Look::Part(contact.part))
        });
        let list_buoys = |is_manned| {
            let buoys = sea
                .buoys()
                .iter()
                .filter(|buoy| (buoy.forces[sea.player().opponent()] > 0) == is_manned);
            buoys.map(|buoy| buoy.cell).collect()
        };
        Self {
            contacts: sea.contacts(),
            looks,
            manned_buoys: list_buoys(true),
            empty_buoys: list_buoys(false),
        }
    }

    /// Whether a guess can be right. It gets any damage that it needs for that.
    fn check(&self, guess: &mut Guess) -> bool {
        let place = guess.ship.placement();
        let mut is_near_contact = false;
        for (index, cell) in (0..).zip(place.cells()) {
            match self.looks.get(cell) {
                Look::Fog => continue,
                Look::NearContact => {}
                Look::Part(Part::Destroyed) => guess.assume_damage(cell),
                Look::Part(part)
                    if part == Part::at(index, place.length) && guess.ship.is_intact(index) => {}
                Look::Part(_) | Look::Empty => return false,
            }
            is_near_contact = true;
        }
        if self.empty_buoys.iter().any(|&buoy| Buoy::is_manned_by(guess.ship, buoy)) {
            return false;
        }
        let touches = |contact: &Contact| {
            place.clearance().contains(contact.cell) && !place.area().contains(contact.cell)
        };
        !(is_near_contact && self.contacts.iter().any(touches))
    }

    /// Whether a ship would explain something that is seen.
    fn accounts_for(&self, ship: Ship) -> bool {
        ship.placement().cells().any(|cell| matches!(self.looks.get(cell), Look::Part(_)))
            || self.manned_buoys.iter().any(|&buoy| Buoy::is_manned_by(ship, buoy))
    }
}

impl Guess {
    /// The ship's class.
    pub fn class(self) -> ShipClass {
        class_of(self.ship)
    }

    /// Whether it is likely enough to change any plan.
    pub fn is_worth_counting(self) -> bool {
        self.chance > LEAST_SHARE
    }

    fn assume_damage(&mut self, cell: Cell) {
        if self.ship.strike(cell) {
            self.chance *= IF_DAMAGED_UNSEEN;
        }
    }
}

/// Every way for an intact ship of the enemy's to lie within an area.
fn list_ships_in(waters: Area, sea: &SeaView) -> impl Iterator<Item = Ship> {
    let classes = ShipClass::ALL.into_iter().filter(|&class| sea.count_enemies(class) > 0);
    let places = classes.flat_map(move |class| Placement::list_in(waters, class.length()));
    places.filter(|&place| sea.is_open_water(place)).map(Ship::new)
}

fn scale_to_one(guesses: Vec<Guess>) -> impl Iterator<Item = Guess> {
    let total: f32 = guesses.iter().map(|guess| guess.chance).sum();
    guesses.into_iter().map(move |guess| Guess { chance: guess.chance / total, ..guess })
}
