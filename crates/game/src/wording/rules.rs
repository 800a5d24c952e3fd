//! The rules, explained.

use battleship_ai::Level;
use battleship_engine::{Gunnery, Handicap, Preset, Rules, Touching, TurnLimit};

use super::purpose;
use crate::history::GameKind;
use crate::session::{GameView, Ruleset, Seats, SessionView};
use crate::text::{capitalise, shorten};

const LARGEST_QUICK: u8 = 7;
/// In columns.
const WIDEST_SCENARIO: usize = 19;

pub fn format_title(view: &SessionView) -> String {
    let rules = match &view.game {
        GameView::Duel(duel) if duel.turn_order.handicap().is_some() => {
            format!("{} · handicap", format_duel_title(duel.rules))
        }
        GameView::Duel(duel) => format_duel_title(duel.rules),
        GameView::Battle(battle) => format_battle_title(&battle.scenario),
    };
    purpose::format_title(view.purpose, rules)
}

pub fn format_stored_title(kind: &GameKind) -> String {
    match kind {
        GameKind::Duel(rules) => format_duel_title(*rules),
        GameKind::Battle { scenario, .. } => format_battle_title(scenario),
    }
}

pub fn format_battle_title(scenario: &str) -> String {
    format!("Fleet · {}", shorten(scenario, WIDEST_SCENARIO))
}

pub fn format_duel_title(rules: Rules) -> String {
    let preset = name_preset(rules);
    let size = rules.size();
    let is_custom = list_departures(rules).next().is_some();
    format!("{preset} {size}×{size}{}", if is_custom { " custom" } else { "" })
}

/// Only its small boards make the standard game quick.
fn name_preset(rules: Rules) -> String {
    match rules.preset() {
        Preset::Standard if rules.size().side() <= LARGEST_QUICK => "Quick".to_owned(),
        preset => capitalise(preset),
    }
}

/// The rules that a game's title leaves unsaid, if there are any.
pub fn describe_house_rules(kind: &GameKind) -> Option<String> {
    let rules = match *kind {
        GameKind::Duel(rules) => list_house_rules(rules),
        GameKind::Battle { turn_limit, .. } => Vec::from_iter(spell_limit(turn_limit)),
    };
    (!rules.is_empty()).then(|| rules.join(" · "))
}

pub fn list_house_rules(rules: Rules) -> Vec<String> {
    list_departures(rules).chain(spell_limit(rules.turn_limit())).collect()
}

fn spell_limit(limit: TurnLimit) -> Option<String> {
    limit.turns().map(|turns| format!("{turns} turns"))
}

/// Where a duel's rules differ from their preset.
pub fn list_departures(rules: Rules) -> impl Iterator<Item = String> {
    let preset = rules.preset();
    let departures = [
        (rules.fleet() != preset.fleet(rules.size())).then(|| format!("ships {}", rules.fleet())),
        (rules.touching() != preset.touching()).then(|| format!("touching {}", rules.touching())),
        (rules.gunnery() != preset.gunnery()).then(|| format!("shots {}", rules.gunnery())),
    ];
    departures.into_iter().flatten()
}

pub fn explain_ruleset(ruleset: Ruleset) -> &'static str {
    let Ruleset::Duel(preset) = ruleset else {
        return "A tactics game: both fleets sail one foggy sea, with cannons, radar and spy planes.";
    };
    match preset {
        Preset::Classic => "The board game: 10×10, five ships, one shot a turn.",
        Preset::Salvo => "Classic, with a shot each turn for every ship that you have afloat.",
        Preset::SeaBattle => "Ten ships that never touch. Each hit earns another shot.",
        Preset::Standard => "A quick duel on a board of your choice, with a fleet to match.",
    }
}

pub fn explain_touching(touching: Touching) -> &'static str {
    match touching {
        Touching::Any => "Ships may touch anywhere.",
        Touching::Corners => "Ships may touch at corners only.",
        Touching::None => "Ships may not touch, even at corners.",
    }
}

pub fn explain_limit(limit: TurnLimit) -> String {
    match limit.turns() {
        Some(turns) => format!("The game is drawn after {turns} turns each."),
        None => "There is no turn limit.".to_owned(),
    }
}

pub fn explain_level(level: Level, ruleset: Ruleset) -> &'static str {
    match level {
        Level::Easy if ruleset == Ruleset::Fleet => {
            "Fires at what it sees, but never after sailing."
        }
        Level::Normal if ruleset == Ruleset::Fleet => "Goes for the goal, carelessly.",
        Level::Master if ruleset == Ruleset::Fleet => "Plays the next turns out before each order.",
        _ if ruleset == Ruleset::Fleet => "Tracks your ships, and wastes no move.",
        Level::Easy => "Hunts at random and follows up its hits.",
        Level::Normal => "Hunts on every other cell and follows a ship's line.",
        Level::Hard => "Shoots where the most placements of your ships cross.",
        Level::Expert => "Hunts best, hides well and learns your habits from game to game.",
        Level::Master => {
            "No hiding place works against it, and it learns your habits ship by ship."
        }
    }
}

pub fn explain_handicap(Handicap { player, size }: Handicap, seats: &Seats) -> String {
    let turns = match size.period() {
        1 => "each of their turns".to_owned(),
        turns => format!("every {turns} of their turns"),
    };
    format!("{} has an extra turn after {turns}.", seats.name(player))
}

pub fn explain_gunnery(gunnery: Gunnery) -> &'static str {
    match gunnery {
        Gunnery::Salvo => {
            "Each turn, mark one cell for every ship that you have afloat; the last mark fires them all."
        }
        Gunnery::Streak => "Fire once a turn, and again after each hit.",
        Gunnery::Single => "Fire once a turn.",
    }
}

pub fn explain_duel(rules: Rules) -> String {
    let gunnery = explain_gunnery(rules.gunnery());
    format!(
        "{}. Each side hides ships of lengths {}. {} {gunnery} Sink the other fleet first to win. {}",
        format_duel_title(rules),
        rules.fleet(),
        explain_touching(rules.touching()),
        explain_limit(rules.turn_limit()),
    )
}
