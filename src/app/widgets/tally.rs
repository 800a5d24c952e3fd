//! How a game went, for its result and its replay.

use battleship_ai::Grade;
use battleship_engine::{Battle, Ending, Player};
use battleship_game::session::Seats;
use battleship_game::text::count;
use battleship_game::wording::players;
use ratatui::text::{Line, Span};

use crate::app::board::symbols::ENEMY_BRACKETS;
use crate::app::canvas::Canvas;
use crate::app::theme::Role;

/// A player's name with a sample of their ships, and their figures.
pub fn sum_up_fleet(
    battle: &Battle,
    seats: &Seats,
    player: Player,
    canvas: &Canvas,
) -> [Line<'static>; 2] {
    let (style, [left, right]) = if player == seats.first_person() {
        (Role::Ship, [' '; 2])
    } else {
        (Role::Enemy, ENEMY_BRACKETS)
    };
    let sample = canvas.span(format!("{left}{}{right}", canvas.theme.glyph(Role::Ship)), style);
    let name = canvas.span(format!(" {}", players::introduce(seats, player)), Role::Title);
    let tally = battle.tally(player);
    let parts = battle.position().intact_parts(player);
    let figures =
        format!("{}, {} left", spell_tally(tally.shots, tally.hits), count(parts, "part"));
    [Line::from_iter([sample, name]), canvas.span(figures, Role::Text).into()]
}

pub fn announce(ending: Ending, seats: &Seats, canvas: &Canvas) -> Span<'static> {
    canvas.span(players::announce_ending(seats, ending), find_mood(ending, seats))
}

pub fn find_mood(ending: Ending, seats: &Seats) -> Role {
    match ending.winner() {
        Some(winner) if !seats.is_here(winner) => Role::Error,
        Some(_) => Role::Good,
        None => Role::Warning,
    }
}

pub fn spell_tally(shots: usize, hits: usize) -> String {
    format!("{}, {}", count(shots, "shot"), count(hits, "hit"))
}

pub fn choose_grade_role(grade: Grade) -> Role {
    match grade {
        Grade::Best => Role::Good,
        Grade::Good => Role::ActiveBorder,
        Grade::Inaccurate => Role::Warning,
        Grade::Blunder => Role::Error,
    }
}
