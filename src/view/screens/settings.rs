use battleship_engine::Player;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use textwrap::core::display_width;

use crate::app::screens::{Setting, SettingsScreen};
use crate::app::{Mode, Model, Overlay, Spot};
use crate::session::{GameView, Name};
use crate::settings::Settings;
use crate::text::shorten;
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

const OVERRIDDEN: &str =
    "* config.toml overrides this at each start, so a change lasts until you quit.";

pub fn draw(screen: &SettingsScreen, model: &Model, canvas: &mut Canvas, area: Rect) -> Rect {
    let settings = model.settings();
    let mode = if screen.mode == Mode::SinglePlayer { "Single player" } else { "Multiplayer" };
    let area = centre(header::draw(canvas, area, &format!("Settings · {mode}")), 104, 31);
    let rows =
        [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(2), Constraint::Length(1)];
    let [top, _, explanation, message] = area.layout(&Layout::vertical(rows));
    let [form, preview] = top.layout(
        &Layout::horizontal([Constraint::Length(FORM_WIDTH), Constraint::Fill(1)]).spacing(2),
    );
    let value = draw_form(screen, settings, canvas, form);
    draw_preview(screen, canvas, preview);
    canvas.write(
        explanation,
        canvas.wrap(&explain(screen.selected, settings), Role::Text, explanation.width),
    );
    if screen.rows(settings).iter().any(|row| row.is_overridden(settings)) {
        let role =
            if screen.selected.is_overridden(settings) { Role::Warning } else { Role::Muted };
        canvas.write(message, canvas.span(OVERRIDDEN, role));
    }
    let is_typing = matches!(model.overlay(), Some(Overlay::Line(_))) && model.notice().is_none();
    if is_typing { value } else { message }
}

/// Returns where the selected row shows its value.
fn draw_form(
    screen: &SettingsScreen,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let rows = screen.rows(settings);
    let is_roomy = 2 * rows.len() <= usize::from(area.height) + 1;
    let has_gap_after = |row: &Setting| {
        is_roomy
            || matches!(row, Setting::FirstShooter)
            || rows.ends_with(&[*row, Setting::Theme, Setting::Animation])
    };
    let heights = rows.iter().map(|row| 1 + u16::from(has_gap_after(row)));
    let places = Layout::vertical(heights).flex(Flex::Center).split(area);
    let mut selected_value = area;
    for (index, (&setting, &place)) in rows.iter().zip(places.iter()).enumerate() {
        let place = take_row(place, 0);
        let value = Rect {
            x: place.x + LABEL_WIDTH as u16,
            width: place.width - LABEL_WIDTH as u16,
            ..place
        };
        draw_row(screen, setting, settings, canvas, place);
        canvas.add_spot(place, Spot::Row(index));
        canvas.add_spot(Rect { width: 3, ..value }, Spot::Decrease(index));
        if setting == screen.selected {
            selected_value = value;
        }
    }
    selected_value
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
        _ => shorten(&show_value(setting, screen.mode, settings), VALUE_WIDTH),
    };
    let (left, right, role) =
        if is_selected { ('◂', '▸', Role::Selected) } else { (' ', ' ', Role::Text) };
    let label = format!(
        "{}{}",
        name(setting, screen.mode),
        if setting.is_overridden(settings) { " *" } else { "" }
    );
    // Formatting pads by characters, and a name may have wide ones.
    let width = VALUE_WIDTH + value.chars().count() - display_width(&value);
    canvas.write(
        area,
        canvas.span(format!(" {label:LABEL_WIDTH$}{left} {value:^width$} {right} "), role),
    );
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

fn name(setting: Setting, mode: Mode) -> &'static str {
    match setting {
        Setting::Rules => "Rules",
        Setting::Scenario => "Scenario",
        Setting::Size => "Board size",
        Setting::TurnLimit => "Turn limit",
        Setting::Touching => "Touching",
        Setting::Fleet => "Ships",
        Setting::Shots => "Shots",
        Setting::FirstShooter => "First shot",
        Setting::Level => "Opponent",
        Setting::FirstName if mode == Mode::SinglePlayer => "Your name",
        Setting::FirstName => "Name 1",
        Setting::SecondName => "Name 2",
        Setting::Theme => "Theme",
        Setting::Animation => "Animation",
    }
}

fn show_value(setting: Setting, mode: Mode, settings: &Settings) -> String {
    let seats = settings.seat_players(mode.find_opponent(settings));
    let name_player = |player| seats.name(player).to_owned();
    let options = settings.rules.options;
    match setting {
        Setting::Rules => settings.rules.ruleset.name().to_owned(),
        Setting::Scenario => settings.scenarios.current().name.clone(),
        Setting::Size => format!("{size}×{size}", size = options.size()),
        Setting::TurnLimit => options.turn_limit.to_string(),
        Setting::Touching => options.touching().to_string(),
        Setting::Fleet => options.fleet().to_string(),
        Setting::Shots => options.gunnery().to_string(),
        Setting::FirstShooter => name_player(settings.rules.first_shooter),
        Setting::Level => settings.level.to_string(),
        Setting::FirstName => name_player(Player::One),
        Setting::SecondName => name_player(Player::Two),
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
        Setting::Shots => rules::explain_gunnery(options.gunnery()).to_owned(),
        Setting::FirstShooter => "Who shoots first. Each rematch changes sides.".to_owned(),
        Setting::FirstName | Setting::SecondName => format!(
            "Type a name of up to {} characters. It is kept with each game, and the record counts head-to-head wins by it.",
            Name::WIDEST
        ),
        Setting::Theme => settings.themes.current().description.clone(),
        Setting::Animation => {
            "Splashes, fire and sinking, and a short pause before the computer replies.".to_owned()
        }
    }
}
