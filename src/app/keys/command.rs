//! What a player can ask for.

use battleship_engine::Heading;
use battleship_game::platform::Platform;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Command {
    Left,
    Up,
    Down,
    Right,
    Act,
    Back,
    Help,
    Quit,
    Yes,
    No,
    SinglePlayer,
    Multiplayer,
    Rotate,
    AutoPlace,
    Undo,
    Type,
    Rematch,
    NextShip,
    PreviousShip,
    Forward,
    TurnLeft,
    TurnRight,
    Plane,
    FireAll,
    Repeat,
    EndTurn,
    Export,
    Resign,
    ResignDuel,
    Odds,
    Continue,
    History,
    Record,
    Replay,
    Review,
    Delete,
    Forget,
    First,
    Last,
    SwitchPlayer,
    FleetBattles,
    Log,
    Sound,
    VisitShip,
    Route,
    Astern,
    Overlay,
    Zoom,
    Campaign,
    UndoMove,
    BattleLog,
    ChangeSide,
    NextBattle,
    Fog,
    Online,
    Chat,
    Copy,
    Daily,
    Assistant,
    Miss,
    Hit,
    Sunk,
    BestShot,
    NewBoard,
    NextBoard,
    ChangeRules,
    NextMistake,
    PreviousMistake,
    Download,
    OpenFile,
    Retry,
    NextCaptain,
}

impl Command {
    /// A page is left by closing it, and a terminal's records are files already.
    pub fn exists_on(self, platform: &Platform) -> bool {
        match self {
            Self::Quit => !platform.is_browser(),
            Self::Download | Self::OpenFile => platform.is_browser(),
            _ => true,
        }
    }

    /// The way that the command moves a cursor.
    pub fn direction(self) -> Option<Heading> {
        match self {
            Self::Left => Some(Heading::West),
            Self::Up => Some(Heading::North),
            Self::Down => Some(Heading::South),
            Self::Right => Some(Heading::East),
            _ => None,
        }
    }
}

impl From<Heading> for Command {
    fn from(direction: Heading) -> Self {
        match direction {
            Heading::West => Self::Left,
            Heading::North => Self::Up,
            Heading::South => Self::Down,
            Heading::East => Self::Right,
        }
    }
}
