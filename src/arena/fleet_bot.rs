//! A program in a fleet battle. It is told what its side sees, and answers in the command language.

use anyhow::{Result, anyhow, ensure};
use battleship_engine::{
    Battle, BattleAction, BattleView, Order, Outcome, Passage, Phase, Player, SeaView,
};
use battleship_game::session::{Seed, Stream, parse_order, parse_orders};
use battleship_game::wording::Gear;
use battleship_script::{
    spell_cell, spell_damage, spell_place, spell_player, spell_position, spell_ship,
};
use itertools::{Itertools, chain};

use super::contestant::Contestant;
use super::protocol::{BotRequest, GameResult};
use super::stop::Stop;

const MOST_REFUSALS: usize = 100;

pub struct FleetBot(pub Contestant);

impl FleetBot {
    pub fn start_battle(
        &mut self,
        battle: &Battle,
        player: Player,
        seed: Seed,
    ) -> Result<(), Stop> {
        self.0.tell(&BotRequest::Match(seed.0))?;
        let mut known = battle.view(player).sea.known_position().clone();
        known.set_next_player(battle.start().next_player());
        let script = spell_position(&known);
        let commands = script
            .lines()
            .filter(|line| !line.starts_with('['))
            .map(|line| format!("setup {line}"));
        self.tell(chain([format!("battle {}", spell_player(player))], commands))
    }

    /// A whole deployment or a whole turn.
    pub fn make_move(
        &mut self,
        battle: &mut Battle,
        player: Player,
        seed: Seed,
    ) -> Result<(), Stop> {
        if battle.phase() == Phase::Placing(player) {
            self.deploy(battle, player, seed)
        } else {
            self.play_turn(battle, player)
        }
    }

    pub fn end_battle(&mut self, result: GameResult) -> Result<(), Stop> {
        self.tell([format!("end {result}")])
    }

    fn deploy(&mut self, battle: &mut Battle, player: Player, seed: Seed) -> Result<(), Stop> {
        self.0.ask_for_line(&BotRequest::Fleet("deploy".to_owned()), |answer| {
            let orders = match is_word(answer, "auto") {
                true => battle.position().deal(player, &mut seed.open_stream(Stream::Deal, 0)),
                false => parse_orders(answer).map_err(|fault| anyhow!("{}", fault.explain()))?,
            };
            orders
                .into_iter()
                .try_for_each(|order| battle.apply(BattleAction::Order(order)).map(drop))?;
            ensure!(battle.apply(BattleAction::Ready).is_ok(), "not every ship is placed");
            Ok(())
        })
    }

    fn play_turn(&mut self, battle: &mut Battle, player: Player) -> Result<(), Stop> {
        self.tell(report_turn(&battle.view(player), battle.turns_played() / 2 + 1))?;
        let mut refusals = 0;
        while refusals < MOST_REFUSALS {
            let before = battle.view(player).sea;
            self.tell(describe_view(&before))?;
            let Some(order) =
                self.0.ask_for_line(&BotRequest::Fleet("order".to_owned()), read_order)?
            else {
                return battle
                    .apply(BattleAction::EndTurn)
                    .map(drop)
                    .map_err(|error| self.0.forfeit(&error.into()));
            };
            let outcome = battle.apply(BattleAction::Order(order));
            refusals += usize::from(outcome.is_err());
            let words = match outcome {
                Ok(passage) => {
                    spell_outcome(Outcome::new(order, passage, &before, &battle.view(player).sea))
                        .to_owned()
                }
                Err(error) => format!("refused {error}"),
            };
            self.tell([format!("outcome {words}")])?;
        }
        Err(self.0.forfeit(&anyhow!("{MOST_REFUSALS} of its orders were refused in one turn")))
    }

    fn tell(&mut self, lines: impl IntoIterator<Item = String>) -> Result<(), Stop> {
        self.0.tell(&BotRequest::Fleet(lines.into_iter().join("\n")))
    }
}

/// `None` ends the turn.
fn read_order(answer: &str) -> Result<Option<Order>> {
    (!is_word(answer, "end")).then(|| parse_order(answer)).transpose()
}

fn is_word(answer: &str, word: &str) -> bool {
    answer.trim().eq_ignore_ascii_case(word)
}

fn report_turn(view: &BattleView, number: u32) -> Vec<String> {
    let sea = &view.sea;
    let scores = sea.goals().scores;
    let lines = chain!(
        [
            format!("turn {number}"),
            format!("score {} {}", scores[sea.player()], scores[sea.player().opponent()])
        ],
        view.damage.iter().map(|damage| format!(
            "damage {} {}",
            spell_ship(damage.ship),
            spell_cell(damage.cell)
        )),
        view.list_flashes().map(|cell| format!("flash {}", spell_cell(cell))),
        view.list_wakes().unique().map(|cell| format!("wake {}", spell_cell(cell))),
    );
    lines.collect()
}

fn describe_view(sea: &SeaView) -> Vec<String> {
    let ships = sea.ships().into_iter().map(|ship| {
        format!(
            "ship {} {} {} {} {}",
            spell_ship(ship.id),
            spell_place(ship.placement()),
            spell_damage(ship),
            ship.moves_left,
            ship.shots_left
        )
    });
    let lines = chain!(
        ["view".to_owned()],
        ships,
        sea.contacts().iter().map(|contact| format!(
            "enemy {} {}",
            spell_cell(contact.cell),
            Gear::new(contact.part, None)
        )),
        sea.sunken_enemies().iter().map(|&wreck| format!(
            "sunk {} {}",
            spell_place(wreck),
            wreck.length
        )),
        sea.known_position().planes(sea.player()).map(|cell| format!("plane {}", spell_cell(cell))),
        sea.buoys().iter().map(|&buoy| format!(
            "buoy {} {} {}",
            spell_cell(buoy.cell),
            buoy.forces[sea.player()],
            buoy.forces[sea.player().opponent()]
        )),
    );
    lines.collect()
}

fn spell_outcome(outcome: Outcome) -> &'static str {
    match outcome.passage {
        Passage::Blocked => "blocked",
        _ if outcome.sunk.is_some() => "sunk",
        _ if outcome.is_hit() => "hit",
        Passage::Clear => "done",
    }
}
