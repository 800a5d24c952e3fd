//! What `help` says of the question that was asked.

use battleship_ai::Level;
use battleship_engine::{Gunnery, Phase, Preset};
use battleship_game::session::{Ruleset, SessionView};
use battleship_game::wording::rules::explain_level;
use itertools::{Itertools, chain};
use strum::VariantArray;

use super::audience::Audience;

const PLACING_HELP: &str = "\
Give a ship by its two ends, such as B3 B5, or by its first cell and H for across or V for down.
auto places the rest, and undo takes one back.";
const SHOOTING_HELP: &str = "\
Fire at a row letter and a column number, such as B3. resign gives up.
board, row and column are of the enemy's waters. Say my board, or my row C, for your own.";
const SALVO_HELP: &str =
    "A salvo can go on one line, such as A1 B2 C3. A board shows * where it is aimed.";
const COMMON_HELP: &str = "\
These work at any prompt, and cost no turn:
board prints a board, with 0 for unknown, M for a miss, H for a hit, S for sunk and X for a ship.
row C, or column 3, tells one line of it in words.
ships lists the ships, help repeats this, and quit ends the game.";
const LISTENER_HELP: &str = "\
These cost no turn: again repeats the last turn, and hits lists the hits on ships still afloat.
board, row C or column 3 tells those cells in words, ships lists the ships, and quit leaves.";
const MEMORY_HELP: &str =
    "again repeats the last turn, and hits lists the hits on ships still afloat.";

/// What a question is about.
#[derive(Clone, Copy)]
pub enum Topic<'view> {
    Mode,
    Level,
    Size,
    TurnLimit,
    /// A ship or a shot.
    Move(&'view SessionView),
    Pause(&'view SessionView),
}

impl<'view> Topic<'view> {
    /// There is none before the game is set up.
    pub fn view(self) -> Option<&'view SessionView> {
        if let Self::Move(view) | Self::Pause(view) = self { Some(view) } else { None }
    }

    pub fn explain(self, audience: Audience) -> String {
        match (self, audience) {
            (Self::Move(view), _) | (Self::Pause(view), Audience::Program) => explain_move(view, audience),
            (_, Audience::Program) => COMMON_HELP.to_owned(),
            (Self::Mode, _) => "Type 1 to play the computer, or 2 for two people at this keyboard.".to_owned(),
            (Self::Level, _) => {
                let explain = |&level| format!("{level}: {}", explain_level(level, Ruleset::Duel(Preset::default())));
                Level::VARIANTS.iter().map(explain).join("\n")
            }
            (Self::Size, _) => "Type the number of rows. 5 is a quick game of three ships, and 10 has five.".to_owned(),
            (Self::TurnLimit, _) => {
                "After so many turns each the game is drawn. Press Enter to play until a fleet is sunk.".to_owned()
            }
            (Self::Pause(_), _) => "Press Enter when the other player can't see or hear your fleet.".to_owned(),
        }
    }
}

fn explain_move(view: &SessionView, audience: Audience) -> String {
    let is_salvo = view.duel().is_some_and(|duel| duel.rules.gunnery() == Gunnery::Salvo);
    let answers = match view.phase {
        Phase::Placing(_) => &[PLACING_HELP][..],
        _ if is_salvo && audience != Audience::Program => &[SHOOTING_HELP, SALVO_HELP],
        _ => &[SHOOTING_HELP],
    };
    let queries = match audience {
        Audience::Program => &[COMMON_HELP][..],
        Audience::Reader => &[COMMON_HELP, MEMORY_HELP],
        Audience::Listener => &[LISTENER_HELP],
    };
    chain(answers, queries).join("\n")
}
