//! The choice between hosting and joining, and of the network.

use battleship_engine::Player;
use battleship_game::choice::cycle;
use battleship_game::platform::Platform;
use strum::VariantArray;

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::{Destination, Network, Request, SettingsUse};
use crate::app::screens::settings::state::{edit_name, type_name};
use crate::app::settings::Settings;

pub struct OnlineScreen {
    pub rows: Vec<OnlineRow>,
    pub selected: OnlineRow,
    pub network: Network,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum OnlineRow {
    Host,
    Join,
    Network,
    Name,
}

impl OnlineScreen {
    /// A browser can't listen, and only a host's own page can reach it on a local network.
    pub fn new(platform: &Platform) -> Self {
        let is_offered = |&row: &OnlineRow| row != OnlineRow::Network || !platform.is_browser();
        let rows = OnlineRow::VARIANTS.iter().copied().filter(is_offered).collect();
        Self { rows, selected: OnlineRow::Host, network: Network::default() }
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a row"),
            Entry::new(&[Command::Act], "open", "Host, join, or change the row"),
            Entry::new(Entry::LEFT_RIGHT, "network", "Change the network")
                .offer_if(screen.is_some_and(|screen| screen.rows.contains(&OnlineRow::Network))),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT.offer_if(screen.is_some_and(|screen| screen.selected != OnlineRow::Name)),
        ]
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let rows = &self.rows;
        match *input {
            ScreenInput::Command(Command::Up) => self.selected = cycle(rows, self.selected, -1),
            ScreenInput::Command(Command::Down) => self.selected = cycle(rows, self.selected, 1),
            ScreenInput::Command(Command::Left | Command::Right) => self.change_network(),
            ScreenInput::Command(Command::Act) => return self.act(settings),
            ScreenInput::Hover(Spot::Row(row)) => self.selected = *rows.get(row)?,
            ScreenInput::Click(Some(Spot::Row(row))) => {
                self.selected = *rows.get(row)?;
                return self.act(settings);
            }
            _ if self.selected == OnlineRow::Name => {
                return type_name(Player::One, input, settings);
            }
            _ => {}
        }
        None
    }

    fn act(&mut self, settings: &Settings) -> Option<Request> {
        match self.selected {
            OnlineRow::Host => {
                Some(Request::Open(Destination::Settings(SettingsUse::Online(self.network))))
            }
            OnlineRow::Join => Some(Request::Open(Destination::Join(self.network))),
            OnlineRow::Name => Some(edit_name(Player::One, settings)),
            OnlineRow::Network => {
                self.change_network();
                None
            }
        }
    }

    fn change_network(&mut self) {
        self.network = cycle(Network::VARIANTS, self.network, 1);
    }
}
