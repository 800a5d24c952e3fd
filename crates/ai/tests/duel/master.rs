use battleship_ai::{Duellist, Habit, Level, Likeness, PastGame, Portrait};
use battleship_engine::{
    BoardSize, Cell, CellSet, Chart, Fleet, Layout, Preset, RuleOptions, Rules,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use crate::samples::{play_games, read_ship};

fn hide_around(rules: Rules, ship: &str, random: &mut ChaCha8Rng) -> Layout {
    Layout::random_around(rules, &[read_ship(ship)], rules.size().area().into(), random).unwrap()
}

fn teach(ship: &str, games: usize) -> Vec<PastGame> {
    let rules = Preset::Classic.rules();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..games).map(|_| PastGame::new(hide_around(rules, ship, &mut random), Vec::new())).collect()
}

/// Over 200 fleets that all have this ship, with a standard error of about a half.
fn average_shots(duellist: &Duellist, rules: Rules, ship: &str) -> usize {
    let play = |seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        duellist.sink(hide_around(rules, ship, &mut random), &mut random).len()
    };
    (100..300).into_par_iter().map(play).sum::<usize>() / 200
}

#[test]
fn a_corner_shelters_a_ship_from_expert_but_not_from_master() {
    let rules = Preset::Classic.rules();
    let [expert, master] = [Level::Expert, Level::Master]
        .map(|level| average_shots(&Duellist::new(level, rules), rules, "2@A1H"));
    assert!(expert > 50 && master < 47, "{expert} {master}");
}

#[test]
fn a_corner_is_no_shelter_for_a_lone_cell_in_sea_battle() {
    let rules = Preset::SeaBattle.rules();
    let shots = average_shots(&Duellist::new(Level::Master, rules), rules, "1@A1H");
    assert!(shots < 56, "{shots}");
}

#[test]
fn a_favourite_place_is_punished_within_three_games() {
    let rules = Preset::Classic.rules();
    let past_games = teach("2@D7V", 3);
    let master = Duellist::with_past_games(Level::Master, rules, &past_games);
    let shots = average_shots(&master, rules, "2@D7V");
    assert!(shots < 40, "{shots}");
}

#[test]
fn the_portrait_shows_a_favourite_place() {
    let portrait = Portrait::new(Preset::Classic.rules(), &teach("2@D7V", 4));
    assert_eq!(portrait.games(), 4);
    assert_eq!(portrait.habits(), [Habit::Favourite(read_ship("2@D7V"), Likeness::Same)]);
    let suspect = |name| portrait.suspicion(Cell::from_name(name).unwrap());
    assert!(suspect("E7") > 3.0 && suspect("H2") < 1.5);
}

#[test]
fn uniform_fleets_are_seldom_taken_for_a_habit() {
    let rules = Preset::Classic.rules();
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let is_accused = |_: &usize| {
        let past_games: Vec<_> = (0..10)
            .map(|_| PastGame::new(Layout::random(rules, &mut random), Vec::new()))
            .collect();
        !Portrait::new(rules, &past_games).habits().is_empty()
    };
    let accusations = (0..100).filter(is_accused).count();
    assert!(accusations < 10, "{accusations}");
}

#[test]
fn master_opens_alike_in_every_mirror_image() {
    let rules = Preset::Classic.rules();
    let master = Duellist::new(Level::Master, rules);
    let open = |seed| master.aim(&Chart::new(rules), 1, &mut ChaCha8Rng::seed_from_u64(seed))[0];
    let openings: CellSet = (0..100).map(open).collect();
    let images =
        |cell: Cell| [Cell::new(cell.column, cell.row), Cell::new(9 - cell.row, cell.column)];
    assert_eq!(openings.iter().flat_map(images).collect::<CellSet>(), openings);
}

#[test]
fn custom_fleets_borrow_a_balance_on_every_board() {
    for side in 5..=10 {
        let options = RuleOptions {
            size: BoardSize::new(side).ok(),
            fleet: Fleet::new(&[5, 4, 1]).ok(),
            ..RuleOptions::from(Preset::Classic)
        };
        let rules = Rules::new(options).unwrap();
        let cells = usize::from(side * side);
        assert!(play_games(Level::Master, rules, 10).len() < 9 * cells);
        let fleet = Duellist::new(Level::Master, rules).place(&mut ChaCha8Rng::seed_from_u64(1));
        assert!(fleet.is_whole());
    }
}

#[test]
fn master_plays_the_same_games_on_every_platform() {
    let presets = [Preset::Standard, Preset::Classic, Preset::SeaBattle];
    assert_eq!(
        presets.map(|preset| play_games(Level::Master, preset.rules(), 10).len()),
        [142, 426, 542]
    );
}
