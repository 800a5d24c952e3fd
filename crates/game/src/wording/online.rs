//! An online match, in words.

use std::net::SocketAddr;

use battleship_engine::Player;
use battleship_net::{BadRoute, Code, Failure, Presence, RelayUrl, Route, StrayWord};
use itertools::Itertools;

use super::rules::{explain_duel, format_battle_title, format_title, list_house_rules};
use crate::platform::Platform;
use crate::session::online::OnlineGame;
use crate::session::{Breach, Foul, GameView, SessionView, Verdict};
use crate::text::{sanitise_words, shorten};

pub const VERIFIED: &str = "Fleet verified";
pub const TRUST: &str =
    "A fleet battle trusts the other side's program not to look through the fog.";
pub const NO_REPLAY: &str =
    "An online game can be replayed only once it has a result that both sides have confirmed.";
pub const NOT_DELIVERED: &str = "Not delivered";
pub const NOBODY_ANSWERS: &str =
    "Nobody answers under that number. Check it, and that your friend is still waiting.";
const LONGEST_QUOTE: usize = 200;

/// Words from a relay or another program, short and safe to show.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(2 * LONGEST_QUOTE).collect();
    shorten(&sanitise_words(&start), LONGEST_QUOTE)
}

/// What went wrong, and what to do about it.
pub fn explain_failure(failure: &Failure, route: &Route, platform: &Platform) -> String {
    let cause = quote(&failure.to_string());
    let (later, check) = match platform {
        Platform::Terminal { .. } => (
            "Try later, or name another with --relay.",
            "Check your connection, name another relay with --relay, or play on the local network.",
        ),
        Platform::Browser { .. } => ("Try later.", "Check your connection."),
    };
    match (failure, route) {
        (Failure::WrongCode, _) => "Wrong code. Ask your friend to read it out again.".to_owned(),
        (Failure::NoHost, Route::Relay(_)) => NOBODY_ANSWERS.to_owned(),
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
            format!("The relay {url} refuses: \"{cause}\". {later}")
        }
        (Failure::PermissionRequired | Failure::Status(_), Route::Relay(url)) => {
            format!("Cannot use the relay {url}: {cause}. {later}")
        }
        (Failure::Insecure, Route::Relay(url)) => format!("Cannot use the relay {url}: {cause}."),
        (Failure::Proxy(_), Route::Relay(url)) => format!(
            "Cannot reach the relay {url}: {cause}. Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY."
        ),
        (_, Route::Relay(url)) => format!("Cannot reach the relay {url}: {cause}. {check}"),
        (_, Route::Direct(address)) => format!(
            "Cannot reach {address}: {cause}. Check the address, that your friend is waiting, and that their firewall lets you in."
        ),
    }
}

pub fn blame_link(fault: BadRoute) -> String {
    format!("The link is damaged: {fault}")
}

pub fn suggest_word(StrayWord { word, nearest }: &StrayWord) -> String {
    format!("Wrong code: no code has the word \"{word}\". Did you mean \"{nearest}\"?")
}

/// For someone who has never seen the game. `addresses` are those of a direct route.
pub fn invite(code: &Code, route: &Route, addresses: &[SocketAddr], link: Option<&str>) -> String {
    let options = match route {
        Route::Relay(url) if *url == RelayUrl::public() => vec![String::new()],
        Route::Relay(url) => vec![format!(" --relay {url}")],
        Route::Direct(_) => {
            addresses.iter().map(|address| format!(" --address {address}")).collect()
        }
    };
    let commands = options.iter().map(|option| format!("    battleship join {code}{option}"));
    let opening =
        link.map_or("With".to_owned(), |link| format!("Open this link:\n\n{link}\n\nOr, with"));
    format!(
        "Play Battleship with me! I am waiting now. {opening} the game `battleship` installed, type this in a terminal:\n\n{}\n",
        commands.format("\nor\n")
    )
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

/// Who plays, and under which rules. With the relay, if a link has chosen that for the player.
pub fn introduce(view: &SessionView, relay: Option<&RelayUrl>) -> String {
    let friend = name_friend(view);
    let title = format_title(view);
    let opening = match view.viewer {
        Player::One => format!("{friend} has joined you"),
        Player::Two => format!("You have joined {friend}"),
    };
    let way = relay.map(|relay| format!(" through {}", quote(relay.host()))).unwrap_or_default();
    match &view.game {
        GameView::Duel(duel) => {
            let rules = [vec![title], list_house_rules(duel.rules)].concat().join(" · ");
            format!("{opening}{way}: {rules}.")
        }
        GameView::Battle(_) => format!("{opening}{way}. {TRUST}"),
    }
}

/// `None` while the friend is there.
pub fn explain_presence(presence: &Presence, view: &SessionView) -> Option<String> {
    Some(match presence {
        Presence::Present => return None,
        Presence::Away => {
            format!("{} is away. You can wait, or continue later.", name_friend(view))
        }
        Presence::Blocked(failure) => explain_blockage(failure),
    })
}

/// For a link that will try again.
pub fn explain_blockage(failure: &Failure) -> String {
    let cause = quote(&failure.to_string());
    match failure {
        Failure::PortInUse | Failure::CannotListen(_) => format!("Cannot listen: {cause}."),
        Failure::RelayRefusal(_) => format!("The relay refuses: \"{cause}\"."),
        _ => format!("Cannot reach the relay: {cause}."),
    }
}

/// For someone who leaves, if the friend lacks a move of theirs.
pub fn warn_of_undelivered(view: &SessionView) -> Option<String> {
    view.online.filter(|online| online.has_undelivered_move && online.can_go_on()).map(|_| {
        format!(
            "{NOT_DELIVERED}: {} does not have your last move. You must both be connected at about the same time for it to arrive.",
            name_friend(view)
        )
    })
}

/// In a word, for a game that did not end in the usual way.
pub fn name_verdict(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Stopped(foul) if foul.forfeits() => Some("Forfeit"),
        Verdict::Stopped(_) => Some("No result"),
        Verdict::Unconfirmed => Some("Unverified"),
        _ => None,
    }
}

/// Why a game that is over is not confirmed.
pub fn explain_verdict(verdict: Verdict, friend: &str) -> String {
    match verdict {
        Verdict::Stopped(foul) if foul.forfeits() => {
            format!("Forfeit: {friend}'s program {}. You win.", accuse(foul))
        }
        Verdict::Stopped(foul) => format!(
            "{friend}'s program {}. It takes that for a Forfeit; here the game has no result.",
            accuse(foul)
        ),
        Verdict::Conceded => format!("You have won. {friend}'s program has yet to show its fleet."),
        _ => format!(
            "The game is unverified, and counts only once {friend}'s program shows its fleet."
        ),
    }
}

/// How the wish for a rematch stands, if anyone has one.
pub fn report_rematch(view: &SessionView) -> Option<String> {
    let online = view.online?;
    let friend = name_friend(view);
    match (online.wants_rematch[view.viewer], online.wants_rematch[view.viewer.opponent()]) {
        _ if online.has_friend_left => Some(format!("{friend} has left.")),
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
        Foul::Accusation => "says that yours broke the rules or lost moves",
        Foul::Breach(Breach::Conflict) => "knows of later moves, so yours may have an older save",
        Foul::Breach(Breach::Rollback) => "went back to an older save",
        Foul::Breach(Breach::Unreadable) => "sent something unreadable",
        Foul::Breach(Breach::Flood) => "sent more than a game may hold",
    };
    deed.to_owned()
}
