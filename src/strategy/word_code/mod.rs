//! Computer players of Word Code, and what the coach says of a guess.

mod solver;

use solver::{Spelling, Splitter};

use crate::games::word_code::{Try, Word, WordCodeView, WordList, marks, signs};
use crate::games::{Dice, GuessRule, Level, Move};
use crate::phrases::{Alphabet, Letter};
use crate::strategy::{Choice, Strategy};

/// Lines such as `TRACE --+-= BOING`: the guesses and marks so far, and last the guess to make. Besides the
/// opening, it has only the positions where a deep search beats the rule of thumb.
const BOOK: &str = include_str!("../../../assets/words/five/book.txt");

/// How a guess measured up.
pub struct Judgement {
    /// The words that fitted all the marks, before and after it.
    pub before: usize,
    pub after: usize,
    pub best: Word,
    /// The words that this guess and the best one leave on average.
    pub leaves: f64,
    pub best_leaves: f64,
    /// From 0 to 100: what it was likely to tell, as a share of what the best guess was.
    pub skill: u32,
    /// From 0 to 100: the share of secrets that would have left more words, with ties counting half.
    pub luck: u32,
}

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

pub fn judge(before: &WordCodeView, made: &Try) -> Option<Judgement> {
    let (words, best) = (left(before), best(before)?);
    let spelled = spellings([&made.guess, &best].into_iter().chain(words.iter().copied()));
    let mut splitter = Splitter::new(&spelled[2..]);
    let [own, of_the_best] = [0, 1].map(|at| splitter.groups(&spelled[at]).to_vec());

    let all = words.len() as f64;
    let mean = |groups: &[u32], of_size: &dyn Fn(f64) -> f64| {
        groups.iter().map(|&size| f64::from(size) * of_size(size.into())).sum::<f64>() / all
    };
    // Being right counts as one more halving than leaving one word.
    let bits_told = |groups: &[u32]| libm::log2(2.0 * all) - mean(groups, &|size| libm::log2(2.0 * size));
    let is_left =
        |word: &&&Word| marks(made.guess.letters(), word.letters()) == made.answer && ***word != made.guess;
    let after = words.iter().filter(is_left).count();
    let worse = mean(&own, &|size| (size - after as f64).clamp(-1.0, 1.0) / 2.0 + 0.5);
    Some(Judgement {
        before: words.len(),
        after,
        best,
        leaves: mean(&own, &|size| size),
        best_leaves: mean(&of_the_best, &|size| size),
        skill: (100.0 * bits_told(&own) / bits_told(&of_the_best)).round().min(100.0) as u32,
        luck: (100.0 * (worse + if after == 0 { 0.5 / all } else { 0.0 })).round() as u32,
    })
}
