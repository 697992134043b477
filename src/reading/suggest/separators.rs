//! How the lines of a text use each mark that could part their columns.

use super::evidence::{FEWEST_TELLING, MOST_TITLES, share};
use crate::reading::markers::{is_plainly_longer, unmarked, unquoted};
use crate::reading::separator::{BRACKET, DOTS, GAP};
use crate::reading::{Recipe, Separator, Shape};

const USUAL: [&str; 11] = ["\t", ";", ",", "|", "*", ":", "=", " - ", "–", "—", "→"];
/// These count only where no other separator does.
const LAST_RESORTS: [&str; 4] = [DOTS, GAP, BRACKET, "-"];
/// What runs such as `::`, `///` and `->` are made of.
const RUN_PARTS: &str = ":/|*=#~^$%@+<>-\\";

/// Any run of marks that the first lines have, and the usual separators.
pub fn candidates<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let runs = lines.iter().take(2 * MOST_TITLES).filter_map(|line| {
        let mut runs = unmarked(line).split(" # ").next()?.split(|c| !RUN_PARTS.contains(c));
        runs.find(|run| {
            (1..=6).contains(&run.len()) && !["-", "<", "://", "**", "**:", ":**", "</"].contains(run)
        })
    });
    let mut marks: Vec<&str> = runs.filter(|run| !USUAL.contains(run)).collect();
    marks.sort_unstable();
    marks.dedup();
    [&marks[..], &USUAL, &LAST_RESORTS].concat()
}

/// Whether the separator is also punctuation, and these lines could be using it as that.
pub fn may_be_punctuation(separator: &Separator, lines: &[&str]) -> bool {
    // As in `Ready, Set, Go` and `1,000 Miles`.
    let reads_as_prose = |after: &str| after.starts_with(' ') || after.starts_with("000");
    match separator.0.as_str() {
        mark @ ("," | ";") => {
            let having: Vec<&&str> = lines.iter().filter(|line| line.contains(mark)).collect();
            share(&having, |line| line.split(mark).skip(1).all(reads_as_prose)) >= 0.5
        }
        "\t" | "|" | "*" | "→" => false,
        mark => mark.chars().count() == 1 || USUAL.contains(&mark) || LAST_RESORTS.contains(&mark),
    }
}

/// How the lines use one separator.
pub struct Use {
    pub separator: Separator,
    may_be_punctuation: bool,
    /// How many lines have it, and their share of all lines but the titles.
    pub lines: usize,
    share: f64,
    commas: usize,
    /// Whether what comes after it is mostly plainly longer.
    has_clues: bool,
    mean_bytes_before: usize,
}

impl Use {
    pub fn of(mark: &str, lines: &[&str]) -> Self {
        let separator = Separator::from(mark);
        let sides = |&line| {
            let item = if separator.as_delimiter() == Some(b'\t') && unmarked(line) == line.trim() {
                line
            } else {
                unmarked(line)
            };
            separator.split_once(item).filter(|_| unquoted(item).len() == item.len())
        };
        let having: Vec<(&str, &str)> = lines.iter().filter_map(sides).collect();
        let above = lines.iter().take_while(|line| sides(line).is_none()).count();
        let may_be_punctuation = may_be_punctuation(&separator, lines);
        let most_titles = MOST_TITLES.min(having.len() / if may_be_punctuation { 2 } else { 1 });
        let titles = if above <= most_titles { above } else { 0 };
        Self {
            may_be_punctuation,
            lines: having.len(),
            commas: having.iter().map(|(_, after)| 1 + after.matches(',').count()).sum(),
            share: having.len() as f64 / (lines.len() - titles).max(1) as f64,
            has_clues: share(&having, |(before, after)| is_plainly_longer(after, before)) >= 0.6,
            mean_bytes_before: having.iter().map(|(before, _)| before.len()).sum::<usize>()
                / having.len().max(1),
            separator,
        }
    }

    pub fn recipe(&self) -> Recipe {
        Recipe::of_shape(Shape::Columns(self.separator.clone()))
    }

    /// The one that comes first in the lines parts the others' cells. A comma is the likeliest to be
    /// punctuation, and a tab the least.
    pub fn order(&self) -> impl Ord + use<> {
        (self.is_a_last_resort(), self.separator.0 != "\t", self.is_a_typed_comma(), self.mean_bytes_before)
    }

    pub fn is_a_last_resort(&self) -> bool {
        let mark = self.separator.0.as_str();
        LAST_RESORTS.contains(&mark) || (mark.len() == 1 && !USUAL.contains(&mark))
    }

    pub fn is_a_typed_comma(&self) -> bool {
        self.may_be_punctuation && self.separator.as_delimiter().is_some()
    }

    pub fn is_shared(&self) -> bool {
        match self.may_be_punctuation {
            false => self.share > 0.5,
            true if self.has_clues => {
                self.lines > 1 && self.share > if self.is_a_typed_comma() { 0.79 } else { 0.5 }
            }
            true if self.is_a_typed_comma() || self.separator.0 == "-" => {
                (self.lines >= FEWEST_TELLING || (self.lines > 1 && self.commas > 4)) && self.share > 0.79
            }
            true => self.lines > 1 && self.share > 0.79,
        }
    }

    pub fn is_frequent(&self) -> bool {
        let is_telling = self.has_clues || !self.may_be_punctuation || self.share > 0.5;
        self.lines > 1
            && self.share >= 0.25
            && is_telling
            && !self.is_a_typed_comma()
            && !self.is_a_last_resort()
    }

    /// A line at the top that ends in a number may be a title.
    pub fn is_in_every_score(&self, lines: &[&str]) -> bool {
        let mut scored = lines.iter().skip(1).filter(|line| line.trim_end().ends_with(char::is_numeric));
        scored.all(|line| self.separator.split_once(line).is_some())
    }
}
