//! Toss-Up.

use super::*;
use crate::games::toss_up::{MILLISECONDS_A_TILE, TossUpView};

fn view(moves: &[Move]) -> TossUpView {
    let deal = Deal::TossUp(vec![(phrase("Banana"), vec![3, 0, 5, 1, 2, 4]); 5]);
    let game = after(&Record { deal, ..record(setup(GameKind::Tossup, &["", ""]), "") }, moves);
    let View::TossUp(view) = game.view() else { panic!() };
    view.clone()
}

fn answer(seat: usize, verdict: Verdict) -> [Move; 2] {
    [Move::Buzz(Seat(seat)), Move::Answer("an answer".into(), verdict)]
}

#[test]
fn tiles_turn_with_the_time_that_is_put_in_and_the_prize_falls() {
    let at = |milliseconds: &[u32]| {
        let view = view(&milliseconds.iter().map(|&time| Move::Elapse(time)).collect::<Vec<_>>());
        (view.board.filled_with([]), view.prize)
    };
    assert_eq!(at(&[1_499]), ("______".into(), 1_000));
    assert_eq!(at(&[1_499, 1_501]), ("B__A__".into(), 640));
    assert_eq!(at(&[MILLISECONDS_A_TILE; 5]), ("BANA_A".into(), 100));
}

#[test]
fn a_wrong_answer_locks_out_and_a_right_one_takes_the_prize() {
    let wrong = [&[Move::Elapse(MILLISECONDS_A_TILE)][..], &answer(0, Verdict::Wrong)].concat();
    assert!(!view(&wrong).may_buzz(Seat(0)) && view(&wrong).may_buzz(Seat(1)));
    let won = view(&[&wrong[..], &answer(1, Verdict::Right)].concat());
    assert_eq!((won.scores, won.prize), (vec![0, 820], 820));
    let nobody = view(&[&wrong[..], &answer(1, Verdict::Wrong), &[Move::Next]].concat());
    assert_eq!((nobody.number, nobody.may_buzz(Seat(0)), nobody.scores), (2, true, vec![0, 0]));
}
