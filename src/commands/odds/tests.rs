use itertools::Itertools;
use proptest::prelude::*;

use super::labels::LabelKind;
use super::written_board::WrittenBoard;

const CLEAN: &str = "..H..\n.....\nS....\nS.M..\n.....\n";
const LARGE: &str = "\
H.........\n..........\n..M.......\n..........\n.........M\n..........\nH.........\nH....SS...\n..........\n..........\n";

fn read(text: &str) -> WrittenBoard {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// With a heading, a label on each row, and water in another sign.
fn tabulate(board: &str, labels: LabelKind, delimiter: &str, water: &str) -> String {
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
    for signs in ["~XOS", "-*MS", "0XOS", "OHMS", "_xos", "·×○S", "?HMS", "🟦HMS"] {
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
        "A: ..H..\nB: .....\nC: S....\nD: S.M..\nE: .....\n  12345".to_owned(),
        format!("5\n{}", CLEAN.replacen('\n', " <- my last shot\n", 1)),
        format!("Board\n{}", tabulate(CLEAN, LabelKind::Letters, "", ".")),
        format!("It's a hit!\n=====\n{CLEAN}\nShots"),
        CLEAN.replacen("..", "00", 1),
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
        "Key: 'X':miss 'O':hit",
        "- `X` - miss\n- O means hit",
        "Sunk: 0\nIt's a hit!\nX = miss; O = hit; S = sunk; . = water; ~ = water",
    ] {
        assert_eq!(read(&format!("{key}\n{swapped}")), read(CLEAN), "{key}");
    }
}

#[test]
fn a_key_gives_any_sign_any_meaning() {
    for signs in [
        ["⚫", "🔴", "⚪", "🏴‍☠️"],
        ["-", "h", "m", "d"],
        ["0", "1", "2", "3"],
        ["a", "b", "c", "d"],
        ["S", "M", "H", "."],
        ["w", "x", "X", "é"],
        ["-", "+", "=", "#"],
        [",", ";", "|", ">"],
        ["🟦", "✖️", "❌", ":"],
    ] {
        let meanings = signs.iter().zip(["water", "hit", "miss", "sunk"]);
        let key = meanings.map(|(sign, word)| format!("{sign} = {word}")).join(", ");
        let translate = |sign| ".HMS".find(sign).map_or("\n", |index| signs[index]);
        for board in [CLEAN, LARGE] {
            let grid: String = board.chars().map(translate).collect();
            for text in [format!("{key}\n{grid}"), format!("5\n{grid}{key}")] {
                assert_eq!(read(&text), read(board), "{text}");
            }
        }
    }
}

#[test]
fn signs_without_a_meaning_are_named_with_a_key_line_that_works() {
    for (text, key) in [
        (CLEAN.replace('.', "🟦").replace('M', "❌"), "❌ = miss"),
        (CLEAN.replace('S', "d"), "d = sunk"),
        (CLEAN.replace('H', "#"), "# = hit"),
        (CLEAN.replace('.', "⚫").replace('H', "🔴"), "⚫ = water, 🔴 = hit"),
        (format!("Mine\n{}", CLEAN.replace('.', "w")), "w = water"),
    ] {
        let error = text.parse::<WrittenBoard>().unwrap_err().to_string();
        assert_eq!(error.lines().nth(1), Some(key), "{error}");
        assert_eq!(read(&format!("{text}{key}")), read(CLEAN));
    }
}

#[test]
fn blank_cells_between_shots_are_kept() {
    let shots = "M.M.M.M.M.\n.M.M.M.M.M\n".repeat(2) + "M.M.M.M.M.\n" + &"..........\n".repeat(5);
    assert_eq!(read(&tabulate(&shots, LabelKind::Letters, ",", "")), read(&shots));
}

#[test]
fn tables_are_read_with_either_axis_lettered_and_with_blank_cells() {
    for (board, labels) in
        itertools::iproduct!([CLEAN, LARGE], [LabelKind::Letters, LabelKind::Numbers])
    {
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
            let written = read(&text);
            let mut clean = read(board);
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
    let labelled = tabulate(CLEAN, LabelKind::Letters, " ", ".");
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
        (tabulate(CLEAN, LabelKind::Letters, ",", "").replace('M', "-"), "blank cells and '-'"),
        ("OOXOO\n".repeat(5), "'X' may be a hit or a miss"),
        (CLEAN.replacen('.', "O", 1).replace('.', "0"), "letter O"),
        (CLEAN.replace('H', "Z"), "what is meant by 'Z'"),
        (format!("H = miss, h = hit, H = sunk\n{CLEAN}"), "gives 'H' two meanings"),
        (format!("miss (H), hit (M)\n{CLEAN}"), "not understood as a key"),
        (format!("| H | miss |\n{CLEAN}"), "not understood as a key"),
        (format!("H = splash\n{CLEAN}"), "write it as `H = miss`"),
        (CLEAN.replace('H', "Н"), "keyboard layout"),
        (CLEAN.replacen('.', "", 1), "row A has 4 cells"),
        (CLEAN.replace('.', " "), "a sign such as . for each cell"),
        (drop_row(&labelled, 'A'), "row A is missing"),
        (drop_row(&labelled, 'C'), "row C is missing"),
        (drop_row(&labelled, 'E'), "a row is missing"),
        (drop_row(&tabulate(LARGE, LabelKind::Letters, " ", "."), 'G'), "row G is missing"),
        (CLEAN.replacen(".....\n", "", 1), "a row is missing"),
        (format!("{CLEAN}....."), "too many rows"),
        (format!("0 1 2 3 4\n{CLEAN}"), "count from 0"),
        (
            CLEAN.lines().enumerate().map(|(index, row)| format!("{index} {row}\n")).collect(),
            "count from 0",
        ),
        (CLEAN.replace('H', "X").replace('M', "0"), "both '.' and '0'"),
        (format!("S = ship\n{CLEAN}"), "not understood as a key"),
        (tabulate(CLEAN, LabelKind::Letters, " ", " "), "a sign such as . for each cell"),
        ("Hello".to_owned(), "no board"),
    ] {
        let error = text.parse::<WrittenBoard>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error} for\n{text}");
    }
}

proptest! {
    #[test]
    fn one_wrong_character_is_refused_or_changes_only_its_own_cell(
        position in 0..LARGE.len(),
        stranger in "[.0HSAB1-3,|\t #=é\n-]?",
    ) {
        let mut text = LARGE.to_owned();
        text.replace_range(position..=position, &stranger);
        let clean = read(LARGE);
        let board = text.parse::<WrittenBoard>().unwrap_or_else(|_| read(LARGE));
        prop_assert_eq!(board.size, clean.size);
        let changed = clean.rows().flatten().filter(|&cell| board.mark(cell) != clean.mark(cell));
        prop_assert!(changed.count() <= 1, "{}", text);
    }
}
