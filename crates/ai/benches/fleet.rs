//! Plays the fleet battle's levels against each other and against a player that never moves.
//! Default sea, extended ships, sides alternating, 150 turns each.

use std::time::{Duration, Instant};

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    Battle, BattleAction, Controls, Engagement, Order, Part, Passage, Phase, Player, TurnLimit,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

const GAMES: u64 = 500;
const TURNS_EACH: u32 = 150;

/// `None` stays where it is and fires every shot, at what it sees or else at random.
type Contestant = Option<Level>;

struct Outcome {
    has_first_won: Option<bool>,
    refusals: usize,
    slowest_turn: Duration,
}

fn fire_everything(controls: &mut Controls, random: &mut ChaCha8Rng) {
    for ship in controls.view().ships().into_iter().rev() {
        for _ in 0..ship.shots_left {
            let view = controls.view();
            let intact = view.contacts().iter().filter(|contact| contact.part != Part::Destroyed);
            let seen = intact
                .map(|contact| contact.cell)
                .filter(|&cell| ship.reaches(cell))
                .choose(random);
            let anywhere = view
                .bounds()
                .cells()
                .filter(|&cell| ship.reaches(cell) && view.find_ship(cell).is_none());
            if let Some(target) = seen.or_else(|| anywhere.choose(random)) {
                controls.give(Order::Shoot { ship: Some(ship.id), target }).ok();
            }
        }
    }
}

fn think(
    contestant: Contestant,
    note: &mut String,
    engagement: &Engagement,
    random: &mut ChaCha8Rng,
) -> Vec<Order> {
    let mut controls = engagement.controls();
    match (contestant.map(|level| Admiral::new(level, note)), engagement.phase()) {
        (None, Phase::Placing(_)) => return controls.deal(random),
        (None, _) => fire_everything(&mut controls, random),
        (Some(admiral), Phase::Placing(_)) => admiral.place_fleet(&mut controls, random),
        (Some(mut admiral), _) => {
            admiral.give_orders(&mut controls, random);
            *note = admiral.write_note();
        }
    }
    controls.orders().to_vec()
}

fn play(contestants: [Contestant; 2], seed: u64) -> Outcome {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut battle = Battle::default();
    battle.enable_extended_ships();
    let mut engagement =
        Engagement::new(battle, TurnLimit::NONE).expect("the default zones are apart");
    let seat = |player: Player| (usize::from(player == Player::Two) + seed as usize) % 2;
    let (mut notes, mut refusals, mut slowest_turn) = (<[String; 2]>::default(), 0, Duration::ZERO);
    while let Some(player) =
        engagement.phase().actor().filter(|_| engagement.turns_played() < 2 * TURNS_EACH)
    {
        let start = Instant::now();
        let orders =
            think(contestants[seat(player)], &mut notes[seat(player)], &engagement, &mut random);
        slowest_turn = slowest_turn.max(start.elapsed());
        let closing = if engagement.phase() == Phase::Placing(player) {
            BattleAction::Ready
        } else {
            BattleAction::EndTurn
        };
        let actions = orders.into_iter().map(BattleAction::Order).chain([closing]);
        refusals +=
            actions.filter(|&action| engagement.apply(action) != Ok(Passage::Clear)).count();
    }
    let winner = engagement.phase().ending().and_then(battleship_engine::Ending::winner);
    Outcome { has_first_won: winner.map(|winner| seat(winner) == 0), refusals, slowest_turn }
}

fn main() {
    for contestants in [
        [Some(Level::Hard), None],
        [Some(Level::Hard), Some(Level::Normal)],
        [Some(Level::Normal), Some(Level::Easy)],
    ] {
        let outcomes: Vec<_> =
            (0..GAMES).into_par_iter().map(|seed| play(contestants, seed)).collect();
        let [won, lost, open] = [Some(true), Some(false), None].map(|result| {
            outcomes.iter().filter(|outcome| outcome.has_first_won == result).count()
        });
        let [first, second] =
            contestants.map(|contestant| contestant.map_or("stationary", Level::into));
        println!(
            "{first} against {second}: {won} won, {lost} lost, {open} undecided; {} orders refused or blocked; slowest turn {:.1?}",
            outcomes.iter().map(|outcome| outcome.refusals).sum::<usize>(),
            outcomes.iter().map(|outcome| outcome.slowest_turn).max().unwrap_or_default(),
        );
    }
}
