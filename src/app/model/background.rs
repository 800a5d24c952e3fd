//! Starts the work that the screen on top is waiting for, and hands over what comes of it.

use battleship_game::history::Evidence;

use crate::app::computation::{Computation, Computed};
use crate::app::effect::{Effect, Work};
use crate::app::play::Play;
use crate::app::screen::Screen;
use crate::app::task::Task;
use crate::app::{DailyWork, HistoryWork, Model};

impl Model {
    pub(super) fn start_background_work(&mut self) {
        self.start_reading();
        let thinking = self.play.as_mut().and_then(|play| play.session.start_thinking());
        self.effects.extend(thinking.map(Task::Think).map(Effect::Task));
        if !self.front_end.is_computing
            && let Some(computation) = self.find_wanted_computation()
        {
            self.front_end.is_computing = true;
            self.effects.push(Effect::Task(Task::Compute(computation)));
        }
    }

    pub(super) fn accept_computed(&mut self, computed: Computed) {
        self.front_end.is_computing = false;
        if let (Some(play), Computed::Judged(view, judgements)) = (&mut self.play, &computed) {
            play.accept_judgements(view, judgements);
        }
        if let Err(refusal) = self.screens.top_mut().accept(computed) {
            self.notify(refusal.into());
        }
    }

    pub(super) fn accept_evidence(&mut self, evidence: Evidence) {
        if let Screen::Standings(standings) = self.screens.top_mut() {
            standings.accept_evidence(evidence);
        }
    }

    fn start_reading(&mut self) {
        match (self.screens.top_mut(), &self.play) {
            (Screen::Standings(standings), _) => {
                self.effects.extend(standings.start_study().map(Work::History).map(Effect::Work))
            }
            (Screen::Menu(menu), _) if !menu.is_counting => {
                menu.is_counting = true;
                self.queue(Work::History(HistoryWork::CountDailies));
            }
            (Screen::Daily(daily), Some(play)) if !daily.is_scoring => {
                daily.is_scoring = true;
                self.load(Work::Daily(DailyWork::Score(play.session.state().clone().into())));
            }
            _ => {}
        }
    }

    fn find_wanted_computation(&self) -> Option<Computation> {
        let play = self.play.as_ref().filter(|_| self.screen().is_of_game());
        play.and_then(Play::find_wanted_computation)
            .or_else(|| self.screen().find_wanted_computation())
    }
}
