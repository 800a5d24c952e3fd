//! Measures `hard` against what the arena has no seat for: simple plans, and the campaign.

use std::ops::Range;

use anyhow::{Context, Result};
use battleship_ai::Level;
use battleship_engine::{ByPlayer, Player};
use battleship_game::session::{Mission, Refit, Scenario, Seed};
use rayon::prelude::*;
use strum::VariantArray;

use super::commander::{Commander, fight, has_won};
use super::plan::Plan;

const FIRST_SEED: u64 = 9_000_000;
const FAIR_MAPS: [&str; 4] = ["skirmish", "strait", "grand-fleet", "random"];

pub fn find_map(name: &str) -> Result<Scenario> {
    let mut maps = Scenario::built_in()?;
    maps.select(name)?;
    Ok(maps.current().clone())
}

/// Prints the share that each plan wins, changing sides with each game.
pub fn try_plans(games: u64) -> Result<()> {
    for name in FAIR_MAPS {
        let map = find_map(name)?;
        for &plan in Plan::VARIANTS {
            let wins = count_wins(&Commander::Simple(plan), &map, games);
            println!("{name}, {plan:?}: {wins} of {games}");
        }
    }
    Ok(())
}

fn count_wins(challenger: &Commander, map: &Scenario, games: u64) -> usize {
    let hard = Commander::from(Level::Hard);
    let is_won = |&seed: &u64| {
        let side = Player::BOTH[seed as usize % 2];
        let seats = ByPlayer::from_fn(|player| if player == side { challenger } else { &hard });
        has_won(&fight(&map.settle(Seed(seed)), seats, Seed(seed)), side)
    };
    list_seeds(games).into_par_iter().filter(is_won).count()
}

/// Prints the share of each mission that is won, with the damage of some win of the mission before.
pub fn try_campaign(games: u64) -> Result<()> {
    let hard = Commander::from(Level::Hard);
    let mut fleets = vec![Vec::new()];
    for mission in Mission::all() {
        let enemy = Commander::from(mission.opponent());
        let play = |seed: u64| {
            let fleet = &fleets[seed as usize % fleets.len()];
            let refit = Refit::VARIANTS[seed as usize % Refit::VARIANTS.len()];
            let battle =
                fight(&mission.prepare(fleet, refit)?, ByPlayer::new(&hard, &enemy), Seed(seed));
            Ok(has_won(&battle, Player::One).then(|| (refit, battle.position().ships(Player::One))))
        };
        let results: Vec<_> = list_seeds(games).into_par_iter().map(play).collect::<Result<_>>()?;
        let (refits, survivors): (Vec<_>, Vec<_>) = results.into_iter().flatten().unzip();
        let repaired = refits.iter().filter(|&&refit| refit == Refit::Repair).count();
        println!(
            "{mission} {}: {} of {games}, {repaired} after repairs",
            mission.name(),
            refits.len()
        );
        fleets = Some(survivors).filter(|fleets| !fleets.is_empty()).context("no game was won")?;
    }
    Ok(())
}

fn list_seeds(games: u64) -> Range<u64> {
    FIRST_SEED..FIRST_SEED + games
}

#[test]
fn hard_beats_a_player_who_spreads_over_the_buoys_and_picks_each_shot_well() -> Result<()> {
    assert!(count_wins(&Commander::Simple(Plan::Spread), &find_map("skirmish")?, 48) < 24);
    Ok(())
}

#[test]
fn playing_line_ups_out_beats_taking_the_shortest_lanes() -> Result<()> {
    let hasty = battleship_ai::trainable::Style { line_ups: 0, ..Level::Hard.into() };
    assert!(count_wins(&Commander::Styled(hasty), &find_map("strait")?, 16) < 4);
    Ok(())
}
