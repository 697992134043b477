//! Three screens of word lists: the packs, a folder, and one pack.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::screens::words::{self as state, sentences};
use crate::app::wording::{self, labels};
use crate::app::{Data, MenuItem};
use crate::games::board::Board;
use crate::phrases::Phrase;
use crate::text::grouped;
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, TextField, TileBoard, column_widths, inside};

/// The rows that decide the columns' widths.
const SAMPLE: usize = 40;

pub struct Shelf<'a> {
    pub shelf: &'a state::Shelf,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl StatefulWidget for Shelf<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let shelf = self.shelf;
        let (look, packs, title) =
            (self.look, state::Shelf::packs(self.data), labels::menu_label(MenuItem::Words));
        let [list, side] = across(area, [Fill(1), Length(look.pick(1, area.width / 2))]);
        let row = |at: usize| {
            let (pack, palette) = (packs[at], &look.palette);
            let colour = if pack.name.is_bundled() { palette.muted } else { palette.good };
            let size = Line::raw(grouped(pack.phrases as i64)).right_aligned();
            Row::new([pack.name.as_str().into(), size, Line::styled(wording::origin(pack), colour)])
        };
        LongTable::new([Fill(1), Length(7), Length(8)], packs.len(), shelf.selected(self.data), row, look)
            .header(Row::new(["Lists", "Phrases"]))
            .spaced_if(true)
            .render(inside(look.panel(title), list, buf), buf, &mut state.table);
        if look.is_compact {
            return;
        }
        let inner = inside(look.panel("Your own words").padding(Padding::uniform(1)), side, buf);
        let way = |(key, what)| {
            let key = Span::styled(format!("{key}  "), look.palette.gold.bold());
            [key + Span::raw(what), Line::default()]
        };
        let mut text: Text = sentences::WAYS_IN.into_iter().flat_map(way).collect();
        text.push_line(Line::styled("For example:", look.palette.muted));
        text.extend(sentences::EXAMPLE.map(|line| Line::styled(line, look.palette.cool)));
        prose(text).render(inner, buf);
    }
}

pub struct Browser<'a> {
    pub browser: &'a state::Browser,
    pub look: &'a Look,
}

impl StatefulWidget for Browser<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let browser = self.browser;
        let (look, entries) = (self.look, browser.matches());
        let [typed, list] = down(area, [Length(3), Fill(1)]);
        let typed = inside(look.panel("Find a file").padding(Padding::horizontal(1)), typed, buf);
        let field = TextField::new(&browser.typed, look).placeholder("part of a name, or a path");
        field.render(typed, buf, &mut state.cursor);
        let colour = |at: usize| if entries[at].is_folder { look.palette.cool } else { look.palette.text };
        let row = |at: usize| Row::new([entries[at].label()]).style(colour(at));
        // The end of a path tells most.
        let folder: String =
            clip(&browser.folder.chars().rev().collect::<String>(), area.width - 4).chars().rev().collect();
        let table = LongTable::new([Fill(1)], entries.len(), browser.selected, row, look);
        table.render(inside(look.panel(&folder), list, buf), buf, &mut state.table);
    }
}

pub struct Editor<'a> {
    pub editor: &'a state::Editor,
    pub look: &'a Look,
}

impl StatefulWidget for Editor<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let editor = self.editor;
        let (look, phrases) = (self.look, &editor.phrases);
        let [list, detail] = down(area, [Fill(1), Length(look.pick(1, area.height * 2 / 5))]);
        let Some(phrase) = phrases.get(editor.selected) else {
            let frame = look.panel(editor.name.as_str());
            return prose("No phrases yet.").centered().block(frame).render(area, buf);
        };
        let status = look.status(&labels::one_of(editor.selected, phrases.len()));
        let frame = look.panel(&clip(editor.name.as_str(), area.width / 2)).title(status);
        let widths = widths(phrases, area.width);
        let room = column_widths(widths, area.width - 2);
        let row =
            |at: usize| phrase_row(at, sentences::cells(&phrases[at], editor.shows_answers), room, look);
        LongTable::new(widths, phrases.len(), editor.selected, row, look).header(header()).render(
            inside(frame, list, buf),
            buf,
            &mut state.table,
        );
        if look.is_compact {
            return;
        }
        let mut board = Board::new(phrase);
        if editor.shows_answers {
            board.reveal_all(phrase);
        }
        let inner = inside(look.panel(phrase.category().unwrap_or_default()), detail, buf);
        let clue = crate::app::games::board::clue(&board).unwrap_or_default();
        let clue = prose(clue).style(look.palette.gold).centered();
        let [tiles, clue_area] =
            Layout::vertical([Fill(1), Length(clue.line_count(inner.width) as u16)]).areas(inner);
        TileBoard::new(&board, look).render(tiles, buf);
        clue.render(clue_area, buf);
    }
}

fn phrase_row(at: usize, [text, clue, category]: [String; 3], room: [u16; 4], look: &Look) -> Row<'static> {
    let palette = &look.palette;
    Row::new([
        Line::styled((at + 1).to_string(), palette.muted).right_aligned(),
        Line::styled(clip(&text, room[1]), palette.cool.bold()),
        clip(&clue, room[2]).into(),
        Line::styled(clip(&category, room[3]), palette.gold),
    ])
}

fn header() -> Row<'static> {
    Row::new(["", labels::PHRASE, labels::CLUE, labels::CATEGORY])
}

/// The clue gets what the others leave.
fn widths(phrases: &[Phrase], room: u16) -> [Constraint; 4] {
    let widest = |cell: fn(&Phrase) -> Option<&str>| {
        phrases.iter().take(SAMPLE).filter_map(cell).map(|text| text.width() as u16).max()
    };
    let text = widest(|phrase| Some(phrase.written())).unwrap_or(0).clamp(8, room * 2 / 5);
    let category = widest(Phrase::category).map_or(0, |widest| widest.max(8).min(room / 5));
    [Length(phrases.len().to_string().len() as u16 + 1), Length(text + 1), Fill(1), Length(category)]
}
