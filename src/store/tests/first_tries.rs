//! One name has one first try at a day's game, and no finished game is dropped.

use super::faults::{Fault, failing};
use super::*;
use crate::games::{Order, Seat};
use crate::records::{LeaderboardName, Origin};
use crate::testing::daily;

fn first_try(player: &str, code: &str, moves: &[Move]) -> Record {
    let fresh = record(setup(GameKind::Daily, &[player]), code);
    Record { origin: Origin::FirstTry(DAY), moves: moves.to_vec().into(), ..fresh }
}

fn listed(store: &mut Store) -> Vec<GameId> {
    let scores = store.overview().scores;
    let board = scores.leaderboard(&LeaderboardName::default_of(GameKind::Daily)).unwrap();
    board.scores.iter().map(|score| score.id.clone()).collect()
}

fn days_in_a_row(store: &mut Store) -> u32 {
    store.overview().scores.streaks.players.iter().map(|streak| streak.days_on(DAY)).sum()
}

#[test]
fn a_first_try_is_continued_until_it_is_over_and_then_comes_practice() {
    let folder = tempdir().unwrap();
    let renamed = [Move::Host(Order::Rename(Seat(0), name("Ann")))];
    let (whole, mut store) = (played_out(first_try("X", "one", &renamed)), open(&folder));
    let again = first_try("ANN", "two", &[]);
    start(&mut store, &whole, 2);
    assert_eq!(open(&folder).begin(again.clone()), Err(StoreError::OpenElsewhere));
    assert_eq!(store.begin(again.clone()).unwrap().moves.len(), 2);
    store.finish(whole.clone());
    assert_eq!(open(&folder).begin(again).unwrap().origin, Origin::Practice(DAY));
}

#[test]
fn a_first_try_that_is_given_up_is_used_up_and_earns_no_streak() {
    for order in [Order::End, Order::Reveal] {
        let folder = tempdir().unwrap();
        let mut store = open(&folder);
        play(&mut store, &played_out(first_try("Ann", "one", &[Move::Host(order)])));
        assert_eq!((days_in_a_row(&mut store), listed(&mut store)), (0, Vec::new()));
        assert_eq!(store.begin(first_try("Ann", "two", &[])).unwrap().origin, Origin::Practice(DAY));
    }
}

#[test]
fn two_first_tries_that_come_under_one_name_count_once() {
    let renamed = [Move::Host(Order::Rename(Seat(0), name("Ann")))];
    for moves in [&renamed[..], &[]] {
        let folder = tempdir().unwrap();
        let (mut store, first) = (open(&folder), played_out(first_try("Ann", "one", &[])));
        play(&mut store, &first);
        play(&mut store, &played_out(first_try("X", "two", moves)));
        store.amend(&merging(name("X"), name("Ann"))).unwrap();
        assert_eq!((listed(&mut store), counts(&folder)[0]), (vec![first.id], 2));
    }
}

#[test]
fn a_first_try_is_kept_after_an_earlier_one_of_that_name_was_renamed_or_removed() {
    for new in [name("Bo"), Name::removed()] {
        let folder = tempdir().unwrap();
        let (mut store, second) = (open(&folder), played_out(first_try("Ann", "two", &[])));
        play(&mut store, &played_out(first_try("Ann", "one", &[])));
        store.amend(&merging(name("Ann"), new)).unwrap();
        play(&mut store, &second);
        assert!(listed(&mut store).contains(&second.id) && counts(&folder)[0] == 2);
    }
}

/// With the code of the day, as the runtime deals it.
fn of_the_day(player: &str, id: &str, origin: Origin) -> Record {
    Record { code: GameCode::of_day(daily(DAY)), origin, ..first_try(player, id, &[]) }
}

fn next_day(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()), || DAY.tomorrow().unwrap())
}

#[test]
fn an_open_first_try_is_practice_once_anything_has_shown_its_answers() {
    let by_a_computer = Record {
        setup: setup(GameKind::Daily, &["cpu:easy"]),
        ..of_the_day("X", "two", Origin::Practice(DAY))
    };
    let showings = [
        of_the_day("Bo", "two", Origin::Practice(DAY)),
        of_the_day("Bo", "two", Origin::Seed),
        by_a_computer,
    ];
    let whole = played_out(of_the_day("Ann", "one", Origin::FirstTry(DAY)));
    for (showing, is_left) in showings.iter().flat_map(|showing| [(showing, true), (showing, false)]) {
        for other_window in [open, next_day] {
            let folder = tempdir().unwrap();
            let mut store = open(&folder);
            start(&mut store, &whole, 1);
            if is_left {
                store.leave();
            }
            other_window(&folder).begin(showing.clone()).unwrap();
            if is_left {
                assert_eq!(store.resume(&whole.id).unwrap().origin, Origin::Practice(DAY));
            }
            assert_eq!(store.finish(whole.clone()).unwrap().record.origin, Origin::Practice(DAY));
            assert_eq!((listed(&mut store), days_in_a_row(&mut store)), (Vec::new(), 0));
            let again = store.begin(of_the_day("Ann", "three", Origin::FirstTry(DAY))).unwrap();
            assert_eq!(again.origin, Origin::Practice(DAY));
        }
    }
}

#[test]
fn practice_spoils_only_a_first_try_that_is_open_beside_it() {
    let folder = tempdir().unwrap();
    let (mut store, practice) = (open(&folder), of_the_day("Ann", "one", Origin::Practice(DAY)));
    store.begin(practice.clone()).unwrap();
    store.save(Move::Hint);
    let bos = store.begin(of_the_day("Bo", "two", Origin::FirstTry(DAY))).unwrap();
    assert_eq!(bos.origin, Origin::FirstTry(DAY));
    store.save(Move::Hint);
    store.resume(&practice.id).unwrap();
    assert_eq!(store.resume(&bos.id).unwrap().origin, Origin::Practice(DAY));
}

#[test]
fn a_first_try_that_is_finished_later_is_listed_under_its_own_day() {
    let (folder, whole) = (tempdir().unwrap(), played_out(of_the_day("Ann", "one", Origin::FirstTry(DAY))));
    start(&mut open(&folder), &whole, 1);
    let mut store = next_day(&folder);
    store.resume(&whole.id).unwrap();
    assert_eq!(store.finish(whole).unwrap().outcome.date, DAY);
    let scores = store.overview().scores;
    assert_eq!(
        scores.leaderboard(&LeaderboardName::default_of(GameKind::Daily)).unwrap().scores[0].date,
        DAY
    );
}

#[test]
fn a_save_that_cannot_be_read_gives_nobody_a_second_first_try() {
    for step in 0..40 {
        let (folder, first) = (tempdir().unwrap(), first_try("Ann", "one", &[Move::Hint]));
        start(&mut open(&folder), &first, 1);
        let (begun, _) = failing(Fault::ReadOnce, step, || open(&folder).begin(first_try("Ann", "two", &[])));
        assert!(begun.is_err() || begun.unwrap().id == first.id, "step {step}");
    }
}
