//! Reading a board: which letters are likely, and what each computer player makes of that.

use super::lexicon::{self, Solution};
use crate::games::Dice;
use crate::games::Level;
use crate::games::board::{Board, Tile};
use crate::phrases::{Alphabet, Letter, Phrase};

/// In English, X, J, Q and Z fall below this.
const RARE_SHARE: f64 = 0.08;
/// How much less likely a vowel is beside a vowel, or a consonant beside a consonant.
const BESIDE_ITS_KIND: f64 = 0.35;

/// Every letter that may still be called, with its chance of being on the board; likeliest first.
pub fn chances(board: &Board) -> Vec<(Letter, f64)> {
    let mut chances: Vec<(Letter, f64)> = match english(board) {
        Some((pattern, called)) => {
            let reading = lexicon::read(&pattern, &called);
            board.uncalled().map(|letter| (letter, reading.chance(letter.as_char()))).collect()
        }
        None => by_frequency(board),
    };
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances
}

/// Without a word list: a common letter is likely, and vowels and consonants tend to take turns.
fn by_frequency(board: &Board) -> Vec<(Letter, f64)> {
    let shares = shares(board);
    let is_vowel = |at: Option<usize>| match board.tiles.get(at?)? {
        Tile::Shown(_, letter) => Some(board.is_vowel(*letter)),
        Tile::Hidden | Tile::Mark(_) | Tile::Gap => None,
    };
    let mut absent = vec![1.0; shares.len()];
    for at in (0..board.tiles.len()).filter(|&at| board.tiles[at] == Tile::Hidden) {
        let neighbours = [is_vowel(at.checked_sub(1)), is_vowel(Some(at + 1))];
        let weight = |&(letter, share): &(Letter, f64)| {
            let alike =
                neighbours.iter().filter(|&&neighbour| neighbour == Some(board.is_vowel(letter))).count();
            share * libm::pow(BESIDE_ITS_KIND, alike as f64)
        };
        let sum: f64 = shares.iter().map(weight).sum();
        for (absent, share) in absent.iter_mut().zip(&shares) {
            *absent *= 1.0 - weight(share) / sum;
        }
    }
    shares.iter().zip(absent).map(|(&(letter, _), absent)| (letter, 1.0 - absent)).collect()
}

/// The likeliest reading of the whole board that is fit to say and has not been tried.
pub fn solution<'a>(board: &Board, attempts: impl Iterator<Item = &'a String>) -> Option<Solution> {
    let (pattern, called) = english(board)?;
    let wrong: Vec<String> =
        attempts.map(|attempt| Letter::all_in(attempt).map(Letter::as_char).collect()).collect();
    lexicon::solve(&pattern, &called, &wrong)
}

/// A solve that a computer of this level would risk its turn on.
pub fn sure_solution<'a>(
    board: &Board,
    attempts: impl Iterator<Item = &'a String>,
    level: Level,
) -> Option<String> {
    let (least_shown, least_confidence) = match level {
        Level::Expert => (0.15, 0.7),
        Level::Normal => (0.65, 0.7),
        Level::Easy => (0.85, 0.5),
    };
    if progress(board) >= least_shown
        && let Some(solution) = solution(board, attempts)
        && solution.confidence >= least_confidence
    {
        Some(solution.text)
    } else {
        None
    }
}

/// The board and its called letters as the word list takes them, if it may be in English.
fn english(board: &Board) -> Option<(String, String)> {
    let symbol = |tile: &Tile| match tile {
        Tile::Hidden => '_',
        Tile::Shown(_, letter) => letter.as_char(),
        Tile::Mark(glyph) => glyph.chars().next().filter(|&c| c != '_').unwrap_or(' '),
        Tile::Gap => ' ',
    };
    let called = board.calls.iter().map(|call| call.letter.as_char());
    (board.alphabets == [Alphabet::Latin] && board.language.may_be_english())
        .then(|| (board.tiles.iter().map(symbol).collect(), called.collect()))
}

/// How common each uncalled letter is, from its rank: each is about a ninth rarer than the last.
fn shares(board: &Board) -> Vec<(Letter, f64)> {
    let ranked =
        board.alphabets.iter().flat_map(|&alphabet| board.language.commonest_first(alphabet).zip(0..));
    ranked
        .filter(|&(letter, _)| !board.is_called(letter) && !board.is_barred(letter))
        .map(|(letter, rank)| (letter, libm::pow(0.89, f64::from(rank))))
        .collect()
}

/// The share of the letters that shows.
pub fn progress(board: &Board) -> f64 {
    1.0 - board.hidden() as f64 / board.letters() as f64
}

/// A computer player's letter, from among the `allowed` ones.
pub fn call(
    board: &Board,
    allowed: impl Fn(Letter) -> bool,
    level: Level,
    dice: &mut Dice,
) -> Option<Letter> {
    // People see the words more often as the board fills.
    let sees_the_words = match level {
        Level::Expert => true,
        Level::Normal => dice.happens(progress(board)),
        Level::Easy => dice.happens(progress(board) - 0.6),
    };
    if sees_the_words {
        return chances(board).into_iter().map(|(letter, _)| letter).find(|&letter| allowed(letter));
    }
    let mut hunches: Vec<(Letter, f64)> =
        shares(board).into_iter().filter(|&(letter, _)| allowed(letter)).collect();
    hunches.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Nobody thinks of a rare letter while another is left.
    let everyday = hunches.iter().take_while(|(_, share)| *share > RARE_SHARE).count();
    hunches.truncate(everyday.clamp(1, if level == Level::Easy { 18 } else { 8 }));
    if level == Level::Easy {
        for (_, share) in &mut hunches {
            *share = share.sqrt();
        }
    }
    dice.pick_weighted(&hunches)
}

/// The expert's wrong letters until the board is full: a measure of how hard a phrase is.
pub fn expert_misses(phrase: &Phrase) -> usize {
    let mut board = Board::new(phrase);
    while board.hidden() > 0
        && let Some(&(letter, _)) = chances(&board).first()
    {
        board.call(phrase, letter);
    }
    board.misses().count()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely {
    pub letter: Letter,
    pub chance: f64,
}

/// The likeliest of the `allowed` letters that have not been called.
pub fn likeliest(board: &Board, allowed: impl Fn(Letter) -> bool) -> Option<Likely> {
    chances(board)
        .into_iter()
        .find(|&(letter, _)| allowed(letter))
        .map(|(letter, chance)| Likely { letter, chance })
}

/// For the coach: the letter that was called, and the best of the `allowed` ones.
pub fn compare(board: &Board, called: Letter, allowed: impl Fn(Letter) -> bool) -> Option<[Likely; 2]> {
    let likely: Vec<Likely> =
        chances(board).into_iter().map(|(letter, chance)| Likely { letter, chance }).collect();
    Some([*likely.iter().find(|one| one.letter == called)?, *likely.iter().find(|one| allowed(one.letter))?])
}
