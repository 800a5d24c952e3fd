mod setting;

use battleship_engine::{Player, Rules};
use crossterm::event::KeyCode;
use itertools::Itertools;
use strum::VariantArray;

pub use setting::{Section, Setting};

use crate::app::message::Spot;
use crate::app::new_games::{build_preview, set_up};
use crate::app::request::{Request, ScreenInput, SettingsUse};
use crate::choice::cycle;
use crate::keys::{Command, Entry, Key};
use crate::session::{Occupant, Ruleset, Seed, SessionView};
use crate::settings::{ChosenRules, Settings};
use crate::wording::Refusal;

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

    pub(super) fn list_commands(mode: SettingsUse, selected: Setting) -> Vec<Entry> {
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

    pub(super) fn update(
        &mut self,
        input: &ScreenInput,
        settings: &mut Settings,
    ) -> Option<Request> {
        let earlier_rules = identify_rules(settings);
        let request = self.take(input, settings);
        if identify_rules(settings) != earlier_rules {
            self.preview = preview(settings);
        }
        request
    }

    fn take(&mut self, input: &ScreenInput, settings: &mut Settings) -> Option<Request> {
        let rows = self.rows(settings);
        if let Some(request) =
            self.selected.named_player().and_then(|player| type_name(player, input, settings))
        {
            return Some(request);
        }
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
            ScreenInput::Command(Command::Act) if let SettingsUse::Online(network) = self.mode => {
                return Some(Request::Host(network));
            }
            ScreenInput::Command(Command::Act) if self.mode == SettingsUse::Assistant => {
                let rules = find_duel_rules(settings);
                return Some(
                    rules.map_or_else(Request::refuse, |rules| Request::OpenAssistant(Some(rules))),
                );
            }
            ScreenInput::Command(Command::Act) => {
                return Some(Request::StartGame(self.mode.find_opponent(settings)));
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
                let command = if spot == Spot::Row(row) { Command::Right } else { Command::Left };
                return self.take(&ScreenInput::Command(command), settings);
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
pub(super) fn type_name(
    player: Player,
    input: &ScreenInput,
    settings: &mut Settings,
) -> Option<Request> {
    match input {
        ScreenInput::Key(Key::Character(letter)) if letter.is_alphabetic() => {
            Some(Request::Type(letter.to_string()))
        }
        ScreenInput::Command(Command::Left | Command::Right)
        | ScreenInput::Key(Key::Named(KeyCode::Backspace)) => Some(edit_name(player, settings)),
        ScreenInput::Typed(line) => {
            setting::rename(player, line, settings).err().map(Request::refuse)
        }
        _ => None,
    }
}

pub(super) fn edit_name(player: Player, settings: &Settings) -> Request {
    Request::Type(settings.names[player].iter().join(""))
}

fn identify_rules(settings: &Settings) -> (ChosenRules, String) {
    (settings.rules, settings.scenarios.current().name.clone())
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
