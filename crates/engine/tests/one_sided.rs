//! Two one-sided duels against one whole duel, and against messages that break the rules.

use battleship_engine::{
    BoardSize, ByPlayer, Cell, Duel, DuelAction, DuelError, DuelMessage, Gunnery, Layout,
    OneSidedDuel, Phase, Placement, Player, Preset, Report, RuleOptions, Rules, TurnLimit,
};
use proptest::prelude::*;
use proptest::sample::select;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

/// Applies an action on one side, and carries messages to and fro until none is left.
fn relay(
    sides: &mut ByPlayer<OneSidedDuel>,
    mut sender: Player,
    action: DuelAction,
) -> Result<(), DuelError> {
    let mut message = sides[sender].apply(action)?;
    while let Some(sent) = message {
        assert_eq!(sides[sender].view().is_awaiting_answer, matches!(sent, DuelMessage::Aim(_)));
        sender = sender.opponent();
        message = sides[sender].receive(&sent).unwrap();
    }
    Ok(())
}

fn list_placing(layout: &Layout) -> Vec<DuelAction> {
    layout.placements().map(DuelAction::Place).chain([DuelAction::Ready]).collect()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let limits = prop::option::weighted(0.3, TurnLimit::RANGE);
    (5..=7_u8, select(Gunnery::VARIANTS), limits).prop_map(|(side, gunnery, turns)| {
        let options = RuleOptions {
            size: BoardSize::new(side).ok(),
            gunnery: Some(gunnery),
            turn_limit: turns.map_or(TurnLimit::NONE, |turns| TurnLimit::new(turns).unwrap()),
            ..RuleOptions::default()
        };
        Rules::new(options).unwrap()
    })
}

fn any_action() -> impl Strategy<Value = DuelAction> {
    let cells = || (-1..7, -1..7).prop_map(|(row, column)| Cell::new(row, column));
    prop_oneof![
        2000 => cells().prop_map(DuelAction::Shoot),
        200 => cells().prop_map(DuelAction::Unmark),
        20 => select(&[DuelAction::TakeBack, DuelAction::Ready][..]),
        1 => select(&Player::BOTH[..]).prop_map(DuelAction::Resign),
    ]
}

proptest! {
    #[test]
    fn two_sides_play_exactly_as_one_duel(
        rules in any_rules(),
        first_shooter in select(&Player::BOTH[..]),
        first_placer in select(&Player::BOTH[..]),
        seed: u64,
        actions in prop::collection::vec(any_action(), 0..800),
    ) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let placing = ByPlayer::from_fn(|_| list_placing(&Layout::random(rules, &mut random)));
        let mut duel = Duel::with_first_shooter(rules, first_shooter);
        for &action in Player::BOTH.iter().flat_map(|&player| &placing[player]) {
            duel.apply(action)?;
        }
        let mut sides = ByPlayer::from_fn(|owner| OneSidedDuel::new(rules, owner, first_shooter));
        for player in [first_placer, first_placer.opponent()] {
            placing[player].iter().try_for_each(|&action| relay(&mut sides, player, action))?;
        }
        for action in actions {
            let actor = match action {
                DuelAction::Resign(loser) => loser,
                _ => duel.phase().actor().unwrap_or(first_shooter),
            };
            prop_assert!(sides[actor.opponent()].apply(action).is_err());
            prop_assert_eq!(relay(&mut sides, actor, action), duel.apply(action).map(drop));
            prop_assert_eq!(sides[actor].view(), duel.view(actor));
            let mut public = duel.view(actor.opponent());
            // A salvo's marks reach the other side only when it is fired.
            if duel.phase() == Phase::Playing(actor) {
                public.shots_to_aim += public.marked.len();
                public.marked.clear();
            }
            prop_assert_eq!(sides[actor.opponent()].view(), public);
        }
    }
}

fn read_cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| Cell::from_name(name).unwrap()).collect()
}

/// Player 1's side of a 5×5 salvo duel, with both fleets placed.
fn start_salvo(first_shooter: Player) -> OneSidedDuel {
    let options =
        RuleOptions { gunnery: Some(Gunnery::Salvo), ..RuleOptions::from(Preset::Standard) };
    let rules = Rules::new(options).unwrap();
    let mut side = OneSidedDuel::new(rules, Player::One, first_shooter);
    side.receive(&DuelMessage::Ready).unwrap();
    for action in list_placing(&Layout::random(rules, &mut ChaCha8Rng::seed_from_u64(1))) {
        side.apply(action).unwrap();
    }
    side
}

fn aim(side: &mut OneSidedDuel, names: &str) {
    for cell in read_cells(names) {
        side.apply(DuelAction::Shoot(cell)).unwrap();
    }
}

#[track_caller]
fn assert_refused(side: &mut OneSidedDuel, message: &DuelMessage, error: DuelError) {
    let before = side.clone();
    assert_eq!(side.receive(message), Err(error), "{message:?}");
    assert_eq!(*side, before);
}

#[test]
fn a_volley_that_breaks_the_rules_changes_nothing() {
    let mut side = start_salvo(Player::Two);
    for (names, error) in [
        ("", DuelError::WrongVolley),
        ("A1 A2", DuelError::WrongVolley),
        ("A1 A2 A3 A4", DuelError::WrongVolley),
        ("A1 A2 A1", DuelError::AlreadyMarked),
        ("A1 A2 F1", DuelError::OffBoard),
    ] {
        assert_refused(&mut side, &DuelMessage::Aim(read_cells(names)), error);
    }
    assert_refused(&mut side, &DuelMessage::Ready, DuelError::WrongPhase);
    assert_refused(&mut side, &DuelMessage::Answer(Vec::new()), DuelError::WrongPhase);
    let out_of_turn = DuelMessage::Aim(read_cells("A1 A2 A3"));
    assert_refused(&mut start_salvo(Player::One), &out_of_turn, DuelError::WrongPhase);
}

#[test]
fn an_answer_that_contradicts_the_chart_changes_nothing() {
    let mut side = start_salvo(Player::One);
    aim(&mut side, "A1 A2 A3");
    assert_eq!(side.apply(DuelAction::Unmark(Cell::new(0, 0))), Err(DuelError::WrongPhase));
    let unhit_wreck = Report::Sunk(Placement::from_name("A1V", 3).unwrap());
    for reports in [
        vec![Report::Miss; 2],
        vec![Report::Miss; 4],
        vec![unhit_wreck, Report::Miss, Report::Miss],
    ] {
        assert_refused(&mut side, &DuelMessage::Answer(reports), DuelError::ImpossibleReport);
    }
    side.receive(&DuelMessage::Answer(vec![Report::Miss; 3])).unwrap();
    side.receive(&DuelMessage::Aim(read_cells("A1 C3 E5"))).unwrap();
    let count = side.view().shots_to_aim;
    aim(&mut side, &"A1 B1 C1"[..3 * count - 1]);
    let changed_mind = DuelMessage::Answer(vec![Report::Hit; count]);
    assert_refused(&mut side, &changed_mind, DuelError::ImpossibleReport);
}
