//! The rules of `TACTICS`, what can be worked out under them, and the maps that use them.

use battleship_ai::Level;
use battleship_engine::{
    Area, Battle, BattleAction, BattlePosition, ByPlayer, Cell, Clock, Feat, Glimpse, Logkeeper,
    Part, Phase, Player, ShipClass, TurnLimit, Victory, Warship,
};
use battleship_game::session::{
    Game, Mission, Occupant, Refit, Scenario, Seats, Seed, SessionState, parse_orders,
};
use battleship_script::{load_text, spell_position};
use itertools::Itertools;

/// `A`'s cruiser and `B`'s battleship lie two columns apart, and `A`'s carrier far off.
fn start(more: &str) -> Battle {
    let script = format!(
        "[state] TACTICS SET_FLEET A 1 0 1 0 SET_FLEET B 0 1 0 0
        SHIP A 0 5 W 0 CAR 11111 SHIP A 9 2 S 0 CRU 111 SHIP B 9 4 N 0 BAT 1111 {more} [state]"
    );
    Battle::new(load_text(&script).unwrap().0, TurnLimit::NONE).unwrap()
}

/// Says whether all were accepted.
fn give(battle: &mut Battle, orders: &str) -> bool {
    parse_orders(orders)
        .unwrap()
        .into_iter()
        .all(|order| battle.apply(BattleAction::Order(order)).is_ok())
}

fn play_turn(battle: &mut Battle, orders: &str) {
    assert!(give(battle, orders), "{orders}");
    battle.apply(BattleAction::EndTurn).unwrap();
}

fn find_map(name: &str) -> Scenario {
    Scenario::built_in().unwrap().iter().find(|map| map.name == name).unwrap().clone()
}

/// Calls `watch` before each turn.
fn play_out(map: &Scenario, seed: u64, mut watch: impl FnMut(&Battle, Player)) -> BattlePosition {
    let seats = Seats::new(ByPlayer::new(
        Occupant::Computer(Level::Master),
        Occupant::Computer(Level::Hard),
    ));
    let mut state = SessionState::for_battle(map, TurnLimit::NONE, seats, Seed(seed)).unwrap();
    let mut logkeeper = Logkeeper::default();
    loop {
        state.play_computer_move(&mut logkeeper).unwrap();
        let Game::Battle(game) = &state.game else { unreachable!() };
        match game.battle.phase() {
            Phase::Playing(player) => watch(&game.battle, player),
            Phase::Placing(_) => {}
            Phase::Over(_) => return game.battle.position().clone(),
        }
    }
}

#[test]
fn moves_and_shots_share_three_actions_and_astern_takes_two() {
    for (orders, is_allowed) in [
        ("SHOOT 0 CRU 9 4 MOVE 0 CRU F SHOOT 0 CRU 10 4", true),
        ("SHOOT 0 CRU 9 4 MOVE 0 CRU F SHOOT 0 CRU 10 4 MOVE 0 CRU F", false),
        ("SHOOT 0 CRU 9 4 MOVE 0 CRU B", true),
        ("MOVE 0 CRU B MOVE 0 CRU B", false),
        ("SPY 0 4 4", true),
        ("SHOOT 0 CAR 4 4", false),
    ] {
        assert_eq!(give(&mut start(""), orders), is_allowed, "{orders}");
    }
}

#[test]
fn a_turn_leaves_the_cannon_where_it_was() {
    let mut battle = start("");
    assert!(give(&mut battle, "MOVE 0 CRU B MOVE 0 CRU R"));
    let cruiser = battle.position().ships(Player::One)[1];
    assert_eq!([cruiser.placement().head, cruiser.cannon()], [Cell::new(7, 1), Cell::new(7, 2)]);
}

#[test]
fn a_ship_without_its_cannon_has_one_shot_and_a_shot_shows_the_cannon() {
    let mut battle = start("");
    play_turn(&mut battle, "SHOOT 0 CRU 10 4");
    assert_eq!(battle.view(Player::Two).list_flashes().collect_vec(), [Cell::new(8, 2)]);
    assert!(give(&mut battle, "SHOOT 0 BAT 9 2"));
    assert!(!give(&mut battle, "SHOOT 0 BAT 8 2"));
}

#[test]
fn a_buoy_scores_for_the_side_with_more_parts_as_its_turn_opens() {
    let volleys = ["", "SHOOT 0 CRU 9 4", "SHOOT 0 CRU 9 4 SHOOT 0 CRU 10 4"];
    for (orders, scores) in volleys.into_iter().zip([[0, 1], [0, 0], [1, 0]]) {
        let mut battle = start("BUOY 9 3 BUOY 0 6");
        play_turn(&mut battle, orders);
        play_turn(&mut battle, "");
        assert_eq!(Player::BOTH.map(|player| battle.position().goals().scores[player]), scores);
    }
}

#[test]
fn each_goal_ends_the_battle() {
    let sinking = "SHOOT 0 BAT 9 2 SHOOT 0 BAT 8 2 SHOOT 0 BAT 7 2";
    for (goals, turns, winner, feat) in [
        ("BUOY 12 4 HEAD_START 2 WINNING_SCORE 3", &[""][..], Player::Two, Feat::Score),
        ("SCORE A 1 TURNS_LEFT 2", &["", ""], Player::One, Feat::Time),
        ("TURNS_LEFT 2", &["", ""], Player::Two, Feat::Time),
        ("HAVEN A 10 0 20 9", &["MOVE 0 CRU F"], Player::One, Feat::Haven),
        ("FLAGSHIP A 0 CRU", &["", sinking], Player::Two, Feat::Flagship),
    ] {
        let mut battle = start(goals);
        turns.iter().for_each(|orders| play_turn(&mut battle, orders));
        assert_eq!(battle.victory(), Some(Victory { winner, feat }), "{goals}");
    }
}

#[test]
fn a_script_turn_in_which_a_ship_is_placed_takes_no_time_and_scores_nothing() {
    let script = "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1 HEAD_START 4 TURNS_LEFT 9 [state]
        [playerA] PLACE_SHIP 2 2 S 0 DES [playerA] [playerB] PLACE_SHIP 18 2 N 0 DES [playerB]
        [playerA] [playerA]";
    let goals = load_text(script).unwrap().0.goals().clone();
    assert_eq!((goals.scores, goals.turns_left), (ByPlayer::new(0, 4), Some(8)));
}

#[test]
fn both_players_are_told_the_same_of_the_clock_whoever_is_to_act() {
    for (goals, turns_left, leader) in [
        ("TURNS_LEFT 4 SET_FLEET B 0 1 0 1", [2, 2], Player::Two),
        ("TURNS_LEFT 3", [2, 1], Player::One),
        ("TURNS_LEFT 3 HEAD_START 1", [2, 1], Player::Two),
    ] {
        let battle = start(&format!("INIT_POSITION B 15 0 20 9 {goals}"));
        let clocks = Player::BOTH.map(|player| battle.view(player).sea.clock().unwrap());
        assert_eq!(clocks, turns_left.map(|turns_left| Clock { turns_left, leader }), "{goals}");
    }
}

#[test]
fn in_auto_mode_a_ship_that_sinks_itself_has_still_fired() {
    let mut battle = start("AUTO_SHOOTING SET_FLEET A 1 0 1 1 SHIP A 20 9 S 0 DES 10");
    play_turn(&mut battle, "SHOOT 20 9");
    assert!(battle.position().ships(Player::One)[2].ship.is_sunk());
}

#[test]
fn only_a_move_that_was_seen_leaves_a_wake() {
    for (orders, wakes) in [("MOVE 0 CAR F", vec![]), ("MOVE 0 CRU F", vec![Cell::new(7, 2)])] {
        let mut battle = start("");
        play_turn(&mut battle, orders);
        let view = battle.view(Player::Two);
        assert_eq!(view.glimpses.is_empty(), wakes.is_empty());
        assert_eq!(view.list_wakes().collect_vec(), wakes);
    }
}

#[test]
fn a_sunken_ship_feels_no_shot() {
    let mut battle = start("SET_FLEET A 1 0 1 1 SHIP A 13 6 S 0 DES 00 NEXT_PLAYER B");
    play_turn(&mut battle, "SHOOT 0 BAT 13 6");
    let flash = Glimpse::Shot { cannon: Some(Cell::new(10, 4)), target: None };
    assert_eq!(battle.view(Player::One).glimpses, [flash]);
}

#[test]
fn without_cannons_a_battle_goes_on_only_for_a_goal_that_can_end_it() {
    for (goals, can_end) in [("BUOY 9 3", false), ("BUOY 9 3 WINNING_SCORE 9", true)] {
        let script = format!(
            "[state] EXTENDED_SHIPS SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0
            SHIP A 9 2 S 0 CRU 111 SHIP B 9 4 N 0 CRU 101 {goals} [state]"
        );
        let mut battle = Battle::new(load_text(&script).unwrap().0, TurnLimit::NONE).unwrap();
        assert_eq!(battle.is_outgunned(Player::Two), !can_end);
        play_turn(&mut battle, "SHOOT 0 CRU 8 2");
        assert_eq!(battle.phase().ending().is_none(), can_end);
    }
}

#[test]
fn a_haven_must_stay_on_the_board() {
    for commands in ["HAVEN A 50 50 60 60", "HAVEN A 20 0 20 9 BOARD_SIZE 20 10"] {
        assert!(load_text(&format!("[state] {commands} [state]")).is_err(), "{commands}");
    }
}

#[test]
fn goals_need_a_board_of_at_most_1024_cells() {
    for (commands, is_allowed) in [
        ("BOARD_SIZE 32 32 BUOY 9 3", true),
        ("BOARD_SIZE 33 32 BUOY 9 3", false),
        ("TURNS_LEFT 9 BOARD_SIZE 33 32", false),
        ("TACTICS BOARD_SIZE 33 32", true),
    ] {
        let outcome = load_text(&format!("[state] {commands} [state]"));
        assert_eq!(outcome.is_ok(), is_allowed, "{commands}");
    }
}

#[test]
fn the_computer_sails_for_a_buoy_behind_it_in_every_mode() {
    for mode in ["", "EXTENDED_SHIPS", "EXTENDED_SHIPS AUTO_SHOOTING", "TACTICS AUTO_SHOOTING"] {
        let script = format!(
            "[state] {mode} BOARD_SIZE 60 12 SET_FLEET A 0 1 1 0 SET_FLEET B 0 0 0 1
            SHIP A 12 5 S 0 CRU 111 SHIP A 12 8 S 0 BAT 1111 SHIP B 59 0 W 0 DES 10
            BUOY 1 6 WINNING_SCORE 2 TURNS_LEFT 16 [state]"
        );
        let map = Scenario { position: load_text(&script).unwrap().0, ..find_map("skirmish") };
        assert_eq!(play_out(&map, 1, |_, _| {}).goals().scores[Player::One], 2, "{mode}");
    }
}

#[test]
fn a_saved_position_keeps_its_rules_and_goals() {
    let goals = "BUOY 9 3 SCORE B 2 HEAD_START 1 WINNING_SCORE 9 TURNS_LEFT 7 FLAGSHIP A 0 CAR HAVEN B 0 0 2 9";
    let battle = start(goals);
    assert_eq!(&load_text(&spell_position(battle.position())).unwrap().0, battle.position());
}

#[test]
fn the_tracker_allows_every_place_where_an_enemy_lies() {
    let mut verdicts = Vec::new();
    for seed in 0..3 {
        let mut logkeeper = Logkeeper::default();
        play_out(&find_map("random"), seed, |battle, player| {
            let tracker = logkeeper.track(battle, player);
            let enemies = battle.position().ships(player.opponent());
            verdicts.extend(enemies.iter().filter(|enemy| !enemy.ship.is_sunk()).map(|enemy| {
                tracker.guesses().iter().any(|guess| guess.ship.placement() == enemy.placement())
            }));
        });
    }
    let misses = verdicts.iter().filter(|&&is_allowed| !is_allowed).count();
    assert!(verdicts.len() > 100 && misses == 0, "{misses} of {}", verdicts.len());
}

#[test]
fn the_roster_shows_no_part_as_destroyed_that_no_such_ship_has_lost() {
    let mut damaged_ships = 0;
    for seed in 0..12 {
        let mut logkeeper = Logkeeper::default();
        play_out(&find_map("random"), seed, |battle, player| {
            let enemies = battle.position().ships(player.opponent());
            for listed in logkeeper.write(battle, player).enemy_ships() {
                let lost = listed.parts().positions(|part| part == Part::Destroyed).collect_vec();
                let mut alike = enemies.iter().filter(|enemy| enemy.id.class == listed.class());
                let agrees =
                    |enemy: &Warship| lost.iter().all(|&part| !enemy.ship.is_intact(part as u8));
                assert!(alike.any(agrees), "seed {seed}: {listed:?} in {enemies:?}");
                damaged_ships += usize::from(!lost.is_empty());
            }
        });
    }
    assert!(damaged_ships > 100);
}

#[test]
fn a_generated_map_is_the_same_from_both_sides() {
    let maps = (0..200).map(|seed| find_map("random").settle(Seed(seed)).position).collect_vec();
    for map in &maps {
        let Area { last, .. } = map.bounds();
        let mirror = |cell: &Cell| Cell::new(last.row - cell.row, last.column - cell.column);
        for cells in [map.reefs(), map.goals().buoys.as_slice()] {
            assert!(!cells.is_empty() && cells.iter().all(|cell| cells.contains(&mirror(cell))));
        }
    }
    assert!(maps.iter().map(spell_position).unique().count() > 190);
}

#[test]
fn every_mission_is_played_to_its_end_with_the_damage_of_the_last() {
    let mut survivors = Vec::new();
    for mission in Mission::all() {
        let map = mission.prepare(&survivors, Refit::Reinforce).unwrap();
        survivors = play_out(&map, 1, |_, _| {}).ships(Player::One);
        assert!(survivors.len() >= 4 + usize::from(mission != Mission::FIRST), "{mission}");
    }
}

#[test]
fn a_refit_repairs_the_two_worst_ships_or_adds_a_destroyer() {
    let script = "[state] SHIP A 0 0 W 0 BAT 0000 SHIP A 2 0 W 0 CRU 100 SHIP A 4 0 W 0 DES 01
        SHIP A 6 0 W 1 BAT 0000 [state]";
    let survivors = load_text(script).unwrap().0.ships(Player::One);
    let mission = Mission::all().find(|mission| mission.name() == "convoy").unwrap();
    for (refit, parts, destroyers) in
        [(Refit::Repair, [5, 4, 3, 1], 1), (Refit::Reinforce, [5, 1, 1, 1], 2)]
    {
        let position = mission.prepare(&survivors, refit).unwrap().position;
        let ships = position.ships(Player::One);
        assert_eq!(ships.iter().map(|ship| ship.ship.intact_parts()).collect_vec(), parts);
        assert_eq!(position.fleet(Player::One)[ShipClass::Destroyer], destroyers);
    }
}
