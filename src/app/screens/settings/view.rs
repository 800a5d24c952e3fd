mod field;
mod layout;

use battleship_engine::{Handicap, Player, Preset, Rules};
use battleship_game::session::{Name, Ruleset};
use battleship_game::text::pad;
use battleship_game::wording::rules;
use itertools::Itertools;
use ratatui::layout::Rect;
use strum::VariantArray;
use unicode_truncate::Alignment;

use self::field::{Field, FieldPlaces};
use self::layout::{Form, SettingsLayout};
use super::setting::{Page, Setting};
use super::state::SettingsScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::layout::split_bottom;
use crate::app::layout::text::keep_rows;
use crate::app::request::SettingsUse;
use crate::app::settings::{ChosenRules, Settings};
use crate::app::theme::Role;
use crate::app::widgets::{captain, header, preview};

const OVERRIDDEN: &str =
    "* config.toml overrides this at each start, so a change lasts until you quit.";

pub fn draw(screen: &SettingsScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) -> Rect {
    let mode = match screen.mode {
        SettingsUse::SinglePlayer => "Single player",
        SettingsUse::Multiplayer => "Multiplayer",
        SettingsUse::Online(_) => "Host a game",
        SettingsUse::Assistant => "Assistant",
    };
    let title = if screen.page == Page::Main {
        mode
    } else {
        name(Setting::Link(screen.page), screen.mode)
    };
    let area = header::draw(canvas, area, &format!("Settings · {title}"));
    let rows = screen.rows(settings);
    let role = if screen.selected.is_overridden(settings) { Role::Warning } else { Role::Muted };
    let is_overridden = rows.iter().any(|row| row.is_overridden(settings));
    let footnote =
        if is_overridden { canvas.wrap(OVERRIDDEN, role, area.width) } else { Vec::new() };
    let fields =
        rows.iter().copied().enumerate().filter(|&(_, row)| row != Setting::Rules).collect_vec();
    let form = Form {
        presets: if rows.contains(&Setting::Rules) { Preset::VARIANTS.len() } else { 0 },
        fields: fields.len(),
        has_captain: rows.contains(&Setting::Level),
        footnote_rows: footnote.len() as u16,
    };
    let layout = SettingsLayout::arrange(form, canvas.shape(), area);
    for (&preset, &place) in Preset::VARIANTS.iter().zip(&layout.presets) {
        draw_preset(preset, screen, settings, canvas, place);
    }
    if form.has_captain {
        captain::introduce(settings.level, canvas, layout.captain);
    }
    let mut selected_value = layout.message;
    for (&(index, setting), &place) in fields.iter().zip(&layout.fields) {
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
    let explanation = canvas.wrap(&explain(screen, settings), Role::Text, place.width);
    canvas.write(place, keep_rows(explanation, place.height, place.width));
    canvas.write(layout.message, footnote);
    if canvas.is_typing { selected_value } else { layout.message }
}

/// The chosen one is in brackets, and lit while the keys change it.
fn draw_preset(
    preset: Preset,
    screen: &SettingsScreen,
    settings: &Settings,
    canvas: &mut Canvas,
    area: Rect,
) {
    let name = rules::format_duel_title(preset.rules());
    let (text, role) = match screen.rules(settings).options.preset == preset {
        true if screen.selected == Setting::Rules => (format!("[{name}]"), Role::Selected),
        true => (format!("[{name}]"), Role::Key),
        false => (name, Role::Muted),
    };
    canvas.write(
        split_bottom(area, 1)[1],
        canvas.span(pad(&text, area.width.into(), Alignment::Center), role),
    );
    canvas.add_spot(area, Spot::Preset(preset));
}

fn describe(screen: &SettingsScreen, setting: Setting, settings: &Settings) -> Field {
    let is_selected = setting == screen.selected;
    let value = match &screen.digits {
        Some(digits) if is_selected => format!("{digits}_"),
        _ => show_value(setting, screen, settings),
    };
    let back_arrow = if matches!(setting, Setting::Link(_)) { ' ' } else { '◂' };
    let star = if setting.is_overridden(settings) { " *" } else { "" };
    Field { label: format!("{}{star}", name(setting, screen.mode)), value, is_selected, back_arrow }
}

fn name(setting: Setting, mode: SettingsUse) -> &'static str {
    match setting {
        Setting::Game => "Game",
        Setting::Link(Page::LookAndSound) => "Look and sound",
        Setting::Link(_) => "House rules",
        Setting::Handicap => "Handicap",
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

fn show_value(setting: Setting, screen: &SettingsScreen, settings: &Settings) -> String {
    let seats = settings.seat_players(Player::One, screen.mode.find_opponent(settings));
    let name_player = |player| seats.name(player).to_owned();
    let rules @ ChosenRules { options, .. } = screen.rules(settings);
    match setting {
        Setting::Game if rules.ruleset == Ruleset::Fleet => "fleet battle".to_owned(),
        Setting::Game | Setting::Rules => "duel".to_owned(),
        Setting::Link(Page::LookAndSound) => settings.themes.current().name.clone(),
        Setting::Link(_) => if has_house_rules(rules) { "some" } else { "none" }.to_owned(),
        Setting::Handicap => {
            rules.handicap.map_or("none".to_owned(), |Handicap { player, size }| {
                format!("{size}, Player {}", player.number())
            })
        }
        Setting::Scenario => settings.scenarios.current().name.clone(),
        Setting::Size => format!("{size}×{size}", size = options.size()),
        Setting::TurnLimit => options.turn_limit.to_string(),
        Setting::Touching => options.touching().to_string(),
        Setting::Fleet => options.fleet().to_string(),
        Setting::Shots => options.gunnery().to_string(),
        Setting::FirstShooter => name_player(rules.first_shooter),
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

fn has_house_rules(ChosenRules { options, first_shooter, handicap, .. }: ChosenRules) -> bool {
    let is_custom =
        Rules::new(options).is_ok_and(|rules| rules::list_departures(rules).next().is_some());
    is_custom || first_shooter != Player::One || handicap.is_some()
}

fn explain(screen: &SettingsScreen, settings: &Settings) -> String {
    let ChosenRules { ruleset, options, handicap, .. } = screen.rules(settings);
    let seats = settings.seat_players(Player::One, screen.mode.find_opponent(settings));
    match screen.selected {
        Setting::Game | Setting::Rules => rules::explain_ruleset(ruleset).to_owned(),
        Setting::Link(Page::LookAndSound) => "Colours, pictures, animation and sound.".to_owned(),
        Setting::Link(_) => "Other ships, where they may touch, how many shots, and a handicap.".to_owned(),
        Setting::Handicap => handicap.map_or_else(
            || "Extra turns for the weaker player. Such a game is not rated.".to_owned(),
            |handicap| rules::explain_handicap(handicap, &seats),
        ),
        Setting::Scenario => settings.scenarios.current().briefing.clone(),
        Setting::Size => "The side of each board. Type a number from 5 to 10.".to_owned(),
        Setting::TurnLimit => {
            format!("{} Type a number from 5 to 50.", rules::explain_limit(options.turn_limit))
        }
        Setting::Touching => rules::explain_touching(options.touching()).to_owned(),
        Setting::Fleet => {
            "The length of each ship. Type up to ten digits from 1 to 5, such as 432.".to_owned()
        }
        Setting::Level => rules::explain_level(settings.level, ruleset).to_owned(),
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
