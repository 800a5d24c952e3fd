use ratatui::layout::Rect;

use crate::app::screens::RecordScreen;
use crate::history::Standing;
use crate::session::Occupant;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::widgets::listing::{self, Page};

pub fn draw(screen: &RecordScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let page = Page {
        title: "Your record",
        heading: " Game                     Level   Games  Wins Streak Longest  Best  Mean  Odds",
        items: &screen.standings,
        note: "Best and Mean are your shots in games won. Odds counts the games played with the odds shown, and * marks a best game that was one.".to_owned(),
        hint: "Finish a game against the computer to start your record.",
    };
    listing::draw(&page, (&screen.listing, screen.cursor), describe_standing, canvas, area)
}

fn describe_standing(
    ((title, opponent), standing): &((String, Occupant), Standing),
) -> (String, Role) {
    let best = standing.best.map_or("- ".to_owned(), |(shots, had_help)| {
        format!("{shots}{}", if had_help { '*' } else { ' ' })
    });
    let mean = standing.mean_shots().map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    let Standing { games, wins, streak, longest_streak, games_with_help, .. } = standing;
    let text = format!(
        "{title:25.24}{:7}{games:6}{wins:6}{streak:7}{longest_streak:8}{best:>7}{mean:>5}{games_with_help:6}",
        opponent.name()
    );
    (text, Role::Text)
}
