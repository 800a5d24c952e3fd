//! The fleet battles to choose from: lessons, maps and the user's own files.

use battleship_ai::Level;
use battleship_engine::{Player, TurnLimit};
use battleship_game::choice::cycle;
use battleship_game::history::Fingerprint;
use battleship_game::session::{Category, Occupant, Seats, Seed, SessionState, SessionView};
use battleship_game::wording::Refusal;

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::listing::Listing;
use crate::app::new_games::build_preview;
use crate::app::request::{GameChoice, Request};
use crate::app::settings::{SettingChange, Settings};

const OPPONENTS: [Occupant; 5] = [
    Occupant::Computer(Level::Easy),
    Occupant::Computer(Level::Normal),
    Occupant::Computer(Level::Hard),
    Occupant::Computer(Level::Master),
    Occupant::Person,
];

pub struct ScenariosScreen {
    side: Player,
    opponent: Occupant,
    pub listing: Listing,
    /// One for each scenario, to find its games by.
    pub fingerprints: Vec<Fingerprint>,
    /// The chosen battle as that side would see it, with a fleet placed.
    pub preview: Result<SessionView, Refusal>,
}

impl ScenariosScreen {
    pub fn new(settings: &Settings) -> Self {
        // In a fleet battle `expert` plays as `hard`.
        let opponent = Occupant::Computer(if settings.level == Level::Expert {
            Level::Hard
        } else {
            settings.level
        });
        Self {
            side: Player::One,
            opponent,
            listing: Listing::default(),
            fingerprints: settings
                .scenarios
                .iter()
                .map(|scenario| Fingerprint::new(&scenario.name, &scenario.position))
                .collect(),
            preview: preview(Player::One, settings),
        }
    }

    /// A lesson is played from the first side.
    pub fn find_side(&self, settings: &Settings) -> Player {
        if is_on_lesson(settings) { Player::One } else { self.side }
    }

    /// A lesson is played against `hard`, which punishes the wrong choice.
    pub fn find_opponent(&self, settings: &Settings) -> Occupant {
        if is_on_lesson(settings) { Occupant::Computer(Level::Hard) } else { self.opponent }
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a battle"),
            Entry::new(&[Command::Act], "play", "Play it, or click it again"),
            Entry::new(Entry::LEFT_RIGHT, "opponent", "Change the opponent"),
            Entry::new(&[Command::ChangeSide], "side", "Play from the other side"),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let scenarios = &settings.scenarios;
        match *input {
            ScreenInput::Command(Command::Act) => Some(self.start(settings)),
            ScreenInput::Click(Some(Spot::Row(row))) if row == scenarios.position() => {
                Some(self.start(settings))
            }
            ScreenInput::Click(Some(Spot::Row(row))) => Some(Request::SelectScenario(row)),
            ScreenInput::Command(Command::Up) => {
                Some(Request::SelectScenario(scenarios.find_neighbour(-1)))
            }
            ScreenInput::Command(Command::Down) => {
                Some(Request::SelectScenario(scenarios.find_neighbour(1)))
            }
            ScreenInput::Command(Command::Left) => self.change_opponent(-1, settings),
            ScreenInput::Command(Command::Right) => self.change_opponent(1, settings),
            ScreenInput::Command(Command::ChangeSide) => {
                self.side = self.side.opponent();
                self.renew_preview(settings);
                None
            }
            _ => None,
        }
    }

    pub fn renew_preview(&mut self, settings: &Settings) {
        self.preview = preview(self.find_side(settings), settings);
    }

    fn start(&self, settings: &Settings) -> Request {
        Request::Start(GameChoice::Scenario(self.find_side(settings), self.find_opponent(settings)))
    }

    fn change_opponent(&mut self, step: isize, settings: &Settings) -> Option<Request> {
        if is_on_lesson(settings) {
            return Some(Request::warn("A lesson has an opponent of its own."));
        }
        self.opponent = cycle(&OPPONENTS, self.opponent, step);
        Some(Request::Change(SettingChange::Level(self.opponent.level()?)))
    }
}

fn is_on_lesson(settings: &Settings) -> bool {
    settings.scenarios.current().category == Category::Lesson
}

fn preview(side: Player, settings: &Settings) -> Result<SessionView, Refusal> {
    let mut scenario = settings.scenarios.current().clone();
    scenario.position.set_next_player(side);
    let seats = Seats::on_side(side, OPPONENTS[0]);
    build_preview(
        SessionState::for_battle(&scenario, TurnLimit::NONE, seats, Seed(0))
            .map_err(Refusal::invalid)?,
    )
}
