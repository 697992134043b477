//! What one column holds: a category repeats, a clue is longer, and dates, numbers and codes are neither.

use std::collections::HashSet;

use crate::reading::dates;
use crate::reading::markers::without_unit;
use crate::reading::prose::{is_among, is_foreign, is_sentence, words};
use crate::reading::sheet::SheetRow;

/// Even where none of them repeats, a column of these is more likely categories than phrases.
pub const USUAL_CATEGORIES: &str = "animal animals food place places thing things person people phrase event \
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
    pub sentences: usize,
    pub in_small_letters: usize,
    pub lists: usize,
    pub foreign: usize,
    pub usual_categories: usize,
    pub mean_words: f64,
}

impl Profile {
    pub fn all(body: &[&SheetRow], least_width: usize) -> Vec<Self> {
        // A row that is there twice would make every column seem to repeat.
        let mut seen = HashSet::new();
        let rows: Vec<&&SheetRow> =
            body.iter().filter(|row| seen.insert(row.cells.join("\t").to_lowercase())).collect();
        let filled_width =
            |row: &&&SheetRow| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let width = rows.iter().map(filled_width).max().unwrap_or(1).max(least_width);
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
                let (commas, is_small) = (cell.matches(',').count(), cell.starts_with(char::is_lowercase));
                profile.words += 1;
                profile.in_small_letters += usize::from(is_small);
                profile.sentences += usize::from(is_small || is_sentence(cell));
                profile.lists += usize::from(commas > 1 && words(cell) <= 2 * (commas + 1));
                profile.usual_categories += usize::from(is_among(USUAL_CATEGORIES, cell));
                profile.foreign += usize::from(is_foreign(cell));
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

    pub fn is_empty(&self) -> bool {
        self.words + self.codes + self.dates + self.numbers.len() == 0
    }

    /// A few repeats happen in any long column, such as one of translations.
    pub fn repeats(&self) -> bool {
        self.distinct * 5 <= self.words * 4
    }

    /// Titles are longer than their categories too, but they have capitals.
    pub fn is_clue_for(&self, phrases: &Self) -> bool {
        let is_longer = self.mean_words >= 2.5 && self.mean_words >= 1.5 * phrases.mean_words;
        let is_far_longer = self.mean_words >= 6.0 && self.mean_words >= 3.0 * phrases.mean_words;
        (is_far_longer || (is_longer && self.sentences * 2 > self.words))
            && self.lists * 2 <= self.words
            && phrases.usual_categories * 2 <= phrases.words
    }

    /// An idiom is longer than its English, and is still the thing to learn.
    pub fn is_translated_by(&self, other: &Self) -> bool {
        self.foreign * 2 > self.words && other.foreign == 0 && self.mean_words < 8.0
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

/// `R1`, `3/4/25 (#12)` and an address have none.
pub fn has_a_word(cell: &str) -> bool {
    let is_address =
        !cell.contains(' ') && (cell.contains("://") || (cell.contains('@') && cell.contains('.')));
    let is_word =
        |word: &str| word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    !is_address && cell.split_whitespace().any(is_word)
}
