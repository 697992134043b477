//! The stage of Codebreaker: the board of tries, and the notepad.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use super::status;
use crate::app::wording::{self, codes, labels};
use crate::app::{PlayView, Wait};
use crate::games::Event;
use crate::games::codebreaker::CodebreakerView;
use crate::tui::look::{Look, POINTER, across, down, prose};
use crate::tui::widgets::{Banner, PegBoard, inside, peg_board};

pub struct CodebreakerScene<'a> {
    pub round: &'a PlayView<'a>,
    pub view: &'a CodebreakerView,
    pub look: &'a Look,
}

impl CodebreakerScene<'_> {
    /// A digit that is struck out is a dash, so that it shows without colour.
    fn digit(&self, digit: u8, is_padded: bool) -> Span<'static> {
        let (palette, is_struck) = (&self.look.palette, self.view.struck[usize::from(digit)]);
        let is_pointed = self.round.pointed_digit == Some(digit);
        let face = if is_struck { "-".into() } else { digit.to_string() };
        match (is_padded, is_pointed) {
            (true, true) => Span::styled(format!("[{face}]"), self.look.selected()),
            (true, false) => {
                Span::styled(format!(" {face} "), if is_struck { palette.muted } else { palette.text.bold() })
            }
            (false, true) => Span::styled(face, self.look.selected()),
            (false, false) => Span::styled(face, if is_struck { palette.muted } else { palette.text }),
        }
    }

    fn notepad(&self, area: Rect, buf: &mut Buffer) {
        let is_big = self.look.is_large() && Banner::new("01234", self.look).is_big_in(area);
        let rows: [Rect; 2] = Layout::vertical([Length(if is_big { 8 } else { 1 }); 2])
            .spacing(1)
            .flex(Flex::Center)
            .areas(area);
        for (digits, row) in [0..5, 5..10].into_iter().zip(rows) {
            let gap = Span::raw(if is_big { "" } else { " " });
            let keys = digits.flat_map(|digit| [gap.clone(), self.digit(digit, !is_big)]).skip(1);
            Banner::new(keys.collect::<Line>(), self.look).render(row, buf);
        }
    }

    fn key_and_players(&self) -> Text<'static> {
        let Self { round, view, look } = *self;
        let key = |peg: &str, words: &str, style| Line::styled(format!("{peg} {words}"), style);
        let mut text = Text::from(vec![
            key(peg_board::EXACT, codes::EXACT, look.palette.good),
            key(peg_board::NEAR, codes::NEAR, look.palette.warm),
            Line::default(),
        ]);
        let player = |seat| {
            Line::from(vec![
                Span::raw(if seat == view.seats.turn() { POINTER } else { "" }),
                look.player(seat, round.name(seat), 20),
            ])
        };
        // The player to move comes first, so that a crowd can't push them out of view.
        text.extend(
            view.seats.round_from(view.seats.turn().0).filter(|_| view.seats.count() > 1).map(player),
        );
        text
    }

    fn news(&self) -> Line<'static> {
        let Self { round, view, look } = *self;
        let told =
            codes::first_digit(view).map(|told| Span::styled(format!("  {told}"), look.palette.gold.bold()));
        let latest = match round.news.last() {
            None => Span::raw(wording::directions_in_play(round, true)),
            Some(event @ Event::Tried(one)) => Span::styled(
                wording::event(round.game, round.players, event),
                look.palette.player(one.seat).bold(),
            ),
            Some(event) => {
                Span::styled(wording::event(round.game, round.players, event), look.palette.bad.bold())
            }
        };
        [latest].into_iter().chain(told).collect()
    }
}

/// The last row inside the border is left for the prompt.
impl Widget for CodebreakerScene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { round, view, look } = self;
        let frame = look.panel(&labels::round_title(round, look.is_small())).title(status::or(
            round,
            &codes::try_number(view),
            look,
        ));
        let typed = matches!(round.wait, Wait::Person(_)).then(|| round.entry.text());
        let board = PegBoard { view, players: round.players, typed, look };
        if look.is_small() {
            let [tries, notepad, news, _prompt] =
                Layout::vertical([Fill(1), Length(1), Length(2), Length(1)]).areas(inside(frame, area, buf));
            board.render(tries, buf);
            (0..10).map(|digit| self.digit(digit, true)).collect::<Line>().centered().render(notepad, buf);
            return prose(self.news()).centered().render(news, buf);
        }
        let [upper, lower] = down(area, [Fill(1), Length(4)]);
        let [tries, side] = across(upper, [Fill(1), Length(look.by_size(0, 25, 44))]);
        let [notepad, key] = down(side, [Length(look.by_size(0, 7, 20)), Fill(1)]);
        board.render(inside(frame, tries, buf), buf);
        self.notepad(inside(look.panel(codes::NOTEPAD), notepad, buf), buf);
        prose(self.key_and_players()).block(look.panel("").padding(Padding::horizontal(1))).render(key, buf);
        self.news().centered().render(
            inside(look.panel("").border_style(look.palette.player(view.seats.turn())), lower, buf),
            buf,
        );
    }
}
