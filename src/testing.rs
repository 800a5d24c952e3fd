//! Drives the model as the runtime would, without a terminal, threads or a clock.

mod friends;

use std::time::Instant;

use battleship_engine::{Player, RuleOptions};
use crossterm::event::KeyCode;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use self::friends::{Friends, IDENTITY};
use crate::app::{
    Batch, Effect, FRAME_TIME, Gesture, Input, Loaded, Message, Model, NewGames, Opening, Pairing,
    Spot, StorageRequest,
};
use crate::assistant::{BoardChoice, BoardPlace, Notebook, OpenBoard};
use crate::history::{Scorecard, Study, Summary};
use crate::keys::Key;
use crate::record::Record;
use crate::session::{Purpose, Ruleset, Scenario, Seed, SessionId, SessionState};
use crate::settings::{ChosenRules, Settings};
use crate::sound::Sound;
use crate::theme::{BuiltInThemes, ColourDepth};
use crate::view::{self, Spots};

/// Typed lines that place the 5×5 fleet and confirm it.
pub const FLEET: &str = ":a1h\n:c1v\n:e5\n\n";
pub const OTHER_FLEET: &str = ":a1v\n:e1h\n:a5\n\n";

/// The shots with which Player 1 beats [`OTHER_FLEET`].
pub const WINNING_SHOTS: &str = ":a1\n:b1\n:b1\n:a1\n:c1\n:b2\n:e1\n:b3\n:e2\n:b4\n:a5\n";

type Task = Box<dyn FnOnce() -> Message>;

pub struct Driver {
    /// The game and the assistant's board saved last, which are all that the pretended disk holds.
    pub saved: Option<SessionState>,
    pub notebook: Option<Box<Notebook>>,
    pub model: Model,
    pub has_quit: bool,
    pub sounds: Vec<Sound>,
    pub bells: usize,
    /// It stands still unless a test moves it.
    pub clock: Instant,
    pub today: Date,
    /// What the latest link was opened for, and under which id.
    pub pairing: Option<Pairing>,
    link: Option<SessionId>,
    /// Background work that has not been run yet.
    tasks: Vec<Task>,
}

pub fn build_settings(options: impl Into<RuleOptions>, theme: &str) -> Settings {
    let mut themes = BuiltInThemes::new(ColourDepth::Full).unwrap().list().unwrap();
    themes.select(theme).unwrap();
    let options = options.into();
    Settings {
        rules: ChosenRules {
            ruleset: Ruleset::Duel(options.preset),
            options,
            first_shooter: Player::One,
        },
        scenarios: Scenario::built_in().unwrap(),
        level: Default::default(),
        names: Default::default(),
        themes,
        switches: Default::default(),
        relay: Ok("ws://127.0.0.1:1/v1".parse().unwrap()),
        config: Default::default(),
        changes: Default::default(),
    }
}

pub fn stamp(state: SessionState) -> Record {
    Record { state, played: Timestamp::UNIX_EPOCH }
}

impl Driver {
    pub fn with_settings(settings: Settings) -> Self {
        Self::with_seed(settings, Seed(1))
    }

    pub fn with_seed(settings: Settings, seed: Seed) -> Self {
        let model = Model::new(Opening::Menu, settings, NewGames::new(seed, Vec::new()), None, &[]);
        let (saved, notebook, has_quit, sounds, bells, pairing, link, tasks) = Default::default();
        let clock = Instant::now();
        let today = date(2027, 1, 15);
        Self { model, saved, notebook, has_quit, sounds, bells, clock, today, pairing, link, tasks }
    }

    pub fn new(options: impl Into<RuleOptions>, theme: &str) -> Self {
        Self::with_settings(build_settings(options, theme))
    }

    /// At the menu, with a fleet battle from this script chosen.
    pub fn with_scenario(script: &str) -> Self {
        Self::with_themed_scenario(script, "ascii")
    }

    pub fn with_themed_scenario(script: &str, theme: &str) -> Self {
        let (battle, progress) = battleship_script::load(script.as_bytes()).unwrap();
        let mut settings = build_settings(RuleOptions::default(), theme);
        settings.scenarios.add(Scenario::from_file("test", script, &battle, progress).unwrap());
        settings.scenarios.select("test").unwrap();
        settings.rules.ruleset = Ruleset::Fleet;
        Self::with_settings(settings)
    }

    /// A new run that continues the game of this record.
    pub fn resume(record: &str) -> Self {
        Self::resume_with_theme(record, "ascii")
    }

    pub fn resume_with_theme(record: &str, theme: &str) -> Self {
        let mut driver = Self::new(RuleOptions::default(), theme);
        driver.saved = Some(record.parse::<Record>().unwrap().state);
        driver.press("c");
        driver
    }

    /// The text of the last save.
    pub fn record(&self) -> String {
        stamp(self.saved.clone().unwrap()).to_string()
    }

    /// The default settings in the ASCII theme, after some keys.
    pub fn after(keys: &str) -> Self {
        let mut driver = Self::new(RuleOptions::default(), "ascii");
        driver.press(keys);
        driver
    }

    pub fn deliver(&mut self, message: Message) {
        for effect in self.model.update(message, self.clock) {
            match effect {
                Effect::Quit => self.has_quit = true,
                Effect::Compute(computation) => self.tasks.push(Box::new(|| computation.run())),
                Effect::Store(request) => self.store(request),
                Effect::Play(sound) => self.sounds.push(sound),
                Effect::Ring => self.bells += 1,
                Effect::Suspend => {}
            }
        }
    }

    fn store(&mut self, request: StorageRequest) {
        let summarise = |state| Summary::new("game.txt".into(), &stamp(state), &TimeZone::UTC);
        let score = |state: &SessionState| {
            Box::new(Scorecard::new(state, &[summarise(state.clone())]).unwrap())
        };
        let stored = self.saved.clone();
        let unfinished = stored.clone().filter(|state| state.find_final_ending().is_none());
        let answer = match request {
            StorageRequest::Save(_, state) => return self.saved = Some(*state),
            StorageRequest::Pair(id, pairing) => {
                return (self.link, self.pairing) = (Some(id), Some(pairing));
            }
            StorageRequest::Delete(_) => return self.saved = None,
            StorageRequest::Resume(id, _) => Loaded::Resumed(id, unfinished.map(Box::new)),
            StorageRequest::FindLatest => Loaded::Latest(unfinished.map(summarise).map(Box::new)),
            StorageRequest::Open(inspection, _) => {
                Loaded::Opened(inspection, Box::new(stored.unwrap()))
            }
            StorageRequest::ListGames => Loaded::FirstBatch(Batch {
                summaries: stored.into_iter().map(summarise).collect(),
                unread: 0,
                today: self.today,
            }),
            StorageRequest::Study(rules, _) => {
                let games = Vec::from_iter(stored);
                let past_games =
                    Vec::from_iter(games.iter().filter_map(SessionState::extract_past_game));
                return self.reply(Message::Studied(Study::new(rules, &games, &past_games).into()));
            }
            StorageRequest::OpenDaily(id, date) => {
                let date = date.unwrap_or(self.today);
                match stored.filter(|state| state.purpose == Purpose::Daily(date)) {
                    None => Loaded::UnplayedDaily(date),
                    Some(state) if unfinished.is_some() => Loaded::Resumed(id, Some(state.into())),
                    Some(state) => Loaded::FinishedDaily(score(&state), state.into()),
                }
            }
            StorageRequest::OpenScorecard(_) => {
                Loaded::FinishedDaily(score(stored.as_ref().unwrap()), stored.unwrap().into())
            }
            StorageRequest::ScoreDaily(id, _) => {
                return self.reply(Message::Scored(id, score(&stored.unwrap())));
            }
            StorageRequest::SaveNotebook(notebook) => return self.notebook = Some(notebook),
            StorageRequest::OpenNotebook(choice) => {
                let saved = self.notebook.as_deref().cloned();
                let notebook = match choice {
                    BoardChoice::Latest(rules) => saved.unwrap_or(Notebook::new(rules)),
                    BoardChoice::With(rules) | BoardChoice::Next(rules) => {
                        saved.filter(|saved| saved.rules() == rules).unwrap_or(Notebook::new(rules))
                    }
                };
                let place = BoardPlace { number: 1, count: 1 };
                Loaded::Notebook(OpenBoard { notebook, place }.into())
            }
            // Tests through a pseudo-terminal check these on a real disk.
            StorageRequest::Remember(_)
            | StorageRequest::FindNewBest(..)
            | StorageRequest::ForgetPastGames
            | StorageRequest::HangUp
            | StorageRequest::Export { .. } => return,
        };
        self.reply(Message::Loaded(answer));
    }

    fn reply(&mut self, message: Message) {
        self.tasks.push(Box::new(|| message));
    }

    /// Presses keys faster than anything can happen in the background.
    pub fn type_ahead(&mut self, keys: &str) {
        for symbol in keys.chars() {
            let key = match symbol {
                '\n' => Key::Named(KeyCode::Enter),
                '\t' => Key::Named(KeyCode::Tab),
                '\x1b' => Key::Named(KeyCode::Esc),
                '↑' => Key::Named(KeyCode::Up),
                '↓' => Key::Named(KeyCode::Down),
                '←' => Key::Named(KeyCode::Left),
                '→' => Key::Named(KeyCode::Right),
                '⇤' => Key::Named(KeyCode::Home),
                '⇥' => Key::Named(KeyCode::End),
                '⌫' => Key::Named(KeyCode::Backspace),
                _ => Key::Character(symbol),
            };
            self.deliver(Message::Input(Input::Key(key)));
        }
    }

    /// Presses keys, and lets everything settle after each.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.type_ahead(&symbol.to_string());
            self.settle();
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.deliver(Message::Input(Input::Paste(text.to_owned())));
        self.settle();
        self
    }

    /// Takes away the background work, to be finished late.
    pub fn hold_tasks(&mut self) -> Vec<Task> {
        std::mem::take(&mut self.tasks)
    }

    pub fn run_tasks(&mut self) {
        while let Some(task) = self.tasks.pop() {
            self.deliver(task());
        }
    }

    pub fn settle(&mut self) {
        self.run_tasks();
        while self.model.is_animating() {
            self.deliver(Message::Tick(FRAME_TIME));
            self.run_tasks();
        }
    }

    pub fn point(&mut self, gesture: Gesture, spot: Option<Spot>) -> &mut Self {
        self.deliver(Message::Input(Input::Mouse(gesture, spot)));
        self.settle();
        self
    }

    /// Clicks on the first place where the 80×24 screen shows `text`.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let find = |(row, line): (usize, &str)| {
            Some((line[..line.find(text)?].chars().count() as u16, row as u16))
        };
        let position = screen
            .lines()
            .enumerate()
            .find_map(find)
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        self.point(Gesture::Click, self.draw(80, 24).1.find(Position::from(position)))
    }

    pub fn draw(&self, width: u16, height: u16) -> (Buffer, Spots) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let spots = view::draw(&self.model, &mut buffer);
        (buffer, spots)
    }

    pub fn frame(&self) -> Buffer {
        self.draw(80, 24).0
    }

    pub fn text(&self) -> String {
        let frame = self.frame();
        let rows = frame
            .content
            .chunks(80)
            .map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }
}
