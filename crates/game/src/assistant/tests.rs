use battleship_engine::{Cell, Layout, Preset, Report, Waters};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Call, Enquiry, Finding, Notebook, Objection};

fn enquire(notebook: &Notebook, cell: Cell, call: Call) -> Finding {
    let mut notebook = notebook.clone();
    notebook.pending.push_back((cell, call));
    Enquiry::new(&notebook).answer()
}

/// What comes of the last of some calls, such as `hit A1, sunk A2`. Each earlier one must have one reading.
fn follow(preset: Preset, calls: &str) -> Result<Vec<Report>, Objection> {
    let mut notebook = Notebook::new(preset.rules());
    let mut reports = vec![Report::Miss];
    for (call, cell) in calls.split(", ").filter_map(|words| words.split_once(' ')) {
        assert_eq!(reports.len(), 1);
        let cell = Cell::from_name(cell).unwrap();
        reports = match enquire(&notebook, cell, call.parse().unwrap()) {
            Finding::Readings(readings) => readings.iter().map(|reading| reading.report).collect(),
            Finding::Objection(_, objection) => return Err(objection),
            Finding::Advice(_) => panic!("the call was not looked at"),
        };
        notebook = notebook.add(cell, reports[0]).unwrap();
    }
    Ok(reports)
}

fn list_sunk_lengths(preset: Preset, calls: &str) -> Vec<u8> {
    let measure = |report| if let Report::Sunk(wreck) = report { Some(wreck.length) } else { None };
    follow(preset, calls).unwrap().into_iter().filter_map(measure).sorted().collect()
}

#[test]
fn a_sinking_is_asked_about_only_when_several_ships_fit() {
    let row = "hit C1, hit C2, sunk C3";
    assert_eq!(list_sunk_lengths(Preset::Standard, row), [3]);
    assert_eq!(list_sunk_lengths(Preset::Classic, row), [2, 3]);
    assert_eq!(list_sunk_lengths(Preset::Classic, &format!("miss B1, miss D1, {row}")), [3]);
}

#[test]
fn a_call_that_no_layout_fits_is_refused_with_its_reason() {
    for (preset, calls, objection) in [
        (Preset::Standard, "miss A1, miss A1", Objection::MarkedAlready),
        (Preset::Standard, "sunk A1, miss A1", Objection::PartOfWreck),
        (Preset::Standard, "sunk A1, hit A2", Objection::BesideWreck),
        (Preset::Standard, "hit A1, miss A2, miss B1", Objection::Occupied),
        (Preset::Standard, "hit A1, hit A2, hit A3", Objection::WouldSink),
        (Preset::Classic, "miss A2, miss B1, hit A1", Objection::NoRoom),
        (Preset::Classic, "sunk A1", Objection::NothingFinished),
        (Preset::Standard, "sunk E5, hit A1, hit A5, hit E1", Objection::NoRoomForOthers),
    ] {
        assert_eq!(follow(preset, calls), Err(objection), "{calls}");
    }
}

#[test]
fn a_later_mark_corrects_an_earlier_one_until_it_is_undone() {
    let cell = Cell::default();
    let missed = Notebook::new(Preset::Standard.rules()).add(cell, Report::Miss).unwrap();
    let mut corrected = missed.add(cell, Report::Hit).unwrap();
    assert_eq!(corrected.chart().hits(), cell.into());
    assert_eq!((corrected.undo(), corrected), (Some(cell), missed));
}

#[test]
fn the_truth_about_a_real_fleet_is_always_among_the_readings_and_is_saved_whole() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for preset in [Preset::Standard; 20].into_iter().chain([Preset::Classic]) {
        let mut waters = Waters::new(Layout::random(preset.rules(), &mut random));
        let mut cells = preset.rules().size().area().cells().collect_vec();
        cells.shuffle(&mut random);
        let mut notebook = Notebook::new(preset.rules());
        for cell in cells {
            let report = waters.shoot(cell).unwrap().report;
            let Finding::Readings(readings) = enquire(&notebook, cell, report.into()) else {
                panic!("{report:?} at {cell:?} was refused after\n{notebook}");
            };
            let is_true = |found: Report| match (found, report) {
                (Report::Sunk(found), Report::Sunk(wreck)) => found.area() == wreck.area(),
                _ => found == report,
            };
            let reading = readings.iter().find(|reading| is_true(reading.report)).unwrap();
            notebook = notebook.add(cell, reading.report).unwrap();
        }
        notebook.pending.push_back((Cell::default(), Call::Sunk));
        assert_eq!(notebook.to_string().parse::<Notebook>().unwrap(), notebook);
    }
}
