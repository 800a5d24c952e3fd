use battleship_engine::{Player, Rules};
use battleship_game::choice::cycle;
use battleship_game::session::{Name, Occupant, Ruleset, Seed, SessionView};
use battleship_game::wording::Refusal;
use strum::VariantArray;

use super::setting::{self, Setting};
use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry, Key};
use crate::app::new_games::{build_preview, set_up};
use crate::app::request::{Destination, GameChoice, Request, SettingsUse};
use crate::app::settings::Settings;

const MOST_DIGITS: usize = 11;

pub struct SettingsScreen {
    pub mode: SettingsUse,
    pub selected: Setting,
    /// Digits typed for the selected setting, which take effect when it is left.
    pub digits: Option<String>,
    /// An example of the game with a fleet placed, or why there is none.
    pub preview: Result<SessionView, Refusal>,
}

impl SettingsScreen {
    pub fn new(mode: SettingsUse, settings: &Settings) -> Self {
        Self { mode, selected: Setting::Rules, digits: None, preview: preview(settings) }
    }

    pub fn rows(&self, settings: &Settings) -> Vec<Setting> {
        let is_battle = settings.rules.ruleset == Ruleset::Fleet;
        let applies = |row: &Setting| match row {
            Setting::Scenario
            | Setting::FirstName
            | Setting::TurnLimit
            | Setting::FirstShooter
            | Setting::Animation
            | Setting::Sound
                if self.mode == SettingsUse::Assistant =>
            {
                false
            }
            Setting::Level => self.mode == SettingsUse::SinglePlayer,
            Setting::SecondName => self.mode == SettingsUse::Multiplayer,
            Setting::Scenario => is_battle,
            Setting::Size
            | Setting::Touching
            | Setting::Fleet
            | Setting::Shots
            | Setting::Shading => !is_battle,
            Setting::FirstShooter => !is_battle && !matches!(self.mode, SettingsUse::Online(_)),
            _ => true,
        };
        Setting::VARIANTS.iter().copied().filter(applies).collect()
    }

    pub fn list_commands(mode: SettingsUse, selected: Setting) -> Vec<Entry> {
        let is_on_name = selected.named_player().is_some();
        let change = if is_on_name { "rename" } else { "change" };
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a setting"),
            Entry::new(
                Entry::LEFT_RIGHT,
                change,
                "Change it; digits type a number, and letters a name",
            ),
            Entry::new(&[Command::Act], "start", "Start the game"),
            if mode == SettingsUse::Assistant { Entry::BACK } else { Entry::MENU },
            Entry::HELP,
            Entry::QUIT.offer_if(!is_on_name),
        ]
    }

    pub fn renew_preview(&mut self, settings: &Settings) {
        self.preview = preview(settings);
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let rows = self.rows(settings);
        if let Some(request) =
            self.selected.named_player().and_then(|player| type_name(player, input, settings))
        {
            return Some(request);
        }
        match *input {
            ScreenInput::Key(Key::Character(digit @ '0'..='9')) => self.type_digit(digit, &rows),
            ScreenInput::Key(Key::Backspace) if self.selected.takes_digits() => {
                self.digits.get_or_insert_default().pop();
            }
            ScreenInput::Command(_) | ScreenInput::Click(_)
                if let Some(digits) = self.digits.take() =>
            {
                return Some(match self.selected.enter(&digits, settings.rules) {
                    Ok(change) => Request::ChangeFirst(change, input.clone()),
                    Err(error) => Request::refuse(error),
                });
            }
            ScreenInput::Command(Command::Act) if let SettingsUse::Online(network) = self.mode => {
                return Some(Request::Open(Destination::Host(network)));
            }
            ScreenInput::Command(Command::Act) if self.mode == SettingsUse::Assistant => {
                let rules = find_duel_rules(settings);
                return Some(rules.map_or_else(Request::refuse, |rules| {
                    Request::Open(Destination::Assistant(Some(rules)))
                }));
            }
            ScreenInput::Command(Command::Act) => {
                return Some(Request::Start(GameChoice::Chosen(self.mode.find_opponent(settings))));
            }
            ScreenInput::Command(Command::Up) => self.selected = cycle(&rows, self.selected, -1),
            ScreenInput::Command(Command::Down) => self.selected = cycle(&rows, self.selected, 1),
            ScreenInput::Command(Command::Left) => {
                return self.selected.step(-1, settings).map(Request::Change);
            }
            ScreenInput::Command(Command::Right) => {
                return self.selected.step(1, settings).map(Request::Change);
            }
            ScreenInput::Hover(Spot::Row(row) | Spot::Decrease(row)) if self.digits.is_none() => {
                self.selected = *rows.get(row)?
            }
            ScreenInput::Click(Some(spot @ (Spot::Row(row) | Spot::Decrease(row)))) => {
                self.selected = *rows.get(row)?;
                let command = if spot == Spot::Row(row) { Command::Right } else { Command::Left };
                return self.update(&ScreenInput::Command(command), settings);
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

/// On a name's row, a letter starts a new name, and any other change edits the old one.
pub fn type_name(player: Player, input: &ScreenInput, settings: &Settings) -> Option<Request> {
    match input {
        ScreenInput::Key(Key::Character(letter)) if letter.is_alphabetic() => {
            Some(Request::Type(letter.to_string()))
        }
        ScreenInput::Command(Command::Left | Command::Right) | ScreenInput::Key(Key::Backspace) => {
            Some(edit_name(player, settings))
        }
        ScreenInput::Typed(line) => Some(
            setting::rename(player, line, settings).map_or_else(Request::refuse, Request::Change),
        ),
        _ => None,
    }
}

pub fn edit_name(player: Player, settings: &Settings) -> Request {
    Request::Type(settings.names[player].as_ref().map(Name::to_string).unwrap_or_default())
}

fn preview(settings: &Settings) -> Result<SessionView, Refusal> {
    build_preview(set_up(settings, Occupant::Person, Seed(0), &[])?)
}

/// The rules of the settings, for the assistant.
pub fn find_duel_rules(settings: &Settings) -> Result<Rules, Refusal> {
    match settings.rules.ruleset {
        Ruleset::Duel(_) => Ok(Rules::new(settings.rules.options)?),
        Ruleset::Fleet => Err(Refusal::new("The assistant is for duels only.")),
    }
}
