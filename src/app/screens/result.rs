use battleship_engine::Ending;

use crate::app::cursor::Cursor;
use crate::app::request::{Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::SessionView;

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
        vec![
            Entry::new(&[Command::NextBattle], "next", "Choose the next battle").offer_if(!is_duel),
            Entry::new(&[Command::Rematch], "rematch", "Play again with the same rules"),
            Entry::new(&[Command::Replay], "replay", "Step through the game"),
            Entry::REVIEW.offer_if(is_duel),
            Entry::new(Entry::ARROWS, "scroll", "Scroll a large sea").offer_if(!is_duel).spare(),
            Entry::EXPORT.offer_if(!is_duel),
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
