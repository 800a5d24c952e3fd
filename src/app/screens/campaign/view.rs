use battleship_engine::SeaView;
use battleship_game::history::campaign::{find_next, find_win};
use battleship_game::session::{Mission, Refit};
use battleship_game::text::pad;
use battleship_game::wording::naming::Naming;
use battleship_game::wording::{battle, goals};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;
use unicode_truncate::Alignment;

use super::state::CampaignScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::{keep_rows, pack_spans};
use crate::app::layout::{Shape, centre, split_bottom, split_left, split_top};
use crate::app::theme::Role;
use crate::app::widgets::roster::spell_parts;
use crate::app::widgets::table::mark_selection;
use crate::app::widgets::{header, preview};

pub const HELP: &str = "One fleet fights all eight missions, and carries its damage into the next. A sunken ship is raised with only \
    its engine. A lost mission costs nothing, and a won one can be fought again to come out of it better.";

const LIST_WIDTH: u16 = 18;
const STACKED_ROWS: u16 = 8;

pub fn draw(screen: &CampaignScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let shape = canvas.shape();
    let is_won = find_next(&screen.listing.summaries).is_none();
    let area = header::draw(canvas, area, if is_won { "Campaign · won" } else { "Campaign" });
    let area = centre(area, shape.pick(130, 56), shape.pick(38, 48));
    let [list, details] =
        shape.pick(split_left(area, LIST_WIDTH, 1), split_top(area, STACKED_ROWS));
    draw_missions(screen, canvas, list);
    let [details, choice] =
        split_bottom(details, if screen.selected == Mission::FIRST { 1 } else { 3 });
    let sea = screen.preview.iter().find_map(|view| Some(&view.battle()?.known.sea));
    let words = chain(
        canvas.wrap(&screen.briefing, Role::Text, details.width),
        sea.map(|sea| describe(screen, sea, canvas, details.width)).unwrap_or_default(),
    );
    let words = keep_rows(words.collect(), details.height, details.width);
    let [picture, text] = split_bottom(details, words.len() as u16);
    preview::draw(&screen.preview, canvas, picture);
    canvas.announce(text, words);
    if screen.selected != Mission::FIRST {
        draw_refit(screen.refit, canvas, choice);
    }
    choice
}

/// On a narrow screen they stand in two columns.
fn draw_missions(screen: &CampaignScreen, canvas: &mut Canvas, area: Rect) {
    let open = screen.list_open();
    for (index, mission) in (0..).zip(Mission::all()) {
        let place = match canvas.shape() {
            Shape::Wide => Rect { y: area.y + 1 + index, height: 1, ..area },
            Shape::Narrow => Rect::new(
                area.x + index / 4 * (area.width / 2),
                area.y + 2 * (index % 4),
                area.width / 2,
                2,
            ),
        };
        let (pointer, role) = mark_selection(mission == screen.selected);
        let role = if open.contains(&mission) { role } else { Role::Muted };
        let tick = if find_win(mission, &screen.listing.summaries).is_some() { "✓" } else { " " };
        let name = pad(
            &format!("{pointer}{mission} {}", mission.name()),
            usize::from(LIST_WIDTH) - 1,
            Alignment::Left,
        );
        canvas.write(
            place,
            Line::from_iter([canvas.span(tick, Role::Good), canvas.span(name, role)]),
        );
        canvas.add_spot(place, Spot::Row(index.into()));
    }
}

fn describe(
    screen: &CampaignScreen,
    sea: &SeaView,
    canvas: &Canvas,
    width: u16,
) -> Vec<Line<'static>> {
    let goal = goals::explain(sea);
    let goal = chain([goal.as_str()], goals::explain_time(sea).filter(|_| sea.buoys().is_empty()))
        .join(" ");
    let enemy = format!(
        "Against {}: {}.",
        screen.selected.opponent(),
        battle::list_fleet(sea.fleet(sea.player().opponent()))
    );
    let ships = sea.ships().into_iter().map(|ship| {
        let role = if ship.ship.intact_parts() < ship.placement().length {
            Role::Warning
        } else {
            Role::Text
        };
        let parts = spell_parts(ship.parts().map(|(_, part)| part), ship.id.class, canvas);
        canvas.span(format!("{} {parts}", Naming::Chart.name_ship(ship.id)), role)
    });
    [
        canvas.wrap(&goal, Role::Title, width),
        canvas.wrap(&enemy, Role::Muted, width),
        pack_spans(ships.collect(), width, "  "),
    ]
    .concat()
}

/// Both choices are shown, so that it is plain that there is one.
fn draw_refit(refit: Refit, canvas: &mut Canvas, area: Rect) {
    let [heading, choices] = split_top(area, 1);
    let prompt = format!("Before you sail, choose with {}:", canvas.name_control(Command::Right));
    canvas.write(heading, canvas.span(prompt, Role::Title));
    for (row, &choice) in choices.rows().zip(Refit::VARIANTS) {
        let text = match choice {
            Refit::Repair => "Repair the two worst-hit ships",
            Refit::Reinforce => "Take one more destroyer, and no repairs",
        };
        let (pointer, role) = mark_selection(choice == refit);
        canvas.write(row, canvas.span(format!("{pointer}{text}"), role));
    }
    canvas.add_spot(area, Spot::Command(Command::Right));
}
