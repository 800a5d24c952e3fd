//! Any bytes, read as a script, end without a panic and print no control character.

#![no_main]

/// Stops a run whose boards are merely huge.
const MOST_OUTPUT: usize = 1 << 17;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut output = vec![b' '; MOST_OUTPUT];
    battleship_script::run(script, output.as_mut_slice()).ok();
    assert!(output.iter().all(|&byte| byte == b'\n' || !byte.is_ascii_control()));
});
