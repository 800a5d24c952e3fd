//! Stores an online match, and only then lets its link hear of a move.

use anyhow::{Context, Result};
use battleship_game::library::{Library, name_match};
use battleship_game::session::online::OnlineMatch;
use battleship_game::session::{SessionId, SessionState};
use battleship_game::store::Folder;

use super::connection::{Connection, Report};
use super::key_file::KeyFile;
use super::replies::Replies;
use crate::app::{LinkWork, Loaded, Message};

pub struct MatchWorker<T> {
    pub connection: T,
    library: Library,
    replies: Replies,
    seat: Option<KeyFile>,
    /// The newest state of each game that is not stored, oldest game first.
    unsaved: Vec<SessionState>,
}

impl<T: Connection> MatchWorker<T> {
    pub fn new(connection: T, library: Library, replies: Replies) -> Self {
        Self { connection, library, replies, seat: None, unsaved: Vec::new() }
    }

    /// After matches that were deleted, or were over when their program was killed.
    pub fn delete_leftover_keys(&self) {
        let store = &self.library.store;
        for file in store.list(Folder::Keys) {
            if store.is_stale(&file)
                && !self.library.has_match(&file.stem())
                && let Ok(key_file) = KeyFile::lock(store, file.stem())
            {
                key_file.delete();
            }
        }
    }

    /// Starts or ends a link, or notes a match for the next [`Self::flush`].
    pub fn serve(&mut self, work: LinkWork) {
        match work {
            LinkWork::Pair(id, pairing) => {
                self.hang_up();
                self.connection.pair(pairing, self.build_report(id));
            }
            LinkWork::Save(state) => self.add(*state),
            LinkWork::HangUp => self.hang_up(),
        }
    }

    /// The record is read again, since another copy may have played on until the seat was free. The
    /// model hears of the game before the link has anything to tell.
    pub fn resume(&mut self, id: SessionId, listed: &OnlineMatch) -> Result<()> {
        self.hang_up();
        let key_file = KeyFile::lock(&self.library.store, name_match(listed))?;
        let state = self.library.read_match(&key_file.match_name)?;
        let online = state.online.as_ref().context("it is no online game")?;
        let credentials = key_file.read(online.seat, &self.connection)?;
        let transcript = online.transcribe();
        self.replies.answer(Loaded::Resumed(id, state.into()));
        self.connection.resume(credentials, transcript, self.build_report(id));
        self.seat = Some(key_file);
        Ok(())
    }

    /// Stores what has been noted, and only then sends it. What fails is kept for the next time.
    pub fn flush(&mut self) -> Result<()> {
        while let Some(state) = self.unsaved.first()
            && let Some(online) = &state.online
        {
            if self.seat.is_none() {
                let key_file = KeyFile::lock(&self.library.store, name_match(online))?;
                key_file.write(&self.connection)?;
                self.seat = Some(key_file);
            }
            self.library.save_match(state, online)?;
            self.connection.save(online.transcribe());
            self.unsaved.remove(0);
        }
        Ok(())
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn add(&mut self, state: SessionState) {
        let find_game_id =
            |state: &SessionState| state.online.as_ref().map(|online| online.game_id);
        self.unsaved.retain(|unsaved| find_game_id(unsaved) != find_game_id(&state));
        self.unsaved.push(state);
    }

    /// What could not be saved was never sent, so the match goes on from what is stored.
    fn hang_up(&mut self) {
        self.unsaved.clear();
        self.connection.hang_up();
        let is_over = |seat: &KeyFile| !self.library.has_match(&seat.match_name);
        if let Some(key_file) = self.seat.take().filter(is_over) {
            key_file.delete();
        }
    }

    fn build_report(&self, id: SessionId) -> Report {
        let replies = self.replies.clone();
        Box::new(move |event| replies.send(Message::Link(id, event)))
    }
}
