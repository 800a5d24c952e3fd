use super::study;
use battleship_engine::ByPlayer;
use battleship_game::history::{GameKind, Rivalry, Standing, Standings};
use battleship_game::text::shorten;
use battleship_game::wording::{daily, players, rules};
use itertools::{Itertools, chain};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Cell;

use super::state::StandingsScreen;
use crate::app::canvas::Canvas;
use crate::app::layout::scroll_to;
use crate::app::theme::Role;
use crate::app::widgets::table::{self, TableLayout, TableRow, align_right};

pub const HELP: &str = "Accuracy is each shot's chance as a share of the best that there was, so luck plays no part. \
    Practice, games with the odds shown and those at one keyboard are left out. The picture is warmer where master expects \
    your ships more than a stranger's.";

const FEWEST_STUDY_ROWS: u16 = 11;
const MOST_STUDY_ROWS: u16 = 22;
const WIDTHS: [u16; 9] = [24, 6, 5, 5, 6, 7, 5, 5, 5];
const FIGURES: [&str; 7] = ["Games", "Wins", "Streak", "Longest", "Best", "Mean", "Aided"];
const NOTE: &str = "Best and Mean are your shots in games won unaided, with no odds shown and no \
    position exported. Practice does not count.";
const EMPTY: &str = "Finish a game to start your record. Practice does not count.";

pub fn draw(screen: &StandingsScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let layout = TableLayout::open("Your record", canvas, area);
    let mut rows = list_rows(&screen.standings);
    if rows.is_empty() || !screen.listing.is_whole {
        layout.explain_emptiness(&screen.listing, EMPTY, canvas);
        return layout.note;
    }
    let body = layout.heading.union(layout.rows);
    let study_rows = (body.height / 2).max(FEWEST_STUDY_ROWS);
    let table_rows = (rows.len() as u16).min(body.height - study_rows - 1);
    let heights = [Constraint::Length(table_rows), Constraint::Max(MOST_STUDY_ROWS)];
    let [list, panel] = body.layout(&Layout::vertical(heights).spacing(1));
    if let Some(rules) = screen.selected_rules() {
        study::draw(rules, screen.selected_study(), canvas, panel);
    }
    let focus = rows.iter().position(|row| row.item == Some(screen.cursor.focus)).unwrap_or(0);
    let shown = rows.drain(scroll_to(focus, rows.len(), list.height.into())).collect();
    let mut columns = WIDTHS.map(Constraint::Length);
    columns[0] = Constraint::Min(WIDTHS[0]);
    table::draw_rows(shown, &columns, screen.cursor, canvas, list);
    let dailies = screen
        .dailies
        .filter(|dailies| dailies.played > 0)
        .map(|dailies| (format!("Dailies: {}", daily::sum_up_dailies(dailies)), Role::Text));
    let key =
        (!screen.standings.against_computer.is_empty()).then(|| (NOTE.to_owned(), Role::Muted));
    layout.write_note(&chain(dailies, key).collect_vec(), canvas);
    layout.note
}

fn list_rows(standings: &Standings) -> Vec<TableRow> {
    let build_heading = |cells| TableRow { item: None, cells, role: Role::Title };
    let mut rows = Vec::new();
    if !standings.against_computer.is_empty() {
        let titles = ["Against the computer".into(), "Level".into()].into_iter();
        rows.push(build_heading(titles.chain(FIGURES.map(align_right)).collect()));
        for (item, standing) in standings.against_computer.iter().enumerate() {
            rows.extend(build_item(item, &standing.kind, list_figures(standing)));
        }
    }
    if !standings.head_to_head.is_empty() {
        rows.extend((!rows.is_empty()).then(|| build_heading(Vec::new())));
        rows.push(build_heading(vec!["Head to head".into(), "Wins".into()]));
        for (item, rivalry) in (standings.against_computer.len()..).zip(&standings.head_to_head) {
            rows.extend(build_item(item, &rivalry.kind, vec![describe_rivalry(rivalry)]));
        }
    }
    rows
}

/// A row of figures, and one more if the title does not give all the rules.
fn build_item(
    item: usize,
    kind: &GameKind,
    mut cells: Vec<Cell<'static>>,
) -> impl Iterator<Item = TableRow> {
    cells.insert(0, shorten(&rules::format_stored_title(kind), WIDTHS[0].into()).into());
    let house_rules = rules::describe_house_rules(kind).map(|text| TableRow {
        item: Some(item),
        cells: vec![Cell::from(format!("  {text}")).column_span(WIDTHS.len() as u16)],
        role: Role::Muted,
    });
    [TableRow { item: Some(item), cells, role: Role::Text }].into_iter().chain(house_rules)
}

fn list_figures(standing: &Standing) -> Vec<Cell<'static>> {
    let counts = [standing.games, standing.wins, standing.streak, standing.longest_streak];
    let best = standing.best.map_or("-".to_owned(), |shots| shots.to_string());
    let mean = standing.mean_shots.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    let figures = counts.map(align_right).into_iter().chain([best, mean].map(align_right));
    [standing.level.to_string().into()]
        .into_iter()
        .chain(figures)
        .chain([align_right(standing.games_with_help)])
        .collect()
}

fn describe_rivalry(rivalry: &Rivalry) -> Cell<'static> {
    let names = ByPlayer::from_fn(|player| rivalry.names[player].as_str());
    let abandoned = (rivalry.abandoned > 0).then(|| format!("{} abandoned", rivalry.abandoned));
    let text = chain([players::spell_score(names, rivalry.score)], abandoned).join(", ");
    Cell::from(text).column_span(WIDTHS.len() as u16 - 1)
}
