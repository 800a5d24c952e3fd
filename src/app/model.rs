mod background;
mod game;
mod input;
mod loading;
mod mouse;
mod navigation;
mod online;
mod paste;
mod touch;

use std::mem;
use std::time::Duration;

use battleship_engine::Rules;
use battleship_game::history::Summary;
use battleship_game::session::{MatchView, Session, SessionId, SessionState, SessionView};
use battleship_net::{BadCode, Code};
use jiff::civil::Date;

use self::input::InputState;
use super::computation::Computed;
use super::effect::{Effect, GameWork, Work};
use super::friend::Friend;
use super::input::{Pointer, Question};
use super::keys::{Command, Entry};
use super::message::{Inspection, Message, SaveState};
use super::new_games::NewGames;
use super::overlay::Overlay;
use super::play::Play;
use super::request::{Destination, GameChoice, Notice, Request};
use super::scene::Scene;
use super::screen::Screen;
use super::screens::lobby::state::LobbyScreen;
use super::screens::menu::state::MenuScreen;
use super::settings::{SettingChange, Settings, Switch};
use super::sound::Sound;
use super::stack::ScreenStack;
use super::task::Answer;

/// All that the game starts from.
pub struct ModelStart {
    pub opening: Opening,
    pub settings: Settings,
    pub new_games: NewGames,
    /// The game to continue.
    pub latest: Option<Summary>,
    pub warnings: Vec<String>,
    /// Until a finger is first used.
    pub pointer: Pointer,
}

/// What the game opens on.
pub enum Opening {
    Menu,
    Game(Box<Session>),
    LatestGame,
    Lobby(Box<LobbyScreen>),
    /// Join with the code of the link that has opened the page.
    Link(Result<Code, BadCode>),
    Replay(Box<SessionState>),
    Daily(Option<Date>),
    Assistant(Option<Rules>),
    Campaign,
}

pub struct Model {
    screens: ScreenStack,
    overlay: Option<Overlay>,
    notice: Option<Notice>,
    /// For as long as one of the screens is a game's.
    play: Option<Play>,
    /// From the first try at pairing until it is hung up.
    link: Option<OpenLink>,
    settings: Settings,
    new_games: NewGames,
    input: InputState,
    front_end: FrontEnd,
    effects: Vec<Effect>,
}

struct OpenLink {
    id: SessionId,
    /// Once the two are paired.
    friend: Option<Friend>,
}

/// What the model knows of the front end and its workers.
struct FrontEnd {
    now: Duration,
    save_state: SaveState,
    is_computing: bool,
    has_audio: bool,
}

impl Model {
    /// With the effects of the first screen.
    pub fn start(
        ModelStart { opening, settings, new_games, latest, warnings, pointer }: ModelStart,
    ) -> (Self, Vec<Effect>) {
        let mut model = Self {
            screens: ScreenStack::new(MenuScreen::new(latest)),
            overlay: None,
            notice: Notice::abridge(&warnings),
            play: None,
            link: None,
            settings,
            new_games,
            input: InputState::default(),
            front_end: FrontEnd {
                now: Duration::ZERO,
                save_state: SaveState::Saved,
                is_computing: false,
                has_audio: true,
            },
            effects: Vec::new(),
        };
        model.input.touch.pointer = pointer;
        match opening {
            Opening::Menu => {}
            Opening::Game(session) => model.begin(*session),
            Opening::LatestGame => model.start_game(GameChoice::Resumed(None)),
            Opening::Lobby(lobby) => model.open_lobby(Ok(*lobby)),
            Opening::Link(code) => model.follow_link(code),
            Opening::Replay(state) => model.inspect(Inspection::Replay, &state),
            Opening::Campaign => model.open(Destination::Campaign),
            Opening::Daily(date) => model.open(Destination::Daily(date)),
            Opening::Assistant(rules) => model.open(Destination::Assistant(rules)),
        }
        let effects = model.settle();
        (model, effects)
    }

    /// The same messages always give the same model and the same effects.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Clock(now) => {
                self.front_end.now = self.front_end.now.max(now);
                return Vec::new();
            }
            Message::Tick(time) => self.advance(time),
            Message::Input(input) => self.receive(input),
            Message::Closed => self.quit(),
            Message::Answer(Answer::Decided(decision)) => {
                self.change_session(|session| session.accept(decision))
            }
            Message::Answer(Answer::Computed(Computed::Odds(_, Err(error)))) => {
                // Without asking again until something else happens.
                self.front_end.is_computing = false;
                self.warn(format!("There are no odds: {error}."));
                return Vec::new();
            }
            Message::Answer(Answer::Computed(computed)) => self.accept_computed(computed),
            Message::Loaded(loaded) => self.finish_loading(loaded),
            Message::Listed(batch) => self.accept_batch(batch),
            Message::Gathered(evidence) => self.accept_evidence(*evidence),
            Message::DailiesCounted(dailies) => self.screens.menu_mut().dailies = Some(dailies),
            Message::Compared(id, comparison) => {
                self.add_details(id, |details| details.comparison = comparison)
            }
            Message::FileRead(text) => self.import(text),
            Message::StorageNotices(lines) => {
                self.notice = Notice::abridge(&lines).or(self.notice.take())
            }
            Message::Saving(state) => self.front_end.save_state = state,
            Message::Link(id, event) => self.hear(id, event),
            Message::NoAudioDevice => {
                self.front_end.has_audio = false;
                self.warn("No audio device was found, so the game stays silent.")
            }
        }
        self.settle()
    }

    /// Whether the model wants a [`Message::Tick`] every [`FRAME_TIME`](super::FRAME_TIME).
    pub fn is_animating(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_animating)
            || matches!(self.screen(), Screen::Replay(replay) if replay.is_playing())
    }

    /// The table of commands of everything that can be on the screen.
    pub fn list_tables() -> Vec<Vec<Entry>> {
        let overlays = [Overlay::Question(Question::Leave), Overlay::open_log(0)];
        let screens = Screen::list_tables().into_iter().map(|table| add_common(table, Entry::CHAT));
        screens.chain(overlays.iter().map(Overlay::commands)).collect()
    }

    pub(super) fn screen(&self) -> &Screen {
        self.screens.top()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        self.play.as_ref().map(Play::scene).unwrap_or_default()
    }

    /// The game as the words tell it, if its screen is on top.
    pub(super) fn shown_game(&self) -> Option<&SessionView> {
        let play = self.play.as_ref().filter(|_| self.screen().is_of_game())?;
        Some(play.scene().told_view(play.session.view()))
    }

    /// The friend of an online match, and the game as it stands.
    pub(super) fn friend(&self) -> Option<(&Friend, &SessionView)> {
        Some((self.link.as_ref()?.friend.as_ref()?, self.play.as_ref()?.session.view()))
    }

    pub(super) fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub(super) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(super) fn save_state(&self) -> SaveState {
        self.front_end.save_state
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The commands in force.
    pub(super) fn commands(&self) -> Vec<Entry> {
        match &self.overlay {
            Some(Overlay::Line(_)) if self.screen().is_form() => {
                vec![Entry::new(&[Command::Act], "keep", ""), Entry::CANCEL]
            }
            Some(overlay) => self.keep_offered(overlay.commands()),
            None => self.list_screen_commands(),
        }
    }

    /// The commands on offer, leaving any overlay aside.
    pub(super) fn list_screen_commands(&self) -> Vec<Entry> {
        let can_chat =
            self.friend().and_then(|(_, view)| view.online).is_some_and(MatchView::can_go_on);
        self.keep_offered(add_common(self.screen().commands(), Entry::CHAT.offer_if(can_chat)))
    }

    fn keep_offered(&self, mut table: Vec<Entry>) -> Vec<Entry> {
        table.retain(|entry| {
            entry.is_offered && entry.commands[0].exists_on(&self.settings.platform)
        });
        table
    }

    /// Does what any message may have made possible or necessary.
    fn settle(&mut self) -> Vec<Effect> {
        self.take_waiting_input();
        self.ring_after_wait();
        self.repeat_bot_failure();
        self.play_sounds();
        self.save_notebook();
        self.start_background_work();
        mem::take(&mut self.effects)
    }

    fn fulfil(&mut self, request: Request) {
        match request {
            Request::Notify(notice) => self.notify(notice),
            Request::Ask(question) => self.ask(question),
            Request::Type(text) => self.open_line(&text),
            Request::OpenLog(entries) => self.overlay = Some(Overlay::open_log(entries)),
            Request::Open(destination) => self.open(destination),
            Request::Close => self.close_screen(),
            Request::Change(change) => self.change_setting(change),
            Request::ChangeFirst(change, input) => {
                self.change_setting(change);
                self.dispatch(input);
            }
            Request::SelectScenario(position) => {
                self.settings.scenarios.select_position(position);
                self.screens.top_mut().renew_preview(&self.settings);
            }
            Request::Start(game) => self.start_game(game),
            Request::Game(request) => self.serve_game(request),
            Request::Pair(pairing) => self.pair(pairing),
            Request::Copy(text) => self.effects.push(Effect::Copy(text)),
            Request::Download(file) => self.queue(Work::Games(GameWork::Download(file))),
            Request::ChooseFile => self.effects.push(Effect::ChooseFile),
            Request::Delete(file) => self.queue(Work::Games(GameWork::Delete(file))),
            Request::ForgetPastGames => self.forget_past_games(),
        }
    }

    /// Turning sound on gives a sample of it.
    fn change_setting(&mut self, change: SettingChange) {
        if change == SettingChange::Switch(Switch::Sound, true) {
            self.effects.push(Effect::Sound(Sound::YourTurn));
        }
        let choices = self.settings.apply(change);
        if choices.rules.is_some() || choices.scenario.is_some() {
            self.screens.top_mut().renew_preview(&self.settings);
        }
        self.queue(Work::Remember(choices.into()));
    }

    fn advance(&mut self, time: Duration) {
        if let Some((play, screen)) = self.game_mut() {
            play.advance(time, screen);
        }
        if let Screen::Replay(replay) = self.screens.top_mut() {
            replay.advance(time);
        }
    }

    fn play_sounds(&mut self) {
        let sounds = self.play.iter_mut().flat_map(Play::take_sounds);
        self.effects
            .extend(sounds.filter(|_| self.settings.is_on(Switch::Sound)).map(Effect::Sound));
    }

    fn quit(&mut self) {
        self.save_cursor();
        self.save_notebook();
        let warning = self.warn_of_undelivered();
        self.hang_up();
        self.effects.push(Effect::Quit(warning));
    }

    fn notify(&mut self, notice: Notice) {
        if let Notice::Error(_) = self.notice.insert(notice) {
            self.stop_paste();
        }
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Warning(text.into()));
    }

    fn queue(&mut self, work: Work) {
        self.effects.push(Effect::Work(work));
    }

    /// For work whose answer the next keys are meant for.
    fn load(&mut self, work: Work) {
        self.input.is_loading = true;
        self.queue(work);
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
