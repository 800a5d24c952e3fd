use battleship_engine::{Ending, Phase};

use crate::app::cursor::Cursor;
use crate::app::request::{Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::SessionView;
use crate::session::online::MatchView;

pub struct ResultScreen {
    pub ending: Ending,
    pub cursor: Cursor,
}

impl ResultScreen {
    pub(super) fn new(view: &SessionView, ending: Ending) -> Self {
        Self { ending, cursor: Cursor::at(view.home_cell()) }
    }

    pub(super) fn list_commands(view: Option<&SessionView>) -> Vec<Entry> {
        let is_duel = view.and_then(SessionView::duel).is_some();
        let online = view.and_then(|view| view.online);
        let has_result = view.is_none_or(|view| view.phase != Phase::Over(Ending::NoResult));
        vec![
            Entry::new(&[Command::NextBattle], "next", "Choose the next battle")
                .offer_if(!is_duel && online.is_none()),
            Entry::new(&[Command::Daily], "share", "See your streak, and the lines to share")
                .offer_if(view.and_then(|view| view.purpose.counted_date()).is_some()),
            Entry::new(&[Command::Rematch], "rematch", "Play again with the same rules")
                .offer_if(online.is_none_or(MatchView::can_go_on)),
            Entry::REPLAY.offer_if(has_result),
            Entry::REVIEW.offer_if(is_duel && has_result),
            Entry::new(Entry::ARROWS, "scroll", "Scroll a large sea").offer_if(!is_duel).spare(),
            Entry::EXPORT.offer_if(!is_duel && has_result),
            Entry::LOG.offer_if(is_duel),
            Entry::BATTLE_LOG.offer_if(!is_duel),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&mut self, input: &ScreenInput, view: &SessionView) -> Option<Request> {
        let &ScreenInput::Command(command) = input else { return None };
        Some(match command {
            Command::NextBattle => Request::ChooseNextBattle,
            Command::Daily => Request::OpenScorecard(view.purpose.counted_date()?),
            Command::Rematch => Request::Rematch,
            Command::Replay => Request::Replay,
            Command::Review => Request::Review(Box::new(view.clone())),
            Command::Export => Request::Export,
            Command::Back => Request::Leave,
            _ => {
                self.cursor.scroll(command.direction()?, view.bounds());
                return None;
            }
        })
    }
}
