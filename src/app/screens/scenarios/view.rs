use battleship_game::history::{BestWin, has_won};
use battleship_game::session::{Category, Occupant, Ruleset};
use battleship_game::text::{count, pad, shorten};
use battleship_game::wording::{battle, rules};
use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_truncate::Alignment;

use super::state::ScenariosScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{centre, scroll_to, take_row};
use crate::app::settings::Settings;
use crate::app::theme::Role;
use crate::app::widgets::table::mark_selection;
use crate::app::widgets::{header, preview};

pub const HELP: &str = "The lessons teach the fleet battle one idea at a time. A battle that you have won is ticked. \
    Scripts saved as .txt in a folder called scenarios, beside config.toml, are listed too.";

const LIST_WIDTH: u16 = 18;
const NAME_WIDTH: usize = LIST_WIDTH as usize - 2;
const WIDE_LIST_WIDTH: u16 = 36;
const SMALLEST_PICTURE: u16 = 8;

pub fn draw(
    screen: &ScenariosScreen,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let area = centre(header::draw(canvas, area, "Fleet battles"), 150, 42);
    let list_width = if area.width > 110 { WIDE_LIST_WIDTH } else { LIST_WIDTH };
    let [list, details] = area.layout(
        &Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]).spacing(1),
    );
    draw_list(screen, settings, canvas, list);
    let mut words = describe(screen, settings, canvas, details.width);
    words.truncate((details.height - SMALLEST_PICTURE).into());
    let rows = [
        Constraint::Fill(1),
        Constraint::Length((words.len() as u16).max(5)),
        Constraint::Length(2),
    ];
    let [picture, text, choices] = details.layout(&Layout::vertical(rows));
    preview::draw(&screen.preview, canvas, picture);
    canvas.write(text, words);
    draw_choices(screen, settings, canvas, choices);
    let position = screen.fingerprints[settings.scenarios.position()];
    let (result, role) = match BestWin::find(position, &screen.listing.summaries) {
        Some(win) => (format!("✓ Your best: {}.", spell_win(win)), Role::Good),
        None => (explain_opponent(screen, settings).to_owned(), Role::Muted),
    };
    canvas.write(take_row(choices, 1), canvas.span(shorten(&result, choices.width.into()), role));
    take_row(choices, 1)
}

fn draw_list(screen: &ScenariosScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) {
    let selected = settings.scenarios.position();
    let mut rows = Vec::new();
    for (category, scenarios) in
        &settings.scenarios.iter().enumerate().chunk_by(|(_, scenario)| scenario.category)
    {
        rows.extend([
            (None, Line::default()),
            (None, canvas.span(name_category(category), Role::Title).into()),
        ]);
        for (index, scenario) in scenarios {
            let (pointer, role) = mark_selection(index == selected);
            let position = screen.fingerprints[index];
            let games = &screen.listing.summaries;
            let result = BestWin::find(position, games)
                .filter(|_| area.width >= WIDE_LIST_WIDTH)
                .map(|win| format!(" {}, {}", win.level, count(win.turns as usize, "turn")));
            let spans = [
                canvas.span(if has_won(position, games) { "✓" } else { " " }, Role::Good),
                canvas.span(
                    format!("{pointer}{}", pad(&scenario.name, NAME_WIDTH, Alignment::Left)),
                    role,
                ),
                canvas.span(result.unwrap_or_default(), Role::Muted),
            ];
            rows.push((Some(index), Line::from_iter(spans)));
        }
    }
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
    let fleets = match [screen.side, screen.side.opponent()]
        .map(|side| battle::list_fleet(scenario.position.fleet(side)))
    {
        [own, other] if own == other => format!("Each side: {own}."),
        [own, other] => format!("You: {own}. The enemy: {other}."),
    };
    [canvas.wrap(&scenario.briefing, Role::Text, width), canvas.wrap(&fleets, Role::Muted, width)]
        .concat()
}

fn draw_choices(screen: &ScenariosScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) {
    let order = if settings.scenarios.current().position.next_player() == screen.side {
        "first"
    } else {
        "second"
    };
    let choices = [
        ("Side", format!("Player {}, moving {order}", screen.side.number()), Command::ChangeSide),
        ("Opponent", format!("◂ {} ▸", screen.find_opponent(settings).name()), Command::Right),
    ];
    let places: [Rect; 2] = take_row(area, 0).layout(&Layout::horizontal([32, 22]));
    for ((label, value, command), place) in choices.into_iter().zip(places) {
        canvas.write(
            place,
            Line::from_iter([
                canvas.span(format!("{label} "), Role::Muted),
                canvas.span(value, Role::Key),
            ]),
        );
        canvas.add_spot(place, Spot::Command(command));
    }
    let left_arrow = Rect { x: places[1].x + "Opponent ".len() as u16, width: 2, ..places[1] };
    canvas.add_spot(left_arrow, Spot::Command(Command::Left));
}

fn explain_opponent(screen: &ScenariosScreen, settings: &Settings) -> &'static str {
    match screen.find_opponent(settings) {
        _ if settings.scenarios.current().category == Category::Lesson => {
            "Prompts show you each step."
        }
        Occupant::Computer(level) => rules::explain_level(level, Ruleset::Fleet),
        Occupant::Person | Occupant::Remote => "A friend, at this keyboard.",
    }
}

fn spell_win(BestWin { level, turns }: BestWin) -> String {
    format!("beat {level} in {}", count(turns as usize, "turn"))
}

fn name_category(category: Category) -> &'static str {
    match category {
        Category::Lesson => "Lessons",
        Category::Map => "Maps",
        Category::File => "Your files",
    }
}
