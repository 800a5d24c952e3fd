//! The screens. Each holds only its cursor and selection, and asks the model for everything else.

mod assistant;
mod battle;
mod battles;
mod daily;
mod handoff;
mod history;
mod listing;
mod lobby;
mod menu;
mod online;
mod placement;
mod record;
mod replay;
mod result;
mod review;
mod settings;
mod shooting;

pub use assistant::AssistantScreen;
pub use battle::{BattleScreen, Click, Intent, Prompt, Selection};
pub use battles::BattlesScreen;
pub use daily::DailyScreen;
pub use handoff::HandoffScreen;
pub use history::HistoryScreen;
pub use listing::{Listing, RowCursor};
pub use lobby::{CodeWarning, LobbyScreen, LobbyStage};
pub use menu::MenuScreen;
pub use online::{OnlineRow, OnlineScreen};
pub use placement::{PlacementScreen, Proposal};
pub use record::StandingsScreen;
pub use replay::ReplayScreen;
pub use result::ResultScreen;
pub use review::ReviewScreen;
pub use settings::{Section, Setting, SettingsScreen, find_duel_rules};
pub use shooting::ShootingScreen;

use super::request::{Question, Request, ScreenInput, SettingsUse};
use crate::keys::{Command, Entry};
use crate::session::{Action, GameEvent, GameView, SeatMemory, SessionView};
use crate::settings::Settings;

/// A screen that needs no game in progress.
pub enum Screen {
    Settings(Box<SettingsScreen>),
    Battles(Box<BattlesScreen>),
    Online(OnlineScreen),
    Lobby(Box<LobbyScreen>),
    History(HistoryScreen),
    Record(Box<StandingsScreen>),
    Daily(Box<DailyScreen>),
    Assistant(Box<AssistantScreen>),
    Replay(Box<ReplayScreen>),
    Review(Box<ReviewScreen>),
}

/// A screen of the game in progress.
pub enum GameScreen {
    Handoff(HandoffScreen),
    Placement(PlacementScreen),
    Shooting(Box<ShootingScreen>),
    Battle(BattleScreen),
    Result(ResultScreen),
}

impl Screen {
    pub(super) fn list_tables() -> Vec<Vec<Entry>> {
        vec![
            SettingsScreen::list_commands(SettingsUse::SinglePlayer, Setting::Rules),
            BattlesScreen::commands(),
            OnlineScreen::default().commands(),
            LobbyScreen::list_commands(None),
            HistoryScreen::default().commands(),
            StandingsScreen::commands(),
            ReplayScreen::list_commands(None),
            ReviewScreen::commands(),
            DailyScreen::commands(),
            AssistantScreen::list_marking_commands(None),
            AssistantScreen::list_choosing_commands(),
        ]
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        match self {
            Self::Settings(screen) => SettingsScreen::list_commands(screen.mode, screen.selected),
            Self::Battles(_) => BattlesScreen::commands(),
            Self::Online(screen) => screen.commands(),
            Self::Lobby(screen) => LobbyScreen::list_commands(Some(screen)),
            Self::History(screen) => screen.commands(),
            Self::Record(_) => StandingsScreen::commands(),
            Self::Replay(screen) => ReplayScreen::list_commands(Some(screen)),
            Self::Review(_) => ReviewScreen::commands(),
            Self::Daily(_) => DailyScreen::commands(),
            Self::Assistant(screen) => screen.commands(),
        }
    }

    pub(super) fn is_on_name(&self) -> bool {
        match self {
            Self::Settings(screen) => screen.selected.named_player().is_some(),
            Self::Online(screen) => screen.selected == OnlineRow::Name,
            _ => false,
        }
    }

    /// On a name's row a letter is text, unless it is needed to leave the row.
    pub(super) fn takes_as_text(&self, letter: char, command: Command) -> bool {
        let leaves_row = matches!(command, Command::Up | Command::Down) && letter.is_lowercase();
        self.is_on_name() && letter.is_alphabetic() && !leaves_row
    }

    pub(super) fn update(
        &mut self,
        input: &ScreenInput,
        settings: &mut Settings,
    ) -> Option<Request> {
        match self {
            Self::Assistant(screen) => screen.update(input),
            _ if *input == ScreenInput::Command(Command::Back) => Some(Request::Close),
            Self::Settings(screen) => screen.update(input, settings),
            Self::Battles(screen) => screen.update(input, settings),
            Self::Online(screen) => screen.update(input, settings),
            Self::Lobby(screen) => screen.update(input),
            Self::History(screen) => screen.update(input),
            Self::Record(screen) => screen.update(input),
            Self::Replay(screen) => screen.update(input),
            Self::Daily(screen) => screen.update(input),
            Self::Review(screen) => {
                screen.update(input);
                None
            }
        }
    }
}

impl GameScreen {
    /// The screen for the stage that a game is at, as the viewer left it.
    pub(super) fn new(view: &SessionView, memory: &SeatMemory, is_shaded: bool) -> Self {
        match (view.phase.ending(), &view.game) {
            (Some(ending), _) => Self::Result(ResultScreen::new(view, ending)),
            _ if view.placing.is_some() => Self::Placement(PlacementScreen::new(view, memory)),
            (None, GameView::Duel(duel)) => {
                Self::Shooting(ShootingScreen::new(duel, view.viewer, memory, is_shaded).into())
            }
            (None, GameView::Battle(battle)) => Self::Battle(BattleScreen::new(battle, memory)),
        }
    }

    pub(super) fn list_tables() -> Vec<Vec<Entry>> {
        vec![
            PlacementScreen::list_commands(None),
            ShootingScreen::list_commands(None),
            BattleScreen::default().commands(None),
            ResultScreen::list_commands(None),
        ]
    }

    pub(super) fn commands(&self, view: &SessionView) -> Vec<Entry> {
        match self {
            Self::Handoff(_) => Vec::new(),
            Self::Placement(screen) => PlacementScreen::list_commands(Some((screen, view))),
            Self::Shooting(_) => ShootingScreen::list_commands(Some(view)),
            Self::Battle(screen) => screen.commands(Some(view)),
            Self::Result(_) => ResultScreen::list_commands(Some(view)),
        }
    }

    pub(super) fn update(&mut self, input: ScreenInput, view: &SessionView) -> Option<Request> {
        match (self, input) {
            (_, ScreenInput::Confirmed(Question::Leave)) => Some(Request::Leave),
            (_, ScreenInput::Confirmed(Question::Resign)) => Some(Request::Act(Action::Resign)),
            (_, ScreenInput::Command(Command::Log)) => {
                Some(Request::OpenLog(view.duel()?.volleys.len()))
            }
            (_, ScreenInput::Command(Command::BattleLog)) => {
                Some(Request::OpenLog(view.battle()?.logbook.turns().len()))
            }
            (Self::Handoff(screen), input) => screen.update(&input),
            (Self::Placement(screen), input) => screen.update(&input, view),
            (Self::Shooting(screen), input) => screen.update(&input, view.duel()?, view.viewer),
            (Self::Battle(screen), input) => screen.update(&input, view.battle()?),
            (Self::Result(screen), input) => screen.update(&input, view),
        }
    }

    pub(super) fn observe(&mut self, events: &[GameEvent], view: &SessionView) {
        match (self, view.battle()) {
            (Self::Placement(screen), _) => screen.observe(events),
            (Self::Battle(screen), Some(battle)) => screen.observe(events, battle),
            _ => {}
        }
    }

    /// Notes what the person should find again on their next turn.
    pub(super) fn remember(&self, memory: &mut SeatMemory) {
        match self {
            Self::Placement(screen) => memory.cursor = Some(screen.cursor.cell),
            Self::Shooting(screen) => memory.cursor = Some(screen.aim.cell()),
            Self::Battle(screen) => screen.selection.remember(memory),
            Self::Handoff(_) | Self::Result(_) => {}
        }
    }
}
