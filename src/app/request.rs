//! What a screen can ask the model for.

use std::sync::Arc;

use battleship_ai::Level;
use battleship_engine::{Player, Rules};
use battleship_game::session::{Action, Mission, Occupant, Scenario, SessionView};
use battleship_game::store::StoredFile;
use battleship_game::wording::Refusal;
use jiff::civil::Date;
use strum::VariantArray;

use super::effect::Pairing;
use super::input::{Question, ScreenInput};
use super::message::Inspection;
use super::settings::{SettingChange, Settings};

#[derive(Debug)]
pub enum Request {
    Notify(Notice),
    Ask(Question),
    /// Open a line that starts with this text.
    Type(String),
    /// Show the log, which has this many entries.
    OpenLog(usize),
    Open(Destination),
    /// Close this screen, and show the one beneath.
    Close,
    Change(SettingChange),
    /// Change a setting, and then hand the screen this input again.
    ChangeFirst(SettingChange, ScreenInput),
    /// Choose the scenario at this position, without remembering it.
    SelectScenario(usize),
    Start(GameChoice),
    Game(GameRequest),
    Pair(Pairing),
    Copy(String),
    Download(StoredFile),
    ChooseFile,
    Delete(StoredFile),
    ForgetPastGames,
}

#[derive(Debug)]
pub enum Destination {
    Settings(SettingsUse),
    Scenarios,
    Campaign,
    Online,
    /// Offer the game of the settings to a friend.
    Host(Network),
    Join(Network),
    History,
    Standings,
    /// Today's challenge, or that of this date.
    Daily(Option<Date>),
    /// With these rules, or else those that it had last.
    Assistant(Option<Rules>),
    NextBoard(Rules),
    /// The settings, starting from the assistant's rules.
    AssistantRules(Rules),
    StoredGame(Inspection, StoredFile),
    Review(Arc<SessionView>),
    /// The worst shots of this game.
    Retry(Arc<SessionView>),
    /// Those of the latest games.
    Drill,
}

#[derive(Debug)]
pub enum GameChoice {
    /// The game of the settings, against this opponent.
    Chosen(Occupant),
    /// The chosen scenario, from this side.
    Scenario(Player, Occupant),
    /// With the scenario as the campaign has prepared it.
    Mission(Mission, Box<Scenario>),
    DailyPractice(Date),
    /// Play on in this stored game, or else in the latest.
    Resumed(Option<StoredFile>),
}

/// About the game in progress.
#[derive(Debug)]
pub enum GameRequest {
    Act(Action),
    /// The next person is at the keyboard.
    TakeSeat,
    /// Leave a game in which nothing has been done, for where it was set up.
    ReturnToSetUp,
    /// Leave the game for the menu.
    Leave,
    /// Leave a finished battle for the list of them.
    ChooseNextBattle,
    Rematch,
    /// The same rules, against this level.
    Challenge(Level),
    Replay,
    Export,
}

/// What the settings screen is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsUse {
    SinglePlayer,
    Multiplayer,
    Online(Network),
    Assistant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Network {
    #[default]
    Internet,
    Local,
}

/// A line for the player, shown until their next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Warning(String),
    Error(String),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::Error(refusal.to_string())
    }
}

impl SettingsUse {
    pub fn find_opponent(self, settings: &Settings) -> Occupant {
        match self {
            Self::SinglePlayer => Occupant::Computer(settings.level),
            Self::Multiplayer | Self::Assistant => Occupant::Person,
            Self::Online(_) => Occupant::Remote,
        }
    }
}

impl Request {
    pub fn act(action: impl Into<Action>) -> Self {
        Self::Game(GameRequest::Act(action.into()))
    }

    pub fn warn(text: impl Into<String>) -> Self {
        Self::Notify(Notice::Warning(text.into()))
    }

    pub fn refuse(refusal: impl Into<Refusal>) -> Self {
        Self::Notify(refusal.into().into())
    }
}

impl Notice {
    /// The first few of some messages from storage.
    pub fn abridge(lines: &[String]) -> Option<Self> {
        const MOST_SHOWN: usize = 2;
        let text = match lines.split_at_checked(MOST_SHOWN) {
            Some((shown, others @ [_, ..])) => {
                format!("{} ({} more like these.)", shown.join(" "), others.len())
            }
            _ => lines.join(" "),
        };
        (!lines.is_empty()).then_some(Self::Warning(text))
    }
}
