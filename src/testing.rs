//! Drives the model and its workers as a front end would, without a terminal, threads or a disk.

mod friends;
mod memory;
mod phone;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use battleship_engine::RuleOptions;
use battleship_game::history::Summary;
use battleship_game::library::Library;
use battleship_game::platform::Platform;
use battleship_game::record::Record;
use battleship_game::session::{Ruleset, Scenario, Seed, SessionState};
use battleship_game::store::Folder;
use battleship_game::threads::Threads;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::memory::{MemoryStore, SteppingClock};
use crate::app::keys::Key;
use crate::app::settings::{Remembered, Settings};
use crate::app::sound::Sound;
use crate::app::theme::{BuiltInThemes, ColourDepth};
use crate::app::{
    self, Effect, FRAME_TIME, GameWork, Gesture, Input, LinkWork, Message, Model, ModelStart,
    NewGames, Opening, Pointer, Spot, Spots, Task, Work,
};
use crate::workers::{Replies, Workers};

pub use self::friends::{Friends, IDENTITY, PretendedConnection};
pub use self::phone::PHONE;

/// Typed lines that place the 5×5 fleet and confirm it.
pub const FLEET: &str = ":a1h\n:c1v\n:e5\n\n";
pub const OTHER_FLEET: &str = ":a1v\n:e1h\n:a5\n\n";

/// The shots with which Player 1 beats [`OTHER_FLEET`].
pub const WINNING_SHOTS: &str = ":a1\n:b1\n:b1\n:a1\n:c1\n:b2\n:e1\n:b3\n:e2\n:b4\n:a5\n";

const TODAY: Date = date(2027, 1, 15);

type Postponed = Box<dyn FnOnce()>;

pub struct Driver {
    pub model: Model,
    pub library: Library,
    /// The game as the model last asked for it to be saved.
    pub saved: Option<SessionState>,
    pub has_quit: bool,
    pub sounds: Vec<Sound>,
    pub bells: usize,
    pub clipboard: String,
    /// It stands still unless a test moves it.
    pub clock: Duration,
    workers: Workers<PretendedConnection>,
    replies: Replies,
    answers: Receiver<Message>,
    /// Background work that has not been run yet.
    tasks: Vec<Postponed>,
}

pub fn build_settings(options: impl Into<RuleOptions>, theme: &str) -> Settings {
    let options = options.into();
    let themes = BuiltInThemes::new(ColourDepth::Full).unwrap().list().unwrap();
    let platform = Platform::Terminal { serves_page: false };
    let mut settings =
        Settings::restore(&Remembered::default(), platform, themes, Scenario::built_in().unwrap());
    settings.themes.select(theme).unwrap();
    settings.rules = options.into();
    settings.relay = Ok("ws://127.0.0.1:1/v1".parse().unwrap());
    settings
}

/// An empty one, on this date.
pub fn create_library(today: Date) -> Library {
    Library {
        store: Arc::new(MemoryStore::default()),
        clock: Arc::new(SteppingClock::on(today)),
        threads: Threads::NONE,
    }
}

/// Some keys, after those with which a host makes a fleet battle the game of the settings.
pub fn choose_fleet(keys: &str) -> String {
    format!("o\nkkkl\x1b\x1b{keys}")
}

pub fn read_record(text: &str) -> Record {
    Record::read(text, &TimeZone::UTC).unwrap()
}

pub fn summarise(state: SessionState) -> Summary {
    Summary::new(Folder::Finished.locate("game.txt"), &stamp(state), &TimeZone::UTC)
}

/// As between a page and its worker.
fn send_as_bytes<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

/// Where it starts in each row that has it. There is at least one.
#[track_caller]
fn locate_text(text: &str, screen: &str) -> Vec<Position> {
    let find = |(line, row): (&str, u16)| {
        Some(Position::new(line[..line.find(text)?].chars().count() as u16, row))
    };
    let positions: Vec<_> = screen.lines().zip(0..).filter_map(find).collect();
    assert!(!positions.is_empty(), "no {text} in\n{screen}");
    positions
}

fn stamp(state: SessionState) -> Record {
    Record { state, played: Timestamp::UNIX_EPOCH }
}

impl Driver {
    /// At the menu.
    pub fn launch(settings: Settings, seed: Seed, library: Library) -> Self {
        let (sender, answers) = mpsc::channel();
        let replies = Replies::new(move |message| sender.send(message).unwrap());
        let mut warnings = Vec::new();
        let new_games =
            NewGames::new(seed, rand::random(), library.recall_past_games(&mut warnings));
        let latest = library.find_latest(&mut warnings);
        let (model, effects) = Model::start(ModelStart {
            opening: Opening::Menu,
            settings,
            new_games,
            latest,
            warnings,
            pointer: Pointer::Mouse,
        });
        let mut driver = Self {
            model,
            workers: Workers::new(&library, PretendedConnection::default(), replies.clone()),
            library,
            saved: None,
            has_quit: false,
            sounds: Vec::new(),
            bells: 0,
            clipboard: String::new(),
            clock: Duration::ZERO,
            replies,
            answers,
            tasks: Vec::new(),
        };
        driver.carry_out(effects);
        driver
    }

    pub fn with_settings(settings: Settings) -> Self {
        Self::with_seed(settings, Seed(1))
    }

    pub fn with_seed(settings: Settings, seed: Seed) -> Self {
        Self::launch(settings, seed, create_library(TODAY))
    }

    /// Another window on the same store, whether this one is closed or not.
    pub fn open_second_window(&self, seed: Seed) -> Self {
        Self::launch(build_settings(RuleOptions::default(), "ascii"), seed, self.library.clone())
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
        let library = create_library(TODAY);
        library
            .store
            .write(&Folder::Unfinished.locate(library.store.invent_name()), record)
            .unwrap();
        let mut driver =
            Self::launch(build_settings(RuleOptions::default(), theme), Seed(1), library);
        driver.saved = Some(read_record(record).state);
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
        for message in [Message::Clock(self.clock), message] {
            let effects = self.model.update(message);
            self.carry_out(effects);
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Work(work) => self.serve(work),
                Effect::Task(task) => self.postpone(task),
                Effect::Sound(sound) => self.sounds.push(sound),
                Effect::Ring => self.bells += 1,
                Effect::Suspend | Effect::ChooseFile => {}
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit(_) => self.has_quit = true,
            }
        }
    }

    fn serve(&mut self, work: Work) {
        if let Work::Games(GameWork::Save(_, state)) | Work::Link(LinkWork::Save(state)) = &work {
            self.saved = Some(SessionState::clone(state));
        }
        for long_read in self.workers.serve(vec![work]) {
            self.tasks.push(long_read);
        }
    }

    fn postpone(&mut self, task: Task) {
        let replies = self.replies.clone();
        let run = move || send_as_bytes(&send_as_bytes(&task).run(Threads::NONE));
        self.tasks.push(Box::new(move || replies.send(Message::Answer(run()))));
    }

    /// Presses keys faster than anything can happen in the background.
    pub fn type_ahead(&mut self, keys: &str) {
        for symbol in keys.chars() {
            let key = match symbol {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Escape,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '⇤' => Key::Home,
                '⇥' => Key::End,
                '⌫' => Key::Backspace,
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

    /// Fires at each cell in turn, until the duel ends.
    pub fn sweep(&mut self) -> &mut Self {
        self.press(":a1\n");
        for cell in self.saved.as_ref().unwrap().game.bounds().cells().skip(1) {
            if self.saved.as_ref().unwrap().phase().ending().is_none() {
                self.press(&format!(":{}\n", cell.name()));
            }
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.deliver(Message::Input(Input::Paste(text.to_owned())));
        self.settle();
        self
    }

    /// Takes away the background work, to be finished late.
    pub fn hold_tasks(&mut self) -> Vec<Postponed> {
        std::mem::take(&mut self.tasks)
    }

    pub fn run_tasks(&mut self) {
        loop {
            for task in self.hold_tasks() {
                task();
            }
            let Ok(answer) = self.answers.try_recv() else { return };
            self.deliver(answer);
        }
    }

    /// Hands the model what comes of held work, and lets nothing else happen.
    pub fn finish_late(&mut self, tasks: Vec<Postponed>) {
        for task in tasks {
            task();
        }
        while let Ok(answer) = self.answers.try_recv() {
            self.deliver(answer);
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
        let position = locate_text(text, &self.text())[0];
        self.point(Gesture::Click, self.draw(80, 24).1.find(position))
    }

    pub fn draw(&self, width: u16, height: u16) -> (Buffer, Spots) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let spots = app::draw(&self.model, &mut buffer);
        (buffer, spots)
    }

    pub fn frame(&self) -> Buffer {
        self.draw(80, 24).0
    }

    pub fn text(&self) -> String {
        match self.model.pointer() {
            Pointer::Mouse => self.text_at(80, 24),
            Pointer::Finger => self.text_at(PHONE.width, PHONE.height),
        }
    }

    pub fn text_at(&self, width: u16, height: u16) -> String {
        let (frame, _) = self.draw(width, height);
        let rows = frame
            .content
            .chunks(width.into())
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
