//! The category and the clue above a board. A clue is wrapped, and never cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::games::board::{Board, Clue};
use crate::tui::look::{Look, clip, prose};
use crate::tui::widgets::{Banner, middle};

/// The rows, and the columns, of a big letter.
const BIG_LETTER: u16 = 4;
const MOST_BIG_LINES: usize = 3;

pub struct Clues<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
}

impl Clues<'_> {
    /// For the back of a classroom: the clue in lines of big letters, if there is room.
    fn big_lines(&self, width: u16) -> Option<Vec<String>> {
        let (Clue::Withheld { shape: clue, .. } | Clue::Shown(clue)) = &self.board.clue else { return None };
        let (most, mut lines) = (usize::from(width / BIG_LETTER), Vec::<String>::new());
        for word in clue.split(' ') {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + word.width() <= most => line.extend([" ", word]),
                _ => lines.push(word.into()),
            }
        }
        let area = Rect::new(0, 0, width, BIG_LETTER);
        let are_big = lines.iter().all(|line| Banner::new(line.as_str(), self.look).is_big_in(area));
        (self.look.is_large() && are_big && lines.len() <= MOST_BIG_LINES).then_some(lines)
    }

    /// The same before and after a withheld clue shows, so that the board stays put.
    fn clue_rows(&self, width: u16) -> u16 {
        match &self.board.clue {
            Clue::None => 0,
            Clue::Withheld { shape: clue, .. } | Clue::Shown(clue) => self.big_lines(width).map_or_else(
                || prose(&**clue).line_count(width) as u16,
                |lines| lines.len() as u16 * BIG_LETTER,
            ),
        }
    }

    pub fn height(&self, width: u16) -> u16 {
        match (self.clue_rows(width), self.board.category.is_some()) {
            (0, _) => self.look.by_size(1, 1, 6),
            (rows, true) => rows + self.look.by_size(0, 1, if rows < BIG_LETTER { 6 } else { 2 }),
            (rows, false) => rows + self.look.by_size(0, 0, 2),
        }
    }

    fn category(&self, area: Rect, buf: &mut Buffer) {
        let (Some(category), Some(labelled)) =
            (&self.board.category, crate::app::games::board::category(self.board))
        else {
            return;
        };
        let gold = self.look.palette.gold;
        let big = Banner::new(Line::styled(category.to_uppercase(), gold), self.look);
        if big.is_big_in(area) {
            big.render(area, buf);
        } else {
            Banner::new(Line::styled(clip(&labelled, area.width), gold), self.look)
                .sized_for(area.width.into())
                .render(area, buf);
        }
    }
}

impl Widget for Clues<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = self.clue_rows(area.width);
        let [category, clue] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        self.category(category, buf);
        let palette = &self.look.palette;
        let is_shown = matches!(self.board.clue, Clue::Shown(_));
        let style = if is_shown { palette.text.bold().italic() } else { palette.muted };
        let clue = if self.board.category.is_some() { clue } else { middle(area, area.width, rows) };
        if let (Some(lines), Clue::Shown(_)) = (self.big_lines(area.width), &self.board.clue) {
            for (line, row) in lines.into_iter().zip(clue.rows().step_by(BIG_LETTER.into())) {
                Banner::new(line, self.look)
                    .sized_for((area.width / BIG_LETTER).into())
                    .render(Rect { height: BIG_LETTER, ..row }, buf);
            }
            return;
        }
        let words = match &self.board.clue {
            Clue::Shown(clue) => clue.to_string(),
            Clue::None | Clue::Withheld { .. } => {
                crate::app::games::board::clue(self.board).unwrap_or_default()
            }
        };
        prose(words).style(style).centered().render(clue, buf);
    }
}
