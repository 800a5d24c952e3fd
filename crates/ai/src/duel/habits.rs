//! Where an opponent hides ships. Each habit is a hypothesis, believed as far as it has predicted
//! the fleets seen so far better than chance would have.

use battleship_engine::{
    Area, Berth, CellSet, Chart, Layout, Placement, RuleOptions, Rules, Touching,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::PastGame;
use super::hiding::lies_along_rim;
use crate::berth_table::{BerthTable, BySlot};
use crate::puzzle::Puzzle;

/// How much a trait may draw or repel ships, with the belief in each before any evidence.
const LEANINGS: [(f64, f64); 7] = [
    (0.1, 0.005),
    (0.3, 0.007),
    (0.6, 0.008),
    (1.0, 0.96),
    (1.7, 0.008),
    (3.0, 0.007),
    (9.0, 0.005),
];
/// Each with the taste for it, and the taste against it.
const TRAITS: [(HasTrait, [Taste; 2]); 4] = [
    (lies_along_rim, [Taste::Rim, Taste::Inland]),
    (|ship, _| ship.heading.is_horizontal(), [Taste::Horizontal, Taste::Vertical]),
    (
        |ship, board| ship.area().first.row + ship.area().last.row < board.last.row,
        [Taste::Top, Taste::Bottom],
    ),
    (
        |ship, board| ship.area().first.column + ship.area().last.column < board.last.column,
        [Taste::Left, Taste::Right],
    ),
];
/// How much likelier one kind of berth must be than the others, for that to be called a taste.
const MARKED_TASTE: f64 = 1.8;
/// Spacing that is wider than the rules ask, widest first, with the belief in it before any evidence.
const SPACINGS: [(Touching, f64); 2] = [(Touching::None, 0.2), (Touching::Corners, 0.1)];
/// How often someone with a spacing habit is expected to break it.
const LAPSES: f64 = 0.05;
const SPACING_SAMPLES: usize = 300;
/// The games for which an old layout is tried even though none has been reused yet.
const GAMES_OF_DOUBT: usize = 1;

type HasTrait = fn(Placement, Area) -> bool;

/// Where or how someone likes all of their ships to lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Taste {
    /// Along the rim.
    Rim,
    /// Not along the rim.
    Inland,
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// In the upper half.
    Top,
    /// In the lower half.
    Bottom,
    /// In the left half.
    Left,
    /// In the right half.
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    /// How much likelier than chance a ship is on each berth.
    pub preferences: BySlot<f64>,
    /// The fleets seen, oldest first, each only at its first use.
    pub fleets: Vec<Layout>,
    /// The rules that the opponent's spacing is believed to obey.
    pub spacing: Option<Rules>,
    /// The layouts that may come again, the latest first.
    layouts: Vec<Layout>,
}

impl Habits {
    pub fn new(rules: Rules, past_games: &[PastGame]) -> Self {
        let fleets: Vec<&Layout> = past_games.iter().map(|past_game| &past_game.fleet).collect();
        let is_first_use = |index: usize| {
            fleets[..index].iter().all(|earlier| earlier.cells() != fleets[index].cells())
        };
        let distinct: Vec<&Layout> = (0..fleets.len())
            .filter(|&index| is_first_use(index))
            .map(|index| fleets[index])
            .collect();
        let expects_reuse = distinct.len() < fleets.len() || fleets.len() <= GAMES_OF_DOUBT;
        let spacing = find_spacing(rules, &distinct);
        Self {
            preferences: find_preferences(rules, &distinct),
            fleets: distinct.into_iter().cloned().collect(),
            spacing,
            layouts: fleets.into_iter().rev().filter(|_| expects_reuse).cloned().collect(),
        }
    }

    pub fn list_tastes(&self, rules: Rules) -> impl Iterator<Item = Taste> {
        let berth_table = BerthTable::open(rules);
        let board = rules.size().area();
        TRAITS.into_iter().filter_map(move |(has_trait, tastes)| {
            let length = rules.fleet().lengths().next()?;
            let [with, without] = [true, false].map(|has| {
                let slots = berth_table.select(|berth| has_trait(berth.placement, board) == has);
                self.preferences.sum(slots.list(length)) / slots[length].count() as f64
            });
            let mut strengths = tastes.into_iter().zip([with / without, without / with]);
            strengths.find(|&(_, strength)| strength > MARKED_TASTE).map(|(taste, _)| taste)
        })
    }

    /// The cells of the latest old layout that the shots so far have not contradicted.
    pub fn recall_layout(&self, chart: &Chart) -> CellSet {
        let wrecks: Vec<CellSet> = chart.wrecks().map(|wreck| wreck.area().into()).collect();
        let struck = chart.hits() | wrecks.iter().copied().collect();
        let fits = |layout: &&Layout| {
            let mut ships = layout.placements().map(|ship| CellSet::from(ship.area()));
            layout.cells() - chart.unknown() == struck
                && ships.all(|ship| ship.overlaps(chart.unknown()) || wrecks.contains(&ship))
        };
        self.layouts.iter().find(fits).map(Layout::cells).unwrap_or_default()
    }

    /// The board under the believed spacing while that still holds, and then under the rules alone.
    pub fn list_puzzles(&self, chart: &Chart) -> impl Iterator<Item = Puzzle> {
        let still_holds = |rules: &Rules| {
            let wrecks: Vec<_> = chart.wrecks().collect();
            obeys(&wrecks, rules.touching())
                && wrecks.iter().all(|&wreck| {
                    !Berth::new(wreck, rules.touching()).clearance.overlaps(chart.hits())
                })
        };
        self.spacing.filter(still_holds).into_iter().chain([chart.rules()]).map(|rules| {
            let crowded: CellSet =
                chart.wrecks().map(|wreck| Berth::new(wreck, rules.touching()).clearance).collect();
            Puzzle::new(rules, chart.afloat(), chart.open_water() - crowded, chart.hits())
        })
    }
}

fn obeys(ships: &[Placement], touching: Touching) -> bool {
    let keep_apart = |taken: CellSet, &ship: &Placement| {
        let berth = Berth::new(ship, touching);
        (!berth.clearance.overlaps(taken)).then(|| taken | berth.cells)
    };
    ships.iter().try_fold(CellSet::EMPTY, keep_apart).is_some()
}

/// The widest spacing that is more likely than not to hold.
fn find_spacing(rules: Rules, fleets: &[&Layout]) -> Option<Rules> {
    let wider = SPACINGS
        .into_iter()
        .take_while(|&(touching, _)| touching != rules.touching() && !fleets.is_empty());
    let beliefs: Vec<(Touching, f64)> = wider
        .map(|(touching, prior)| (touching, prior * weigh_spacing(rules, touching, fleets)))
        .collect();
    let total = 1.0 + beliefs.iter().map(|&(_, belief)| belief).sum::<f64>();
    let mut at_least = 0.0;
    let (touching, _) = beliefs.into_iter().find(|&(_, belief)| {
        at_least += belief;
        at_least > total / 2.0
    })?;
    let options = RuleOptions { touching: Some(touching), ..RuleOptions::from(rules) };
    Rules::new(options).ok()
}

/// How much likelier the fleets are from someone with this spacing than from chance.
fn weigh_spacing(rules: Rules, touching: Touching, fleets: &[&Layout]) -> f64 {
    let is_spaced = |layout: &Layout| obeys(&layout.placements().collect::<Vec<_>>(), touching);
    let samples = Layout::sample(rules, SPACING_SAMPLES, &mut ChaCha8Rng::seed_from_u64(0));
    let share = (samples.iter().filter(|layout| is_spaced(layout)).count() + 1) as f64
        / (samples.len() + 1) as f64;
    fleets
        .iter()
        .map(|fleet| LAPSES + f64::from(is_spaced(fleet)) * (1.0 - LAPSES) / share)
        .product()
}

fn find_preferences(rules: Rules, fleets: &[&Layout]) -> BySlot<f64> {
    let mut preferences = BySlot::filled(1.0);
    if fleets.is_empty() {
        return preferences;
    }
    let berth_table = BerthTable::open(rules);
    let board = rules.size().area();
    let slots = berth_table.select(|_| true);
    for (has_trait, _) in TRAITS {
        let find_share = |length| {
            let berths = rules.berths(length);
            berths.iter().filter(|berth| has_trait(berth.placement, board)).count() as f64
                / berths.len() as f64
        };
        let ships =
            fleets.iter().flat_map(|fleet| fleet.placements()).filter(|ship| ship.length > 1);
        let evidence: Vec<(bool, f64)> =
            ships.map(|ship| (has_trait(ship, board), find_share(ship.length))).collect();
        let beliefs = LEANINGS.map(|(leaning, prior)| {
            prior * evidence.iter().map(|&(has, share)| lift(leaning, has, share)).product::<f64>()
        });
        let total: f64 = beliefs.iter().sum();
        for length in rules.fleet().distinct_lengths() {
            let share = find_share(length);
            let expect = |has| {
                LEANINGS
                    .iter()
                    .zip(beliefs)
                    .map(|(&(leaning, _), belief)| lift(leaning, has, share) * belief / total)
                    .sum::<f64>()
            };
            let lifts = [expect(false), expect(true)];
            slots.list(length).for_each(|slot| {
                preferences[slot] *=
                    lifts[usize::from(has_trait(berth_table.berth(slot).placement, board))]
            });
        }
    }
    preferences
}

/// How much likelier than chance a berth is under a leaning, when `share` of all have the trait.
pub fn lift(leaning: f64, has_trait: bool, share: f64) -> f64 {
    (if has_trait { leaning } else { 1.0 }) / (1.0 + share * (leaning - 1.0))
}
