use itertools::Itertools;
use proptest::prelude::*;

use super::labels::Labels;
use super::written_board::WrittenBoard;

const CLEAN: &str = "..H..\n.....\nS....\nS.M..\n.....\n";
const LARGE: &str = "\
H.........\n..........\n..M.......\n..........\n.........M\n..........\nH.........\nH....SS...\n..........\n..........\n";

fn read(text: &str) -> WrittenBoard {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// With a heading, a label on each row, and water in another sign.
fn tabulate(board: &str, labels: Labels, delimiter: &str, water: &str) -> String {
    let heading = (0..board.lines().count()).map(|column| labels.other().spell(column));
    let rows = board.lines().enumerate().map(|(index, row)| {
        let cells = row.chars().map(|sign| sign.to_string().replace('.', water));
        [labels.spell(index)].into_iter().chain(cells).join(delimiter)
    });
    [[String::new()].into_iter().chain(heading).join(delimiter)].into_iter().chain(rows).join("\n")
}

fn frame(text: &str, left: &str, right: &str) -> String {
    text.lines().map(|line| format!("{left}{line}{right}\n")).collect()
}

#[test]
fn the_usual_signs_mean_the_same() {
    for signs in ["~XOS", "-*MS", "0XOS", "OHMS", "_xos", "·×○S", "?HMS", "🌊💥⚪S"] {
        let [water, hit, miss, sunk] = signs.chars().collect_array().unwrap();
        let translate = |sign| match sign {
            '.' => water,
            'H' => hit,
            'M' => miss,
            'S' => sunk,
            other => other,
        };
        for board in [CLEAN, LARGE] {
            assert_eq!(
                read(&board.chars().map(translate).collect::<String>()),
                read(board),
                "{signs}"
            );
        }
    }
}

#[test]
fn what_stands_around_a_board_is_passed_over() {
    for text in [
        format!("# my ships\n# hits\nSunk - none\n```text\n{CLEAN}```\nWhere next?"),
        format!("Shots\n-----\n{CLEAN}\nM = miss, H = hit"),
        format!("5x5, 2027-01-31\n~~~\n{CLEAN}~~~"),
        format!("Ann wrote:\n{}", frame(CLEAN, "> ", "  // so far")),
        format!("+-----+\n{}+-----+", frame(CLEAN, "|", "|")),
        format!("┌─────┐\n{}└─────┘", frame(CLEAN, "│", "│")),
        format!("X = sunk, #: hit\n{}", CLEAN.replace('S', "X").replace('H', "#")),
        CLEAN.replace("...", "…").replacen('\n', "\n# my guess\n", 1),
        "A ..H.. A\nB ..... B\nC S.... C\nD S.M.. D\nE ..... E\n  12345".to_owned(),
        format!("[12:01] Ann: {}", CLEAN.replacen('\n', " <- my last shot\n", 1)),
        format!("Hmm...\n{}", tabulate(CLEAN, Labels::Letters, "", ".").lines().skip(1).join("\n")),
        frame(CLEAN, "- ", ""),
        CLEAN.replace('.', "[ ]"),
        "| | | | | |\n|-|-|-|-|--|\n| | |H| | |\n| | | | | |\n|S| | | | |\n|S| |M| | |\n| | | | | |".to_owned(),
        tabulate(CLEAN, Labels::Letters, ",", "").replacen("H,,", "H,,,,H = hit", 1),
        "..H..\nB .....\nS....\nD S0M00\n.....".to_owned(),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_key_is_obeyed_however_it_is_put() {
    let swapped = CLEAN.replace('H', "O").replace('M', "X");
    for key in [
        "miss = X, hit = O",
        "x = missed, o = hits",
        "(X is a miss, O is a hit.)",
        "Key: miss (X), hit (O)",
        "- `X` - miss\n- **O** → hit",
        "| X | miss |\n| O | hit |",
        "Sunk: 0\nIt's a hit!\nX = miss; O = hit; S = sunk; . = water; ~ = water",
    ] {
        assert_eq!(read(&format!("{key}\n{swapped}")), read(CLEAN), "{key}");
    }
}

#[test]
fn tables_are_read_with_either_axis_lettered_and_with_blank_cells() {
    for (board, labels) in itertools::iproduct!([CLEAN, LARGE], Labels::BOTH) {
        let table = |delimiter, water| tabulate(board, labels, delimiter, water);
        let markdown = frame(&table(" | ", " "), "| ", " |");
        for text in [
            table(" ", "0"),
            table("", "."),
            table(",", "~"),
            table(";", ""),
            table("\t", ""),
            table(" | ", ""),
            table("\t", "").lines().map(str::trim_end).join("\n"),
            table(",", "").lines().skip(1).join("\n"),
            table(",", "").replacen(',', "", 1).replace('M', "miss"),
            format!("My game,,,\n,,,,,,\n{},,,,,,", frame(&table(",", ""), ",", ",,")),
            frame(&table("\",\"", ""), "\"", "\""),
            markdown.replacen('\n', "\n|---|:-:|---|\n", 1),
            markdown.replace('\n', "\n+---+---+\n"),
        ] {
            let (written, mut clean) = (read(&text), read(board));
            clean.row_labels = labels;
            assert_eq!(written, clean, "{text}");
        }
    }
    assert_eq!(read(",,H,,\n,,,,\nS,,,,\nS,,M,,\n,,,,"), read(CLEAN));
    assert_eq!(
        read("| | |H| | |\n| | | | | |\n|S| | | | |\n|S| |M| | |\n| | | | | |"),
        read(CLEAN)
    );
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let labelled = tabulate(CLEAN, Labels::Letters, " ", ".");
    let double = |text: &str| text.lines().map(|line| format!("{line}   {line}\n")).join("");
    let drop_row =
        |text: &str, label| text.lines().filter(|line| !line.starts_with(label)).join("\n");
    for (text, cause) in [
        (double(&labelled), "two boards; give one"),
        (double(&drop_row(&labelled, ' ')), "two boards; give one"),
        (double(CLEAN), "two boards; give one"),
        (format!("Mine\n{CLEAN}Yours\n{CLEAN}"), "two boards; give one"),
        (format!("{labelled}\n{labelled}"), "two boards; give one"),
        (CLEAN.replace('M', "X"), "both 'H' and 'X'"),
        (CLEAN.replace('M', "~"), "both '.' and '~'"),
        (tabulate(CLEAN, Labels::Letters, ",", "").replace('M', "-"), "blank cells and '-'"),
        ("OOXOO\n".repeat(5), "'X' may be a hit or a miss"),
        (CLEAN.replacen('.', "O", 1).replace('.', "0"), "letter O"),
        (CLEAN.replace('H', "Z"), "row A (1) has 'Z'"),
        (CLEAN.replace('H', "Н"), "keyboard layout"),
        (CLEAN.replacen('.', "", 1), "row A (1) has 4 cells"),
        (CLEAN.replace('.', " "), "a blank cell needs a sign"),
        (drop_row(&labelled, 'A'), "row A is missing"),
        (drop_row(&labelled, 'C'), "row C is missing"),
        (drop_row(&labelled, 'E'), "row E (5) is missing"),
        (drop_row(&tabulate(LARGE, Labels::Letters, " ", "."), 'G'), "row G is missing"),
        (CLEAN.replacen(".....\n", "", 1), "a row is missing"),
        (format!("{CLEAN}....."), "too many rows"),
        (format!("0 1 2 3 4\n{CLEAN}"), "count from 0"),
        (
            CLEAN.lines().enumerate().map(|(index, row)| format!("{index} {row}\n")).collect(),
            "count from 0",
        ),
        (CLEAN.replace('H', "X").replace('M', "0"), "both '.' and '0'"),
        (format!("S = ship\n{CLEAN}"), "a sign for ships"),
        (tabulate(CLEAN, Labels::Letters, " ", " "), "a blank cell needs a sign"),
        ("Hello".to_owned(), "no board"),
    ] {
        let error = text.parse::<WrittenBoard>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error} for\n{text}");
    }
}

proptest! {
    #[test]
    fn any_text_gives_a_square_or_an_error(text in "([.0HSAB1-3,|\t #=é-]{0,8}\n){0,8}") {
        if let Ok(board) = text.parse::<WrittenBoard>() {
            let marks = board.size.area().cells().map(|cell| board.mark(cell));
            prop_assert_eq!(marks.count(), board.rows().flatten().count());
        }
    }
}
