//! Opens and closes the screens that are not a game's.

use std::sync::Arc;

use battleship_game::assistant::BoardChoice;
use battleship_game::session::{GameView, SessionState, SessionView};
use battleship_game::wording::online::NO_REPLAY;

use crate::app::Model;
use crate::app::effect::{BoardWork, DailyWork, GameWork, HistoryWork, Work};
use crate::app::message::Inspection;
use crate::app::request::Destination;
use crate::app::screen::Screen;
use crate::app::screens::campaign::state::CampaignScreen;
use crate::app::screens::drill::state::DrillScreen;
use crate::app::screens::lobby::state::LobbyScreen;
use crate::app::screens::online::state::OnlineScreen;
use crate::app::screens::replay::state::ReplayScreen;
use crate::app::screens::review::state::ReviewScreen;
use crate::app::screens::scenarios::state::ScenariosScreen;
use crate::app::screens::settings::state::SettingsScreen;

impl Model {
    /// How many screens and overlays lie over the menu.
    pub fn depth(&self) -> usize {
        self.screens.depth() + usize::from(self.overlay.is_some())
    }

    pub(super) fn open(&mut self, destination: Destination) {
        match destination {
            Destination::Settings(mode) => self
                .screens
                .push(Screen::Settings(SettingsScreen::new(mode, &self.settings).into())),
            Destination::Scenarios => {
                self.open_listing(Screen::Scenarios(ScenariosScreen::new(&self.settings).into()))
            }
            Destination::Campaign => {
                self.open_listing(Screen::Campaign(CampaignScreen::default().into()))
            }
            Destination::Online => {
                self.screens.push(Screen::Online(OnlineScreen::new(&self.settings.platform)))
            }
            Destination::Host(network) => {
                let secret = self.new_games.take_secret();
                self.open_lobby(LobbyScreen::host_on(network, secret, &self.settings))
            }
            Destination::Join(network) => {
                let secret = self.new_games.take_secret();
                self.open_lobby(LobbyScreen::join_on(network, secret, &self.settings))
            }
            Destination::History => self.open_listing(Screen::History(Default::default())),
            Destination::Standings => self.open_listing(Screen::Standings(Default::default())),
            Destination::Daily(date) => {
                let id = self.new_games.take_id();
                self.load(Work::Daily(DailyWork::Open(id, date)))
            }
            Destination::Assistant(rules) => {
                self.open_board(rules.map_or(BoardChoice::Latest, BoardChoice::With))
            }
            Destination::NextBoard(rules) => self.open_board(BoardChoice::Next(rules)),
            Destination::AssistantRules(rules) => self.screens.push(Screen::Settings(
                SettingsScreen::for_assistant(rules, &self.settings).into(),
            )),
            Destination::StoredGame(inspection, file) => {
                self.load(Work::Games(GameWork::Open(inspection, file)))
            }
            Destination::Retry(view) => self.screens.push(Screen::Drill(DrillScreen::Choosing(
                vec![SessionView::clone(&view)].into(),
                0,
            ))),
            Destination::Drill => self.load(Work::History(HistoryWork::FindDrill)),
            Destination::Review(view) => self.review(&view),
        }
    }

    pub(super) fn close_screen(&mut self) {
        self.save_notebook();
        if let Some(Screen::Lobby(_)) = self.screens.pop() {
            self.hang_up();
        }
        if let Screen::Menu(_) = self.screen() {
            self.load(Work::ReturnToMenu);
        }
    }

    pub(super) fn inspect(&mut self, inspection: Inspection, state: &SessionState) {
        let Some(state) = state.strip_match() else { return self.warn(NO_REPLAY) };
        match inspection {
            Inspection::Replay => {
                self.screens.push(Screen::Replay(ReplayScreen::new(state).into()))
            }
            Inspection::Review => self.review(&state.reveal_after(usize::MAX).into()),
        }
    }

    /// Not while another board is on its way, whose file would be the one written.
    pub(super) fn save_notebook(&mut self) {
        if !self.input.is_loading
            && let Some(Screen::Assistant(assistant)) = self.screens.first_mut()
            && let Some(notebook) = assistant.take_unsaved()
        {
            self.queue(Work::Boards(BoardWork::Save(notebook.into())));
        }
    }

    fn review(&mut self, view: &Arc<SessionView>) {
        match &view.game {
            GameView::Duel(duel) => {
                self.screens.push(Screen::Review(ReviewScreen::new(view, duel).into()))
            }
            GameView::Battle(_) => self.warn("Only a duel can be reviewed."),
        }
    }

    /// One tab of the player's games takes the place of the other.
    fn open_listing(&mut self, screen: Screen) {
        if matches!(self.screen(), Screen::History(_) | Screen::Standings(_)) {
            self.screens.pop();
        }
        self.screens.push(screen);
        self.load(Work::History(HistoryWork::List));
    }

    fn open_board(&mut self, choice: BoardChoice) {
        self.save_notebook();
        self.load(Work::Boards(BoardWork::Open(choice)));
    }
}
