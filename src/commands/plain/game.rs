//! The course of a duel in plain mode.

use std::sync::Arc;

use anyhow::Result;
use battleship_engine::{Cell, Ending, Mark, Phase, Player};
use itertools::Itertools;

use super::boards::{self, PlainBoard};
use super::dialogue::{Audience, Dialogue};
use super::{descriptions, results};
use crate::notation::parse_ship;
use crate::session::{Action, DuelBoards, Session};
use crate::wording::{self, Refusal, ShipKind, players};

pub struct PlainGame {
    dialogue: Dialogue,
    session: Session,
}

impl PlainGame {
    pub fn new(dialogue: Dialogue, session: Session) -> Self {
        Self { dialogue, session }
    }

    pub fn play(&mut self) -> Result<()> {
        loop {
            match self.session.view().phase {
                Phase::Placing(player) => self.place_fleet(player)?,
                Phase::Playing(shooter) => self.fire_volley(shooter)?,
                Phase::Over(ending) => return self.conclude(ending),
            }
        }
    }

    fn place_fleet(&mut self, player: Player) -> Result<()> {
        if self.session.view().is_waiting() {
            return self.let_computer_move();
        }
        if player == Player::Two {
            self.dialogue.hand_over(wording::NEXT_PLACEMENT, self.session.view())?;
        }
        while let Some(length) =
            self.session.view().placing.as_ref().and_then(|placing| placing.next_length)
        {
            let action = self.ask_ship(player, length)?;
            self.show_placing(player, &action)?;
            if action == Action::Deal && self.session.view().seats.is_hot_seat() {
                self.dialogue.wait_for_reading(self.session.view())?;
            }
        }
        act(&mut self.session, &Action::ConfirmFleet)?;
        if player == Player::Two {
            self.dialogue.hide_secrets()?;
        }
        Ok(())
    }

    fn ask_ship(&mut self, player: Player, length: u8) -> Result<Action> {
        let view = Arc::clone(self.session.view());
        let is_first = view.placing.as_ref().is_some_and(|placing| placing.placed.is_empty());
        let examples = match self.dialogue.audience {
            Audience::Listener if !is_first => "",
            _ => " (B3 H, B3 V, auto or undo)",
        };
        let (name, kind) = (view.seats.name(player), ShipKind::from_length(length));
        let question = format!("{name}, place your {kind} of length {length}{examples}:");
        self.dialogue.ask(&question, Some(&view), |answer| {
            let action = match answer.to_lowercase().as_str() {
                "auto" => Action::Deal,
                "undo" => Action::TakeBack,
                _ => Action::Place(parse_ship(answer, length).map_err(Refusal::invalid)?),
            };
            act(&mut self.session, &action).map(|()| action)
        })
    }

    fn show_placing(&mut self, player: Player, action: &Action) -> Result<()> {
        let board = PlainBoard::new(view_duel(&self.session), player);
        self.dialogue.say(&match (self.dialogue.audience, action) {
            (Audience::Listener, &Action::Place(ship)) => {
                format!("{}.", descriptions::describe_ship(ship))
            }
            (Audience::Listener, Action::TakeBack) => "Taken back.".to_owned(),
            (Audience::Listener, _) => descriptions::describe_fleet(board),
            _ => board.list_lines().join("\n"),
        })?;
        if board.layout.is_some_and(|layout| !layout.has_room()) {
            self.dialogue.say(&format!("{} Type undo to take one back.", wording::NO_ROOM))?;
        }
        Ok(())
    }

    fn fire_volley(&mut self, shooter: Player) -> Result<()> {
        self.announce_turn(shooter)?;
        let (audience, earlier) = (self.dialogue.audience, view_duel(&self.session).volleys.len());
        if self.session.view().is_waiting() { self.let_computer_fire() } else { self.ask_cells() }?;
        let (seats, duel) = (&self.session.view().seats, view_duel(&self.session));
        let shots = duel.volleys[earlier..].iter().flat_map(|volley| volley.shots.clone());
        let report = match (shots.collect_vec(), seats.is_computer(shooter)) {
            (shots, _) if shots.is_empty() => return Ok(()),
            (shots, true) => {
                let name = seats.name(shooter);
                results::report_incoming(name, shooter.opponent(), &shots, duel, audience)
            }
            (shots, false) => results::report_own(&shots, audience),
        };
        self.dialogue.say(&report)
    }

    /// A listener hears only of a person's turn, and of that only once.
    fn announce_turn(&mut self, shooter: Player) -> Result<()> {
        let goes_on =
            view_duel(&self.session).volleys.last().is_some_and(|last| last.shooter == shooter);
        if self.dialogue.audience == Audience::Listener
            && (goes_on || self.session.view().is_waiting())
        {
            return Ok(());
        }
        self.show_position(&[])?;
        self.dialogue.say(&players::announce_turn(&self.session.view().seats, shooter))
    }

    fn show_position(&mut self, revealed: &[Player]) -> Result<()> {
        let (seats, duel) = (&self.session.view().seats, view_duel(&self.session));
        let boards = (self.dialogue.audience != Audience::Listener)
            .then(|| boards::format_pair(duel, seats, revealed));
        let lines = [Some(String::new()), duel.turns_left.map(wording::count_turns_left), boards];
        self.dialogue.say(&lines.into_iter().flatten().join("\n"))
    }

    fn ask_cells(&mut self) -> Result<()> {
        let count = view_duel(&self.session).shots_to_aim;
        for number in 1..=count {
            self.ask_cell(&self.phrase_aim(number, count))?;
            if self.session.view().phase.ending().is_some() {
                break;
            }
        }
        Ok(())
    }

    fn phrase_aim(&self, number: usize, count: usize) -> String {
        let has_fired =
            view_duel(&self.session).shots_by(self.session.view().viewer).next().is_some();
        let is_listener = self.dialogue.audience == Audience::Listener;
        let example = if is_listener && has_fired { "" } else { " (such as B3)" };
        match (number, count) {
            (_, 1) => format!("Fire at{example}:"),
            (2.., _) if is_listener => if number == count { "Last:" } else { "Next:" }.to_owned(),
            _ => format!("Shot {number} of {count}{example}:"),
        }
    }

    /// A person is warned once before they fire at a cell again.
    fn ask_cell(&mut self, question: &str) -> Result<()> {
        let (view, is_person) =
            (Arc::clone(self.session.view()), self.dialogue.audience != Audience::Program);
        let (chart, mut warned) =
            (view_duel(&self.session).charts[view.viewer.opponent()].clone(), None);
        self.dialogue.ask(question, Some(&view), |answer| {
            if answer.eq_ignore_ascii_case("resign") {
                return act(&mut self.session, &Action::Resign);
            }
            let cell = Cell::from_name(answer)?;
            let is_repeat = view.bounds().contains(cell) && chart.mark(cell) != Mark::Unknown;
            if is_person && is_repeat && warned.replace(cell) != Some(cell) {
                let cell = cell.name();
                return Err(Refusal::new(format!(
                    "{cell} has been shot already. Type it again to fire anyway."
                )));
            }
            act(&mut self.session, &Action::Shoot(cell))
        })
    }

    /// For a listener, it fires on for as long as it hits.
    fn let_computer_fire(&mut self) -> Result<()> {
        self.let_computer_move()?;
        while self.dialogue.audience == Audience::Listener && self.session.view().is_waiting() {
            self.let_computer_move()?;
        }
        Ok(())
    }

    fn let_computer_move(&mut self) -> Result<()> {
        if let Some(thinking) = self.session.start_thinking() {
            self.session.accept(thinking.decide()).outcome.map_err(Refusal::from)?;
        }
        Ok(())
    }

    /// A person gets to know the winner's fleet, and after a draw both.
    fn conclude(&mut self, ending: Ending) -> Result<()> {
        let revealed = match (self.dialogue.audience, ending.winner()) {
            (Audience::Program, _) => Vec::new(),
            (_, Some(winner)) => vec![winner],
            (_, None) => Player::BOTH.to_vec(),
        };
        self.show_position(&revealed)?;
        let (seats, duel) = (&self.session.view().seats, view_duel(&self.session));
        let fleets =
            revealed.into_iter().map(|owner| descriptions::introduce_fleet(duel, seats, owner));
        let verdict = [
            players::report_resignation(seats, ending),
            Some(players::announce_ending(seats, ending)),
        ];
        self.dialogue.say(&fleets.chain(verdict.into_iter().flatten()).join("\n"))
    }
}

fn act(session: &mut Session, action: &Action) -> Result<(), Refusal> {
    Ok(session.act(action).outcome?)
}

fn view_duel(session: &Session) -> &DuelBoards {
    session.view().duel().expect("plain mode starts only duels")
}
