//! Searching when the answers come a guess late, or when a perk has told the secret's remainder.

use crate::games::Interval;
use crate::games::numbers::NumbersView;

/// The most numbers that so many guesses are sure to search with late answers: 0, 1, 2, 4, 7, 12, ...
/// A guess is one of them, the next guess goes into the larger side, and it may turn out wasted.
fn reaches() -> impl Iterator<Item = i64> {
    std::iter::successors(Some((0, 1)), |&(reach, next)| Some((next, 1 + reach + next)))
        .map(|(reach, _)| reach)
}

/// The guesses that are sure to find one of `size` numbers.
pub fn guesses_needed(size: i64, is_late: bool) -> u32 {
    if is_late { reaches().take_while(|&reach| reach < size).count() as u32 } else { size.ilog2() + 1 }
}

/// The numbers of `open` that the next guess should be among: those with the known remainder, and on
/// the larger side of a guess that still waits for its answer.
pub fn worth_guessing(view: &NumbersView, open: Interval) -> Vec<i64> {
    let numbers = (open.min()..=open.max())
        .filter(|&number| view.has_the_remainder(number) && Some(number) != view.unanswered);
    let (below, above): (Vec<i64>, Vec<i64>) = numbers.partition(|&number| Some(number) < view.unanswered);
    if below.len() > above.len() { below } else { above }
}

pub fn best(view: &NumbersView, open: Interval) -> Option<i64> {
    let numbers = worth_guessing(view, open);
    let size = numbers.len() as i64;
    let below = if view.is_late { reaches().take_while(|&reach| reach < size).last()? } else { size / 2 };
    numbers.get(below as usize).copied()
}
