//! Reads many games at once. Only the listing reports records that can't be read.

use battleship_game::history::NewBest;
use battleship_game::library::{Library, Saver};
use battleship_game::store::StoredFile;

use super::replies::Replies;
use crate::app::{Batch, HistoryWork, Loaded, Message};

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

/// It can be run anywhere, and sends its own answers.
pub type LongRead = Box<dyn FnOnce() + Send>;

/// Notes which games there are now, and leaves the reading of them for later.
pub fn prepare(work: HistoryWork, saver: &Saver, replies: Replies) -> Option<LongRead> {
    let library = saver.library.clone();
    Some(match work {
        HistoryWork::List => {
            let files = library.list();
            Box::new(move || list_games(&library, &files, &replies))
        }
        HistoryWork::FindNewBest(id, state) => {
            let game = saver.summarise_ended(id, *state)?;
            let files = library.list_finished();
            Box::new(move || {
                if let Some(best) =
                    NewBest::find(&game, || library.summarise(&files, &mut Vec::new()))
                {
                    replies.send(Message::NewBestFound(id, best));
                }
            })
        }
        HistoryWork::Gather(rules, files) => Box::new(move || {
            replies.send(Message::Gathered(library.gather_evidence(rules, &files).into()))
        }),
    })
}

fn list_games(library: &Library, files: &[StoredFile], replies: &Replies) {
    let (first, later) = files.split_at(FIRST_BATCH.min(files.len()));
    let mut unread = files.len();
    let mut notices = Vec::new();
    let today = library.clock.today();
    let mut read = |files: &[StoredFile]| {
        unread -= files.len();
        Batch { summaries: library.summarise(files, &mut notices), unread, today }
    };
    replies.answer(Loaded::FirstBatch(read(first)));
    later.chunks(LATER_BATCH).for_each(|files| replies.send(Message::Listed(read(files))));
    replies.notify(notices);
}
