//! Changes that set a battle up, between turns.

use super::position::{ShipEntry, TurnLog};
use crate::{
    Area, BattleError, BattlePosition, Cell, FleetCounts, Heading, Obstacle, Placement, Player,
    Ship, ShipId,
};

impl BattlePosition {
    /// The most rows, and the most columns.
    pub const LONGEST_SIDE: u16 = 10_000;

    /// Changes the board. Ships, reefs and starting zones stay where they are.
    pub fn resize(&mut self, rows: u16, columns: u16) -> Result<(), BattleError> {
        if rows.max(columns) > Self::LONGEST_SIDE {
            return Err(BattleError::BoardTooLarge);
        }
        let bounds = Area::with_size(rows.into(), columns.into());
        if !bounds.contains(self.sea.reefs().furthest())
            || !self.goals.fit(bounds)
            || !self.sea.ships().iter().all(|ship| bounds.encloses(ship.placement().area()))
        {
            return Err(BattleError::BoardTooSmall);
        }
        self.goals.check_size(bounds)?;
        self.sea.bounds = bounds;
        Ok(())
    }

    /// Changes a starting zone, which may be empty or off the board.
    pub fn set_zone(&mut self, player: Player, zone: Area) {
        self.sides[player].zone = zone;
    }

    /// Changes how many ships of each class a player has.
    pub fn set_fleet(&mut self, player: Player, fleet: FleetCounts) -> Result<(), BattleError> {
        let placed = self.list_fleet(player).map(|(id, _)| id);
        if !placed.chain(self.goals.flagships[player]).all(|ship| fleet.includes(ship)) {
            return Err(BattleError::FleetTooSmall);
        }
        self.sides[player].fleet = fleet;
        Ok(())
    }

    /// Starts a fresh turn for a player.
    #[inline(always)]
    pub fn set_next_player(&mut self, player: Player) {
        self.next_player = player;
        while let Some(index) = self.busy_ships.pop() {
            self.entries[index].log = TurnLog::default();
        }
        self.tasks.clear();
        self.has_placed = false;
    }

    /// Adds a reef. There may be one on the cell already.
    pub fn add_reef(&mut self, cell: Cell) -> Result<(), BattleError> {
        if !self.bounds().contains(cell) {
            return Err(BattleError::ReefOffBoard);
        }
        if self.sea.find_ship(cell).is_some() {
            return Err(BattleError::ReefUnderShip);
        }
        self.sea.add_reef(cell);
        Ok(())
    }

    /// Places a ship anywhere on the board. `intact` runs from head to tail.
    pub fn add_ship(
        &mut self,
        owner: Player,
        ship: ShipId,
        head: Cell,
        heading: Heading,
        intact: impl IntoIterator<Item = bool>,
    ) -> Result<(), BattleError> {
        let placement = Placement::new(head, heading, ship.class.length());
        let hull = Ship::with_parts(placement, intact);
        match self.check_launch(owner, ship, placement, self.bounds()) {
            Err(BattleError::Blocked(Obstacle::Ship)) if self.sea.is_under_water(hull) => {}
            outcome => outcome?,
        }
        self.launch(owner, ship, hull);
        Ok(())
    }

    /// Destroys a part of a placed ship, counted from its head. Does nothing if there is no such part.
    pub fn destroy_part(&mut self, owner: Player, ship: ShipId, part: u8) {
        if let Some(index) =
            self.sides[owner].find(ship).filter(|&index| self.ship(index).is_intact(part))
        {
            self.strike(self.ship(index).placement().cell(part));
            self.set_next_player(self.next_player);
        }
    }

    /// Gives a player a plane at no cost. With five aloft for each carrier, the oldest is recalled.
    pub fn add_plane(&mut self, player: Player, target: Cell) {
        self.sides[player].add_plane(target);
    }

    /// Turns extended mode on, for good.
    pub fn enable_extended_ships(&mut self) {
        self.has_extended_ships = true;
    }

    /// Turns auto mode on, for good, from whenever ships are extended too.
    pub fn enable_auto_shooting(&mut self) {
        self.has_auto_shooting = true;
    }

    /// Limits how far from its cannon a carrier fires and sends planes, outside basic mode.
    pub fn limit_carrier_range(&mut self, range: u16) {
        self.carrier_range = Some(range);
    }

    /// From now on a ship with no intact part sinks, in sight of both players. It is then in
    /// nothing's way, and neither moves nor sees.
    pub fn enable_sinking(&mut self) {
        self.sea.enable_sinking();
    }

    pub(super) fn check_launch(
        &self,
        owner: Player,
        ship: ShipId,
        placement: Placement,
        zone: Area,
    ) -> Result<(), BattleError> {
        if !zone.intersect(self.bounds()).encloses(placement.area()) {
            return Err(BattleError::OutsideZone);
        }
        if self.sides[owner].find(ship).is_some() {
            return Err(BattleError::AlreadyPlaced);
        }
        if !self.fleet(owner).includes(ship) {
            return Err(BattleError::NotInFleet);
        }
        self.sea.check(placement, None).map_err(Obstacle::into)
    }

    pub(super) fn remove_newest_ship(&mut self) {
        if let Some((entry, ship)) = self.entries.pop().zip(self.sea.remove_newest()) {
            let side = &mut self.sides[entry.owner];
            side.register(entry.id, None);
            side.placed_ships -= 1;
            side.intact_parts -= usize::from(ship.intact_parts());
        }
    }

    pub(super) fn launch(&mut self, owner: Player, id: ShipId, ship: Ship) {
        let side = &mut self.sides[owner];
        side.register(id, Some(self.entries.len()));
        side.placed_ships += 1;
        side.intact_parts += usize::from(ship.intact_parts());
        self.entries.push(ShipEntry { owner, id, log: TurnLog::default() });
        self.sea.launch(ship);
    }
}
