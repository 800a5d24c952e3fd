use battleship_game::session::{Category, Ruleset};
use battleship_game::text::shorten;
use battleship_game::wording::{self, stored};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::state::MenuScreen;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{centre, stack};
use crate::app::settings::Settings;
use crate::app::theme::Role;
use crate::app::widgets::scenery;

pub const HELP: &str = "In a duel, each side hides ships on a board of its own and fires at the other's. In the fleet battle, \
    both fleets sail on one foggy sea. Every command, here or in the bottom rows, can be clicked.";

const TITLE: &str = include_str!("../../../../assets/title.txt");
const WARSHIP: &str = include_str!("../../../../assets/warship.txt");
const WIDTH: u16 = 78;
const ITEM_WIDTH: usize = 22;
const LINE_ART_ROWS: u16 = 11;

pub fn draw(screen: &MenuScreen, settings: &Settings, canvas: &mut Canvas, area: Rect) -> Rect {
    let items = screen.list_items();
    let text_rows = items.len() as u16 + 2;
    let art_rows =
        canvas.palette.map_or(LINE_ART_ROWS, |_| scenery::measure(area, text_rows + 1, canvas));
    let game_rows = u16::from(art_rows + text_rows + 3 <= area.height);
    let [art, _, list, _, games, message] =
        stack(area, [art_rows, 1, items.len() as u16, game_rows, 2 * game_rows, 1]);
    match canvas.palette {
        Some(_) => scenery::draw("Battleship", canvas, art),
        None => draw_lines(canvas, art),
    }
    let [list, games, message] =
        [list, games, message].map(|area| centre(area, WIDTH, area.height));
    for (row, item) in list.rows().zip(items) {
        let (pointer, role, note_role) = if item == screen.selected {
            ('▸', Role::Selected, Role::Text)
        } else {
            (' ', Role::Text, Role::Muted)
        };
        let note = shorten(&explain(item, screen), usize::from(WIDTH) - ITEM_WIDTH - 2);
        let name = canvas
            .span(format!("{:ITEM_WIDTH$}", format!(" {pointer} {}", label(item, canvas))), role);
        canvas.write(row, Line::from_iter([name, canvas.span(format!("  {note}"), note_role)]));
        canvas.add_spot(row, Spot::Command(item));
    }
    let duels =
        Ruleset::all().filter(|&ruleset| ruleset != Ruleset::Fleet).map(Ruleset::name).join(" · ");
    let maps = settings.scenarios.iter().filter(|scenario| scenario.category == Category::Map);
    let seas = maps.map(|scenario| &scenario.name).join(" · ");
    let lines = [("Duels", duels), ("Seas", seas)].map(|(heading, names)| {
        Line::from_iter([
            canvas.span(format!("   {heading:7}"), Role::Title),
            canvas.span(names, Role::Muted),
        ])
    });
    canvas.write(games, lines.to_vec());
    message
}

fn label(item: Command, canvas: &Canvas) -> String {
    let key = canvas.name_key(item);
    let name = match item {
        Command::SinglePlayer => return wording::SINGLE_PLAYER.replace('1', &key),
        Command::Multiplayer => return wording::MULTIPLAYER.replace('2', &key),
        Command::Online => "Play online",
        Command::FleetBattles => "Fleet battles",
        Command::Daily => "Daily challenge",
        Command::Assistant => "Assistant",
        Command::Continue => "Continue",
        Command::History => "Game history",
        _ => "Your record",
    };
    format!("{key:2} {name}")
}

fn explain(item: Command, screen: &MenuScreen) -> String {
    let text = match item {
        Command::Continue => return screen.latest.iter().map(stored::identify_game).collect(),
        Command::SinglePlayer => "Against the computer, from easy to master",
        Command::Multiplayer => "Against a friend, at this keyboard",
        Command::Online => "Against a friend anywhere, with a spoken code",
        Command::FleetBattles => "Moving ships, radar and planes, with lessons",
        Command::Daily => "One fleet for everyone today, and a streak to keep",
        Command::Assistant => "Live odds for a game on paper or in another app",
        Command::History => "Resume, replay or review a game",
        _ => "Your wins, your accuracy and your habits",
    };
    text.to_owned()
}

fn draw_lines(canvas: &mut Canvas, area: Rect) {
    let heights = [TITLE.lines().count(), WARSHIP.lines().count(), 1];
    let [title, warship, waves] = stack(area, heights.map(|height| height as u16));
    let swell = "~   ~~    ".chars().cycle().take(Text::raw(TITLE).width()).collect::<String>();
    for (area, art, role) in
        [(title, TITLE, Role::Title), (warship, WARSHIP, Role::Muted), (waves, &swell, Role::Water)]
    {
        let art = Text::styled(art, canvas.theme.style(role));
        canvas.write(centre(area, art.width() as u16, area.height), art);
    }
}
