//! The header lines and the actions of an online game that has no ordinary record yet.

use anyhow::Result;
use battleship_engine::{OneSidedDuel, Phase, Player};
use itertools::{Itertools, chain};
use strum::VariantArray;

use super::header::Header;
use super::line::RecordLine;
use super::{battle, duel};
use crate::notation::parse_player;
use crate::session::online::{
    Digest, MatchGameId, OnlineBattle, OnlineDuel, OnlineGame, OnlineMatch, OnlineMessage, Pace,
    Secret,
};
use crate::session::{AnyDuel, Breach, OneSidedGame, Ruleset};

/// A copy that sends only whole turns doesn't know this line, and so refuses the game.
const LIVE_ORDERS: &str = "live-orders";

pub fn spell_rules(game: &OnlineGame) -> Vec<String> {
    match game {
        OnlineGame::Duel(game) => duel::spell_rules(game.rules, game.first_shooter),
        OnlineGame::Battle(game) => {
            let pace = (game.pace == Pace::Live).then(|| LIVE_ORDERS.to_owned());
            chain(battle::spell_header(&game.start), pace).collect()
        }
    }
}

pub fn read_rules(header: &mut Header) -> Result<OnlineGame> {
    Ok(match header.choose("rules", &Ruleset::all().collect_vec())?.preset() {
        Some(preset) => {
            let (rules, first_shooter) = duel::read_rules(preset, header)?;
            OnlineGame::Duel(OnlineDuel { rules, first_shooter, own_actions: Vec::new() })
        }
        None => {
            let pace = header.take(LIVE_ORDERS).map_or(Pace::WholeTurns, |_| Pace::Live);
            OnlineBattle::new(battle::read(super::FORMAT.version.into(), header, &[])?, pace).into()
        }
    })
}

/// A fleet battle's scenario and messages tell where the enemy is, so they are sealed.
pub fn spell_header(online: &OnlineMatch) -> Vec<String> {
    let spell_message =
        |(sender, message): &(Player, _)| format!("message {} {message}", sender.number());
    let mut game = chain(spell_rules(&online.game), online.messages.iter().map(spell_message));
    let game = match online.game {
        OnlineGame::Duel(_) => game.collect(),
        OnlineGame::Battle(_) => {
            vec![format!("sealed {}", online.secret.seal(online.seat, &game.join("\n")))]
        }
    };
    let figures = [
        format!("match {}", online.game_id.id),
        format!("game {}", online.game_id.number),
        format!("secret {}", online.secret.0),
        format!("toss {}", online.toss_promise),
        format!("forgotten {}", online.forgotten),
        format!("delivered {}", online.delivered),
    ];
    chain!(
        figures,
        game,
        online.undelivered.iter().map(|message| format!("undelivered {message}")),
        online.breach.map(|breach| format!("breach {breach}")),
    )
    .collect()
}

pub fn spell_actions(online: &OnlineMatch) -> Vec<String> {
    match &online.game {
        OnlineGame::Duel(game) => duel::spell_actions(&game.own_actions),
        OnlineGame::Battle(game) => battle::spell_actions(&game.own_actions, online.seat),
    }
}

pub fn read(
    id: Digest,
    seat: Player,
    header: &mut Header,
    actions: &[RecordLine],
) -> Result<OnlineMatch> {
    let game_id = MatchGameId { id, number: header.parse("game")? };
    let secret = Secret(header.parse("secret")?);
    let toss_promise = header.parse("toss")?;
    let read_game = |lines: &mut Header| -> Result<OnlineMatch> {
        let mut online = OnlineMatch::new(game_id, seat, secret, toss_promise, read_rules(lines)?);
        let messages = lines.take_all("message").into_iter();
        online.messages =
            messages.map(|line| line.locate(read_message(line.rest))).try_collect()?;
        Ok(online)
    };
    let mut online = match header.read("sealed", |digits| secret.unseal(seat, digits))? {
        Some(text) => read_game(&mut Header::split(&text))?,
        None => read_game(header)?,
    };
    read_actions(&mut online.game, seat, actions)?;
    online.forgotten = header.parse::<u32>("forgotten")?.into();
    online.delivered = header.parse::<u32>("delivered")?.into();
    let undelivered = header.take_all("undelivered").into_iter();
    online.undelivered = undelivered.map(|line| line.locate(line.rest.parse())).try_collect()?;
    online.breach = header.choose_if_present("breach", Breach::VARIANTS)?;
    Ok(online)
}

fn read_message(text: &str) -> Result<(Player, OnlineMessage)> {
    let (sender, message) = text.split_once(' ').unwrap_or_default();
    Ok((parse_player(sender)?, message.parse()?))
}

fn read_actions(game: &mut OnlineGame, seat: Player, lines: &[RecordLine]) -> Result<()> {
    match game {
        OnlineGame::Duel(game) => {
            let mut placing = OneSidedGame::from(OneSidedDuel::new(game.rules, seat, seat));
            for &line in lines {
                let action = line.locate(duel::read_action(line, &placing, seat))?;
                if placing.view(seat).phase == Phase::Placing(seat) {
                    line.locate(placing.apply(action).map_err(Into::into))?;
                }
                game.own_actions.push(action);
            }
        }
        OnlineGame::Battle(game) => {
            let read = |&line: &RecordLine| line.locate(battle::read_action(line, seat));
            game.own_actions = lines.iter().map(read).try_collect()?;
        }
    }
    Ok(())
}
