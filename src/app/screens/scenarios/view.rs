use battleship_game::history::{BestWin, has_won};
use battleship_game::session::{Category, Occupant, Ruleset};
use battleship_game::text::{count, pad};
use battleship_game::wording::{battle, rules};
use itertools::Itertools;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use unicode_truncate::Alignment;

use super::state::ScenariosScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::keep_rows;
use crate::app::layout::{Shape, centre, scroll_to, split_bottom, split_left, split_top};
use crate::app::settings::Settings;
use crate::app::theme::Role;
use crate::app::widgets::table::mark_selection;
use crate::app::widgets::{header, preview};

pub const HELP: &str = "The lessons teach the fleet battle one choice at a time. A battle that you have won is ticked.";
pub const FILE_HELP: &str =
    "Scripts saved as .txt in a folder called scenarios, beside config.toml, are listed too.";

const LIST_WIDTH: u16 = 18;
const NAME_WIDTH: usize = LIST_WIDTH as usize - 2;
const WIDE_LIST_WIDTH: u16 = 36;
const SMALLEST_PICTURE: u16 = 6;
/// A heading and six battles of two rows each.
const STACKED_LIST_ROWS: u16 = 13;

/// A row of the list, and the scenario that it belongs to.
type ListRow = (Option<usize>, Line<'static>);

pub fn draw(
    screen: &ScenariosScreen,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let shape = canvas.shape();
    let area = centre(
        header::draw(canvas, area, "Fleet battles"),
        shape.pick(150, 56),
        shape.pick(42, 48),
    );
    let details = draw_lists(screen, settings, canvas, area);
    let [details, result_place] = split_bottom(details, shape.pick(1, 2));
    let [details, choices] = split_bottom(details, shape.pick(1, 2));
    let words = describe(screen, settings, canvas, details.width);
    let words = keep_rows(words, details.height - shape.pick(SMALLEST_PICTURE, 0), details.width);
    let [picture, text] = split_bottom(details, (words.len() as u16).max(shape.pick(5, 7)));
    preview::draw(&screen.preview, canvas, picture);
    canvas.write(text, words);
    draw_choices(screen, settings, canvas, choices);
    let position = screen.fingerprints[settings.scenarios.position()];
    let (result, role) = match BestWin::find(position, &screen.listing.summaries) {
        Some(win) => (format!("✓ Your best: {}.", spell_win(win)), Role::Good),
        None => (explain_opponent(screen, settings).to_owned(), Role::Muted),
    };
    let lines = canvas.wrap(&result, role, result_place.width);
    canvas.write(result_place, keep_rows(lines, result_place.height, result_place.width));
    result_place
}

/// On a narrow screen the lessons stand beside the rest. Returns the place for the details.
fn draw_lists(
    screen: &ScenariosScreen,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let shape = canvas.shape();
    let mut draw_list = |categories: &[Category], place: Rect| {
        let rows = list_rows(screen, settings, categories, place.width, canvas);
        draw_rows(rows, settings.scenarios.position(), canvas, place);
    };
    if shape == Shape::Wide {
        let width = if area.width > 110 { WIDE_LIST_WIDTH } else { LIST_WIDTH };
        let [list, details] = split_left(area, width, 1);
        draw_list(&[Category::Lesson, Category::Map, Category::Generated, Category::File], list);
        return details;
    }
    let [lists, details] = split_top(area, STACKED_LIST_ROWS);
    let [lessons, others] = split_left(lists, lists.width / 2, 0);
    draw_list(&[Category::Lesson], lessons);
    draw_list(&[Category::Map, Category::Generated, Category::File], others);
    details
}

fn list_rows(
    screen: &ScenariosScreen,
    settings: &Settings,
    categories: &[Category],
    width: u16,
    canvas: &Canvas,
) -> Vec<ListRow> {
    let scenarios = settings.scenarios.iter().enumerate();
    let listed = scenarios.filter(|(_, scenario)| categories.contains(&scenario.category));
    let mut rows = Vec::new();
    for (heading, scenarios) in &listed.chunk_by(|(_, scenario)| name_category(scenario.category)) {
        rows.extend((canvas.shape() == Shape::Wide).then(ListRow::default));
        rows.push((None, canvas.span(heading, Role::Title).into()));
        for (index, scenario) in scenarios {
            let (pointer, role) = mark_selection(index == settings.scenarios.position());
            let position = screen.fingerprints[index];
            let games = &screen.listing.summaries;
            let result = BestWin::find(position, games)
                .map(|win| format!(" {}, {}", win.level, count(win.turns as usize, "turn")));
            let result = canvas.span(result.unwrap_or_default(), Role::Muted);
            let name_width = canvas.shape().pick(NAME_WIDTH, usize::from(width) - 3);
            let mut name = Line::from_iter([
                canvas.span(if has_won(position, games) { "✓" } else { " " }, Role::Good),
                canvas.span(
                    format!("{pointer}{}", pad(&scenario.name, name_width, Alignment::Left)),
                    role,
                ),
            ]);
            let lines = match canvas.shape() {
                Shape::Wide => {
                    name.extend((width >= WIDE_LIST_WIDTH).then_some(result));
                    vec![name]
                }
                Shape::Narrow => vec![name, Line::from_iter([" ".into(), result])],
            };
            rows.extend(lines.into_iter().map(|line| (Some(index), line)));
        }
    }
    rows
}

fn draw_rows(mut rows: Vec<ListRow>, selected: usize, canvas: &mut Canvas, area: Rect) {
    let focus = rows.iter().position(|&(index, _)| index == Some(selected)).unwrap_or(0);
    let shown = scroll_to(focus, rows.len(), area.height.into());
    for ((index, line), row) in rows.drain(shown).zip(area.rows()) {
        canvas.write(row, line);
        if let Some(index) = index {
            canvas.add_spot(row, Spot::Row(index));
        }
    }
}

fn describe(
    screen: &ScenariosScreen,
    settings: &Settings,
    canvas: &Canvas,
    width: u16,
) -> Vec<Line<'static>> {
    let scenario = settings.scenarios.current();
    let fleets = match [screen.find_side(settings), screen.find_side(settings).opponent()]
        .map(|side| battle::list_fleet(scenario.position.fleet(side)))
    {
        [own, other] if own == other => format!("Each side: {own}."),
        [own, other] => format!("You: {own}. The enemy: {other}."),
    };
    [canvas.wrap(&scenario.briefing, Role::Text, width), canvas.wrap(&fleets, Role::Muted, width)]
        .concat()
}

fn draw_choices(screen: &ScenariosScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) {
    let order = if settings.scenarios.current().position.next_player() == screen.find_side(settings)
    {
        "first"
    } else {
        "second"
    };
    let choices = [
        (
            "Side",
            format!("Player {}, moving {order}", screen.find_side(settings).number()),
            Command::ChangeSide,
        ),
        ("Opponent", format!("◂ {} ▸", screen.find_opponent(settings).name()), Command::Right),
    ];
    let shape = canvas.shape();
    let places = shape.pick(area.layout(&Layout::horizontal([32, 22])), split_left(area, 25, 1));
    for ((label, value, command), place) in choices.into_iter().zip(places) {
        let spans = [canvas.span(format!("{label} "), Role::Muted), canvas.span(value, Role::Key)];
        let lines =
            shape.pick(vec![Line::from_iter(spans.clone())], spans.map(Line::from).to_vec());
        canvas.write(place, lines);
        canvas.add_spot(place, Spot::Command(command));
    }
    let [_, value] = split_left(places[1], shape.pick("Opponent ".len() as u16, 0), 0);
    canvas.add_spot(Rect { width: shape.pick(2, 5), ..value }, Spot::Command(Command::Left));
}

fn explain_opponent(screen: &ScenariosScreen, settings: &Settings) -> &'static str {
    match screen.find_opponent(settings) {
        _ if settings.scenarios.current().category == Category::Lesson => {
            "One turn, and one choice that wins."
        }
        Occupant::Computer(level) => rules::explain_level(level, Ruleset::Fleet),
        Occupant::Person | Occupant::Remote | Occupant::Bot => "A friend beside you.",
    }
}

fn spell_win(BestWin { level, turns }: BestWin) -> String {
    format!("beat {level} in {}", count(turns as usize, "turn"))
}

fn name_category(category: Category) -> &'static str {
    match category {
        Category::Lesson => "Lessons",
        Category::Map | Category::Generated => "Maps",
        Category::File => "Your files",
    }
}
