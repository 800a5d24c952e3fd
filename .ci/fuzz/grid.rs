//! Any text is read as a board for `odds` without a panic, and one that is accepted has every cell.

#![no_main]

use battleship::WrittenBoard;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<WrittenBoard>() {
        for cell in board.size.area().cells() {
            board.mark(cell);
        }
    }
});
