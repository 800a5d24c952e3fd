mod background;
mod input;
mod loading;
mod mouse;
mod online;
mod paste;
mod requests;

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

use battleship_engine::Rules;
use jiff::civil::Date;

use self::mouse::Mouse;
use super::friend::Friend;
use super::message::{Effect, Input, Inspection, Message, SaveState, StorageRequest};
use super::new_games::NewGames;
use super::overlay::Overlay;
use super::play::{Play, Scene};
use super::request::{Notice, Question, Request};
use super::screens::{GameScreen, LobbyScreen, MenuScreen, Screen};
use crate::history::Summary;
use crate::keys::{Command, Entry};
use crate::session::online::MatchView;
use crate::session::{Session, SessionId, SessionState, SessionView};
use crate::settings::{Settings, Switch};
use crate::sound::Sound;

/// What the game opens on.
pub enum Opening {
    Menu,
    Game(Session),
    LatestGame,
    Lobby(Box<LobbyScreen>),
    Replay(SessionState),
    Daily(Option<Date>),
    Assistant(Option<Rules>),
}

/// Three layers: the menu, the game over it, and other screens over both.
pub struct Model {
    menu: MenuScreen,
    play: Option<Play>,
    /// The id of the link, from the first try at pairing until it is hung up.
    link: Option<SessionId>,
    friend: Option<Friend>,
    origin: Origin,
    screens: Vec<Screen>,
    overlay: Option<Overlay>,
    notice: Option<Notice>,
    save_state: SaveState,
    settings: Settings,
    new_games: NewGames,
    /// The line typed last outside a game. In a game, each seat keeps its own.
    last_line: String,
    /// Input that is meant for a screen which is still being read from disk.
    held_input: VecDeque<Input>,
    mouse: Mouse,
    is_loading: bool,
    /// Only one computation runs at a time, beside the computer's thinking.
    is_computing: bool,
    has_audio: bool,
    /// When the latest message came.
    now: Instant,
    effects: Vec<Effect>,
}

/// Where the latest game was set up.
#[derive(Clone, Copy)]
enum Origin {
    Settings,
    Battles,
    Menu,
}

/// The layer on top.
#[derive(Clone, Copy)]
pub enum Focus<'model> {
    Menu(&'model MenuScreen),
    Game(Scene<'model>),
    Other(&'model Screen),
}

impl Focus<'_> {
    /// Whether a cell of a duel's board is being chosen.
    fn has_aim(self) -> bool {
        match self {
            Self::Game(scene) => matches!(scene.screen, GameScreen::Shooting(_)),
            Self::Other(Screen::Assistant(screen)) => screen.choices.is_empty(),
            _ => false,
        }
    }
}

impl Model {
    pub fn new(
        opening: Opening,
        settings: Settings,
        new_games: NewGames,
        latest: Option<Summary>,
        warnings: &[String],
    ) -> Self {
        let mut model = Self {
            menu: MenuScreen::new(latest),
            play: None,
            link: None,
            friend: None,
            origin: Origin::Settings,
            screens: Vec::new(),
            overlay: None,
            notice: Notice::abridge(warnings),
            save_state: SaveState::Saved,
            settings,
            new_games,
            last_line: String::new(),
            held_input: VecDeque::new(),
            mouse: Mouse::default(),
            is_loading: false,
            is_computing: false,
            has_audio: true,
            now: Instant::now(),
            effects: Vec::new(),
        };
        match opening {
            Opening::Menu => {}
            Opening::Game(session) => model.begin(Play::new(session, &model.settings)),
            Opening::LatestGame => model.resume(None),
            Opening::Lobby(lobby) => model.open_lobby(Ok(*lobby)),
            Opening::Replay(state) => model.inspect(Inspection::Replay, &state),
            Opening::Daily(date) => model.fulfil(Request::OpenDaily(date)),
            Opening::Assistant(rules) => model.fulfil(Request::OpenAssistant(rules)),
        }
        model
    }

    /// The table of everything that can be on the screen.
    pub fn list_tables() -> Vec<Vec<Entry>> {
        let screens =
            [Screen::list_tables(), GameScreen::list_tables(), vec![MenuScreen::commands()]];
        let overlays = [Overlay::Question(Question::Leave), Overlay::open_log(0)];
        screens
            .concat()
            .into_iter()
            .map(|table| add_common(table, Entry::CHAT))
            .chain(overlays.iter().map(Overlay::commands))
            .collect()
    }

    pub fn focus(&self) -> Focus<'_> {
        match (self.screens.last(), &self.play) {
            (Some(screen), _) => Focus::Other(screen),
            (None, Some(play)) => Focus::Game(play.scene()),
            (None, None) => Focus::Menu(&self.menu),
        }
    }

    /// The friend of an online match, and the game as it stands.
    pub fn friend(&self) -> Option<(&Friend, &SessionView)> {
        Some((self.friend.as_ref()?, self.play.as_ref()?.session.view()))
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// Whether a line is being typed, and no notice covers it.
    pub fn shows_line(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Line(_))) && self.notice.is_none()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn save_state(&self) -> SaveState {
        self.save_state
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the model wants a [`Message::Tick`] every [`FRAME_TIME`](super::FRAME_TIME).
    pub fn is_animating(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_animating)
            || matches!(self.screens.last(), Some(Screen::Replay(replay)) if replay.is_playing())
    }

    /// The commands in force.
    pub fn commands(&self) -> Vec<Entry> {
        match (&self.overlay, self.focus()) {
            (Some(Overlay::Line(_)), Focus::Other(Screen::Settings(_) | Screen::Online(_))) => {
                vec![Entry::new(&[Command::Act], "keep", ""), Entry::CANCEL]
            }
            (Some(overlay), _) => keep_offered(overlay.commands()),
            (None, _) => self.list_screen_commands(),
        }
    }

    /// The commands on offer, leaving any overlay aside.
    pub fn list_screen_commands(&self) -> Vec<Entry> {
        let table = match self.focus() {
            Focus::Menu(_) => MenuScreen::commands(),
            Focus::Game(scene) => scene.screen.commands(scene.view),
            Focus::Other(screen) => screen.commands(),
        };
        let can_chat =
            self.friend().and_then(|(_, view)| view.online).is_some_and(MatchView::can_go_on);
        keep_offered(add_common(table, Entry::CHAT.offer_if(can_chat)))
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        self.now = now;
        match message {
            Message::Started => {}
            Message::Input(input) => self.receive(input),
            Message::Closed => self.quit(),
            Message::Tick(time) => self.advance(time),
            Message::Decided(decision) => self.change_session(|session| session.accept(decision)),
            Message::OddsCounted(chart, Ok(odds)) => self.accept_odds(chart, odds),
            Message::OddsCounted(_, Err(error)) => {
                // Without asking again until something else happens.
                self.is_computing = false;
                self.warn(format!("There are no odds: {error}."));
                return Vec::new();
            }
            Message::Loaded(loaded) => self.finish_loading(loaded),
            Message::Listed(batch) => self.accept_batch(batch),
            Message::Saving(state) => self.save_state = state,
            Message::Judged(view, judgements) => self.accept_judgements(&view, &judgements),
            Message::Found(enquiry, finding) => self.accept_finding(&enquiry, finding),
            Message::Studied(study) => self.accept_study(*study),
            Message::NewBestFound(id, new_best) => {
                self.add_details(id, |details| details.new_best = Some(new_best))
            }
            Message::Scored(id, scorecard) => {
                self.add_details(id, |details| details.streak = Some(scorecard.dailies.streak))
            }
            Message::Link(id, event) => self.hear(id, event),
            Message::NoAudioDevice => {
                self.has_audio = false;
                self.warn("No audio device was found, so the game stays silent.")
            }
            Message::StorageNotices(lines) => {
                self.notice = Notice::abridge(&lines).or(self.notice.take())
            }
        }
        self.take_waiting_input();
        self.ring_after_wait();
        self.play_sounds();
        self.save_notebook();
        self.start_background_work();
        mem::take(&mut self.effects)
    }

    fn advance(&mut self, time: Duration) {
        if let Some(play) = &mut self.play {
            play.advance(time);
        }
        if let Some(Screen::Replay(replay)) = self.screens.last_mut() {
            replay.advance(time);
        }
    }

    /// Turning sound on gives a sample of it.
    fn play_sounds(&mut self) {
        let sample = self.settings.changes.switches.get(Switch::Sound).map(|_| Sound::YourTurn);
        let sounds = self.play.iter_mut().flat_map(Play::take_sounds).chain(sample);
        self.effects
            .extend(sounds.filter(|_| self.settings.is_on(Switch::Sound)).map(Effect::Play));
    }

    /// The game, if it is the layer on top.
    fn focused_play(&mut self) -> Option<&mut Play> {
        self.play.as_mut().filter(|_| self.screens.is_empty())
    }

    fn is_at_handoff(&self) -> bool {
        matches!(self.focus(), Focus::Game(Scene { screen: GameScreen::Handoff(_), .. }))
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Warning(text.into()));
    }

    fn store(&mut self, request: StorageRequest) {
        self.effects.push(Effect::Store(request));
    }

    /// Sends a request whose answer the next keys are meant for.
    fn load(&mut self, request: StorageRequest) {
        self.is_loading = true;
        self.store(request);
    }
}

/// Every screen that has commands has those for chat and sound, before the help. The assistant makes
/// no sound, and needs that key for a miss.
fn add_common(mut table: Vec<Entry>, chat: Entry) -> Vec<Entry> {
    let find = |command| table.iter().position(|entry| entry.commands.contains(&command));
    if let (Some(place), None) = (find(Command::Help), find(Command::Miss)) {
        table.splice(place..place, [chat, Entry::SOUND]);
    }
    table
}

fn keep_offered(table: Vec<Entry>) -> Vec<Entry> {
    table.into_iter().filter(|entry| entry.is_offered).collect()
}
