//! Does what the screens ask for.

use std::path::PathBuf;

use battleship_engine::{Ending, Player, Preset, Rules};
use jiff::civil::Date;

use super::{Model, Origin};
use crate::app::message::{Effect, Inspection, StorageRequest};
use crate::app::overlay::Overlay;
use crate::app::play::Play;
use crate::app::request::{Notice, Question, Request, SettingsUse};
use crate::app::screens::{
    BattlesScreen, LobbyScreen, ReplayScreen, ReviewScreen, Screen, SettingsScreen, find_duel_rules,
};
use crate::assistant::BoardChoice;
use crate::session::online::MatchInput;
use crate::session::{
    Action, Category, Daily, Game, GameEvent, Occupant, Purpose, Ruleset, Session, SessionError,
    SessionState, SessionView, Update,
};
use crate::wording::Refusal;
use crate::wording::online::NO_REPLAY;

impl Model {
    pub(super) fn fulfil(&mut self, request: Request) {
        match request {
            Request::Notify(notice) => self.notify(notice),
            Request::Type(text) => self.open_line(&text),
            Request::Ask(question) => self.ask(question),
            Request::OpenSettings(mode) => self.open_settings(mode),
            Request::OpenBattles => self.open_battles(),
            Request::OpenOnline => self.screens.push(Screen::Online(Default::default())),
            Request::Host(network) => {
                self.open_lobby(LobbyScreen::host_on(network, &self.settings))
            }
            Request::Join(network) => {
                self.open_lobby(LobbyScreen::join_on(network, &self.settings))
            }
            Request::Pair(pairing) => self.pair(pairing),
            Request::ChooseNextBattle => self.choose_next_battle(),
            Request::OpenLog(entries) => self.overlay = Some(Overlay::open_log(entries)),
            Request::OpenHistory => self.open_listing(Screen::History(Default::default())),
            Request::OpenRecord => self.open_listing(Screen::Record(Default::default())),
            Request::OpenDaily(date) => {
                let id = self.new_games.take_id();
                self.load(StorageRequest::OpenDaily(id, date))
            }
            Request::OpenScorecard(date) => self.load(StorageRequest::OpenScorecard(date)),
            Request::PractiseDaily(date) => self.start_daily(date, Purpose::Practice(Some(date))),
            Request::OpenAssistant(rules) => self.open_assistant(rules),
            Request::OpenNextBoard(rules) => self.open_board(BoardChoice::Next(rules)),
            Request::ChangeAssistantRules(rules) => self.change_assistant_rules(rules),
            Request::Close => self.close_screen(),
            Request::StartGame(opponent) => self.start_game(opponent),
            Request::StartBattle(side, opponent) => self.start_battle(side, opponent),
            Request::Resume(path) => self.resume(path),
            Request::Inspect(inspection, path) => self.load(StorageRequest::Open(inspection, path)),
            Request::InspectGame(inspection, state) => self.inspect(inspection, &state),
            Request::Review(view) => self.review(*view),
            Request::Delete(path) => self.store(StorageRequest::Delete(path)),
            Request::ForgetPastGames => self.forget_past_games(),
            Request::Act(action) => self.act(&action),
            Request::TakeSeat => self.play.iter_mut().for_each(Play::take_seat),
            Request::BackToSettings => self.go_back_to_settings(),
            Request::Leave => self.leave_game(),
            Request::Rematch => self.start_rematch(),
            Request::Replay => self.replay_game(),
            Request::Export => self.export(),
        }
    }

    pub(super) fn quit(&mut self) {
        self.save_cursor();
        self.save_notebook();
        self.hang_up();
        self.effects.push(Effect::Quit);
    }

    pub(super) fn begin(&mut self, play: Play) {
        self.screens.clear();
        self.play = Some(play);
    }

    pub(super) fn resume(&mut self, path: Option<PathBuf>) {
        let id = self.new_games.take_id();
        self.load(StorageRequest::Resume(id, path));
    }

    pub(super) fn inspect(&mut self, inspection: Inspection, state: &SessionState) {
        let Some(state) = state.strip_match() else { return self.warn(NO_REPLAY) };
        match inspection {
            Inspection::Replay => {
                self.screens.push(Screen::Replay(ReplayScreen::new(state).into()))
            }
            Inspection::Review => self.review(state.reveal_after(usize::MAX)),
        }
    }

    /// Every change to a game passes through here, so that its events are saved and shown.
    pub(super) fn change_session(&mut self, change: impl FnOnce(&mut Session) -> Update) {
        let Some(play) = &mut self.play else { return };
        let Update { events, outcome } = change(&mut play.session);
        let is_hot_seat = play.session.view().seats.is_hot_seat();
        if events.iter().any(GameEvent::is_about_game) {
            play.follow(&events);
        }
        if !events.is_empty() {
            self.friend.iter_mut().for_each(|friend| friend.follow(&events, self.now));
            if events.contains(&GameEvent::Ended) {
                self.conclude_game();
            } else {
                self.save();
            }
        }
        if self.friend.is_some() && events.contains(&GameEvent::TurnPassed) {
            self.notice.take_if(|notice| *notice == Refusal::from(SessionError::OtherTurn).into());
        }
        if let Err(error) = outcome {
            self.notify(Refusal::from(error).into());
        }
        if is_hot_seat && events.contains(&GameEvent::TurnPassed) {
            self.stop_paste();
        }
    }

    fn act(&mut self, action: &Action) {
        self.friend.iter_mut().for_each(|friend| friend.note_move(self.now));
        self.change_session(|session| session.act(action));
    }

    fn conclude_game(&mut self) {
        let Some(Play { session, .. }) = &self.play else { return };
        self.overlay.take_if(|overlay| !overlay.is_chat());
        self.new_games.past_games.extend(session.state().extract_past_game());
        let id = session.id();
        let counted_date = session.view().purpose.counted_date();
        self.store(StorageRequest::FindNewBest(id, session.state().clone().into()));
        self.save();
        if let Some(date) = counted_date {
            self.store(StorageRequest::ScoreDaily(id, date));
        }
    }

    pub(super) fn save(&mut self) {
        if let Some(play) = &mut self.play {
            play.has_unsaved_cursor = false;
            let id = play.session.id();
            let state = play.session.state().clone();
            self.store(StorageRequest::Save(id, Box::new(state)));
        }
    }

    /// A cursor is saved with each move, and otherwise only on leaving.
    fn save_cursor(&mut self) {
        if self
            .play
            .as_ref()
            .is_some_and(|play| play.has_unsaved_cursor && !play.session.view().is_untouched)
        {
            self.save();
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        let is_error = matches!(self.notice.insert(notice), Notice::Error(_));
        if is_error {
            self.stop_paste();
        }
    }

    fn ask(&mut self, question: Question) {
        match (question, &mut self.play) {
            // What was typed ahead of this question knew nothing of it.
            (Question::FireOnOwnShip(_), Some(play)) => play.drop_waiting(),
            (Question::Resign, Some(play)) => play.announce_turn(),
            _ => {}
        }
        self.overlay = Some(Overlay::Question(question));
    }

    fn open_settings(&mut self, mode: SettingsUse) {
        self.screens.push(Screen::Settings(SettingsScreen::new(mode, &self.settings).into()));
    }

    fn open_listing(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.load(StorageRequest::ListGames);
    }

    /// A first board has the rules of the settings, if they are a duel's.
    fn open_assistant(&mut self, rules: Option<Rules>) {
        let usual = find_duel_rules(&self.settings).unwrap_or(Preset::Classic.rules());
        self.open_board(rules.map_or(BoardChoice::Latest(usual), BoardChoice::With));
    }

    fn open_board(&mut self, choice: BoardChoice) {
        self.save_notebook();
        self.load(StorageRequest::OpenNotebook(choice));
    }

    fn change_assistant_rules(&mut self, rules: Rules) {
        self.settings.rules.ruleset = Ruleset::Duel(rules.preset());
        self.settings.rules.options = rules.into();
        self.open_settings(SettingsUse::Assistant);
    }

    fn close_screen(&mut self) {
        self.save_notebook();
        if let Some(Screen::Lobby(_)) = self.screens.pop() {
            self.hang_up();
        }
        if self.screens.is_empty() && self.play.is_none() {
            self.load(StorageRequest::FindLatest);
        }
    }

    fn start_game(&mut self, opponent: Occupant) {
        let session = self.new_games.start(&self.settings, opponent);
        self.open_session(session, Origin::Settings);
    }

    fn start_battle(&mut self, side: Player, opponent: Occupant) {
        let seats = self.settings.seat_players(side, opponent);
        let session = self.new_games.start_battle(&self.settings, seats);
        self.open_session(session, Origin::Battles);
    }

    pub(super) fn start_daily(&mut self, date: Date, purpose: Purpose) {
        let session = self.new_games.start_daily(&self.settings, Daily(date), purpose);
        self.open_session(Ok(session), Origin::Menu);
    }

    fn open_session(&mut self, session: Result<Session, Refusal>, origin: Origin) {
        self.origin = origin;
        match session {
            Ok(session) => self.begin(Play::new(session, &self.settings)),
            Err(refusal) => self.notify(refusal.into()),
        }
    }

    fn open_battles(&mut self) {
        self.open_listing(Screen::Battles(BattlesScreen::new(&self.settings).into()));
    }

    /// A lesson that is won leads on to the next.
    fn choose_next_battle(&mut self) {
        let Some(Play { session, .. }) = self.play.take() else { return };
        let view = session.view();
        let scenarios = &mut self.settings.scenarios;
        let is_won = view.phase.ending().and_then(Ending::winner) == Some(view.viewer);
        scenarios.select_if_offered(view.battle().map(|battle| battle.scenario.as_str()));
        if is_won && scenarios.current().category == Category::Lesson {
            scenarios.cycle(1);
        }
        self.open_battles();
    }

    fn start_rematch(&mut self) {
        if self.friend.is_some() {
            self.follow_match(MatchInput::AskForRematch);
        } else if let Some(session) =
            self.play.as_ref().and_then(|play| self.new_games.start_rematch(&play.session))
        {
            self.begin(Play::new(session, &self.settings));
        }
    }

    fn go_back_to_settings(&mut self) {
        let is_hot_seat = |play: Play| play.session.view().seats.is_hot_seat();
        let was_hot_seat = self.play.take().is_some_and(is_hot_seat);
        match self.origin {
            Origin::Menu => self.load(StorageRequest::FindLatest),
            Origin::Battles => self.open_battles(),
            Origin::Settings if was_hot_seat => self.open_settings(SettingsUse::Multiplayer),
            Origin::Settings => self.open_settings(SettingsUse::SinglePlayer),
        }
    }

    fn leave_game(&mut self) {
        self.save_cursor();
        self.hang_up();
        self.play = None;
        self.load(StorageRequest::FindLatest);
    }

    fn replay_game(&mut self) {
        if let Some(play) = &self.play {
            self.inspect(Inspection::Replay, &play.session.state().clone());
        }
    }

    fn review(&mut self, view: SessionView) {
        match ReviewScreen::new(view) {
            Some(screen) => self.screens.push(Screen::Review(screen.into())),
            None => self.warn("Only a duel can be reviewed."),
        }
    }

    /// The script shows both fleets, so a game that goes on is marked first.
    fn export(&mut self) {
        let Some(Game::Battle(game)) = self.play.as_ref().map(|play| &play.session.state().game)
        else {
            return;
        };
        let script = battleship_script::spell_position(game.battle.position());
        let request = StorageRequest::Export { script, is_mid_turn: game.is_mid_turn() };
        if game.battle.phase().ending().is_none() {
            self.change_session(|session| session.act(&Action::TakeHelp));
        }
        self.store(request);
    }

    fn forget_past_games(&mut self) {
        self.new_games.past_games.clear();
        self.store(StorageRequest::ForgetPastGames);
        self.warn("Expert and master have forgotten all that they had learnt of you.");
    }
}
