//! A fight for the buoys, quick to play: each ship takes the best shots on its way to its post.

use battleship_engine::{Area, Buoy, Cell, Placement, Player, SeaView, Ship, ShipClass, Warship};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::approaches::{Approaches, Waters};
use super::chances::rank;
use super::sortie::Sortie;

/// What a cannon and a ship's last part are worth to shoot at, where any other part is worth 1.
const CANNON: f32 = 2.2;
const LAST_PART: f32 = 2.0;
/// That a ship sees what it could fire at. The player's own have the tracker to go by.
const OWN_SIGHT: f64 = 0.9;
const ENEMY_SIGHT: f64 = 0.83;
/// The most moves after which a ship has a shot left.
const DASH: u8 = 2;

/// What does not change in a fight.
pub struct Theatre<'turn> {
    pub sea: &'turn SeaView,
    /// For each class, to each buoy.
    courses: [Vec<Approaches>; 4],
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub ship: Ship,
    pub class: ShipClass,
    pub owner: Player,
    /// The buoy that it sails for.
    pub post: usize,
}

pub struct Model<'turn> {
    theatre: &'turn Theatre<'turn>,
    pieces: Vec<Piece>,
    random: SmallRng,
}

impl<'turn> Theatre<'turn> {
    pub fn new(sea: &'turn SeaView) -> Self {
        let courses = ShipClass::ALL.map(|class| {
            let waters = Waters::without_ships(sea, class);
            sea.goals().buoys.iter().map(|&buoy| waters.approach_buoy(buoy)).collect()
        });
        Self { sea, courses }
    }

    pub fn find_nearest_buoy(&self, class: ShipClass, place: Placement) -> usize {
        let courses = &self.courses[class as usize];
        (0..courses.len()).min_by_key(|&buoy| courses[buoy].count_moves(place)).unwrap_or_default()
    }
}

impl<'turn> Model<'turn> {
    pub fn new(theatre: &'turn Theatre, pieces: Vec<Piece>, seed: u64) -> Self {
        Self { theatre, pieces, random: SmallRng::seed_from_u64(seed) }
    }

    /// The last ships, which have the shortest guns, go first.
    pub fn play_turn(&mut self, player: Player) {
        for index in (0..self.pieces.len()).rev() {
            if self.pieces[index].owner == player {
                self.command(index);
            }
        }
    }

    /// A ship that can't shoot stays where it is. Each draws its own luck, so that a change of plan for one
    /// ship leaves the luck of the others as it was.
    pub fn command(&mut self, index: usize) {
        let piece @ Piece { ship, class, owner, post } = self.pieces[index];
        let Theatre { sea, courses } = self.theatre;
        let luck = &mut SmallRng::seed_from_u64(self.random.random());
        if !sea.is_gun(ship) {
            return;
        }
        let range = sea.range(class).map_or(u8::MAX, |range| range.try_into().unwrap_or(u8::MAX));
        let can_see = luck.random_bool(if owner == sea.player() { OWN_SIGHT } else { ENEMY_SIGHT });
        let targets = if can_see { self.list_targets(piece, range) } else { Vec::new() };
        let course = &courses[class as usize][post];
        if targets.is_empty() && course.count_moves(ship.placement()) == 0 {
            return;
        }
        let sortie =
            Sortie { sea, ship, range, course, obstacles: self.list_obstacles(index), targets };
        let (end, shots) = sortie.choose(luck);
        self.pieces[index].ship = ship.move_to(end);
        shots.for_each(|target| self.shoot(target, owner));
    }

    pub fn shoot(&mut self, target: Cell, shooter: Player) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.owner != shooter) {
            piece.ship = piece.ship.take_shot(target);
        }
    }

    /// Those that a player holds.
    pub fn count_buoys(&self, player: Player) -> f32 {
        let ships = self.pieces.iter().map(|piece| (piece.owner, piece.ship));
        let buoys =
            self.theatre.sea.goals().buoys.iter().map(|&cell| Buoy::new(cell, ships.clone()));
        Buoy::count_held(buoys, player).into()
    }

    pub fn list_escorts(&self, player: Player) -> impl Iterator<Item = Ship> {
        let fleet = self.pieces.iter().filter(move |piece| piece.owner == player);
        fleet.map(|piece| piece.ship).filter(|&ship| Buoy::can_be_manned_by(ship))
    }

    fn list_targets(&self, shooter: Piece, range: u8) -> Vec<(Cell, f32)> {
        let cannon = shooter.ship.placement().cannon();
        let mut targets = Vec::new();
        for ship in self.list_escorts(shooter.owner.opponent()) {
            let parts = (0..).zip(ship.placement().cells());
            let near = parts.filter(|&(part, cell)| {
                ship.is_intact(part) && cannon.is_within(range.saturating_add(DASH), cell)
            });
            targets.extend(near.map(|(part, cell)| (cell, value_part(ship, part))));
        }
        rank(&mut targets);
        targets.truncate(Sortie::MOST_TARGETS);
        targets
    }

    fn list_obstacles(&self, mover: usize) -> Vec<Area> {
        let place = self.pieces[mover].ship.placement();
        let waters = Area::around(place.cannon(), (place.length + DASH).into());
        let others = self
            .pieces
            .iter()
            .enumerate()
            .filter(|&(index, piece)| index != mover && !piece.ship.is_sunk());
        let clearances = others.map(|(_, piece)| piece.ship.placement().clearance());
        clearances.filter(|clearance| clearance.overlaps(waters)).collect()
    }
}

fn value_part(ship: Ship, part: u8) -> f32 {
    match part {
        _ if ship.intact_parts() == 1 => LAST_PART,
        Warship::CANNON => CANNON,
        _ => 1.0,
    }
}
