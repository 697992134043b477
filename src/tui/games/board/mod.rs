//! The games with a board of tiles. They differ only in what stands around the board.

mod clue;
mod in_play;

use in_play::InPlay;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::prelude::Widget;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::FLIP_TIME;
use crate::games::board::Board;
use crate::games::{Player, View};
use crate::phrases::{Letter, Phrase};
use crate::tui::ViewState;
use crate::tui::games::{Drawable, Focus, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, Sketch, SolvedBoard, TileBoard, inside};

pub trait BoardGame {
    fn board(&self) -> &Board;

    fn surround<'a>(&'a self, scene: Scene<'a>) -> Surround<'a>;

    /// As [`Drawable::prompt`].
    fn own_prompt<'a>(&'a self, _: Scene<'a>, _width: u16) -> Option<Sketch<'a>> {
        None
    }
}

/// What a game puts around its board.
pub struct Surround<'a> {
    /// A panel beside the board, with what there is to win.
    pub stakes: Sketch<'a>,
    pub stakes_width: u16,
    /// Where there is no such panel, this takes the place of the board's size.
    pub short_stakes: Option<String>,
    /// In a small window, this takes the place of the news.
    pub strip: Option<Sketch<'a>>,
    /// The letters that can be called, and those that are picked but not yet on the board.
    pub alphabet: Vec<Letter>,
    pub picked: &'a [Letter],
    /// On the border under the board: after the misses, and at its right-hand end.
    pub notes: Vec<&'static str>,
    pub caption: String,
    /// In big letters under the board, in a game whose clue is the question. Its clue is then bigger too.
    pub callout: Option<String>,
}

impl<'a> Surround<'a> {
    /// With a figure for the stakes, which only a large window shows.
    pub fn new(board: &Board, (title, figure): (&'static str, u32), look: &'a Look) -> Self {
        let banner = Banner::new(Line::styled(figure.to_string(), look.palette.gold), look).sized_for(4);
        Self {
            stakes: Sketch::drawn_by(move |area, buf| {
                banner.render(inside(look.panel(title), area, buf), buf)
            })
            .high(12),
            stakes_width: look.by_size(0, 1, 36),
            short_stakes: None,
            strip: None,
            alphabet: board.keyboard(),
            picked: &[],
            notes: Vec::new(),
            caption: String::new(),
            callout: None,
        }
    }
}

impl<Game: BoardGame> Drawable for Game {
    fn draw(&self, scene: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        InPlay { scene, board: self.board() }.draw(self.surround(scene), area, buf);
    }

    fn picture<'a>(&'a self, _: &[Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(TileBoard::new(self.board(), look))
    }

    fn close_up<'a>(&'a self, focus: Option<Focus<'a>>, _: &[Player], look: &'a Look) -> Option<Sketch<'a>> {
        Some(Sketch::of(
            TileBoard::new(self.board(), look).flipping(focus?.before.and_then(View::board), 1.0),
        ))
    }

    fn draw_secrets(&self, scene: Scene, _: Style, area: Rect, buf: &mut Buffer) {
        SolvedBoard { tiles: flipping(self.board(), scene), clue: &self.board().clue, look: scene.look }
            .render(area, buf);
    }

    fn secret(&self) -> Option<String> {
        Some(self.board().filled_with([]))
    }

    fn prompt<'a>(&'a self, scene: Scene<'a>, width: u16) -> Option<Sketch<'a>> {
        self.own_prompt(scene, width)
    }
}

/// The board, with the tiles of the last move turning over.
fn flipping<'a>(board: &'a Board, Scene { play, look, .. }: Scene<'a>) -> TileBoard<'a> {
    TileBoard::new(board, look)
        .flipping(play.previous.and_then(View::board), look.clock.progress(play.moved_at, FLIP_TIME))
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let Ok(phrase) = Phrase::new("Good luck", "") else { return };
    let mut board = Board::new(&phrase);
    for letter in Letter::all_in("GOLK") {
        board.give(&phrase, letter);
    }
    TileBoard::new(&board, look).render(area, buf);
}
