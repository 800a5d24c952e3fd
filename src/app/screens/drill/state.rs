//! Poor shots to try again, each before its answer is shown.

use std::sync::Arc;

use battleship_ai::{Judgement, Odds};
use battleship_engine::Cell;
use battleship_game::history::Retry;
use battleship_game::session::SessionView;

use crate::app::aim::Aim;
use crate::app::computation::{Computation, Computed};
use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::Request;

pub enum DrillScreen {
    /// The coach is looking through these games, for the drill of this day.
    Choosing(Arc<Vec<SessionView>>, usize),
    Trying(Box<Drill>),
    /// So many good shots were found, in so many positions.
    Done(usize, usize),
}

pub struct Drill {
    pub retries: Vec<Retry>,
    pub current: usize,
    found: usize,
    pub aim: Aim,
    pub attempt: Option<Attempt>,
}

/// The new shot, and what has been worked out of it.
pub struct Attempt {
    pub cell: Cell,
    pub judgement: Option<Judgement>,
    pub odds: Option<Arc<Odds>>,
}

impl DrillScreen {
    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let is_aiming = screen.is_none_or(Self::is_aiming);
        let act = match screen {
            Some(Self::Done(..)) => "done",
            _ if is_aiming => "fire",
            _ => "next",
        };
        vec![
            Aim::ENTRY.offer_if(is_aiming),
            Entry::new(&[Command::Act], act, "Fire, or go on"),
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn is_aiming(&self) -> bool {
        matches!(self, Self::Trying(drill) if drill.attempt.is_none())
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let is_next = *input == ScreenInput::Command(Command::Act);
        match self {
            Self::Trying(drill) if drill.attempt.is_none() => {
                return drill.take_aim(input);
            }
            Self::Trying(drill) if is_next && drill.find_judgement().is_some() => {
                *self = Self::pose(drill.retries.clone(), drill.current + 1, drill.count_found());
            }
            Self::Done(..) if is_next => return Some(Request::Close),
            _ => {}
        }
        None
    }

    pub fn find_wanted_computation(&self) -> Option<Computation> {
        match self {
            Self::Choosing(games, day) => Some(Computation::ChooseDrill(Arc::clone(games), *day)),
            Self::Trying(drill) => {
                let chart = drill.retry().chart.clone();
                match drill.attempt.as_ref()? {
                    Attempt { cell, judgement: None, .. } => {
                        Some(Computation::JudgeShot(chart, *cell))
                    }
                    Attempt { odds, .. } => odds.is_none().then_some(Computation::CountOdds(chart)),
                }
            }
            Self::Done(..) => None,
        }
    }

    /// What it no longer waits for is ignored.
    pub fn accept(&mut self, computed: Computed) {
        match (&mut *self, computed) {
            (Self::Choosing(wanted, _), Computed::Drill(games, retries)) if *wanted == games => {
                *self = Self::pose(retries, 0, 0);
            }
            (Self::Trying(drill), Computed::ShotJudged(chart, cell, judgement))
                if drill.retry().chart == chart =>
            {
                let attempts = drill.attempt.iter_mut().filter(|attempt| attempt.cell == cell);
                attempts.for_each(|attempt| attempt.judgement = Some(judgement));
            }
            (Self::Trying(drill), Computed::Odds(chart, Ok(odds)))
                if drill.retry().chart == chart =>
            {
                drill.attempt.iter_mut().for_each(|attempt| attempt.odds = Some(Arc::clone(&odds)));
            }
            _ => {}
        }
    }

    fn pose(retries: Vec<Retry>, current: usize, found: usize) -> Self {
        let Some(retry) = retries.get(current) else { return Self::Done(found, retries.len()) };
        let bounds = retry.chart.rules().size().area();
        let middle = bounds.middle();
        let start = retry.chart.unknown().iter().min_by_key(|cell| cell.distance_squared(middle));
        let aim = Aim::new(bounds, start.unwrap_or(middle));
        Self::Trying(Drill { retries, current, found, aim, attempt: None }.into())
    }
}

impl Drill {
    pub fn retry(&self) -> &Retry {
        &self.retries[self.current]
    }

    pub fn find_judgement(&self) -> Option<Judgement> {
        self.attempt.as_ref()?.judgement
    }

    fn count_found(&self) -> usize {
        self.found
            + usize::from(
                self.find_judgement().is_some_and(|judgement| !judgement.grade.is_mistake()),
            )
    }

    fn take_aim(&mut self, input: &ScreenInput) -> Option<Request> {
        let shot = match *input {
            ScreenInput::Command(Command::Act) => self.aim.confirm().map(Some),
            ScreenInput::Click(Some(Spot::Cell(cell))) => Ok(Some(cell)),
            ScreenInput::Hover(Spot::Cell(cell)) => {
                self.aim.point_at(cell);
                Ok(None)
            }
            _ => self.aim.follow(input).map(|()| None),
        };
        match shot {
            Ok(Some(cell)) if !self.retry().chart.unknown().contains(cell) => {
                return Some(Request::warn(format!("{} has been shot already.", cell.name())));
            }
            Ok(cell) => {
                self.attempt = cell.map(|cell| Attempt { cell, judgement: None, odds: None })
            }
            Err(refusal) => return Some(Request::refuse(refusal)),
        }
        None
    }
}
