//! A duel's shots in words.

use battleship_engine::{Placement, Report, Shot};
use itertools::Itertools;

use super::ShipKind;
use crate::text::count;

/// A shot, and the ship that it struck if the reader may know that.
#[derive(Clone, Copy)]
pub struct Strike {
    pub shot: Shot,
    pub victim: Option<(Placement, ShipKind)>,
}

/// Whose waters shots land in, as the reader sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    Own,
    Enemy,
}

/// `Player 2 fired at B3 and hit your Cruiser.`
pub fn report(shooter: &str, strikes: &[Strike], ownership: Ownership) -> String {
    format!("{} and {}.", tell_firing(shooter, strikes), tell_harm(strikes, ownership))
}

/// `You fired at B3`, or `You fired 5 shots`.
pub fn tell_firing(shooter: &str, strikes: &[Strike]) -> String {
    match strikes {
        [strike] => format!("{shooter} fired at {}", strike.shot.cell.name()),
        _ => format!("{shooter} fired {}", count(strikes.len(), "shot")),
    }
}

/// What some shots did together, the worst first. Each ship is named once.
pub fn tell_harm(strikes: &[Strike], ownership: Ownership) -> String {
    let owner = if ownership == Ownership::Own { "your" } else { "the" };
    let worst_first =
        strikes.iter().sorted_by_key(|strike| std::cmp::Reverse(rank(strike.shot.report)));
    let named = worst_first
        .filter_map(|strike| Some((strike.victim?, strike.shot.report)))
        .unique_by(|&(victim, _)| victim);
    let by_report =
        named.chunk_by(|&(_, report)| if report == Report::Hit { "hit" } else { "sank" });
    let deeds = by_report.into_iter().map(|(verb, ships)| {
        let kinds = ships.map(|((_, kind), _)| kind).collect_vec();
        let name = |kind: &ShipKind| match kinds.iter().filter(|&other| other == kind).count() {
            1 => kind.to_string(),
            number => count(number, &kind.to_string()),
        };
        format!("{verb} {owner} {}", kinds.iter().unique().map(name).join(" and "))
    });
    let unnamed = strikes
        .iter()
        .filter(|strike| strike.victim.is_none() && strike.shot.report != Report::Miss)
        .count();
    let hits = (unnamed > 0).then(|| match strikes {
        [_] => "hit a ship".to_owned(),
        _ => format!("scored {}", count(unnamed, "hit")),
    });
    Some(deeds.chain(hits).join(", "))
        .filter(|harm| !harm.is_empty())
        .unwrap_or_else(|| "missed".to_owned())
}

/// The report that stands for all of some shots.
pub fn find_worst(strikes: &[Strike]) -> Report {
    strikes
        .iter()
        .map(|strike| strike.shot.report)
        .max_by_key(|&report| rank(report))
        .unwrap_or(Report::Miss)
}

fn rank(report: Report) -> u8 {
    match report {
        Report::Miss => 0,
        Report::Hit => 1,
        Report::Sunk(_) => 2,
    }
}
