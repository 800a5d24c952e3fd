use battleship_game::wording::{self, daily, stored};
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::state::MenuScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::abridge;
use crate::app::layout::{Shape, centre, split_left, split_top, stack, take_row};
use crate::app::theme::Role;
use crate::app::widgets::scenery;
use crate::app::widgets::table::mark_selection;

pub const HELP: &str = "In a duel, each side hides ships on a board of its own and fires at the other's. In the fleet battle, \
    both fleets sail on one foggy sea. Every command, here or in the bottom rows, can be clicked.";

const TITLE: &str = include_str!("../../../../assets/title.txt");
const WARSHIP: &str = include_str!("../../../../assets/warship.txt");
const SMALL_TITLE: &str = "B A T T L E S H I P\n ";
const SMALL_WARSHIP: &str = include_str!("../../../../assets/small-warship.txt");
const WIDTH: u16 = 78;
const NARROW_WIDTH: u16 = 56;
const ITEM_WIDTH: u16 = 22;
/// Beneath a name, its note starts where the name does.
const NOTE_INDENT: u16 = 6;

pub fn draw(screen: &MenuScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let shape = canvas.shape();
    let width = shape.pick(WIDTH, NARROW_WIDTH).min(area.width);
    let items = screen.list_items();
    let item_rows = shape.pick(1, 2);
    let list_rows = item_rows * items.len() as u16;
    let text_rows = list_rows + 2;
    let art_rows = match canvas.palette {
        Some(_) => scenery::measure(area, text_rows + 1, canvas),
        None => shape.pick(11, 7),
    };
    let [art, _, list, message] = stack(area, [art_rows, 1, list_rows, 1]);
    match canvas.palette {
        Some(_) => scenery::draw("Battleship", canvas, art),
        None => draw_lines(canvas, art),
    }
    let [mut list, message] = [list, message].map(|area| centre(area, width, area.height));
    for item in items {
        let [place, rest] = split_top(list, item_rows);
        draw_item(item, screen, canvas, place);
        list = rest;
    }
    message
}

fn draw_item(item: Command, screen: &MenuScreen, canvas: &mut Canvas, area: Rect) {
    let (pointer, role) = mark_selection(item == screen.selected);
    let note_role = if item == screen.selected { Role::Text } else { Role::Muted };
    let [name, note] = match canvas.shape() {
        Shape::Wide => split_left(area, ITEM_WIDTH, 2),
        Shape::Narrow => [take_row(area, 0), split_left(take_row(area, 1), 0, NOTE_INDENT)[1]],
    };
    let text = format!(" {pointer} {}", label(item, canvas));
    canvas.write(name, canvas.span(format!("{text:0$}", name.width.into()), role));
    canvas.write(note, canvas.span(abridge(&explain(item, screen), note.width), note_role));
    canvas.add_spot(area, Spot::Command(item));
}

fn label(item: Command, canvas: &Canvas) -> String {
    let key = canvas.name_key(item);
    let name = match item {
        Command::SinglePlayer => return wording::SINGLE_PLAYER.replace('1', &key),
        Command::Multiplayer => return wording::MULTIPLAYER.replace('2', &key),
        Command::Online => "Play online",
        Command::FleetBattles => "Fleet battles",
        Command::Campaign => "Campaign",
        Command::Daily => "Daily challenge",
        Command::Assistant => "Assistant",
        Command::Continue => "Continue",
        _ => "Your games",
    };
    format!("{key:2} {name}")
}

fn explain(item: Command, screen: &MenuScreen) -> String {
    let text = match item {
        Command::Continue => return screen.latest.iter().map(stored::identify_game).collect(),
        Command::Daily if let Some(note) = screen.dailies.as_ref().and_then(daily::remind) => {
            return note;
        }
        Command::SinglePlayer => "Against the computer, from cadet to admiral",
        Command::Multiplayer => "Against a friend beside you",
        Command::Online => "Against a friend anywhere, with a spoken code",
        Command::FleetBattles => "Moving ships, radar and planes, with lessons",
        Command::Campaign => "Eight missions, and damage that lasts",
        Command::Daily => "One fleet for everyone today, and a streak to keep",
        Command::Assistant => "Live odds for a game on paper or in another app",
        _ => "History, rating and a drill of your worst shots",
    };
    text.to_owned()
}

fn draw_lines(canvas: &mut Canvas, area: Rect) {
    let [name, ship] = canvas.shape().pick([TITLE, WARSHIP], [SMALL_TITLE, SMALL_WARSHIP]);
    let heights = [name.lines().count(), ship.lines().count(), 1];
    let [title, warship, waves] = stack(area, heights.map(|height| height as u16));
    let width = Text::raw(TITLE).width().min(area.width.into());
    let swell = "~   ~~    ".chars().cycle().take(width).collect::<String>();
    for (area, art, role) in
        [(title, name, Role::Title), (warship, ship, Role::Muted), (waves, &swell, Role::Water)]
    {
        let art = Text::styled(art, canvas.theme.style(role));
        canvas.write(centre(area, art.width() as u16, area.height), art);
    }
}
