//! What a lesson says during its turn, and after it.

use crate::session::Lesson;

/// The choice. Keys are left to the screen, which knows how they are bound.
pub fn pose(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Firing => "Their next point wins. Bulwark has three shots: which ship gets them?",
        Lesson::Sailing => {
            "Their next point wins. Comet has three moves, to sail or to fire with: how many of each?"
        }
        Lesson::Radar => {
            "Their next point wins, and Comet is nearly blind. Fire into the fog, or go and look?"
        }
        Lesson::Planes => {
            "Two buoys would win it for them, and Bulwark is blind. Where does the plane go?"
        }
        Lesson::Battle => {
            "Dart needs only to be near the buoy next turn, and afloat. Where should it lie?"
        }
    }
}

/// Why the right choice is right.
pub fn explain(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Firing => {
            "A lone ship holds a buoy until it sinks, so put every shot into that one."
        }
        Lesson::Sailing => {
            "Two moves and one hit make it three parts each, and nobody scores a draw."
        }
        Lesson::Radar => "A held buoy has a ship near it, and the reefs left it only three cells.",
        Lesson::Planes => "Look where your guns can reach, and keep their moves for shots.",
        Lesson::Battle => "Red dots mark what their guns reach. A bow near the buoy is enough.",
    }
}
