use super::*;
use crate::games::closest::puzzle::{Picture, Puzzle, Sum};
use crate::games::closest::{ClosestView, Phase, Topic};

fn puzzles(code: usize, audience: Audience) -> Vec<Puzzle> {
    let occasion = Occasion { audience, ..Occasion::default() };
    let setup =
        Setup { choices: Choices { occasion, ..Choices::default() }, ..setup(GameKind::Closest, &["", ""]) };
    let Deal::Closest(puzzles) = record(setup, &code.to_string()).deal else { unreachable!() };
    puzzles.to_vec()
}

pub fn view(game: &Game) -> &ClosestView {
    let View::Closest(view) = game.view() else { unreachable!() };
    view
}

#[test]
fn a_picture_and_its_sum_have_one_answer_and_no_game_has_a_kind_twice() {
    for (code, audience) in (0..300).zip([Audience::GrownUps, Audience::Children].into_iter().cycle()) {
        let puzzles = puzzles(code, audience);
        for puzzle in &puzzles {
            let worked_out = match puzzle.sum {
                Sum::Quotient(number, divisor) => number as f64 / divisor as f64,
                Sum::Percent { part, whole } => (100.0 * part as f64 / whole as f64).round(),
                Sum::Product(one, other) => (one * other) as f64,
                Sum::Total(ref numbers) => numbers.iter().sum::<i64>() as f64,
                Sum::Difference(number, less) => (number - less) as f64,
            };
            assert_eq!(worked_out, puzzle.answer() as f64, "{puzzle:?}");
            assert!(
                puzzle.answer() > 0 && Topic::Picture(puzzle.clone()).range().contains(puzzle.answer()),
                "{puzzle:?}"
            );
        }
        let kinds = puzzles.iter().map(|puzzle| std::mem::discriminant(&puzzle.picture));
        assert_eq!(kinds.collect::<std::collections::HashSet<_>>().len(), puzzles.len());
    }
}

#[test]
fn later_skies_have_more_stars_and_childrens_have_fewer() {
    let mean_stars = |place: usize, audience| {
        let puzzles = (0..500).map(|code| puzzles(code, audience).swap_remove(place));
        let stars: Vec<i64> = puzzles
            .filter(|puzzle| matches!(puzzle.picture, Picture::Stars(_)))
            .map(|puzzle| puzzle.answer())
            .collect();
        stars.iter().sum::<i64>() / stars.len() as i64
    };
    assert!(mean_stars(5, Audience::GrownUps) > 2 * mean_stars(0, Audience::GrownUps));
    assert!(mean_stars(5, Audience::GrownUps) > 3 * mean_stars(5, Audience::Children) / 2);
}

#[test]
fn guesses_stay_hidden_until_the_last_and_the_nearer_always_scores_more() {
    let record = record(setup(GameKind::Closest, &["Ann", "Bo", "Cy"]), "code");
    let answer = view(&record.opening().unwrap()).topic.puzzle().unwrap().answer();
    let guessing = |first| after(&record, &[Move::Next, Move::Guess(first), Move::Guess(answer)]);
    assert_eq!(guessing(1).view(), guessing(2).view());

    let shown = guessing(answer + 3).apply(&Move::Guess(answer + 20)).unwrap().0;
    let scores = shown.series().scores();
    assert!(scores[1] == 100 && scores[0] > scores[2] && scores[2] > 0, "{scores:?}");
    assert_eq!(view(&shown).showdown().unwrap().closest()[0].seat, Seat(1));
}

#[test]
fn the_answer_comes_out_when_the_last_player_is_skipped_or_leaves() {
    let record = record(setup(GameKind::Closest, &["Ann", "Bo"]), "code");
    for order in [Order::Skip, Order::Drop(Seat(1)), Order::Reveal] {
        let game = after(&record, &[Move::Next, Move::Guess(5), Move::Host(order)]);
        assert_eq!((view(&game).phase, game.series().scores()[1]), (Phase::Shown, 0));
    }
}
