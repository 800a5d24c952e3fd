//! Measures what play costs a terminal of 200×50 in true colour: time, bytes and processor.
//! The processor's time is read from `/proc`, so it needs Linux.

mod game;

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use self::game::RunningGame;

const WINDOW: [u16; 2] = [200, 50];
const ARROWS: [&str; 4] = ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"];
const STEPS_A_SIDE: usize = 4;
const OWN_TURN: &str = "Player 1's turn";
const LAPS: usize = 4;
const PAUSE: Duration = Duration::from_millis(40);

/// What came of some keys.
struct Response {
    time: Duration,
    frames: Vec<usize>,
}

fn start(home: &Path, options: &str) -> Result<RunningGame> {
    let line = format!("--opponent expert --seed 1 {options}");
    let mut game = RunningGame::launch(home, WINDOW, &line.split(' ').collect::<Vec<_>>())?;
    game.press("a")?;
    game.await_text("is ready")?;
    game.press("\r")?;
    game.await_text(OWN_TURN).map(|_| game)
}

fn time_response(game: &mut RunningGame, keys: &str, texts: &[&str]) -> Result<Response> {
    sleep(PAUSE);
    let start = Instant::now();
    let mut frames = Vec::new();
    game.press(keys)?;
    for text in texts {
        frames.extend(game.await_text(text)?);
    }
    Ok(Response { time: start.elapsed(), frames })
}

fn report(label: &str, responses: &mut [Response]) {
    responses.sort_by_key(|response| response.time);
    let [median, slowest] =
        [responses.len() / 2, responses.len() - 1].map(|rank| responses[rank].time);
    let bytes = responses.iter().map(|response| response.frames.iter().sum::<usize>()).max();
    println!(
        "{label}: median {median:.1?}, slowest {slowest:.1?}, at most {} bytes",
        bytes.unwrap_or(0)
    );
}

fn measure_cursor(home: &Path, options: &str) -> Result<()> {
    let mut game = start(home, options)?;
    let keys = ARROWS
        .iter()
        .flat_map(|arrow| [arrow; STEPS_A_SIDE])
        .cycle()
        .take(LAPS * STEPS_A_SIDE * ARROWS.len());
    let mut responses =
        keys.map(|key| time_response(&mut game, key, &[""])).collect::<Result<Vec<_>>>()?;
    report(&format!("a cursor key, {options}"), &mut responses);
    game.quit()
}

/// The main thread's, which draws.
fn read_processor_time(game: &RunningGame) -> Result<Duration> {
    let figures = fs::read_to_string(game.locate_process()?.join("schedstat"))?;
    Ok(Duration::from_nanos(figures.split(' ').next().context("no figures")?.parse()?))
}

fn measure_shots(home: &Path, options: &str, cells: &[&str]) -> Result<()> {
    let mut game = start(home, options)?;
    let mut responses = Vec::new();
    let earlier = read_processor_time(&game)?;
    for cell in cells {
        responses.push(time_response(
            &mut game,
            &format!("{cell}\r"),
            &["Player 2's turn", OWN_TURN],
        )?);
    }
    let busy = read_processor_time(&game)? - earlier;
    let time = responses.iter().map(|response| response.time).sum::<Duration>();
    let frames: usize = responses.iter().map(|response| response.frames.len()).sum();
    report(&format!("a shot and its reply, {options}"), &mut responses);
    println!(
        "  {:.1} frames a second, on {:.1}% of a core",
        frames as f64 / time.as_secs_f64(),
        100.0 * busy.div_duration_f64(time)
    );
    game.quit()
}

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    for options in ["--size 5", "--rules classic", "--rules fleet"] {
        measure_cursor(home.path(), options)?;
    }
    let cells = [
        "a1", "b2", "c3", "d4", "e5", "a5", "b4", "d2", "e1", "c1", "a3", "c5", "e3", "g7", "f6",
        "g2", "i9", "i3",
    ];
    measure_shots(home.path(), "--size 5", &cells[..6])?;
    measure_shots(home.path(), "--rules classic", &cells)
}
