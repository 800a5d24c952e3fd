use battleship_ai::{Coach, Grade, Judgement, Level, Mistake};
use battleship_engine::{Cell, Chart, Preset, Report};
use rayon::prelude::*;

use crate::samples::{play_games, read_ship};

/// On an empty board with these marks.
fn judge(preset: Preset, marks: &[(&str, Report)], salvo: &str) -> Vec<Judgement> {
    let read = |name| Cell::from_name(name).unwrap();
    let mut chart = Chart::new(preset.rules());
    marks.iter().for_each(|&(name, report)| chart.record(read(name), report).unwrap());
    Coach::new(preset.rules()).judge(&chart, &salvo.split(' ').map(read).collect::<Vec<_>>())
}

fn judge_games(level: Level, preset: Preset, games: usize) -> Vec<Judgement> {
    let coach = Coach::new(preset.rules());
    let shots = play_games(level, preset.rules(), games);
    shots.par_iter().flat_map(|(chart, cell)| coach.judge(chart, &[*cell])).collect()
}

#[test]
fn accuracy_ranks_the_levels_in_their_true_order() {
    let accuracies = [Level::Easy, Level::Normal, Level::Hard, Level::Expert].map(|level| {
        let judgements = judge_games(level, Preset::Standard, 200);
        judgements.iter().map(|judgement| judgement.accuracy).sum::<f64>() / judgements.len() as f64
    });
    assert!(accuracies.is_sorted_by(|worse, better| worse < better), "{accuracies:?}");
}

#[test]
fn no_choice_of_expert_or_master_is_a_mistake() {
    for level in [Level::Expert, Level::Master] {
        for preset in [Preset::Standard, Preset::Classic, Preset::SeaBattle] {
            assert!(judge_games(level, preset, 3).iter().all(|&each| each == Judgement::BEST));
        }
    }
}

#[test]
fn a_blunder_has_its_reason() {
    let walled_in = [("A2", Report::Miss), ("B1", Report::Miss)];
    let wreck = [("C3", Report::Sunk(read_ship("1@C3H")))];
    for (preset, marks, shot, mistake) in [
        (Preset::Classic, &walled_in[..], "A2", Mistake::Repeat),
        (Preset::Classic, &walled_in, "A1", Mistake::NoRoom),
        (Preset::Standard, &wreck, "C4", Mistake::BesideWreck),
        (Preset::Classic, &[("B2", Report::Hit)], "J10", Mistake::HitLeftOpen),
    ] {
        let judgement = judge(preset, marks, shot)[0];
        assert_eq!((judgement.grade, judgement.mistake), (Grade::Blunder, Some(mistake)), "{shot}");
    }
}

#[test]
fn a_salvo_is_judged_as_a_set() {
    let hit = [("A1", Report::Hit)];
    assert!(judge(Preset::Salvo, &hit, "E5")[0].grade.is_mistake());
    let forwards = judge(Preset::Salvo, &hit, "A2 B1 E5");
    assert!(forwards[..2].iter().all(|&judgement| judgement == Judgement::BEST));
    assert!(forwards[2].accuracy > judge(Preset::Salvo, &hit, "E5")[0].accuracy);
    let backwards = judge(Preset::Salvo, &hit, "E5 B1 A2");
    assert!(forwards.iter().eq(backwards.iter().rev()));
}
