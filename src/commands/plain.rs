//! A duel as questions and answers.

mod aiming;
mod audience;
mod boards;
mod descriptions;
mod dialogue;
mod game;
mod help;
mod names;
mod query;
mod results;
mod saved_duel;

use anyhow::{Result, ensure};
use battleship_ai::Level;
use battleship_engine::{Player, RuleOptions, Rules};
use battleship_game::history::Summary;
use battleship_game::session::{Occupant, Ruleset, Seats};
use battleship_game::wording::{self, Refusal, players, stored};
use itertools::Itertools;
use strum::VariantArray;

use self::audience::Audience;
use self::dialogue::{Dialogue, Quit};
use self::game::PlainGame;
use self::help::Topic;
use self::saved_duel::SavedDuel;
use crate::app::settings::ChosenRules;
use crate::arena::SeatedBot;
use crate::cli::{DailyArguments, GameArguments, PlainArguments, refuse};
use crate::environment;

pub fn run(arguments: &PlainArguments) -> Result<()> {
    let rules = arguments.game.check_rules()?;
    if rules.ruleset == Ruleset::Fleet {
        return Err(refuse(
            "plain mode plays duels only; `battleship script` plays the fleet battle in text",
        )
        .into());
    }
    let latest = arguments.resume.then(SavedDuel::find_latest).transpose()?;
    let needs_bot = latest.as_ref().is_some_and(|game| game.seats.find_bot().is_some());
    ensure!(arguments.game.bot.is_some() || !needs_bot, wording::NEEDS_BOT);
    let bot = arguments.game.bot.as_ref().map(SeatedBot::start).transpose()?;
    hold(Audience::detect(arguments.brief), bot, |dialogue| match &latest {
        Some(latest) => resume(dialogue, latest),
        None => set_up(dialogue, &arguments.game, rules),
    })
}

pub fn play_daily(arguments: &DailyArguments) -> Result<()> {
    let game = SavedDuel::open_daily(arguments.date)?;
    hold(Audience::detect(arguments.brief), None, |_| Ok(game))
}

fn hold(
    audience: Audience,
    bot: Option<SeatedBot>,
    open: impl FnOnce(&mut Dialogue) -> Result<SavedDuel>,
) -> Result<()> {
    #[cfg(unix)]
    super::signals::restore_terminal_on_signal("")?;
    let mut dialogue = Dialogue::open(audience)?;
    match open(&mut dialogue).and_then(|game| PlainGame::new(dialogue, game.seat(bot)).play()) {
        Err(error) if error.is::<Quit>() => Ok(()),
        outcome => outcome,
    }
}

fn set_up(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    rules: ChosenRules,
) -> Result<SavedDuel> {
    let opponent = match arguments.find_opponent() {
        Some(opponent) => opponent,
        None => ask_opponent(dialogue)?,
    };
    let options = ask_rules(dialogue, arguments, rules.options)?;
    SavedDuel::start(
        ChosenRules { options, ..rules }.set_up_duel()?,
        Seats::against(opponent),
        arguments.seed,
    )
}

fn resume(dialogue: &mut Dialogue, latest: &Summary) -> Result<SavedDuel> {
    let game = SavedDuel::resume(latest)?;
    let players = Player::BOTH.map(|player| players::introduce(&latest.seats, player));
    let summary = format!("{}, {}", stored::format_title(latest), players.join(" against "));
    dialogue.say(&format!("Resumed: {}.", descriptions::spell_out(&summary)))?;
    Ok(game)
}

fn ask_opponent(dialogue: &mut Dialogue) -> Result<Occupant> {
    let question = format!("{}\n{}\nChoose 1 or 2:", wording::SINGLE_PLAYER, wording::MULTIPLAYER);
    let opponent = dialogue.ask(&question, Topic::Mode, |answer| match answer {
        "1" => Ok(Occupant::Computer(Level::default())),
        "2" => Ok(Occupant::Person),
        _ => Err(Refusal::new(wording::INVALID_INPUT)),
    })?;
    let asks_level = opponent != Occupant::Person && environment::is_at_terminal();
    if asks_level { ask_level(dialogue).map(Occupant::Computer) } else { Ok(opponent) }
}

fn ask_level(dialogue: &mut Dialogue) -> Result<Level> {
    let levels = Level::VARIANTS.iter().join(", ");
    let question = format!("Level: {levels} (empty for {}):", Level::default());
    dialogue.ask(&question, Topic::Level, |answer| match answer {
        "" => Ok(Level::default()),
        _ => answer.parse().map_err(|_| Refusal::invalid(format!("choose from {levels}"))),
    })
}

fn ask_rules(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    mut options: RuleOptions,
) -> Result<RuleOptions> {
    if arguments.leaves_size_open() {
        dialogue.ask("Board size, from 5 to 10 (empty for 5):", Topic::Size, |answer| {
            options.size = (!answer.is_empty()).then(|| answer.parse()).transpose()?;
            Ok(Rules::new(options)?)
        })?;
    }
    if arguments.find_opponent().is_none() && arguments.rules.turn_limit.is_none() {
        options.turn_limit = dialogue.ask(
            "Turn limit, from 5 to 50 (empty for none):",
            Topic::TurnLimit,
            |answer| Ok(if answer.is_empty() { options.turn_limit } else { answer.parse()? }),
        )?;
    }
    Ok(options)
}
