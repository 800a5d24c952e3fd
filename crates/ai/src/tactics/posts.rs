//! Which buoy each ship is sent to, so that the fleet scores most in the next turns.

use std::iter::zip;

use battleship_engine::{Buoy, Cell, Goals, SeaView, Ship, Tracker};

use super::weights::{Style, Weight};

/// The turns that are looked ahead.
const HORIZON: u8 = 6;
const ROUNDS: usize = 2;

/// A ship, with its moves to each buoy. One that can't man a buoy has none.
pub struct Candidate {
    pub ship: Ship,
    pub moves: Vec<u8>,
}

/// Tries each pair of ships at each pair of buoys, since it often takes two to win one.
pub fn assign_posts(
    fleet: &[Candidate],
    sea: &SeaView,
    tracker: &Tracker,
    style: &Style,
) -> Vec<usize> {
    let enemies = weigh_enemies(sea, tracker, style);
    let weigh = |&buoy: &Buoy| if must_take(buoy, sea) { style[Weight::Daring] } else { 1.0 };
    let darings: Vec<_> = sea.buoys().iter().map(weigh).collect();
    let rate = |posts: &[usize], buoy: usize| {
        let crew = zip(fleet, posts).filter(|&(_, &post)| post == buoy);
        let arrivals = crew.filter_map(|(Candidate { ship, moves }, _)| {
            let turns = f32::from(*moves.get(buoy)?) / f32::from(sea.count_moves(*ship).max(1));
            Some((turns, f32::from(ship.intact_parts())))
        });
        let daring = darings[buoy];
        daring * rate_buoy(&arrivals, enemies[buoy] / daring, style)
    };
    let find_nearest = |Candidate { moves, .. }: &Candidate| {
        (0..moves.len()).min_by_key(|&buoy| moves[buoy]).unwrap_or_default()
    };
    let mut posts: Vec<_> = fleet.iter().map(find_nearest).collect();
    let rate_all = |posts: &[usize]| (0..enemies.len()).map(|buoy| rate(posts, buoy)).sum::<f32>();
    let mut best = rate_all(&posts);
    let choices = || {
        let ships = fleet.iter().enumerate();
        ships.flat_map(|(ship, Candidate { moves, .. })| {
            (0..moves.len()).map(move |buoy| (ship, buoy))
        })
    };
    for first in (0..ROUNDS).flat_map(|_| choices()) {
        for second in choices().filter(|second| second.0 >= first.0) {
            let mut trial = posts.clone();
            [first, second].into_iter().for_each(|(ship, buoy)| trial[ship] = buoy);
            let worth = rate_all(&trial);
            if worth > best {
                (best, posts) = (worth, trial);
            }
        }
    }
    posts
}

/// Whether the enemy is at a buoy that the player has to take, since they would lose if nothing changed.
pub fn must_take(buoy: Buoy, sea: &SeaView) -> bool {
    let [player, enemy] = [sea.player(), sea.player().opponent()];
    let Goals { scores, winning_score, .. } = *sea.goals();
    let turns = sea.clock().map_or(u16::MAX, |clock| clock.turns_left);
    let count_turns = |side| {
        let missing = winning_score.unwrap_or(u16::MAX).saturating_sub(scores[side]);
        (sea.count_held(side) > 0).then(|| missing.div_ceil(sea.count_held(side)))
    };
    let turns = [player, enemy].into_iter().filter_map(count_turns).fold(turns, u16::min);
    let foresee =
        |side| u32::from(scores[side]) + u32::from(turns) * u32::from(sea.count_held(side));
    foresee(player) <= foresee(enemy) && buoy.forces[enemy] > 0 && buoy.holder() != Some(player)
}

/// The points that a buoy can be expected to bring, given the turns to each ship's arrival and its parts.
fn rate_buoy(
    arrivals: &(impl Iterator<Item = (f32, f32)> + Clone),
    enemy: f32,
    style: &Style,
) -> f32 {
    let rate = |turn: u8| {
        let turn = f32::from(turn);
        let weigh = |(turns, parts): (f32, f32)| parts * (turn + 1.0 - turns).clamp(0.0, 1.0);
        let lead = (arrivals.clone().map(weigh).sum::<f32>() - enemy) / style[Weight::Doubt];
        lead / (1.0 + lead.abs()) / (1.0 + style[Weight::Haste] * turn)
    };
    (1..=HORIZON).map(rate).sum()
}

/// The enemy's parts at each buoy, and a share of those that may be on their way.
fn weigh_enemies(sea: &SeaView, tracker: &Tracker, style: &Style) -> Vec<f32> {
    let buoys = &sea.goals().buoys;
    let enemy = sea.player().opponent();
    let mut forces: Vec<_> = sea.buoys().iter().map(|buoy| f32::from(buoy.forces[enemy])).collect();
    let roamers = tracker.guesses().iter().filter(|guess| {
        guess.is_worth_counting()
            && Buoy::can_be_manned_by(guess.ship)
            && !sea.goals().is_at_buoy(guess.ship)
    });
    for guess in roamers {
        let find_pull =
            |&buoy: &Cell| 1.0 / (1.0 + guess.ship.placement().head.distance(buoy)).powi(3);
        let total: f32 = buoys.iter().map(find_pull).sum();
        let parts = style[Weight::Arrivals] * guess.chance * f32::from(guess.ship.intact_parts());
        zip(&mut forces, buoys).for_each(|(force, buoy)| *force += parts * find_pull(buoy) / total);
    }
    forces
}
