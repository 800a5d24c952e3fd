use std::sync::Arc;

use battleship_engine::Rules;
use battleship_game::history::{Dailies, Evidence, GameKind, Rating, Standings, Study};

use crate::app::effect::HistoryWork;
use crate::app::input::{Question, ScreenInput};
use crate::app::keys::{Command, Entry};
use crate::app::listing::{Batch, Listing, RowCursor};
use crate::app::request::{Destination, Request};

/// The standings that the stored games add up to.
#[derive(Default)]
pub struct StandingsScreen {
    pub listing: Listing,
    pub standings: Standings,
    pub dailies: Option<Dailies>,
    pub rating: Option<Rating>,
    pub cursor: RowCursor,
    studies: Vec<Study>,
    is_studying: bool,
    /// What has been read for the study that is awaited.
    pub evidence: Option<Arc<Evidence>>,
}

impl StandingsScreen {
    pub fn merge(&mut self, batch: Batch) {
        let today = batch.today;
        self.listing.merge(batch);
        self.dailies = Some(Dailies::count(&self.listing.summaries, today));
        self.rating = Rating::new(&self.listing.summaries);
        self.standings = Standings::tabulate(&self.listing.summaries);
    }

    /// Those of the selected row, if it is of duels.
    pub fn selected_rules(&self) -> Option<Rules> {
        match self.standings.list_kinds().nth(self.cursor.selected)? {
            GameKind::Duel(rules) => Some(*rules),
            GameKind::Battle { .. } => None,
        }
    }

    pub fn selected_study(&self) -> Option<&Study> {
        self.studies.iter().find(|study| Some(study.portrait.rules()) == self.selected_rules())
    }

    /// The games to study for the selected row, once.
    pub fn start_study(&mut self) -> Option<HistoryWork> {
        let is_wanted =
            self.listing.is_whole && !self.is_studying && self.selected_study().is_none();
        let rules = self.selected_rules().filter(|_| is_wanted)?;
        self.is_studying = true;
        let games = Study::select(rules, &self.listing.summaries);
        Some(HistoryWork::Gather(rules, games.map(|game| game.file.clone()).collect()))
    }

    pub fn accept_evidence(&mut self, evidence: Evidence) {
        self.evidence = Some(evidence.into());
    }

    /// One that is no longer awaited is ignored.
    pub fn accept_study(&mut self, study: Study) {
        let rules = study.portrait.rules();
        if self.evidence.take_if(|evidence| evidence.rules == rules).is_some() {
            self.studies.retain(|earlier| earlier.portrait.rules() != rules);
            self.studies.push(study);
            self.is_studying = false;
        }
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            RowCursor::CHOOSE,
            RowCursor::TURN_PAGE.spare(),
            Entry::new(&[Command::Retry], "drill", "Try five of your latest worst shots again"),
            Entry::new(&[Command::History], "history", "Open the other tab").spare(),
            Entry::new(
                &[Command::Forget],
                "make it forget",
                "Erase what the computer has learnt of you",
            ),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        self.cursor.update(input, self.standings.count_rows());
        Some(match input {
            ScreenInput::Command(Command::History) => Request::Open(Destination::History),
            ScreenInput::Command(Command::Retry) => Request::Open(Destination::Drill),
            ScreenInput::Command(Command::Forget) => Request::Ask(Question::Forget),
            ScreenInput::Confirmed(Question::Forget) => {
                self.studies.clear();
                self.evidence = None;
                self.is_studying = false;
                Request::ForgetPastGames
            }
            _ => return None,
        })
    }
}
