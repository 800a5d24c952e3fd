use serde::{Deserialize, Serialize};

use super::assignment::ShotUse;
use super::extra_rule::ExtraRules;
use super::side::Force;
use super::warship::show_part;
use crate::sea::Sea;
use crate::{
    Area, ByPlayer, Cell, FleetCounts, Goals, Mode, Player, Ship, ShipClass, ShipId, Tile,
    Touching, Warship,
};

/// What one ship has done during a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TurnLog {
    pub moves: u8,
    pub shots: u8,
    /// Where the cannon was before each move.
    pub earlier_cannons: [Cell; 3],
    /// In auto mode, the shots that it had before it was first hit. They serve for the whole turn.
    pub shots_kept: u8,
}

/// What a position holds of a ship beyond its place and damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ShipEntry {
    pub owner: Player,
    pub id: ShipId,
    pub log: TurnLog,
}

/// The position of a fleet battle, and the turn in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattlePosition {
    pub(super) sea: Sea,
    /// One for each ship of the sea, at the same index.
    pub(super) entries: Vec<ShipEntry>,
    pub(super) sides: ByPlayer<Force>,
    pub(super) next_player: Player,
    pub(super) has_extended_ships: bool,
    pub(super) has_auto_shooting: bool,
    pub(super) carrier_range: Option<u16>,
    pub(super) extra_rules: ExtraRules,
    pub(super) goals: Goals,
    /// The ships that have something in their log, so that a new turn need not clear them all.
    pub(super) busy_ships: Vec<usize>,
    /// The turn's shots and planes that name no ship.
    pub(super) tasks: Vec<ShotUse>,
    /// Whether a ship was placed in this turn, which then neither scores nor uses up time.
    pub(super) has_placed: bool,
}

impl Default for BattlePosition {
    /// An empty sea of 21 rows and 10 columns in basic mode, with a starting zone at each end.
    fn default() -> Self {
        let build_side = |top| {
            Force::new(Area::new(Cell::new(top, 0), Cell::new(top + 9, 9)), FleetCounts::default())
        };
        Self {
            sea: Sea::new(Area::with_size(21, 10), Touching::None),
            entries: Vec::new(),
            sides: ByPlayer::new(build_side(0), build_side(11)),
            next_player: Player::One,
            has_extended_ships: false,
            has_auto_shooting: false,
            carrier_range: None,
            extra_rules: ExtraRules::default(),
            goals: Goals::default(),
            busy_ships: Vec::new(),
            tasks: Vec::new(),
            has_placed: false,
        }
    }
}

impl BattlePosition {
    /// The whole board.
    pub fn bounds(&self) -> Area {
        self.sea.bounds
    }

    /// The player whose turn is in progress, or comes next.
    pub fn next_player(&self) -> Player {
        self.next_player
    }

    /// The mode in force.
    pub fn mode(&self) -> Mode {
        match (self.has_extended_ships, self.has_auto_shooting) {
            (false, _) => Mode::Basic,
            (true, false) => Mode::Extended,
            (true, true) => Mode::Auto,
        }
    }

    /// Whether auto mode has been asked for, even if it still waits for extended ships.
    pub fn has_auto_shooting(&self) -> bool {
        self.has_auto_shooting
    }

    /// The limit that has been set on how far carriers fire and send planes. Basic mode ignores it.
    pub fn carrier_range(&self) -> Option<u16> {
        self.carrier_range
    }

    #[inline]
    pub(super) fn range(&self, class: ShipClass) -> Option<u16> {
        class.range().map(u16::from).or(self.carrier_range.filter(|_| self.has_extended_ships))
    }

    /// Whether [`BattlePosition::enable_sinking`] was called.
    pub fn has_sinking(&self) -> bool {
        self.sea.has_sinking()
    }

    /// A player's starting zone, as it was given.
    pub fn zone(&self, player: Player) -> Area {
        self.sides[player].zone
    }

    pub(super) fn zone_on_board(&self, player: Player) -> Area {
        self.zone(player).intersect(self.bounds())
    }

    /// A player's ships, placed or not.
    pub fn fleet(&self, player: Player) -> FleetCounts {
        self.sides[player].fleet
    }

    /// The centres of a player's planes, oldest first.
    pub fn planes(&self, player: Player) -> impl Iterator<Item = Cell> + Clone {
        self.sides[player].planes.iter().copied()
    }

    /// Every reef, as often and in the order that it was added.
    pub fn reefs(&self) -> &[Cell] {
        self.sea.reefs().given()
    }

    /// The intact parts of a player's placed ships.
    pub fn intact_parts(&self, player: Player) -> usize {
        self.sides[player].intact_parts
    }

    /// Whether a player can still fire. In basic mode that takes no cannon.
    pub(super) fn is_armed(&self, player: Player) -> bool {
        let mut guns = self.list_fleet(player).filter(|(id, _)| !self.is_scout(id.class));
        self.mode() == Mode::Basic || guns.any(|(_, ship)| self.count_shots(ship) > 0)
    }

    /// In the order that they were placed.
    pub(super) fn list_fleet(&self, player: Player) -> impl Iterator<Item = (ShipId, Ship)> {
        let ships = self.entries.iter().zip(self.sea.ships());
        ships.filter(move |(entry, _)| entry.owner == player).map(|(entry, &ship)| (entry.id, ship))
    }

    /// Whether both players have placed every ship.
    #[inline]
    pub fn is_deployed(&self) -> bool {
        self.sides[Player::One].is_deployed() && self.sides[Player::Two].is_deployed()
    }

    /// A player's placed ships, by class and then by index.
    pub fn ships(&self, player: Player) -> Vec<Warship> {
        let servers = self.list_servers();
        let indexes = self.fleet(player).ships().filter_map(|id| self.sides[player].find(id));
        indexes.map(|index| self.describe(index, &servers)).collect()
    }

    /// In auto mode, the ship that serves each of the turn's shots and planes.
    fn list_servers(&self) -> Vec<usize> {
        if self.mode() == Mode::Auto { self.assign_tasks().servers } else { Vec::new() }
    }

    /// The ships that a player has still to place, longest first.
    pub fn unplaced(&self, player: Player) -> impl Iterator<Item = ShipId> + Clone {
        self.fleet(player).ships().filter(move |&id| self.sides[player].find(id).is_none())
    }

    /// Fills `tiles` with one whole row of the sea, hiding nothing.
    pub fn draw_row(&self, row: i32, tiles: &mut Vec<Tile>) {
        tiles.clear();
        tiles.resize(self.bounds().columns() as usize, Tile::Water);
        self.draw_objects(row, tiles);
    }

    pub(super) fn draw_objects(&self, row: i32, tiles: &mut [Tile]) {
        for reef in self.sea.reefs().list_row(row) {
            tiles[reef.column as usize] = Tile::Reef;
        }
        self.sea.search_row(row).for_each(|ship| draw_ship(ship, row, tiles));
    }

    pub(super) fn ship(&self, index: usize) -> Ship {
        self.sea.ships()[index]
    }

    #[inline]
    pub(super) fn log(&self, index: usize) -> TurnLog {
        self.entries[index].log
    }

    #[inline]
    pub(super) fn log_mut(&mut self, index: usize) -> &mut TurnLog {
        if !self.busy_ships.contains(&index) {
            self.busy_ships.push(index);
        }
        &mut self.entries[index].log
    }

    fn describe(&self, index: usize, servers: &[usize]) -> Warship {
        let ShipEntry { owner, id, .. } = self.entries[index];
        let log = self.log(index);
        let shots = log.shots + servers.iter().filter(|&&server| server == index).count() as u8;
        Warship {
            owner,
            id,
            ship: self.ship(index),
            range: self.range(id.class),
            is_scout: self.is_scout(id.class),
            actions_left: self.has_costly_shots().then(|| self.count_actions_left(index, log)),
            moves_left: self.count_moves_left(index, log),
            shots_left: self.count_shots_left(index, TurnLog { shots, ..log }),
        }
    }
}

/// Draws the parts of a ship that lie in a row, if any do.
fn draw_ship(ship: Ship, row: i32, tiles: &mut [Tile]) {
    let Area { first, last } = ship.placement().area();
    if (first.row..=last.row).contains(&row) {
        for column in first.column..=last.column {
            let part = ship.placement().count_steps(Cell::new(row, column));
            tiles[column as usize] = Tile::Ship(show_part(ship, part));
        }
    }
}
