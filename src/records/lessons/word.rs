//! How one word has gone, and when it is due for review.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::games::teaching::Grasp;
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;

const FIRST_GAP_IN_DAYS: i32 = 7;
/// A term of thirteen weeks.
const LONGEST_GAP_IN_DAYS: i32 = 91;

fn monday_of(day: Date) -> Date {
    day.saturating_sub(i32::from(day.weekday().to_monday_zero_offset()).days())
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordMemory {
    /// As its lists have it now, or else as it was asked.
    pub phrase: Phrase,
    /// Without any, it has been deleted.
    pub lists: Vec<PackName>,
    /// Oldest first, and never empty.
    pub askings: Vec<(Date, Grasp)>,
    pub due: Date,
}

impl WordMemory {
    /// A day after `today` comes of a wrong clock, and must not hide the word until then.
    pub fn new(phrase: Phrase, lists: Vec<PackName>, mut askings: Vec<(Date, Grasp)>, today: Date) -> Self {
        let (mut due, mut gap, mut shown_on) = (None, 0, None);
        for (day, grasp) in &mut askings {
            // Its answer had been on the screen that day.
            if *grasp == Grasp::Known && shown_on == Some(*day) {
                *grasp = Grasp::Helped;
            }
            if *grasp != Grasp::Known {
                (due, gap, shown_on) = (Some(today.min(*day)), 0, Some(*day));
            } else if *day <= today && (gap == 0 || Some(*day) >= due) {
                gap = (2 * gap).clamp(FIRST_GAP_IN_DAYS, LONGEST_GAP_IN_DAYS);
                due = Some(day.saturating_add(gap.days()));
            }
        }
        Self { phrase, lists, askings, due: due.unwrap_or(today) }
    }

    pub fn known(&self) -> usize {
        self.askings.iter().filter(|&&(_, grasp)| grasp == Grasp::Known).count()
    }

    pub fn last_grasp(&self) -> Grasp {
        self.askings.last().map_or(Grasp::Known, |&(_, grasp)| grasp)
    }

    pub fn is_forgotten(&self) -> bool {
        self.last_grasp() != Grasp::Known
    }

    /// The Mondays of the weeks in which any of them was asked, oldest first.
    pub fn weeks_of<'a>(words: impl IntoIterator<Item = &'a Self>) -> Vec<Date> {
        let days: BTreeSet<Date> =
            words.into_iter().flat_map(|word| &word.askings).map(|&(day, _)| day).collect();
        let mut mondays: Vec<Date> = days.into_iter().map(monday_of).collect();
        mondays.dedup();
        mondays
    }

    pub fn in_week(&self, monday: Date) -> impl Iterator<Item = Grasp> {
        self.askings.iter().filter(move |&&(day, _)| monday_of(day) == monday).map(|&(_, grasp)| grasp)
    }

    /// The worst sorts first: by how it last went, then by how often it wasn't known, then by its due day.
    pub fn hardness(&self) -> impl Ord + use<> {
        (Reverse(self.last_grasp()), Reverse(self.askings.len() - self.known()), self.due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::teaching::Grasp::{Helped, Known, Missed};
    use crate::testing::{DAY, phrase};

    /// The days count from the first, and today is the thousandth.
    fn due_after(askings: &[(i32, Grasp)]) -> i32 {
        let askings = askings.iter().map(|&(day, grasp)| (DAY + day.days(), grasp)).collect();
        (WordMemory::new(phrase("prey"), Vec::new(), askings, DAY + 1000.days()).due - DAY).get_days()
    }

    #[test]
    fn the_gap_doubles_only_when_the_word_was_due_and_stops_at_a_term() {
        assert_eq!(due_after(&[(0, Known)]), 7);
        assert_eq!(due_after(&[(0, Known), (1, Known), (2, Known), (6, Known)]), 7);
        assert_eq!(due_after(&[(0, Known), (7, Known), (21, Known)]), 49);
        assert_eq!(due_after(&[0, 100, 200, 300, 400, 500, 600].map(|day| (day, Known))), 691);
    }

    #[test]
    fn a_word_that_was_not_known_is_due_until_it_is_known_on_another_day() {
        assert_eq!(due_after(&[(0, Known), (7, Helped)]), 7);
        assert_eq!(due_after(&[(0, Missed), (0, Known), (0, Known)]), 0);
        assert_eq!(due_after(&[(0, Known), (7, Helped), (8, Known)]), 15);
    }

    #[test]
    fn a_wrong_clock_hides_nothing_and_blocks_nothing() {
        assert_eq!([Missed, Known].map(|grasp| due_after(&[(5000, grasp)])), [1000, 1000]);
        assert_eq!(due_after(&[(999, Known), (-5000, Missed)]), -5000);
        assert_eq!(due_after(&[(5000, Missed), (999, Known)]), 1006);
    }
}
