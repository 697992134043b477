//! Codebreaker: the tries with their pegs, and the notepad.

mod pegs;
mod tile;

use pegs::PegRows;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use crate::app::games::cracking::try_number;
use crate::app::games::{codebreaker as words, sentence};
use crate::app::{PlayView, Wait};
use crate::games::codebreaker::{Codebreaker, CodebreakerView};
use crate::games::{Event, GameOptions, Move, Player, Reducer, Seats};
use crate::text::joined;
use crate::tui::games::{Drawable, Focus, Scene, cracking};
use crate::tui::look::{Look, across, down, prose};
use crate::tui::widgets::{Banner, Sketch, Standings, inside};
use crate::tui::{ViewState, games};

impl Drawable for CodebreakerView {
    fn draw(&self, scene: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        let frame = scene.frame(&try_number(self));
        InPlay { play: scene.play, view: self, look: scene.look }.draw(frame, area, buf);
    }

    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(PegRows { view: self, players, typed: None, look })
    }

    fn close_up<'a>(&'a self, _: Option<Focus>, players: &'a [Player], look: &'a Look) -> Option<Sketch<'a>> {
        Some(self.picture(players, look))
    }

    fn draw_secrets(&self, scene: Scene, colour: Style, area: Rect, buf: &mut Buffer) {
        Banner::new(Line::styled(joined(self.secret, ""), colour), scene.look).render(area, buf);
    }

    fn secret(&self) -> Option<String> {
        self.secret.map(String::from)
    }

    fn add_columns(&self, table: &mut Standings) {
        cracking::name_the_cracker(self.cracker(), table);
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let Ok(secret) = "4071".parse() else { return };
    let mut game = Codebreaker::new(secret, &GameOptions::of(Seats::new(1, 1)));
    for guess in ["0123", "1045", "4061"].into_iter().flat_map(str::parse) {
        let _ = game.apply(&Move::Try(guess));
    }
    games::of(game.view()).picture(&[], look).render(area, buf);
}

struct InPlay<'a> {
    play: &'a PlayView<'a>,
    view: &'a CodebreakerView,
    look: &'a Look,
}

impl InPlay<'_> {
    /// A digit that is struck out is a dash, so that it shows without colour.
    fn digit(&self, digit: u8) -> Span<'static> {
        let (palette, is_struck) = (&self.look.palette, self.view.struck[usize::from(digit)]);
        let face = if is_struck { "-".into() } else { digit.to_string() };
        if self.play.draft.digit == Some(digit) {
            Span::styled(format!("[{face}]"), self.look.selected())
        } else {
            Span::styled(format!(" {face} "), if is_struck { palette.muted } else { palette.text.bold() })
        }
    }

    fn notepad(&self, area: Rect, buf: &mut Buffer) {
        let (look, palette) = (self.look, &self.look.palette);
        let height = if look.is_wide() { 5 } else { 1 };
        let rows: [Rect; 2] = Layout::vertical([Length(height); 2]).spacing(1).flex(Flex::Center).areas(area);
        for (digits, row) in [0..5, 5..10].into_iter().zip(rows) {
            if !look.is_wide() {
                digits.map(|digit| self.digit(digit)).collect::<Line>().centered().render(row, buf);
                continue;
            }
            let keys: [Rect; 5] = Layout::horizontal([Fill(1); 5]).areas(row);
            for (digit, key) in digits.zip(keys) {
                let is_pointed = self.play.draft.digit == Some(digit);
                let (face, style) = if self.view.struck[usize::from(digit)] {
                    ("-".into(), palette.muted)
                } else {
                    (digit.to_string(), palette.text)
                };
                let frame = Block::bordered().border_type(BorderType::Thick).border_style(palette.accent);
                let inner = frame.inner(key);
                if is_pointed {
                    frame.render(key, buf);
                }
                Banner::new(Line::styled(face, style), look).render(inner, buf);
            }
        }
    }

    fn key_and_players(&self) -> Text<'static> {
        let Self { play, look, .. } = *self;
        let key = |peg: &str, words: &str, style| Line::styled(format!("{peg} {words}"), style);
        let mut text = Text::from(vec![
            key(pegs::EXACT, words::EXACT, look.palette.good),
            key(pegs::NEAR, words::NEAR, look.palette.warm),
            Line::default(),
        ]);
        text.extend(cracking::players(play, look));
        text
    }

    fn news(&self) -> Line<'static> {
        let Self { play, view, look } = *self;
        let told =
            words::first_digit(view).map(|told| Span::styled(format!("  {told}"), look.palette.gold.bold()));
        let told_of = |event: &Event| {
            let colour = event.seat.map_or(look.palette.bad, |seat| look.palette.player(seat));
            Span::styled(sentence(event, play.players), colour.bold())
        };
        let latest = play.news.last().map_or_else(|| Span::raw(play.directions(true)), told_of);
        [latest].into_iter().chain(told).collect()
    }

    fn draw(self, frame: Block, area: Rect, buf: &mut Buffer) {
        let Self { play, view, look } = self;
        let typed = matches!(play.wait, Wait::Person(_)).then(|| play.draft.field.text());
        let rows = PegRows { view, players: play.players, typed, look };
        if look.is_small() {
            let [tries, notepad, news, _prompt] =
                Layout::vertical([Fill(1), Length(1), Length(2), Length(1)]).areas(inside(frame, area, buf));
            rows.render(tries, buf);
            (0..10).map(|digit| self.digit(digit)).collect::<Line>().centered().render(notepad, buf);
            return prose(self.news()).centered().render(news, buf);
        }
        let [upper, lower] = down(area, [Fill(1), Length(4)]);
        let [tries, side] =
            across(upper, [Fill(1), Length(if look.is_wide() { look.by_size(0, 27, 42) } else { 19 })]);
        let [notepad, key] = down(side, [Length(if look.is_wide() { 13 } else { 5 }), Fill(1)]);
        rows.render(inside(frame, tries, buf), buf);
        self.notepad(inside(look.panel(words::NOTEPAD), notepad, buf), buf);
        prose(self.key_and_players()).block(look.panel("").padding(Padding::horizontal(1))).render(key, buf);
        let frame = look.panel("").border_style(look.palette.player(view.seats.turn()));
        self.news().centered().render(inside(frame, lower, buf), buf);
    }
}
