use rand::Rng;
use serde::{Deserialize, Serialize};

use super::packing::Packer;
use crate::sea::Sea;
use crate::{Berth, Cell, CellSet, DuelError, Fleet, Heading, Placement, Rules, Ship};

/// One player's ships on a duel's board, placed longest first. It is always legal so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    rules: Rules,
    pub(super) sea: Sea,
}

impl Layout {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, sea: Sea::new(rules.size().area(), rules.touching()) }
    }

    /// A whole fleet at random. See [`Layout::deal_rest`].
    pub fn random(rules: Rules, random: &mut impl Rng) -> Self {
        Self::new(rules)
            .deal_rest(random)
            .and_then(|placements| Self::from_placements(rules, placements).ok())
            .expect("checked rules have a layout")
    }

    /// A whole fleet at random, with the `pinned` ships where they are and the others on `water`.
    /// `None` if there is no such layout.
    pub fn random_around(
        rules: Rules,
        pinned: &[Placement],
        water: CellSet,
        random: &mut impl Rng,
    ) -> Option<Self> {
        let rest = find_unplaced(rules, pinned.iter().copied())?;
        let free = water - find_taken(rules, pinned.iter().copied());
        let others = Packer::new(rules).deal(free, rest, free, random)?;
        Self::from_placements(rules, [pinned, &others].concat()).ok()
    }

    /// Up to `count` uniformly random fleets. The effort is bounded, so a tight fleet gives fewer or none.
    pub fn sample(rules: Rules, count: usize, random: &mut impl Rng) -> Vec<Self> {
        let packer = Packer::new(rules);
        let board = rules.size().area().into();
        let fleets = packer.draw_uniformly(board, rules.fleet(), board, random);
        fleets.take(count).flat_map(|placements| Self::from_placements(rules, placements)).collect()
    }

    /// A whole fleet, given in any order.
    pub fn from_placements(
        rules: Rules,
        mut placements: Vec<Placement>,
    ) -> Result<Self, DuelError> {
        placements.sort_by_key(|placement| std::cmp::Reverse(placement.length));
        let mut layout = Self::new(rules);
        placements.into_iter().try_for_each(|placement| layout.place(placement))?;
        layout.is_whole().then_some(layout).ok_or(DuelError::FleetIncomplete)
    }

    /// The same fleet in each of the eight ways that the board can be turned and mirrored.
    pub fn list_images(&self) -> impl Iterator<Item = Self> {
        let last = self.rules.size().area().last.row;
        (0..8).flat_map(move |way| {
            let move_cell = |Cell { row, column }| {
                let row = if way & 1 == 0 { row } else { last - row };
                let column = if way & 2 == 0 { column } else { last - column };
                if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
            };
            let move_ship = |ship: Placement| {
                let [bow, stern] = [ship.head, ship.cell(ship.length - 1)].map(move_cell);
                let heading =
                    if bow.row == stern.row { Heading::HORIZONTAL } else { Heading::VERTICAL };
                Placement::new(bow.min(stern), heading, ship.length)
            };
            Self::from_placements(self.rules, self.placements().map(move_ship).collect())
        })
    }

    /// The rules that the layout obeys.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ships placed so far.
    pub fn ships(&self) -> &[Ship] {
        self.sea.ships()
    }

    /// Where each ship lies.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone {
        self.ships().iter().map(|ship| ship.placement())
    }

    /// The cells under the ships.
    pub fn cells(&self) -> CellSet {
        self.placements().map(Placement::area).collect()
    }

    /// The length of the ship to place next.
    pub fn next_length(&self) -> Option<u8> {
        self.rules.fleet().lengths().nth(self.ships().len())
    }

    /// Whether every ship is placed.
    pub fn is_whole(&self) -> bool {
        self.next_length().is_none()
    }

    /// Says whether [`Layout::place`] would accept this ship.
    pub fn check(&self, placement: Placement) -> Result<(), DuelError> {
        if self.next_length() != Some(placement.length) {
            return Err(DuelError::WrongShip);
        }
        Ok(self.sea.check(placement, None)?)
    }

    /// Says whether a ship that has been placed could lie somewhere else instead.
    pub fn check_instead(&self, placed: Placement, placement: Placement) -> Result<(), DuelError> {
        Ok(self.sea.check(placement, self.sea.find_ship(placed.head))?)
    }

    /// Places the next ship.
    pub fn place(&mut self, placement: Placement) -> Result<(), DuelError> {
        self.check(placement).map(|()| self.sea.launch(Ship::new(placement)))
    }

    /// Removes the ship placed last.
    pub fn take_back(&mut self) -> Result<(), DuelError> {
        self.sea.remove_newest().map(drop).ok_or(DuelError::NothingPlaced)
    }

    /// Whether the ships placed so far leave room for the rest.
    pub fn has_room(&self) -> bool {
        Packer::new(self.rules).can_fit(self.unplaced(), self.free_cells())
    }

    /// Random places for the remaining ships, or `None` if there is no room for them.
    ///
    /// All completions are equally likely, except for fleets so tight that 200,000 blind draws
    /// find none; those are fitted one ship at a time.
    pub fn deal_rest(&self, random: &mut impl Rng) -> Option<Vec<Placement>> {
        let board = self.rules.size().area().into();
        Packer::new(self.rules).deal(board, self.unplaced(), self.free_cells(), random)
    }

    fn unplaced(&self) -> Fleet {
        find_unplaced(self.rules, self.placements()).unwrap_or_default()
    }

    fn free_cells(&self) -> CellSet {
        CellSet::from(self.rules.size().area()) - find_taken(self.rules, self.placements())
    }
}

/// `None` if the fleet has no such ships.
fn find_unplaced(rules: Rules, mut placed: impl Iterator<Item = Placement>) -> Option<Fleet> {
    placed.try_fold(rules.fleet(), |rest, ship| rest.without(ship.length))
}

fn find_taken(rules: Rules, placed: impl Iterator<Item = Placement>) -> CellSet {
    placed.map(|ship| Berth::new(ship, rules.touching()).clearance).collect()
}
