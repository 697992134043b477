//! Tests of the model as a whole.

use super::{Solution, read, solve};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn hide(phrase: &str, called: &str) -> String {
    phrase.replace(|c: char| c.is_ascii_uppercase() && !called.contains(c), "_")
}

/// Solves `phrase` with every letter called but those in `hidden`.
fn solve_without(phrase: &str, hidden: &str) -> Option<Solution> {
    let called = ALPHABET.replace(|c| hidden.contains(c), "");
    solve(&hide(phrase, &called), &called, &[])
}

fn letters_of(solution: &Solution) -> String {
    solution.text.replace(|c: char| !c.is_ascii_uppercase(), "")
}

/// The first `count` solutions, each found by calling the ones before it wrong.
fn attempts(board: &str, called: &str, count: usize) -> Vec<String> {
    let mut wrong = Vec::new();
    while wrong.len() < count
        && let Some(solution) = solve(board, called, &wrong)
    {
        wrong.push(letters_of(&solution));
    }
    wrong
}

#[test]
fn a_nearly_full_word_gives_its_letter_away() {
    let reading = read("ELE_HANT", "ELHANT");
    assert!(reading.chance('P') > 0.99);
    assert!(reading.chance('S') < 0.01);
}

#[test]
fn called_letters_and_other_characters_have_no_chance() {
    let reading = read("_E___", "EZ");
    for other in ['E', 'Z', 'a', '_', '\'', 'É', '7'] {
        assert_eq!(reading.chance(other), 0.0, "{other}");
    }
}

#[test]
fn a_neighbour_decides_between_look_alikes() {
    let cake = read("BIRTHDAY _A_E", "BIRTHDAYE");
    assert!(cake.chance('K') > 0.8);
    let game = read("BOARD _A_E", "BOARDE");
    assert!(game.chance('G') > 0.5);
    assert!(game.chance('K') < 0.2);
}

#[test]
fn an_unknown_word_is_judged_by_its_spelling() {
    assert!(read("ZORBLEQ_ATTING", "ZORBLEQATING").chance('U') > 0.8);
    assert_eq!(solve("ZORBLEQ_ATTING", "ZORBLEQATING", &[]), None);
}

#[test]
fn solutions_keep_punctuation_and_know_apostrophes() {
    for phrase in
        ["DON'T COUNT YOUR CHICKENS!", "MY MOTHER'S KITCHEN", "'MACARONI & CHEESE', 2 OLD-FASHIONED DISHES"]
    {
        let solution = solve_without(phrase, "CHKM").map(|solution| solution.text);
        assert_eq!(solution.as_deref(), Some(phrase));
    }
}

#[test]
fn confidence_grows_as_the_board_fills() {
    let confidence =
        |called| solve(&hide("PEANUT BUTTER", called), called, &[]).map_or(0.0, |found| found.confidence);
    assert!(confidence("") < 0.1);
    assert!(confidence("ETANR") > 0.9);
}

#[test]
fn a_hidden_tile_is_never_a_called_letter() {
    let found = attempts("_EE_", "EDN", 20);
    assert_eq!(found.len(), 20);
    for word in found {
        assert_eq!(hide(&word, "EDN"), "_EE_");
    }
}

#[test]
fn wrong_attempts_are_not_repeated_and_can_run_out() {
    let mut found = attempts("THE _A_ _AN", "THEAN", 12);
    found.sort();
    found.dedup();
    assert_eq!(found.len(), 12);
    assert_eq!(attempts("ELE_HANT", "ELHANT", 5), ["ELEPHANT"]);
}

#[test]
fn attempts_that_do_not_fit_the_board_change_nothing() {
    let stale = ["", "CAT", "é", "BOARDGAMES"].map(String::from);
    assert_eq!(solve("BOARD _A_E", "BOARDE", &stale), solve("BOARD _A_E", "BOARDE", &[]));
}

#[test]
fn offensive_words_are_never_said() {
    let offensive = "FUCK FUCKING MOTHERFUCKERS SHIT BULLSHIT SHITTY CRAPPIEST BITCHES BITCH'S \
        ASS ASSHOLE JACKASS CUNT DICKS COCK PUSSIES TITS WHORE SLUTTY NIGGER FAGGOTS KIKE \
        RETARDED RAPED RAPIST PORN SEXY ORGASM PENIS DILDO BLOWJOB GODDAMN WANKER";
    let pairs = ["BLOW JOB", "JERK-OFF", "WHITE TRASH"];
    for phrase in offensive.split_whitespace().chain(pairs) {
        for hidden in ["", &phrase[..1], &phrase[1..2]] {
            let said = solve_without(phrase, hidden).map(|solution| solution.text);
            assert_ne!(said.as_deref(), Some(phrase));
        }
    }
}

#[test]
fn offensive_words_still_count_towards_letters() {
    assert!(read("BULLS_IT", "BULSIT").chance('H') > 0.99);
}

#[test]
fn harmless_look_alikes_are_said() {
    let harmless = "CLASSIC ASSESS PEACOCK COCKTAIL BUTTER SCRAP GRAPES HELLO SPICY TITLE ANALYSIS";
    for word in harmless.split(' ') {
        assert!(solve_without(word, "").is_some(), "{word}");
    }
}

#[test]
fn odd_boards_give_sound_numbers() {
    let boards = [
        String::new(),
        "''' - 42 é\u{0}🙂 abc".to_string(),
        "_'_'_''_ É_É".to_string(),
        "_".repeat(80),
        "QZ".repeat(40) + "_",
        "_ ".repeat(40),
        "XQJ_ ".repeat(60),
    ];
    for board in &boards {
        for called in ["", "QZXJ", "é_ e", &ALPHABET[1..], ALPHABET] {
            let reading = read(board, called);
            assert_eq!(reading, read(board, called));
            for letter in ALPHABET.chars() {
                assert!((0.0..=1.0).contains(&reading.chance(letter)), "{board}");
            }
            if let Some(solution) = solve(board, called, &[]) {
                assert!((0.0..=1.0).contains(&solution.confidence), "{board}");
                assert_eq!(solution.text.len(), board.len());
                assert!(!solution.text.contains('_'));
            }
        }
    }
}

#[test]
fn a_board_without_words_has_no_letters_and_no_solution() {
    assert_eq!(read("1 + 1", "").chance('E'), 0.0);
    assert_eq!(solve("", "", &[]), None);
}

#[test]
fn a_row_of_equal_blanks_is_not_read_as_one_word_repeated() {
    assert!(read(&"___ ".repeat(12), "").chance('E') > 0.9);
}
