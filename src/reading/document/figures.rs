//! Lines of scores that share no separator: a name, with figures before or after it.

use std::collections::HashSet;

use crate::reading::dates;
use crate::reading::markers::{unmarked, without_unit};

/// How many figures most lines have on each side of the name. Any others belong to the name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    before: usize,
    after: usize,
}

const MOST_ON_A_SIDE: usize = 3;
const SPACING: [char; 9] = [' ', '\t', '\u{a0}', ',', ';', ':', '=', '–', '|'];

impl Figures {
    pub fn of(sample: &[&str]) -> Self {
        let lines = sample.iter().map(|line| peeled(line, MOST_ON_A_SIDE, MOST_ON_A_SIDE));
        let counts = lines.map(|(before, _, after)| (before.len(), after.len()));
        let counts: Vec<(usize, usize)> = counts.filter(|&counts| counts != (0, 0)).collect();
        let in_nearly_all = |side: fn(&(usize, usize)) -> usize| {
            let having = |figures| counts.iter().filter(|counts| side(counts) >= figures).count();
            let is_usual = |&figures: &usize| having(figures) * 10 >= counts.len().max(1) * 9;
            (1..=MOST_ON_A_SIDE).take_while(is_usual).count()
        };
        let (before, after) = (in_nearly_all(|counts| counts.0), in_nearly_all(|counts| counts.1));
        // In "Team 1 4" and "Team 2 6", the names need their numbers.
        let names: HashSet<&str> = sample.iter().map(|line| peeled(line, before, after).1).collect();
        let ends_in_a_date =
            sample.iter().any(|line| peeled(line, 0, 1).2.iter().any(|last| dates::parse(last).is_some()));
        let is_numbered =
            after > 1 && !ends_in_a_date && (names.len() == 1 || names.len() * 2 <= sample.len());
        Self { before, after: if before + after == 0 || is_numbered { 1 } else { after } }
    }

    /// A line that lacks its figures is one cell, as a title is.
    pub fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let (before, name, after) = peeled(line, self.before, self.after);
        let has_figures = (before.len(), after.len()) == (self.before, self.after);
        if has_figures { [before, vec![name], after].concat() } else { vec![line] }
    }
}

fn is_figure(word: &str) -> bool {
    let word = word.trim_start_matches(['#', '(']).trim_end_matches(')');
    word.starts_with(|c: char| c.is_numeric()) && word.chars().all(|c| c.is_numeric() || ".,/-_".contains(c))
}

/// `Ann 4` for `1st Ann 4` or `1st place: Ann 4`.
fn without_place(line: &str) -> &str {
    let ending = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match ending.split_once(SPACING) {
        Some(("st" | "nd" | "rd" | "th", rest)) if ending.len() < line.len() => {
            unmarked(rest.strip_prefix("place").unwrap_or(rest).trim_start_matches(SPACING))
        }
        _ => line,
    }
}

/// Takes up to so many figures from each end of the line.
fn peeled(line: &str, most_before: usize, most_after: usize) -> (Vec<&str>, &str, Vec<&str>) {
    let is_ranked = !line.trim_start().trim_start_matches(char::is_numeric).starts_with('\t');
    let mut rest = without_unit(if is_ranked { without_place(unmarked(line)) } else { line.trim() });
    let (mut before, mut after) = (Vec::new(), Vec::new());
    while after.len() < most_after
        && let splits = [rest.rsplit_once(char::is_whitespace), rest.rsplit_once(SPACING)]
        && let Some((start, figure)) = splits.into_iter().flatten().find(|(_, last)| is_figure(last))
    {
        after.insert(0, figure.trim_matches(['(', ')']));
        let start = start.trim_end_matches(SPACING);
        rest = start.strip_suffix(" -").unwrap_or(start.trim_end_matches(" in")).trim_end();
    }
    while before.len() < most_before
        && let Some((figure, end)) = rest.split_once(SPACING).filter(|(first, _)| is_figure(first))
    {
        before.push(figure.trim_start_matches('#'));
        rest = end.trim_start_matches(SPACING).trim_start_matches("- ");
    }
    (before, rest, after)
}
