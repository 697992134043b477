//! One name has one first try at a day's game, and no finished game is dropped.

use super::*;
use crate::games::{Name, Order, Seat};
use crate::records::{Amendment, LeaderboardName, Origin};
use crate::testing::name;

fn first_try(player: &str, code: &str, moves: &[Move]) -> Record {
    let fresh = record(setup(GameKind::Daily, &[player]), code);
    Record { origin: Origin::FirstTry(DAY), moves: moves.to_vec().into(), ..fresh }
}

fn listed(store: &mut Store) -> Vec<GameId> {
    let scores = store.overview().scores;
    let board = scores.leaderboard(&LeaderboardName::default_of(GameKind::Daily)).unwrap();
    board.scores.iter().map(|score| score.id.clone()).collect()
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
    store.finish(&Outcome::of(&whole, || DAY).unwrap(), &whole);
    assert_eq!(open(&folder).begin(again).unwrap().origin, Origin::Practice(DAY));
}

#[test]
fn a_first_try_that_is_given_up_is_used_up_and_earns_no_streak() {
    for order in [Order::End, Order::Reveal] {
        let folder = tempdir().unwrap();
        let mut store = open(&folder);
        play(&mut store, &played_out(first_try("Ann", "one", &[Move::Host(order)])));
        assert_eq!((store.overview().streak, listed(&mut store)), (None, Vec::new()));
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
        store.amend(&Amendment { old: name("X"), new: name("Ann") }).unwrap();
        assert_eq!((listed(&mut store), counts(&folder)[0]), (vec![first.id], 2));
    }
}

#[test]
fn a_first_try_is_kept_after_an_earlier_one_of_that_name_was_renamed_or_removed() {
    for new in [name("Bo"), Name::removed()] {
        let folder = tempdir().unwrap();
        let (mut store, second) = (open(&folder), played_out(first_try("Ann", "two", &[])));
        play(&mut store, &played_out(first_try("Ann", "one", &[])));
        store.amend(&Amendment { old: name("Ann"), new }).unwrap();
        play(&mut store, &second);
        assert!(listed(&mut store).contains(&second.id) && counts(&folder)[0] == 2);
    }
}
