//! A game's words, the hardest first, under the selected one in big letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::screens::report::{self, WordReport};
use crate::app::wording::labels;
use crate::records::report::Word;
use crate::tui::look::{Look, clip, down};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, column_widths, inside, word_and_meaning};

pub struct Report<'a> {
    pub report: &'a WordReport,
    pub look: &'a Look,
}

impl StatefulWidget for Report<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { report: WordReport { words, hardest, selected, .. }, look } = self;
        let rows = (2 * words.len() + 3).min(usize::from(area.height * 3 / 5)) as u16;
        let [stage, area] = down(area, [Fill(1), Length(if look.is_compact { area.height } else { rows })]);
        if !look.is_compact {
            word_and_meaning(&words[*selected].phrase, look).render(inside(look.panel(""), stage, buf), buf);
        }
        let longest = words.iter().map(|word| word.phrase.written().width() as u16 + 1).max();
        let phrase_width = longest.unwrap_or(0).clamp(8, area.width / 2);
        let (most, bar_width) =
            (words.iter().map(|word| word.misses).max().unwrap_or(0).max(1), usize::from(area.width / 4));
        let went = |word: &Word| match word.grasp() {
            Some(_) => report::how_it_went(word),
            None => format!("{:>2} {}", word.misses, "■".repeat((word.misses * bar_width).div_ceil(most))),
        };
        let is_of_boards = words.iter().all(|word| word.grasp().is_none());
        let heading = if is_of_boards { "Wrong letters" } else { "How it went" };
        let went_width = words.iter().map(|word| went(word).width()).fold(heading.len(), usize::max);
        let widths = [Length(phrase_width), Length(went_width as u16 + 1), Fill(1)];
        let [_, _, clue_width] = column_widths(widths, area.width - 2);
        let row = |at: usize| {
            let word = &words[at];
            let colour = match word.grasp() {
                Some(_) if at >= *hardest => look.palette.good,
                None if at >= *hardest => look.palette.muted,
                _ => look.palette.bad,
            };
            let clue = word.phrase.clue().or(word.phrase.category()).unwrap_or_default();
            Row::new([
                Line::styled(clip(word.phrase.written(), phrase_width), look.palette.text.bold()),
                Line::styled(went(word), colour),
                Line::styled(clip(clue, clue_width), look.palette.muted),
            ])
        };
        let frame = look.panel(report::REPORT).title(look.status(&labels::one_of(*selected, words.len())));
        LongTable::new(widths, words.len(), *selected, row, look)
            .header(Row::new([labels::PHRASE, heading, labels::CLUE]))
            .highlight(Style::new().bold())
            .spaced_if(true)
            .render(inside(frame, area, buf), buf, &mut state.table);
    }
}
