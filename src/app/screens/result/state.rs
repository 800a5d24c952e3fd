use std::sync::Arc;

use battleship_engine::Ending;
use battleship_game::session::{GameView, MatchView, SessionView};

use crate::app::cursor::Cursor;
use crate::app::input::ScreenInput;
use crate::app::keys::{Command, Entry};
use crate::app::request::{Destination, GameRequest, Request};

pub struct ResultScreen {
    pub view: Arc<SessionView>,
    pub ending: Ending,
    pub cursor: Cursor,
}

impl ResultScreen {
    pub fn new(view: &Arc<SessionView>, ending: Ending) -> Self {
        Self { view: Arc::clone(view), ending, cursor: Cursor::at(view.home_cell()) }
    }

    pub fn list_commands(view: Option<&SessionView>) -> Vec<Entry> {
        let is_duel = view.and_then(SessionView::duel).is_some();
        let online = view.and_then(|view| view.online);
        let can_reveal = online.is_none_or(MatchView::can_reveal);
        let again = if view.is_some_and(|view| view.purpose.is_one_sided()) {
            "try again"
        } else {
            "rematch"
        };
        vec![
            Entry::new(&[Command::NextBattle], "next", "Choose the next battle")
                .offer_if(!is_duel && online.is_none()),
            Entry::new(&[Command::NextCaptain], "next captain", "Take on the next captain")
                .offer_if(view.and_then(SessionView::find_next_level).is_some()),
            Entry::new(&[Command::Rematch], again, "Play again with the same rules")
                .offer_if(online.is_none_or(MatchView::can_go_on)),
            Entry::RETRY.offer_if(
                is_duel && can_reveal && view.is_some_and(|view| !view.seats.is_hot_seat()),
            ),
            Entry::REPLAY.offer_if(can_reveal).spare_if(is_duel),
            Entry::REVIEW.offer_if(is_duel && can_reveal),
            Entry::new(Entry::ARROWS, "scroll", "Scroll a large sea").offer_if(!is_duel).spare(),
            Entry::EXPORT.offer_if(!is_duel && can_reveal),
            Entry::LOG.offer_if(is_duel),
            Entry::BATTLE_LOG.offer_if(!is_duel),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let view = &self.view;
        let &ScreenInput::Command(command) = input else { return None };
        Some(match command {
            Command::NextBattle => Request::Game(GameRequest::ChooseNextBattle),
            Command::NextCaptain => Request::Game(GameRequest::Challenge(view.find_next_level()?)),
            Command::Retry => Request::Open(Destination::Retry(Arc::clone(view))),
            Command::Rematch => Request::Game(GameRequest::Rematch),
            Command::Replay => Request::Game(GameRequest::Replay),
            Command::Review => Request::Open(Destination::Review(Arc::clone(view))),
            Command::Export => Request::Game(GameRequest::Export),
            Command::Log | Command::BattleLog => Request::OpenLog(match &view.game {
                GameView::Duel(duel) => duel.volleys.len(),
                GameView::Battle(game) => game.logbook.turns().len(),
            }),
            Command::Back => Request::Game(GameRequest::Leave),
            _ => {
                self.cursor.scroll(command.direction()?, view.bounds());
                return None;
            }
        })
    }
}
