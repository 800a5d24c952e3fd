//! A duel as questions and answers.

mod boards;
mod descriptions;
mod dialogue;
mod game;
mod query;
mod results;

use anyhow::Result;
use battleship_ai::Level;
use battleship_engine::{Duel, RuleOptions, Rules};

use self::dialogue::{Audience, Dialogue, Quit};
use self::game::PlainGame;
use crate::cli::{GameArguments, PlainArguments, refuse};
use crate::session::{Occupant, Ruleset, Seats, Seed, Session, SessionId, SessionState};
use crate::wording::{self, Refusal};

pub fn run(arguments: &PlainArguments) -> Result<()> {
    if arguments.game.check_ruleset()? == Ruleset::Fleet {
        return Err(refuse(
            "plain mode plays duels only; `battleship script` plays the fleet battle in text",
        )
        .into());
    }
    let options = arguments.game.check_options()?;
    let audience = if arguments.brief { Audience::Listener } else { Audience::detect() };
    let mut dialogue = Dialogue::open(audience)?;
    let session = set_up(&mut dialogue, &arguments.game, options);
    match session.and_then(|session| PlainGame::new(dialogue, session).play()) {
        Err(error) if error.is::<Quit>() => Ok(()),
        outcome => outcome,
    }
}

fn set_up(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    options: RuleOptions,
) -> Result<Session> {
    let opponent = match arguments.opponent {
        Some(opponent) => opponent,
        None => ask_opponent(dialogue)?,
    };
    let rules = ask_rules(dialogue, arguments, options)?;
    let seed = arguments.seed.unwrap_or_else(Seed::random);
    let duel = Duel::with_first_shooter(rules, arguments.first_shooter());
    let state = SessionState::for_duel(duel, Seats::against(opponent), seed, &[]);
    Ok(Session::new(SessionId::default(), state))
}

fn ask_opponent(dialogue: &mut Dialogue) -> Result<Occupant> {
    let question = format!("{}\n{}\nChoose 1 or 2:", wording::SINGLE_PLAYER, wording::MULTIPLAYER);
    dialogue.ask(&question, None, |answer| match answer {
        "1" => Ok(Occupant::Computer(Level::default())),
        "2" => Ok(Occupant::Person),
        _ => Err(Refusal::new(wording::INVALID_INPUT)),
    })
}

fn ask_rules(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    mut options: RuleOptions,
) -> Result<Rules> {
    if arguments.leaves_size_open() {
        dialogue.ask("Board size, from 5 to 10 (empty for 5):", None, |answer| {
            options.size = (!answer.is_empty()).then(|| answer.parse()).transpose()?;
            Ok(Rules::new(options)?)
        })?;
    }
    if arguments.opponent.is_none() && arguments.rules.turn_limit.is_none() {
        options.turn_limit =
            dialogue.ask("Turn limit, from 5 to 50 (empty for none):", None, |answer| {
                Ok(if answer.is_empty() { options.turn_limit } else { answer.parse()? })
            })?;
    }
    Ok(Rules::new(options)?)
}
