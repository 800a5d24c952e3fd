//! What the link tells the model, and what a person does in a match besides playing.

use std::sync::Arc;
use std::time::Duration;

use battleship_engine::Player;
use battleship_game::session::online::MatchInput;
use battleship_game::session::{Session, SessionId, SessionState};
use battleship_game::wording::{Refusal, online};
use battleship_net::{BadCode, Code, LinkEvent, Presence};

use super::{Model, OpenLink};
use crate::app::chat::{self, Chat};
use crate::app::effect::{Effect, LinkWork, Pairing, Work};
use crate::app::friend::Friend;
use crate::app::overlay::Overlay;
use crate::app::play::Play;
use crate::app::screen::Screen;
use crate::app::screens::lobby::state::LobbyScreen;
use crate::app::settings::Switch;
use crate::app::sound::Sound;
use crate::app::typed_line::TypedLine;

impl Model {
    pub fn is_pairing(&self) -> bool {
        matches!(self.screen(), Screen::Lobby(_))
    }

    pub(super) fn open_lobby(&mut self, lobby: Result<LobbyScreen, Refusal>) {
        match lobby {
            Ok(mut lobby) => {
                let request = lobby.start();
                self.screens.push(Screen::Lobby(lobby.into()));
                self.fulfil(request);
            }
            Err(refusal) => self.notify(refusal.into()),
        }
    }

    pub(super) fn follow_link(&mut self, code: Result<Code, BadCode>) {
        let secret = self.new_games.take_secret();
        let code = code.map_err(|error| Refusal::new(format!("{error}.")));
        self.open_lobby(
            code.and_then(|code| LobbyScreen::follow_link(&code, secret, &self.settings)),
        );
    }

    pub(super) fn pair(&mut self, pairing: Pairing) {
        let id = self.new_games.take_id();
        self.link = Some(OpenLink { id, friend: None });
        self.queue(Work::Link(LinkWork::Pair(id, pairing)));
    }

    /// Does nothing unless there is a link.
    pub(super) fn hang_up(&mut self) {
        if self.link.take().is_some() {
            self.follow_match(MatchInput::Leave);
            self.queue(Work::Link(LinkWork::HangUp));
        }
    }

    /// What someone who leaves now must be told.
    pub(in crate::app) fn warn_of_undelivered(&self) -> Option<String> {
        online::warn_of_undelivered(self.friend()?.1)
    }

    /// What a link that was hung up still had to tell is dropped.
    pub(super) fn hear(&mut self, id: SessionId, event: LinkEvent) {
        let Some(link) = self.link.as_mut().filter(|link| link.id == id) else { return };
        match (event, self.screens.top_mut(), &mut link.friend) {
            (LinkEvent::Presence(presence), _, Some(friend)) => friend.presence = presence,
            (LinkEvent::Received(text), ..) => self.follow_match(MatchInput::Received(text)),
            (LinkEvent::Delivered(count), ..) => self.follow_match(MatchInput::Delivered(count)),
            (LinkEvent::Conflict(blame), ..) => self.follow_match(MatchInput::Conflict(blame)),
            (LinkEvent::Paired { identity, greeting }, Screen::Lobby(lobby), _) => {
                match lobby.agree(identity, &greeting) {
                    Some(state) => self.begin_new_match(id, state),
                    None => self.hang_up(),
                }
            }
            (event, Screen::Lobby(lobby), _) => lobby.hear(event),
            _ => {}
        }
    }

    pub(super) fn begin_match(&mut self, id: SessionId, state: SessionState, presence: Presence) {
        let is_newly_paired = self.is_pairing();
        let relay = self.settings.find_linked_relay().filter(|_| is_newly_paired).cloned();
        let mut chat = Chat::default();
        for (speaker, line) in state.online.iter().flat_map(|online| online.list_chat()) {
            chat.add(speaker, line);
        }
        let friend = Friend::new(presence, relay, chat, self.front_end.now);
        self.link = Some(OpenLink { id, friend: Some(friend) });
        self.begin(Session::new(id, state));
        self.start_agreed_rematch();
    }

    /// Hands `tell` the friend and the time, if there is a friend.
    pub(super) fn tell_friend<T>(
        &mut self,
        tell: impl FnOnce(&mut Friend, Duration) -> T,
    ) -> Option<T> {
        Some(tell(self.link.as_mut()?.friend.as_mut()?, self.front_end.now))
    }

    pub(super) fn follow_match(&mut self, input: MatchInput) {
        self.change_session(|session| session.follow_match(input));
        self.start_agreed_rematch();
    }

    /// A line that comes too soon stays open, to be sent again.
    pub(super) fn say(&mut self, line: String) {
        if line.trim().is_empty()
            || self.tell_friend(|friend, now| friend.chat.take_turn(now)) == Some(true)
        {
            return self.follow_match(MatchInput::Say(line));
        }
        self.overlay = Some(Overlay::Chat(TypedLine::new(&line)));
        self.warn(format!(
            "At most {} lines in {} seconds. Wait a moment, and send it again.",
            chat::MOST_LINES,
            chat::PERIOD.as_secs()
        ));
    }

    pub(super) fn ring_after_wait(&mut self) {
        let Some(view) = self.play.as_ref().map(|play| Arc::clone(play.session.view())) else {
            return;
        };
        if self.tell_friend(|friend, now| friend.time_wait(&view, now)) == Some(true) {
            self.call_player();
        }
    }

    fn begin_new_match(&mut self, id: SessionId, state: SessionState) {
        if state.seats.is_here(Player::One) {
            self.call_player();
        }
        self.overlay = None;
        self.notice = None;
        self.begin_match(id, state, Presence::Present);
        self.save();
    }

    fn start_agreed_rematch(&mut self) {
        if let Some(state) =
            self.play.as_ref().and_then(|play| play.session.state().find_agreed_rematch())
        {
            let session = Session::new(self.new_games.take_id(), state);
            self.overlay.take_if(|overlay| !overlay.is_chat());
            self.begin(session);
            self.save();
        }
    }

    /// With the chime if it can be heard, and otherwise with the terminal's bell.
    fn call_player(&mut self) {
        let is_heard = self.settings.is_on(Switch::Sound) && self.front_end.has_audio;
        let is_chiming = self.play.as_ref().is_some_and(Play::will_chime);
        match (is_heard, is_chiming) {
            (true, true) => {}
            (true, false) => self.effects.push(Effect::Sound(Sound::YourTurn)),
            (false, _) => self.effects.push(Effect::Ring),
        }
    }
}
