use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::app::screens::{Setting, SettingsScreen};
use crate::app::{Mode, Model, Spot};
use crate::session::GameView;
use crate::settings::Settings;
use crate::theme::Role;
use crate::view::board::duel::Panel;
use crate::view::board::grid::{Grid, Labels};
use crate::view::board::painter::Painter;
use crate::view::board::sea;
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, take_row};
use crate::view::widgets::header;
use crate::wording::rules;

const LABEL_WIDTH: usize = 14;
const VALUE_WIDTH: usize = 19;
const FORM_WIDTH: u16 = (LABEL_WIDTH + VALUE_WIDTH + 6) as u16;

pub fn draw(screen: &SettingsScreen, model: &Model, canvas: &mut Canvas, area: Rect) -> Rect {
    let settings = model.settings();
    let mode = if screen.mode == Mode::SinglePlayer { "Single player" } else { "Multiplayer" };
    let area = header::draw(canvas, area, &format!("Settings · {mode}"), None);
    let area = centre(area, 104, 31);
    let rows =
        [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(2), Constraint::Length(1)];
    let [top, _, explanation, message] = area.layout(&Layout::vertical(rows));
    let [form, preview] = top.layout(
        &Layout::horizontal([Constraint::Length(FORM_WIDTH), Constraint::Fill(1)]).spacing(2),
    );
    let rows = screen.rows(settings);
    let places = Layout::vertical(vec![1; rows.len()]).flex(Flex::Center).spacing(1).split(form);
    for (index, (&setting, &place)) in rows.iter().zip(places.iter()).enumerate() {
        draw_row(screen, setting, settings, canvas, place);
        canvas.add_spot(place, Spot::Row(index));
        canvas.add_spot(
            Rect { x: place.x + LABEL_WIDTH as u16, width: 3, ..place },
            Spot::Decrease(index),
        );
    }
    draw_preview(screen, canvas, preview);
    canvas.write(
        explanation,
        canvas.wrap(&explain(screen.selected, settings), Role::Text, explanation.width),
    );
    take_row(message, 0)
}

fn draw_row(
    screen: &SettingsScreen,
    setting: Setting,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) {
    let is_selected = setting == screen.selected;
    let value = match &screen.digits {
        Some(digits) if is_selected => format!("{digits}_"),
        _ => show_value(setting, settings),
    };
    let (left, right, role) =
        if is_selected { ('◂', '▸', Role::Selected) } else { (' ', ' ', Role::Text) };
    let text = format!(
        " {:LABEL_WIDTH$}{left} {value:^VALUE_WIDTH$.VALUE_WIDTH$} {right} ",
        name(setting)
    );
    canvas.write(area, canvas.span(text, role));
}

fn draw_preview(screen: &SettingsScreen, canvas: &mut Canvas, area: Rect) {
    match screen.preview.as_ref().map(|view| (view, &view.game)) {
        Ok((view, GameView::Duel(duel))) => {
            let mut painter = Panel::fit(view.bounds(), area).open(canvas, "For example", None);
            let ships =
                duel.layouts[view.viewer].iter().flat_map(battleship_engine::Layout::placements);
            ships.for_each(|ship| painter.paint_ship(ship, Role::Ship));
            painter.finish(canvas);
        }
        Ok((view, GameView::Battle(battle))) => {
            let sea = &battle.known.sea;
            let grid =
                Grid::scroll(sea.bounds(), Labels::Numbers, view.home_cell(), area.as_size());
            let grid =
                grid.move_to(centre(area, grid.size().width, grid.size().height).as_position());
            let mut painter =
                Painter::open(grid, canvas, None, |cell| sea::find_deployment_ground(sea, cell));
            sea.ships()
                .into_iter()
                .for_each(|ship| sea::paint_warship(&mut painter, ship, Role::Ship));
            painter.finish(canvas);
        }
        Err(error) => {
            canvas.write_centred(area, canvas.wrap(&error.to_string(), Role::Warning, area.width))
        }
    }
}

fn name(setting: Setting) -> &'static str {
    match setting {
        Setting::Rules => "Rules",
        Setting::Scenario => "Scenario",
        Setting::Size => "Board size",
        Setting::TurnLimit => "Turn limit",
        Setting::Touching => "Touching",
        Setting::Fleet => "Ships",
        Setting::Level => "Opponent",
        Setting::Theme => "Theme",
        Setting::Animation => "Animation",
    }
}

fn show_value(setting: Setting, settings: &Settings) -> String {
    let options = settings.rules.options;
    match setting {
        Setting::Rules => settings.rules.ruleset.name().to_owned(),
        Setting::Scenario => settings.scenarios.current().name.clone(),
        Setting::Size => format!("{size}×{size}", size = options.size()),
        Setting::TurnLimit => options.turn_limit.to_string(),
        Setting::Touching => options.touching().to_string(),
        Setting::Fleet => options.fleet().to_string(),
        Setting::Level => settings.level.to_string(),
        Setting::Theme => settings.themes.current().name.clone(),
        Setting::Animation => if settings.animation { "on" } else { "off" }.to_owned(),
    }
}

fn explain(setting: Setting, settings: &Settings) -> String {
    let options = settings.rules.options;
    match setting {
        Setting::Rules => rules::explain_ruleset(settings.rules.ruleset).to_owned(),
        Setting::Scenario => settings.scenarios.current().description.clone(),
        Setting::Size => "The side of each board. Type a number from 5 to 10.".to_owned(),
        Setting::TurnLimit => {
            format!("{} Type a number from 5 to 50.", rules::explain_limit(options.turn_limit))
        }
        Setting::Touching => rules::explain_touching(options.touching()).to_owned(),
        Setting::Fleet => {
            "The length of each ship. Type up to ten digits from 1 to 5, such as 432.".to_owned()
        }
        Setting::Level => rules::explain_level(settings.level, settings.rules.ruleset).to_owned(),
        Setting::Theme => settings.themes.current().description.clone(),
        Setting::Animation => {
            "Splashes, fire and sinking, and a short pause before the computer replies.".to_owned()
        }
    }
}
