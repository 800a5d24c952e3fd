use battleship_engine::ByPlayer;
use battleship_game::history::{GameKind, Rivalry, Standing, Standings};
use battleship_game::text::shorten;
use battleship_game::wording::{daily, players, rules};
use itertools::{Itertools, chain};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Cell;

use super::state::StandingsScreen;
use super::study;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{Shape, scroll_to};
use crate::app::theme::Role;
use crate::app::widgets::table::{self, TableLayout, TableRow, align_right};

pub const HELP: &str = "Accuracy is each shot's chance as a share of the best that there was, so luck plays no part. \
    Practice, games with the odds shown and those at one keyboard are left out. The picture is warmer where master expects \
    your ships more than a stranger's.";

const MOST_STUDY_ROWS: u16 = 22;
const WIDTHS: [u16; 9] = [24, 6, 5, 5, 6, 7, 5, 5, 5];
/// On a narrow screen the figures have a row to themselves.
const STACKED_WIDTHS: [u16; 7] = [5, 4, 6, 7, 4, 4, 5];
const FIGURES: [&str; 7] = ["Games", "Wins", "Streak", "Longest", "Best", "Mean", "Aided"];
const NOTE: &str = "Best and Mean are your shots in games won unaided, with no handicap, odds or \
    export. Practice does not count.";
const EMPTY: &str = "Finish a game against someone to start your record. Practice does not count.";

/// The room that the table has.
#[derive(Clone, Copy)]
struct Columns {
    shape: Shape,
    width: u16,
}

pub fn draw(screen: &StandingsScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let layout = TableLayout::open(Command::Record, canvas, area);
    let rating =
        screen.rating.filter(|_| screen.listing.is_whole).map(|rating| format!("Rating {rating}"));
    canvas.write(
        layout.figures,
        canvas.span(rating.unwrap_or_default(), Role::Key).into_right_aligned_line(),
    );
    let dailies = screen.dailies.as_ref().filter(|dailies| !dailies.days.is_empty());
    let dailies = dailies
        .map(|dailies| (format!("Dailies · {}", daily::sum_up_dailies(dailies)), Role::Text));
    let shape = canvas.shape();
    let mut rows = list_rows(&screen.standings, Columns { shape, width: layout.rows.width - 1 });
    if rows.is_empty() || !screen.listing.is_whole {
        layout.explain_emptiness(&screen.listing, EMPTY, canvas);
        layout.write_note(dailies.as_slice(), canvas);
        return layout.note;
    }
    let body = layout.heading.union(layout.rows);
    let study_rows = (body.height / 2).max(shape.pick(11, 15));
    let table_rows = (rows.len() as u16).min(body.height - study_rows - 1);
    let heights = [Constraint::Length(table_rows), Constraint::Max(MOST_STUDY_ROWS)];
    let [list, panel] = body.layout(&Layout::vertical(heights).spacing(1));
    if let Some(rules) = screen.selected_rules() {
        study::draw(rules, screen.selected_study(), canvas, panel);
    }
    let focus = rows.iter().position(|row| row.item == Some(screen.cursor.focus)).unwrap_or(0);
    let shown = rows.drain(scroll_to(focus, rows.len(), list.height.into())).collect();
    let mut columns = shape
        .pick(&WIDTHS[..], &STACKED_WIDTHS)
        .iter()
        .copied()
        .map(Constraint::Length)
        .collect_vec();
    columns[0] = Constraint::Min(shape.pick(WIDTHS[0], STACKED_WIDTHS[0]));
    table::draw_rows(shown, &columns, screen.cursor, canvas, list);
    let key =
        (!screen.standings.against_computer.is_empty()).then(|| (NOTE.to_owned(), Role::Muted));
    layout.write_note(&chain(dailies, key).collect_vec(), canvas);
    layout.note
}

fn list_rows(standings: &Standings, columns: Columns) -> Vec<TableRow> {
    let mut rows = Vec::new();
    if !standings.against_computer.is_empty() {
        let titles = FIGURES.map(align_right).to_vec();
        rows.extend(columns.build_heading("Against the computer", "Level", titles));
        for (item, standing) in standings.against_computer.iter().enumerate() {
            let figures = list_figures(standing, columns.shape);
            rows.extend(columns.build_item(
                item,
                &standing.kind,
                &standing.level.to_string(),
                figures,
            ));
        }
    }
    if !standings.head_to_head.is_empty() {
        rows.extend((!rows.is_empty()).then(|| TableRow {
            item: None,
            cells: Vec::new(),
            role: Role::Title,
        }));
        rows.extend(columns.build_heading("Head to head", "Wins", Vec::new()));
        for (item, rivalry) in (standings.against_computer.len()..).zip(&standings.head_to_head) {
            rows.extend(columns.build_item(
                item,
                &rivalry.kind,
                &describe_rivalry(rivalry),
                Vec::new(),
            ));
        }
    }
    rows
}

impl Columns {
    fn build_heading(
        self,
        title: &str,
        detail: &str,
        figures: Vec<Cell<'static>>,
    ) -> Vec<TableRow> {
        let detail = self.shape.pick(Some(detail), None);
        let rows = self.arrange(title, detail, figures).into_iter();
        rows.map(|cells| TableRow { item: None, cells, role: Role::Title }).collect()
    }

    /// With more rows if the title does not give all the rules.
    fn build_item(
        self,
        item: usize,
        kind: &GameKind,
        detail: &str,
        figures: Vec<Cell<'static>>,
    ) -> Vec<TableRow> {
        let build_row = |role| move |cells| TableRow { item: Some(item), cells, role };
        let rows = self.arrange(&rules::format_stored_title(kind), Some(detail), figures);
        let house_rules = rules::describe_house_rules(kind).map(|text| self.wrap(&text, "  "));
        chain(
            rows.into_iter().map(build_row(Role::Text)),
            house_rules.into_iter().flatten().map(build_row(Role::Muted)),
        )
        .collect()
    }

    /// The cells of each row. A detail that no figure follows has their room too.
    fn arrange(
        self,
        title: &str,
        detail: Option<&str>,
        figures: Vec<Cell<'static>>,
    ) -> Vec<Vec<Cell<'static>>> {
        if self.shape == Shape::Narrow {
            let words = self.wrap(&chain([title], detail).join(" · "), "");
            return chain(words, (!figures.is_empty()).then_some(figures)).collect();
        }
        let span = (WIDTHS.len() - 1 - figures.len()) as u16;
        let title = Cell::from(shorten(title, WIDTHS[0].into()));
        let detail = detail.map(|detail| Cell::from(detail.to_owned()).column_span(span));
        vec![chain!([title], detail, figures).collect()]
    }

    /// Rows of one cell, which spans the table.
    fn wrap(self, text: &str, indent: &str) -> Vec<Vec<Cell<'static>>> {
        let span = self.shape.pick(WIDTHS.len(), STACKED_WIDTHS.len()) as u16;
        let lines = textwrap::wrap(text, usize::from(self.width) - indent.len()).into_iter();
        lines.map(|line| vec![Cell::from(format!("{indent}{line}")).column_span(span)]).collect()
    }
}

fn list_figures(standing: &Standing, shape: Shape) -> Vec<Cell<'static>> {
    let counts = [standing.games, standing.wins, standing.streak, standing.longest_streak];
    let best = standing.best.map_or("-".to_owned(), |shots| shots.to_string());
    let mean = standing.mean_shots.map_or("-".to_owned(), |mean| {
        let decimals = shape.pick(1, usize::from(mean < 99.9));
        format!("{mean:.decimals$}")
    });
    let figures = counts.map(align_right).into_iter().chain([best, mean].map(align_right));
    figures.chain([align_right(standing.games_with_help)]).collect()
}

fn describe_rivalry(rivalry: &Rivalry) -> String {
    let names = ByPlayer::from_fn(|player| rivalry.names[player].as_str());
    let abandoned = (rivalry.abandoned > 0).then(|| format!("{} abandoned", rivalry.abandoned));
    chain([players::spell_score(names, rivalry.score)], abandoned).join(", ")
}
