mod about;
mod closest;
mod codebreaker;
mod gauntlet;
mod host;
mod hot;
mod judge;
mod matches;
mod party;
mod toss_up;
mod word_code;

use proptest::prelude::*;

use super::numbers::{Candidates, Response};
use super::wheel_show::{BONUS_PRIZE, LEAST_BANKED, Prize, WHEEL};
use super::{ScorePer, *};
use crate::games::Dice;
use crate::games::board::BoardEvent;
use crate::games::board::lowered;
use crate::games::numbers::NumbersEvent;
use crate::games::wheel_show::WheelShowEvent;
use crate::phrases::Letter;
use crate::records::{Record, Setup, dealer};
use crate::testing::{Transitions, chart, phrase, record, record_from, seeded, setup};

/// With no vowels, no consonants, other alphabets, and characters that can't be called.
const BOARDS: [&str; 10] = [
    "Good Neighbors",
    "Rhythm",
    "Aeiou",
    "Crème Brûlée",
    "Łódź, Straße 7!",
    "Καλή όρεξη",
    "Добрый вечер",
    "Rest",
    "Rust",
    "Tea 茶 чай",
];

fn letter(c: char) -> Letter {
    Letter::of(c).unwrap()
}

fn judged(game: &Game, typed: &str) -> Move {
    game.judged(typed.into(), crate::strategy::is_an_english_word)
}

/// Moves of every kind, most of them not legal just now.
fn candidates(record: &Record, game: &Game, dice: &mut Dice) -> Vec<Move> {
    let mut moves = vec![
        Move::Next,
        Move::Pass,
        Move::Right,
        Move::AskForALetter,
        Move::Solve("nope".into()),
        Move::Solve("?".into()),
        dealer::spin(record),
    ];
    moves.extend([
        Move::Worth(75),
        Move::Worth(500),
        Move::Worth(550),
        Move::Worth(100 + 50 * dice.below(19) as u32),
        Move::Guess(i64::MAX),
    ]);
    moves.extend(series::gauntlet::Perk::dealt().map(Move::Perk).chain((0..3).map(Move::PickStage)));
    moves.extend(Letter::all_in("etжω").flat_map(|letter| [Move::Call(letter), Move::Buy(letter)]));
    match game.view() {
        View::Numbers(view) => {
            let open = (view.range.min()..=view.range.max())
                .filter(|&number| view.lane().candidates.contains(number));
            moves.extend(
                dice.pick(&open.collect::<Vec<_>>())
                    .into_iter()
                    .chain([dice.within(view.range)])
                    .map(Move::Guess),
            );
        }
        View::WordCode(view) => moves.extend(
            dice.pick(&crate::strategy::word_code::left(view)).map(|word| Move::Solve(word.to_string())),
        ),
        View::Closest(view) => moves.push(Move::Guess(dice.within(view.topic.range()))),
        View::Hot(view) => moves.extend(
            [End::Low, End::High]
                .map(|end| Move::Take(end, dice.within(view.hand.left()) - view.hand.left().min() + 1)),
        ),
        View::Codebreaker(view) => moves.extend(
            [Move::Strike(3), Move::Strike(10)]
                .into_iter()
                .chain(dice.pick(&crate::strategy::codebreaker::left(view)).map(Move::Try)),
        ),
        view => moves.extend(
            view.board().unwrap().uncalled().flat_map(|letter| [Move::Call(letter), Move::Buy(letter)]),
        ),
    }
    if let (Some(phrase), true) = (game.phrases().last(), dice.happens(0.2)) {
        moves.extend([Move::Solve(phrase.text().into()), judged(game, phrase.text())]);
    }
    if matches!(game.awaiting(), Awaiting::Buzzers | Awaiting::Decider) {
        moves.extend([Move::Buzz(Seat(dice.below(4))), Move::Elapse(dice.below(4_000) as u32)]);
        moves.extend(
            game.series()
                .deciding_round(&record.setup.dealer(&record.code))
                .map(|round| Move::Decide(round.into())),
        );
    }
    moves
}

struct Turn {
    before: Game,
    mv: Move,
    events: Vec<Event>,
    after: Game,
}

/// Plays legal moves at random. It fails if there is none, or if the game does not end.
fn random_game(mut record: Record, seed: u64) -> Vec<Turn> {
    let (mut game, mut dice, mut turns) = (record.opening().unwrap(), Dice::new(seed), Vec::new());
    while !game.is_over() {
        let mut moves = candidates(&record, &game, &mut dice);
        let (mv, (after, events)) = loop {
            assert!(!moves.is_empty(), "no legal move in {game:?}");
            let mv = moves.swap_remove(dice.below(moves.len()));
            if let Ok(applied) = game.apply(&mv) {
                break (mv, applied);
            }
        };
        record.moves.push(mv.clone());
        turns.push(Turn { before: std::mem::replace(&mut game, after.clone()), mv, events, after });
        assert!(turns.len() < 3_000, "the game does not end");
    }
    // The refusals along the way have left no trace.
    assert_eq!(record.replay(), Some(game.clone()));
    assert!(candidates(&record, &game, &mut dice).iter().all(|mv| game.apply(mv).is_err()));
    turns
}

fn on_board(game: GameKind, board: usize, seats: usize, seed: u64) -> Record {
    // No board repeats in a match.
    let pool =
        if game.is_a_party_or_match() { BOARDS.map(phrase).into() } else { vec![phrase(BOARDS[board])] };
    record_from(&pool, setup(game, &vec![""; seats]), &seed.to_string())
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn race_goes_in_seat_order_skips_the_finished_and_answers_truly(seats in 1..8usize, min in -20..20i64, extra in 0..30i64, seed: u64) {
        let range = Interval::new(min, min + extra).unwrap();
        let record = record(Setup { range, ..setup(GameKind::Race, &vec![""; seats]) }, &seed.to_string());
        let Deal::Numbers { secrets, .. } = record.deal.clone() else { unreachable!() };
        let mut waiting: std::collections::VecDeque<usize> = (0..seats).collect();
        let mut made = vec![0; seats];
        let turns = random_game(record, seed);
        for turn in &turns {
            let ([Event { seat: Some(seat), what: What::Numbers(NumbersEvent::Guessed { guess, .. }) }], View::Numbers(view)) = (&turn.events[..], turn.after.view()) else { unreachable!() };
            prop_assert_eq!(waiting.pop_front(), Some(seat.0));
            prop_assert_eq!(guess.response == Response::TooHigh, guess.number > secrets[seat.0]);
            prop_assert_eq!(guess.response == Response::TooLow, guess.number < secrets[seat.0]);
            prop_assert!(view.lanes[seat.0].candidates.contains(secrets[seat.0]));
            if guess.response != Response::Correct {
                waiting.push_back(seat.0);
            }
            made[seat.0] += 1;
        }
        prop_assert!(waiting.is_empty());
        prop_assert_eq!(turns.last().unwrap().after.series().scores(), made);
    }

    #[test]
    fn equal_scores_share_a_rank_and_the_next_rank_skips(scores in prop::collection::vec(0..5u32, 1..10)) {
        let mut sorted = scores.clone();
        sorted.sort();
        let first_place_of = |score: &u32| 1 + sorted.iter().position(|other| other == score).unwrap();
        prop_assert_eq!(ranks(scores.iter().map(std::cmp::Reverse)), scores.iter().map(first_place_of).collect::<Vec<_>>());
    }

    #[test]
    fn the_liar_lies_once_at_most_and_the_secret_stays_a_suspect(seed: u64) {
        let record = record(setup(GameKind::Liar, &[""]), &seed.to_string());
        let Deal::Liar { secret, lie } = record.deal else { unreachable!() };
        let turns = random_game(record, seed);
        for (number, turn) in (1..).zip(&turns) {
            let ([Event { what: What::Numbers(NumbersEvent::Guessed { guess, .. }), .. }], View::Numbers(view)) = (&turn.events[..], turn.after.view()) else { unreachable!() };
            let is_lie = guess.response != numbers::true_response(guess.number, secret);
            prop_assert_eq!(is_lie, number == lie && guess.number != secret);
            prop_assert!(matches!(view.lane().candidates, Candidates::Suspects(_)) && view.lane().candidates.contains(secret));
            prop_assert_eq!(view.lane().lie(), (number == turns.len() && lie < number).then_some(lie));
        }
    }

    #[test]
    fn a_value_holds_through_a_turn_changes_after_a_miss_and_points_add_up(board in 0..BOARDS.len(), seats in 1..=6usize, once: bool, seed: u64) {
        let score_per = if once { ScorePer::Guess } else { ScorePer::Tile };
        let record = Record { deal: Deal::Phrase { phrase: phrase(BOARDS[board]), score_per }, ..on_board(GameKind::Phrase, board, seats, seed) };
        let (mut scores, mut seat, mut worth, mut needs_value) = (vec![0; seats], 0, 0, true);
        let turns = random_game(record, seed);
        for turn in &turns {
            match turn.mv {
                Move::Worth(value) => {
                    prop_assert!(needs_value && value != worth && value % 50 == 0 && (100..=1000).contains(&value));
                    worth = value;
                    needs_value = false;
                }
                Move::Call(called) => {
                    prop_assert!(!needs_value);
                    prop_assert_eq!(turn.before.awaiting(), Awaiting::Player(Seat(seat)));
                    let tiles = phrase(BOARDS[board]).letters().filter(|&letter| letter == called).count() as u32;
                    scores[seat] += worth * if once { tiles.min(1) } else { tiles };
                    needs_value = tiles == 0 && seats > 1;
                    worth = if tiles == 0 && seats == 1 { lowered(worth) } else { worth };
                    seat = (seat + usize::from(needs_value)) % seats;
                }
                _ => unreachable!(),
            }
            prop_assert_eq!(&turn.after.series().scores(), &scores);
        }
        prop_assert_eq!(turns.last().unwrap().after.view().board().unwrap().filled_with([]), phrase(BOARDS[board]).text().to_owned());
    }

    #[test]
    fn wheel_show_always_has_a_move_always_ends_and_accounts_for_all_money(board in 0..BOARDS.len(), seats in 1..=6usize, seed: u64) {
        let (mut money, mut bank, mut worth, mut rounds) = (vec![0; seats], vec![0; seats], 0, 0);
        for turn in random_game(on_board(GameKind::Show, board, seats, seed), seed) {
            for event in turn.events {
                let seat = event.seat.unwrap_or(Seat(0));
                match event.what {
                    What::WheelShow(WheelShowEvent::Spun { prize: Prize::Money(amount), .. }) => worth = amount,
                    What::WheelShow(WheelShowEvent::Spun {  prize: Prize::Bankrupt }) => money[seat.0] = 0,
                    What::Board(BoardEvent::Called { tiles: 0, .. }) => worth = lowered(worth),
                    What::Board(BoardEvent::Called {  tiles, .. }) => money[seat.0] += worth * tiles,
                    What::Board(BoardEvent::Bought {  price, .. }) => money[seat.0] -= price,
                    What::WheelShow(WheelShowEvent::RoundWon {  .. }) => {
                        bank[seat.0] += money[seat.0].max(LEAST_BANKED);
                        money.fill(0);
                        rounds += 1;
                    }
                    What::WheelShow(WheelShowEvent::RoundBegan {  .. }) => prop_assert_eq!(seat.0, rounds % seats),
                    What::WheelShow(WheelShowEvent::BonusBegan {  .. }) => prop_assert_eq!(Some(&bank[seat.0]), bank.iter().max()),
                    What::WheelShow(WheelShowEvent::BonusWon {  .. }) => bank[seat.0] += BONUS_PRIZE,
                    _ => {}
                }
            }
            let View::WheelShow(view) = turn.after.view() else { unreachable!() };
            prop_assert_eq!((&view.money, &view.banked), (&money, &bank));
        }
        prop_assert_eq!(rounds, 3);
    }
}

fn after(record: &Record, moves: &[Move]) -> Game {
    Record { moves: moves.to_vec().into(), ..record.clone() }.replay().unwrap()
}

#[test]
fn refusals_name_their_cause() {
    let board = after(&on_board(GameKind::Phrase, 0, 2, 0), &[Move::Worth(100), Move::Call(letter('o'))]);
    assert_eq!(board.apply(&Move::Call(letter('Ó'))), Err(Refusal::AlreadyCalled(letter('o'))));
    assert_eq!(board.apply(&Move::Call(letter('ж'))), Err(Refusal::OtherAlphabet(letter('ж'))));
    let hilo = after(&record(setup(GameKind::Hilo, &[""]), ""), &[]);
    assert_eq!(hilo.apply(&Move::Guess(101)), Err(Refusal::OutOfRange(Interval::CLASSIC)));
    let show = on_board(GameKind::Show, 0, 2, 0);
    assert_eq!(
        after(&show, &[]).apply(&Move::Buy(letter('o'))),
        Err(Refusal::CannotAfford { price: 250, has: 0 })
    );
    assert_eq!(after(&show, &[]).apply(&Move::Pass), Err(Refusal::CannotPass));
    assert_eq!(
        after(&show, &[Move::Spin(0.into())]).apply(&Move::Call(letter('o'))),
        Err(Refusal::NeedConsonant)
    );
}

#[test]
fn a_solve_ignores_case_accents_spacing_and_punctuation() {
    let solved = after(&on_board(GameKind::Show, 4, 2, 0), &[Move::Solve("lodzstras se".into())]);
    assert_eq!((solved.awaiting(), solved.series().scores()), (Awaiting::Next, vec![LEAST_BANKED, 0]));
}

#[test]
fn vowels_become_free_when_only_they_are_left_and_everyone_has_failed() {
    let record = on_board(GameKind::Show, 2, 2, 0);
    let buy = Move::Buy(letter('a'));
    assert_eq!(after(&record, &[Move::Pass]).apply(&buy), Err(Refusal::CannotAfford { price: 250, has: 0 }));
    let (_, events) = after(&record, &[Move::Pass, Move::Solve("oiea".into())]).apply(&buy).unwrap();
    assert_eq!(events, [Event::by(Seat(0), BoardEvent::Bought { letter: letter('a'), tiles: 1, price: 0 })]);
}

#[test]
fn the_wheel_has_two_bankrupts_and_one_lost_turn_in_24() {
    let wedges = |prize| WHEEL.iter().filter(|&&wedge| wedge == prize).count();
    assert_eq!((WHEEL.len(), wedges(Prize::Bankrupt), wedges(Prize::LoseATurn)), (24, 2, 1));
}

/// The state's id in the flowcharts.
fn state(game: &Game) -> String {
    match game.view() {
        View::Numbers(_) if game.is_over() => "Over".into(),
        View::Numbers(view) if view.lanes.iter().any(|lane| lane.found().is_some()) => "Finishing".into(),
        View::PhraseBoard(view) => format!("{:?}", view.phase).split(' ').next().unwrap().into(),
        _ => "Guessing".into(),
    }
}

#[test]
fn the_flowcharts_match_the_rules() {
    for game in [GameKind::Race, GameKind::Hilo, GameKind::Phrase] {
        let mut seen = Transitions::new();
        for seed in 0..150 {
            let seats = (1 + seed as usize % 3).clamp(*game.info().seats.start(), game.most_seats());
            let turns = random_game(on_board(game, seed as usize % BOARDS.len(), seats, seed), seed);
            seen.insert(("Start".into(), state(&turns[0].before)));
            seen.extend(turns.iter().map(|turn| (state(&turn.before), state(&turn.after))));
        }
        assert_eq!(chart(include_str!("../../../docs/games.md"), game.title()), seen, "{game:?}");
    }
}
