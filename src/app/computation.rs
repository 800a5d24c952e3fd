//! What screens have worked out for them in the background.

use std::sync::Arc;

use battleship_ai::{Coach, Judgement, Odds, Position, PositionError};
use battleship_engine::{ByPlayer, Cell, Chart};
use battleship_game::assistant::{Enquiry, Finding};
use battleship_game::history::{Evidence, Judgements, Retry, Study, choose_drill, judge_shots};
use battleship_game::session::SessionView;
use battleship_game::threads::Threads;
use serde::{Deserialize, Serialize};

/// What a screen waits for. Only one runs at a time, beside the computer's thinking.
#[derive(Serialize, Deserialize)]
pub enum Computation {
    CountOdds(Chart),
    Judge(Arc<SessionView>),
    JudgeShot(Chart, Cell),
    /// From these games, for the day with this number.
    ChooseDrill(Arc<Vec<SessionView>>, usize),
    Enquire(Box<Enquiry>),
    Study(Arc<Evidence>),
}

/// What came of a [`Computation`], with what it was asked about.
#[derive(Serialize, Deserialize)]
pub enum Computed {
    Odds(Chart, Result<Arc<Odds>, PositionError>),
    Judged(Arc<SessionView>, Judgements),
    ShotJudged(Chart, Cell, Judgement),
    Drill(Arc<Vec<SessionView>>, Vec<Retry>),
    Found(Box<Enquiry>, Finding),
    Studied(Box<Study>),
}

impl Computation {
    pub fn run(self, threads: Threads) -> Computed {
        match self {
            Self::CountOdds(chart) => {
                let odds = Position::from(&chart).count_odds();
                Computed::Odds(chart, odds.map(Arc::new))
            }
            Self::Judge(view) => {
                let judgements = ByPlayer::from_fn(|shooter| judge_shots(&view, shooter));
                Computed::Judged(view, judgements)
            }
            Self::JudgeShot(chart, cell) => {
                let judgement = Coach::new(chart.rules()).judge(&chart, &[cell])[0];
                Computed::ShotJudged(chart, cell, judgement)
            }
            Self::ChooseDrill(games, day) => {
                let retries = choose_drill(&games, day);
                Computed::Drill(games, retries)
            }
            Self::Enquire(enquiry) => {
                let finding = enquiry.answer();
                Computed::Found(enquiry, finding)
            }
            Self::Study(evidence) => Computed::Studied(evidence.study(threads).into()),
        }
    }
}
