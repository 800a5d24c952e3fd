//! `PRINT`. Boards are drawn a row at a time, so memory does not grow with their area.

use std::io::{self, Write};

use battleship_engine::{Area, Battle, BattleView, Part, Player, Tile};

use crate::spelling::Style;

const SHORTEST_ROW_NUMBER: u32 = 2;

pub fn print_battle(battle: &Battle, style: Style, output: &mut impl Write) -> io::Result<()> {
    print_board(battle.bounds(), style, |row, tiles| battle.draw_row(row, tiles), output)?;
    let [first, second] = Player::BOTH.map(|player| battle.intact_parts(player));
    writeln!(output, "PARTS REMAINING:: A : {first} B : {second}")
}

pub fn print_view(view: &BattleView, style: Style, output: &mut impl Write) -> io::Result<()> {
    print_board(view.bounds(), style, |row, tiles| view.draw_row(row, tiles), output)
}

fn print_board(
    bounds: Area,
    style: Style,
    draw_row: impl Fn(i32, &mut Vec<Tile>),
    output: &mut impl Write,
) -> io::Result<()> {
    let margin = match style {
        Style::Plain => 0,
        Style::Detailed => count_digits(bounds.last.row).max(SHORTEST_ROW_NUMBER),
    };
    if style == Style::Detailed {
        print_header(bounds, margin, output)?;
    }
    let (mut tiles, mut line) = (Vec::new(), Vec::new());
    for row in 0..bounds.rows() {
        draw_row(row, &mut tiles);
        line.clear();
        line.extend((0..margin).rev().map(|place| pick_digit(row, place)));
        line.extend(tiles.iter().map(|&tile| spell_tile(tile, style)));
        line.push(b'\n');
        output.write_all(&line)?;
    }
    Ok(())
}

fn print_header(bounds: Area, margin: u32, output: &mut impl Write) -> io::Result<()> {
    (0..count_digits(bounds.last.column)).rev().try_for_each(|place| {
        let digits = (0..bounds.columns()).map(|column| pick_digit(column, place));
        output
            .write_all(&(0..margin).map(|_| b' ').chain(digits).chain([b'\n']).collect::<Vec<_>>())
    })
}

fn count_digits(number: i32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

fn pick_digit(number: i32, place: u32) -> u8 {
    b'0' + (number / 10_i32.pow(place) % 10) as u8
}

fn spell_tile(tile: Tile, style: Style) -> u8 {
    match (tile, style) {
        (Tile::Water, _) => b' ',
        (Tile::Reef, _) => b'#',
        (Tile::Unseen, _) => b'?',
        (Tile::Ship(Part::Destroyed), _) => b'x',
        (Tile::Ship(Part::Radar), Style::Detailed) => b'@',
        (Tile::Ship(Part::Cannon), Style::Detailed) => b'!',
        (Tile::Ship(Part::Engine), Style::Detailed) => b'%',
        (Tile::Ship(_), _) => b'+',
    }
}
