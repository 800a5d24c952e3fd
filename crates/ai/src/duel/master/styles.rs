//! Ways to hide a whole fleet, such as in one part of the board. A stranger is hardly suspected of
//! any, but a few wrecks can give one away in time to find the last ships.

use battleship_engine::{Area, Cell, Chart, Placement, Rules};

use crate::berth_table::{BerthTable, ByLength, BySlot, Slots};
use crate::duel::habits::lift;
use crate::duel::hiding::lies_along_rim;
use crate::puzzle::Puzzle;

/// How much likelier a berth is for fitting the style of its fleet.
const LEANING: f64 = 30.0;
/// The odds on a style before the first shot, against a fleet with none.
const FIRST_ODDS: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Within(Area),
    AlongRim,
    Horizontal,
    Vertical,
}

#[derive(Clone, Debug, PartialEq)]
struct Suspicion {
    style: Style,
    slots: Slots,
    /// How much of the weight of all berths those in the style have.
    shares: ByLength<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Styles(Vec<Suspicion>);

impl Style {
    fn list(board: Area) -> impl Iterator<Item = Self> {
        let last = board.last.row;
        let half = board.last.row / 2;
        let whole = [0, last];
        let halves = [[0, half], [last - half, last]];
        let within = |[top, bottom]: [i32; 2], [left, right]: [i32; 2]| {
            Self::Within(Area::new(Cell::new(top, left), Cell::new(bottom, right)))
        };
        let quarters = halves.map(|rows| halves.map(|columns| within(rows, columns))).concat();
        let sides = halves.map(|half| [within(half, whole), within(whole, half)]).concat();
        quarters.into_iter().chain(sides).chain([Self::AlongRim, Self::Horizontal, Self::Vertical])
    }

    fn fits(self, ship: Placement, board: Area) -> bool {
        match self {
            Self::Within(area) => area.encloses(ship.area()),
            Self::AlongRim => lies_along_rim(ship, board),
            Self::Horizontal => ship.area().rows() == 1,
            Self::Vertical => ship.area().columns() == 1,
        }
    }
}

impl Styles {
    pub fn new(rules: Rules, weights: &BySlot<f64>) -> Self {
        let berth_table = BerthTable::open(rules);
        let board = rules.size().area();
        let totals = weights.sum_by_length(&berth_table.select(|_| true));
        let suspect = |style: Style| {
            let slots = berth_table.select(|berth| style.fits(berth.placement, board));
            Suspicion { style, shares: measure_shares(&slots, &totals, weights), slots }
        };
        Self(Style::list(board).map(suspect).collect())
    }

    /// The weights, with each style counted as far as the board bears it out.
    pub fn apply(&self, weights: &BySlot<f64>, chart: &Chart, puzzle: &Puzzle) -> BySlot<f64> {
        let mut factors = BySlot::filled(0.0);
        let mut bases = ByLength::from_fn(|_| 1.0);
        let totals = weights.sum_by_length(&puzzle.open);
        for suspicion in &self.0 {
            let slots = suspicion.slots.intersect(&puzzle.open);
            let shares = measure_shares(&slots, &totals, weights);
            let odds = suspicion.update_odds(chart, &shares);
            for length in puzzle.fleet.distinct_lengths() {
                let [outside, inside] =
                    [false, true].map(|fits| odds * lift(LEANING, fits, shares[length]));
                bases[length] += outside;
                slots.list(length).for_each(|slot| factors[slot] += inside - outside);
            }
        }
        for slot in puzzle.list_open() {
            factors[slot] = (factors[slot] + bases[slot.length]) * weights[slot];
        }
        factors
    }
}

impl Suspicion {
    /// By where the wrecks lie, and by the share of the open berths that is left in the style.
    fn update_odds(&self, chart: &Chart, open_shares: &ByLength<f64>) -> f64 {
        let board = chart.rules().size().area();
        let wrecks = chart
            .wrecks()
            .map(|wreck| lift(LEANING, self.style.fits(wreck, board), self.shares[wreck.length]));
        let afloat = chart.afloat().lengths().map(|length| {
            lift(LEANING, false, self.shares[length]) / lift(LEANING, false, open_shares[length])
        });
        FIRST_ODDS * wrecks.chain(afloat).product::<f64>()
    }
}

fn measure_shares(slots: &Slots, totals: &ByLength<f64>, weights: &BySlot<f64>) -> ByLength<f64> {
    let sums = weights.sum_by_length(slots);
    ByLength::from_fn(|length| sums[length] / totals[length].max(f64::MIN_POSITIVE))
}
