//! What came of a turn's shots.

use battleship_engine::{DuelView, Report, Shot, TurnOrder, Volley};
use battleship_game::session::SessionView;
use battleship_game::wording::shots::{self, Ownership, Strike};
use battleship_game::wording::{ShipKind, report_shot};
use itertools::Itertools;

use super::audience::Audience;
use super::names::ShipNames;

/// A listener gets a whole salvo, or a run of hits, in one sentence.
pub fn report_incoming(
    shooter: &str,
    shots: &[Shot],
    targets: &ShipNames,
    audience: Audience,
) -> String {
    let identify = |&shot: &Shot| Strike { shot, victim: targets.find(shot.cell) };
    let strikes = shots.iter().map(identify).collect_vec();
    let per_sentence = if audience == Audience::Listener { usize::MAX } else { 1 };
    strikes.chunks(per_sentence).map(|run| shots::report(shooter, run, Ownership::Own)).join("\n")
}

/// The last turn of each player, shot by shot.
pub fn recall(view: &SessionView, duel: &DuelView, audience: Audience) -> String {
    let is_one_turn = |volley: &Volley, next: &Volley| {
        volley.shooter == next.shooter && duel.turn_order != TurnOrder::Hunt
    };
    let turns = duel.volleys.chunk_by(is_one_turn).collect_vec();
    let tell = |volleys: &&[Volley]| {
        let shooter = volleys[0].shooter;
        let name = view.seats.name(shooter);
        let targets = ShipNames::new(duel, &view.seats, shooter.opponent(), audience);
        let shots = volleys.iter().flat_map(|volley| volley.shots.clone()).collect_vec();
        if view.seats.is_computer(shooter) {
            return report_incoming(name, &shots, &targets, Audience::Reader);
        }
        let tell_own = |&shot: &Shot| {
            format!("{name} fired at {}. {}", shot.cell.name(), tell_shot(shot, &targets))
        };
        shots.iter().map(tell_own).join("\n")
    };
    match &turns[turns.len().saturating_sub(2)..] {
        [] => "No shot has been fired yet.".to_owned(),
        latest => latest.iter().map(tell).join("\n"),
    }
}

pub fn report_own(shots: &[Shot], targets: &ShipNames, audience: Audience) -> String {
    match (audience, shots) {
        (Audience::Program, _) => shots.iter().map(|shot| report_shot(shot.report)).join("\n"),
        (Audience::Listener, [_, _, ..]) => sum_up_salvo(shots, targets),
        _ => shots.iter().map(|&shot| tell_shot(shot, targets)).join("\n"),
    }
}

fn tell_shot(shot: Shot, targets: &ShipNames) -> String {
    let message = report_shot(shot.report);
    name_wreck(shot, targets)
        .map_or(message.to_owned(), |kind| format!("{message} It was the {kind}."))
}

/// The cells that are not named were misses.
fn sum_up_salvo(shots: &[Shot], targets: &ShipNames) -> String {
    let name = |&shot: &Shot| {
        let cell = shot.cell.name();
        name_wreck(shot, targets).map_or(cell.clone(), |kind| format!("{cell} {kind}"))
    };
    let hits = shots.iter().copied().filter(|shot| shot.report != Report::Miss);
    let by_message = hits.into_group_map_by(|shot| report_shot(shot.report));
    let mut lines = by_message
        .iter()
        .sorted_by_key(|&(message, _)| message)
        .map(|(message, shots)| format!("{message} {}.", shots.iter().map(name).join(", ")));
    if by_message.is_empty() { report_shot(Report::Miss).to_owned() } else { lines.join("\n") }
}

fn name_wreck(shot: Shot, targets: &ShipNames) -> Option<ShipKind> {
    let Report::Sunk(wreck) = shot.report else { return None };
    targets.find(wreck.head).map(|(_, kind)| kind)
}
