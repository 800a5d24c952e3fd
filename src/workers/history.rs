//! Reads many games at once. Only the listing reports records that can't be read.

use battleship_game::history::{Comparison, Dailies};
use battleship_game::library::{Library, Saver};
use battleship_game::store::StoredFile;

use super::replies::Replies;
use crate::app::{Batch, HistoryWork, Loaded, Message};

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

const DRILL_GAMES: usize = 6;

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
        HistoryWork::CountDailies => {
            let files = library.list_finished();
            Box::new(move || {
                let dailies =
                    Dailies::count(&library.summarise_dailies(&files), library.clock.today());
                replies.send(Message::DailiesCounted(dailies));
            })
        }
        HistoryWork::FindDrill => Box::new(move || {
            let day = library.clock.today().day_of_year().unsigned_abs().into();
            replies.answer(Loaded::DrillGames(library.list_recent_duels(DRILL_GAMES), day));
        }),
        HistoryWork::Compare(id, state) => {
            let game = saver.summarise_ended(id, *state)?;
            let files = library.list_finished();
            Box::new(move || {
                let comparison =
                    Comparison::new(&game, || library.summarise(&files, &mut Vec::new()));
                replies.send(Message::Compared(id, comparison));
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
