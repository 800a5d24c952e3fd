//! Two release binaries on loopback, directly and through the mailbox server that `.ci/run` installs,
//! which is also put behind delays.

mod game;
#[expect(dead_code, reason = "the tests use its other kinds")]
#[path = "../tests/binary/gateway.rs"]
mod gateway;
#[path = "../tests/binary/mailbox_server.rs"]
mod mailbox_server;

use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};

use self::game::RunningGame;
use self::gateway::Gateway;
use self::mailbox_server::{MailboxServer, find_free_port};

const SIZE: [u16; 2] = [80, 24];
const ON_LOOPBACK: Trial = Trial { matches: 20, shots_each: 10 };
const WITH_DELAY: Trial = Trial { matches: 3, shots_each: 2 };
/// Of each side's way to the relay, in milliseconds.
const ROUND_TRIPS: [u64; 3] = [100, 1000, 3000];
const IDLE_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Trial {
    matches: usize,
    /// In each match, at cells that no fleet can be sunk by.
    shots_each: usize,
}

#[derive(Default)]
struct Samples {
    pairings: Vec<Duration>,
    shots: Vec<Duration>,
}

fn main() -> Result<()> {
    let server = MailboxServer::start(find_free_port(), &[]);
    let url = server.spell_url();
    let address = format!("127.0.0.1:{}", find_free_port());
    measure("direct", ON_LOOPBACK, ["--listen", &address], ["--address", &address])?;
    measure("relay", ON_LOOPBACK, ["--relay", &url], ["--relay", &url])?;
    for round_trip in ROUND_TRIPS.map(Duration::from_millis) {
        let url = format!("ws://127.0.0.1:{}/v1", Gateway::delay(server.port, round_trip).port);
        measure(&format!("{round_trip:?}"), WITH_DELAY, ["--relay", &url], ["--relay", &url])?;
    }
    Ok(())
}

fn measure(name: &str, trial: Trial, host_route: [&str; 2], guest_route: [&str; 2]) -> Result<()> {
    let mut samples = Samples::default();
    for number in 1..=trial.matches {
        let homes = [tempfile::tempdir()?, tempfile::tempdir()?];
        let options = ["host", "--no-animation", "--rules", "classic", "--first", "1"];
        let mut host =
            RunningGame::launch(homes[0].path(), SIZE, &[&options[..], &host_route].concat())?;
        let screen = host.await_shown("Code: ")?;
        let code = screen
            .split_whitespace()
            .skip_while(|&word| word != "Code:")
            .nth(1)
            .context("no code")?;
        let start = Instant::now();
        let options = ["join", "--no-animation", code];
        let mut guest =
            RunningGame::launch(homes[1].path(), SIZE, &[&options[..], &guest_route].concat())?;
        guest.await_shown("joined")?;
        host.await_shown("joined")?;
        samples.pairings.push(start.elapsed());
        samples.shots.extend(play([&mut host, &mut guest], trial.shots_each)?);
        if trial == ON_LOOPBACK && number == trial.matches {
            report_idle(name, &host)?;
        }
        host.quit().and_then(|()| guest.quit())?;
    }
    report(name, "from starting `join` until both are placing", samples.pairings);
    report(name, "from Enter until the shot's answer is on the screen", samples.shots);
    Ok(())
}

fn play(mut games: [&mut RunningGame; 2], shots_each: usize) -> Result<Vec<Duration>> {
    games.iter_mut().try_for_each(|game| game.press("a\r"))?;
    let mut times = Vec::new();
    for column in 1..=shots_each {
        for (number, game) in (1..).zip(&mut games) {
            game.await_shown(&format!("Player {number}'s turn"))?;
            game.press(&format!(":a{column}"))?;
            game.await_shown(&format!(": a{column}"))?;
            let start = Instant::now();
            game.press("\r")?;
            game.await_shown(&format!("Player {}'s turn", 3 - number))?;
            times.push(start.elapsed());
        }
    }
    Ok(times)
}

fn report(name: &str, what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] = [50, 95, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!(
        "{name}: {what}: median {median:.1?}, 95% {high:.1?}, worst {worst:.1?} of {}",
        times.len()
    );
}

fn report_idle(name: &str, game: &RunningGame) -> Result<()> {
    let earlier = measure_processor_time(game)?;
    thread::sleep(IDLE_TIME);
    let spent = measure_processor_time(game)? - earlier;
    println!("{name}: {spent:.1?} of processor time in {IDLE_TIME:?} of waiting");
    Ok(())
}

/// That of the threads which are running now.
fn measure_processor_time(game: &RunningGame) -> Result<Duration> {
    let read = |thread: std::io::Result<fs::DirEntry>| -> Result<Duration> {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(Duration::from_nanos(figures.split(' ').next().context("no figure")?.parse()?))
    };
    game.locate_process()?.join("task").read_dir()?.map(read).sum()
}
