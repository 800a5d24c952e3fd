//! What the assistant says.

use battleship_engine::Cell;

use crate::assistant::Objection;

pub fn explain_objection(cell: Cell, objection: Objection) -> String {
    let cell = cell.name();
    match objection {
        Objection::MarkedAlready => format!("{cell} has that mark already."),
        Objection::PartOfWreck => {
            format!("{cell} is part of a sunk ship. Undo the sinking to change it.")
        }
        Objection::BesideWreck => format!("No ship can be on {cell}: it would touch a sunk one."),
        Objection::Occupied => {
            format!("{cell} can't be a miss: every layout that fits the marks has a ship there.")
        }
        Objection::WouldSink => format!("A hit on {cell} would finish a ship. Mark it as sunk."),
        Objection::NoRoom => format!("{cell} can't be a hit: no ship that is afloat fits there."),
        Objection::NothingFinished => {
            format!("No ship that is afloat could sink at {cell}. Mark its other hits first.")
        }
        Objection::NoRoomForOthers => {
            format!("With that mark on {cell}, no layout of the other ships would fit.")
        }
    }
}
