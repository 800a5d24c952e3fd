use anyhow::{Context, Result};
use battleship_ai::{Duellist, Lesson, Level};
use battleship_engine::{Cell, Chart, Placement, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Request;
use crate::notation::{parse_fleet, spell_cells, spell_ships};

/// One of the game's own levels, as a bot.
pub struct BuiltInBot {
    level: Level,
    random: ChaCha8Rng,
    lessons: Vec<Lesson>,
    game: Option<Game>,
}

struct Game {
    duellist: Duellist,
    lengths: Vec<u8>,
    chart: Chart,
    incoming: Vec<Cell>,
}

impl BuiltInBot {
    pub fn new(level: Level) -> Self {
        Self { level, random: ChaCha8Rng::seed_from_u64(0), lessons: Vec::new(), game: None }
    }

    /// The answer, if the request has one. A question outside a game is an error.
    pub fn respond(&mut self, request: &Request) -> Result<Option<String>> {
        match (request, &mut self.game) {
            (Request::Greet, _) => return Ok(Some(format!("ready {}", self.level))),
            (Request::Match(seed), _) => {
                *self = Self { random: ChaCha8Rng::seed_from_u64(*seed), ..Self::new(self.level) }
            }
            (Request::Game(rules, lengths), _) => self.start_game(*rules, lengths.clone()),
            (Request::Place | Request::Shoot(_), game) => {
                let game = game
                    .as_ref()
                    .with_context(|| format!("`{request}` came before any playable `game` line"))?;
                return Ok(Some(match request {
                    Request::Shoot(count) => format!(
                        "shots {}",
                        spell_cells(game.duellist.aim(&game.chart, *count, &mut self.random))
                    ),
                    _ => format!("fleet {}", spell_ships(game.place(&mut self.random))),
                }));
            }
            (Request::Result(cell, report), Some(game)) => {
                game.chart.record(*cell, *report).with_context(|| format!("`{request}`"))?
            }
            (Request::Incoming(cell), Some(game))
                if !game.incoming.contains(cell)
                    && game.chart.rules().size().area().contains(*cell) =>
            {
                game.incoming.push(*cell);
            }
            (Request::End(_, ships), Some(_)) => self.learn(ships),
            _ => {}
        }
        Ok(None)
    }

    fn start_game(&mut self, rules: Rules, lengths: Vec<u8>) {
        let duellist = Duellist::with_lessons(self.level, rules, &self.lessons);
        self.game =
            Some(Game { duellist, lengths, chart: Chart::new(rules), incoming: Vec::new() });
    }

    fn learn(&mut self, ships: &str) {
        let lesson = self.game.take().and_then(|game| {
            Some(Lesson::new(
                parse_fleet(ships, game.chart.rules(), game.lengths).ok()?,
                game.incoming,
            ))
        });
        self.lessons.extend(lesson);
        self.lessons.drain(..self.lessons.len().saturating_sub(Lesson::KEPT));
    }
}

impl Game {
    /// A fleet, in the order that the referee gave its lengths in.
    fn place(&self, random: &mut ChaCha8Rng) -> Vec<Placement> {
        let mut ships: Vec<_> = self.duellist.place(random).placements().collect();
        let take_ship =
            |&length: &u8| Some(ships.remove(ships.iter().position(|ship| ship.length == length)?));
        self.lengths.iter().filter_map(take_ship).collect()
    }
}
