use battleship_engine::Player;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::{OnlineRow, OnlineScreen};
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, centre, split_left, split_top, stack, take_row};
use crate::app::request::Network;
use crate::app::settings::Settings;
use crate::app::theme::Role;
use crate::app::widgets::table::mark_selection;
use crate::app::widgets::{header, scenery};

pub const HELP: &str = "One of you hosts and reads out a code, and the other joins by typing it. Either may leave at any \
    time, and Continue takes the game up again with no new code. In a duel, neither program has the other's fleet \
    until the end, when every answer is checked.";

const WIDTH: u16 = 70;
const NARROW_WIDTH: u16 = 48;
const LABEL_WIDTH: u16 = 18;

pub fn draw(screen: &OnlineScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw(canvas, area, "Play online");
    let shape = canvas.shape();
    let row_height = shape.pick(1, 3);
    let list_rows = row_height * screen.rows.len() as u16;
    let explanation_rows = shape.pick(3, 5);
    let art_rows = scenery::measure(area, list_rows + explanation_rows + shape.pick(4, 3), canvas);
    let [art, _, list, _, explanation, message] =
        stack(area, [art_rows, 1, list_rows, shape.pick(1, 0), explanation_rows, 2]);
    scenery::draw(shape.pick("Play online", "Online"), canvas, art);
    let [mut list, explanation, message] = [list, explanation, message]
        .map(|area| centre(area, shape.pick(WIDTH, NARROW_WIDTH), area.height));
    let mut selected_value = list;
    for (index, &row) in screen.rows.iter().enumerate() {
        let [place, rest] = split_top(list, row_height);
        let [label, value] = match shape {
            Shape::Wide => split_left(place, LABEL_WIDTH, 2),
            Shape::Narrow => [take_row(place, 0), split_left(take_row(place, 1), 0, 2)[1]],
        };
        let (pointer, role) = mark_selection(row == screen.selected);
        let text = format!("{}{pointer} {}", shape.pick(" ", ""), name(row));
        canvas.write(label, canvas.span(format!("{text:0$}", label.width.into()), role));
        canvas.write(value, show_value(row, screen.network, settings, canvas));
        canvas.add_spot(place, Spot::Row(index));
        if row == screen.selected {
            selected_value = value;
        }
        list = rest;
    }
    let text = explain(screen.network, settings);
    canvas.write(explanation, canvas.wrap(&text, Role::Muted, explanation.width));
    if canvas.is_typing { selected_value } else { message }
}

fn name(row: OnlineRow) -> &'static str {
    match row {
        OnlineRow::Host => "Host a game",
        OnlineRow::Join => "Join a game",
        OnlineRow::Network => "Network",
        OnlineRow::Name => "Your name",
    }
}

fn show_value(
    row: OnlineRow,
    network: Network,
    settings: &Settings,
    canvas: &Canvas,
) -> Line<'static> {
    let (text, role) = match (row, network, &settings.names[Player::One]) {
        (OnlineRow::Host, ..) => ("Choose the rules, and read out a code".to_owned(), Role::Muted),
        (OnlineRow::Join, ..) => {
            ("Type the code that your friend reads out".to_owned(), Role::Muted)
        }
        (OnlineRow::Network, Network::Internet, _) => ("◂ internet ▸".to_owned(), Role::Key),
        (OnlineRow::Network, Network::Local, _) => ("◂ local network ▸".to_owned(), Role::Key),
        (OnlineRow::Name, _, Some(name)) => (name.to_string(), Role::Key),
        (OnlineRow::Name, _, None) => ("None yet. Your friend will see it".to_owned(), Role::Muted),
    };
    canvas.span(text, role).into()
}

fn explain(network: Network, settings: &Settings) -> String {
    match (network, &settings.relay) {
        (Network::Internet, Ok(relay)) => format!(
            "You both connect to a relay, which passes your moves on and can't read them: {relay}"
        ),
        (Network::Internet, Err(error)) => format!("{error}."),
        (Network::Local, _) => {
            "The guest connects straight to the host, who reads out an address as well as the code. You must both choose this.".to_owned()
        }
    }
}
