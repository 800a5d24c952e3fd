mod setting;

use crossterm::event::KeyCode;

use strum::VariantArray;

pub use setting::Setting;

use super::Screen;
use crate::app::message::Event;
use crate::app::{ChosenRules, Command, Context, Entry, Key, Spot};
use crate::choice::cycle;
use crate::game::{Game, Opponent, Seed};
use crate::wording::Refusal;

const MOST_DIGITS: usize = 11;

pub struct Settings {
    opponent: Opponent,
    pub selected: Setting,
    /// Digits typed for the selected setting, which take effect when it is left.
    pub digits: Option<String>,
    /// An example of the game with a fleet placed, or why there is none.
    pub preview: Result<Game, Refusal>,
}

impl Settings {
    pub(super) fn new(opponent: Opponent, context: &Context) -> Self {
        Self { opponent, selected: Setting::Rules, digits: None, preview: preview(context) }
    }

    pub fn is_single_player(&self) -> bool {
        self.opponent != Opponent::Human
    }

    pub fn rows(&self) -> Vec<Setting> {
        let is_battle = matches!(self.preview, Ok(Game::Battle(_)));
        let applies = |row: &Setting| match row {
            Setting::Level => self.is_single_player(),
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
        ]
    }

    pub(super) fn update(mut self, event: &Event, context: &mut Context) -> Screen {
        let earlier_rules = identify_rules(context);
        match *event {
            Event::Key(Key::Character(digit @ '0'..='9')) => self.type_digit(digit),
            Event::Key(Key::Named(KeyCode::Backspace)) => {
                self.digits.get_or_insert_default().pop();
            }
            Event::Command(_) | Event::Click(_) if !self.accept_digits(context) => {}
            Event::Command(Command::Act) => match context.start_game(self.choose_opponent(context))
            {
                Ok(game) => return Screen::resume(game, context),
                Err(refusal) => context.refuse(refusal),
            },
            Event::Command(Command::Up) => self.selected = cycle(&self.rows(), self.selected, -1),
            Event::Command(Command::Down) => self.selected = cycle(&self.rows(), self.selected, 1),
            Event::Command(Command::Left) => self.selected.change(-1, context),
            Event::Command(Command::Right) => self.selected.change(1, context),
            Event::Hover(Spot::Row(row) | Spot::Decrease(row)) if self.digits.is_none() => {
                self.select(row)
            }
            Event::Click(Some(spot @ (Spot::Row(row) | Spot::Decrease(row)))) => {
                self.select(row);
                self.selected.change(if spot == Spot::Row(row) { 1 } else { -1 }, context);
            }
            _ => {}
        }
        if identify_rules(context) != earlier_rules {
            self.preview = preview(context);
        }
        Screen::Settings(self)
    }

    fn select(&mut self, row: usize) {
        self.selected = self.rows().get(row).copied().unwrap_or(self.selected);
    }

    fn type_digit(&mut self, digit: char) {
        if !self.selected.takes_digits() {
            self.selected =
                self.rows().into_iter().find(|row| row.takes_digits()).unwrap_or(self.selected);
            self.digits = None;
        }
        let digits = self.digits.get_or_insert_default();
        if digits.len() < MOST_DIGITS {
            digits.push(digit);
        }
    }

    fn accept_digits(&mut self, context: &mut Context) -> bool {
        let Some(digits) = self.digits.take() else { return true };
        let outcome = self.selected.enter(&digits, &mut context.preferences.rules.options);
        context.report(outcome).inspect(|()| self.selected.remember(context)).is_some()
    }

    fn choose_opponent(&self, context: &Context) -> Opponent {
        self.opponent
            .level()
            .map_or(Opponent::Human, |_| Opponent::Computer(context.preferences.level))
    }
}

fn identify_rules(context: &Context) -> (ChosenRules, String) {
    (context.preferences.rules, context.scenarios.current().name.clone())
}

fn preview(context: &Context) -> Result<Game, Refusal> {
    let mut game = context.build_game(Opponent::Human, Seed(0))?;
    game.deal().map(|()| game)
}
