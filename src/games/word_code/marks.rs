//! The marks that answer a guess at a word.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Absent,
    Elsewhere,
    InPlace,
}

/// A bit for each place in a word, the first place lowest.
pub type Places = u16;

impl Mark {
    pub fn sign(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Elsewhere => '+',
            Self::InPlace => '=',
        }
    }
}

pub fn places_of<T: PartialEq>(letter: &T, word: &[T]) -> Places {
    word.iter().rev().fold(0, |places, other| places << 1 | Places::from(other == letter))
}

/// The mark at one place, given where the guess and the secret have that place's letter. Each copy in the
/// secret accounts for one in the guess: first those in place, and then the others from the left.
pub fn mark(place: usize, in_guess: Places, in_secret: Places) -> Mark {
    let earlier_copies = in_guess & !in_secret & ((1 << place) - 1);
    if in_secret >> place & 1 == 1 {
        Mark::InPlace
    } else if earlier_copies.count_ones() < (in_secret & !in_guess).count_ones() {
        Mark::Elsewhere
    } else {
        Mark::Absent
    }
}

pub fn marks<T: PartialEq>(guess: &[T], secret: &[T]) -> Vec<Mark> {
    let of_letter = |(place, letter)| mark(place, places_of(letter, guess), places_of(letter, secret));
    guess.iter().enumerate().map(of_letter).collect()
}

pub fn signs(marks: &[Mark]) -> String {
    marks.iter().map(|mark| mark.sign()).collect()
}
