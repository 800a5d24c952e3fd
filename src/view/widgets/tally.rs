//! How a game went, for its result and its replay.

use battleship_engine::{Ending, Engagement, Player};
use ratatui::text::{Line, Span};

use crate::session::Seats;
use crate::text::count;
use crate::theme::Role;
use crate::view::board::sea;
use crate::view::canvas::Canvas;
use crate::wording::players;

pub fn sum_up_fleets(
    engagement: &Engagement,
    seats: &Seats,
    canvas: &Canvas,
) -> Vec<Line<'static>> {
    let sum_up = |(player, livery, [left, right]): (Player, Role, [char; 2])| {
        let sample =
            canvas.span(format!("{left}{}{right}", canvas.theme.glyph(Role::Ship)), livery);
        let name = canvas.span(format!(" {}", players::introduce(seats, player)), Role::Title);
        let (tally, parts) = (engagement.tally(player), engagement.battle().intact_parts(player));
        let figures =
            [spell_tally(tally.shots, tally.hits), format!("{} left", count(parts, "part"))];
        let [shooting, survival] =
            figures.map(|text| canvas.span(format!("    {text}"), Role::Text).into());
        [Line::from_iter([sample, name]), shooting, survival, Line::default()]
    };
    [(Player::One, Role::Ship, [' '; 2]), (Player::Two, Role::Enemy, sea::ENEMY_BRACKETS)]
        .into_iter()
        .flat_map(sum_up)
        .collect()
}

pub fn announce(ending: Ending, seats: &Seats, canvas: &Canvas) -> Span<'static> {
    let is_cheerful = ending.winner().is_some_and(|winner| !seats.is_computer(winner));
    canvas.span(
        players::announce_ending(seats, ending),
        if is_cheerful { Role::Good } else { Role::Warning },
    )
}

pub fn spell_tally(shots: usize, hits: usize) -> String {
    let accuracy = (100 * hits + shots / 2).checked_div(shots).unwrap_or(0);
    format!("{}, {}, {accuracy}% accuracy", count(shots, "shot"), count(hits, "hit"))
}
