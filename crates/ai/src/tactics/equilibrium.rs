//! A choice that no fixed reply beats for long, found by fictitious play (Brown, 1951).

use std::iter::zip;

use rand::Rng;
use rand::seq::IndexedRandom;

const ROUNDS: usize = 24;
/// For how many rounds' worth the enemy is taken to reply at random, which evens out the luck in the gains.
const RANDOM_ROUNDS: f32 = 6.0;

/// `gains` has a row for each choice, with what it gains against each reply.
pub fn choose_row(gains: &[Vec<f32>], random: &mut impl Rng) -> Option<usize> {
    let weigh = |row: &Vec<f32>| RANDOM_ROUNDS * row.iter().sum::<f32>() / row.len() as f32;
    let mut own_totals: Vec<_> = gains.iter().map(weigh).collect();
    let mut enemy_totals = vec![0.0; gains.first()?.len()];
    let mut choices = Vec::new();
    for _ in 0..ROUNDS {
        let choice = find_greatest(&own_totals)?;
        zip(&mut enemy_totals, &gains[choice]).for_each(|(total, gain)| *total -= gain);
        let reply = find_greatest(&enemy_totals)?;
        zip(&mut own_totals, gains).for_each(|(total, row)| *total += row[reply]);
        choices.push(choice);
    }
    choices.choose(random).copied()
}

fn find_greatest(totals: &[f32]) -> Option<usize> {
    (0..totals.len()).max_by(|&left, &right| totals[left].total_cmp(&totals[right]))
}

#[test]
fn rock_paper_and_scissors_are_all_chosen_and_a_sure_loss_never() {
    use rand::SeedableRng;

    let gains = [[0.0, -1.0, 1.0], [1.0, 0.0, -1.0], [-1.0, 1.0, 0.0], [-1.0; 3]].map(Vec::from);
    let random = &mut rand::rngs::SmallRng::seed_from_u64(1);
    let mut counts = [0; 4];
    (0..300).for_each(|_| counts[choose_row(&gains, random).unwrap()] += 1);
    assert!(counts[..3].iter().all(|&count| count > 50) && counts[3] == 0, "{counts:?}");
}
