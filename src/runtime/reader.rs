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
use crate::history::{NewBest, Study, Summary};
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
        let paths = self.library.list();
        let replies = self.replies.clone();
        thread::spawn(move || {
            let (first, later) = paths.split_at(FIRST_BATCH.min(paths.len()));
            let mut unread = paths.len();
            let mut notices = Vec::new();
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

    pub fn find_new_best(&self, id: SessionId, state: SessionState) {
        let paths = self.library.list_finished();
        let replies = self.replies.clone();
        thread::spawn(move || {
            let record = Record { state, played: Timestamp::now() };
            let game = Summary::new(PathBuf::new(), &record, &TimeZone::UTC);
            if let Some(new_best) =
                NewBest::find(&game, || Library::summarise(&paths, &mut Vec::new()))
            {
                replies.send(Message::NewBestFound(id, new_best));
            }
        });
    }

    pub fn study(&self, rules: Rules, paths: Vec<PathBuf>) {
        let past_games = self.library.recall_past_games(&mut Vec::new());
        let replies = self.replies.clone();
        thread::spawn(move || {
            let games = paths.iter().flat_map(|path| read_record(path)).map(|record| record.state);
            replies.send(Message::Studied(
                Study::new(rules, &games.collect_vec(), &past_games).into(),
            ));
        });
    }
}
