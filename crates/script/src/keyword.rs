use battleship_engine::ExtraRule;
use strum::{IntoStaticStr, VariantArray};

use crate::spelling::{Block, Spelled};

/// The first word of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Keyword {
    Shoot,
    Move,
    Spy,
    PlaceShip,
    Print,
    BoardSize,
    InitPosition,
    SetFleet,
    NextPlayer,
    Reef,
    Ship,
    Plane,
    ExtendedShips,
    AutoShooting,
    CarrierRange,
    Sinking,
    Tactics,
    TightTurns,
    ScoutCarriers,
    CostlyShots,
    MuzzleFlash,
    DamageControl,
    Buoy,
    Score,
    HeadStart,
    WinningScore,
    TurnsLeft,
    Flagship,
    Haven,
    SetAiPlayer,
    Srand,
    Information,
    Save,
}

impl Spelled for Keyword {
    const CHOICES: &[Self] = Self::VARIANTS;
    const USUAL: &[Self] = &[Self::Shoot, Self::Move, Self::Spy];

    fn spell(self) -> &'static str {
        self.into()
    }
}

impl From<ExtraRule> for Keyword {
    fn from(rule: ExtraRule) -> Self {
        match rule {
            ExtraRule::TightTurns => Self::TightTurns,
            ExtraRule::ScoutCarriers => Self::ScoutCarriers,
            ExtraRule::CostlyShots => Self::CostlyShots,
            ExtraRule::MuzzleFlash => Self::MuzzleFlash,
            ExtraRule::DamageControl => Self::DamageControl,
        }
    }
}

impl Keyword {
    pub fn belongs_in(self, block: Block) -> bool {
        match self {
            Self::Print => true,
            Self::Shoot | Self::Move | Self::Spy | Self::PlaceShip => block != Block::State,
            _ => block == Block::State,
        }
    }

    /// The keyword with its arguments.
    pub fn show_form(self) -> String {
        format!("{} {}", self.spell(), self.document().0).trim_end().to_owned()
    }

    pub fn summarise(self) -> &'static str {
        self.document().1
    }

    /// What each argument of the command may be.
    pub fn explain_arguments(self) -> String {
        let names: Vec<_> = self
            .document()
            .0
            .split([' ', '[', ']'])
            .map(|name| name.trim_end_matches(['1', '2']))
            .collect();
        let meanings = ARGUMENTS.iter().filter(|(name, _)| names.contains(name));
        meanings.map(|(_, meaning)| *meaning).collect::<Vec<_>>().join("; ")
    }

    /// What the summary leaves out.
    pub fn give_details(self) -> &'static str {
        match self {
            Self::Shoot => {
                "as in SHOOT 0 CRU 6 7. It destroys the part on that cell, whoever's it is. An extended ship has as many shots a turn, and as much range, as it is long"
            }
            Self::Move => {
                "as in MOVE 0 BAT L. A turn puts the tail on the cell ahead. A ship moves 3 times a turn, a carrier twice"
            }
            Self::Spy => {
                "as in SPY 0 12 4. It watches 3x3 cells, and costs an extended carrier a shot"
            }
            Self::PlaceShip => {
                "as in PLACE_SHIP 4 0 S 0 CAR. It must lie in your zone, and touch no other"
            }
            Self::Print => {
                "inside a turn it shows what that player sees, and elsewhere both fleets"
            }
            _ => "",
        }
    }

    fn document(self) -> (&'static str, &'static str) {
        match self {
            Self::Shoot => ("[i C] y x", "fire; extended mode names the ship"),
            Self::Move => ("i C M", "move a ship"),
            Self::Spy => ("[i] y x", "send a plane; auto mode names no carrier"),
            Self::PlaceShip => ("y x D i C", "place a ship by its head"),
            Self::Print => ("style", "print the board"),
            Self::BoardSize => ("h w", "set the rows and columns"),
            Self::InitPosition => ("P y1 x1 y2 x2", "set a starting zone"),
            Self::SetFleet => ("P n n n n", "set the counts of CAR, BAT, CRU and DES"),
            Self::NextPlayer => ("P", "say who moves next"),
            Self::Reef => ("y x", "add a reef"),
            Self::Ship => ("P y x D i C bits", "place a ship anywhere, with damage"),
            Self::Plane => ("P y x", "give a player a plane"),
            Self::ExtendedShips => ("", "give each ship its own cannon and engine"),
            Self::AutoShooting => ("", "match shots to extended ships automatically"),
            Self::CarrierRange => ("r", "limit how far carriers fire and send planes"),
            Self::Sinking => ("", "have a ship sink once all its parts are destroyed"),
            Self::Tactics => ("", "turn on all the rules of the shipped maps"),
            Self::TightTurns => {
                ("", "have ships turn about the cannon, and go astern for two moves")
            }
            Self::ScoutCarriers => ("", "have carriers send planes, and never shoot"),
            Self::CostlyShots => ("", "have each shot or plane take one of the ship's moves"),
            Self::MuzzleFlash => ("", "show the enemy where each shot comes from"),
            Self::DamageControl => {
                ("", "leave a ship one shot without its cannon, and one move without its engine")
            }
            Self::Buoy => ("y x", "add a buoy, which scores for the stronger side at it"),
            Self::Score => ("P points", "set a score"),
            Self::HeadStart => ("points", "give points to whoever moves second"),
            Self::WinningScore => ("points", "set the score that wins"),
            Self::TurnsLeft => {
                ("t", "end the battle after so many turns, and let the higher score win")
            }
            Self::Flagship => ("P i C", "have a player lose with this ship"),
            Self::Haven => ("P y1 x1 y2 x2", "have a player win by reaching this water"),
            Self::SetAiPlayer => ("P", "have the computer write a player's turn"),
            Self::Srand => ("seed", "seed the computer"),
            Self::Information => ("P words", "keep a note"),
            Self::Save => ("", "print the game as a script"),
        }
    }
}

pub const ARGUMENTS: [(&str, &str); 14] = [
    ("P", "P is A or B"),
    ("y", "y and x are a row and a column, from 0, of up to 9 digits"),
    ("D", "D is N, E, S or W"),
    ("i", "i is the ship's index in its class, from 0"),
    ("C", "C is CAR, BAT, CRU or DES"),
    ("M", "M is F, L or R, or B for astern after TIGHT_TURNS"),
    ("bits", "bits is a 1 (intact) or a 0 for each part"),
    ("style", "style is 0, or 1 for coordinates and parts"),
    ("h", "h and w are from 1 to 10000"),
    ("r", "r is from 1 to 10000"),
    ("n", "n is from 0 to 10"),
    ("points", "points is from 0 to 65535"),
    ("t", "t is from 1 to 10000, and counts both players' turns"),
    ("seed", "seed is from 0 to 4294967295"),
];
