use anyhow::{Context, Result};
use battleship_ai::{Duellist, Level, PastGame};
use battleship_engine::{Cell, Chart, Placement, Rules};
use battleship_game::notation::{parse_fleet, spell_cells, spell_ships};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::BotRequest;

/// One of the game's own levels, as a bot.
pub struct BuiltInBot {
    level: Level,
    random: ChaCha8Rng,
    past_games: Vec<PastGame>,
    game: Option<BotDuel>,
}

struct BotDuel {
    duellist: Duellist,
    lengths: Vec<u8>,
    chart: Chart,
    incoming: Vec<Cell>,
}

impl BuiltInBot {
    pub fn new(level: Level) -> Self {
        Self { level, random: ChaCha8Rng::seed_from_u64(0), past_games: Vec::new(), game: None }
    }

    /// The answer, if the request has one. A question outside a game is an error.
    pub fn respond(&mut self, request: &BotRequest) -> Result<Option<String>> {
        match (request, &mut self.game) {
            (BotRequest::Greet, _) => return Ok(Some(format!("ready {}", self.level))),
            (BotRequest::Match(seed), _) => {
                *self = Self { random: ChaCha8Rng::seed_from_u64(*seed), ..Self::new(self.level) }
            }
            (BotRequest::Game(rules, lengths), _) => self.start_game(*rules, lengths.clone()),
            (BotRequest::Place | BotRequest::Shoot(_), game) => {
                let game = game
                    .as_ref()
                    .with_context(|| format!("`{request}` came before any playable `game` line"))?;
                return Ok(Some(match request {
                    BotRequest::Shoot(count) => format!(
                        "shots {}",
                        spell_cells(game.duellist.aim(&game.chart, *count, &mut self.random))
                    ),
                    _ => format!("fleet {}", spell_ships(game.place(&mut self.random))),
                }));
            }
            (BotRequest::Result(cell, report), Some(game)) => {
                game.chart.record(*cell, *report).with_context(|| format!("`{request}`"))?
            }
            (BotRequest::Incoming(cell), Some(game))
                if !game.incoming.contains(cell)
                    && game.chart.rules().size().area().contains(*cell) =>
            {
                game.incoming.push(*cell);
            }
            (BotRequest::End(_, ships), Some(_)) => self.learn(ships),
            _ => {}
        }
        Ok(None)
    }

    fn start_game(&mut self, rules: Rules, lengths: Vec<u8>) {
        let duellist = Duellist::with_past_games(self.level, rules, &self.past_games);
        self.game =
            Some(BotDuel { duellist, lengths, chart: Chart::new(rules), incoming: Vec::new() });
    }

    fn learn(&mut self, ships: &str) {
        let past_game = self.game.take().and_then(|game| {
            Some(PastGame::new(
                parse_fleet(ships, game.chart.rules(), game.lengths).ok()?,
                game.incoming,
            ))
        });
        self.past_games.extend(past_game);
        self.past_games.drain(..self.past_games.len().saturating_sub(PastGame::KEPT));
    }
}

impl BotDuel {
    /// A fleet, in the order that the referee gave its lengths in.
    fn place(&self, random: &mut ChaCha8Rng) -> Vec<Placement> {
        let mut ships: Vec<_> = self.duellist.place(random).placements().collect();
        let take_ship =
            |&length: &u8| Some(ships.remove(ships.iter().position(|ship| ship.length == length)?));
        self.lengths.iter().filter_map(take_ship).collect()
    }
}
