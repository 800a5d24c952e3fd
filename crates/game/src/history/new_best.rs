use super::repeats::mark_repeats;
use super::standing::Standings;
use super::summary::Summary;

/// What makes a win against the computer a new best, under its rules and at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewBest {
    FirstWin,
    FewerShots { earlier: usize },
}

impl NewBest {
    /// The earlier games are read only if this one could be a best.
    pub fn find(game: &Summary, list_earlier_games: impl FnOnce() -> Vec<Summary>) -> Option<Self> {
        let level = game.seats.computer_level().filter(|_| game.is_won() && game.is_measured())?;
        let mut games = list_earlier_games();
        games.push(game.clone());
        mark_repeats(&mut games);
        games.pop().filter(Summary::is_measured)?;
        let earlier = Standings::tabulate(&games).against_computer.into_iter().find(|standing| {
            standing.level == level && standing.kind.rules_played() == game.kind.rules_played()
        });
        match earlier.and_then(|standing| standing.best) {
            None => Some(Self::FirstWin),
            Some(best) => (game.shots < best).then_some(Self::FewerShots { earlier: best }),
        }
    }
}
