use battleship_engine::{Ending, Rules, Shot};
use jiff::civil::Date;

use super::{Appraisal, Dailies, Summary, judge_shots};
use crate::session::{Game, SessionState};

/// A daily challenge that has ended. Nothing that is shared of it may tell where a ship lay.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    pub date: Date,
    pub rules: Rules,
    /// Whether it is the attempt that counts.
    pub counts: bool,
    pub is_won: bool,
    pub is_resigned: bool,
    pub shots: Vec<Shot>,
    /// A challenge of the earlier kind has none.
    pub par: Option<u16>,
    pub appraisal: Option<Appraisal>,
    pub dailies: Dailies,
}

impl Scorecard {
    /// `None` unless the game is a daily challenge, and is over. If it counts, it is among the `games`.
    pub fn new(state: &SessionState, games: &[Summary], today: Date) -> Option<Self> {
        let Game::Duel(game) = &state.game else { return None };
        let view = state.reveal_after(usize::MAX);
        let person = state.seats.first_person();
        let ending = view.phase.ending()?;
        Some(Self {
            date: state.purpose.date()?,
            rules: game.duel.rules(),
            counts: state.purpose.counts(),
            is_won: ending.winner() == Some(person),
            is_resigned: ending == Ending::Resignation(person),
            shots: view.duel()?.shots_by(person).collect(),
            par: game.par,
            appraisal: Appraisal::new(&judge_shots(&view, person)),
            dailies: Dailies::count(games, today),
        })
    }

    /// The shots over par, of a hunt that found every ship.
    pub fn find_score(&self) -> Option<i32> {
        self.par.filter(|_| self.is_won).map(|par| self.shots.len() as i32 - i32::from(par))
    }

    /// The part of the score that the choice of cells does not explain. Good luck is below 0.
    pub fn find_luck(&self) -> Option<i32> {
        Some(self.find_score()? - self.appraisal?.cost.round() as i32)
    }
}
