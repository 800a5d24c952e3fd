//! Starts the work that the screen on top is waiting for, and hands over what comes of it.

use std::mem;
use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::Chart;

use super::Model;
use crate::app::message::{Computation, Effect, StorageRequest};
use crate::app::play::ResultDetails;
use crate::app::screens::Screen;
use crate::assistant::{Enquiry, Finding};
use crate::history::{Judgements, Study};
use crate::session::{SessionId, SessionView};
use crate::settings::Remembered;

impl Model {
    pub(super) fn start_background_work(&mut self) {
        let changes = mem::take(&mut self.settings.changes);
        if changes != Remembered::default() {
            self.store(StorageRequest::Remember(Box::new(changes)));
        }
        if let Some(Screen::Record(record)) = self.screens.last_mut()
            && let Some((rules, paths)) = record.start_study()
        {
            self.store(StorageRequest::Study(rules, paths));
        }
        if let Some(thinking) = self.play.as_mut().and_then(|play| play.session.start_thinking()) {
            self.effects.push(Effect::Compute(Computation::Think(thinking)));
        }
        if !self.is_computing
            && let Some(computation) = self.find_wanted_computation()
        {
            self.is_computing = true;
            self.effects.push(Effect::Compute(computation));
        }
    }

    /// Not while another board is on its way, whose file would be the one written.
    pub(super) fn save_notebook(&mut self) {
        if !self.is_loading
            && let Some(Screen::Assistant(assistant)) = self.screens.first_mut()
            && let Some(notebook) = assistant.take_unsaved()
        {
            self.store(StorageRequest::SaveNotebook(notebook.into()));
        }
    }

    pub(super) fn accept_odds(&mut self, chart: Chart, odds: Arc<Odds>) {
        self.is_computing = false;
        match (self.screens.last_mut(), &mut self.play) {
            (Some(Screen::Review(review)), _) => review.analysis.accept(&chart, &odds),
            (None, Some(play)) => play.accept_odds(chart, odds),
            _ => {}
        }
    }

    pub(super) fn accept_judgements(&mut self, view: &SessionView, judgements: &Judgements) {
        self.is_computing = false;
        if let Some(Screen::Review(review)) = self.screens.last_mut()
            && review.view.game == view.game
        {
            review.judgements = Some(judgements.clone());
        }
        if let Some(play) = self.play.as_mut().filter(|play| play.session.view().game == view.game)
        {
            play.details.judgements = Some(judgements.clone());
        }
    }

    pub(super) fn accept_finding(&mut self, enquiry: &Enquiry, finding: Finding) {
        self.is_computing = false;
        if let Some(Screen::Assistant(assistant)) = self.screens.last_mut()
            && let Err(refusal) = assistant.accept(enquiry, finding)
        {
            self.notify(refusal.into());
        }
    }

    pub(super) fn accept_study(&mut self, study: Study) {
        if let Some(Screen::Record(record)) = self.screens.last_mut() {
            record.accept_study(study);
        }
    }

    /// What was found for another session is ignored.
    pub(super) fn add_details(&mut self, id: SessionId, add: impl FnOnce(&mut ResultDetails)) {
        if let Some(play) = self.play.as_mut().filter(|play| play.session.id() == id) {
            add(&mut play.details);
        }
    }

    fn find_wanted_computation(&self) -> Option<Computation> {
        let count = |chart: &Chart| Computation::CountOdds(chart.clone());
        match (self.screens.last(), &self.play) {
            (Some(Screen::Assistant(assistant)), _) => {
                Some(Computation::Enquire(assistant.wanted_enquiry()?.into()))
            }
            (Some(Screen::Review(review)), _) if review.judgements.is_none() => {
                Some(Computation::Judge(Arc::clone(&review.view)))
            }
            (Some(Screen::Review(review)), _) => review.wanted_chart().map(count),
            (None, Some(play)) if play.wants_judgements() => {
                Some(Computation::Judge(Arc::clone(play.session.view())))
            }
            (None, Some(play)) => play.wanted_chart().map(count),
            _ => None,
        }
    }
}
