mod setting;

use crossterm::event::KeyCode;
use strum::VariantArray;

pub use setting::Setting;

use crate::app::message::Spot;
use crate::app::new_games::set_up;
use crate::app::request::{Mode, Request, ScreenInput};
use crate::choice::cycle;
use crate::keys::{Command, Entry, Key};
use crate::session::{Action, Occupant, Ruleset, Seed, Session, SessionId, SessionView};
use crate::settings::{ChosenRules, Settings};
use crate::wording::Refusal;

const MOST_DIGITS: usize = 11;

pub struct SettingsScreen {
    pub mode: Mode,
    pub selected: Setting,
    /// Digits typed for the selected setting, which take effect when it is left.
    pub digits: Option<String>,
    /// An example of the game with a fleet placed, or why there is none.
    pub preview: Result<SessionView, Refusal>,
}

impl SettingsScreen {
    pub fn new(mode: Mode, settings: &Settings) -> Self {
        Self { mode, selected: Setting::Rules, digits: None, preview: build_preview(settings) }
    }

    pub fn rows(&self, settings: &Settings) -> Vec<Setting> {
        let is_battle = settings.rules.ruleset == Ruleset::Fleet;
        let applies = |row: &Setting| match row {
            Setting::Level => self.mode == Mode::SinglePlayer,
            Setting::Scenario => is_battle,
            Setting::Size | Setting::Touching | Setting::Fleet => !is_battle,
            _ => true,
        };
        Setting::VARIANTS.iter().copied().filter(applies).collect()
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a setting"),
            Entry::new(Entry::LEFT_RIGHT, "change", "Change it; digits type a number"),
            Entry::new(&[Command::Act], "start", "Start the game"),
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
        let earlier_rules = identify_rules(settings);
        let request = self.take(input, settings);
        if identify_rules(settings) != earlier_rules {
            self.preview = build_preview(settings);
        }
        request
    }

    fn take(&mut self, input: &ScreenInput, settings: &mut Settings) -> Option<Request> {
        let rows = self.rows(settings);
        match *input {
            ScreenInput::Key(Key::Character(digit @ '0'..='9')) => self.type_digit(digit, &rows),
            ScreenInput::Key(Key::Named(KeyCode::Backspace)) if self.selected.takes_digits() => {
                self.digits.get_or_insert_default().pop();
            }
            ScreenInput::Command(_) | ScreenInput::Click(_)
                if let Some(digits) = self.digits.take()
                    && let Err(error) = self.selected.enter(&digits, settings) =>
            {
                return Some(Request::refuse(error));
            }
            ScreenInput::Command(Command::Act) => {
                return Some(Request::StartGame(match self.mode {
                    Mode::SinglePlayer => Occupant::Computer(settings.level),
                    Mode::Multiplayer => Occupant::Person,
                }));
            }
            ScreenInput::Command(Command::Up) => self.selected = cycle(&rows, self.selected, -1),
            ScreenInput::Command(Command::Down) => self.selected = cycle(&rows, self.selected, 1),
            ScreenInput::Command(Command::Left) => self.selected.change(-1, settings),
            ScreenInput::Command(Command::Right) => self.selected.change(1, settings),
            ScreenInput::Hover(Spot::Row(row) | Spot::Decrease(row)) if self.digits.is_none() => {
                self.selected = *rows.get(row)?
            }
            ScreenInput::Click(Some(spot @ (Spot::Row(row) | Spot::Decrease(row)))) => {
                self.selected = *rows.get(row)?;
                self.selected.change(if spot == Spot::Row(row) { 1 } else { -1 }, settings);
            }
            _ => {}
        }
        None
    }

    fn type_digit(&mut self, digit: char, rows: &[Setting]) {
        if !self.selected.takes_digits() {
            self.selected = *rows.iter().find(|row| row.takes_digits()).unwrap_or(&self.selected);
        }
        let digits = self.digits.get_or_insert_default();
        if digits.len() < MOST_DIGITS {
            digits.push(digit);
        }
    }
}

fn identify_rules(settings: &Settings) -> (ChosenRules, String) {
    (settings.rules, settings.scenarios.current().name.clone())
}

fn build_preview(settings: &Settings) -> Result<SessionView, Refusal> {
    let state = set_up(settings, Occupant::Person, Seed(0), &[])?;
    let mut session = Session::new(SessionId::default(), state);
    session.act(&Action::Deal).outcome?;
    Ok(SessionView::clone(session.view()))
}
