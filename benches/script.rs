//! Times `battleship script` beside `LC_ALL=C wc -w` on the same long scripts.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use battleship_engine::{BattlePosition, Manoeuvre, Mode, Order, Player, ShipClass, ShipId};
use battleship_script::{spell_order, spell_position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const RUNS: usize = 21;
const TURNS_BETWEEN_PRINTS: usize = 100;

/// The default fleets, placed so that each side has a ship that can circle for ever.
fn set_up(mode: Mode, random: &mut ChaCha8Rng) -> Result<BattlePosition> {
    let circlers = "[state] SHIP A 1 0 N 0 DES 11 SHIP B 19 0 N 0 DES 11
        BOARD_SIZE 21 14 INIT_POSITION A 0 4 9 13 INIT_POSITION B 11 4 20 13 [state]";
    let (mut battle, _) = battleship_script::load(circlers.as_bytes())?;
    if mode == Mode::Extended {
        battle.enable_extended_ships();
    }
    for player in Player::BOTH {
        battle.deal(player, random).into_iter().try_for_each(|order| battle.execute(order))?;
        battle.end_turn()?;
    }
    Ok(battle)
}

/// Shots land anywhere but on a head, a cannon or a destroyer, so the game never ends.
fn write_script(mode: Mode, turns: usize) -> Result<String> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let battle = set_up(mode, &mut random)?;
    let ships = Player::BOTH.map(|player| battle.ships(player)).concat();
    let vital: Vec<_> =
        ships.iter().flat_map(|ship| [ship.placement().head, ship.cannon()]).collect();
    let targets: Vec<_> =
        battle.bounds().cells().filter(|cell| cell.column >= 4 && !vital.contains(cell)).collect();
    let mut script = spell_position(&battle);
    for (turn, tag) in (1..=turns).zip(["[playerA]", "[playerB]"].into_iter().cycle()) {
        writeln!(script, "{tag}")?;
        if mode == Mode::Extended {
            let circle = Order::Move {
                ship: ShipId::new(ShipClass::Destroyer, 0),
                manoeuvre: Manoeuvre::Right,
            };
            writeln!(script, "{}", spell_order(circle))?;
        }
        let shot = mode.phrase_shot(
            ShipId::new(ShipClass::Carrier, 0),
            targets[random.random_range(0..targets.len())],
        );
        writeln!(script, "{}\n{tag}", spell_order(shot))?;
        if turn % TURNS_BETWEEN_PRINTS == 0 {
            writeln!(script, "[state]\nPRINT 0\n[state]")?;
        }
    }
    Ok(script)
}

fn time(program: &str, argument: &str, file: &Path) -> Result<Duration> {
    let start = Instant::now();
    let status = Command::new(program)
        .arg(argument)
        .arg(file)
        .env("LC_ALL", "C")
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "{program} failed");
    Ok(start.elapsed())
}

fn main() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    for (mode, turns) in itertools::iproduct!([Mode::Basic, Mode::Extended], [200_000, 2_000_000]) {
        std::fs::write(&file, write_script(mode, turns)?)?;
        let mut own = Vec::new();
        let mut reference = Vec::new();
        for _ in 0..RUNS {
            own.push(time(env!("CARGO_BIN_EXE_battleship"), "script", file.path())?);
            reference.push(time("wc", "-w", file.path())?);
        }
        let [own, reference] =
            [own, reference].map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
        println!(
            "{mode:?}, {turns} turns: {own:.1?}, wc {reference:.1?}, ratio {:.2}",
            own.div_duration_f64(reference)
        );
    }
    Ok(())
}
