use super::*;
use crate::games::codebreaker::{BadDigits, Digits, Pegs};
use crate::records::Outcome;
use crate::testing::DAY;

fn tried(players: &[&str], guesses: &[&str]) -> Record {
    Record {
        deal: Deal::Codebreaker("0482".parse().unwrap()),
        moves: guesses.iter().map(|guess| Move::Try(guess.parse().unwrap())).collect::<Vec<_>>().into(),
        ..record(setup(GameKind::Codebreaker, players), "")
    }
}

#[test]
fn pegs_agree_with_counting_by_eye_for_every_code() {
    let guess: Digits = "0482".parse().unwrap();
    assert_eq!(Digits::all().count(), 5_040);
    for code in Digits::all() {
        let exact = code.digits().iter().zip(guess.digits()).filter(|&(&a, b)| a == b).count();
        let shared = code.digits().iter().filter(|digit| guess.digits().contains(digit)).count();
        assert_eq!(guess.pegs(code), Pegs { exact, near: shared - exact });
    }
}

#[test]
fn a_guess_is_four_different_digits_however_they_are_spaced() {
    for typed in ["0482", " 0 4 8 2 ", "0,4,8,2", "０４８２"] {
        assert_eq!(typed.parse::<Digits>().map(String::from), Ok("0482".into()));
    }
    for typed in ["", "482", "04821", "04x2", "-482"] {
        assert_eq!(typed.parse::<Digits>(), Err(BadDigits::NotFourDigits), "{typed}");
    }
    assert_eq!("0484".parse::<Digits>(), Err(BadDigits::Repeated(4)));
}

const WRONG: [&str; 10] = ["1235", "1236", "1237", "1238", "1239", "1230", "1245", "1246", "1247", "1248"];

#[test]
fn alone_the_eighth_try_is_the_last_and_only_a_cracked_code_scores() {
    let listed = |last| {
        let guesses = [&WRONG[..7], &[last]].concat();
        Outcome::of(&tried(&["Ann"], &guesses), || DAY)
            .unwrap()
            .scores()
            .map(|score| score.score)
            .collect::<Vec<_>>()
    };
    assert_eq!([listed("0482"), listed("1234")], [vec![8], vec![]]);
}

#[test]
fn together_there_is_no_limit_and_whoever_cracks_it_wins() {
    let guesses = [&WRONG[..], &["0482"]].concat();
    let game = tried(&["Ann", "Bo", "Cy"], &guesses).replay().unwrap();
    assert_eq!(
        (game.is_over(), game.series().ranks(), game.series().scores()),
        (true, vec![2, 1, 2], vec![4, 4, 3])
    );
}
