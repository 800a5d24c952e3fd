use battleship_ai::{Coach, Grade, Judgement, Level, Mistake, Reason};
use battleship_engine::{Cell, CellSet, Chart, Heading, Mark, Preset, Report};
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
    let last_ship = [
        ("A1", Report::Hit),
        ("A2", Report::Hit),
        ("A3", Report::Sunk(read_ship("3@A1H"))),
        ("A5", Report::Sunk(read_ship("1@A5H"))),
        ("D5", Report::Hit),
    ];
    for (preset, marks, shot, mistake) in [
        (Preset::Standard, &last_ship[..], "E1", Reason::HitLeftOpen),
        (Preset::Classic, &walled_in, "A2", Reason::Repeat),
        (Preset::Classic, &walled_in, "A1", Reason::NoRoom),
        (Preset::Standard, &wreck, "C4", Reason::BesideWreck),
        (Preset::Classic, &[("B2", Report::Hit)], "J10", Reason::HitLeftOpen),
    ] {
        let judgement = judge(preset, marks, shot)[0];
        assert_eq!(
            (judgement.grade, judgement.mistake.map(|mistake| mistake.reason)),
            (Grade::Blunder, Some(mistake)),
            "{shot}"
        );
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

/// By laying each ship afloat over the cell in turn.
fn count_ways(chart: &Chart, cell: Cell, must_cover: Option<CellSet>) -> usize {
    let berths = chart.afloat().lengths().flat_map(|length| chart.berths(length));
    let ways = berths.filter(|berth| berth.cells.contains(cell));
    ways.filter(|berth| must_cover.is_none_or(|hits| berth.cells.overlaps(hits))).count()
}

fn is_true(Mistake { reason, cells }: Mistake, chart: &Chart, shot: Cell) -> bool {
    let hits = chart.hits();
    let is_beside_hit = |cell: Cell| cell.neighbours().into_iter().any(|next| hits.contains(next));
    let extends_line = |cell: Cell| {
        Heading::ALL
            .into_iter()
            .any(|way| [1, 2].into_iter().all(|steps| hits.contains(cell.step(way, steps))))
    };
    let is_cramped = |rivals: CellSet, hits| {
        rivals.iter().any(|rival| count_ways(chart, rival, hits) > count_ways(chart, shot, hits))
    };
    let smallest = chart.afloat().lengths().min().unwrap();
    let is_near_miss = |cell: Cell| {
        let is_in_line = cell.row == shot.row || cell.column == shot.column;
        chart.mark(cell) == Mark::Miss && is_in_line && cell.is_within(smallest - 1, shot)
    };
    !cells.is_empty()
        && match reason {
            Reason::Repeat => chart.mark(shot) != Mark::Unknown,
            Reason::BesideWreck => {
                cells.iter().all(|cell| chart.mark(cell) == Mark::Sunk)
                    && chart.excluded().contains(shot)
            }
            Reason::NoRoom => count_ways(chart, shot, None) == 0,
            Reason::HitLeftOpen => cells == hits && !is_beside_hit(shot),
            Reason::OffTheLine => cells.is_subset(hits) && cells.len() > 1 && !extends_line(shot),
            Reason::WrongEnd => extends_line(shot) && is_cramped(cells, Some(hits)),
            Reason::WrongSide => {
                is_beside_hit(shot) && !extends_line(shot) && is_cramped(cells, Some(hits))
            }
            Reason::NearMisses => {
                cells.iter().all(is_near_miss) && is_cramped(chart.unknown(), None)
            }
            Reason::PoorFit => cells.contains(shot) && is_cramped(chart.unknown(), None),
        }
}

#[test]
fn most_mistakes_have_a_reason_and_each_reason_is_true_of_its_position() {
    for (level, preset, games) in [
        (Level::Normal, Preset::Classic, 6),
        (Level::Easy, Preset::Classic, 3),
        (Level::Easy, Preset::Standard, 40),
    ] {
        let coach = Coach::new(preset.rules());
        let mut mistakes = Vec::new();
        for (chart, shot) in play_games(level, preset.rules(), games) {
            let Judgement { grade, mistake, .. } = coach.judge(&chart, &[shot])[0];
            assert!(
                mistake.is_none_or(|mistake| is_true(mistake, &chart, shot)),
                "{mistake:?} {shot:?} {chart:?}"
            );
            mistakes.extend(grade.is_mistake().then_some(mistake));
        }
        assert!(5 * mistakes.iter().flatten().count() >= 4 * mistakes.len(), "{level} {preset}");
    }
}
