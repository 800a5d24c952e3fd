//! What a fleet battle is fought over, in words.

use battleship_engine::{Buoy, ByPlayer, Feat, Player, SeaView, Victory};
use itertools::{Itertools, chain};

use super::battle::name_class;
use super::naming::Naming;
use crate::session::Seats;
use crate::text::count;

/// How the player of a view wins and loses.
pub fn explain(sea: &SeaView) -> String {
    let goals = sea.goals();
    let [player, enemy] = [sea.player(), sea.player().opponent()];
    let name = |ship| Naming::Chart.name_ship(ship);
    let scoring = (!goals.buoys.is_empty()).then(|| {
        let target = goals.winning_score.map(|score| format!("; {score} wins")).unwrap_or_default();
        format!("Each turn a buoy scores for whoever has more escort parts at it{target}.")
    });
    let runner = goals.flagships[player].map_or("any ship".to_owned(), name);
    let sentences = chain!(
        scoring,
        (goals.head_start > 0)
            .then(|| format!("The second to move starts on {}.", goals.head_start)),
        goals.havens[player].map(|_| format!("Bring {runner} to the green water.")),
        goals.flagships[enemy].map(|ship| format!("Sink their {}.", name_class(ship.class))),
        goals.flagships[player].map(|ship| format!("Don't lose {}.", name(ship))),
        goals.havens[enemy].map(|_| "Keep them from the hatched water.".to_owned()),
    );
    match sentences.collect_vec().join(" ") {
        text if text.is_empty() => "Destroy every enemy part to win.".to_owned(),
        text => text,
    }
}

/// What the last turn decides.
pub fn explain_time(sea: &SeaView) -> Option<&'static str> {
    Some(match sea.clock()?.leader {
        _ if !sea.buoys().is_empty() => {
            "If time runs out, the leader wins, or else the last to move."
        }
        leader if leader == sea.player() => "If time runs out, you win.",
        _ => "If time runs out, you lose.",
    })
}

/// The player's score first, with what each side's buoys will add.
pub fn spell_score(sea: &SeaView) -> Option<String> {
    let goals = Some(sea.goals()).filter(|goals| !goals.buoys.is_empty())?;
    let spell = |player: Player| match sea.count_held(player) {
        0 => goals.scores[player].to_string(),
        held => format!("{}+{held}", goals.scores[player]),
    };
    let target = goals.winning_score.map(|score| format!(" of {score}")).unwrap_or_default();
    Some(format!("You {}, enemy {}{target}", spell(sea.player()), spell(sea.player().opponent())))
}

/// A buoy's cell and the parts at it, the player's first.
pub fn spell_forces(Buoy { cell, forces }: Buoy, sea: &SeaView) -> String {
    let name = Naming::Chart.name_cell(cell);
    format!("{name} {}:{}", forces[sea.player()], forces[sea.player().opponent()])
}

/// Nothing for a fleet that was destroyed, which the sea shows.
pub fn explain_victory(
    Victory { winner, feat }: Victory,
    scores: ByPlayer<u16>,
    seats: &Seats,
) -> Option<String> {
    let [own, other] = [scores[winner], scores[winner.opponent()]];
    Some(match feat {
        Feat::Fleet => return None,
        Feat::Flagship => format!("{}'s flagship was sunk.", seats.name(winner.opponent())),
        Feat::Haven => "The haven was reached.".to_owned(),
        Feat::Score => format!("{} to {other}.", count(own.into(), "point")),
        Feat::Time if own == other && own > 0 => {
            "Time ran out at a tie: the last to move wins.".to_owned()
        }
        Feat::Time => "Time ran out.".to_owned(),
    })
}
