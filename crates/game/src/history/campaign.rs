//! How far the campaign has come, which the stored missions show.

use battleship_engine::Warship;

use super::summary::Summary;
use crate::session::Mission;

/// The latest win of a mission.
pub fn find_win(mission: Mission, games: &[Summary]) -> Option<&Summary> {
    let wins = games.iter().filter(|game| game.purpose.mission() == Some(mission) && game.is_won());
    wins.max_by_key(|game| game.played)
}

/// The one after the furthest that has been won. `None` once the last has been.
pub fn find_next(games: &[Summary]) -> Option<Mission> {
    let furthest = Mission::all().filter(|&mission| find_win(mission, games).is_some()).last();
    Mission::all().find(|mission| mission.previous() == furthest)
}

/// The fleet as the mission before has left it, if that game is stored.
pub fn list_survivors(mission: Mission, games: &[Summary]) -> &[Warship] {
    mission
        .previous()
        .and_then(|previous| find_win(previous, games))
        .map_or(&[], |game| &game.survivors)
}
