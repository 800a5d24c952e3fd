//! How a game ended, in large letters.

use battleship_engine::Ending;
use battleship_game::session::SessionView;
use battleship_game::wording::online::name_verdict;
use battleship_game::wording::players;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Paragraph};
use unicode_segmentation::UnicodeSegmentation;

use super::tally;
use crate::app::board::pictures::Headline;
use crate::app::canvas::Canvas;
use crate::app::layout::centre;
use crate::app::motion::Animation;
use crate::app::theme::Role;

pub fn measure(area: Rect) -> u16 {
    if area.height >= 40 { 6 } else { 3 }
}

/// It speaks to a lone player. A message that is too long, or has letters that the font lacks, gives way to a word.
pub fn draw(
    ending: Ending,
    view: &SessionView,
    animation: Option<Animation>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let seats = &view.seats;
    let role = tally::find_mood(ending, &view.seats);
    let word = match ending.winner() {
        None => "It's a draw!",
        Some(winner) if !seats.is_here(winner) => "You lose",
        Some(_) if seats.is_hot_seat() => "Victory!",
        Some(_) => "You win!",
    };
    let verdict = view.online.and_then(|online| name_verdict(online.verdict));
    let message = match verdict {
        Some(verdict) => verdict.to_owned(),
        None if seats.is_hot_seat() || ending.winner().is_none() => {
            players::announce_ending(seats, ending)
        }
        None => word.to_owned(),
    };
    draw_words([&message, word], role, animation, canvas, area);
}

/// The first of the texts that fits.
pub fn draw_words(
    [message, word]: [&str; 2],
    role: Role,
    animation: Option<Animation>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let headline = [message, word]
        .into_iter()
        .filter_map(Headline::new)
        .find(|headline| headline.width() <= area.width);
    if let (Some(headline), Some(palette)) = (headline, canvas.palette) {
        return headline.draw(role, Animation::measure_surfacing(animation), palette, canvas, area);
    }
    let spread = |text: &str| canvas.span(text.to_uppercase().graphemes(true).join(" "), role);
    let texts = [message, word].map(spread).into_iter();
    let text = texts.find_or_last(|text| text.width() + 2 <= area.width.into()).unwrap_or_default();
    let border =
        Block::bordered().border_type(BorderType::Thick).border_style(canvas.theme.style(role));
    let area = centre(area, text.width() as u16 + 10, 3);
    canvas.render(Paragraph::new(text).centered().block(border), area);
}
