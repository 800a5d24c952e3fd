//! Saves an online match and runs its link. Both are done on the work thread, so that the link
//! hears of a move only once it is on disk.

use anyhow::{Context, Result};
use battleship_game::library::{Library, name_match};
use battleship_game::session::online::OnlineMatch;
use battleship_game::session::{SessionId, SessionState};
use battleship_net::{Link, LinkEvent};

use crate::app::{LinkWork, Loaded, Message, Pairing};
use crate::storage::{Home, KeyFile, delete_leftover_keys};
use crate::workers::{Links, Replies};

pub struct LinkWorker {
    home: Home,
    library: Library,
    replies: Replies,
    link: Option<Link>,
    seat: Option<HeldSeat>,
    /// The newest state of each game that is not on disk, oldest game first.
    unsaved: Vec<SessionState>,
}

struct HeldSeat {
    match_name: String,
    key_file: KeyFile,
}

impl LinkWorker {
    pub fn new(home: &Home, library: &Library, replies: Replies) -> Self {
        Self {
            home: home.clone(),
            library: library.clone(),
            replies,
            link: None,
            seat: None,
            unsaved: Vec::new(),
        }
    }

    /// After matches that were deleted, or were over when their program was killed.
    pub fn tidy_up(&self) {
        delete_leftover_keys(&self.home, |name| self.library.has_match(name));
    }

    fn pair(&mut self, id: SessionId, pairing: Pairing) {
        self.hang_up();
        let report = self.build_reporter(id);
        self.link = Some(match pairing {
            Pairing::Host { route, greeting } => Link::host(route, greeting, report),
            Pairing::Join { route, code, greeting } => Link::join(route, code, greeting, report),
        });
    }

    fn add(&mut self, state: SessionState) {
        let find_game_id =
            |state: &SessionState| state.online.as_ref().map(|online| online.game_id);
        self.unsaved.retain(|unsaved| find_game_id(unsaved) != find_game_id(&state));
        self.unsaved.push(state);
    }

    /// What could not be saved was never sent, so the match goes on from what is on disk.
    fn hang_up(&mut self) {
        self.unsaved.clear();
        self.link = None;
        if let Some(seat) =
            self.seat.take().filter(|seat| !self.library.has_match(&seat.match_name))
        {
            seat.key_file.delete();
        }
    }

    fn build_reporter(&self, id: SessionId) -> impl Fn(LinkEvent) + use<> {
        let replies = self.replies.clone();
        move |event| replies.send(Message::Link(id, event))
    }
}

impl Links for LinkWorker {
    fn serve(&mut self, work: LinkWork) {
        match work {
            LinkWork::Pair(id, pairing) => self.pair(id, pairing),
            LinkWork::Save(state) => self.add(*state),
            LinkWork::HangUp => self.hang_up(),
        }
    }

    /// The record is read again, since another copy may have played on until the seat was free. The
    /// model hears of the game before the link has anything to tell.
    fn resume(&mut self, id: SessionId, listed: &OnlineMatch) -> Result<()> {
        self.hang_up();
        let match_name = name_match(listed);
        let key_file = KeyFile::lock(&self.home, &match_name)?;
        let state = self.library.read_match(&match_name)?;
        let online = state.online.as_ref().context("it is no online game")?;
        let credentials = key_file.read(online.seat)?;
        let transcript = online.transcribe();
        self.replies.answer(Loaded::Resumed(id, state.into()));
        self.link = Some(Link::resume(credentials, transcript, self.build_reporter(id)));
        self.seat = Some(HeldSeat { match_name, key_file });
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        while let Some(state) = self.unsaved.first()
            && let (Some(online), Some(link)) = (&state.online, &self.link)
        {
            if self.seat.is_none() {
                let credentials = link.credentials().context("the link is not paired")?;
                let match_name = name_match(online);
                let key_file = KeyFile::create(&self.home, &match_name, credentials)?;
                self.seat = Some(HeldSeat { match_name, key_file });
            }
            self.library.save_match(state, online)?;
            link.save(online.transcribe());
            self.unsaved.remove(0);
        }
        Ok(())
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }
}
