//! The fleet battles to choose from: lessons, maps and the user's own files.

use battleship_ai::Level;
use battleship_engine::{Player, TurnLimit};

use super::listing::Listing;
use crate::app::message::Spot;
use crate::app::new_games::build_preview;
use crate::app::request::{Request, ScreenInput};
use crate::choice::cycle;
use crate::history::Fingerprint;
use crate::keys::{Command, Entry};
use crate::session::{Category, Occupant, Seats, Seed, SessionState, SessionView};
use crate::settings::Settings;
use crate::wording::Refusal;

const OPPONENTS: [Occupant; 4] = [
    Occupant::Computer(Level::Easy),
    Occupant::Computer(Level::Normal),
    Occupant::Computer(Level::Hard),
    Occupant::Person,
];

pub struct BattlesScreen {
    pub side: Player,
    opponent: Occupant,
    pub listing: Listing,
    /// One for each scenario, to find its games by.
    pub fingerprints: Vec<Fingerprint>,
    /// The chosen battle as that side would see it, with a fleet placed.
    pub preview: Result<SessionView, Refusal>,
}

impl BattlesScreen {
    pub fn new(settings: &Settings) -> Self {
        // No level plays a fleet battle better than `hard`.
        let opponent = Occupant::Computer(settings.level.min(Level::Hard));
        Self {
            side: Player::One,
            opponent,
            listing: Listing::default(),
            fingerprints: settings
                .scenarios
                .iter()
                .map(|scenario| Fingerprint::new(&scenario.position))
                .collect(),
            preview: preview(Player::One, settings),
        }
    }

    /// A lesson is played against `easy`.
    pub fn find_opponent(&self, settings: &Settings) -> Occupant {
        if is_on_lesson(settings) { OPPONENTS[0] } else { self.opponent }
    }

    pub(super) fn commands() -> Vec<Entry> {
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

    pub(super) fn update(
        &mut self,
        input: &ScreenInput,
        settings: &mut Settings,
    ) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Act) => return Some(self.start(settings)),
            ScreenInput::Click(Some(Spot::Row(row))) if row == settings.scenarios.position() => {
                return Some(self.start(settings));
            }
            ScreenInput::Click(Some(Spot::Row(row))) => {
                settings.scenarios.cycle(row as isize - settings.scenarios.position() as isize)
            }
            ScreenInput::Command(Command::Up) => settings.scenarios.cycle(-1),
            ScreenInput::Command(Command::Down) => settings.scenarios.cycle(1),
            ScreenInput::Command(Command::ChangeSide) => self.side = self.side.opponent(),
            ScreenInput::Command(Command::Left) => return self.change_opponent(-1, settings),
            ScreenInput::Command(Command::Right) => return self.change_opponent(1, settings),
            _ => return None,
        }
        self.preview = preview(self.side, settings);
        None
    }

    fn start(&self, settings: &mut Settings) -> Request {
        settings.changes.scenario = Some(settings.scenarios.current().name.clone());
        Request::StartBattle(self.side, self.find_opponent(settings))
    }

    fn change_opponent(&mut self, step: isize, settings: &mut Settings) -> Option<Request> {
        if is_on_lesson(settings) {
            return Some(Request::warn("A lesson has an opponent of its own."));
        }
        self.opponent = cycle(&OPPONENTS, self.opponent, step);
        settings.level = self.opponent.level()?;
        settings.changes.level = Some(settings.level);
        None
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
