//! A duel as questions and answers.

mod boards;
mod dialogue;

use anyhow::Result;
use battleship_ai::Level;
use battleship_engine::{Cell, DuelAction, Phase, Player, RuleOptions, Rules};

use self::dialogue::Dialogue;
use crate::cli::{GameArguments, refuse};
use crate::game::{DuelGame, Opponent, Ruleset, Seed};
use crate::wording::{self, Names, Refusal};

pub fn run(arguments: &GameArguments) -> Result<()> {
    if arguments.check_ruleset()? == Ruleset::Fleet {
        return Err(refuse(
            "plain mode plays duels only; `battleship script` plays the fleet battle in text",
        )
        .into());
    }
    let options = arguments.check_options()?;
    let mut dialogue = Dialogue::open();
    let opponent = match arguments.opponent {
        Some(opponent) => opponent,
        None => ask_opponent(&mut dialogue)?,
    };
    let rules = ask_rules(&mut dialogue, arguments, options)?;
    let game = DuelGame::new(rules, opponent, arguments.seed.unwrap_or_else(Seed::random), &[]);
    Table { dialogue, game, names: Names::default() }.play()
}

fn ask_opponent(dialogue: &mut Dialogue) -> Result<Opponent> {
    let question = format!("{}\n{}\nChoose 1 or 2:", wording::SINGLE_PLAYER, wording::MULTIPLAYER);
    dialogue.ask(&question, |answer| match answer {
        "1" => Ok(Opponent::Computer(Level::default())),
        "2" => Ok(Opponent::Human),
        _ => Err(Refusal::new(wording::INVALID_INPUT)),
    })
}

fn ask_rules(
    dialogue: &mut Dialogue,
    arguments: &GameArguments,
    mut options: RuleOptions,
) -> Result<Rules> {
    if arguments.leaves_size_open() {
        dialogue.ask("Board size, from 5 to 10 (empty for 5):", |answer| {
            options.size = (!answer.is_empty()).then(|| answer.parse()).transpose()?;
            Ok(Rules::new(options)?)
        })?;
    }
    if arguments.opponent.is_none() && arguments.rules.turn_limit.is_none() {
        options.turn_limit = dialogue
            .ask("Turn limit, from 5 to 50 (empty for none):", |answer| {
                Ok(if answer.is_empty() { options.turn_limit } else { answer.parse()? })
            })?;
    }
    Ok(Rules::new(options)?)
}

struct Table {
    dialogue: Dialogue,
    game: DuelGame,
    names: Names,
}

impl Table {
    fn play(&mut self) -> Result<()> {
        while let Phase::Placing(player) = self.game.phase() {
            self.place_fleet(player)?;
        }
        loop {
            self.show_boards()?;
            match self.game.phase() {
                Phase::Over(ending) => {
                    return self.dialogue.say(&self.names.announce_ending(ending));
                }
                Phase::Playing(shooter) | Phase::Placing(shooter) => self.fire_volley(shooter)?,
            }
        }
    }

    fn place_fleet(&mut self, player: Player) -> Result<()> {
        if player == Player::Two {
            self.dialogue.hand_over(wording::NEXT_PLACEMENT)?;
        }
        while let Some(length) = self.game.next_length() {
            self.place_ship(player, length)?;
        }
        self.game.confirm_fleet()?;
        if player == Player::Two {
            self.dialogue.hide_secrets()?;
        }
        Ok(())
    }

    fn place_ship(&mut self, player: Player, length: u8) -> Result<()> {
        let question = format!(
            "{}, place your {} of length {length} (B3 H, B3 V, auto or undo):",
            self.names.of(player),
            wording::name_ship(length)
        );
        self.dialogue.ask(&question, |answer| match answer.to_lowercase().as_str() {
            "auto" => self.game.deal_rest(),
            "undo" => self.game.apply(DuelAction::TakeBack),
            _ => self.game.place_typed(answer),
        })?;
        if let Some(layout) = self.game.layout_in_hand() {
            self.dialogue.say(&boards::format_layout(layout))?;
            if !layout.has_room() {
                self.dialogue.say(&format!("{} Type undo to take one back.", wording::NO_ROOM))?;
            }
        }
        Ok(())
    }

    fn show_boards(&mut self) -> Result<()> {
        let view = self.game.view();
        self.dialogue.say("")?;
        if let Some(turns) = view.turns_left {
            self.dialogue.say(&wording::count_turns_left(turns))?;
        }
        self.dialogue.say(&boards::format_charts(view, &self.names))
    }

    fn fire_volley(&mut self, shooter: Player) -> Result<()> {
        self.dialogue.say(&self.names.announce_turn(shooter))?;
        match self.game.plan_reply() {
            Some(think) => self.game.fire(&think())?,
            None => self.ask_cells()?,
        }
        let Some(volley) = self.game.view().volleys.last() else { return Ok(()) };
        for shot in &volley.shots {
            let report = if self.game.opponent().controls(shooter) {
                self.names.report_incoming(shooter, *shot, self.game.find_own_ship(shot.cell))
            } else {
                wording::report_shot(shot.report).to_owned()
            };
            self.dialogue.say(&report)?;
        }
        Ok(())
    }

    fn ask_cells(&mut self) -> Result<()> {
        let count = self.game.view().shots_to_aim;
        for number in (1..).take(count) {
            let question = match count {
                1 => "Fire at (such as B3):".to_owned(),
                _ => format!("Shot {number} of {count} (such as B3):"),
            };
            self.dialogue.ask(&question, |answer| self.game.fire(&[Cell::from_name(answer)?]))?;
        }
        Ok(())
    }
}
