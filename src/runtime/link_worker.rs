//! Saves an online match and runs its link. Both are done on the storage thread, so that the link
//! hears of a move only once it is on disk.

use anyhow::{Context, Result};
use battleship_net::{Link, LinkEvent};

use super::replies::Replies;
use crate::app::{Loaded, Message, Pairing};
use crate::session::online::OnlineMatch;
use crate::session::{SessionId, SessionState};
use crate::storage::{Home, KeyFile, Matches};

pub struct LinkWorker {
    pub matches: Matches,
    replies: Replies,
    link: Option<Link>,
    seat: Option<(Box<OnlineMatch>, KeyFile)>,
    /// The newest state of each game that is not on disk, oldest game first.
    unsaved: Vec<SessionState>,
}

impl LinkWorker {
    pub fn new(home: &Home, replies: Replies) -> Self {
        Self { matches: Matches::new(home), replies, link: None, seat: None, unsaved: Vec::new() }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn pair(&mut self, id: SessionId, pairing: Pairing) {
        self.hang_up();
        let report = self.build_reporter(id);
        self.link = Some(match pairing {
            Pairing::Host { route, greeting } => Link::host(route, greeting, report),
            Pairing::Join { route, code, greeting } => Link::join(route, code, greeting, report),
        });
    }

    /// The model hears of the game before the link has anything to tell.
    pub fn resume(&mut self, id: SessionId, listed: &OnlineMatch) -> Result<()> {
        self.hang_up();
        let (key_file, state) = self.matches.take_seat(listed)?;
        let online = state.online.clone().context("it is no online game")?;
        let credentials = key_file.read(online.seat)?;
        self.replies.answer(Loaded::Resumed(id, Some(state.into())));
        self.link = Some(Link::resume(credentials, online.transcribe(), self.build_reporter(id)));
        self.seat = Some((online, key_file));
        Ok(())
    }

    pub fn add(&mut self, state: SessionState) {
        let find_game_id =
            |state: &SessionState| state.online.as_ref().map(|online| online.game_id);
        self.unsaved.retain(|unsaved| find_game_id(unsaved) != find_game_id(&state));
        self.unsaved.push(state);
    }

    /// Keeps what fails for the next time.
    pub fn flush(&mut self) -> Result<()> {
        while let Some(state) = self.unsaved.first()
            && let (Some(online), Some(link)) = (&state.online, &self.link)
        {
            if self.seat.is_none() {
                let credentials = link.credentials().context("the link is not paired")?;
                self.seat =
                    Some((online.clone(), self.matches.take_new_seat(online, credentials)?));
            }
            self.matches.save(state, online)?;
            link.save(online.transcribe());
            self.unsaved.remove(0);
        }
        Ok(())
    }

    /// What could not be saved was never sent, so the match goes on from what is on disk.
    pub fn hang_up(&mut self) {
        self.unsaved.clear();
        self.link = None;
        if let Some((online, key_file)) = self.seat.take() {
            self.matches.leave_seat(&online, key_file);
        }
    }

    fn build_reporter(&self, id: SessionId) -> impl Fn(LinkEvent) + use<> {
        let replies = self.replies.clone();
        move |event| replies.send(Message::Link(id, event))
    }
}
