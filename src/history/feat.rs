use super::standing::Standings;
use super::summary::Summary;

/// What makes a win against the computer a new best, under its rules and at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    FirstWin,
    FewerShots { earlier: usize },
}

impl Feat {
    /// A game in which help was taken sets no best.
    pub fn find(game: &Summary, list_earlier_games: impl FnOnce() -> Vec<Summary>) -> Option<Self> {
        let own = Standings::tabulate(std::slice::from_ref(game)).against_computer.pop()?;
        let win = own.best.filter(|win| !win.had_help)?;
        let earlier = Standings::tabulate(&list_earlier_games()).against_computer.into_iter().find(
            |standing| {
                standing.level == own.level
                    && standing.kind.rules_played() == own.kind.rules_played()
            },
        );
        match earlier.and_then(|standing| standing.best) {
            None => Some(Self::FirstWin),
            Some(best) => {
                (win.shots < best.shots).then_some(Self::FewerShots { earlier: best.shots })
            }
        }
    }
}
