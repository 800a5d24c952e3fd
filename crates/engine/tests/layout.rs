//! Random placement, against a plain search that uses only the validator.

use std::collections::HashMap;

use battleship_engine::{
    BoardSize, CellSet, Fleet, Layout, Placement, Preset, RuleOptions, Rules, RulesError, Touching,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use strum::VariantArray;

fn build_rules(side: u8, lengths: &[u8], touching: Touching) -> Result<Rules, RulesError> {
    let options = RuleOptions {
        size: Some(BoardSize::new(side)?),
        fleet: Some(Fleet::new(lengths)?),
        touching: Some(touching),
        ..RuleOptions::default()
    };
    Rules::new(options)
}

fn list_next_layouts(layout: &Layout) -> Vec<Layout> {
    let berths = layout.rules().berths(layout.next_length().unwrap_or(0));
    let place = |placement| {
        let mut next = layout.clone();
        next.place(placement).ok().map(|()| next)
    };
    berths.iter().filter_map(|berth| place(berth.placement)).collect()
}

fn count_completions(layout: &Layout) -> usize {
    if layout.is_whole() {
        1
    } else {
        list_next_layouts(layout).iter().map(count_completions).sum()
    }
}

fn can_complete(layout: &Layout) -> bool {
    layout.is_whole() || list_next_layouts(layout).iter().any(can_complete)
}

#[test]
fn the_smallest_board_has_its_known_number_of_layouts() {
    assert_eq!(count_completions(&Layout::new(Preset::Standard.rules())), 6_360);
}

#[test]
fn every_preset_passes_the_check() {
    for &preset in Preset::VARIANTS {
        assert_eq!(Rules::new(preset.into()), Ok(preset.rules()));
    }
}

#[test]
fn the_tightest_fleets_are_placed_and_one_more_part_is_refused() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (side, lengths, touching) in [
        (5, &[5, 5, 5, 5, 5][..], Touching::Any),
        (5, &[1; 9], Touching::None),
        (7, &[5, 5, 5, 5, 5, 5, 5, 5, 5, 2], Touching::Any),
        (10, &[5; 8], Touching::None),
    ] {
        let rules = build_rules(side, lengths, touching).unwrap();
        assert!(Layout::random(rules, &mut random).is_whole());
    }
    for (side, lengths, touching) in [
        (5, &[5, 5, 5, 5, 5, 1][..], Touching::Any),
        (5, &[1; 10], Touching::None),
        (10, &[5; 10], Touching::None),
    ] {
        assert!(matches!(build_rules(side, lengths, touching), Err(RulesError::NoRoom { .. })));
    }
}

#[test]
fn random_layouts_are_uniform() {
    let rules = build_rules(5, &[5, 4], Touching::None).unwrap();
    let layouts = count_completions(&Layout::new(rules));
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut counts = HashMap::<Vec<Placement>, u32>::new();
    for _ in 0..layouts * 1000 {
        *counts.entry(Layout::random(rules, &mut random).placements().collect()).or_default() += 1;
    }
    assert_eq!(counts.len(), layouts);
    assert!(counts.values().all(|count| (870..1130).contains(count)), "{:?}", counts.values());
}

#[test]
fn a_fleet_is_dealt_around_pinned_ships_and_only_on_the_given_water() {
    let rules = Preset::Classic.rules();
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let inland = CellSet::from(rules.size().area().grow(-1, -1));
    let [corner, missing] = [2, 1].map(|length| Placement::from_name("A1H", length).unwrap());
    let layout = Layout::random_around(rules, &[corner], inland, &mut random).unwrap();
    assert!(layout.is_whole());
    assert_eq!(layout.cells() - inland, corner.area().into());
    assert_eq!(Layout::random_around(rules, &[missing], inland, &mut random), None);
    assert_eq!(Layout::random_around(rules, &[], corner.area().into(), &mut random), None);
}

proptest! {
    #[test]
    fn room_is_found_exactly_when_it_exists(
        side in 5..=6_u8,
        lengths in prop::collection::vec(1..=5_u8, 1..=6),
        touching in prop::sample::select(Touching::VARIANTS),
        seed: u64,
    ) {
        let Ok(rules) = build_rules(side, &lengths, touching) else { return Ok(()) };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut layout = Layout::new(rules);
        while let Some(next) = list_next_layouts(&layout).choose(&mut random) {
            layout = next.clone();
            prop_assert_eq!(layout.has_room(), can_complete(&layout));
            let whole = layout.deal_rest(&mut random).map(|rest| layout.placements().chain(rest).collect());
            let is_legal = whole.is_some_and(|whole| Layout::from_placements(rules, whole).is_ok());
            prop_assert_eq!(is_legal, layout.has_room());
        }
    }
}
