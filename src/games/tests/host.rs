//! The host's moves, in every game.

use super::*;
use crate::records::Outcome;
use crate::testing::{DAY, name, next_move, played_out};

fn any_order(record: &Record, game: &Game, dice: &mut Dice) -> Option<Move> {
    let seat = Seat(dice.below(game.seats().count() + 1));
    Some(Move::Host(match dice.below(16) {
        0..3 => return record.undo(),
        3..5 => Order::Skip,
        5..8 => Order::Drop(seat),
        8..10 => Order::Return(seat),
        10..12 => {
            dealer::arrival(record, game, Player::joining(&record.players(), Occupant::Unnamed).unwrap())
        }
        12 => Order::Points(seat, dice.below(2_000) as i64 - 1_000),
        13 => Order::Rename(seat, name(&dice.below(99_999).to_string())),
        14 if dice.happens(0.2) => Order::End,
        _ => Order::Reveal,
    }))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_the_host_does_someone_at_the_table_can_move_and_the_game_ends(game in prop::sample::select(GameKind::all().collect::<Vec<_>>()), seed: u64) {
        let (mut record, mut dice) = (on_board(game, 0, 3.min(game.most_seats()), seed), Dice::new(seed));
        let mut position = record.opening().unwrap();
        while !position.is_over() {
            let mv = if dice.happens(0.25) { any_order(&record, &position, &mut dice) } else { next_move(&record, &position) };
            match mv.map(|mv| (position.apply(&mv), mv)) {
                Some((_, undo @ Move::Undo(_))) => {
                    record.moves.push(undo);
                    position = record.replay().unwrap();
                }
                Some((Ok((next, _)), mv)) => {
                    record.moves.push(mv);
                    position = next;
                }
                Some((Err(_), mv)) => prop_assert!(matches!(mv, Move::Host(_)), "{mv:?}"),
                None => {}
            }
            // A duel's expert has a seat in that round only.
            let table = position.current().seats();
            prop_assert!(!matches!(position.awaiting(), Awaiting::Player(seat) if !table.has(seat)));
            prop_assert!(record.moves.len() < 3_000);
        }
        let stored: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
        prop_assert_eq!(Outcome::of(&stored, || DAY).unwrap().players.len(), position.seats().count());
    }
}

#[test]
fn undo_goes_back_over_the_computers_and_rerolls_nothing() {
    for game in [GameKind::Race, GameKind::Phrase, GameKind::Show] {
        let whole = played_out(record(setup(game, &["Ann", "cpu:easy"]), "code"));
        let mut record = whole.clone();
        for _ in 0..3 {
            record.moves.extend(record.undo());
            assert_eq!(record.replay().unwrap().awaiting(), Awaiting::Player(Seat(0)));
        }
        assert_eq!(played_out(record).kept_moves(), whole.kept_moves());
    }
}

#[test]
fn whoever_does_not_find_their_secret_ranks_last() {
    let race = Record {
        deal: Deal::Numbers { range: Interval::CLASSIC, secrets: vec![1, 2, 3] },
        ..record(setup(GameKind::Race, &["", "", ""]), "")
    };
    let game = after(
        &race,
        &[Move::Host(Order::Reveal), Move::Guess(9), Move::Host(Order::Drop(Seat(2))), Move::Guess(2)],
    );
    assert_eq!((game.is_over(), game.ranks()), (true, vec![2, 1, 2]));
}
