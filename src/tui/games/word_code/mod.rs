//! Word Code: the rows of tiles, and beside them a keyboard that shows what is known.

mod tiles;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use tiles::{Rows, Tile, small_tile};

use crate::app::Wait;
use crate::app::games::cracking::try_number;
use crate::app::games::word_code::{self as words, FLIP_TIME};
use crate::games::word_code::{Mark, WordCode, WordCodeView};
use crate::games::{GameOptions, Move, Player, Reducer, Seats, View};
use crate::phrases::{Alphabet, Letter, Phrase};
use crate::text::joined;
use crate::tui::ViewState;
use crate::tui::games::{self, Drawable, Focus, Scene, cracking};
use crate::tui::look::{Look, prose};
use crate::tui::widgets::{Banner, Sketch, Standings, inside, middle};

const KEYS_IN_A_ROW: u16 = 10;

impl Drawable for WordCodeView {
    fn draw(&self, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        let inner = inside(scene.frame(&try_number(self)), area, buf);
        let [stage, _prompt] = Layout::vertical([Fill(1), Length(1)]).areas(inner);
        let key_width = [6, 5, 3, 2].into_iter().find(|key| {
            stage.width
                >= KEYS_IN_A_ROW * key + self.length as u16 * (key + 2 * u16::from(*key > 3)).max(3) + 2
        });
        let [rows, side] =
            Layout::horizontal([Fill(1), Length(KEYS_IN_A_ROW * key_width.unwrap_or(1) + 1)]).areas(stage);

        let typed = matches!(play.wait, Wait::Person(_)).then(|| play.draft.field.text());
        let flipped = look.clock.progress(play.moved_at, FLIP_TIME);
        Rows { view: self, typed, flipped, look }.render(rows, buf);

        // The keyboard must not tell the marks before the tiles do.
        let known = match play.previous {
            Some(View::WordCode(before)) if flipped < 1.0 => before,
            Some(_) | None => self,
        };
        let keyboard = Keyboard { view: known, key_width: key_width.unwrap_or(1), look };
        let notes = prose(notes(self, scene)).centered();
        let heights = [Length(keyboard.height()), Length(notes.line_count(side.width) as u16)];
        let [keys, below] = Layout::vertical(heights).spacing(1).flex(Flex::Center).areas(side);
        keyboard.render(keys, buf);
        notes.render(below, buf);
    }

    fn picture<'a>(&'a self, _: &'a [Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(Rows { view: self, typed: None, flipped: 1.0, look }).high(6)
    }

    fn close_up<'a>(&'a self, _: Option<Focus>, players: &'a [Player], look: &'a Look) -> Option<Sketch<'a>> {
        Some(self.picture(players, look))
    }

    fn draw_secrets(&self, scene: Scene, colour: Style, area: Rect, buf: &mut Buffer) {
        Banner::new(Line::styled(joined(&self.secret, ""), colour), scene.look).render(area, buf);
    }

    fn secret(&self) -> Option<String> {
        self.secret.as_ref().map(ToString::to_string)
    }

    fn add_columns(&self, table: &mut Standings) {
        cracking::name_the_cracker(self.cracker(), table);
    }
}

/// What the marks mean, and who plays.
fn notes(view: &WordCodeView, Scene { play, look, .. }: Scene) -> Text<'static> {
    let meaning = |mark| {
        small_tile('A', Some(mark), look)
            + Span::styled(format!(" {:<9}", words::mark(mark)), tiles::colour(Some(mark), look))
    };
    let mut text: Text =
        words::aside(view).map(|aside| Line::styled(aside, look.palette.accent.bold())).into_iter().collect();
    text.extend([Mark::InPlace, Mark::Elsewhere, Mark::Absent].map(meaning));
    if !look.is_small() {
        text.push_line(Line::default());
        text.extend(cracking::players(play, look));
    }
    text
}

struct Keyboard<'a> {
    view: &'a WordCodeView,
    key_width: u16,
    look: &'a Look,
}

impl Keyboard<'_> {
    /// Other languages have other layouts, so their letters go in dictionary order.
    fn rows(&self) -> Vec<Vec<Letter>> {
        if self.view.alphabet == Alphabet::Latin && self.view.language.may_be_english() {
            return ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map(|row| Letter::all_in(row).collect()).into();
        }
        let letters: Vec<Letter> = self.view.language.in_order(self.view.alphabet).collect();
        letters.chunks(KEYS_IN_A_ROW.into()).map(Vec::from).collect()
    }

    fn key_height(&self) -> u16 {
        if self.key_width > 3 { 3 } else { self.look.by_size(1, 2, 2) }
    }

    fn height(&self) -> u16 {
        self.rows().len() as u16 * self.key_height()
    }

    /// A letter that is absent leaves the keyboard.
    fn key(&self, letter: Letter, area: Rect, buf: &mut Buffer) {
        let (look, mark) = (self.look, self.view.known(letter));
        let face = if mark == Some(Mark::Absent) { '·' } else { letter.as_char() };
        if area.width >= 3 {
            return Tile { letter: Some(face), mark, look }.render(area, buf);
        }
        let style = small_tile(face, mark, look).style;
        Span::styled(
            face.to_string(),
            if mark == Some(Mark::Elsewhere) { style.underlined() } else { style },
        )
        .render(area, buf);
    }
}

impl Widget for Keyboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (width, height) = (self.key_width, self.key_height());
        for (letters, row) in self.rows().into_iter().zip(area.rows().step_by(height.into())) {
            let row = middle(Rect { height, ..row }.intersection(area), width * letters.len() as u16, height);
            for (letter, key) in letters.into_iter().zip(row.columns().step_by(width.into())) {
                self.key(letter, Rect { width: width.min(5), ..key }.intersection(row), buf);
            }
        }
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let options = GameOptions::of(Seats::new(1, 1));
    let Some(mut game) =
        Phrase::new("guess", "").ok().and_then(|secret| WordCode::new(&secret, &[], &options))
    else {
        return;
    };
    for guess in ["crane", "shout", "guest"] {
        let _ = game.apply(&Move::Solve(guess.into()));
    }
    games::of(game.view()).picture(&[], look).render(area, buf);
}
