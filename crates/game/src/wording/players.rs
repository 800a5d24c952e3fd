//! The sentences that name the players.

use battleship_engine::{ByPlayer, Ending, Phase, Player};

use crate::history::NewBest;
use crate::session::{Score, Seats, SessionView};
use crate::text::capitalise;

/// A player's name, with the level if it is the computer.
pub fn introduce(seats: &Seats, player: Player) -> String {
    match seats.occupant(player).level() {
        Some(level) => format!("{} · {}", seats.name(player), capitalise(level)),
        None => seats.name(player).to_owned(),
    }
}

/// A player as the history lists them: the computer goes by its level.
pub fn identify(seats: &Seats, player: Player) -> &str {
    if seats.is_computer(player) { seats.occupant(player).name() } else { seats.name(player) }
}

/// `2–1`, with Player 1's wins first.
pub fn spell_wins(score: Score) -> String {
    format!("{}–{}", score.wins[Player::One], score.wins[Player::Two])
}

/// `Ann  2–1  Bob, 1 drawn`.
pub fn spell_score(names: ByPlayer<&str>, score: Score) -> String {
    let draws = if score.draws > 0 { format!(", {} drawn", score.draws) } else { String::new() };
    format!("{}  {}  {}{draws}", names[Player::One], spell_wins(score), names[Player::Two])
}

pub fn announce_turn(seats: &Seats, player: Player) -> String {
    format!("{}'s turn", seats.name(player))
}

/// Who is waited for. The computer places too quickly to be mentioned.
pub fn announce_phase(view: &SessionView) -> Option<String> {
    let other = view.seats.name(view.viewer.opponent());
    match view.phase {
        Phase::Playing(player) if player == view.viewer && view.is_waiting() => {
            Some(format!("Waiting for {other}"))
        }
        Phase::Playing(player) if view.duel().is_some_and(|duel| duel.is_extra_turn) => {
            Some(format!("{} again", announce_turn(&view.seats, player)))
        }
        Phase::Playing(player) => Some(announce_turn(&view.seats, player)),
        Phase::Placing(_) if view.online.is_some() => Some(format!("{other} is placing")),
        _ => None,
    }
}

pub fn announce_ending(seats: &Seats, ending: Ending) -> String {
    let announce_win = |winner| format!("{} wins!", seats.name(winner));
    match ending {
        Ending::Victory(winner) => announce_win(winner),
        Ending::Resignation(loser) | Ending::Forfeit(loser) => announce_win(loser.opponent()),
        Ending::OutOfTurns => "No more turns, it's a draw!".to_owned(),
        Ending::Disarmed => "No cannons left, it's a draw!".to_owned(),
        Ending::NoResult => "No result".to_owned(),
    }
}

pub fn report_resignation(seats: &Seats, ending: Ending) -> Option<String> {
    let Ending::Resignation(loser) = ending else { return None };
    let reason = if seats.is_computer(loser) { " It had no cannon." } else { "" };
    Some(format!("{} resigned.{reason}", seats.name(loser)))
}

pub fn announce_new_best(new_best: NewBest) -> String {
    match new_best {
        NewBest::FirstWin => "New best: a first win".to_owned(),
        NewBest::FewerShots { earlier } => format!("New best, down from {earlier}"),
    }
}
