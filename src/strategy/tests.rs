use proptest::prelude::*;

use super::numbers::coach::{self, GuessNote, SureWin};
use super::numbers::{Hint, par};
use super::*;
use crate::games::numbers::{Candidates, Guess, Lane, NumbersView, Response, Suspects};
use crate::games::{Deal, Game, GameKind, Interval, Seat};
use crate::phrases::packs::all_bundled;
use crate::records::{Record, Setup};
use crate::testing::{phrase, played_out, record, record_from, seeded, setup};

fn cpu(level: Level) -> String {
    format!("cpu:{}", level.id())
}

fn lane(record: &Record) -> Lane {
    search(record).lane().clone()
}

fn hilo(level: Level, secret: i64, code: &str) -> Record {
    Record {
        deal: Deal::Numbers { range: Interval::CLASSIC, secrets: vec![secret] },
        ..record(setup(GameKind::Hilo, &[&cpu(level)]), code)
    }
}

fn liar(level: Level, secret: i64, lie: usize) -> Record {
    Record {
        deal: Deal::Liar { secret, lie },
        ..record(setup(GameKind::Liar, &[&cpu(level)]), &format!("{secret}/{lie}"))
    }
}

fn search(record: &Record) -> NumbersView {
    let game = record.replay().unwrap();
    let View::Numbers(view) = game.view() else { panic!() };
    view.clone()
}

fn notes(record: &Record) -> Vec<GuessNote> {
    coach::notes(&search(record), Seat(0)).collect()
}

#[test]
fn the_expert_takes_580_guesses_over_all_secrets_never_more_than_7_and_varies() {
    let mut openings = std::collections::BTreeSet::new();
    for code in ["a", "b", "c", "d", "e", "f"] {
        let games: Vec<Lane> =
            (1..=100).map(|secret| lane(&played_out(hilo(Level::Expert, secret, code)))).collect();
        assert_eq!(games.iter().map(|lane| lane.guesses.len()).sum::<usize>(), 580);
        assert_eq!(games.iter().map(|lane| lane.guesses.len()).max(), Some(7));
        openings.insert(games[0].guesses[0].number);
    }
    assert!(openings.len() > 2);
}

#[test]
fn the_expert_beats_the_liar_within_ten_for_every_secret_and_every_lie() {
    for (secret, lie) in (1..=100).flat_map(|secret| (1..=11).map(move |lie| (secret, lie))) {
        let view = search(&played_out(liar(Level::Expert, secret, lie)));
        assert!(view.lane().guesses.len() <= 10, "secret {secret}, lie {lie}");
        assert_eq!(coach::slip(&view, Seat(0)), None);
    }
}

#[test]
fn the_same_public_view_gets_the_same_move_and_hint() {
    let on = |game, text| record_from(&[phrase(text)], setup(game, &[""]), "code");
    let worth = |record| Record { moves: vec![Move::Worth(500)].into(), ..record };
    let guessed = |record| Record { moves: vec![Move::Guess(10)].into(), ..record };
    let pairs = [
        [guessed(hilo(Level::Easy, 11, "code")), guessed(hilo(Level::Easy, 99, "code"))],
        [guessed(liar(Level::Easy, 3, 1)), guessed(liar(Level::Easy, 70, 5))],
        [worth(on(GameKind::Phrase, "Jazz Quiz")), worth(on(GameKind::Phrase, "Tree Seat"))],
        [on(GameKind::Show, "Jazz Quiz"), on(GameKind::Show, "Tree Seat")],
    ];
    for [one, other] in pairs.map(|pair| pair.map(|record| record.replay().unwrap())) {
        assert_ne!(one, other);
        assert_eq!(one.view(), other.view());
        let hint = |game: &Game| crate::app::games::of(game.view()).hint();
        assert_eq!(hint(&one), hint(&other));
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let choice = |game: &Game| of(game.view()).choose(level, &mut Dice::new(seed)).unwrap();
            assert_eq!(choice(&one), choice(&other));
        }
    }
}

#[test]
fn easy_never_opens_with_q_x_or_z() {
    for (game, first) in [(GameKind::Phrase, Move::Worth(500)), (GameKind::Show, Move::Spin(0.into()))] {
        let game = Record { moves: vec![first].into(), ..record(setup(game, &[""]), "") }.replay().unwrap();
        for seed in 0..2_000 {
            let Some(Choice::Move(Move::Call(letter))) =
                of(game.view()).choose(Level::Easy, &mut Dice::new(seed))
            else {
                panic!()
            };
            assert!(!"QXZ".contains(letter.as_char()));
        }
    }
}

#[test]
fn computers_finish_any_board_and_any_range() {
    for level in Level::ALL {
        let player = cpu(level);
        let table = [player.as_str(); 2];
        for text in ["Rhythm", "Aeiou", "Καλή όρεξη", "Ґанок і їжак", "Xqzj Vvkw", "Tea чай", "Żółć"]
        {
            for game in [GameKind::Phrase, GameKind::Show] {
                assert!(
                    played_out(record_from(&[phrase(text)], setup(game, &table), text))
                        .replay()
                        .unwrap()
                        .is_over()
                );
            }
        }
        for range in [Interval::WIDEST, Interval::new(-1, -1).unwrap()] {
            assert!(
                played_out(record(Setup { range, ..setup(GameKind::Race, &table) }, ""))
                    .replay()
                    .unwrap()
                    .is_over()
            );
        }
    }
}

#[test]
fn computers_go_by_the_letters_of_a_stated_language() {
    let words = "kedi ışık deniz öğretmen çiçek güneş kitap pencere yağmur arkadaş şeker üzüm";
    let misses = |level| {
        let of_word = |word| {
            let pool = [crate::phrases::Phrase::entry(word, "", crate::phrases::Language::Turkish).unwrap()];
            let ending = played_out(record_from(&pool, setup(GameKind::Phrase, &[&cpu(level)]), word))
                .replay()
                .unwrap();
            ending.view().board().unwrap().misses().count()
        };
        words.split(' ').map(of_word).sum::<usize>()
    };
    // Calling at random would miss about 22 times a word.
    assert!(misses(Level::Expert) < misses(Level::Easy) && misses(Level::Expert) < 12 * 17);
}

#[test]
fn computers_never_say_a_rude_word_even_when_it_is_the_answer() {
    for code in ["a", "b", "c"] {
        let record = played_out(record_from(
            &[phrase("Holy Shit")],
            setup(GameKind::Show, &["cpu:expert", "cpu:easy"]),
            code,
        ));
        assert!(!record.moves.iter().any(|mv| matches!(mv, Move::Answer(said, _) if said.contains("SHIT"))));
    }
}

#[test]
fn the_coach_gives_the_worked_example() {
    let record = Record {
        moves: [40, 90, 60, 50, 55, 56].map(Move::Guess).to_vec().into(),
        ..hilo(Level::Easy, 56, "")
    };
    let expected = [
        ((37, 64), 0.0, -1.0 / 4.0),
        ((69, 72), 23.0 / 60.0, -593.0 / 1470.0),
        ((58, 72), 0.0, 191.0 / 931.0),
        ((48, 52), 0.0, -25.0 / 171.0),
        ((54, 56), 0.0, -2.0 / 9.0),
        ((57, 58), 1.0 / 4.0, 5.0 / 4.0),
    ];
    let is_near = |a: f64, b: f64| (a - b).abs() < 1e-12;
    assert_eq!(notes(&record).len(), expected.len());
    for (note, (best_ones, cost, luck)) in notes(&record).into_iter().zip(expected) {
        let GuessNote::Search { best, worth, .. } = note else { panic!() };
        assert_eq!((best.min(), best.max()), best_ones);
        assert!(is_near(worth.cost, cost) && is_near(worth.luck, luck), "{worth:?}");
    }
    let sum = coach::sum(Interval::CLASSIC, &lane(&record));
    assert!(is_near(sum.cost, 19.0 / 30.0) && is_near(sum.luck, 13.0 / 30.0));
}

#[test]
fn the_coach_finds_where_the_sure_win_slipped() {
    let record =
        Record { moves: [50, 99, 51, 52, 60].map(Move::Guess).to_vec().into(), ..liar(Level::Easy, 60, 8) };
    let sure_wins: Vec<SureWin> = notes(&record)
        .into_iter()
        .map(|note| if let GuessNote::Liar { sure_win, .. } = note { sure_win } else { panic!() })
        .collect();
    assert_eq!(sure_wins[..3], [SureWin::Kept, SureWin::Slipped, SureWin::AlreadyGone]);
    assert_eq!(coach::slip(&search(&record), Seat(0)), Some(2));
}

#[test]
fn against_the_liar_a_ruled_out_number_is_judged_by_how_it_splits_the_rest() {
    let answers = [(50, Response::TooLow), (50, Response::TooHigh)];
    let before =
        answers.into_iter().fold(Candidates::Suspects(Suspects::ALL), |before, (number, response)| {
            before.after(Guess { number, response })
        });
    let judge = |before: Candidates, number| {
        let note = coach::note(before, 2, Guess { number, response: Response::TooLow });
        let GuessNote::Liar { best, .. } = &note else { panic!() };
        (best.contains(&number), note.judgement().skill)
    };
    assert_eq!(judge(before, 50), (true, 100));
    assert_eq!(judge(before.after(Guess { number: 50, response: Response::TooLow }), 50), (false, 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn guesses_are_par_plus_cost_minus_luck(size in prop_oneof![1..200i64, 1..1_000_000_000i64], seed: u64) {
        let range = Interval::new(-5, size - 6).unwrap();
        let lane = lane(&played_out(record(Setup { range, ..setup(GameKind::Hilo, &["cpu:easy"]) }, &seed.to_string())));
        let worth = coach::sum(range, &lane);
        prop_assert!((par::par(size) + worth.cost - worth.luck - lane.guesses.len() as f64).abs() < 1e-9);
    }

    #[test]
    fn a_hint_is_a_best_guess(min in -50..50i64, extra in 0..500i64) {
        let range = Interval::new(min, min + extra).unwrap();
        let view = search(&record(Setup { range, ..setup(GameKind::Hilo, &[""]) }, ""));
        let Some(Hint::Halve { number, open }) = numbers::hint(&view) else { panic!() };
        prop_assert!(Candidates::Range(par::best_guesses(open)).contains(number));
    }
}

/// The share of `games` that each of two levels wins outright, with the seats swapped every game.
fn duel(game: GameKind, levels: [Level; 2], games: usize) -> [f64; 2] {
    let (pool, mut wins) = (all_bundled(), [0.0; 2]);
    for round in 0..games {
        let seats = [round % 2, 1 - round % 2];
        let table = seats.map(|side| cpu(levels[side]));
        let record = played_out(record_from(&pool, setup(game, &[&table[0], &table[1]]), &round.to_string()));
        if let ranks @ ([1, 2] | [2, 1]) = &record.replay().unwrap().series().ranks()[..] {
            wins[seats[ranks[0] - 1]] += 1.0 / games as f64;
        }
    }
    wins
}

/// Mean guesses when playing alone, or on a phrase board mean wrong letters.
fn solo(game: GameKind, level: Level, games: usize) -> f64 {
    let pool = all_bundled();
    let tally = |round: usize| {
        let ending =
            played_out(record_from(&pool, setup(game, &[&cpu(level)]), &round.to_string())).replay().unwrap();
        ending.view().board().map_or(ending.series().scores()[0] as usize, |board| board.misses().count())
    };
    (0..games).map(tally).sum::<usize>() as f64 / games as f64
}

#[test]
fn each_level_is_stronger_than_the_one_below() {
    for (game, games) in [(GameKind::Hilo, 600), (GameKind::Liar, 300), (GameKind::Phrase, 20)] {
        let [easy, normal, expert] = Level::ALL.map(|level| solo(game, level, games));
        assert!(expert < normal && normal < easy, "{game:?}: {easy} {normal} {expert}");
    }
    for (game, games) in [(GameKind::Show, 16), (GameKind::Codebreaker, 200)] {
        for levels in [[Level::Expert, Level::Normal], [Level::Normal, Level::Easy]] {
            let [stronger, weaker] = duel(game, levels, games);
            assert!(stronger > weaker, "{game:?} {levels:?}");
        }
    }
}
