use battleship_engine::{BoardSize, ByPlayer, Ending, Player, RuleOptions, Rules};
use jiff::civil::date;
use jiff::tz::TimeZone;

use super::{
    Comparison, Dailies, Day, GameKind, NewBest, Rating, Standings, Summary, mark_repeats,
};
use crate::session::Purpose;
use crate::store::Folder;
use crate::testing::{read_fixture, read_record};

const STANDARD: &str = "rules standard\nsize 10\nfleet 2\ntouching any\nturn-limit none";

fn summarise(record: &str) -> Summary {
    Summary::new(Folder::Finished.locate("game.txt"), &read_record(record).unwrap(), &TimeZone::UTC)
}

fn tabulate(records: &[String]) -> Standings {
    Standings::tabulate(&records.iter().map(|record| summarise(record)).collect::<Vec<_>>())
}

fn write_duel(players: &str, rules: &str, ending: &str) -> String {
    format!(
        "battleship-record 3\nplayed 2026-01-01T00:00:00Z\n{players}\nseed 1\n{rules}\nactions\n\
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
    let quick = "shoot A1\nshoot J1\nshoot A2";
    let slow = "shoot J1\nshoot J1\nshoot A1\nshoot J2\nshoot A2";
    let records =
        [slow, "resign 1", quick, slow, "shoot A1"].map(|ending| write_solo(STANDARD, ending));
    let standing = &tabulate(&records).against_computer[0];
    assert_eq!(
        [standing.games, standing.wins, standing.streak, standing.longest_streak],
        [4, 3, 1, 2]
    );
    assert_eq!((standing.best, standing.mean_shots), (Some(2), Some(8.0 / 3.0)));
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
    let quick = win(STANDARD, "");
    let slow = win(STANDARD, "shoot C3\nshoot J2\n");
    let find = |game, earlier: &Summary| Comparison::new(game, || vec![earlier.clone()]).new_best;
    assert_eq!(find(&quick, &slow), Some(NewBest::FewerShots { earlier: 3 }));
    assert_eq!([find(&quick, &quick), find(&slow, &quick)], [None; 2]);
    assert_eq!(find(&slow, &win(&STANDARD.replace("any", "none"), "")), Some(NewBest::FirstWin));
    assert_eq!(find(&Summary { had_help: true, ..quick.clone() }, &slow), None);
    assert_eq!(
        Comparison::new(&summarise(&write_solo(STANDARD, "resign 1")), Vec::new).new_best,
        None
    );
}

const WIN: &str = "shoot A1\nshoot J1\nshoot A2";
const SLOW_WIN: &str = "shoot C3\nshoot J2\nshoot A1\nshoot J1\nshoot A2";
const LOSS: &str = "shoot J1\nshoot A1\nshoot J2\nshoot A2";
const RESIGNATION: &str = "resign 1";

/// Games that were played an hour apart, each with a seed, a line for its header, and an ending.
fn list_games(games: &[(u64, &str, &str)]) -> Vec<Summary> {
    let write = |(hour, &(seed, line, ending)): (usize, &(u64, &str, &str))| {
        let record = write_solo(&format!("{STANDARD}\n{line}"), ending);
        let record = record.replace("seed 1", &format!("seed {seed}"));
        summarise(&record.replace("T00", &format!("T{hour:02}")))
    };
    let mut games: Vec<_> = games.iter().enumerate().map(write).collect();
    mark_repeats(&mut games);
    games
}

#[test]
fn no_game_whose_fleet_could_be_known_enters_the_record() {
    let games = list_games(&[
        (1, "", SLOW_WIN),
        (2, "daily 2026-01-01", RESIGNATION),
        (2, "practice 2026-01-01", WIN),
        (3, "practice", WIN),
        (1, "", WIN),
        (3, "daily 2026-01-02", WIN),
    ]);
    let standing = &Standings::tabulate(&games).against_computer[0];
    assert_eq!(
        (standing.games, standing.wins, standing.best, standing.mean_shots),
        (2, 1, Some(3), Some(3.0))
    );
    let studied = games.iter().filter(|game| game.is_measured()).count();
    assert_eq!((studied, games[4].purpose), (2, Purpose::Practice(None)));
    for (count, game) in games.iter().enumerate().skip(2) {
        let unmarked = Summary { is_repeat: false, ..game.clone() };
        assert_eq!(Comparison::new(&unmarked, || games[..count].to_vec()), Comparison::default());
    }
}

#[test]
fn a_win_with_help_sets_no_best_and_enters_no_mean() {
    let games = list_games(&[(1, "", SLOW_WIN), (2, "odds shown", WIN)]);
    let standing = &Standings::tabulate(&games).against_computer[0];
    assert_eq!((standing.wins, standing.best, standing.mean_shots), (2, Some(3), Some(3.0)));
}

#[test]
fn of_two_attempts_at_one_date_only_the_first_to_end_counts() {
    let games = list_games(&["", LOSS, WIN].map(|ending| (1, "daily 2026-01-01", ending)));
    let is_practice = games.iter().map(|game| !game.purpose.counts());
    assert_eq!(is_practice.collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_streak_counts_the_days_in_a_row_that_were_played_to_the_end() {
    let games = list_games(&[
        (1, "daily 2026-12-29", LOSS),
        (2, "daily 2026-12-30", WIN),
        (3, "daily 2026-12-31", WIN),
        (4, "daily 2027-01-01", RESIGNATION),
        (5, "practice 2027-01-02", WIN),
        (6, "daily 2027-01-03", WIN),
        (7, "daily 2027-01-04", LOSS),
        (8, "daily 2027-01-05", ""),
        (9, "daily 2031-03-01", WIN),
    ]);
    let dailies = Dailies::count(&games, date(2027, 1, 4));
    assert_eq!([dailies.days.len(), dailies.streak, dailies.longest_streak], [6, 2, 3]);
    let count_streak = |day| Dailies::count(&games, date(2027, 1, day)).streak;
    assert_eq!([1, 2, 3, 5, 6].map(count_streak), [0, 0, 1, 2, 0]);
}

#[test]
fn a_daily_of_version_2_counts_only_if_it_was_played_on_its_day() {
    let is_counted = |day: u8| {
        let record = write_solo(&format!("{STANDARD}\ndaily 2026-06-{day}"), WIN);
        let time = TimeZone::UTC.to_timestamp(date(2026, 6, 15).at(0, 30, 0, 0)).unwrap();
        let record = record.replace("2026-01-01T00:00:00Z", &time.to_string());
        summarise(&record.replace("record 3", "record 2")).counts()
    };
    assert_eq!([13, 14, 15, 16].map(is_counted), [false, true, true, false]);
}

#[test]
fn a_hunt_carries_on_the_streak_of_the_earlier_kind() {
    let hunt = format!(
        "battleship-record 3\nplayed 2027-01-02T00:00:00Z\nplayer1 human\nplayer2 hard\nseed 1\n\
         daily 2027-01-02\n{STANDARD}\npar 5\nactions\nplace A1H\nready\nshoot B1\nshoot A1\nshoot A2\nend"
    );
    let games = [list_games(&[(1, "daily 2027-01-01", LOSS)]), vec![summarise(&hunt)]].concat();
    let dailies = Dailies::count(&games, date(2027, 1, 2));
    assert_eq!(
        (dailies.streak, Vec::from_iter(dailies.days.into_iter().map(|(_, day)| day))),
        (2, vec![Day::Unscored, Day::Hunted(-2)])
    );
}

#[test]
fn a_game_moves_the_rating_by_as_much_as_it_shows() {
    let rate = |level: &str, size: u8, is_won: bool, more: &str| {
        let mut game = summarise(&write_duel(
            &format!("player1 human\nplayer2 {level}"),
            &format!("{STANDARD}{more}"),
            "resign 1",
        ));
        let options = RuleOptions { size: BoardSize::new(size).ok(), ..RuleOptions::default() };
        game.kind = GameKind::Duel(Rules::new(options).unwrap());
        game.ending = Some(Ending::Victory(if is_won { Player::One } else { Player::Two }));
        Rating::new(&[game]).map(|rating| rating.points() - Rating::default().points())
    };
    let [large, small, stronger] = [("normal", 10), ("normal", 5), ("master", 10)]
        .map(|(level, size)| rate(level, size, true, "").unwrap());
    assert!(0 < small && 2 * small < large && large < stronger, "{small} {large} {stronger}");
    assert_eq!(rate("normal", 10, false, ""), Some(-large));
    for aid in ["\nodds shown", "\nhandicap 1:small", "\npractice", "\ndaily 2026-01-01"] {
        assert_eq!(rate("normal", 10, true, aid), None, "{aid}");
    }
}
