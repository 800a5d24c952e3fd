//! Exact odds, against known counts and against brute force.

use battleship_ai::{Position, PositionError};
use battleship_engine::{
    Berth, BoardSize, Cell, CellSet, Fleet, Layout, Mark, RuleOptions, Rules, Touching, Waters,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

fn build_rules(side: u8, lengths: &[u8], touching: Touching) -> Option<Rules> {
    let options = RuleOptions {
        size: BoardSize::new(side).ok(),
        fleet: Fleet::new(lengths).ok(),
        touching: Some(touching),
        ..RuleOptions::default()
    };
    Rules::new(options).ok()
}

#[test]
fn empty_boards_have_their_known_counts() {
    let classic = &[5, 4, 3, 3, 2][..];
    let sea_battle = &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1][..];
    for (side, lengths, touching, layouts) in [
        (10, classic, Touching::Any, 15_046_987_768),
        (10, classic, Touching::Corners, 2_898_771_376),
        (10, classic, Touching::None, 1_925_751_392),
        (10, sea_battle, Touching::None, 1_855_545_978_831_780),
        (5, &[3, 2, 1], Touching::Corners, 6_360),
    ] {
        let rules = build_rules(side, lengths, touching).unwrap();
        let odds = Position::new(rules, |_| Mark::Unknown).count_odds().unwrap();
        assert_eq!((odds.layouts(), odds.is_exact()), (layouts, true));
        let parts: f64 = rules.size().area().cells().map(|cell| odds.chance(cell)).sum();
        assert!((parts - rules.fleet().parts() as f64).abs() < 1e-9);
    }
}

#[test]
fn a_fleet_too_large_to_count_is_sampled_and_says_so() {
    let rules = build_rules(10, &[5, 5, 4, 4, 3, 3, 2, 2], Touching::Any).unwrap();
    let odds =
        Position::new(
            rules,
            |cell| if cell == Cell::new(0, 0) { Mark::Hit } else { Mark::Unknown },
        )
        .count_odds()
        .unwrap();
    assert!(!odds.is_exact());
    assert!((odds.chance(Cell::new(0, 1)) - odds.chance(Cell::new(1, 0))).abs() < 0.02);
    assert!((0.5..0.6).contains(&odds.chance(Cell::new(0, 1))));
}

/// The cells of every layout that fits, straight from the definition.
fn list_fitting(
    rules: Rules,
    mark: &impl Fn(Cell) -> Mark,
    placed: &mut Vec<&'static Berth>,
    found: &mut Vec<CellSet>,
) {
    let Some(length) = rules.fleet().lengths().nth(placed.len()) else {
        let cells: CellSet = placed.iter().map(|berth| berth.cells).collect();
        let is_explained =
            |cell| cells.contains(cell) || [Mark::Unknown, Mark::Miss].contains(&mark(cell));
        return found.extend(rules.size().area().cells().all(is_explained).then_some(cells));
    };
    for berth in rules.berths(length) {
        let count = |wanted| berth.cells.iter().filter(|&cell| mark(cell) == wanted).count();
        let is_in_order = placed
            .last()
            .is_none_or(|last| last.placement.length > length || last.cells < berth.cells);
        let is_clear =
            is_in_order && placed.iter().all(|other| !other.clearance.overlaps(berth.cells));
        if is_clear
            && (count(Mark::Sunk) == length.into()
                || (count(Mark::Unknown) > 0 && count(Mark::Sunk) + count(Mark::Miss) == 0))
        {
            placed.push(berth);
            list_fitting(rules, mark, placed, found);
            placed.pop();
        }
    }
}

proptest! {
    #[test]
    fn odds_agree_with_brute_force(
        lengths in prop::collection::vec(1..=4_u8, 1..=7),
        touching in prop::sample::select(Touching::VARIANTS),
        shots in 0..14_usize,
        slip in prop::option::weighted(0.2, prop::sample::select(vec![Mark::Miss, Mark::Hit, Mark::Sunk])),
        seed: u64,
    ) {
        let Some(rules) = build_rules(5, &lengths, touching) else { return Ok(()) };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut waters = Waters::new(Layout::random(rules, &mut random));
        for cell in rules.size().area().cells().sample(&mut random, shots + 4 * lengths.len().saturating_sub(4)) {
            waters.shoot(cell)?;
        }
        let mark = |cell| slip.filter(|_| cell == Cell::new(2, 1)).unwrap_or(waters.chart().mark(cell));
        let mut layouts = Vec::new();
        list_fitting(rules, &mark, &mut Vec::new(), &mut layouts);
        match Position::new(rules, mark).count_odds() {
            Err(error) => prop_assert_eq!((error, layouts.len()), (PositionError::Impossible, 0)),
            Ok(odds) => {
                prop_assert_eq!(odds.layouts(), layouts.len() as u128);
                for cell in rules.size().area().cells() {
                    let chance = layouts.iter().filter(|layout| layout.contains(cell)).count() as f64 / layouts.len() as f64;
                    prop_assert!((odds.chance(cell) - chance).abs() < 1e-12, "{:?}", cell);
                }
            }
        }
    }
}
