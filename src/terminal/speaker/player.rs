//! Sound through a player that is installed already, since linking to ALSA needs its headers.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::sound::SAMPLE_RATE;

/// For PulseAudio, PipeWire and ALSA. Each reads signed 16-bit samples, and takes the rate last.
/// Before 1.4, `pw-cat` refuses `--raw`, and takes standard input as raw without it.
const PLAYERS: [&str; 4] = [
    "pacat --client-name=battleship --latency-msec=40 --format=s16le --channels=1 --rate",
    "pw-cat --playback --raw --format=s16 --channels=1 - --rate",
    "pw-cat --playback --format=s16 --channels=1 - --rate",
    "aplay --quiet --file-type=raw --format=S16_LE --channels=1 --rate",
];
/// Longer than any sound.
const PATIENCE: Duration = Duration::from_secs(3);
const GLANCE: Duration = Duration::from_millis(20);

pub struct Output {
    player: &'static str,
}

impl Output {
    /// Takes the first player that can play a moment of silence.
    pub fn open() -> Option<Self> {
        let works = |player: &&str| run(player, &[0.0; 64]).unwrap_or(false);
        PLAYERS.into_iter().find(works).map(|player| Self { player })
    }

    pub fn play(&mut self, samples: Vec<f32>) {
        let player = self.player;
        thread::spawn(move || run(player, &samples).ok());
    }
}

/// Says whether the player ended well.
fn run(player: &str, samples: &[f32]) -> io::Result<bool> {
    let mut words = player.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).arg(SAMPLE_RATE.to_string());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let bytes: Vec<u8> = samples
        .iter()
        .flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes())
        .collect();
    if let Some(mut input) = child.stdin.take() {
        thread::spawn(move || input.write_all(&bytes));
    }
    await_end(&mut child)
}

/// A player that hangs on a dead device is ended.
fn await_end(child: &mut Child) -> io::Result<bool> {
    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < PATIENCE {
        thread::sleep(GLANCE);
    }
    child.kill()?;
    Ok(child.wait()?.success())
}
