mod field;
mod layout;

use battleship_engine::Player;
use battleship_game::session::Name;
use battleship_game::wording::rules;
use ratatui::layout::Rect;
use ratatui::text::Line;

use self::field::{Field, FieldPlaces};
use self::layout::SettingsLayout;
use super::setting::{Section, Setting};
use super::state::SettingsScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::layout::text::keep_rows;
use crate::app::request::SettingsUse;
use crate::app::settings::Settings;
use crate::app::theme::Role;
use crate::app::widgets::{header, preview};

const OVERRIDDEN: &str =
    "* config.toml overrides this at each start, so a change lasts until you quit.";

pub fn draw(screen: &SettingsScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) -> Rect {
    let mode = match screen.mode {
        SettingsUse::SinglePlayer => "Single player",
        SettingsUse::Multiplayer => "Multiplayer",
        SettingsUse::Online(_) => "Host a game",
        SettingsUse::Assistant => "Assistant",
    };
    let area = header::draw(canvas, area, &format!("Settings · {mode}"));
    let rows = screen.rows(settings);
    let role = if screen.selected.is_overridden(settings) { Role::Warning } else { Role::Muted };
    let is_overridden = rows.iter().any(|row| row.is_overridden(settings));
    let footnote =
        if is_overridden { canvas.wrap(OVERRIDDEN, role, area.width) } else { Vec::new() };
    let layout = SettingsLayout::arrange(&rows, footnote.len() as u16, canvas.shape(), area);
    for &(section, place) in &layout.headings {
        draw_heading(section, canvas, place);
    }
    let mut selected_value = layout.message;
    for (index, (&setting, &place)) in rows.iter().zip(&layout.fields).enumerate() {
        let field = describe(screen, setting, settings);
        canvas.add_spot(place, Spot::Row(index));
        let FieldPlaces { value, decrease } = field.draw(canvas, place);
        canvas.add_spot(decrease, Spot::Decrease(index));
        if field.is_selected {
            selected_value = value;
        }
    }
    preview::draw(&screen.preview, canvas, layout.picture);
    let place = layout.explanation;
    let explanation = canvas.wrap(&explain(screen.selected, settings), Role::Text, place.width);
    canvas.write(place, keep_rows(explanation, place.height, place.width));
    canvas.write(layout.message, footnote);
    if canvas.is_typing { selected_value } else { layout.message }
}

/// On a narrow screen a rule sets the sections apart.
fn draw_heading(section: Section, canvas: &mut Canvas, area: Rect) {
    let name = canvas.span(name_section(section), Role::Title);
    let length = canvas.shape().pick(0, usize::from(area.width) - name.width() - 1);
    let rule = canvas.span(format!(" {}", "─".repeat(length)), Role::Border);
    canvas.write(area, Line::from_iter([name, rule]));
}

fn describe(screen: &SettingsScreen, setting: Setting, settings: &Settings) -> Field {
    let is_selected = setting == screen.selected;
    let value = match &screen.digits {
        Some(digits) if is_selected => format!("{digits}_"),
        _ => show_value(setting, screen.mode, settings),
    };
    let star = if setting.is_overridden(settings) { " *" } else { "" };
    Field { label: format!("{}{star}", name(setting, screen.mode)), value, is_selected }
}

fn name_section(section: Section) -> &'static str {
    match section {
        Section::Game => "Game",
        Section::HouseRules => "House rules",
        Section::LookAndSound => "Look and sound",
    }
}

fn name(setting: Setting, mode: SettingsUse) -> &'static str {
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
        Setting::FirstName if mode != SettingsUse::Multiplayer => "Your name",
        Setting::FirstName => "Name 1",
        Setting::SecondName => "Name 2",
        Setting::Theme => "Theme",
        Setting::Pictures => "Boards",
        Setting::Shading => "Shading",
        Setting::Animation => "Animation",
        Setting::Sound => "Sound",
    }
}

fn show_value(setting: Setting, mode: SettingsUse, settings: &Settings) -> String {
    let seats = settings.seat_players(Player::One, mode.find_opponent(settings));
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
        Setting::Pictures => {
            if settings.palette().is_some() { "pictures" } else { "symbols" }.to_owned()
        }
        Setting::Shading | Setting::Animation | Setting::Sound => {
            if setting.switch().is_some_and(|switch| settings.is_on(switch)) { "on" } else { "off" }
                .to_owned()
        }
    }
}

fn explain(setting: Setting, settings: &Settings) -> String {
    let options = settings.rules.options;
    match setting {
        Setting::Rules => rules::explain_ruleset(settings.rules.ruleset).to_owned(),
        Setting::Scenario => settings.scenarios.current().briefing.clone(),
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
            Name::LONGEST
        ),
        Setting::Theme => settings.themes.current().description.clone(),
        Setting::Pictures if settings.platform.is_browser() => "Pixel art, or a symbol in each cell. Pictures need a theme with colours.".to_owned(),
        Setting::Pictures => "Pixel art, or a symbol in each cell. Pictures need a theme with colours, and a terminal with at least 256.".to_owned(),
        Setting::Shading => "Shade the water around a wreck where the touching rule allows no ship, and warn before a shot there.".to_owned(),
        Setting::Animation => "Shells fly, ships sail and sink. Any key skips ahead.".to_owned(),
        Setting::Sound => "Shots, splashes, hits, and a chime for your turn.".to_owned(),
    }
}
