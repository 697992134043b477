//! Computer players of Word Code, and what the coach says of a guess.

mod solver;

use solver::Spelling;

use crate::games::word_code::{Try, Word, WordCodeView, WordList, marks, signs};
use crate::games::{Dice, GuessRule, Level, Move};
use crate::phrases::{Alphabet, Letter};
use crate::strategy::judgement::Sifting;
use crate::strategy::{Choice, Strategy};

/// Lines such as `TRACE --+-= BOING`: the guesses and marks so far, and last the guess to make. Besides the
/// opening, it has only the positions where a deep search beats the rule of thumb.
const BOOK: &str = include_str!("../../../assets/words/five/book.txt");

/// The words that fit all the marks.
pub fn left(view: &WordCodeView) -> Vec<&Word> {
    let starts_right = |word: &&Word| view.initial.is_none_or(|letter| word.letters()[0] == letter);
    view.list.answers().iter().filter(starts_right).filter(|word| view.ruled_out_by(word).is_none()).collect()
}

fn spellings<'a>(words: impl IntoIterator<Item = &'a Word>) -> Vec<Spelling> {
    let mut beyond_z: Vec<Letter> = Vec::new();
    let mut number = |letter: &Letter| match letter.as_char() {
        ascii @ 'A'..='Z' => ascii as u8 - b'A',
        _ => {
            if !beyond_z.contains(letter) {
                beyond_z.push(*letter);
            }
            26 + beyond_z.iter().take_while(|&other| other != letter).count() as u8
        }
    };
    words.into_iter().map(|word| word.letters().iter().map(&mut number).collect()).collect()
}

/// Against others, a guess that can't be right only helps them. So it is too on the last try.
pub fn best(view: &WordCodeView) -> Option<Word> {
    let may_probe = view.seats.present().count() == 1 && view.most_tries != Some(view.tries.len() + 1);
    if may_probe
        && view.list == WordList::Bundled
        && view.initial.is_none()
        && let Some(guess) = by_the_book(view)
    {
        return Some(guess);
    }
    let mut guesses = left(view);
    let left = guesses.len();
    if may_probe && left > 2 {
        let is_english =
            view.length == 5 && view.alphabet == Alphabet::Latin && view.language.may_be_english();
        let others =
            view.list.answers().iter().chain(if is_english { WordList::other_guesses() } else { &[] });
        guesses.extend(others.filter(|word| is_allowed(word, view)));
    }
    let spelled = spellings(guesses.iter().copied());
    let best = *solver::ranked(&spelled, left).first()?;
    if !may_probe || view.list == WordList::Bundled || view.guesses == GuessRule::Fitting {
        return Some(guesses[best].clone());
    }
    let improved = solver::improved(spelled[best].clone(), &spelled[..left]);
    if improved == spelled[best] {
        return Some(guesses[best].clone());
    }
    let letters = || spelled.iter().flatten().zip(guesses.iter().flat_map(|word| word.letters()));
    let letter = |number: &u8| letters().find(|(own, _)| *own == number).map(|(_, letter)| letter.as_char());
    Word::new(&improved.iter().map(letter).collect::<Option<String>>()?, view.language)
}

fn is_allowed(word: &Word, view: &WordCodeView) -> bool {
    !view.has_tried(word) && (view.guesses == GuessRule::Any || view.ruled_out_by(word).is_none())
}

fn by_the_book(view: &WordCodeView) -> Option<Word> {
    let start: String =
        view.tries.iter().map(|one| format!("{} {} ", one.guess, signs(&one.answer))).collect();
    let guess =
        BOOK.lines().find_map(|line| line.strip_prefix(&start).filter(|guess| !guess.contains(' ')))?;
    Word::new(guess, view.language).filter(|word| is_allowed(word, view))
}

impl Strategy for WordCodeView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let guess = match (level, self.tries.last()) {
            (Level::Expert, _) => best(self)?,
            // It often thinks only of the last marks.
            (Level::Easy, Some(last)) if dice.happens(0.7) => {
                let fits = |word: &&Word| {
                    marks(last.guess.letters(), word.letters()) == last.answer && is_allowed(word, self)
                };
                dice.pick(&self.list.answers().iter().filter(fits).collect::<Vec<_>>())?.clone()
            }
            (Level::Easy | Level::Normal, _) => dice.pick(&left(self))?.clone(),
        };
        Some(Choice::Move(Move::Solve(guess.to_string())))
    }
}

pub fn sift(before: &WordCodeView, made: &Try) -> Option<Sifting<Word>> {
    let words = left(before).into_iter().cloned().collect();
    let answer = |guess: &Word, secret: &Word| marks(guess.letters(), secret.letters());
    Some(Sifting::new(words, (&made.guess, &made.answer), best(before)?, answer))
}
