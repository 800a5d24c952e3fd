//! The game's sounds, made from sine waves and noise.

use std::f32::consts::TAU;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub const SAMPLE_RATE: u32 = 22_050;
/// Sounds that come at once follow each other by this much, and only so many wait.
pub const SPACING: Duration = Duration::from_millis(140);
pub const MOST_WAITING: usize = 3;
/// The loudest sample, which leaves room for sounds that overlap.
const PEAK: f32 = 0.5;
/// The time over which a voice swells, so that it does not click.
const FADE: f32 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Sound {
    Shot,
    Splash,
    Hit,
    Sinking,
    YourTurn,
    Win,
    Loss,
}

/// A part of a sound that dies away. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
struct Voice {
    source: Source,
    start: f32,
    length: f32,
    /// Where it glides from and to.
    pitch: [f32; 2],
    volume: f32,
}

#[derive(Clone, Copy)]
enum Source {
    /// With a little of its octave.
    Tone,
    /// With nothing much above its pitch.
    Noise,
}

impl Sound {
    /// One channel, from -1 to 1.
    pub fn synthesise(self) -> Vec<f32> {
        let voices = self.list_voices();
        let length = voices.iter().map(|voice| voice.start + voice.length).fold(0.0, f32::max);
        let mut samples = vec![0.0; count_samples(length) + 1];
        for voice in voices {
            let mixed = samples.iter_mut().skip(count_samples(voice.start));
            mixed.zip(voice.synthesise()).for_each(|(sum, sample)| *sum += sample);
        }
        samples.into_iter().map(|sample| PEAK * sample.tanh()).collect()
    }

    fn list_voices(self) -> Vec<Voice> {
        let tone = |start, length, pitch, volume| Voice {
            source: Source::Tone,
            start,
            length,
            pitch,
            volume,
        };
        let noise = |start, length, pitch, volume| Voice {
            source: Source::Noise,
            start,
            length,
            pitch,
            volume,
        };
        let tune = |pitches: &[f32], spacing: f32, volume| {
            let notes = pitches.iter().enumerate();
            notes
                .map(|(index, &pitch)| {
                    tone(index as f32 * spacing, 3.0 * spacing, [pitch; 2], volume)
                })
                .collect()
        };
        match self {
            Self::Shot => vec![
                tone(0.0, 0.16, [170.0, 50.0], 1.0),
                noise(0.0, 0.12, [3000.0, 400.0], 1.2),
                tone(0.06, 0.26, [1700.0, 900.0], 0.1),
            ],
            Self::Splash => vec![
                tone(0.0, 0.09, [260.0, 700.0], 0.35),
                noise(0.02, 0.45, [5000.0, 1100.0], 0.7),
            ],
            Self::Hit => {
                vec![noise(0.0, 0.6, [2400.0, 110.0], 3.0), tone(0.0, 0.4, [95.0, 35.0], 1.2)]
            }
            Self::Sinking => {
                let bubbles = (0..5_u8).map(f32::from).map(|bubble| {
                    tone(
                        0.45 + 0.11 * bubble,
                        0.08,
                        [420.0 - 45.0 * bubble, 700.0 - 60.0 * bubble],
                        0.3,
                    )
                });
                [noise(0.0, 0.9, [900.0, 60.0], 3.5), tone(0.05, 0.9, [190.0, 45.0], 0.6)]
                    .into_iter()
                    .chain(bubbles)
                    .collect()
            }
            Self::YourTurn => tune(&[880.0, 1174.7], 0.08, 0.25),
            Self::Win => tune(&[392.0, 523.3, 659.3, 784.0, 659.3, 1046.5], 0.14, 0.55),
            Self::Loss => tune(&[329.6, 293.7, 261.6, 220.0], 0.26, 0.55),
        }
    }
}

impl Voice {
    fn synthesise(self) -> impl Iterator<Item = f32> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut phase = 0.0_f32;
        let mut rumble = 0.0;
        (0..count_samples(self.length)).map(move |index| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let progress = time / self.length;
            let turn = TAU * self.pitch[0] * (self.pitch[1] / self.pitch[0]).powf(progress)
                / SAMPLE_RATE as f32;
            let wave = match self.source {
                Source::Tone => {
                    phase = (phase + turn) % TAU;
                    phase.sin() + 0.3 * (2.0 * phase).sin()
                }
                Source::Noise => {
                    rumble += (random.random_range(-1.0..1.0) - rumble) * turn.min(1.0);
                    rumble
                }
            };
            wave * self.volume * (time / FADE).min(1.0) * (1.0 - progress).powi(2)
        })
    }
}

fn count_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_sound_is_its_own_can_be_heard_and_neither_clips_nor_clicks() {
        let sounds: Vec<_> = Sound::VARIANTS.iter().map(|sound| sound.synthesise()).collect();
        assert!(sounds.iter().tuple_combinations().all(|(first, second)| first != second));
        for samples in sounds {
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..=PEAK).contains(&peak), "{peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
