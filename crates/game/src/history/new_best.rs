use super::standing::Standings;
use super::summary::Summary;

/// What makes a win against the computer a new best, under its rules and at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewBest {
    FirstWin,
    FewerShots { earlier: usize },
}

impl NewBest {
    pub(super) fn find(game: &Summary, earlier_games: &[Summary]) -> Option<Self> {
        let level = game.seats.computer_level().filter(|_| game.is_won() && game.is_measured())?;
        let earlier =
            Standings::tabulate(earlier_games).against_computer.into_iter().find(|standing| {
                standing.level == level && standing.kind.rules_played() == game.kind.rules_played()
            });
        match earlier.and_then(|standing| standing.best) {
            None => Some(Self::FirstWin),
            Some(best) => (game.shots < best).then_some(Self::FewerShots { earlier: best }),
        }
    }
}
