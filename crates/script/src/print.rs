//! `PRINT`. Boards are drawn a row at a time, so memory does not grow with their area.

use std::io::{self, Write};

use battleship_engine::{Area, BattlePosition, Part, Player, SeaView, Tile};

use crate::spelling::PrintStyle;

const SHORTEST_ROW_NUMBER: u32 = 2;

pub fn print_battle(
    position: &BattlePosition,
    style: PrintStyle,
    output: &mut impl Write,
) -> io::Result<()> {
    print_board(position.bounds(), style, |row, tiles| position.draw_row(row, tiles), output)?;
    let [first, second] = Player::BOTH.map(|player| position.intact_parts(player));
    writeln!(output, "PARTS REMAINING:: A : {first} B : {second}")
}

pub fn print_view(view: &SeaView, style: PrintStyle, output: &mut impl Write) -> io::Result<()> {
    print_board(view.bounds(), style, |row, tiles| view.draw_row(row, tiles), output)
}

fn print_board(
    bounds: Area,
    style: PrintStyle,
    draw_row: impl Fn(i32, &mut Vec<Tile>),
    output: &mut impl Write,
) -> io::Result<()> {
    let margin = match style {
        PrintStyle::Plain => 0,
        PrintStyle::Detailed => count_digits(bounds.last.row).max(SHORTEST_ROW_NUMBER),
    };
    if style == PrintStyle::Detailed {
        print_header(bounds, margin, output)?;
    }
    let mut tiles = Vec::new();
    let mut line = Vec::new();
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

fn spell_tile(tile: Tile, style: PrintStyle) -> u8 {
    match (tile, style) {
        (Tile::Water, _) => b' ',
        (Tile::Reef, _) => b'#',
        (Tile::Unseen, _) => b'?',
        (Tile::Ship(Part::Destroyed), _) => b'x',
        (Tile::Ship(Part::Radar), PrintStyle::Detailed) => b'@',
        (Tile::Ship(Part::Cannon), PrintStyle::Detailed) => b'!',
        (Tile::Ship(Part::Engine), PrintStyle::Detailed) => b'%',
        (Tile::Ship(_), _) => b'+',
    }
}
