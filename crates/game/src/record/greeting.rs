//! What two programs tell each other as they pair, in the lines of a record's header.

use anyhow::{Result, bail, ensure};
use battleship_engine::{ByPlayer, Player};
use itertools::{Itertools, chain};

use super::header::Header;
use super::online::{read_rules, spell_rules};
use crate::session::online::{Digest, MatchGameId, OnlineGame, OnlineMatch, Pace, Secret};
use crate::session::{Name, Occupant, Seats, SessionState};

const SIGNATURE: &str = "battleship-online";
const VERSION: &str = "1";
const DUEL: &str = "duel";
const FLEET_BATTLE: &str = "fleet-orders";
const LONGEST_NAME_LINE: usize = 1024;

/// One side's part in agreeing on a match.
#[derive(Clone, Debug)]
pub struct Greeting {
    pub name: Option<Name>,
    pub secret: Secret,
    /// Only the host has one.
    pub game: Option<OnlineGame>,
}

impl Greeting {
    pub fn spell(&self) -> String {
        let opening = [
            format!("{SIGNATURE} {VERSION}"),
            format!("features {DUEL} {FLEET_BATTLE}"),
            format!("toss {}", self.secret.derive_toss().promise_toss(self.find_seat())),
        ];
        let name = self.name.iter().map(|name| format!("name {name}"));
        chain!(opening, name, self.game.iter().flat_map(spell_rules)).join("\n")
    }

    /// The first game of the match, given the link's identity and the other side's greeting.
    pub fn agree(&self, identity: [u8; 32], other: &str) -> Result<SessionState> {
        let (game, toss_promise, other_name) = self.read(&mut Header::split(other))?;
        let seat = self.find_seat();
        let own = self.spell();
        let id = Digest::identify_match(identity, if seat == Player::One { &own } else { other });
        let online =
            OnlineMatch::new(MatchGameId { id, number: 1 }, seat, self.secret, toss_promise, game);
        let name = |player| if player == seat { self.name.clone() } else { other_name.clone() };
        Ok(SessionState::for_match(online, seat_players(seat, &ByPlayer::from_fn(name))))
    }

    fn find_seat(&self) -> Player {
        if self.game.is_some() { Player::One } else { Player::Two }
    }

    /// A line that a later version has added may be a rule, so the guest accepts none.
    fn read(&self, header: &mut Header) -> Result<(OnlineGame, Digest, Option<Name>)> {
        let mut list =
            |name| header.take(name).map_or("", |line| line.rest).split(' ').collect_vec();
        let versions = list(SIGNATURE);
        let features = list("features");
        ensure!(versions.contains(&VERSION), "it speaks another protocol");
        let name = header.take("name").filter(|line| line.rest.len() <= LONGEST_NAME_LINE);
        let name = name.and_then(|line| line.rest.parse().ok());
        let toss_promise = header.parse("toss")?;
        let game = match &self.game {
            None => read_offer(header)?,
            Some(game) if features.contains(&name_feature(game)) => game.clone(),
            Some(game) => bail!(report_lack(game)),
        };
        Ok((game, toss_promise, name))
    }
}

fn read_offer(header: &mut Header) -> Result<OnlineGame> {
    let game = read_rules(header)?;
    header.check_all_used()?;
    ensure!(
        !matches!(&game, OnlineGame::Battle(battle) if battle.pace != Pace::Live),
        report_lack(&game)
    );
    Ok(game)
}

fn name_feature(game: &OnlineGame) -> &'static str {
    match game {
        OnlineGame::Duel(_) => DUEL,
        OnlineGame::Battle(_) => FLEET_BATTLE,
    }
}

fn report_lack(game: &OnlineGame) -> &'static str {
    match game {
        OnlineGame::Duel(_) => "it can't play a duel",
        OnlineGame::Battle(_) => "it can't play a fleet battle safely, though a duel works",
    }
}

/// Two people with one name go by their numbers.
fn seat_players(seat: Player, names: &ByPlayer<Option<Name>>) -> Seats {
    let mut seats = Seats::on_side(seat, Occupant::Remote);
    seats.fill_names(names);
    if seats.are_namesakes() { Seats::on_side(seat, Occupant::Remote) } else { seats }
}
