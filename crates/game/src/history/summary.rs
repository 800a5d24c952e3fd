use std::hash::{DefaultHasher, Hash, Hasher};

use battleship_engine::{
    BattlePosition, BoardSize, DuelView, Ending, Fleet, Gunnery, Handicap, Player, Rules, Touching,
    TurnLimit, Warship,
};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::record::Record;
use crate::session::{AnyDuel, Game, Purpose, Scenario, Seats, SessionState, Verdict};
use crate::store::StoredFile;

/// What the history shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub file: StoredFile,
    pub played: Timestamp,
    pub local_time: DateTime,
    pub kind: GameKind,
    pub seats: Seats,
    pub ending: Option<Ending>,
    /// For an online game that has no ordinary record.
    pub verdict: Option<Verdict>,
    /// Those of the first person.
    pub shots: usize,
    pub had_help: bool,
    pub handicap: Option<Handicap>,
    /// A hunt has one.
    pub par: Option<u16>,
    pub purpose: Purpose,
    /// The person's ships as a mission has left them.
    pub survivors: Vec<Warship>,
    /// The computer's.
    pub hidden_fleet: Option<Fingerprint>,
    /// Whether an earlier game has shown that fleet. See [`mark_repeats`](super::mark_repeats).
    pub is_repeat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameKind {
    Duel(Rules),
    Battle { scenario: String, start: Fingerprint, turns: u32, turn_limit: TurnLimit },
}

/// Stands for a position. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

/// What decides how a game plays, whatever its preset or its scenario is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RulesPlayed {
    Duel(BoardSize, Fleet, Touching, Gunnery, TurnLimit),
    Battle(Fingerprint, TurnLimit),
}

impl GameKind {
    pub(super) fn rules_played(&self) -> RulesPlayed {
        match *self {
            Self::Duel(rules) => RulesPlayed::Duel(
                rules.size(),
                rules.fleet(),
                rules.touching(),
                rules.gunnery(),
                rules.turn_limit(),
            ),
            Self::Battle { start, turn_limit, .. } => RulesPlayed::Battle(start, turn_limit),
        }
    }
}

impl Fingerprint {
    /// That of a fleet battle's opening, whoever moves first. Generated maps count as one.
    pub fn new(scenario: &str, start: &BattlePosition) -> Self {
        if scenario == Scenario::RANDOM {
            return Self::take(scenario);
        }
        let mut start = start.clone();
        start.set_next_player(Player::One);
        Self::take(battleship_script::spell_position(&start))
    }

    /// With the seed, since a small board has few enough layouts for one to return by chance.
    pub(super) fn find_hidden_fleet(state: &SessionState) -> Option<Self> {
        let seed = state.seed.0;
        let computer = state.seats.first_person().opponent();
        match state.seats.computer_level().map(|_| &state.game)? {
            Game::Duel(game) => {
                let layout = game.layout(computer);
                layout.is_whole().then(|| Self::take((seed, layout.placements().collect_vec())))
            }
            Game::Battle(game) => Some(Self::take((seed, &game.scenario, computer.number()))),
            Game::OneSided(_) => None,
        }
    }

    fn take(position: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        position.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Summary {
    /// What counts in a record. A loss that a friend has admitted does, though the game stays open.
    pub fn find_result(&self) -> Option<Ending> {
        let is_conceded = self.verdict == Some(Verdict::Conceded);
        let ending =
            self.ending.or(is_conceded.then(|| Ending::Victory(self.seats.first_person())));
        ending.filter(|&ending| ending != Ending::NoResult)
    }

    /// Whether it was played online, and left with no result.
    pub fn is_abandoned(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_abandoned)
    }

    /// Whether the first person won it.
    pub fn is_won(&self) -> bool {
        self.ending.and_then(Ending::winner) == Some(self.seats.first_person())
    }

    /// Whether the first person gave it up.
    pub fn is_resigned(&self) -> bool {
        self.ending == Some(Ending::Resignation(self.seats.first_person()))
    }

    /// The shots over par, of a hunt that found every ship.
    pub fn find_score(&self) -> Option<i32> {
        self.par.filter(|_| self.is_won()).map(|par| self.shots as i32 - i32::from(par))
    }

    /// Whether it has a place in the player's record.
    pub fn counts(&self) -> bool {
        self.purpose.counts() && !self.is_repeat
    }

    /// Whether either side had more than the rules give.
    pub fn is_aided(&self) -> bool {
        self.had_help || self.handicap.is_some()
    }

    /// Whether it shows the player's own skill, so that it can set a best and enter a mean.
    pub fn is_measured(&self) -> bool {
        self.counts() && !self.is_aided()
    }

    pub fn new(file: StoredFile, Record { state, played }: &Record, zone: &TimeZone) -> Self {
        let person = state.seats.first_person();
        let sum_up_duel =
            |view: DuelView| (GameKind::Duel(view.rules), view.shots_by(person).count());
        let duel = if let Game::Duel(game) = &state.game { Some(game) } else { None };
        let (kind, shots) = match &state.game {
            Game::Duel(game) => sum_up_duel(game.duel.public_view()),
            Game::OneSided(game) => sum_up_duel(game.side.view()),
            Game::Battle(game) => (
                GameKind::Battle {
                    scenario: game.scenario.clone(),
                    start: Fingerprint::new(&game.scenario, game.battle.start()),
                    turns: game.battle.turns_each(),
                    turn_limit: game.battle.turn_limit(),
                },
                game.battle.tally(person).shots,
            ),
        };
        Self {
            file,
            played: *played,
            local_time: zone.to_datetime(*played),
            kind,
            seats: state.seats.clone(),
            ending: state.find_final_ending(),
            verdict: state.online.as_ref().map(|online| online.view().verdict),
            shots,
            had_help: state.had_help,
            handicap: duel.and_then(|game| game.duel.turn_order().handicap()),
            par: duel.and_then(|game| game.par),
            purpose: state.purpose,
            survivors: match &state.game {
                Game::Battle(game) if state.purpose.mission().is_some() => {
                    game.battle.position().ships(person)
                }
                _ => Vec::new(),
            },
            hidden_fleet: Fingerprint::find_hidden_fleet(state),
            is_repeat: false,
        }
    }
}
