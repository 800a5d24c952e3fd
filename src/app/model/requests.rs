//! Does what the screens ask for.

use std::path::PathBuf;

use super::Model;
use crate::app::message::{Effect, Inspection, StorageRequest};
use crate::app::overlay::Overlay;
use crate::app::play::Play;
use crate::app::request::{Mode, Notice, Question, Request};
use crate::app::screens::{ReplayScreen, ReviewScreen, Screen, SettingsScreen};
use crate::session::{Game, GameEvent, Occupant, Session, SessionState, SessionView, Update};

impl Model {
    pub(super) fn fulfil(&mut self, request: Request) {
        match request {
            Request::Notify(notice) => self.notice = Some(notice),
            Request::Ask(question) => self.ask(question),
            Request::OpenSettings(mode) => self.open_settings(mode),
            Request::OpenHistory => self.open_listing(Screen::History(Default::default())),
            Request::OpenRecord => self.open_listing(Screen::Record(Default::default())),
            Request::Close => self.close_screen(),
            Request::StartGame(opponent) => self.start_game(opponent),
            Request::Resume(path) => self.resume(path),
            Request::Inspect(inspection, path) => self.load(StorageRequest::Open(inspection, path)),
            Request::Review(view) => self.review(*view),
            Request::Delete(path) => self.store(StorageRequest::Delete(path)),
            Request::ForgetLessons => self.forget_lessons(),
            Request::Act(action) => self.change_session(|session| session.act(&action)),
            Request::TakeSeat => self.play.iter_mut().for_each(Play::take_seat),
            Request::BackToSettings => self.go_back_to_settings(),
            Request::Leave => self.leave_game(),
            Request::Rematch => self.start_rematch(),
            Request::Replay => self.replay_game(),
            Request::Export => self.export(),
        }
    }

    pub(super) fn quit(&mut self) {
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

    pub(super) fn inspect(&mut self, inspection: Inspection, state: SessionState) {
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
        if let Err(error) = outcome {
            self.notice = Some(Notice::Refusal(error.into()));
        }
        if events.is_empty() {
            return;
        }
        play.follow(&events);
        if events.contains(&GameEvent::Ended) {
            self.new_games.lessons.extend(play.session.state().draw_lesson());
            self.overlay = None;
        }
        self.save();
    }

    fn save(&mut self) {
        if let Some(Play { session, .. }) = &self.play {
            self.store(StorageRequest::Save(session.id(), Box::new(session.state().clone())));
        }
    }

    fn ask(&mut self, question: Question) {
        // What was typed ahead of this question knew nothing of it.
        if let (Question::FireOnOwnShip(_), Some(play)) = (question, &mut self.play) {
            play.drop_waiting();
        }
        self.overlay = Some(Overlay::Question(question));
    }

    fn open_settings(&mut self, mode: Mode) {
        self.screens.push(Screen::Settings(SettingsScreen::new(mode, &self.settings).into()));
    }

    fn open_listing(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.load(StorageRequest::ListGames);
    }

    fn close_screen(&mut self) {
        self.screens.pop();
        if self.screens.is_empty() && self.play.is_none() {
            self.load(StorageRequest::FindLatest);
        }
    }

    fn start_game(&mut self, opponent: Occupant) {
        match self.new_games.start(&self.settings, opponent) {
            Ok(session) => self.begin(Play::new(session, self.settings.animation)),
            Err(refusal) => self.notice = Some(Notice::Refusal(refusal)),
        }
    }

    fn start_rematch(&mut self) {
        if let Some(play) = &self.play {
            let session = self.new_games.start_rematch(&play.session);
            self.begin(Play::new(session, self.settings.animation));
        }
    }

    fn go_back_to_settings(&mut self) {
        let is_hot_seat = |play: Play| play.session.view().seats.is_hot_seat();
        let was_hot_seat = self.play.take().is_some_and(is_hot_seat);
        self.open_settings(if was_hot_seat { Mode::Multiplayer } else { Mode::SinglePlayer });
    }

    fn leave_game(&mut self) {
        self.play = None;
        self.load(StorageRequest::FindLatest);
    }

    fn replay_game(&mut self) {
        if let Some(play) = &self.play {
            self.inspect(Inspection::Replay, play.session.state().clone());
        }
    }

    fn review(&mut self, view: SessionView) {
        match ReviewScreen::new(view) {
            Some(screen) => self.screens.push(Screen::Review(screen.into())),
            None => self.warn("Only a duel can be reviewed."),
        }
    }

    fn export(&mut self) {
        if let Some(Game::Battle(game)) = self.play.as_ref().map(|play| &play.session.state().game)
        {
            self.store(StorageRequest::Export(game.export()));
        }
    }

    fn forget_lessons(&mut self) {
        self.new_games.lessons.clear();
        self.store(StorageRequest::ForgetLessons);
        self.warn("Expert has forgotten all that it had learned of you.");
    }
}
