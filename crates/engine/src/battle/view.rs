use serde::{Deserialize, Serialize};

use super::side::Force;
use super::sight::Radar;
use super::turn::CheckedOrder;
use super::warship::{class_of, list_parts, show_part};
use crate::{
    Area, BattleError, BattlePosition, Buoy, ByPlayer, Cell, Clock, ExtraRule, FleetCounts, Goals,
    Mode, Obstacle, Order, Part, Placement, Player, Ship, ShipClass, ShipId, Steering, Tile,
    Touching, Warship,
};

/// A part of an enemy ship that is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    /// Where it is.
    pub cell: Cell,
    /// What it looks like.
    pub part: Part,
}

/// A battle as one player knows it. Of the enemy it holds only the parts that are in sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeaView {
    /// The battle without the enemy's ships and planes, so that the same rules can judge orders.
    pub(super) known: BattlePosition,
    radars: Vec<Radar>,
    /// In reading order.
    pub(super) contacts: Vec<Contact>,
    sunken_enemies: Vec<Placement>,
    pub(super) buoys: Vec<Buoy>,
    pub(super) clock: Option<Clock>,
}

impl BattlePosition {
    /// What a player sees. If it is not their turn, it is as it would be at the start of theirs.
    pub fn view(&self, player: Player) -> SeaView {
        let known = self.copy_without_enemy(player);
        let radars = known.sea.list_afloat().map(Radar::of).collect();
        let enemies = self.list_fleet(player.opponent()).map(|(_, ship)| ship);
        let sunken_enemies =
            enemies.filter(|&ship| self.sea.is_under_water(ship)).map(Ship::placement).collect();
        SeaView {
            known,
            radars,
            contacts: self.list_contacts(player),
            sunken_enemies,
            buoys: self.buoys(),
            clock: self.read_clock(player),
        }
    }

    /// In reading order.
    pub(super) fn list_contacts(&self, player: Player) -> Vec<Contact> {
        let enemies = self.list_fleet(player.opponent()).map(|(_, ship)| ship);
        let parts = enemies.filter(|&ship| !self.sea.is_under_water(ship)).flat_map(list_parts);
        let watched = parts.filter(|&(cell, _)| self.is_watched_by(player, cell));
        let mut contacts: Vec<_> = watched.map(|(cell, part)| Contact { cell, part }).collect();
        contacts.sort_by_key(|contact| contact.cell);
        contacts
    }

    pub(super) fn is_watched_by(&self, player: Player, cell: Cell) -> bool {
        let sees = |(_, ship)| !self.sea.is_under_water(ship) && Radar::of(ship).covers(cell);
        self.list_fleet(player).any(sees)
            || self.planes(player).any(|plane| SeaView::fly_over(plane).contains(cell))
    }

    pub(super) fn copy_without_enemy(&self, player: Player) -> Self {
        let mut known = Self {
            sea: self.sea.copy_without_ships(),
            entries: Vec::with_capacity(self.entries.len()),
            sides: ByPlayer::from_fn(|owner| Force::new(self.zone(owner), self.fleet(owner))),
            tasks: self.tasks.clone(),
            goals: self.goals.clone(),
            busy_ships: Vec::new(),
            ..*self
        };
        for (index, entry) in
            self.entries.iter().enumerate().filter(|(_, entry)| entry.owner == player)
        {
            known.launch(player, entry.id, self.ship(index));
            *known.log_mut(known.entries.len() - 1) = self.log(index);
        }
        known.sides[player].planes.clone_from(&self.sides[player].planes);
        known.sides[player.opponent()].placed_ships = self.sides[player.opponent()].placed_ships;
        if player != self.next_player {
            known.set_next_player(player);
        }
        known
    }
}

impl SeaView {
    /// Whose view it is.
    pub fn player(&self) -> Player {
        self.known.next_player
    }

    /// The whole board.
    pub fn bounds(&self) -> Area {
        self.known.bounds()
    }

    /// The mode in force.
    pub fn mode(&self) -> Mode {
        self.known.mode()
    }

    /// How far a class fires and sends planes in this battle, if there is a limit.
    pub fn range(&self, class: ShipClass) -> Option<u16> {
        self.known.range(class)
    }

    /// Whether a ship can shoot.
    pub fn is_gun(&self, ship: Ship) -> bool {
        self.count_shots(ship) > 0 && !self.is_scout(class_of(ship))
    }

    /// Whether a class only sends planes.
    pub fn is_scout(&self, class: ShipClass) -> bool {
        self.known.is_scout(class)
    }

    /// Whether a rule is on.
    pub fn has_rule(&self, rule: ExtraRule) -> bool {
        self.known.has_rule(rule)
    }

    /// How ships move.
    pub fn steering(&self) -> Steering {
        self.known.steering()
    }

    /// What the battle is fought over, and how it stands.
    pub fn goals(&self) -> &Goals {
        self.known.goals()
    }

    /// Each buoy, and who is at it.
    pub fn buoys(&self) -> &[Buoy] {
        &self.buoys
    }

    /// The points that a player's buoys bring each turn.
    pub fn count_held(&self, player: Player) -> u16 {
        Buoy::count_held(self.buoys.iter().copied(), player)
    }

    /// How the battle stands, if it has a last turn.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Every reef.
    pub fn reefs(&self) -> &[Cell] {
        self.known.reefs()
    }

    /// The position without the enemy's ships and planes.
    pub fn known_position(&self) -> &BattlePosition {
        &self.known
    }

    /// How close ships may lie.
    pub fn touching(&self) -> Touching {
        self.known.sea.touching
    }

    /// The part of either player's starting zone that is on the board.
    pub fn zone(&self, player: Player) -> Area {
        self.known.zone_on_board(player)
    }

    /// The ships that either player has, placed or not.
    pub fn fleet(&self, player: Player) -> FleetCounts {
        self.known.fleet(player)
    }

    /// Whether both players have placed every ship.
    pub fn is_deployed(&self) -> bool {
        self.known.is_deployed()
    }

    /// The player's placed ships, by class and then by index.
    pub fn ships(&self) -> Vec<Warship> {
        self.known.ships(self.player())
    }

    /// The ships that the player has still to place, longest first.
    pub fn unplaced(&self) -> impl Iterator<Item = ShipId> + Clone {
        self.known.unplaced(self.player())
    }

    /// The enemy parts in sight, in reading order.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// Those of the contacts that are not destroyed.
    pub fn intact_contacts(&self) -> impl Iterator<Item = Contact> + Clone {
        self.contacts.iter().copied().filter(|contact| contact.part != Part::Destroyed)
    }

    /// Whether a ship with no intact part sinks.
    pub fn has_sinking(&self) -> bool {
        self.known.has_sinking()
    }

    /// Whether one of the player's ships has sunk, and so is in nothing's way.
    pub fn is_under_water(&self, ship: Warship) -> bool {
        self.known.sea.is_under_water(ship.ship)
    }

    /// Where enemy ships have sunk.
    pub fn sunken_enemies(&self) -> &[Placement] {
        &self.sunken_enemies
    }

    /// Whether an enemy ship has sunk on a cell.
    pub fn has_sunken_enemy(&self, cell: Cell) -> bool {
        self.sunken_enemies.iter().any(|wreck| wreck.area().contains(cell))
    }

    /// How many enemy ships of a class have not sunk.
    pub fn count_enemies(&self, class: ShipClass) -> usize {
        let sunken = self.sunken_enemies.iter().filter(|ship| ship.length == class.length());
        usize::from(self.fleet(self.player().opponent())[class]) - sunken.count()
    }

    /// The square under each of the player's planes, oldest first.
    pub fn planes(&self) -> impl Iterator<Item = Area> + Clone {
        self.known.planes(self.player()).map(Self::fly_over)
    }

    /// The square that a plane sent to `target` would show.
    pub fn fly_over(target: Cell) -> Area {
        Area::around(target, 1)
    }

    /// Whether one of the player's planes is over a cell.
    pub fn is_under_plane(&self, cell: Cell) -> bool {
        self.planes().any(|square| square.contains(cell))
    }

    /// Every cell of the board that a radar or a plane covers, some of them more than once.
    pub fn watched_cells(&self) -> impl Iterator<Item = Cell> {
        let scanned = self
            .radars
            .iter()
            .flat_map(|&radar| radar.square().cells().filter(move |&cell| radar.covers(cell)));
        scanned
            .chain(self.planes().flat_map(Area::cells))
            .filter(|&cell| self.bounds().contains(cell))
    }

    /// The watched cells, and those too near the player's ships for another to lie there.
    pub(super) fn list_known_cells(&self) -> impl Iterator<Item = Cell> {
        let hulls = self.known.sea.list_afloat().map(|ship| ship.placement().area());
        let beside = hulls.flat_map(|hull| hull.grow(1, 1).intersect(self.bounds()).cells());
        self.watched_cells().chain(beside)
    }

    /// The player's own ship on a cell.
    pub fn find_ship(&self, cell: Cell) -> Option<ShipId> {
        self.known.sea.find_ship(cell).map(|index| self.known.entries[index].id)
    }

    /// What the player sees on a cell.
    pub fn tile(&self, cell: Cell) -> Tile {
        let own_ship = self.known.sea.find_ship(cell).map(|index| self.known.ship(index));
        if let Some(part) =
            own_ship.and_then(|ship| Some(show_part(ship, ship.placement().find_part(cell)?)))
        {
            Tile::Ship(part)
        } else if let Ok(index) = self.contacts.binary_search_by_key(&cell, |contact| contact.cell)
        {
            Tile::Ship(self.contacts[index].part)
        } else if self.known.sea.reefs().contains(cell) {
            Tile::Reef
        } else if self.is_watched(cell) {
            Tile::Water
        } else {
            Tile::Unseen
        }
    }

    /// Fills `tiles` with [`SeaView::tile`] of one whole row, in much less time.
    pub fn draw_row(&self, row: i32, tiles: &mut Vec<Tile>) {
        let last_column = self.bounds().last.column;
        tiles.clear();
        tiles.resize(last_column as usize + 1, Tile::Unseen);
        let planes =
            self.planes().filter(|square| (square.first.row..=square.last.row).contains(&row));
        let scanned = self.radars.iter().filter_map(|radar| radar.cut_row(row));
        for span in scanned.chain(planes.map(|square| square.first.column..=square.last.column)) {
            (*span.start().max(&0)..=last_column.min(*span.end()))
                .for_each(|column| tiles[column as usize] = Tile::Water);
        }
        self.known.draw_objects(row, tiles);
        for contact in self.contacts.iter().filter(|contact| contact.cell.row == row) {
            tiles[contact.cell.column as usize] = Tile::Ship(contact.part);
        }
    }

    /// Says whether an order would be accepted, as far as the player can tell. Only an unseen ship
    /// in the way of a move or a placement can make the answer wrong.
    pub fn check(&self, order: Order) -> Result<(), BattleError> {
        match self.known.plan_strictly(order)? {
            CheckedOrder::Launch(_, place) | CheckedOrder::Move(_, place, _)
                if self.crowds_contact(place.area()) =>
            {
                Err(Obstacle::Ship.into())
            }
            _ => Ok(()),
        }
    }

    /// Says whether a ship that has been placed could be deployed somewhere else instead, as far as
    /// the player can tell.
    pub fn can_deploy_instead(&self, placed: Placement, placement: Placement) -> bool {
        self.zone(self.player()).encloses(placement.area())
            && self.is_free_for(self.known.sea.find_ship(placed.head), placement)
    }

    /// Whether nothing in sight keeps the ship at index `mover` from a place.
    pub(super) fn is_free_for(&self, mover: Option<usize>, placement: Placement) -> bool {
        self.known.sea.check(placement, mover).is_ok() && !self.crowds_contact(placement.area())
    }

    fn crowds_contact(&self, hull: Area) -> bool {
        self.contacts
            .iter()
            .any(|contact| self.known.sea.is_too_close(hull, Area::around(contact.cell, 0)))
    }

    pub(super) fn is_watched(&self, cell: Cell) -> bool {
        self.known.is_watched_by(self.player(), cell)
    }
}
