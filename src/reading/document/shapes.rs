//! Lines of text as rows, in each of the shapes that a recipe can name.

use super::columns::Splitter;
use super::figures::Figures;
use super::lines::{Lines, TextLine};
use super::row::{MOST_LINES_IN_A_ROW, Row, RowKind, SAMPLE_ROWS};
use super::terms::Terms;
use crate::reading::markers::unquoted;
use crate::reading::{Recipe, RowSeparator, Shape, Subject};
use crate::text::joined;

pub fn rows<'a>(lines: &'a Lines, recipe: &'a Recipe) -> Box<dyn Iterator<Item = Row> + 'a> {
    let lines = lines.iter(recipe);
    match &recipe.shape {
        None | Some(Shape::WholeLines) => Box::new(whole_lines(lines)),
        Some(Shape::Columns(separator)) => Box::new(Splitter::new(separator, recipe).rows(lines)),
        Some(Shape::ClueUnderWord) => Box::new(
            Terms::Parted(recipe.row_separator.clone().unwrap_or(RowSeparator::Line))
                .rows(lines, recipe.skip),
        ),
        Some(Shape::Labelled) => Box::new(Terms::labelled(lines.clone()).rows(lines, recipe.skip)),
        Some(Shape::Lists) => Box::new(lines.flat_map(named_list)),
        Some(Shape::NameAndNumbers) => {
            let sample: Vec<&str> = lines.clone().take(SAMPLE_ROWS).map(|line| line.text).collect();
            let figures = Figures::of(&sample);
            Box::new(lines.map(move |line| line.row(figures.cells(line.text))))
        }
    }
}

pub fn description(recipe: &Recipe, subject: Subject) -> String {
    let shape = match &recipe.shape {
        None | Some(Shape::WholeLines) => format!("one {} a row", subject.main_role()),
        Some(Shape::Columns(separator)) => format!("columns parted by {separator}"),
        Some(Shape::ClueUnderWord) => "each clue under its word".into(),
        Some(Shape::Labelled) => "labelled lines".into(),
        Some(Shape::Lists) => "a list of phrases on each line".into(),
        Some(Shape::NameAndNumbers) => "names and numbers".into(),
    };
    match &recipe.row_separator {
        Some(RowSeparator::Mark(mark)) => format!("{shape} and rows parted by {mark}"),
        _ => shape,
    }
}

/// A heading and its items for `Animals: otter, heron`.
fn named_list(line: TextLine<'_>) -> impl Iterator<Item = Row> {
    let is_an_entry = line.kind == RowKind::Cells;
    let named = line.text.split_once(':').filter(|_| is_an_entry);
    let items = named
        .map_or(line.text, |(_, items)| items)
        .splitn(if is_an_entry { usize::MAX } else { 1 }, [',', ';']);
    let heading = named.map(|(name, _)| line.heading(name));
    heading.into_iter().chain(items.map(move |item| line.row([unquoted(item.trim())])))
}

/// A spreadsheet quotes a cell that has a line break, even in its only column.
fn whole_lines<'a>(mut lines: impl Iterator<Item = TextLine<'a>> + Clone) -> impl Iterator<Item = Row> {
    let has_a_lone_quote = |line: &TextLine| line.text.matches('"').count() % 2 == 1;
    std::iter::from_fn(move || {
        let line = lines.next()?;
        if !(line.text.starts_with('"') && has_a_lone_quote(&line)) {
            return Some(line.whole());
        }
        let closing =
            lines.clone().take(MOST_LINES_IN_A_ROW).enumerate().find(|(_, next)| has_a_lone_quote(next));
        let Some((at, last)) = closing.filter(|(_, last)| last.text.ends_with('"')) else {
            return Some(line.whole());
        };
        let text = joined([line].into_iter().chain(lines.by_ref().take(at + 1)).map(|line| line.text), " ");
        Some(Row { last_line: last.number, ..TextLine { text: &text, ..line }.whole() })
    })
}
