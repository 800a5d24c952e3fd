use battleship_engine::{Player, RuleOptions, Rules};
use battleship_game::choice::cycle;
use battleship_game::session::{Name, Occupant, Ruleset, Seats, Seed, SessionState, SessionView};
use battleship_game::wording::Refusal;

use super::setting::{self, Page, Setting};
use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry, Key};
use crate::app::new_games::{build_preview, set_up};
use crate::app::request::{Destination, GameChoice, Request, SettingsUse};
use crate::app::settings::{ChosenRules, SettingChange, Settings};

const MOST_DIGITS: usize = 11;

pub struct SettingsScreen {
    pub mode: SettingsUse,
    pub page: Page,
    pub selected: Setting,
    /// Digits typed for the selected setting, which take effect when it is left.
    pub digits: Option<String>,
    /// An example of the game with a fleet placed, or why there is none.
    pub preview: Result<SessionView, Refusal>,
    /// Fleet battles have their own list, so only a host, or whoever has asked for one, chooses here.
    offers_fleet: bool,
    /// The assistant's, which are not those of the next game.
    own_rules: Option<ChosenRules>,
}

impl SettingsScreen {
    pub fn new(mode: SettingsUse, settings: &Settings) -> Self {
        let is_battle = settings.rules.ruleset == Ruleset::Fleet && mode != SettingsUse::Assistant;
        Self {
            mode,
            page: Page::Main,
            selected: if is_battle { Setting::Scenario } else { Setting::Rules },
            digits: None,
            preview: preview(settings),
            offers_fleet: is_battle || matches!(mode, SettingsUse::Online(_)),
            own_rules: None,
        }
    }

    pub fn for_assistant(rules: Rules, settings: &Settings) -> Self {
        let mut screen = Self::new(SettingsUse::Assistant, settings);
        screen.own_rules = Some(RuleOptions::from(rules).into());
        screen.renew_preview(settings);
        screen
    }

    pub fn rules(&self, settings: &Settings) -> ChosenRules {
        self.own_rules.unwrap_or(settings.rules)
    }

    pub fn rows(&self, settings: &Settings) -> Vec<Setting> {
        let is_battle = self.rules(settings).ruleset == Ruleset::Fleet;
        let is_hot_seat = self.mode == SettingsUse::Multiplayer;
        let is_assistant = self.mode == SettingsUse::Assistant;
        let applies = |row: &Setting| match row {
            Setting::Game => self.offers_fleet,
            Setting::Scenario => is_battle,
            Setting::Rules | Setting::Size | Setting::Shading | Setting::Link(Page::HouseRules) => {
                !is_battle
            }
            Setting::Level => self.mode == SettingsUse::SinglePlayer,
            Setting::FirstName => is_hot_seat == (self.page == Page::Main),
            Setting::SecondName => is_hot_seat,
            Setting::TurnLimit | Setting::Link(_) => !is_assistant,
            Setting::FirstShooter | Setting::Handicap => {
                is_hot_seat || self.mode == SettingsUse::SinglePlayer
            }
            _ => true,
        };
        self.page.rows().iter().copied().filter(applies).collect()
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let selected = screen.map_or(Setting::Rules, |screen| screen.selected);
        let is_on_name = selected.named_player().is_some();
        let is_on_link = matches!(selected, Setting::Link(_));
        let is_nested =
            screen.is_some_and(|screen| screen.page != Page::Main || screen.own_rules.is_some());
        let change = if is_on_name { "rename" } else { "change" };
        vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a setting"),
            Entry::new(
                Entry::LEFT_RIGHT,
                change,
                "Change it; digits type a number, and letters a name",
            )
            .rare_if(is_on_link),
            Entry::new(
                &[Command::Act],
                if is_on_link { "open" } else { "start" },
                "Start the game, or open more settings",
            ),
            if is_nested { Entry::BACK } else { Entry::MENU },
            Entry::HELP,
            Entry::QUIT.offer_if(!is_on_name),
        ]
    }

    pub fn renew_preview(&mut self, settings: &Settings) {
        self.preview = self.own_rules.map_or_else(|| preview(settings), preview_duel);
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        match (self.follow(input, settings)?, self.own_rules) {
            (Request::Change(SettingChange::Rules(rules)), Some(_)) => {
                self.adopt(rules, settings);
                None
            }
            (Request::ChangeFirst(SettingChange::Rules(rules), input), Some(_)) => {
                self.adopt(rules, settings);
                self.update(&input, settings)
            }
            (request, _) => Some(request),
        }
    }

    fn adopt(&mut self, rules: ChosenRules, settings: &Settings) {
        self.own_rules = Some(rules);
        self.renew_preview(settings);
    }

    fn follow(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let rows = self.rows(settings);
        let rules = self.rules(settings);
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
                return Some(match self.selected.enter(&digits, rules) {
                    Ok(change) => Request::ChangeFirst(change, input.clone()),
                    Err(error) => Request::refuse(error),
                });
            }
            ScreenInput::Command(command) => return self.obey(command, &rows, settings),
            ScreenInput::Hover(Spot::Row(row) | Spot::Decrease(row)) if self.digits.is_none() => {
                self.selected = *rows.get(row)?
            }
            ScreenInput::Click(Some(Spot::Preset(preset))) => {
                self.selected = Setting::Rules;
                return Some(Request::Change(SettingChange::Rules(setting::choose_preset(
                    preset, rules,
                ))));
            }
            ScreenInput::Click(Some(spot @ (Spot::Row(row) | Spot::Decrease(row)))) => {
                self.selected = *rows.get(row)?;
                let command = if spot == Spot::Row(row) { Command::Right } else { Command::Left };
                return self.follow(&ScreenInput::Command(command), settings);
            }
            _ => {}
        }
        None
    }

    fn obey(&mut self, command: Command, rows: &[Setting], settings: &Settings) -> Option<Request> {
        let step =
            |step| self.selected.step(step, self.rules(settings), settings).map(Request::Change);
        match (command, self.selected) {
            (Command::Act | Command::Left | Command::Right, Setting::Link(page)) => {
                self.page = page;
                self.selected = page.rows()[0];
            }
            (Command::Back, _) => {
                self.page = Page::Main;
                self.selected = self.rows(settings)[0];
            }
            (Command::Act, _) => return Some(self.start(settings)),
            (Command::Up, _) => self.selected = cycle(rows, self.selected, -1),
            (Command::Down, _) => self.selected = cycle(rows, self.selected, 1),
            (Command::Left, _) => return step(-1),
            (Command::Right, _) => return step(1),
            _ => {}
        }
        None
    }

    fn start(&self, settings: &Settings) -> Request {
        match self.mode {
            SettingsUse::Online(network) => Request::Open(Destination::Host(network)),
            SettingsUse::Assistant => Rules::new(self.rules(settings).options)
                .map_or_else(Request::refuse, |rules| {
                    Request::Open(Destination::Assistant(Some(rules)))
                }),
            mode => Request::Start(GameChoice::Chosen(mode.find_opponent(settings))),
        }
    }

    fn type_digit(&mut self, digit: char, rows: &[Setting]) {
        if !self.selected.takes_digits() {
            let Some(&row) = rows.iter().find(|row| row.takes_digits()) else { return };
            self.selected = row;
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

fn preview_duel(rules: ChosenRules) -> Result<SessionView, Refusal> {
    build_preview(SessionState::for_duel(
        rules.set_up_duel()?,
        Seats::against(Occupant::Person),
        Seed(0),
        &[],
    ))
}
