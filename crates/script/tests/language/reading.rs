//! Scripts as people really save them.

use std::io::Read;

use battleship_script::Error;

use crate::run;

const SCRIPT: &str = "[state]\nBOARD_SIZE 2 4\nSHIP A 0 0 W 0 CRU 101\n\nPRINT 1\n[state]\n";

fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// Hands over one byte at a time, as a slow pipe might.
struct Trickle<'bytes>(&'bytes [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

#[test]
fn every_way_of_saving_gives_the_same_result() {
    let windows = SCRIPT.replace('\n', "\r\n");
    for variant in [
        SCRIPT.to_lowercase().into_bytes(),
        windows.clone().into(),
        SCRIPT.replace('\n', "\r").into(),
        SCRIPT.replace('\n', " ").into(),
        SCRIPT.replace('\n', " # é\n").into(),
        SCRIPT.replace(' ', "\t\u{a0}").into(),
        SCRIPT.trim_end().into(),
        format!("\u{feff}{SCRIPT}").into(),
        encode_utf16(&windows, u16::to_le_bytes),
        encode_utf16(SCRIPT, u16::to_be_bytes),
    ] {
        assert_eq!(run(&variant), run(SCRIPT), "{variant:?}");
        let mut output = Vec::new();
        battleship_script::run(Trickle(&variant), &mut output).unwrap();
        assert_eq!(output, run(SCRIPT).as_bytes());
    }
}

#[test]
fn a_line_ending_split_between_reads_counts_once() {
    let outcome = battleship_script::run(Trickle(b"\r\n\r\n\n\roops"), Vec::new());
    assert!(matches!(outcome, Err(Error::Fault(fault)) if fault.line() == 5));
}

#[test]
fn no_control_character_is_echoed() {
    assert_eq!(
        run(b"\x1b[2J\xff\x7f\xc2\x9b\x0c!"),
        "INVALID OPERATION \"\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}\u{fffd}!\": UNKNOWN COMMAND\n"
    );
}

#[test]
fn a_line_may_have_65536_bytes_and_no_more() {
    for ending in ["\n", "\r\n", ""] {
        let pad = |length: usize| {
            format!("\n[state] BOARD_SIZE 1 1\nPRINT 0{}[state]{ending}", " ".repeat(length - 14))
        };
        assert_eq!(run(pad(65_536)), " \nPARTS REMAINING:: A : 0 B : 0\n");
        assert_eq!(run(pad(65_537)), "INVALID OPERATION \"\": LINE TOO LONG\n");
    }
}

#[test]
fn no_character_that_turns_the_writing_is_printed_back() {
    for mark in "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}".chars() {
        let output = run(format!("{mark}[state] INFORMATION A to{mark}do\nSAVE oo{mark}ps"));
        assert!(output.contains("INFORMATION A todo\n"), "{output:?}");
        assert!(output.ends_with("INVALID OPERATION \"oops\": UNKNOWN COMMAND\n"), "{output:?}");
    }
}
