//! An online match, in words.

use battleship_engine::Player;
use battleship_net::{Code, Failure, Presence, Route};

use super::rules::{explain_duel, format_battle_title, format_title, list_house_rules};
use crate::session::online::OnlineGame;
use crate::session::{Breach, Foul, GameView, SessionView, Verdict};
use crate::text::{sanitise_words, shorten};

pub const VERIFIED: &str = "Fleet verified";
pub const TRUST: &str =
    "A fleet battle trusts the other side's program not to look through the fog.";
pub const NO_REPLAY: &str = "An online game can be replayed only once it has a result.";
const LONGEST_QUOTE: usize = 200;

/// Words from a relay or another program, short and safe to show.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(2 * LONGEST_QUOTE).collect();
    shorten(&sanitise_words(&start), LONGEST_QUOTE)
}

/// What went wrong, and what to do about it. Only a guest has a `code`.
pub fn explain_failure(failure: &Failure, route: &Route, code: Option<&Code>) -> String {
    let cause = quote(&failure.to_string());
    match (failure, route) {
        (Failure::WrongCode, _) if let Some(word) = code.and_then(Code::find_stray_word) => {
            format!(
                "Wrong code. \"{word}\" is not a word that codes have. Ask your friend to spell it."
            )
        }
        (Failure::WrongCode, _) => "Wrong code. Ask your friend to read it out again.".to_owned(),
        (Failure::NoHost, Route::Relay(_)) => {
            "Wrong code, or your friend has stopped waiting. Check the number that it starts with."
                .to_owned()
        }
        (Failure::SeatTaken, _) => {
            "That game has two players already, or its code has ended. Ask for a new code."
                .to_owned()
        }
        (Failure::PortInUse, Route::Direct(address)) => format!(
            "Cannot listen at {address}: the port is already in use. Close the program that has it, or choose another with `battleship host --listen HOST:PORT`."
        ),
        (Failure::CannotListen(_), Route::Direct(address)) => {
            format!(
                "Cannot listen at {address}: {cause}. Give --listen an address of this machine, such as 0.0.0.0:7447."
            )
        }
        (Failure::RelayRefusal(_), Route::Relay(url)) => {
            format!(
                "The relay {url} refuses: \"{cause}\". Try later, or name another with --relay."
            )
        }
        (_, Route::Relay(url)) => format!(
            "Cannot reach the relay {url}: {cause}. Check your connection, name another relay with --relay, or play on the local network."
        ),
        (_, Route::Direct(address)) => format!(
            "Cannot reach {address}: {cause}. Check the address, that your friend is waiting, and that their firewall lets you in."
        ),
    }
}

pub fn explain_mismatch(error: &anyhow::Error) -> String {
    format!(
        "Your friend's version of battleship is incompatible with yours: {}. Whoever has the older one must upgrade.",
        quote(&format!("{error:#}"))
    )
}

pub fn explain_offer(game: &OnlineGame) -> String {
    match game {
        OnlineGame::Duel(duel) => explain_duel(duel.rules),
        OnlineGame::Battle(battle) => {
            format!("{}. {TRUST}", format_battle_title(&battle.start.scenario))
        }
    }
}

/// Who plays, and under which rules.
pub fn introduce(view: &SessionView) -> String {
    let friend = name_friend(view);
    let title = format_title(view);
    let opening = match view.viewer {
        Player::One => format!("{friend} has joined you"),
        Player::Two => format!("You have joined {friend}"),
    };
    match &view.game {
        GameView::Duel(duel) => {
            let rules = [vec![title], list_house_rules(duel.rules)].concat().join(" · ");
            format!("{opening}: {rules}.")
        }
        GameView::Battle(_) => format!("{opening}. {TRUST}"),
    }
}

/// `None` while the friend is there.
pub fn explain_presence(presence: &Presence, view: &SessionView) -> Option<String> {
    Some(match presence {
        Presence::Present => return None,
        Presence::Away => {
            format!("{} is away. You can wait, or continue later.", name_friend(view))
        }
        Presence::Blocked(failure @ (Failure::PortInUse | Failure::CannotListen(_))) => {
            format!("Cannot listen for {}: {failure}.", name_friend(view))
        }
        Presence::Blocked(failure) => {
            format!("Cannot reach the relay: {}.", quote(&failure.to_string()))
        }
    })
}

pub fn name_missing_result(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Unconfirmed { "Unverified" } else { "No result" }
}

/// Why a game has no result.
pub fn explain_verdict(verdict: Verdict, friend: &str) -> String {
    match verdict {
        Verdict::Stopped(foul) => {
            format!("{friend}'s program {}. The game counts for nobody.", accuse(foul))
        }
        _ => format!(
            "The game is unverified, and has no winner until {friend}'s program reveals its fleet."
        ),
    }
}

/// How the wish for a rematch stands, if anyone has one.
pub fn report_rematch(view: &SessionView) -> Option<String> {
    let online = view.online?;
    let friend = name_friend(view);
    match (online.wants_rematch[view.viewer], online.wants_rematch[view.viewer.opponent()]) {
        _ if online.is_abandoned => Some(format!("{friend} has left.")),
        (true, _) => Some("Rematch offered.".to_owned()),
        (false, true) => Some(format!("{friend} wants a rematch.")),
        (false, false) => None,
    }
}

pub fn name_friend(view: &SessionView) -> &str {
    view.seats.name(view.viewer.opponent())
}

fn accuse(foul: Foul) -> String {
    let deed = match foul {
        Foul::FalseAnswer(cell) => {
            return format!("cheated: its answer for {} was false", cell.name());
        }
        Foul::OutOfTurn => "broke the rules: it played out of turn",
        Foul::IllegalMove => "broke the rules: it made an illegal move",
        Foul::ImpossibleAnswer => "cheated: an answer contradicted its earlier ones",
        Foul::ChangedFleet => "cheated: its fleet is not the one that it committed to",
        Foul::IllegalFleet => "cheated: its fleet is illegal or short of ships",
        Foul::ChangedToss => "cheated at the toss",
        Foul::Accusation => "stopped, saying that yours broke the rules or lost some moves",
        Foul::Breach(Breach::Conflict) => {
            "and yours disagree about what was played. One has cheated, or gone back to an old save"
        }
        Foul::Breach(Breach::Unreadable) => "sent something unreadable",
        Foul::Breach(Breach::Flood) => "sent more than a game may hold",
    };
    deed.to_owned()
}
