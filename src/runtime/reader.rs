//! Reads many games at once. It does so on other threads, because saving must not wait for a long history.

use std::path::PathBuf;
use std::thread;

use battleship_engine::Rules;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::replies::Replies;
use crate::app::{Batch, Loaded, Message};
use crate::environment;
use crate::history::{Feat, Study, Summary};
use crate::record::Record;
use crate::session::{SessionId, SessionState};
use crate::storage::{Library, read_record};

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

/// Only the listing reports records that can't be read.
pub struct Reader {
    pub library: Library,
    pub replies: Replies,
}

impl Reader {
    pub fn list_games(&self) {
        let (paths, replies) = (self.library.list(), self.replies.clone());
        thread::spawn(move || {
            let (first, later) = paths.split_at(FIRST_BATCH.min(paths.len()));
            let (mut unread, mut notices) = (paths.len(), Vec::new());
            let today = environment::read_date();
            let mut read = |paths: &[PathBuf]| {
                unread -= paths.len();
                Batch { summaries: Library::summarise(paths, &mut notices), unread, today }
            };
            replies.answer(Loaded::FirstBatch(read(first)));
            later.chunks(LATER_BATCH).for_each(|paths| replies.send(Message::Listed(read(paths))));
            replies.notify(notices);
        });
    }

    pub fn find_feat(&self, id: SessionId, state: SessionState) {
        let (paths, replies) = (self.library.list_finished(), self.replies.clone());
        thread::spawn(move || {
            let record = Record { state, played: Timestamp::now() };
            let game = Summary::new(PathBuf::new(), &record, &TimeZone::UTC);
            if let Some(feat) = Feat::find(&game, || Library::summarise(&paths, &mut Vec::new())) {
                replies.send(Message::FeatFound(id, feat));
            }
        });
    }

    pub fn study(&self, rules: Rules, paths: Vec<PathBuf>) {
        let (lessons, replies) =
            (self.library.recall_lessons(&mut Vec::new()), self.replies.clone());
        thread::spawn(move || {
            let games = paths.iter().flat_map(|path| read_record(path)).map(|record| record.state);
            replies
                .send(Message::Studied(Study::new(rules, &games.collect_vec(), &lessons).into()));
        });
    }
}
