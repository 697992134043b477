//! Markdown. Its entries are headings above their meanings, or else the rows of its tables, the items of its
//! lists or the lines of its paragraphs, whichever it mainly has.

mod blocks;

use std::collections::HashSet;

use blocks::{Block, Kind};

use super::lines::Lines;
use super::row::{MOST_ROWS, Row, RowKind, SAMPLE_ROWS};
use super::{Body, Document};
use crate::reading::markers::{has_full_stop, is_marked, is_plainly_longer, is_ruler, unmarked, words};
use crate::reading::{Recipe, Rejected, RowSeparator, Shape};
use crate::text::joined;

/// The parser keeps a node for each of these marks.
const MOST_MARKS: usize = 5 * MOST_ROWS;

/// A line that starts with one `#` may also be a comment in a plain list.
pub fn is_markdown(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().take(SAMPLE_ROWS).map(str::trim).collect();
    let count = |is_it: fn(&str) -> bool| lines.iter().filter(|line| is_it(line)).count();
    let are_many = |is_it| count(is_it) * 5 > 2 * count(|line| !line.is_empty() && !line.starts_with('#'));
    let is_underlined = |&at: &usize| {
        is_ruler(lines[at]) && !lines[at - 1].is_empty() && (at == 1 || lines[at - 2].is_empty())
    };
    let titles = count(|line| line.starts_with("# "));
    let has_its_marks = count(is_a_subheading) > 0
        || (titles > 0 && are_many(is_marked))
        || (titles > 2 && are_many(has_full_stop))
        || (1..lines.len()).filter(is_underlined).count() > 1
        || count(|line| line.starts_with(": ")) > 1
        || are_many(starts_in_bold_or_a_link);
    count(is_under_a_table_head) > 0 || (has_its_marks && !are_many(has_delimiters))
}

fn is_a_subheading(line: &str) -> bool {
    line.starts_with("##")
        && line.trim_start_matches('#').starts_with(' ')
        && line.contains(char::is_alphabetic)
}

fn starts_in_bold_or_a_link(line: &str) -> bool {
    unmarked(line).starts_with("**") || (unmarked(line).starts_with('[') && line.contains("]("))
}

fn is_under_a_table_head(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: ".contains(&byte))
}

/// A program puts no space after its commas.
fn has_delimiters(line: &str) -> bool {
    line.contains('\t')
        || line.split([',', ';']).skip(1).any(|cell| !cell.is_empty() && !cell.starts_with(' '))
}

pub fn read(text: &str, may_have_terms: bool) -> Result<Document, Rejected> {
    if text.bytes().filter(|byte| b"|*_[]`<>&\\~\n".contains(byte)).count() > MOST_MARKS {
        return Err(Rejected::TooManyRows);
    }
    let blocks = blocks::of(text);
    let count = |kind| blocks.iter().filter(|block| block.kind == kind).count();
    let term_level = if may_have_terms { term_level(&blocks) } else { None };
    let short_lines =
        blocks.iter().filter(|block| block.kind == Kind::Line && !is_prose(block.text())).count();
    let entries = match count(Kind::Item) {
        _ if term_level.is_some() => Kind::Line,
        items if count(Kind::TableRow) * 2 > items => Kind::TableRow,
        items if items > short_lines => Kind::Item,
        _ => Kind::Line,
    };
    let has_one_title = count(Kind::Heading(1)) == 1;
    let (mut rows, mut level_above, mut blocks) = (Vec::new(), 0, blocks.into_iter().peekable());
    while let Some(Block { line, kind, cells, rest, .. }) = blocks.next() {
        if let Kind::Heading(level) = kind {
            level_above = level;
        }
        let has_a_meaning = blocks.peek().is_some_and(|next| next.kind == Kind::Line);
        let kind = match kind {
            _ if term_level.is_some_and(|terms| level_above > terms) => RowKind::Aside,
            Kind::Heading(1) if has_one_title => RowKind::Title,
            Kind::Heading(level) if term_level == Some(level) && !has_a_meaning => RowKind::Title,
            Kind::Heading(_) => RowKind::Heading,
            Kind::TableHead if entries == Kind::TableRow => RowKind::Header,
            Kind::Item if entries == Kind::Line && term_level.is_none() => RowKind::Cells,
            _ if kind == entries && term_level.is_none_or(|terms| terms == level_above) => RowKind::Cells,
            _ => RowKind::Aside,
        };
        rows.push(Row::new(line, kind, cells).with_rest(&rest));
    }
    rows.retain(|row| row.is_wide() || !is_ruler(row.cell(0)));
    if entries == Kind::TableRow {
        let header = Some(line_up(&mut rows));
        return Ok(Document {
            header,
            is_literal: true,
            ..Document::new(Body::Rows(rows), "a Markdown table")
        });
    }
    for row in rows.iter_mut().filter(|row| row.kind == RowKind::Aside) {
        row.cells = vec![joined(row.filled().chain([&*row.rest]), " ")];
    }
    let terms = term_level
        .map(|_| Recipe::of_rows(RowSeparator::Heading).over(&Recipe::of_shape(Shape::ClueUnderWord)));
    Ok(Document {
        settled: terms.unwrap_or_default(),
        ..Document::new(Body::Lines(Lines::of_rows(rows)), "Markdown")
    })
}

fn is_prose(line: &str) -> bool {
    has_full_stop(line) || line.ends_with(':') || words(line) > 10
}

/// The level whose headings are terms: nearly all of them have a meaning under them, and no list.
fn term_level(blocks: &[Block]) -> Option<usize> {
    let sections: Vec<&[Block]> = blocks.chunk_by(|_, next| !matches!(next.kind, Kind::Heading(_))).collect();
    let is_a_term = |section: &&&[Block]| {
        let lines: Vec<&str> =
            section[1..].iter().take_while(|block| block.kind == Kind::Line).map(Block::text).collect();
        lines.first().is_some_and(|first| is_plainly_longer(first, section[0].text()))
            && (lines.len() == 1 || lines.iter().take(3).any(|line| has_full_stop(line)))
            && lines.iter().filter(|line| words(line) < 3).count() < 3
    };
    let terms_at = |level| {
        let all: Vec<_> = sections.iter().filter(|section| section[0].kind == Kind::Heading(level)).collect();
        let terms: Vec<_> = all.iter().copied().filter(is_a_term).collect();
        let with_lists = terms
            .iter()
            .filter(|section| section.iter().any(|block| matches!(block.kind, Kind::Item | Kind::TableRow)));
        let distinct = terms.iter().map(|section| section[0].text()).collect::<HashSet<_>>().len();
        if terms.len() * 2 > all.len() && with_lists.count() * 2 < terms.len() { distinct } else { 0 }
    };
    (1..=7).rev().max_by_key(|&level| terms_at(level)).filter(|&level| terms_at(level) > 1)
}

/// Gives the header of the longest table, and puts the other tables' cells under its headings. A table of
/// another shape is set aside.
fn line_up(rows: &mut [Row]) -> Vec<String> {
    let length = |table: &[Row]| table.iter().filter(|row| row.kind == RowKind::Cells).count();
    let tables: Vec<_> =
        rows.chunk_by_mut(|_, next| next.kind != RowKind::Header).filter(|table| length(table) > 0).collect();
    let header = tables
        .iter()
        .rev()
        .max_by_key(|table| length(table))
        .map(|table| table[0].cells.clone())
        .unwrap_or_default();
    for table in tables {
        let own = table[0].cells.clone();
        let named = |heading: &String| {
            own.iter().position(|other| !heading.is_empty() && other.eq_ignore_ascii_case(heading))
        };
        // A column of another name keeps its place.
        let unnamed = |at: usize| {
            own.get(at).filter(|heading| !header.contains(heading) || heading.is_empty()).map(|_| at)
        };
        let sources: Vec<_> =
            header.iter().enumerate().map(|(at, heading)| named(heading).or(unnamed(at))).collect();
        let is_alike = own.len() == header.len() || header.iter().any(|heading| named(heading).is_some());
        for row in table.iter_mut().filter(|row| row.kind == RowKind::Cells && own != header) {
            let others = (0..own.len()).filter(|&at| !sources.contains(&Some(at))).map(|at| row.cell(at));
            let cells = sources.iter().map(|source| source.map_or("", |at| row.cell(at))).chain(others);
            *row = Row::new(row.line, if is_alike { RowKind::Cells } else { RowKind::Aside }, cells)
                .with_rest(&row.rest);
        }
    }
    header
}
