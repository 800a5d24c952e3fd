//! The rules of the duel, through the public interface.

use battleship_engine::{
    Cell, Duel, DuelAction, DuelError, Ending, Layout, Mark, NotationError, Obstacle, Phase,
    Placement, Player, Preset, Report, RuleOptions, Rules, RulesError, Touching, TurnLimit,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

fn cell(name: &str) -> Cell {
    Cell::from_name(name).unwrap()
}

fn ship(name: &str, length: u8) -> Placement {
    Placement::from_name(name, length).unwrap()
}

/// A 5×5 duel in which both fleets lie on A1-A3, C1-D1 and E5.
fn start(preset: Preset, turn_limit: TurnLimit) -> Duel {
    let options = RuleOptions {
        size: "5".parse().ok(),
        fleet: "3,2,1".parse().ok(),
        turn_limit,
        ..RuleOptions::from(preset)
    };
    let mut duel = Duel::new(Rules::new(options).unwrap());
    for _ in Player::BOTH {
        for placement in [ship("A1H", 3), ship("C1V", 2), ship("E5", 1)] {
            duel.apply(DuelAction::Place(placement)).unwrap();
        }
        duel.apply(DuelAction::Ready).unwrap();
    }
    duel
}

fn shoot(duel: &mut Duel, names: &str) -> Vec<Report> {
    let fire = |name| duel.apply(DuelAction::Shoot(cell(name))).unwrap().to_vec();
    names.split(' ').flat_map(fire).map(|shot| shot.report).collect()
}

#[test]
fn shooting_one_part_repeatedly_never_sinks_a_ship() {
    let mut duel = start(Preset::Standard, TurnLimit::NONE);
    assert_eq!(shoot(&mut duel, "A1 A1 A1 A1 A1 A1 A1 A1"), [Report::Hit; 8]);
    assert_eq!(duel.public_view().charts[Player::Two].afloat().len(), 3);
}

#[test]
fn sinking_shows_the_whole_ship_and_a_repeat_reports_it_as_it_stands() {
    let mut duel = start(Preset::Standard, TurnLimit::NONE);
    let sunk = Report::Sunk(ship("C1V", 2));
    assert_eq!(
        shoot(&mut duel, "C1 B2 D1 B2 C1"),
        [Report::Hit, Report::Miss, sunk, Report::Miss, sunk]
    );
    assert_eq!(duel.public_view().charts[Player::Two].mark(cell("C1")), Mark::Sunk);
}

#[test]
fn the_turn_limit_draws_after_both_have_had_their_last_turn() {
    let mut duel = start(Preset::Standard, TurnLimit::new(5).unwrap());
    shoot(&mut duel, "B1");
    assert_eq!(duel.public_view().turns_left, Some(5));
    shoot(&mut duel, "B1 B1 B1 B1 B1 B1 B1 B1");
    assert_eq!(duel.public_view().turns_left, Some(1));
    shoot(&mut duel, "B1");
    assert_eq!(duel.phase(), Phase::Over(Ending::OutOfTurns));
}

#[test]
fn the_very_last_shot_can_still_win() {
    let mut duel = start(Preset::Standard, TurnLimit::new(6).unwrap());
    shoot(&mut duel, "B1 A1 B1 A2 B1 A3 B1 C1 B1 D1 B1 E5");
    assert_eq!(duel.phase(), Phase::Over(Ending::Victory(Player::Two)));
}

#[test]
fn sea_battle_shoots_again_only_after_fresh_damage() {
    let mut duel = start(Preset::SeaBattle, TurnLimit::NONE);
    shoot(&mut duel, "A1 E5");
    assert_eq!(duel.phase(), Phase::Playing(Player::One));
    shoot(&mut duel, "A1");
    assert_eq!(duel.phase(), Phase::Playing(Player::Two));
}

#[test]
fn a_salvo_fires_on_its_last_mark_and_shrinks_with_the_fleet() {
    let mut duel = start(Preset::Salvo, TurnLimit::NONE);
    assert_eq!(shoot(&mut duel, "B1 E5"), []);
    assert_eq!(duel.apply(DuelAction::Shoot(cell("B1"))), Err(DuelError::AlreadyMarked));
    duel.apply(DuelAction::Unmark(cell("B1"))).unwrap();
    assert_eq!(shoot(&mut duel, "A1 B2"), [Report::Sunk(ship("E5", 1)), Report::Hit, Report::Miss]);
    assert_eq!(duel.public_view().shots_to_aim, 2);
}

#[test]
fn a_salvo_stops_at_the_winning_shot() {
    let mut duel = start(Preset::Salvo, TurnLimit::NONE);
    for salvo in ["A1 A2 A3", "B1 B2", "C1 D1 B1", "B3"] {
        shoot(&mut duel, salvo);
    }
    assert_eq!(shoot(&mut duel, "E5 E4 E3").len(), 1);
    assert_eq!(duel.phase(), Phase::Over(Ending::Victory(Player::One)));
}

#[test]
fn either_player_may_resign_until_the_game_is_over() {
    for loser in Player::BOTH {
        let mut duel = start(Preset::Salvo, TurnLimit::NONE);
        shoot(&mut duel, "A1");
        assert_eq!(duel.apply(DuelAction::Resign(loser)), Ok(&[][..]));
        assert_eq!(duel.phase(), Phase::Over(Ending::Resignation(loser)));
        assert_eq!(duel.apply(DuelAction::Resign(loser)), Err(DuelError::WrongPhase));
    }
}

#[test]
fn player_1_places_first_even_when_player_2_shoots_first() {
    let rules = Preset::Standard.rules();
    let mut duel = Duel::with_first_shooter(rules, Player::Two);
    assert_eq!(duel.phase(), Phase::Placing(Player::One));
    for &action in start(Preset::Standard, TurnLimit::NONE).actions() {
        duel.apply(action).unwrap();
    }
    assert_eq!(duel.phase(), Phase::Playing(Player::Two));
}

#[test]
fn each_touching_rule_allows_what_it_says() {
    let close = Err(DuelError::Blocked(Obstacle::Ship));
    for (touching, beside, diagonal) in [
        (Touching::Any, Ok(()), Ok(())),
        (Touching::Corners, close, Ok(())),
        (Touching::None, close, close),
    ] {
        let options = RuleOptions { touching: Some(touching), ..RuleOptions::default() };
        let mut layout = Layout::new(Rules::new(options).unwrap());
        layout.place(ship("A1H", 3)).unwrap();
        assert_eq!(layout.check(ship("A3V", 2)), close);
        assert_eq!(layout.check(ship("B1H", 2)), beside);
        assert_eq!(layout.check(ship("A4H", 2)), beside);
        assert_eq!(layout.check(ship("B4H", 2)), diagonal);
        assert_eq!(layout.check(ship("E5H", 2)), Err(Obstacle::Edge.into()));
    }
}

#[test]
fn cells_and_ships_are_read_as_people_type_them() {
    for name in ["B3", "b 3", "3b", "b,3", " 3 , B "] {
        assert_eq!(Cell::from_name(name), Ok(Cell::new(1, 2)), "{name}");
    }
    for name in ["B3 V", "b3v", "3bv", "b3 vertical", "b, 3, V"] {
        assert_eq!(ship(name, 2).name(), "B3V", "{name}");
    }
    for name in ["", "B", "3", "B3H", "é3", "B-3", "BB3"] {
        assert_eq!(Cell::from_name(name), Err(NotationError::Cell), "{name}");
    }
    assert_eq!(Placement::from_name("B3", 2), Err(NotationError::Direction));
}

#[test]
fn numbers_out_of_range_differ_from_text() {
    for text in ["4", "51", "-1", "99999999999999999999999"] {
        assert_eq!(text.parse::<TurnLimit>(), Err(RulesError::TurnLimit));
    }
    assert_eq!("five".parse::<TurnLimit>(), Err(RulesError::NotANumber));
}

fn any_action() -> impl Strategy<Value = DuelAction> {
    let cells = || (-1..11, -1..11).prop_map(|(row, column)| Cell::new(row, column));
    prop_oneof![
        8 => cells().prop_map(DuelAction::Shoot),
        1 => cells().prop_map(DuelAction::Unmark),
        1 => Just(DuelAction::TakeBack),
        1 => Just(DuelAction::Ready),
    ]
}

proptest! {
    #[test]
    fn refusals_change_nothing_and_actions_recreate_the_duel(
        preset in prop::sample::select(Preset::VARIANTS),
        seed: u64,
        actions in prop::collection::vec(any_action(), 0..400),
    ) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut duel = Duel::new(preset.rules());
        for _ in Player::BOTH {
            for placement in Layout::random(preset.rules(), &mut random).placements() {
                duel.apply(DuelAction::Place(placement))?;
            }
            duel.apply(DuelAction::Ready)?;
        }
        for action in actions {
            let before = duel.clone();
            if duel.apply(action).is_err() {
                prop_assert_eq!(&duel, &before);
            }
        }
        let mut replay = Duel::new(preset.rules());
        for &action in duel.actions() {
            replay.apply(action)?;
        }
        prop_assert_eq!(replay, duel);
    }

    #[test]
    fn no_text_breaks_the_notation(text in "\\PC*|[a-k][0-9]{1,20}[hv]") {
        if let Ok(placement) = Placement::from_name(&text, 3) {
            prop_assert_eq!(Placement::from_name(&placement.name(), 3), Ok(placement));
        }
    }
}
