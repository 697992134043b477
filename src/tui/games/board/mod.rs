//! The games with a board of tiles. They differ only in what stands around the board.

mod in_play;

use in_play::InPlay;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::prelude::Widget;

use crate::games::Player;
use crate::games::board::{Board, Call};
use crate::phrases::{Letter, Phrase};
use crate::tui::ViewState;
use crate::tui::games::{Drawable, Focus, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, Finish, Sketch, Tile, TileBoard, TileRows};

pub trait BoardGame {
    fn board(&self) -> &Board;

    /// `stage` is the room for the board and its stakes together.
    fn surround<'a>(&'a self, scene: Scene<'a>, stage: Rect) -> Surround<'a>;

    /// As [`Drawable::prompt`].
    fn own_prompt<'a>(&'a self, _: Scene<'a>, _width: u16) -> Option<Sketch<'a>> {
        None
    }
}

/// What a game puts around its board.
#[derive(Default)]
pub struct Surround<'a> {
    pub stakes: Option<Stakes<'a>>,
    /// In the compact layout these take the place of the board's size, and of the news.
    pub short_stakes: Option<String>,
    pub strip: Option<Sketch<'a>>,
    /// There, this takes the place of all between the board and the prompt.
    pub short_table: Option<Sketch<'a>>,
    /// In the regular layout, this takes the place of the board's size.
    pub status: Option<String>,
    /// The letters that can be called, and those that are picked but not yet on the board.
    pub alphabet: Vec<Letter>,
    pub picked: &'a [Letter],
    /// On the border under the board: after the misses, and at its right-hand end.
    pub notes: Vec<&'static str>,
    pub caption: String,
    pub is_the_clue_a_question: bool,
}

/// A panel beside the board, with what there is to win.
pub struct Stakes<'a> {
    pub title: &'static str,
    pub picture: Sketch<'a>,
    pub width: u16,
}

impl<'a> Stakes<'a> {
    pub fn figure(title: &'static str, figure: u32, stage: Rect, look: &'a Look) -> Self {
        const DIGITS: u16 = 4;
        let picture = Sketch::of(Banner::new(figure, look.palette.gold, look).sized_for(DIGITS));
        Self { title, picture, width: (stage.width / 4).max(4 * DIGITS + 2) }
    }
}

impl<Game: BoardGame> Drawable for Game {
    fn draw(&self, scene: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        InPlay { scene, board: self.board() }.draw(self, area, buf);
    }

    fn picture<'a>(&'a self, _: &[Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(TileBoard::new(self.board(), look))
    }

    /// The letters in the order of their calling, with the misses in outline.
    fn moves_made<'a>(&'a self, most: usize, look: &'a Look) -> Sketch<'a> {
        const IN_A_ROW: usize = 5;
        let tile = |call: &Call| match call.tiles {
            0 => Tile::new(call.letter, look.palette.bad, Finish::Outlined, look),
            _ => Tile::new(call.letter, look.palette.good, Finish::Solid, look),
        };
        let mut tiles: Vec<Tile> = self.board().calls.iter().map(tile).collect();
        tiles.resize(most.next_multiple_of(IN_A_ROW), Tile::new(' ', look.palette.muted, Finish::Bare, look));
        let rows: Vec<Vec<Tile>> = tiles.chunks(IN_A_ROW).map(Vec::from).collect();
        let height = rows.len() as u16;
        Sketch::of(TileRows { rows, largest: Tile::SMALL, look }).high(height)
    }

    fn close_up<'a>(&'a self, focus: Focus<'a>, _: &[Player], look: &'a Look) -> Option<Sketch<'a>> {
        Some(Sketch::of(TileBoard::new(self.board(), look).flipping(focus.before.board(), 1.0)))
    }

    fn prompt<'a>(&'a self, scene: Scene<'a>, width: u16) -> Option<Sketch<'a>> {
        self.own_prompt(scene, width)
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let Ok(phrase) = Phrase::new("Good luck", "") else { return };
    let mut board = Board::new(&phrase);
    for letter in Letter::all_in("GOLK") {
        board.give(&phrase, letter);
    }
    TileBoard::new(&board, look).render(area, buf);
}
