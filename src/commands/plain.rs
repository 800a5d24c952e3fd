//! A duel as questions and answers.

mod aiming;
mod audience;
mod boards;
mod descriptions;
mod dialogue;
mod game;
mod names;
mod query;
mod results;
mod saved_duel;

use anyhow::Result;
use battleship_ai::Level;
use battleship_engine::{Duel, Player, RuleOptions, Rules};
use battleship_game::history::Summary;
use battleship_game::session::{Occupant, Ruleset, Seats};
use battleship_game::wording::{self, Refusal, players, stored};

use self::audience::Audience;
use self::dialogue::{Dialogue, Quit};
use self::game::PlainGame;
use self::saved_duel::SavedDuel;
use crate::cli::{GameArguments, PlainArguments, refuse};

pub fn run(arguments: &PlainArguments) -> Result<()> {
    if arguments.game.check_ruleset()? == Ruleset::Fleet {
        return Err(refuse(
            "plain mode plays duels only; `battleship script` plays the fleet battle in text",
        )
        .into());
    }
    let options = arguments.game.check_options()?;
    let audience = if arguments.brief { Audience::Listener } else { Audience::detect() };
    let latest = arguments.resume.then(SavedDuel::find_latest).transpose()?;
    #[cfg(unix)]
    super::signals::restore_terminal_on_signal("")?;
    let mut dialogue = Dialogue::open(audience)?;
    let game = match &latest {
        Some(latest) => resume(&mut dialogue, latest),
        None => set_up(&mut dialogue, &arguments.game, options),
    };
    match game.and_then(|game| PlainGame::new(dialogue, game).play()) {
        Err(error) if error.is::<Quit>() => Ok(()),
        outcome => outcome,
    }
}

fn set_up(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    options: RuleOptions,
) -> Result<SavedDuel> {
    let opponent = match arguments.opponent {
        Some(opponent) => opponent,
        None => ask_opponent(dialogue)?,
    };
    let rules = ask_rules(dialogue, arguments, options)?;
    let duel = Duel::with_first_shooter(rules, arguments.first_shooter());
    SavedDuel::start(duel, Seats::against(opponent), arguments.seed)
}

fn resume(dialogue: &mut Dialogue, latest: &Summary) -> Result<SavedDuel> {
    let game = SavedDuel::resume(latest)?;
    let players = Player::BOTH.map(|player| players::introduce(&latest.seats, player));
    let summary = format!("{}, {}", stored::format_title(latest), players.join(" against "));
    // The screen's signs neither read well aloud nor show on every terminal.
    dialogue.say(&format!("Resumed: {}.", summary.replace('×', " by ").replace(" ·", ",")))?;
    Ok(game)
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
