//! Positions in which a person shot badly, for them to try again.

use battleship_ai::{Judgement, Reason};
use battleship_engine::{Cell, Chart};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Analysis, judge_shots};
use crate::session::SessionView;

const WORST_SHOTS: usize = 3;
const DRILL_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retry {
    /// What the person knew.
    pub chart: Chart,
    /// Where they fired then.
    pub shot: Cell,
}

/// The indexes of the greatest mistakes, the worst first, and no two with one answer. A repeated shot is a slip, and teaches nothing.
pub fn find_worst(judgements: &[Judgement]) -> Vec<usize> {
    let is_slip = |judgement: &Judgement| {
        judgement.mistake.is_some_and(|mistake| mistake.reason == Reason::Repeat)
    };
    let mistakes = judgements
        .iter()
        .positions(|judgement| judgement.grade.is_mistake() && !is_slip(judgement));
    let measure = |&index: &usize| judgements[index].accuracy;
    mistakes
        .sorted_by(|left, right| measure(left).total_cmp(&measure(right)))
        .unique_by(|&index| judgements[index].better)
        .take(WORST_SHOTS)
        .collect()
}

/// Those of the viewer.
fn list_worst_shots(game: &SessionView) -> Vec<Retry> {
    let Some(duel) = game.duel() else { return Vec::new() };
    let moments = Analysis::new(duel, game.viewer).moments;
    let worst =
        find_worst(&judge_shots(game, game.viewer)).into_iter().map(|index| &moments[index]);
    worst.map(|moment| Retry { chart: moment.chart.clone(), shot: moment.shot.cell }).collect()
}

/// A few of the worst shots of some games. Each `day` starts at others, and none has one position twice. It takes a while.
pub fn choose_drill(games: &[SessionView], day: usize) -> Vec<Retry> {
    let mut retries = games.iter().flat_map(list_worst_shots).collect_vec();
    retries.dedup_by(|retry, earlier| retry.chart == earlier.chart);
    let start = (day * DRILL_LENGTH).checked_rem(retries.len()).unwrap_or_default();
    retries.rotate_left(start);
    retries.truncate(DRILL_LENGTH);
    retries
}
