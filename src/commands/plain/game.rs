//! The course of a duel in plain mode.

use std::sync::Arc;

use anyhow::{Error, Result};
use battleship_engine::{Ending, Phase, Player};
use battleship_game::history::{Appraisal, judge_shots};
use battleship_game::notation::parse_ship;
use battleship_game::session::PlacingMove;
use battleship_game::wording::daily::Squares;
use battleship_game::wording::{self, Refusal, coaching, daily, players, purpose};
use itertools::{Itertools, chain};

use super::audience::Audience;
use super::boards::{self, PlainBoard};
use super::dialogue::{Dialogue, Quit};
use super::help::Topic;
use super::names::ShipNames;
use super::saved_duel::SavedDuel;
use super::{aiming, descriptions, results};

pub struct PlainGame {
    dialogue: Dialogue,
    game: SavedDuel,
}

impl PlainGame {
    pub fn new(dialogue: Dialogue, game: SavedDuel) -> Self {
        Self { dialogue, game }
    }

    pub fn play(&mut self) -> Result<()> {
        self.introduce()?;
        let outcome = self.play_to_end();
        if outcome.as_ref().is_err_and(Error::is::<Quit>) {
            self.tell_person(self.game.explain_resuming())?;
        }
        outcome
    }

    fn introduce(&mut self) -> Result<()> {
        if let Some(date) = self.game.view().purpose.date() {
            let rules =
                descriptions::spell_out(&daily::explain_rules(date, self.game.duel().rules));
            self.dialogue.say(&format!("Daily {date}. {rules}"))?;
        }
        let is_practice = self.game.is_saving() && !self.game.view().purpose.counts();
        let notice =
            is_practice.then(|| format!("{}. {}", purpose::PRACTICE, purpose::NOT_COUNTED));
        match notice {
            Some(notice) if self.game.view().purpose.is_daily() => self.dialogue.say(&notice),
            notice => self.tell_person(notice),
        }
    }

    fn tell_person(&mut self, text: Option<String>) -> Result<()> {
        let text = text.filter(|_| self.dialogue.audience != Audience::Program);
        text.map_or(Ok(()), |text| self.dialogue.say(&text))
    }

    fn play_to_end(&mut self) -> Result<()> {
        loop {
            match self.game.view().phase {
                Phase::Placing(player) => self.place_fleet(player)?,
                Phase::Playing(shooter) => self.fire_volley(shooter)?,
                Phase::Over(ending) => return self.conclude(ending),
            }
        }
    }

    fn place_fleet(&mut self, player: Player) -> Result<()> {
        if self.game.view().is_waiting() {
            return Ok(self.game.let_computer_move()?);
        }
        if self.find_next_length().is_some() {
            self.call_placer(player)?;
        }
        while let Some(length) = self.find_next_length() {
            let action = self.ask_ship(player, length)?;
            self.show_placing(player, Some(action))?;
            if action == PlacingMove::Deal && self.game.view().seats.is_hot_seat() {
                self.dialogue.wait_for_reading(self.game.view())?;
            }
        }
        self.game.act([PlacingMove::Confirm])?;
        if player == Player::Two {
            self.dialogue.hide_secrets()?;
        }
        Ok(())
    }

    /// Ships that are placed already are those of a game that has been resumed.
    fn call_placer(&mut self, player: Player) -> Result<()> {
        let view = self.game.view();
        match (self.has_placed_any(), player) {
            (false, Player::One) => Ok(()),
            (false, Player::Two) => {
                self.dialogue.hide_secrets()?;
                self.dialogue.hand_over(wording::NEXT_PLACEMENT, view)
            }
            (true, _) => {
                if view.seats.is_hot_seat() {
                    self.dialogue.hand_over(&players::announce_turn(&view.seats, player), view)?;
                }
                self.show_placing(player, None)
            }
        }
    }

    fn find_next_length(&self) -> Option<u8> {
        self.game.view().placing.as_ref()?.next_length
    }

    fn has_placed_any(&self) -> bool {
        self.game.view().placing.as_ref().is_some_and(|placing| !placing.placed.is_empty())
    }

    fn ask_ship(&mut self, player: Player, length: u8) -> Result<PlacingMove> {
        let view = Arc::clone(self.game.view());
        let examples = match self.dialogue.audience {
            Audience::Listener if self.has_placed_any() => "",
            _ => " (B3 H, B3 V, auto or undo)",
        };
        let name = view.seats.name(player);
        let kind = self.name_ships(player).unseen[0];
        let question = format!("{name}, place your {kind} of length {length}{examples}:");
        self.dialogue.ask(&question, Topic::Move(&view), |answer| {
            let action = match answer.to_lowercase().as_str() {
                "auto" => PlacingMove::Deal,
                "undo" => PlacingMove::TakeBack,
                _ => PlacingMove::Place(parse_ship(answer, length).map_err(Refusal::invalid)?),
            };
            self.game.act([action]).map(|()| action)
        })
    }

    /// There is no latest action in a game that has just been resumed.
    fn show_placing(&mut self, player: Player, latest: Option<PlacingMove>) -> Result<()> {
        let board = PlainBoard::new(self.game.duel(), player);
        let names = self.name_ships(player);
        self.dialogue.say(&match (self.dialogue.audience, latest) {
            (Audience::Listener, Some(PlacingMove::Place(ship)))
                if let Some(named) = names.find(ship.head) =>
            {
                format!("{}.", descriptions::describe_ship(named))
            }
            (Audience::Listener, Some(PlacingMove::TakeBack)) => "Taken back.".to_owned(),
            (Audience::Listener, _) => descriptions::describe_fleet(board, &names),
            _ => board.list_lines().join("\n"),
        })?;
        if board.layout.is_some_and(|layout| !layout.has_room()) {
            self.dialogue.say(&format!("{} Type undo to take one back.", wording::NO_ROOM))?;
        }
        Ok(())
    }

    fn fire_volley(&mut self, shooter: Player) -> Result<()> {
        self.announce_turn(shooter)?;
        let audience = self.dialogue.audience;
        let earlier = self.game.duel().volleys.len();
        if self.game.view().is_waiting() {
            self.let_computer_fire()
        } else {
            aiming::ask_volley(&mut self.dialogue, &mut self.game)
        }?;
        let seats = &self.game.view().seats;
        let duel = self.game.duel();
        let shots = duel.volleys[earlier..].iter().flat_map(|volley| volley.shots.clone());
        let targets = self.name_ships(shooter.opponent());
        let report = match (shots.collect_vec(), seats.is_computer(shooter)) {
            (shots, _) if shots.is_empty() => return Ok(()),
            (shots, true) => {
                results::report_incoming(seats.name(shooter), &shots, &targets, audience)
            }
            (shots, false) => results::report_own(&shots, &targets, audience),
        };
        self.dialogue.say(&report)
    }

    /// A listener hears only of a person's turn, and of that only once.
    fn announce_turn(&mut self, shooter: Player) -> Result<()> {
        let goes_on = self.game.duel().volleys.last().is_some_and(|last| last.shooter == shooter)
            && !self.game.duel().is_extra_turn;
        if self.dialogue.audience == Audience::Listener
            && (goes_on || self.game.view().is_waiting())
        {
            return Ok(());
        }
        self.show_position(&[])?;
        let turn = players::announce_phase(self.game.view());
        let turn = turn.filter(|_| !self.game.view().is_hunt());
        turn.map_or(Ok(()), |turn| self.dialogue.say(&turn))
    }

    fn show_position(&mut self, revealed: &[Player]) -> Result<()> {
        let seats = &self.game.view().seats;
        let duel = self.game.duel();
        let boards = (self.dialogue.audience != Audience::Listener)
            .then(|| boards::format_pair(duel, seats, revealed));
        let lines = [Some(String::new()), duel.turns_left.map(wording::count_turns_left), boards];
        self.dialogue.say(&lines.into_iter().flatten().join("\n"))
    }

    /// For a listener, it fires on for as long as it hits.
    fn let_computer_fire(&mut self) -> Result<()> {
        self.game.let_computer_move()?;
        while self.dialogue.audience == Audience::Listener
            && self.game.view().is_waiting()
            && !self.game.duel().is_extra_turn
        {
            self.game.let_computer_move()?;
        }
        Ok(())
    }

    /// A person gets to know the winner's fleet, and after a draw both.
    fn conclude(&mut self, ending: Ending) -> Result<()> {
        self.game.let_computer_move().ok();
        if let Some(scorecard) = self.game.score_daily() {
            self.show_position(&[Player::Two])?;
            let advice =
                chain(daily::explain_luck(&scorecard), scorecard.appraisal.map(coaching::sum_up));
            let mut lines = daily::share(&scorecard, Squares::Plain);
            lines.retain(|line| self.dialogue.audience != Audience::Listener || line.contains(' '));
            return self.dialogue.say(&chain(lines, advice).join("\n"));
        }
        let revealed = match (self.dialogue.audience, ending.winner()) {
            (Audience::Program, _) => Vec::new(),
            (_, Some(winner)) => vec![winner],
            (_, None) => Player::BOTH.to_vec(),
        };
        self.show_position(&revealed)?;
        let seats = &self.game.view().seats;
        let duel = self.game.duel();
        let fleets = revealed
            .into_iter()
            .map(|owner| descriptions::introduce_fleet(duel, seats, owner, self.dialogue.audience));
        let verdict = [
            players::report_resignation(seats, ending),
            Some(players::announce_ending(seats, ending)),
        ];
        self.dialogue.say(&fleets.chain(verdict.into_iter().flatten()).join("\n"))?;
        self.coach()
    }

    fn coach(&mut self) -> Result<()> {
        let view = self.game.view();
        let is_wanted = self.dialogue.audience != Audience::Program && !view.seats.is_hot_seat();
        let appraisal =
            is_wanted.then(|| Appraisal::new(&judge_shots(view, view.viewer))).flatten();
        self.tell_person(appraisal.map(coaching::sum_up))
    }

    fn name_ships(&self, owner: Player) -> ShipNames {
        ShipNames::new(self.game.duel(), &self.game.view().seats, owner, self.dialogue.audience)
    }
}
