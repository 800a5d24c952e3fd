use battleship_engine::Ending;
use ratatui::layout::Rect;

use crate::app::screens::HistoryScreen;
use crate::history::Summary;
use crate::text::count;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::widgets::listing::{self, Page};
use crate::wording::rules::format_stored_title;

pub fn draw(screen: &HistoryScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let page = Page {
        title: "History",
        heading: " Played            Game                     Against  Result        Shots",
        items: &screen.listing.summaries,
        note: format!("{} stored.", count(screen.listing.summaries.len(), "game")),
        hint: "Every game you play is kept here.",
    };
    listing::draw(&page, (&screen.listing, screen.cursor), describe_game, canvas, area)
}

fn describe_game(summary: &Summary) -> (String, Role) {
    let person = summary.seats.first_person();
    let (result, role) = match summary.ending.map(Ending::winner) {
        None => ("unfinished".to_owned(), Role::Warning),
        Some(None) => ("drawn".to_owned(), Role::Text),
        Some(Some(winner)) if summary.seats.is_hot_seat() => {
            (format!("Player {} won", winner.number()), Role::Text)
        }
        Some(Some(winner)) if winner == person => ("won".to_owned(), Role::Good),
        Some(Some(_)) => ("lost".to_owned(), Role::Text),
    };
    let odds = if summary.had_help { "odds" } else { "" };
    let text = format!(
        "{:18}{:25.24}{:9}{result:14}{:5} {odds}",
        summary.local_time.strftime("%Y-%m-%d %H:%M").to_string(),
        format_stored_title(&summary.kind),
        summary.seats.occupant(person.opponent()).name(),
        summary.shots
    );
    (text, role)
}
