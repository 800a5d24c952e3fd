//! Whole duels between computer players.

use battleship_ai::{Duellist, Level, PastGame};
use battleship_engine::{
    Berth, CellSet, Chart, Duel, DuelAction, Fleet, Layout, Phase, Player, Preset, RuleOptions,
    Rules, Touching, Waters,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

use crate::samples::play_games;

/// The water that the touching rule proves: beside wrecks, and diagonal to any hit.
fn find_ruled_out(duel: &Duel, owner: Player) -> CellSet {
    let chart = &duel.public_view().charts[owner];
    let touching = duel.rules().touching();
    let beside_wrecks = chart.wrecks().map(|wreck| Berth::new(wreck, touching).clearance);
    let diagonals = chart.hits().iter().filter(|_| touching == Touching::None).map(|hit| {
        let square = CellSet::from(battleship_engine::Area::around(hit, 1));
        square - hit.neighbours().into_iter().collect()
    });
    beside_wrecks.chain(diagonals).collect()
}

fn play(level: Level, rules: Rules, random: &mut ChaCha8Rng) -> Duel {
    let duellist = Duellist::new(level, rules);
    let mut duel = Duel::new(rules);
    for _ in Player::BOTH {
        for placement in duellist.place(random).placements() {
            duel.apply(DuelAction::Place(placement)).unwrap();
        }
        duel.apply(DuelAction::Ready).unwrap();
    }
    while let Phase::Playing(shooter) = duel.phase() {
        let view = duel.view(shooter);
        let chart = view.charts[shooter.opponent()].clone();
        let ruled_out = find_ruled_out(&duel, shooter.opponent());
        let cells = duellist.aim(&chart, view.shots_to_aim, random);
        assert_eq!(cells.len(), view.shots_to_aim);
        for cell in cells {
            assert!(chart.unknown().contains(cell), "{level} repeated {cell:?}");
            assert!(level == Level::Easy || !ruled_out.contains(cell), "{level} wasted {cell:?}");
            duel.apply(DuelAction::Shoot(cell)).unwrap();
        }
    }
    duel
}

#[test]
fn every_level_finishes_every_preset_with_legal_shots_only() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for &level in Level::VARIANTS {
        for &preset in Preset::VARIANTS {
            for _ in 0..8 {
                let ending = play(level, preset.rules(), &mut random).phase().ending();
                assert!(ending.is_some_and(|ending| ending.winner().is_some()));
            }
        }
    }
}

#[test]
fn higher_levels_need_fewer_shots() {
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| play_games(level, Preset::Classic.rules(), 200).len() / 200);
    assert!(easy > normal + 4 && normal > hard + 2, "{easy} {normal} {hard}");
}

#[test]
fn the_expert_saves_over_a_shot_a_game_in_sea_battle() {
    const GAMES: usize = 200;
    let [hard, expert] = [Level::Hard, Level::Expert]
        .map(|level| play_games(level, Preset::SeaBattle.rules(), GAMES).len());
    assert!(hard > expert + GAMES, "{hard} {expert}");
}

/// It also fails if what the network is shown changes while its weights do not.
#[test]
fn the_expert_plays_the_same_games_on_every_platform() {
    let presets = [Preset::Standard, Preset::Classic, Preset::SeaBattle];
    assert_eq!(
        presets.map(|preset| play_games(Level::Expert, preset.rules(), 10).len()),
        [139, 459, 547]
    );
}

#[test]
fn the_expert_finishes_a_fleet_that_nearly_fills_the_board() {
    let options = RuleOptions {
        fleet: Fleet::new(&[5, 4, 4, 3, 3, 2, 1, 1]).ok(),
        touching: Some(Touching::Any),
        ..RuleOptions::from(Preset::Standard)
    };
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..5 {
        let duel = play(Level::Expert, Rules::new(options).unwrap(), &mut random);
        assert!(duel.phase().ending().is_some());
    }
}

#[test]
fn the_expert_keeps_clear_of_wrecks_once_it_has_seen_only_spaced_fleets() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let rules = Preset::Classic.rules();
    let options = RuleOptions { touching: Some(Touching::None), ..RuleOptions::from(rules) };
    let mut deal = || {
        let spaced = Layout::random(Rules::new(options).unwrap(), &mut random);
        Layout::from_placements(rules, spaced.placements().collect()).unwrap()
    };
    let past_games: Vec<_> = (0..5).map(|_| PastGame::new(deal(), Vec::new())).collect();
    let duellist = Duellist::with_past_games(Level::Expert, rules, &past_games);
    let mut waters = Waters::new(deal());
    while !waters.chart().afloat().is_empty() {
        let cell = duellist.aim(waters.chart(), 1, &mut random)[0];
        assert!(waters.chart().wrecks().all(|wreck| !wreck.area().grow(1, 1).contains(cell)));
        waters.shoot(cell).unwrap();
    }
}

#[test]
fn the_expert_has_no_fixed_opening() {
    let rules = Preset::Classic.rules();
    let open = |seed| {
        Duellist::new(Level::Expert, rules).aim(
            &Chart::new(rules),
            1,
            &mut ChaCha8Rng::seed_from_u64(seed),
        )[0]
    };
    assert!((0..40).map(open).collect::<CellSet>().len() >= 4);
}
