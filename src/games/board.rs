//! A board of tiles, as the players see it.

use std::sync::Arc;

use crate::games::{ClueTiming, GameOptions, Points, Refusal};
use crate::phrases::{Alphabet, Language, Letter, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    /// A letter that was called, as the phrase spells it.
    Shown(Arc<str>, Letter),
    /// A digit, punctuation, or anything else that shows from the start.
    Mark(Arc<str>),
    Gap,
}

impl Tile {
    /// `None` while it is hidden.
    pub fn glyph(&self) -> Option<&str> {
        match self {
            Self::Hidden => None,
            Self::Shown(glyph, _) | Self::Mark(glyph) => Some(glyph),
            Self::Gap => Some(" "),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub letter: Letter,
    pub tiles: u32,
    /// Turned over by the game, not called by a player.
    pub is_given: bool,
}

/// A typed solve, laid over the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    /// The typed letters that go into the empty tiles, in order.
    pub letters: Vec<Letter>,
    /// Whether letters were left over after the last tile.
    pub overruns: bool,
}

/// What a turn can be worth.
pub fn point_values() -> impl Iterator<Item = Points> {
    (100..=1000).step_by(50)
}

/// What a value falls to after a miss by someone who plays alone. A new draw would make missing pay.
pub fn lowered(worth: Points) -> Points {
    const STEP: Points = 10;
    (worth * 4 / 5 / STEP * STEP).max(STEP)
}

/// In a shorter phrase, too little would be left to show that it was known.
const LETTERS_FOR_EACH_SLIP: usize = 4;
const MOST_SLIPS: usize = 2;
pub const MISSES_BEFORE_THE_CLUE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    None,
    /// `shape` has only the lengths of its words, so that a screen can keep room for it.
    Withheld {
        shape: Arc<str>,
        until: Cue,
    },
    Shown(Arc<str>),
}

/// What brings a withheld clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The last of them must come after this many calls.
    Misses {
        after_calls: usize,
    },
    HalfTheTiles,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEvent {
    /// What a letter is worth in this turn.
    TurnBegan {
        worth: Points,
    },
    /// `tiles` is 0 for a miss. The points are `None` in a game that does not count them.
    Called {
        letter: Letter,
        tiles: u32,
        points: Option<Points>,
    },
    Bought {
        letter: Letter,
        tiles: u32,
        price: Points,
    },
    SolvedWrong {
        attempt: String,
    },
    Passed,
    Filled {
        phrase: Phrase,
    },
    Finished {
        phrase: Phrase,
        bonus: Points,
    },
    Unsolved {
        phrase: Phrase,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub tiles: Vec<Tile>,
    pub calls: Vec<Call>,
    pub category: Option<Arc<str>>,
    /// The alphabets that the phrase is written in.
    pub alphabets: Vec<Alphabet>,
    pub clue: Clue,
    pub language: Language,
    /// Whether this board is played without its vowels.
    pub bars_vowels: bool,
    /// Whether a solve with a slip or two in its spelling is right.
    pub forgives_slips: bool,
    /// How many letters each other form of the answer has, and each synonym.
    pub other_lengths: Vec<usize>,
    /// Whether a ligature such as Œ is one tile, as in the games of formats 1 and 2.
    pub has_ligatures: bool,
    /// The entry as its list has it, once the board is over.
    pub answer: Option<Arc<str>>,
}

impl Board {
    pub fn new(phrase: &Phrase) -> Self {
        Self::with_clue(phrase, ClueTiming::Start, Cue::Misses { after_calls: 0 })
    }

    /// For a game in which the players call letters in turn.
    pub fn for_calling(phrase: &Phrase, options: &GameOptions) -> Self {
        let after_calls = if options.house.waits_for_everyone { options.seats.present().count() } else { 0 };
        Self {
            forgives_slips: options.house.forgives_slips,
            ..Self::with_clue(phrase, options.clues, Cue::Misses { after_calls })
        }
    }

    /// `until` is what a late clue waits for.
    pub fn with_clue(phrase: &Phrase, timing: ClueTiming, until: Cue) -> Self {
        let tile = |(glyph, letter): (&str, Option<Letter>)| match letter {
            Some(_) => Tile::Hidden,
            None if glyph.starts_with(' ') => Tile::Gap,
            None => Tile::Mark(glyph.into()),
        };
        let mut alphabets: Vec<Alphabet> = phrase.letters().map(Letter::alphabet).collect();
        alphabets.sort();
        alphabets.dedup();
        Self {
            tiles: phrase.characters().map(tile).collect(),
            calls: Vec::new(),
            category: phrase.category().map(Arc::from),
            alphabets,
            clue: match (phrase.clue_for_players(), timing) {
                (Some(clue), ClueTiming::Start) => Clue::Shown(clue.into()),
                (Some(clue), ClueTiming::Misses | ClueTiming::Auto) => {
                    Clue::Withheld { shape: crate::text::masked(&clue).into(), until }
                }
                (None, _) | (_, ClueTiming::Never) => Clue::None,
            },
            language: phrase.language(),
            bars_vowels: false,
            forgives_slips: false,
            other_lengths: phrase
                .forms()
                .skip(1)
                .chain(phrase.synonyms())
                .map(|form| phrase.language().letters_in(form).len())
                .collect(),
            has_ligatures: phrase.language().without_ligatures(phrase.tiles()) != phrase.tiles(),
            answer: None,
        }
    }

    /// Whether `letter` may be called. One from another alphabet is a slip of the keyboard layout.
    pub fn check(&self, letter: Letter) -> Result<(), Refusal> {
        if self.is_called(letter) {
            Err(Refusal::AlreadyCalled(letter))
        } else if self.is_barred(letter) {
            Err(Refusal::VowelsBarred)
        } else if !self.alphabets.contains(&letter.alphabet()) {
            Err(Refusal::OtherAlphabet(letter))
        } else {
            Ok(())
        }
    }

    /// Calls `letter`, and returns how many tiles it filled.
    pub fn call(&mut self, phrase: &Phrase, letter: Letter) -> u32 {
        let tiles = self.reveal(phrase, |hidden| hidden == letter);
        self.calls.push(Call { letter, tiles, is_given: false });
        self.show_clue_if_due(phrase);
        tiles
    }

    fn show_clue_if_due(&mut self, phrase: &Phrase) {
        let is_due = match self.clue {
            Clue::Withheld { until: Cue::Misses { after_calls }, .. } => {
                let has_missed_since = self.calls.iter().skip(after_calls).any(|call| call.tiles == 0);
                has_missed_since && self.misses().count() >= MISSES_BEFORE_THE_CLUE
            }
            Clue::Withheld { until: Cue::HalfTheTiles, .. } => 2 * self.hidden() <= self.letters(),
            Clue::None | Clue::Shown(_) => false,
        };
        if let Some(clue) = is_due.then(|| phrase.clue_for_players()).flatten() {
            self.clue = Clue::Shown(clue.into());
        }
    }

    pub fn give(&mut self, phrase: &Phrase, letter: Letter) {
        let tiles = self.reveal(phrase, |hidden| hidden == letter);
        self.calls.push(Call { letter, tiles, is_given: true });
    }

    /// Every board ends on its answer and its clue, whatever the timing was.
    pub fn reveal_all(&mut self, phrase: &Phrase) {
        self.reveal(phrase, |_| true);
        self.answer = Some(phrase.written().into());
        self.clue = phrase.clue().map_or(Clue::None, |clue| Clue::Shown(clue.into()));
    }

    /// Only the tile of the phrase's `nth` letter, counted from 0.
    pub fn turn_over(&mut self, phrase: &Phrase, nth: usize) {
        let mut letters = self
            .tiles
            .iter_mut()
            .zip(phrase.characters())
            .filter_map(|(tile, (glyph, letter))| Some((tile, glyph, letter?)));
        if let Some((tile, glyph, letter)) = letters.nth(nth) {
            *tile = Tile::Shown(glyph.into(), letter);
        }
        self.show_clue_if_due(phrase);
    }

    /// The first tile that is still empty, passing over an article or another short word at the start.
    pub fn turn_over_the_next(&mut self, phrase: &Phrase) {
        const SHORT: usize = 3;
        let is_a_letter = |tile: &&Tile| matches!(tile, Tile::Hidden | Tile::Shown(..));
        let first_word = self.tiles.iter().take_while(is_a_letter).count();
        let start = if first_word <= SHORT { first_word } else { 0 };
        let letters = self.tiles.iter().filter(is_a_letter).enumerate();
        let empty = letters.filter(|(_, tile)| **tile == Tile::Hidden).map(|(nth, _)| nth);
        if let Some(nth) = empty.min_by_key(|&nth| nth < start) {
            self.turn_over(phrase, nth);
        }
    }

    pub fn shows_its_clue(&self) -> bool {
        matches!(self.clue, Clue::Shown(_))
    }

    /// What was typed, with its ligatures as the tiles have them.
    pub fn spelled(&self, typed: &str) -> String {
        if self.has_ligatures { typed.into() } else { self.language.without_ligatures(typed) }
    }

    /// Such a solve can't be fitted to the tiles, since only the judge can tell what was meant.
    pub fn is_judged_as_typed(&self, typed: &str) -> bool {
        let is_whole = self.language.letters_in(&self.spelled(typed)).len() == self.letters();
        is_whole || self.may_be_another_form(typed) || self.may_have_slips(typed)
    }

    pub(super) fn slips_forgiven(&self) -> usize {
        if self.forgives_slips { MOST_SLIPS.min(self.letters() / LETTERS_FOR_EACH_SLIP) } else { 0 }
    }

    pub(super) fn may_have_slips(&self, typed: &str) -> bool {
        let slips = self.slips_forgiven();
        slips > 0 && self.language.letters_in(typed).len().abs_diff(self.letters()) <= slips
    }

    pub fn may_be_another_form(&self, typed: &str) -> bool {
        self.other_lengths.contains(&self.language.letters_in(&self.spelled(typed)).len())
    }

    /// The letters of the empty tiles, in order.
    pub fn missing(&self, phrase: &Phrase) -> Vec<Letter> {
        let empty = self.tiles.iter().zip(phrase.characters()).filter(|(tile, _)| **tile == Tile::Hidden);
        empty.filter_map(|(_, (_, letter))| letter).collect()
    }

    /// An answer, fit to show. One without a letter is refused.
    pub fn as_said(&self, typed: &str) -> Result<String, Refusal> {
        /// Longer than any phrase, and short enough to show.
        const LONGEST: usize = 120;
        if self.language.letters_in(typed).is_empty() {
            return Err(Refusal::Incomplete);
        }
        Ok(self.language.upper(&crate::text::tidy_chars(typed).take(LONGEST).collect::<String>()))
    }

    fn reveal(&mut self, phrase: &Phrase, wanted: impl Fn(Letter) -> bool) -> u32 {
        let mut revealed = 0;
        for (tile, (glyph, letter)) in self.tiles.iter_mut().zip(phrase.characters()) {
            if let Some(letter) = letter.filter(|&letter| wanted(letter)) {
                *tile = Tile::Shown(glyph.into(), letter);
                revealed += 1;
            }
        }
        revealed
    }

    pub fn is_called(&self, letter: Letter) -> bool {
        self.calls.iter().any(|call| call.letter == letter)
    }

    /// The letters that may still be called, commonest first within each alphabet.
    pub fn uncalled(&self) -> impl Iterator<Item = Letter> {
        self.alphabets
            .iter()
            .flat_map(|alphabet| self.language.commonest_first(*alphabet))
            .filter(|&letter| !self.is_called(letter) && !self.is_barred(letter))
    }

    /// All its letters in dictionary order, called or not.
    pub fn keyboard(&self) -> Vec<Letter> {
        self.alphabets
            .iter()
            .flat_map(|&alphabet| self.language.in_order(alphabet))
            .filter(|&letter| !self.is_barred(letter))
            .collect()
    }

    pub fn is_barred(&self, letter: Letter) -> bool {
        self.bars_vowels && self.is_vowel(letter)
    }

    pub fn is_vowel(&self, letter: Letter) -> bool {
        self.language.is_vowel(letter)
    }

    pub fn misses(&self) -> impl Iterator<Item = Letter> {
        self.calls.iter().filter(|call| call.tiles == 0 && !call.is_given).map(|call| call.letter)
    }

    pub fn hidden(&self) -> usize {
        self.tiles.iter().filter(|tile| **tile == Tile::Hidden).count()
    }

    pub fn letters(&self) -> usize {
        self.tiles.iter().filter(|tile| matches!(tile, Tile::Hidden | Tile::Shown(..))).count()
    }

    pub fn words(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.split(|tile| *tile == Tile::Gap)
    }

    /// A player may type the whole phrase, only the missing letters, or any mix. A letter that
    /// shows is in no empty tile, so taking it for the next shown one never spoils a right answer.
    pub fn filling(&self, typed: &str) -> Filling {
        let typed = self.language.letters_in(&self.spelled(typed));
        if let Some(letters) = self.filling_of_unfinished_words(&typed) {
            return Filling { letters, overruns: false };
        }
        let (mut typed, mut letters) = (typed.into_iter().peekable(), Vec::new());
        for tile in &self.tiles {
            match tile {
                Tile::Hidden => letters.extend(typed.next()),
                Tile::Shown(_, shown) => _ = typed.next_if_eq(shown),
                Tile::Mark(_) | Tile::Gap => {}
            }
        }
        Filling { letters, overruns: typed.next().is_some() }
    }

    /// A player may also type just the words that have an empty tile, such as TRAIN for `TOY _RAIN`.
    fn filling_of_unfinished_words(&self, typed: &[Letter]) -> Option<Vec<Letter>> {
        let (mut typed, mut letters) = (typed.iter(), Vec::new());
        for tile in self.words().filter(|word| word.contains(&Tile::Hidden)).flatten() {
            match tile {
                Tile::Hidden => letters.push(*typed.next()?),
                Tile::Shown(_, shown) => _ = typed.next().filter(|&letter| letter == shown)?,
                Tile::Mark(_) | Tile::Gap => {}
            }
        }
        typed.next().is_none().then_some(letters)
    }

    /// The board as text, with `fill` in its empty tiles and `_` where that runs out.
    pub fn filled_with(&self, fill: impl IntoIterator<Item = Letter>) -> String {
        let mut fill = fill.into_iter();
        let mut text = String::new();
        for tile in &self.tiles {
            match tile.glyph() {
                Some(glyph) => text.push_str(glyph),
                None => text.push(fill.next().map_or('_', Letter::as_char)),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::phrase;

    #[test]
    fn an_answer_with_a_letter_left_out_is_not_fitted_to_the_tiles() {
        let answer = phrase("kick the ball");
        let mut board = Board { forgives_slips: true, ..Board::new(&answer) };
        ['T', 'L'].into_iter().filter_map(Letter::of).for_each(|letter| board.give(&answer, letter));
        assert_eq!(["kik the ball", "kickheba"].map(|typed| board.is_judged_as_typed(typed)), [true, false]);
    }

    #[test]
    fn a_solve_may_be_the_whole_phrase_or_only_its_unfinished_words() {
        let answer = phrase("toy train");
        let mut board = Board::new(&answer);
        [0, 1, 2, 4, 5, 6, 7].into_iter().for_each(|nth| board.turn_over(&answer, nth));
        for typed in ["toy train", "train"] {
            assert_eq!(board.filled_with(board.filling(typed).letters), "TOY TRAIN", "{typed}");
        }
    }
}
