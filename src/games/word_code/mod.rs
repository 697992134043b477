//! Word Code: find a word from the marks that its letters get. Several players share one word.

mod marks;
mod words;

use std::collections::HashSet;

use derive_more::Deref;
pub use marks::{Mark, Places, mark, marks, places_of, signs};
pub use words::{LENGTHS, Word, WordList, bundled_answers};

use crate::games::cracking::{self, Cracking};
use crate::games::{
    Aid, Applied, Audience, Awaiting, Deal, Dealer, Dice, Event, GameKind, GameOptions, GuessRule, Misfit,
    Move, Order, Purpose, Reducer, Refusal, Seat, View,
};
use crate::phrases::{Alphabet, Language, Letter, Phrase};

pub const TRIES_ALONE: usize = 6;
/// A record keeps the words that its computers and its coach go by, so there is a limit to them.
pub const MOST_OWN_WORDS: usize = 5_000;

pub type Try = cracking::Try<Word, Vec<Mark>>;

#[derive(Clone, Debug, PartialEq, Deref)]
pub struct WordCodeView {
    #[deref]
    cracking: Cracking<Word, Vec<Mark>>,
    pub list: WordList,
    pub length: usize,
    pub language: Language,
    pub alphabet: Alphabet,
    pub guesses: GuessRule,
    /// The first letter, if a perk tells it.
    pub initial: Option<Letter>,
}

impl WordCodeView {
    /// The first try whose marks would have been different, if this word were the secret.
    pub fn ruled_out_by(&self, word: &Word) -> Option<&Try> {
        self.tries.iter().find(|one| marks(one.guess.letters(), word.letters()) != one.answer)
    }

    /// The best mark that a letter has had.
    pub fn known(&self, letter: Letter) -> Option<Mark> {
        let marked = self.tries.iter().flat_map(|one| one.guess.letters().iter().zip(&one.answer));
        marked.filter(|&(&other, _)| other == letter).map(|(_, &mark)| mark).max()
    }

    fn misfit(&self, word: &Word) -> Option<Misfit> {
        let Try { guess, answer, .. } = self.ruled_out_by(word)?;
        let would_get = marks(guess.letters(), word.letters());
        let place = (0..self.length).find(|&place| answer[place] != would_get[place])?;
        let letter = guess.letters()[place];
        Some(match (answer[place], would_get[place]) {
            (Mark::InPlace, _) => Misfit::MustBeAt(letter, place + 1),
            (_, Mark::InPlace) if self.known(letter) != Some(Mark::Absent) => {
                Misfit::CannotBeAt(letter, place + 1)
            }
            (Mark::Elsewhere, _) => Misfit::TooFew(letter),
            (Mark::Absent, _) => Misfit::TooMany(letter),
        })
    }

    fn check(&self, typed: &str) -> Result<Word, Refusal> {
        let word = Word::new(typed, self.language).filter(|word| word.letters().len() == self.length);
        let word = word.ok_or(Refusal::NeedsLetters(self.length))?;
        if word.letters().iter().all(|letter| letter.alphabet() != self.alphabet) {
            return Err(Refusal::OtherAlphabet(word.letters()[0]));
        }
        if !self.list.accepts(&word) {
            return Err(Refusal::UnknownWord(word.to_string()));
        }
        if self.has_tried(&word) {
            return Err(Refusal::AlreadyTried(word.to_string()));
        }
        if self.guesses == GuessRule::Fitting
            && let Some(misfit) = self.misfit(&word)
        {
            return Err(Refusal::Misfit(misfit));
        }
        Ok(word)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum WordCodeEvent {
    Tried(Try),
    WordShown(Word),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordCode {
    view: WordCodeView,
    secret: Word,
}

impl WordCode {
    /// Without `own_words`, it is played with the bundled ones.
    pub fn new(phrase: &Phrase, own_words: &[String], options: &GameOptions) -> Option<Self> {
        let (secret, language) = (Word::of(phrase)?, phrase.language());
        let length = secret.letters().len();
        let own = own_words
            .iter()
            .map(|text| Word::new(text, language).filter(|word| word.letters().len() == length));
        let view = WordCodeView {
            cracking: Cracking::new(TRIES_ALONE, options),
            list: if own_words.is_empty() {
                WordList::Bundled
            } else {
                WordList::Own(own.collect::<Option<_>>()?)
            },
            length,
            language,
            alphabet: secret.letters()[0].alphabet(),
            guesses: options.choices.guesses,
            initial: options.aids.contains(&Aid::Initial).then(|| secret.letters()[0]),
        };
        view.list.accepts(&secret).then_some(Self { view, secret })
    }

    fn word_shown(&self) -> Option<Event> {
        self.view.has_held().then(|| Event::of(WordCodeEvent::WordShown(self.secret.clone())))
    }
}

impl Reducer for WordCode {
    fn apply(&mut self, mv: &Move) -> Applied {
        let (Awaiting::Player(seat), Move::Solve(typed)) = (self.awaiting(), mv) else {
            return Err(Refusal::NotNow);
        };
        let word = self.view.check(typed)?;
        // The right letters show as the list spells them.
        let guess = if word == self.secret { self.secret.clone() } else { word };
        let one = Try { seat, answer: marks(guess.letters(), self.secret.letters()), guess };
        self.view.cracking.add(one.clone(), &self.secret);
        Ok([Event::by(seat, WordCodeEvent::Tried(one))].into_iter().chain(self.word_shown()).collect())
    }

    fn obey(&mut self, order: &Order) -> Applied {
        self.view.cracking.obey(order, &self.secret)?;
        Ok(self.word_shown().into_iter().collect())
    }

    fn awaiting(&self) -> Awaiting {
        self.view.awaiting()
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores()
    }

    fn ranks(&self) -> Vec<usize> {
        self.view.ranks()
    }

    fn view(&self) -> View<'_> {
        View::WordCode(&self.view)
    }

    fn has_succeeded(&self, seat: Seat) -> bool {
        self.view.cracker() == Some(seat)
    }

    fn is_for_top_ten(&self) -> bool {
        self.view.is_for_top_ten()
    }
}

/// A word of the user's list if one was drawn, and otherwise a bundled one.
pub fn deal(&Dealer { code, phrases, pool, audience, .. }: &Dealer) -> Option<Deal> {
    let Some(secret) = phrases.last() else {
        return match code.day().filter(|dealt| dealt.game == GameKind::Word) {
            Some(of_the_day) => deal_for_day(of_the_day.day),
            None => bundled(code.dice(Purpose::Secret, 0).pick(&answers_for(audience, pool))?),
        };
    };
    let word = Word::of(secret)?;
    let mut others: Vec<Word> = pool.iter().filter_map(Word::of).collect();
    others.retain(|other| other.letters().len() == word.letters().len() && *other != word);
    let mut words = code.dice(Purpose::Tiles, 0).shuffled(others);
    words.truncate(MOST_OWN_WORDS - 1);
    words.push(word);
    words.sort_by(|a, b| a.letters().cmp(b.letters()));
    words.dedup();
    Some(Deal::Word { secret: secret.clone(), own_words: words.iter().map(Word::to_string).collect() })
}

/// Children get only words that are in their own phrases, which are then the pool.
fn answers_for(audience: Audience, pool: &[Phrase]) -> Vec<&'static str> {
    let mut answers = bundled_answers();
    if audience != Audience::GrownUps {
        let known: HashSet<&str> = pool.iter().flat_map(|phrase| phrase.text().split(' ')).collect();
        answers.retain(|answer| known.contains(answer.to_uppercase().as_str()));
    }
    answers
}

/// The days go through one shuffle of the answers, so that none comes again for six years.
fn deal_for_day(day: jiff::civil::Date) -> Option<Deal> {
    let answers = Dice::new(0).shuffled(bundled_answers());
    let days = day.duration_since(jiff::civil::Date::ZERO).as_hours() / 24;
    bundled(answers[days.rem_euclid(answers.len() as i64) as usize])
}

pub fn bundled(answer: &str) -> Option<Deal> {
    Some(Deal::Word { secret: Phrase::new(answer, "").ok()?, own_words: Vec::new() })
}
