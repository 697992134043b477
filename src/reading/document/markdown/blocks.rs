//! A Markdown text as a flat list of its headings, items, paragraphs' lines and tables' rows.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::reading::markers::words;
use crate::reading::markup::shown;

/// Deeper than any that `#` makes.
const IMPLIED_HEADING: Kind = Kind::Heading(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Heading(usize),
    Item,
    Line,
    TableHead,
    TableRow,
    /// Front matter, or a link to a part of the same text.
    Aside,
}

pub struct Block {
    pub line: usize,
    pub kind: Kind,
    pub cells: Vec<String>,
    /// What a table's row has past its header's last column.
    pub rest: String,
    /// The length of the bold text that it starts with.
    bold: usize,
}

impl Block {
    pub fn text(&self) -> &str {
        self.cells.first().map_or("", |cell| cell.trim())
    }

    /// The lines of a paragraph may be a list. But an item is wrapped onto indented lines, and the meaning of a
    /// bold term onto lines that aren't bold.
    fn goes_on(&self, next: &str) -> bool {
        let is_a_meaning = self.bold > 0 && words(&self.cells[0][self.bold..]) > 2;
        (self.kind == Kind::Item && next.starts_with(' ')) || (is_a_meaning && !next.starts_with("**"))
    }

    /// A bold line is a heading, and bold words before a sentence are its term.
    fn finish(mut self) -> Self {
        let (bold, rest) = self.cells[0].split_at(self.bold);
        if self.kind == Kind::Line && !bold.is_empty() && rest.trim_matches([' ', ':']).is_empty() {
            self.kind = IMPLIED_HEADING;
        } else if matches!(self.kind, Kind::Item | Kind::Line) && bold.ends_with(char::is_alphabetic) {
            let is_unparted =
                rest.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
            if is_unparted && words(rest) > 2 {
                self.cells[0].insert(self.bold, ':');
            }
        }
        self
    }
}

pub fn of(text: &str) -> Vec<Block> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut walk =
        Walk { text, line_ends, blocks: Vec::new(), is_bold_first: false, cell_end: 0, open_items: 0 };
    Parser::new_ext(text, options).into_offset_iter().for_each(|(event, place)| walk.take(event, place));
    let has_text = |block: &Block| {
        block.cells.iter().any(|cell| !cell.trim().is_empty()) || block.kind == Kind::TableHead
    };
    walk.blocks.into_iter().filter(has_text).map(Block::finish).collect()
}

struct Walk<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    blocks: Vec<Block>,
    is_bold_first: bool,
    cell_end: usize,
    open_items: usize,
}

impl Walk<'_> {
    fn open(&mut self, kind: Kind, at: usize) {
        let line = self.line_ends.partition_point(|&end| end < at) + 1;
        let cells =
            if matches!(kind, Kind::TableHead | Kind::TableRow) { Vec::new() } else { vec![String::new()] };
        self.blocks.push(Block { line, kind, cells, rest: String::new(), bold: 0 });
    }

    fn take(&mut self, event: Event, place: std::ops::Range<usize>) {
        let is_in_empty_item =
            self.blocks.last().is_some_and(|last| last.kind == Kind::Item && last.text().is_empty());
        let kind = match &event {
            Event::Start(Tag::Heading { level, .. }) => Kind::Heading(*level as usize),
            Event::Start(Tag::DefinitionListTitle) => IMPLIED_HEADING,
            Event::Start(Tag::Item) => {
                self.open_items += 1;
                Kind::Item
            }
            Event::Start(Tag::Paragraph) if !is_in_empty_item => Kind::Line,
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::DefinitionListDefinition) => Kind::Line,
            Event::Start(Tag::MetadataBlock(_)) => Kind::Aside,
            Event::Start(Tag::TableHead) => Kind::TableHead,
            Event::Start(Tag::TableRow) => Kind::TableRow,
            _ => return self.go_on(&event, place),
        };
        self.open(kind, place.start);
    }

    fn go_on(&mut self, event: &Event, place: std::ops::Range<usize>) {
        let Some(last) = self.blocks.last_mut() else { return };
        let (kind, is_empty) = (last.kind, last.text().is_empty());
        match event {
            // An item that is only a name heads the list inside it.
            Event::Start(Tag::List(_)) if kind == Kind::Item && self.open_items > 0 => {
                let is_a_name =
                    words(last.text()) <= 4 && !last.text().contains(" - ") && !last.text().contains(": ");
                last.kind = if is_a_name { IMPLIED_HEADING } else { kind };
            }
            Event::Start(Tag::Link { dest_url, .. })
                if kind == Kind::Item && is_empty && dest_url.starts_with('#') =>
            {
                last.kind = if self.text[place.end..].starts_with('\n') { Kind::Aside } else { kind };
            }
            Event::End(TagEnd::Item) => self.open_items -= 1,
            Event::Start(Tag::Strong) => self.is_bold_first = is_empty && !self.text[place].contains('\n'),
            Event::End(TagEnd::Strong) if self.is_bold_first => last.bold = last.cells[0].len(),
            Event::Start(Tag::TableCell) => {
                last.cells.push(String::new());
                self.cell_end = place.end;
            }
            Event::End(TagEnd::TableRow) => {
                let rest = self.text.get(self.cell_end..place.end).unwrap_or_default();
                last.rest = rest.trim_matches(['|', ' ', '\n']).into();
            }
            Event::SoftBreak | Event::HardBreak if last.goes_on(&self.text[place.end..]) => {
                last.cells[0].push(' ');
            }
            Event::SoftBreak | Event::HardBreak => self.open(kind, place.end),
            _ => self.add(&shown(event), kind, place.start),
        }
    }

    /// Code and HTML come with their line ends.
    fn add(&mut self, text: &str, kind: Kind, mut at: usize) {
        for piece in text.split_inclusive('\n') {
            self.blocks
                .last_mut()
                .and_then(|last| last.cells.last_mut())
                .into_iter()
                .for_each(|cell| cell.push_str(piece));
            at += piece.len();
            if piece.ends_with('\n') && matches!(kind, Kind::Line | Kind::Aside) {
                self.open(kind, at);
            }
        }
    }
}
