//! Who hides the fleets when one bot is measured.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use battleship_ai::{Duellist, Level, PastGame};
use battleship_engine::{
    Area, Cell, CellSet, Heading, Layout, Placement, RuleOptions, Rules, Touching,
};
use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

const GAMES_PER_LAYOUT: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Placer {
    /// Every legal layout is equally likely
    #[default]
    Uniform,
    /// Ships never touch, not even at corners
    Apart,
    /// A uniform layout, kept for three games at a time
    Reuse,
    /// As expert hides from a stranger: towards the rim
    Rim,
    /// As expert hides over a match, learning where the bot looks last
    Expert,
    /// As master hides over a match
    Master,
    /// The smallest ship is in a corner
    Corner,
    /// Every ship lies along the rim
    Coast,
    /// No ship touches the rim
    Inland,
    /// All ships are in one quarter of the board
    Quarter,
}

/// A ship that lies in the same place in every game, written as in `2@A1H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin(Placement);

/// A placer over one match.
#[derive(Clone)]
pub struct Hider {
    pub placer: Placer,
    pub pin: Option<Pin>,
    games: usize,
    /// The latest fleets, each with the bot's shots at it.
    history: Vec<PastGame>,
}

impl FromStr for Pin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |(length, place): (&str, &str)| {
            Placement::from_name(place, length.trim().parse().ok()?).ok()
        };
        let ship = text.split_once('@').and_then(read);
        ship.map(Self).context("expected a length, a cell and a direction, such as 2@A1H")
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(text, "{}@{}", self.0.length, self.0.name())
    }
}

impl Hider {
    /// Fails unless the fleet can be hidden in that way.
    pub fn new(placer: Placer, pin: Option<Pin>, rules: Rules) -> Result<Self> {
        if let Some(pin @ Pin(ship)) = pin {
            ensure!(rules.fleet().count(ship.length) > 0, "the fleet has no ship for {pin}");
            ensure!(rules.size().area().encloses(ship.area()), "{pin} is off the board");
        }
        let hider = Self { placer, pin, games: 0, history: Vec::new() };
        hider.try_to_place(rules, &mut ChaCha8Rng::seed_from_u64(0)).map(|_| hider)
    }

    pub fn place(&self, rules: Rules, random: &mut impl Rng) -> Layout {
        self.try_to_place(rules, random).expect("a fleet that fits once always fits")
    }

    pub fn remember(&mut self, fleet: Layout, shots: Vec<Cell>) {
        self.games += 1;
        self.history.push(PastGame::new(fleet, shots));
        self.history.drain(..self.history.len().saturating_sub(PastGame::KEPT));
    }

    fn try_to_place(&self, rules: Rules, random: &mut impl Rng) -> Result<Layout> {
        let board = rules.size().area();
        let whole = CellSet::from(board);
        let inland = CellSet::from(board.grow(-1, -1));
        let learner = |level| Duellist::with_past_games(level, rules, &self.history);
        let (pinned, water) = match (self.placer, self.history.last()) {
            _ if let Some(Pin(ship)) = self.pin => (Some(ship), whole),
            (Placer::Corner, _) => (choose_corner(rules, random), whole),
            (Placer::Coast, _) => (None, whole - inland),
            (Placer::Inland, _) => (None, inland),
            (Placer::Quarter, _) => (None, choose_quarter(board, random).into()),
            (Placer::Rim, _) => return Ok(Duellist::new(Level::Expert, rules).place(random)),
            (Placer::Expert, _) => return Ok(learner(Level::Expert).place(random)),
            (Placer::Master, _) => return Ok(learner(Level::Master).place(random)),
            (Placer::Apart, _) => return Ok(Layout::random(keep_apart(rules)?, random)),
            (Placer::Reuse, Some(last)) if !self.games.is_multiple_of(GAMES_PER_LAYOUT) => {
                return Ok(last.fleet.clone());
            }
            (Placer::Uniform | Placer::Reuse, _) => return Ok(Layout::random(rules, random)),
        };
        Layout::random_around(rules, pinned.as_slice(), water, random).with_context(|| {
            format!("the fleet {} can't be hidden in that way on this board", rules.fleet())
        })
    }
}

fn keep_apart(rules: Rules) -> Result<Rules> {
    let options = RuleOptions { touching: Some(Touching::None), ..RuleOptions::from(rules) };
    Ok(Rules::new(options)?)
}

fn choose_corner(rules: Rules, random: &mut impl Rng) -> Option<Placement> {
    let last = rules.size().area().last.row;
    let is_corner = |cell: Cell| cell.row % last == 0 && cell.column % last == 0;
    let ships = rules.berths(rules.fleet().lengths().min()?).iter().map(|berth| berth.placement);
    ships.filter(|ship| ship.cells().any(is_corner)).collect_vec().choose(random).copied()
}

/// On a board with a middle line, the quarters share it.
fn choose_quarter(board: Area, random: &mut impl Rng) -> Area {
    let shift = board.rows() / 2;
    let reach = board.last.row / 2;
    let [row, column] = [(); 2].map(|()| shift * random.random_range(0..2));
    let first = Cell::new(row, column);
    Area::new(first, first.step(Heading::South, reach).step(Heading::East, reach))
}
