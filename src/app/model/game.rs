//! Starts a game, changes it and leaves it.

use std::sync::Arc;

use battleship_ai::Level;
use battleship_engine::Player;
use battleship_game::session::online::MatchInput;
use battleship_game::session::{
    Action, Daily, Game, GameEvent, Occupant, Sequel, Session, SessionError, SessionId,
    SessionState, SessionView, Update,
};
use battleship_game::wording;
use battleship_game::wording::Refusal;

use crate::app::Model;
use crate::app::effect::{GameWork, HistoryWork, LinkWork, Work};
use crate::app::friend::Friend;
use crate::app::message::Inspection;
use crate::app::play::Play;
use crate::app::request::{Destination, GameChoice, GameRequest, Notice, SettingsUse};
use crate::app::scene::ResultDetails;
use crate::app::screen::Screen;
use crate::app::settings::SettingChange;

impl Model {
    pub(super) fn start_game(&mut self, game: GameChoice) {
        let session = match game {
            GameChoice::Chosen(opponent) => self.new_games.start(&self.settings, opponent),
            GameChoice::Scenario(side, opponent) => {
                self.change_setting(SettingChange::Scenario(self.settings.scenarios.position()));
                self.new_games
                    .start_battle(&self.settings, self.settings.seat_players(side, opponent))
            }
            GameChoice::Mission(mission, scenario) => {
                self.new_games.start_mission(&self.settings, mission, &scenario)
            }
            GameChoice::DailyPractice(date) => {
                Ok(self.new_games.practise_daily(&self.settings, Daily(date)))
            }
            GameChoice::Resumed(file) => {
                let id = self.new_games.take_id();
                return self.load(Work::Games(GameWork::Resume(id, file)));
            }
        };
        match session {
            Ok(session) => self.begin(session),
            Err(refusal) => self.notify(refusal.into()),
        }
    }

    /// A file that comes after the history was left must not end another game.
    pub(super) fn import(&mut self, text: String) {
        if let Screen::History(_) = self.screen() {
            let id = self.new_games.take_id();
            self.load(Work::Games(GameWork::Import(id, text)));
        }
    }

    /// For whoever is at the keyboard now.
    pub(super) fn begin(&mut self, session: Session) {
        let play = self.play.insert(Play::new(session, &self.settings));
        self.screens.push_game(play.build_screen());
    }

    /// Whoever is at the keyboard now may not be the one who left the game.
    pub(super) fn resume(&mut self, id: SessionId, mut state: SessionState) {
        if let Some(bot) = state.seats.find_bot()
            && let Some(objection) = self.object_to_bot(bot, &state)
        {
            if let Screen::History(_) = self.screen() {
                self.open(Destination::History);
            }
            return self.warn(objection);
        }
        self.settings.name_players(&mut state.seats);
        self.begin(Session::new(id, state));
        if let Some((play, screen)) = self.game_mut() {
            play.change_seats(screen);
        }
    }

    pub(super) fn serve_game(&mut self, request: GameRequest) {
        let Some((play, screen)) = self.game_mut() else { return };
        let view = Arc::clone(play.session.view());
        match request {
            GameRequest::Act(action) => self.act(&action),
            GameRequest::TakeSeat => play.take_seat(screen),
            GameRequest::ReturnToSetUp => self.return_to_set_up(&view),
            GameRequest::Leave => self.leave_game(),
            GameRequest::ChooseNextBattle => self.choose_next_battle(&view),
            GameRequest::Rematch if view.online.is_some() => {
                self.follow_match(MatchInput::AskForRematch)
            }
            GameRequest::Rematch => self.start_rematch(),
            GameRequest::Challenge(level) => self.challenge(level),
            GameRequest::Replay => {
                let state = play.session.state().clone();
                self.inspect(Inspection::Replay, &state)
            }
            GameRequest::Export => self.export(),
        }
    }

    /// The game in progress and its screen, which need not be on top.
    pub(super) fn game_mut(&mut self) -> Option<(&mut Play, &mut Screen)> {
        self.play.as_mut().zip(self.screens.game_mut())
    }

    /// Every change to a game passes through here, so that its events are saved and shown.
    pub(super) fn change_session(&mut self, change: impl FnOnce(&mut Session) -> Update) {
        let Some((play, screen)) = self.game_mut() else { return };
        let Update { events, outcome } = change(&mut play.session);
        let seats = &play.session.view().seats;
        let is_online = seats.is_online();
        let is_hot_seat = seats.is_hot_seat();
        if !events.is_empty() {
            play.follow(&events, screen);
            self.tell_friend(|friend, now| friend.follow(&events, now));
            if events.contains(&GameEvent::Ended) { self.conclude_game() } else { self.save() }
        }
        if let (Some(play), Err(error @ SessionError::Bot(_))) = (&mut self.play, &outcome) {
            play.bot_failure = Some(error.clone().into());
        }
        let has_turn_passed = events.contains(&GameEvent::TurnPassed);
        if is_online && has_turn_passed {
            self.notice.take_if(|notice| *notice == Refusal::from(SessionError::OtherTurn).into());
        }
        if let Err(error) = outcome {
            self.notify(Refusal::from(error).into());
        }
        if is_hot_seat && has_turn_passed {
            self.stop_paste();
        }
    }

    pub(super) fn save(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.has_unsaved_cursor = false;
        let state = Box::new(play.session.state().clone());
        let work = match state.online {
            Some(_) => Work::Link(LinkWork::Save(state)),
            None => Work::Games(GameWork::Save(play.session.id(), state)),
        };
        self.queue(work);
    }

    /// A cursor is saved with each move, and otherwise only on leaving.
    pub(super) fn save_cursor(&mut self) {
        let is_due = |play: &Play| play.has_unsaved_cursor && !play.session.view().is_untouched;
        if self.play.as_ref().is_some_and(is_due) {
            self.save();
        }
    }

    /// What was found for another session is ignored.
    pub(super) fn add_details(&mut self, id: SessionId, add: impl FnOnce(&mut ResultDetails)) {
        if let Some(play) = self.play.as_mut().filter(|play| play.session.id() == id) {
            add(&mut play.details);
        }
    }

    pub(super) fn forget_past_games(&mut self) {
        self.new_games.past_games.clear();
        self.queue(Work::Games(GameWork::ForgetPastGames));
        self.warn("Expert and master have forgotten all that they had learnt of you.");
    }

    /// No key takes it off the screen, or the game would seem to hang.
    pub(super) fn repeat_bot_failure(&mut self) {
        let failure = self.play.as_ref().and_then(|play| play.bot_failure.clone());
        if self.overlay.is_none() && !self.screen().is_ending() {
            self.notice = self.notice.take().or(failure.map(Notice::from));
        }
    }

    fn object_to_bot(&self, bot: Player, state: &SessionState) -> Option<&'static str> {
        match &state.game {
            Game::Duel(_) if state.seats.is_here(bot.opponent()) => {
                (!self.settings.has_bot).then_some(wording::NEEDS_BOT)
            }
            _ => Some("An arena's game can only be replayed."),
        }
    }

    fn act(&mut self, action: &Action) {
        self.tell_friend(Friend::note_move);
        self.change_session(|session| session.act(action));
    }

    fn conclude_game(&mut self) {
        let Some(Play { session, .. }) = &self.play else { return };
        self.overlay.take_if(|overlay| !overlay.is_chat());
        self.new_games.past_games.extend(session.state().extract_past_game());
        let id = session.id();
        self.queue(Work::History(HistoryWork::Compare(id, session.state().clone().into())));
        self.save();
    }

    fn start_rematch(&mut self) {
        let finished = self.play.as_ref().map(|play| &play.session);
        if let Some(session) = finished.and_then(|finished| self.new_games.start_rematch(finished))
        {
            self.begin(session);
        }
    }

    fn challenge(&mut self, level: Level) {
        self.change_setting(SettingChange::Level(level));
        let seats = self.settings.seat_players(Player::One, Occupant::Computer(level));
        let finished = self.play.as_ref().map(|play| &play.session);
        if let Some(session) =
            finished.and_then(|finished| self.new_games.challenge(finished, seats))
        {
            self.begin(session);
        }
    }

    pub(super) fn leave_game(&mut self) {
        self.save_cursor();
        if let Some(warning) = self.warn_of_undelivered() {
            self.warn(warning);
        }
        self.hang_up();
        self.close_game();
        self.load(Work::ReturnToMenu);
    }

    /// Returns the screen that was opened from the menu.
    fn close_game(&mut self) -> Option<Screen> {
        self.play = None;
        self.screens.close_all()
    }

    fn return_to_set_up(&mut self, view: &SessionView) {
        match self.close_game() {
            Some(Screen::Scenarios(_)) => self.open(Destination::Scenarios),
            _ if view.purpose.mission().is_some() => self.open(Destination::Campaign),
            _ if view.purpose.is_daily() || view.seats.find_bot().is_some() => {
                self.load(Work::ReturnToMenu)
            }
            _ if view.seats.is_hot_seat() => {
                self.open(Destination::Settings(SettingsUse::Multiplayer))
            }
            _ => self.open(Destination::Settings(SettingsUse::SinglePlayer)),
        }
    }

    fn choose_next_battle(&mut self, view: &SessionView) {
        self.close_game();
        if view.find_sequel() == Sequel::Campaign {
            return self.open(Destination::Campaign);
        }
        let scenarios = &mut self.settings.scenarios;
        scenarios.select_if_offered(view.battle().map(|game| game.scenario.as_str()));
        if view.find_sequel() == Sequel::NextScenario {
            scenarios.select_position(scenarios.find_neighbour(1));
        }
        self.open(Destination::Scenarios);
    }

    /// The script shows both fleets, so a game that goes on is marked first.
    fn export(&mut self) {
        let Some(Game::Battle(game)) = self.play.as_ref().map(|play| &play.session.state().game)
        else {
            return;
        };
        let script = battleship_script::spell_position(game.battle.position());
        let work = GameWork::Export { script, is_mid_turn: game.is_mid_turn() };
        if game.battle.phase().ending().is_none() {
            self.change_session(|session| session.act(&Action::TakeHelp));
        }
        self.queue(Work::Games(work));
    }
}
