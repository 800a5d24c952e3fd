//! Starts the work that the screen on top is waiting for, and hands over what comes of it.

use battleship_game::history::Evidence;

use crate::app::Model;
use crate::app::computation::{Computation, Computed};
use crate::app::effect::{Effect, Work};
use crate::app::play::Play;
use crate::app::screen::Screen;
use crate::app::task::Task;

impl Model {
    pub(super) fn start_background_work(&mut self) {
        if let Screen::Standings(standings) = self.screens.top_mut()
            && let Some(work) = standings.start_study()
        {
            self.queue(Work::History(work));
        }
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

    fn find_wanted_computation(&self) -> Option<Computation> {
        let play = self.play.as_ref().filter(|_| self.screen().is_of_game());
        play.and_then(Play::find_wanted_computation)
            .or_else(|| self.screen().find_wanted_computation())
    }
}
