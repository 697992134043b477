//! Match.

use super::*;
use crate::games::Undealt;
use crate::games::plan::{Plan, WordOrder};
use crate::games::series::matches::MatchView;
use crate::records::Unranked;
use crate::testing::{played_out, unranked};

const WORDS: [&str; 6] = ["Ab", "Cd", "Ef", "Gh", "Ij", "Kl"];

fn planned(plan: Plan, players: &[&str]) -> Setup {
    Setup { plan, ..setup(GameKind::Match, players) }
}

/// A lesson on the first `words` of [`WORDS`], of which `rounds` are played.
fn lesson(words: usize, rounds: usize, players: &[&str]) -> Record {
    let plan = Plan { rounds: Some(rounds), ..Plan::of_a_list() };
    record_from(&WORDS.map(phrase)[..words], planned(plan, players), "code")
}

/// Each letter is called for 100 or 200, in turn; `>` goes on to the next round.
fn calling(letters: &str) -> Vec<Move> {
    let moves = |(nth, c): (usize, char)| match c {
        '>' => vec![Move::Next],
        _ => vec![Move::Worth(100 + 100 * (nth as u32 % 2)), Move::Call(letter(c))],
    };
    letters.split_inclusive('>').flat_map(|round| round.chars().enumerate().flat_map(moves)).collect()
}

fn standings(game: Game) -> MatchView {
    let SeriesView::Match(view) = game.series().series_view() else { panic!() };
    view
}

#[test]
fn in_a_lesson_the_turn_passes_after_every_letter_and_the_scores_add_up() {
    let game = after(&lesson(3, 3, &["A", "B", "C"]), &calling("ab>cxd>ef"));
    assert_eq!(
        (game.series().scores(), game.series().ranks(), game.is_over()),
        (vec![400, 300, 100], vec![1, 2, 3], true)
    );
}

#[test]
fn by_default_everyone_opens_equally_often_no_board_repeats_and_no_game_has_one_opener() {
    let pool: Vec<_> = (0..60).map(|number| phrase(&format!("Ab {number}"))).collect();
    for seats in 2..=12 {
        let record = record_from(&pool, planned(Plan::default(), &vec!["cpu:easy"; seats]), "code");
        let Deal::Match { rounds, .. } = &record.deal else { panic!() };
        let (mut opened, mut game, mut boards) = (vec![0; seats], record.opening().unwrap(), Vec::new());
        for _ in rounds.iter() {
            opened[game.view().turn().0] += 1;
            assert_eq!(game.view().seats().count(), seats);
            while !game.current().is_over() {
                game = game.apply(&Move::Host(Order::Reveal)).or_else(|_| game.apply(&Move::Next)).unwrap().0;
            }
            boards.extend(game.phrases().iter().map(|phrase| phrase.text().to_owned()));
            game = game.apply(&Move::Next).map_or(game.clone(), |(next, _)| next);
        }
        assert_eq!(opened, vec![rounds.len() / seats; seats]);
        assert_eq!(boards.iter().collect::<std::collections::BTreeSet<_>>().len(), boards.len());
    }
    let plan = Plan { games: vec![GameKind::Phrase, GameKind::Race], rounds: Some(4), ..Plan::default() };
    let record = played_out(record_from(&pool, planned(plan, &["", ""]), "code"));
    let openers: Vec<Seat> = record
        .steps()
        .filter(|(_, events)| *events == [Event::of(What::RoundOpened)])
        .map(|(game, _)| game.view().turn())
        .collect();
    assert_ne!(openers[0], openers[2]);
}

#[test]
fn a_mix_gives_points_by_place_and_a_head_start_counts() {
    let plan = Plan {
        games: vec![GameKind::Phrase, GameKind::Race],
        rounds: Some(2),
        order: WordOrder::InOrder,
        turns: TurnRule::OneLetter,
    };
    let mut setup = planned(plan, &["A", "B", "C"]);
    setup.players[2].head_start = Some(10);
    let mut record = record_from(&WORDS.map(phrase), setup, "code");
    if let Deal::Match { opener, .. } = &mut record.deal {
        *opener = 0;
    }
    let scoreboard = standings(after(&record, &calling("ab")));
    assert_eq!((scoreboard.gains, scoreboard.totals), (vec![2, 3, 1], vec![2, 3, 11]));
}

#[test]
fn a_tie_for_first_is_decided_among_the_tied_or_accepted() {
    for (words, decider) in [(3, GameKind::Phrase), (2, GameKind::Race)] {
        let mut record = lesson(words, 2, &["A", "B", "C"]);
        record.moves = calling("ab>xyzwcd").into();
        let tied = record.replay().unwrap();
        assert_eq!((tied.series().scores(), tied.awaiting()), (vec![300, 200, 100], Awaiting::Nothing));
        record.moves.edit(|moves| moves.insert(4, Move::Host(Order::Points(Seat(1), 100))));
        assert_eq!(record.replay().unwrap().awaiting(), Awaiting::Decider);
        let accepted = record.replay().unwrap().apply(&Move::Host(Order::End)).unwrap().0;
        assert_eq!((accepted.is_over(), accepted.series().ranks()), (true, vec![1, 1, 3]));
        let decided = played_out(record).replay().unwrap();
        let round = decided.series().rounds().iter().nth(2).unwrap();
        assert_eq!((round.kind, round.reducer().seats().has(Seat(2))), (decider, false));
        assert!([[1, 2, 3], [2, 1, 3]].iter().any(|ranks| decided.series().ranks() == ranks));
    }
}

#[test]
fn an_early_end_keeps_the_points_so_far() {
    let mut record = lesson(3, 3, &["A", "B"]);
    record.moves = [calling("ab>c"), vec![Move::Host(Order::End)]].concat().into();
    assert_eq!(record.replay().unwrap().series().scores(), [100, 300]);
    record.moves = [calling("ab>"), vec![Move::Host(Order::Points(Seat(0), -500)), Move::Host(Order::End)]]
        .concat()
        .into();
    let ended = record.replay().unwrap();
    assert_eq!(
        (ended.series().scores(), ended.series().rounds_played().len(), unranked(&record)),
        (vec![0, 200], 1, Some(Unranked::Help))
    );
}

#[test]
fn too_short_a_list_is_refused_and_one_in_order_is_played_to_its_end() {
    let deal = |rounds| {
        dealer::deal(
            &planned(Plan { rounds, ..Plan::of_a_list() }, &["", ""]),
            &GameCode::new(""),
            &WORDS.map(phrase),
            &Default::default(),
        )
    };
    assert_eq!(deal(Some(8)), Err(Undealt::TooFewPhrases { needed: 8, rounds: 8, enough_for: 6 }));
    assert!(matches!(deal(None), Ok(Deal::Match { rounds, .. }) if rounds.len() == 6));
}
