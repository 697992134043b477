//! Searching when the answers come a guess late, or when a perk has told the secret's remainder.

use crate::games::Interval;
use crate::games::numbers::{NumbersView, reaches};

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
