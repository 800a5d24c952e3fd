use serde::{Deserialize, Serialize};

use crate::{Berth, Cell, CellSet, DuelError, Fleet, Placement, Report, Rules};

/// What shots have shown of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Not shot yet.
    Unknown,
    /// Water.
    Miss,
    /// Part of a ship that is still afloat.
    Hit,
    /// Part of a sunk ship.
    Sunk,
}

/// Everything that shots have shown of one board. Both players know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    rules: Rules,
    afloat: Fleet,
    unknown: CellSet,
    hits: CellSet,
    wrecks: Vec<Berth>,
}

impl Chart {
    /// A board that has not been shot at.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            afloat: rules.fleet(),
            unknown: rules.size().area().into(),
            hits: CellSet::EMPTY,
            wrecks: Vec::new(),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ships that are not sunk.
    pub fn afloat(&self) -> Fleet {
        self.afloat
    }

    /// The cells not shot yet.
    pub fn unknown(&self) -> CellSet {
        self.unknown
    }

    /// The hits on ships that are still afloat.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The sunk ships, in the order they sank.
    pub fn wrecks(&self) -> impl Iterator<Item = Placement> {
        self.wrecks.iter().map(|wreck| wreck.placement)
    }

    /// What is known of a cell of the board.
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.unknown.contains(cell) {
            Mark::Unknown
        } else if self.hits.contains(cell) {
            Mark::Hit
        } else if self.wrecks.iter().any(|wreck| wreck.cells.contains(cell)) {
            Mark::Sunk
        } else {
            Mark::Miss
        }
    }

    /// The cells that misses and wrecks leave for the ships afloat.
    pub fn open_water(&self) -> CellSet {
        self.wrecks.iter().fold(self.unknown | self.hits, |water, wreck| water - wreck.clearance)
    }

    /// The cells not shot at where the touching rule allows no ship, because a wreck is too near.
    pub fn excluded(&self) -> CellSet {
        self.unknown - self.open_water()
    }

    /// Every place where a ship of this length could be afloat, leaving the other ships aside.
    pub fn berths(&self, length: u8) -> impl Iterator<Item = &'static Berth> + use<> {
        let water = self.open_water();
        let hits = self.hits;
        self.rules.berths(length).iter().filter(move |berth| berth.could_float(water, hits))
    }

    /// Notes what a shot was told.
    pub fn record(&mut self, cell: Cell, report: Report) -> Result<(), DuelError> {
        if !self.rules.size().area().contains(cell) {
            return Err(DuelError::OffBoard);
        }
        if !self.unknown.contains(cell) {
            return Ok(());
        }
        match report {
            Report::Miss => {}
            Report::Hit => self.hits |= cell.into(),
            Report::Sunk(wreck) => self.sink(wreck, cell)?,
        }
        self.unknown -= cell.into();
        Ok(())
    }

    fn sink(&mut self, placement: Placement, last_part: Cell) -> Result<(), DuelError> {
        let wreck = Berth::new(placement, self.rules.touching());
        let is_all_hit = wreck.cells - self.hits == last_part.into()
            && self.rules.size().area().encloses(placement.area());
        let survivors = self.afloat.without(placement.length).filter(|_| is_all_hit);
        self.afloat = survivors.ok_or(DuelError::ImpossibleReport)?;
        self.hits -= wreck.cells;
        self.wrecks.push(wreck);
        Ok(())
    }
}
