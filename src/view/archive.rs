//! The history of games, and the player's record.

use battleship_engine::Player;
use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::{Canvas, centre, scroll_to};
use super::chrome;
use crate::app::Spot;
use crate::app::screen::{Archive, Page};
use crate::game::{Opponent, Standing, Summary};
use crate::theme::Role;
use crate::wording;

const WIDTH: u16 = 78;
const MOST_ROWS: u16 = 40;
const HISTORY_HEADING: &str =
    " Played            Game                     Against  Result        Shots";
const RECORD_HEADING: &str =
    " Game                     Level   Games  Wins Streak Longest  Best  Mean  Odds";

pub fn draw(screen: &Archive, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = chrome::draw_header(
        canvas,
        area,
        if screen.page == Page::History { "History" } else { "Your record" },
        None,
    );
    let rows =
        [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2)];
    let [_, heading, list, footnote] =
        centre(area, WIDTH, MOST_ROWS).layout(&Layout::vertical(rows));
    let (titles, count, note) = match screen.page {
        Page::History => {
            draw_rows(screen, canvas, list, &screen.summaries, describe_game);
            (
                HISTORY_HEADING,
                screen.summaries.len(),
                format!("{} stored.", wording::count(screen.summaries.len(), "game")),
            )
        }
        Page::Record => {
            let table = Vec::from_iter(Standing::tabulate(&screen.summaries));
            draw_rows(screen, canvas, list, &table, |&((title, opponent), standing)| {
                (describe_standing(title, opponent, standing), Role::Text)
            });
            let note = "Best and Mean are your shots in games won. Odds counts the games played with the odds shown, and * marks a best game that was one.";
            (RECORD_HEADING, table.len(), note.to_owned())
        }
    };
    canvas.write(heading, canvas.span(titles, Role::Title));
    let note = if screen.unread == Some(0) { note } else { "Reading the games...".to_owned() };
    canvas.write(footnote, canvas.wrap(&note, Role::Muted, footnote.width));
    if count == 0 && screen.unread == Some(0) {
        let hint = if screen.page == Page::History {
            "Every game you play is kept here."
        } else {
            "Finish a game against the computer to start your record."
        };
        canvas.write_centred(list, vec![canvas.span(hint, Role::Text).into()]);
    }
    footnote
}

fn draw_rows<T>(
    screen: &Archive,
    canvas: &mut Canvas,
    area: Rect,
    items: &[T],
    describe: impl Fn(&T) -> (String, Role),
) {
    for (index, row) in scroll_to(screen.focus, items.len(), area.height.into()).zip(area.rows()) {
        let (text, role) = describe(&items[index]);
        let (pointer, role) =
            if index == screen.selected { ('▸', Role::Selected) } else { (' ', role) };
        canvas.write(row, canvas.span(format!("{pointer}{text:0$}", WIDTH.into()), role));
        canvas.add_spot(row, Spot::Row(index));
    }
}

fn describe_game(summary: &Summary) -> (String, Role) {
    let (result, role) =
        match (summary.ending.map(battleship_engine::Ending::winner), summary.opponent) {
            (None, _) => ("unfinished".to_owned(), Role::Warning),
            (Some(None), _) => ("drawn".to_owned(), Role::Text),
            (Some(Some(winner)), Opponent::Human) => {
                (format!("Player {} won", winner.number()), Role::Text)
            }
            (Some(Some(Player::One)), _) => ("won".to_owned(), Role::Good),
            (Some(Some(Player::Two)), _) => ("lost".to_owned(), Role::Text),
        };
    let odds = if summary.has_shown_odds { "odds" } else { "" };
    (
        format!(
            "{:18}{:25.24}{:9}{result:14}{:5} {odds}",
            summary.date,
            summary.title,
            summary.opponent.name(),
            summary.shots
        ),
        role,
    )
}

fn describe_standing(title: &str, opponent: Opponent, standing: Standing) -> String {
    let best = standing.best.map_or("- ".to_owned(), |(shots, had_odds)| {
        format!("{shots}{}", if had_odds { '*' } else { ' ' })
    });
    let mean = standing.mean_shots().map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    let Standing { games, wins, streak, longest_streak, games_with_odds, .. } = standing;
    format!(
        "{title:25.24}{:7}{games:6}{wins:6}{streak:7}{longest_streak:8}{best:>7}{mean:>5}{games_with_odds:6}",
        opponent.name()
    )
}
