use battleship_engine::{ByPlayer, Player};
use jiff::civil::date;
use jiff::tz::TimeZone;

use super::{Dailies, Feat, Standings, Summary};
use crate::record::Record;
use crate::storage::testing::read_fixture;

const STANDARD: &str = "rules standard\nsize 10\nfleet 2\ntouching any\nturn-limit none";

fn summarise(record: &str) -> Summary {
    Summary::new("game.txt".into(), &record.parse::<Record>().unwrap(), &TimeZone::UTC)
}

fn tabulate(records: &[String]) -> Standings {
    Standings::tabulate(&records.iter().map(|record| summarise(record)).collect::<Vec<_>>())
}

fn write_duel(players: &str, rules: &str, ending: &str) -> String {
    format!(
        "battleship-record 2\nplayed 2026-01-01T00:00:00Z\n{players}\nseed 1\n{rules}\nactions\n\
         place A1H\nready\nplace A1H\nready\n{ending}\nend"
    )
}

fn write_solo(rules: &str, ending: &str) -> String {
    write_duel("player1 human\nplayer2 easy", rules, ending)
}

#[test]
fn duels_are_kept_apart_by_the_rules_played_and_not_by_their_title() {
    let others = [
        STANDARD.replace("none", "20"),
        STANDARD.replace("any", "none"),
        format!("{STANDARD}\nshots again"),
    ];
    let same = [
        STANDARD.to_owned(),
        STANDARD.replace("standard", "classic"),
        format!("{STANDARD}\nfirst 2"),
    ];
    let records: Vec<_> =
        same.iter().chain(&others).map(|rules| write_solo(rules, "resign 1")).collect();
    let mut games: Vec<_> =
        tabulate(&records).against_computer.iter().map(|standing| standing.games).collect();
    games.sort_unstable();
    assert_eq!(games, [1, 1, 1, 3]);
}

#[test]
fn fleet_battles_are_kept_apart_by_their_sea_and_not_by_its_name() {
    let record = read_fixture("version-1/games/finished/fleet.txt");
    let count_standings = |other: String| tabulate(&[record.clone(), other]).against_computer.len();
    assert_eq!(count_standings(record.replace("first-lesson", "copy")), 1);
    assert_eq!(
        count_standings(
            record
                .replace("NEXT_PLAYER A", "NEXT_PLAYER B")
                .replace("actions\n", "actions\nend-turn\n")
        ),
        1
    );
    assert_eq!(count_standings(record.replace("start REEF 5 3\n", "")), 2);
}

#[test]
fn streaks_and_bests_count_only_wins() {
    let (quick, slow) =
        ("shoot A1\nshoot J1\nshoot A2", "shoot J1\nshoot J1\nshoot A1\nshoot J2\nshoot A2");
    let records =
        [slow, "resign 1", quick, slow, "shoot A1"].map(|ending| write_solo(STANDARD, ending));
    let standing = &tabulate(&records).against_computer[0];
    assert_eq!(
        [standing.games, standing.wins, standing.streak, standing.longest_streak],
        [4, 3, 1, 2]
    );
    assert_eq!(
        (standing.best.map(|win| win.shots), standing.mean_shots),
        (Some(2), Some(8.0 / 3.0))
    );
}

#[test]
fn two_people_keep_one_score_whichever_seats_they_take() {
    let play = |[one, two]: [&str; 2], ending| {
        write_duel(
            &format!("player1 human\nname1 {one}\nplayer2 human\nname2 {two}"),
            STANDARD,
            ending,
        )
    };
    let rivalries = tabulate(&[
        play(["Ann", "Bob"], "resign 2"),
        play(["bob", "ann"], "resign 1"),
        play(["Bob", "Ann"], "resign 2"),
        play(["Ann", "Cy"], "resign 1"),
    ])
    .head_to_head;
    let find_wins = |rival| {
        rivalries.iter().find(|pair| pair.names[Player::Two] == rival).map(|pair| pair.score.wins)
    };
    assert_eq!(
        [find_wins("Bob"), find_wins("Cy")],
        [Some(ByPlayer::new(2, 1)), Some(ByPlayer::new(0, 1))]
    );
}

#[test]
fn a_new_best_beats_every_win_under_the_same_rules() {
    let win = |rules, misses: &str| {
        summarise(&write_solo(rules, &format!("{misses}shoot A1\nshoot J1\nshoot A2")))
    };
    let (quick, slow) = (win(STANDARD, ""), win(STANDARD, "shoot C3\nshoot J2\n"));
    let find = |game, earlier: &Summary| Feat::find(game, || vec![earlier.clone()]);
    assert_eq!(find(&quick, &slow), Some(Feat::FewerShots { earlier: 3 }));
    assert_eq!([find(&quick, &quick), find(&slow, &quick)], [None; 2]);
    assert_eq!(find(&slow, &win(&STANDARD.replace("any", "none"), "")), Some(Feat::FirstWin));
    assert_eq!(find(&Summary { had_help: true, ..quick.clone() }, &slow), None);
    assert_eq!(Feat::find(&summarise(&write_solo(STANDARD, "resign 1")), Vec::new), None);
}

#[test]
fn a_streak_counts_the_dates_in_a_row_whose_first_attempt_was_finished() {
    let (won, lost) = ("resign 2", "resign 1");
    let games = [
        ("daily 2026-12-29", lost),
        ("daily 2026-12-30", won),
        ("daily 2026-12-30", ""),
        ("daily 2026-12-31", won),
        ("daily 2027-01-01", lost),
        ("practice 2027-01-02", won),
        ("daily 2027-01-02", ""),
        ("daily 2027-01-03", won),
        ("daily 2027-01-04", lost),
    ]
    .map(|(attempt, ending)| summarise(&write_solo(&format!("{STANDARD}\n{attempt}"), ending)));
    let last = date(2027, 1, 4);
    let dailies = Dailies { played: 6, won: 3, streak: 2, last, longest_streak: 4 };
    assert_eq!(Dailies::count(&games, None), Some(dailies));
    let count_streak = |last| Some(Dailies::count(&games, Some(last))?.streak);
    assert_eq!([date(2026, 12, 31), date(2027, 1, 2)].map(count_streak), [Some(3), None]);
}
