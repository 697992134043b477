use super::*;
use crate::games::hot::HotView;

fn round(seats: usize, secrets: &[i64]) -> Record {
    let deal = Deal::Hot { secrets: secrets.into(), laps: 2 };
    Record { deal, ..record(setup(GameKind::Hot, &vec![""; seats]), "code") }
}

fn view(game: &Game) -> &HotView {
    let View::Hot(view) = game.view() else { unreachable!() };
    view
}

#[test]
fn a_take_scores_its_numbers_and_a_bang_costs_the_taker_alone() {
    let record = round(2, &[40, 99]);
    let moves = [Move::Take(End::Low, 30), Move::Take(End::High, 60), Move::Take(End::High, 1)];
    let safe = after(&record, &moves[..2]);
    assert_eq!(
        (view(&safe).hand.left(), safe.series().scores()),
        (Interval::new(31, 40).unwrap(), vec![30, 60])
    );
    for count in [0, 11, i64::MAX] {
        assert_eq!(
            safe.apply(&Move::Take(End::Low, count)),
            Err(Refusal::OutOfRange(Interval::new(1, 10).unwrap()))
        );
    }

    let burnt = after(&record, &moves);
    assert_eq!((view(&burnt).hand.left(), burnt.series().scores()), (Interval::CLASSIC, vec![0, 60]));
    let ended = burnt.apply(&Move::Take(End::Low, 50)).unwrap().0;
    assert_eq!(
        (ended.is_over(), view(&ended).hand.secret, ended.series().scores()),
        (true, Some(99), vec![0, 110])
    );
}

#[test]
fn the_view_does_not_tell_where_the_secret_is() {
    let [one, other] = [40, 70].map(|secret| after(&round(2, &[secret]), &[Move::Take(End::Low, 30)]));
    assert_eq!(one.view(), other.view());
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn all_have_the_same_turns_in_seat_order_and_there_are_24_at_most(seats in 2..=12usize, seed: u64) {
        let turns = random_game(record(setup(GameKind::Hot, &vec![""; seats]), &seed.to_string()), seed);
        prop_assert!(turns.len().is_multiple_of(seats) && (2 * seats..=24).contains(&turns.len()));
        prop_assert!(turns.iter().enumerate().all(|(place, turn)| turn.before.view().turn() == Seat(place % seats)));
    }
}
