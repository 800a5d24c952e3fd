//! Takes in what has been read from the store.

use battleship_engine::Preset;
use battleship_game::session::Daily;
use battleship_net::Presence;

use crate::app::Model;
use crate::app::listing::Batch;
use crate::app::message::Loaded;
use crate::app::request::{Destination, GameChoice, Notice};
use crate::app::screen::Screen;
use crate::app::screens::assistant::state::AssistantScreen;
use crate::app::screens::drill::state::DrillScreen;
use crate::app::screens::menu::state::MenuScreen;

impl Model {
    pub(super) fn accept_batch(&mut self, batch: Batch) {
        match self.screens.first_mut() {
            Some(Screen::History(history)) => history.listing.merge(batch),
            Some(Screen::Scenarios(scenarios)) => scenarios.listing.merge(batch),
            Some(Screen::Campaign(campaign)) => campaign.merge(batch),
            Some(Screen::Standings(standings)) => standings.merge(batch),
            _ => {}
        }
    }

    pub(super) fn finish_loading(&mut self, loaded: Loaded) {
        self.input.is_loading = false;
        match loaded {
            Loaded::Latest(latest) => {
                self.screens.replace_menu(MenuScreen::new(latest.map(|latest| *latest)))
            }
            Loaded::Resumed(id, state) if state.online.is_some() => {
                self.begin_match(id, *state, Presence::Away)
            }
            Loaded::Resumed(id, state) => self.resume(id, *state),
            Loaded::NothingToResume => {
                self.screens.replace_menu(MenuScreen::new(None));
                let complaint = "There is no unfinished game to continue.".to_owned();
                self.notice.get_or_insert(Notice::Warning(complaint));
            }
            Loaded::Opened(inspection, state) => self.inspect(inspection, &state),
            Loaded::Refused(error) => {
                self.warn(format!("The game could not be opened: {error:#}."))
            }
            Loaded::FirstBatch(batch) => self.accept_batch(batch),
            Loaded::UnplayedDaily(date) => {
                let session = self.new_games.start_daily(&self.settings, Daily(date));
                self.begin(session)
            }
            Loaded::PastDaily(date) => self.start_game(GameChoice::DailyPractice(date)),
            Loaded::Scorecard(scorecard) => {
                if let Some(Screen::Daily(daily)) = self.screens.game_mut() {
                    daily.scorecard = Some(*scorecard);
                }
            }
            Loaded::DrillGames(games, day) => {
                self.screens.push(Screen::Drill(DrillScreen::Choosing(games.into(), day)))
            }
            Loaded::Notebook(None) => {
                self.open(Destination::AssistantRules(Preset::Classic.rules()))
            }
            Loaded::Notebook(Some(board)) => {
                self.screens.close_all();
                self.screens.push(Screen::Assistant(AssistantScreen::new(*board).into()));
            }
        }
    }
}
