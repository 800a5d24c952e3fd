//! The missions, and the choice between two of them.

use battleship_engine::Player;
use battleship_game::choice::cycle;
use battleship_game::history::campaign::{find_next, list_survivors};
use battleship_game::session::{
    Mission, Occupant, Refit, Scenario, Seats, Seed, SessionState, SessionView,
};
use battleship_game::wording::Refusal;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::listing::{Batch, Listing};
use crate::app::new_games::build_preview;
use crate::app::request::{GameChoice, Request};

pub struct CampaignScreen {
    pub listing: Listing,
    pub selected: Mission,
    pub refit: Refit,
    /// The chosen mission with the fleet as the refit leaves it.
    pub preview: Result<SessionView, Refusal>,
    pub briefing: String,
}

impl Default for CampaignScreen {
    fn default() -> Self {
        let mut screen = Self {
            listing: Listing::default(),
            selected: Mission::FIRST,
            refit: Refit::default(),
            preview: Err(Refusal::new("")),
            briefing: String::new(),
        };
        screen.select(Mission::FIRST);
        screen
    }
}

impl CampaignScreen {
    /// Those that have been won, and the next.
    pub fn list_open(&self) -> Vec<Mission> {
        let next = find_next(&self.listing.summaries);
        Mission::all().filter(|&mission| next.is_none_or(|next| mission <= next)).collect()
    }

    pub fn merge(&mut self, batch: Batch) {
        let open_before = self.list_open();
        self.listing.merge(batch);
        let furthest = self.list_open().pop().filter(|mission| !open_before.contains(mission));
        self.select(furthest.unwrap_or(self.selected));
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let has_choice = screen.is_none_or(|screen| screen.selected != Mission::FIRST);
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a mission")
                .offer_if(screen.is_some_and(|screen| screen.list_open().len() > 1)),
            Entry::new(&[Command::Act], "sail", "Start it, or click it again"),
            Entry::new(Entry::LEFT_RIGHT, "refit", "Repair, or take one more ship")
                .offer_if(has_choice),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let open = self.list_open();
        match *input {
            ScreenInput::Command(Command::Act) => return Some(self.start()),
            ScreenInput::Click(Some(Spot::Row(row))) if open.get(row) == Some(&self.selected) => {
                return Some(self.start());
            }
            ScreenInput::Click(Some(Spot::Row(row))) => self.select(*open.get(row)?),
            ScreenInput::Command(Command::Up) => self.select(cycle(&open, self.selected, -1)),
            ScreenInput::Command(Command::Down) => self.select(cycle(&open, self.selected, 1)),
            ScreenInput::Command(Command::Left | Command::Right) => {
                self.refit = cycle(Refit::VARIANTS, self.refit, 1);
                self.select(self.selected);
            }
            _ => {}
        }
        None
    }

    fn start(&self) -> Request {
        match self.prepare() {
            Ok(scenario) => Request::Start(GameChoice::Mission(self.selected, scenario.into())),
            Err(refusal) => Request::refuse(refusal),
        }
    }

    fn select(&mut self, mission: Mission) {
        self.selected = mission;
        let scenario = self.prepare();
        self.briefing = scenario.iter().map(|scenario| &scenario.briefing).join("");
        self.preview = scenario.and_then(|scenario| {
            let seats = Seats::on_side(Player::One, Occupant::Computer(mission.opponent()));
            build_preview(
                SessionState::for_mission(mission, &scenario, seats, Seed(0))
                    .map_err(Refusal::invalid)?,
            )
        });
    }

    fn prepare(&self) -> Result<Scenario, Refusal> {
        self.selected
            .prepare(list_survivors(self.selected, &self.listing.summaries), self.refit)
            .map_err(Refusal::invalid)
    }
}
