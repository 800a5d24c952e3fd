//! Runs games between bots. The engine judges every answer.

use std::time::Instant;

use anyhow::anyhow;
use battleship_engine::{ByPlayer, Cell, Duel, DuelAction, Ending, Phase, Player, Rules, Waters};
use battleship_game::notation::spell_ships;
use battleship_game::session::{DuelGame, Seed, Stream};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::contestant::Contestant;
use super::placer::Hider;
use super::protocol::{BotRequest, GameResult};
use super::records::RecordFolder;
use super::stop::Stop;
use super::tally::ArenaTally;

/// Repeating a shot is legal, but a game must end: a bot has this many shots for each cell.
const SHOTS_PER_CELL: usize = 3;

pub struct Referee {
    rules: Rules,
    contestants: Vec<Contestant>,
    hider: Hider,
    records: Option<RecordFolder>,
    random: ChaCha8Rng,
    tally: ArenaTally,
}

impl Referee {
    pub fn new(
        rules: Rules,
        contestants: Vec<Contestant>,
        hider: Hider,
        records: Option<RecordFolder>,
    ) -> Self {
        let tally = ArenaTally::new(contestants.iter().map(|contestant| contestant.name.clone()));
        Self { rules, contestants, hider, records, random: ChaCha8Rng::seed_from_u64(0), tally }
    }

    pub fn finish(self) -> ArenaTally {
        self.tally
    }

    pub fn start_match(&mut self, seed: Seed, number: u64, hider: Hider) -> Result<(), Stop> {
        self.random = seed.open_stream(Stream::ArenaMatch, number as usize);
        self.hider = hider;
        self.contestants
            .iter_mut()
            .try_for_each(|contestant| contestant.tell(&BotRequest::Match(self.random.next_u64())))
    }

    /// A game that does not end leaves nothing in the tally.
    pub fn play_game(&mut self, number: u64) -> Result<(), Stop> {
        let earlier = self.tally.clone();
        self.run_game(number).inspect_err(|_| self.tally = earlier)
    }

    fn run_game(&mut self, number: u64) -> Result<(), Stop> {
        for contestant in &mut self.contestants {
            contestant.game = number;
            contestant.tell(&BotRequest::start_game(self.rules))?;
        }
        self.tally.games += 1;
        match self.contestants.len() {
            1 => self.measure(),
            _ => self.stage_duel(ByPlayer::new(number as usize % 2, 1 - number as usize % 2)),
        }
    }

    fn measure(&mut self) -> Result<(), Stop> {
        let mut waters = Waters::new(self.hider.place(self.rules, &mut self.random));
        let mut shots = Vec::new();
        while !waters.chart().afloat().is_empty() {
            for cell in self.ask_shots(0, 1, shots.len())? {
                let shot = waters
                    .shoot(cell)
                    .map_err(|error| self.contestants[0].forfeit(&error.into()))?;
                self.contestants[0].tell(&BotRequest::Result(cell, shot.report))?;
                shots.push(cell);
            }
        }
        self.tally.scores[0].add_win(shots.len());
        self.hider.remember(waters.layout().clone(), shots);
        self.contestants[0]
            .tell(&BotRequest::End(GameResult::Win, spell_ships(waters.layout().placements())))
    }

    /// `seats` holds the contestant that plays as each player.
    fn stage_duel(&mut self, seats: ByPlayer<usize>) -> Result<(), Stop> {
        let mut duel = Duel::new(self.rules);
        let rules = self.rules;
        while let Some(player) = duel.phase().actor() {
            let actions = match duel.phase() {
                Phase::Placing(_) => self.contestants[seats[player]].ask_for_fleet(rules)?,
                _ => {
                    let view = duel.public_view();
                    let cells = self.ask_shots(
                        seats[player],
                        view.shots_to_aim,
                        view.shots_by(player).count(),
                    )?;
                    cells.into_iter().map(DuelAction::Shoot).collect()
                }
            };
            for action in actions {
                for shot in duel
                    .apply(action)
                    .map_err(|error| self.contestants[seats[player]].forfeit(&error.into()))?
                {
                    self.contestants[seats[player]]
                        .tell(&BotRequest::Result(shot.cell, shot.report))?;
                    self.contestants[seats[player.opponent()]]
                        .tell(&BotRequest::Incoming(shot.cell))?;
                }
            }
        }
        let view = duel.open_view();
        if let Some(winner) = view.phase.ending().and_then(Ending::winner) {
            self.tally.scores[seats[winner]].add_win(view.shots_by(winner).count());
        }
        if let Some(records) = &self.records {
            let names = ByPlayer::from_fn(|player| self.contestants[seats[player]].name.as_str());
            let game = DuelGame::from(duel);
            records.write(self.contestants[0].game, game.into(), names)?;
        }
        let announce =
            |player| self.contestants[seats[player]].tell(&BotRequest::end_game(&view, player));
        Player::BOTH.into_iter().try_for_each(announce)
    }

    fn ask_shots(&mut self, seat: usize, count: usize, fired: usize) -> Result<Vec<Cell>, Stop> {
        let board = self.rules.size().area();
        if fired >= SHOTS_PER_CELL * (board.rows() * board.columns()) as usize {
            return Err(self.contestants[seat].forfeit(&anyhow!(
                "it keeps repeating shots: {fired} of them have not sunk the fleet"
            )));
        }
        let start = Instant::now();
        let cells = self.contestants[seat].ask_for_shots(self.rules, count)?;
        self.tally.scores[seat].add_move(start.elapsed());
        Ok(cells)
    }
}
