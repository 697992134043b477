//! The host's moves, in every game.

use super::*;
use crate::records::leaderboard::Scores;
use crate::records::{Origin, Outcome, Source};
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

/// What a finished game may and must do to the leaderboards, the rungs and the streaks.
fn counts_fairly(record: &Record, game: &Game) {
    let (outcome, mut scores) = (Outcome::of(record, || DAY).unwrap(), Scores::default());
    let has = |is_it: fn(&Move) -> bool| record.moves.iter().any(is_it);
    let is_present = |seat| game.seats().has(seat);
    assert_eq!(outcome.players.len(), game.seats().count());
    assert!(game.series().winners().into_iter().all(is_present));
    assert!(game.seats().all().all(|seat| is_present(seat) || outcome.players[seat.0].rank > 1));

    scores.count(&outcome);
    let listed =
        |scores: &Scores| scores.leaderboards().iter().flat_map(|top| top.scores.clone()).collect::<Vec<_>>();
    let is_helped = record.setup.phrases.is_known()
        || has(|mv| {
            matches!(mv, Move::Undo(_) | Move::Host(Order::Reveal | Order::Drop(_) | Order::Points(..)))
        });
    assert_eq!(
        scores.family.top().is_empty(),
        !record.setup.game.is_a_party_or_match() || game.series().winners().is_empty()
    );
    assert!(!is_helped || (listed(&scores).is_empty() && scores.rungs.won().is_empty()));
    let is_given_up = has(|mv| matches!(mv, Move::Host(Order::Reveal | Order::End)));
    let days: u32 = scores.streaks.players.iter().map(|streak| streak.days_on(DAY)).sum();
    assert_eq!(days, u32::from(record.origin == Origin::FirstTry(DAY) && !is_given_up));

    if outcome.first_try.is_some() {
        let (before, mut second) = (scores.clone(), crate::testing::outcome(1, outcome.game, &[("X", 1)]));
        second.first_try = Some(DAY);
        second.players[0].name = outcome.players[0].name.clone();
        scores.count(&second);
        assert_eq!(scores, before, "a name has one first try");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_host_does_someone_at_the_table_can_move_and_the_game_ends(game in prop::sample::select(GameKind::all().collect::<Vec<_>>()), seed: u64) {
        let (mut record, mut dice) = (on_board(game, 0, 3.min(game.most_seats()), seed), Dice::new(seed));
        if game == GameKind::Daily {
            record.origin = Origin::FirstTry(DAY);
        } else if dice.happens(0.2) {
            record.setup.phrases = Source::Hardest(Vec::new());
        }
        let meddling = dice.pick(&[0.0, 0.02, 0.25, 0.25]).unwrap();
        let mut position = record.opening().unwrap();
        while !position.is_over() {
            let mv = if dice.happens(meddling) { any_order(&record, &position, &mut dice) } else { next_move(&record, &position) };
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
            let table = position.current().reducer().seats();
            prop_assert!(!matches!(position.awaiting(), Awaiting::Player(seat) if !table.has(seat)));
            prop_assert!(record.moves.len() < 3_000);
            if let SeriesView::Match(view) = position.series().series_view() {
                let round = position.current();
                prop_assert!(view.round_winners.iter().all(|&seat| round.reducer().has_succeeded(seat) && round.reducer().seats().has(seat)));
            }
        }
        let stored: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
        prop_assert_eq!(&stored, &record);
        counts_fairly(&stored, &position);
    }
}

#[test]
fn undo_goes_back_over_the_computers_and_rerolls_nothing() {
    for game in [GameKind::Race, GameKind::Phrase, GameKind::Show] {
        let whole = played_out(record(setup(game, &["Ann", "cpu:easy"]), "code"));
        let mut record = whole.clone();
        for _ in 0..3 {
            record.moves.push(record.undo().unwrap());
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
    assert_eq!((game.is_over(), game.series().ranks()), (true, vec![2, 1, 3]));
}

#[test]
fn whoever_has_left_does_not_win_except_in_a_record_of_the_first_rules() {
    let moves =
        [Move::Worth(100), Move::Call(letter('t')), Move::Host(Order::Drop(Seat(0))), Move::Host(Order::End)];
    let winners = |rules| {
        after(&Record { rules, ..record(setup(GameKind::Phrase, &["", ""]), "") }, &moves).series().winners()
    };
    assert_eq!([Rules::First, Rules::Second].map(winners), [vec![Seat(0)], Vec::new()]);
}
