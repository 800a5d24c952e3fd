//! Work that takes too long to be done between two frames. It can be run anywhere.

use std::sync::Arc;

use battleship_ai::{Odds, Position, PositionError};
use battleship_engine::{ByPlayer, Chart};
use battleship_game::assistant::{Enquiry, Finding};
use battleship_game::history::{Judgements, judge_shots};
use battleship_game::session::{LessonTask, ScenarioView, SessionView};

/// What a screen waits for. Only one runs at a time, beside the computer's thinking.
pub enum Computation {
    CountOdds(Chart),
    Judge(Arc<SessionView>),
    Enquire(Box<Enquiry>),
    Guide(Arc<ScenarioView>),
}

/// What came of a [`Computation`], with what it was asked about.
pub enum Computed {
    Odds(Chart, Result<Arc<Odds>, PositionError>),
    Judged(Arc<SessionView>, Judgements),
    Found(Box<Enquiry>, Finding),
    Guided(Arc<ScenarioView>, LessonTask),
}

impl Computation {
    pub fn run(self) -> Computed {
        match self {
            Self::CountOdds(chart) => {
                let odds = Position::from(&chart).count_odds();
                Computed::Odds(chart, odds.map(Arc::new))
            }
            Self::Judge(view) => {
                let judgements = ByPlayer::from_fn(|shooter| judge_shots(&view, shooter));
                Computed::Judged(view, judgements)
            }
            Self::Enquire(enquiry) => {
                let finding = enquiry.answer();
                Computed::Found(enquiry, finding)
            }
            Self::Guide(game) => {
                let task = LessonTask::ask_computer(&game);
                Computed::Guided(game, task)
            }
        }
    }
}
