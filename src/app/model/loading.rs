//! Takes in what has been read from disk.

use battleship_net::Presence;

use super::Model;
use crate::app::message::{Batch, Loaded};
use crate::app::play::Play;
use crate::app::request::{Notice, Request};
use crate::app::screens::{AssistantScreen, DailyScreen, MenuScreen, Screen};
use crate::session::{Purpose, Session};

impl Model {
    pub(super) fn accept_batch(&mut self, batch: Batch) {
        match self.screens.first_mut() {
            Some(Screen::History(history)) => history.listing.merge(batch),
            Some(Screen::Battles(battles)) => battles.listing.merge(batch),
            Some(Screen::Record(record)) => record.merge(batch),
            _ => {}
        }
    }

    pub(super) fn finish_loading(&mut self, loaded: Loaded) {
        self.is_loading = false;
        match loaded {
            Loaded::Latest(latest) => self.menu = MenuScreen::new(latest.map(|latest| *latest)),
            Loaded::Resumed(id, Some(state)) if state.online.is_some() => {
                self.begin_match(id, *state, Presence::Away)
            }
            Loaded::Resumed(id, Some(mut state)) => {
                self.settings.name_players(&mut state.seats);
                self.begin(Play::resume(Session::new(id, *state), &self.settings));
            }
            Loaded::Resumed(_, None) => {
                self.menu = MenuScreen::new(None);
                let complaint = "There is no unfinished game to continue.".to_owned();
                self.notice.get_or_insert(Notice::Warning(complaint));
            }
            Loaded::Opened(inspection, state) => self.inspect(inspection, &state),
            Loaded::Refused(error) => {
                self.warn(format!("The game could not be opened: {error:#}."))
            }
            Loaded::FirstBatch(batch) => self.accept_batch(batch),
            Loaded::UnplayedDaily(date) => self.start_daily(date, Purpose::Daily(date)),
            Loaded::PastDaily(date) => self.fulfil(Request::PractiseDaily(date)),
            Loaded::FinishedDaily(scorecard, state) => {
                self.screens.push(Screen::Daily(DailyScreen::new(*scorecard, *state).into()))
            }
            Loaded::Notebook(board) => {
                self.screens = vec![Screen::Assistant(AssistantScreen::new(*board).into())]
            }
        }
    }
}
