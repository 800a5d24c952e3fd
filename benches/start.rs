//! Measures the release binary in a pseudo-terminal: its first frame, its memory, its idling and its history.
//! Memory and wake-ups are read from `/proc`, so they need Linux.

mod game;

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use self::game::RunningGame;

const WINDOW: [u16; 2] = [80, 24];
const RUNS: usize = 31;
const STORED_GAMES: usize = 10_000;
const RECORDS: [&str; 2] = [
    include_str!("classic-game.txt"),
    include_str!("../tests/fixtures/version-1/games/finished/fleet.txt"),
];
const IDLE: Duration = Duration::from_secs(3);

fn read_figure(folder: &Path, name: &str) -> Result<u64> {
    let status = fs::read_to_string(folder.join("status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.context("no such figure")?.parse()?)
}

fn count_wake_ups(process: &Path) -> Result<u64> {
    fs::read_dir(process.join("task"))?
        .map(|task| read_figure(&task?.path(), "voluntary_ctxt_switches:"))
        .sum()
}

fn report(label: &str, mut measure: impl FnMut() -> Result<Duration>) -> Result<()> {
    let mut times = (0..RUNS).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    times.sort();
    println!("{label}: median {:.1?}, slowest {:.1?}", times[RUNS / 2], times[RUNS - 1]);
    Ok(())
}

fn time_first_frame(home: &Path) -> Result<Duration> {
    let start = Instant::now();
    let game = RunningGame::launch(home, WINDOW, &[])?;
    let time = start.elapsed();
    game.quit().map(|()| time)
}

/// From the key to the moment that the history shows `text`.
fn time_history(home: &Path, text: &str) -> Result<Duration> {
    let mut game = RunningGame::launch(home, WINDOW, &[])?;
    let start = Instant::now();
    game.press("g")?;
    game.await_text(text)?;
    let time = start.elapsed();
    game.quit().map(|()| time)
}

fn store_games(home: &Path) -> Result<()> {
    let folder = home.join("games/finished");
    fs::create_dir_all(&folder)?;
    let mut records = RECORDS.iter().cycle().take(STORED_GAMES).enumerate();
    Ok(records.try_for_each(|(number, record)| {
        fs::write(folder.join(format!("{number:05}.txt")), record)
    })?)
}

fn report_idling(home: &Path) -> Result<()> {
    let game = RunningGame::launch(home, WINDOW, &[])?;
    let process = game.locate_process()?;
    sleep(Duration::from_millis(200));
    let earlier = count_wake_ups(&process)?;
    sleep(IDLE);
    println!("wake-ups in {IDLE:?} at the menu: {}", count_wake_ups(&process)? - earlier);
    println!("resident at the menu: {} KiB", read_figure(&process, "VmRSS:")?);
    game.quit()
}

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    report("first frame", || time_first_frame(home.path()))?;
    report_idling(home.path())?;
    store_games(home.path())?;
    report("first frame with games stored", || time_first_frame(home.path()))?;
    report("history, first rows", || time_history(home.path(), "replay"))?;
    report("history, all read", || time_history(home.path(), "games stored"))
}
