use super::*;
use crate::games::word_code::{WordList, marks, signs};
use crate::phrases::Language;
use crate::strategy::word_code::{left, sift};
use crate::testing::played_out;

fn game_of(secret: &str, players: &[&str], guesses: GuessRule) -> Record {
    let deal = Deal::Word { secret: phrase(secret), own_words: Vec::new() };
    Record {
        deal,
        ..record(
            Setup { choices: Choices { guesses, ..Choices::default() }, ..setup(GameKind::Word, players) },
            "code",
        )
    }
}

fn guesses(words: &[&str]) -> Vec<Move> {
    words.iter().map(|&word| Move::Solve(word.into())).collect()
}

#[test]
fn repeated_letters_are_marked_only_as_often_as_the_word_has_them() {
    for (guess, secret, expected) in [
        ("speed", "abide", "--+-+"),
        ("speed", "erase", "+-++-"),
        ("speed", "steal", "=-=--"),
        ("geese", "those", "---=="),
        ("allee", "label", "+++=-"),
    ] {
        assert_eq!(signs(&marks(guess.as_bytes(), secret.as_bytes())), expected, "{guess} for {secret}");
    }
}

#[test]
fn a_guess_that_is_not_accepted_costs_nothing_and_hard_mode_wants_one_that_fits() {
    let game = after(&game_of("crane", &["Ann"], GuessRule::Fitting), &guesses(&["Crime"]));
    for (typed, why) in [
        ("crzze", Refusal::UnknownWord("CRZZE".into())),
        ("cran", Refusal::NeedsLetters(5)),
        ("cr4ne", Refusal::NeedsLetters(5)),
        ("crime", Refusal::AlreadyTried("CRIME".into())),
        ("slate", Refusal::Misfit(Misfit::MustBeAt(letter('c'), 1))),
        ("creme", Refusal::Misfit(Misfit::TooMany(letter('m')))),
        ("слово", Refusal::OtherAlphabet(letter('с'))),
    ] {
        assert_eq!(game.apply(&Move::Solve(typed.into())), Err(why));
    }
    assert!(game.apply(&Move::Solve("crate".into())).is_ok());
}

#[test]
fn alone_there_are_six_tries_and_in_company_the_finder_wins() {
    let wrong = guesses(&["about", "after", "again", "below", "could", "every", "crane"]);
    let lost = after(&game_of("crane", &["Ann"], GuessRule::Any), &wrong[..6]);
    assert!(lost.is_over() && !lost.series().is_for_top_ten());
    assert_eq!(
        after(&game_of("crane", &["Ann", "Bo", "Cy", "Di"], GuessRule::Any), &wrong).series().winners(),
        [Seat(2)]
    );
}

#[test]
fn an_own_list_is_played_in_its_language_and_any_letters_are_a_guess() {
    let pool =
        ["niño", "nino", "café", "sol"].map(|word| Phrase::entry(word, "", Language::Spanish).unwrap());
    let setup =
        Setup { phrases: crate::records::Source::Hardest(Vec::new()), ..setup(GameKind::Word, &["Ann"]) };
    let dealt = |secret: &str| {
        let mut records = (0..).map(|code| record_from(&pool, setup.clone(), &code.to_string()));
        records
            .find(|record| matches!(&record.deal, Deal::Word { secret: own, .. } if own.text() == secret))
            .unwrap()
    };
    let game = after(&dealt("NIÑO"), &guesses(&["xxxx", "nino"]));
    let View::WordCode(view) = game.view() else { panic!() };
    assert_eq!(
        (signs(&view.tries[1].answer), view.list.answers().len(), left(view).len()),
        ("==-=".into(), 3, 1)
    );
    assert!(after(&dealt("CAFÉ"), &guesses(&["cafe"])).series().has_succeeded(Seat(0)));
}

#[test]
fn the_lists_are_big_enough_and_the_answers_are_frozen() {
    let answers = WordList::Bundled.answers();
    assert!(answers.len() + WordList::other_guesses().len() >= 8_000);
    let is_a_plural =
        |word: &str| ["ES", "TS", "DS", "RS", "NS", "LS", "KS"].iter().any(|end| word.ends_with(end));
    assert!(answers.iter().all(|word| word.letters().len() == 5 && !is_a_plural(word.as_str())));
    insta::assert_snapshot!(format!(
        "{} {:x}",
        answers.len(),
        crate::text::stable_hash(&crate::text::joined(answers, " "))
    ));
}

#[test]
fn the_expert_finds_a_word_quickly_and_the_coach_finds_no_fault_with_it() {
    for (secret, rule) in
        [("watch", GuessRule::Any), ("mummy", GuessRule::Any), ("crane", GuessRule::Fitting)]
    {
        let record = played_out(game_of(secret, &["cpu:expert"], rule));
        assert!(record.moves.len() <= 5, "{:?}", record.moves);
        for past in record.past_moves() {
            let (View::WordCode(before), View::WordCode(now)) = (past.before.view(), past.after.view())
            else {
                panic!()
            };
            let judged = sift(before, now.tries.last().unwrap()).unwrap().judgement();
            assert_eq!(
                (judged.skill, judged.left as usize),
                (100, left(now).len() - usize::from(past.after.is_over()))
            );
        }
    }
}
