use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Text;

use crate::app::Spot;
use crate::app::screens::MenuScreen;
use crate::keys::Command;
use crate::text::shorten;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::wording::{self, stored};

const TITLE: &str = include_str!("../../../assets/title.txt");
const WARSHIP: &str = include_str!("../../../assets/warship.txt");
const ITEM_WIDTH: u16 = 26;

pub fn draw(screen: &MenuScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let items = screen.list_items();
    let heights = [TITLE.lines().count(), 1, WARSHIP.lines().count(), 1, 1, items.len(), 1, 1, 2];
    let rows = Layout::vertical(heights.map(|height| height as u16)).flex(Flex::Center);
    let [title, _, warship, waves, _, list, _, latest, message] = area.layout(&rows);
    let title = draw_art(canvas, title, TITLE, Role::Title);
    draw_art(canvas, warship, WARSHIP, Role::Muted);
    let swell = "~   ~~    ".chars().cycle().take(title.width.into()).collect::<String>();
    draw_art(canvas, waves, &swell, Role::Water);
    for (row, command) in
        list.centered_horizontally(Constraint::Length(ITEM_WIDTH)).rows().zip(items)
    {
        let text = label(command, canvas);
        let (pointer, role) =
            if command == screen.selected { ('▸', Role::Selected) } else { (' ', Role::Text) };
        canvas.write(row, canvas.span(format!("  {pointer} {text:0$}", ITEM_WIDTH.into()), role));
        canvas.add_spot(row, Spot::Command(command));
    }
    if let Some(game) = &screen.latest {
        let role = if screen.selected == Command::Continue { Role::Text } else { Role::Muted };
        let text =
            shorten(&format!("Continue: {}", stored::identify_game(game)), area.width.into());
        canvas.write(latest, canvas.span(text, role).into_centered_line());
    }
    Rect { x: title.x, width: title.width, ..message }
}

fn label(item: Command, canvas: &Canvas) -> String {
    let name = match item {
        Command::SinglePlayer => return wording::SINGLE_PLAYER.to_owned(),
        Command::Multiplayer => return wording::MULTIPLAYER.to_owned(),
        Command::Continue => "Continue",
        Command::History => "Game history",
        _ => "Your record",
    };
    format!("{}  {name}", canvas.name_key(item))
}

fn draw_art(canvas: &mut Canvas, area: Rect, art: &str, role: Role) -> Rect {
    let art = Text::styled(art, canvas.theme.style(role));
    let area = area.centered_horizontally(Constraint::Length(art.width() as u16));
    canvas.write(area, art);
    area
}
