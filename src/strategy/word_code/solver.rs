//! Choosing a guess in Word Code, by how finely it splits the words that are left.

use std::collections::BTreeSet;

use crate::games::word_code::{Places, mark, places_of};

/// A word, with a small number for each letter.
pub type Spelling = Vec<u8>;

/// The pairs of a guess and a word that one choice may weigh. It keeps a hint quick.
const MOST_PAIRS: usize = 4_000_000;

/// Splits one set of words by many guesses.
///
/// The marks of one letter depend only on where the guess and the word have it. So they are worked out once
/// for each letter and set of places, as a part of a number in base 3, and a guess adds up its letters' parts.
struct Splitter<'a> {
    words: &'a [Spelling],
    length: usize,
    parts: Vec<Vec<u16>>,
    answers: Vec<u16>,
    tally: Vec<u32>,
    groups: Vec<u32>,
}

impl<'a> Splitter<'a> {
    fn new(words: &'a [Spelling]) -> Self {
        let length = words.first().map_or(0, Vec::len);
        let tally = vec![0; 3usize.pow(length as u32)];
        Self { words, length, parts: Vec::new(), answers: vec![0; words.len()], tally, groups: Vec::new() }
    }

    fn part(&self, letter: u8, places: Places) -> Vec<u16> {
        let own: Vec<usize> = (0..self.length).filter(|place| places >> place & 1 == 1).collect();
        let of_word = |word: &Spelling| {
            if !word.contains(&letter) {
                return 0;
            }
            let in_word = places_of(&letter, word);
            own.iter().map(|&place| mark(place, places, in_word) as u16 * 3u16.pow(place as u32)).sum()
        };
        self.words.iter().map(of_word).collect()
    }

    /// A number for each word. Words get the same number if they would get the same marks.
    fn answers(&mut self, guess: &[u8]) -> &[u16] {
        self.answers.fill(0);
        for (place, &letter) in guess.iter().enumerate() {
            let places = places_of(&letter, guess);
            if places.trailing_zeros() as usize == place {
                let key = usize::from(letter) << self.length | usize::from(places);
                self.parts.resize(self.parts.len().max(key + 1), Vec::new());
                if self.parts[key].is_empty() {
                    self.parts[key] = self.part(letter, places);
                }
                add(&mut self.answers, &self.parts[key]);
            }
        }
        &self.answers
    }

    /// The sizes of the groups that a wrong guess leaves.
    fn groups(&mut self, guess: &[u8]) -> &[u32] {
        self.answers(guess);
        let tally = &mut self.tally[..];
        for &answer in &self.answers {
            tally[answer as usize] += 1;
        }
        // The highest number has every letter in place.
        tally[tally.len() - 1] = 0;
        self.groups.clear();
        for &answer in &self.answers {
            if tally[answer as usize] > 0 {
                self.groups.push(std::mem::take(&mut tally[answer as usize]));
            }
        }
        &self.groups
    }
}

/// A hint spends most of its time here. Iterators would be several times slower in an unoptimised build.
fn add(sums: &mut [u16], parts: &[u16]) {
    let mut at = 0;
    while at < sums.len() {
        sums[at] += parts[at];
        at += 1;
    }
}

/// The places in `guesses` of those worth trying, the most promising first. The first `left` of them are the
/// words that can be the secret.
pub fn ranked(guesses: &[Spelling], left: usize) -> Vec<usize> {
    let mut splitter = Splitter::new(&guesses[..left]);
    // No guess can beat one that may be right and tells all the others apart.
    if let Some(perfect) = (0..left.min(100)).find(|&at| splitter.groups(&guesses[at]).len() + 1 == left) {
        return vec![perfect];
    }
    let work: Vec<u32> = (0..=left).map(guesses_for).collect();
    let mut places = shortlist(guesses, left);
    places.sort_by_cached_key(|&at| {
        splitter.groups(&guesses[at]).iter().map(|&size| work[size as usize]).sum::<u32>()
    });
    places
}

/// About how many guesses it takes to find each of so many words, in all and in thousandths. One is found at
/// once and the rest next, but in a large group some take longer. Whole numbers make ties fall alike everywhere.
fn guesses_for(words: usize) -> u32 {
    let words = words.max(1) as f64;
    (1_000.0 * (2.0 * words - 1.0 + 0.1 * (words - 2.0).max(0.0) * libm::log(words))) as u32
}

/// Where there are too many to weigh, those whose letters come nearest to being in half of the words.
fn shortlist(guesses: &[Spelling], left: usize) -> Vec<usize> {
    let mut places: Vec<usize> = (0..guesses.len()).collect();
    let different = |word: &'_ Spelling| {
        (0..word.len())
            .filter(|&at| !word[..at].contains(&word[at]))
            .map(|at| usize::from(word[at]))
            .collect::<Vec<_>>()
    };
    if guesses.len() * left > MOST_PAIRS {
        let mut words_with = [0; 256];
        for letter in guesses[..left].iter().flat_map(different) {
            words_with[letter] += 1;
        }
        let worth = |letter: usize| words_with[letter].min(left - words_with[letter]);
        places.sort_by_cached_key(|&at| {
            std::cmp::Reverse(different(&guesses[at]).into_iter().map(worth).sum::<usize>())
        });
        places.truncate(MOST_PAIRS / left);
    }
    places
}

/// For a game in which any letters are a guess: changes one letter at a time, for as long as that helps.
pub fn improved(mut guess: Spelling, words: &[Spelling]) -> Spelling {
    let (mut splitter, work) = (Splitter::new(words), (0..=words.len()).map(guesses_for).collect::<Vec<_>>());
    let mut cost =
        |guess: &Spelling| splitter.groups(guess).iter().map(|&size| work[size as usize]).sum::<u32>();
    let letters: BTreeSet<u8> = words.iter().flatten().copied().collect();
    loop {
        let changes = (0..guess.len()).flat_map(|place| letters.iter().map(move |&letter| (place, letter)));
        let changed =
            changes.map(|(place, letter)| [&guess[..place], &[letter], &guess[place + 1..]].concat());
        match [guess.clone()].into_iter().chain(changed).min_by_key(&mut cost) {
            Some(better) if better != guess => guess = better,
            _ => return guess,
        }
    }
}
