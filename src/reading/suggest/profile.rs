//! What one column holds: a category repeats, a clue is longer, and dates, numbers and codes are neither.

use std::collections::HashSet;

use crate::phrases::Letter;
use crate::reading::dates;
use crate::reading::document::Row;
use crate::reading::markers::{has_full_stop, unmarked, without_unit, words};
use crate::text::is_among;

/// Even where none of them repeats, a column of these may be categories.
const USUAL_CATEGORIES: &str = "animal animals food place places thing things person people phrase event \
    movie movies film title sport sports saying song";

/// It is counted in cells.
#[derive(Clone, Default)]
pub struct Profile {
    pub rows: usize,
    pub words: usize,
    pub distinct: usize,
    /// Cells such as `pupil1`, which have letters but no word. Each counts once.
    pub codes: usize,
    pub dates: usize,
    /// Whole numbers small enough for a score.
    pub numbers: Vec<u32>,
    pub in_small_letters: usize,
    /// Whole sentences, and those with a gap to fill.
    pub prompts: usize,
    pub gaps: usize,
    /// Cells such as `otter, heron, fox`.
    pub lists: usize,
    usual_categories: usize,
    /// Words that have a letter for a tile.
    playable: usize,
    pub mean_words: f64,
}

impl Profile {
    pub fn all(rows: &[Row], least_width: usize) -> Vec<Self> {
        // A row that is there twice would make every column seem to repeat, and a heading is in no column.
        let (mut seen, has_wide) =
            (HashSet::new(), rows.iter().filter(|row| row.is_wide()).count() * 2 > rows.len());
        let is_telling =
            |row: &&Row| (row.is_wide() || !has_wide) && seen.insert(row.cells.join("\t").to_lowercase());
        let rows: Vec<&Row> = rows.iter().filter(is_telling).collect();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(1).max(least_width);
        (0..width).map(|column| Self::of(rows.iter().map(|row| row.cell(column)))).collect()
    }

    fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let (mut profile, mut lengths) = (Self::default(), Vec::new());
        let (mut distinct, mut codes) = (HashSet::new(), HashSet::new());
        for cell in cells {
            profile.rows += 1;
            let number = without_unit(cell).trim_end_matches(".0").trim_end_matches(".00");
            let whole = number.trim_matches(['#', '.', ')']);
            if let Some(number) = whole.replace(',', "").parse().ok().filter(|&number| number < 10_000_000) {
                profile.numbers.push(number);
            } else if cell.contains(|c: char| c.is_ascii_digit()) && dates::parse(cell).is_some() {
                profile.dates += 1;
            } else if has_a_word(cell) {
                let (cell, commas) = (unmarked(cell), cell.matches(',').count());
                profile.words += 1;
                profile.in_small_letters += usize::from(cell.starts_with(char::is_lowercase));
                profile.gaps += usize::from(cell.contains("___"));
                profile.prompts += usize::from(has_full_stop(cell) || cell.contains("___"));
                profile.lists += usize::from(commas > 1 && words(cell) <= 2 * (commas + 1));
                profile.usual_categories += usize::from(is_among(USUAL_CATEGORIES, cell));
                profile.playable += usize::from(cell.chars().any(|c| Letter::of(c).is_some()));
                lengths.push(words(cell));
                distinct.insert(cell.to_lowercase());
            } else if cell.contains(char::is_alphabetic) && !cell.contains('@') {
                codes.insert(cell);
            }
        }
        Self { distinct: distinct.len(), codes: codes.len(), mean_words: steady_mean(lengths), ..profile }
    }

    pub fn is_text(&self) -> bool {
        self.words * 2 > self.rows
    }

    pub fn is_playable(&self) -> bool {
        self.playable * 2 > self.words
    }

    pub fn is_empty(&self) -> bool {
        self.words + self.codes + self.dates + self.numbers.len() == 0
    }

    /// A few repeats happen in any long column, such as one of translations.
    pub fn repeats(&self) -> bool {
        self.distinct * 5 <= self.words * 4
    }

    /// Whether each value comes twice or more, on average.
    pub fn sorts_the_rows(&self) -> bool {
        self.words > 0 && self.distinct * 2 <= self.words
    }

    pub fn has_usual_categories(&self) -> bool {
        self.usual_categories * 2 > self.words
    }

    pub fn is_plainly_longer_than(&self, other: &Self) -> bool {
        self.mean_words >= other.mean_words + 1.5
            && self.mean_words >= 1.5 * other.mean_words
            && self.lists * 2 <= self.words
    }

    /// Whether it counts 1, 2, 3 down the rows, perhaps with ties.
    pub fn is_rank(&self) -> bool {
        let previous = [0].into_iter().chain(self.numbers.iter().copied());
        let mut ranks = (1..).zip(self.numbers.iter().zip(previous));
        ranks.all(|(place, (&number, previous))| number == place || (number == previous && place > 1))
    }
}

/// A length counts for at most three times the median, so one stray sentence can't make a column long.
fn steady_mean(mut lengths: Vec<usize>) -> f64 {
    lengths.sort_unstable();
    let most = lengths.get(lengths.len() / 2).map_or(0, |median| 3 * median);
    lengths.iter().map(|&length| length.min(most)).sum::<usize>() as f64 / lengths.len().max(1) as f64
}

/// `R1`, `3/4/25 (#12)`, an address and a flag such as `y` have none.
pub fn has_a_word(cell: &str) -> bool {
    let is_address =
        !cell.contains(' ') && (cell.contains("://") || (cell.contains('@') && cell.contains('.')));
    let is_word =
        |word: &str| word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    cell.len() > 1 && !is_address && cell.split_whitespace().any(is_word)
}
