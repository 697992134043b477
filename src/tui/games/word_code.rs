//! Word Code: the rows of tiles, and beside them a keyboard that shows what is known.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cracking::{self, InPlay, Tries, TryRow};
use crate::app::games::word_code::{self as words, FLIP_TIME};
use crate::games::word_code::{Mark, TRIES_ALONE, Try, WordCode, WordCodeView};
use crate::games::{GameOptions, Move, Player, Reducer, Seats, View};
use crate::phrases::{Alphabet, Letter, Phrase};
use crate::tui::ViewState;
use crate::tui::games::{self, Drawable, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::{Finish, Sketch, Standings, Tile, TileRows, in_the_middle};

const KEYS_IN_A_ROW: u16 = 10;

impl Drawable for WordCodeView {
    fn draw(&self, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        let flipped = look.clock.progress(play.moved_at, FLIP_TIME);
        // The keyboard must not tell the marks before the tiles do.
        let known = match play.previous {
            Some(View::WordCode(before)) if flipped < 1.0 => before,
            Some(_) | None => self,
        };
        let typed = cracking::typed(play);
        let rows = (self.tries.len() + usize::from(self.secret.is_none())).max(TRIES_ALONE);
        let in_play = InPlay {
            game: self,
            tries: tries(self, rows, typed, flipped, look),
            keys: keyboard(known, look),
            side_title: "",
            side_widths: &[53, 43, 33],
            aside: words::aside(self),
            is_at_rest: flipped >= 1.0,
        };
        in_play.draw(scene, |size, _| legend(size, look), area, buf);
    }

    fn picture<'a>(&'a self, _: &'a [Player], look: &'a Look) -> Sketch<'a> {
        let rows = self.tries.len().max(1);
        Sketch::of(tries(self, rows, None, 1.0, look)).high(rows.min(TRIES_ALONE) as u16)
    }

    fn moves_made<'a>(&'a self, most: usize, look: &'a Look) -> Sketch<'a> {
        tries(self, self.tries.len(), None, 1.0, look).padded_to(most)
    }

    fn add_columns(&self, table: &mut Standings) {
        cracking::name_the_cracker(self.cracker(), table);
    }
}

fn marking(mark: Option<Mark>, look: &Look) -> (Style, Finish) {
    match mark {
        Some(Mark::InPlace) => (look.palette.good, Finish::Solid),
        Some(Mark::Elsewhere) => (look.palette.gold, Finish::Ringed),
        Some(Mark::Absent) => (look.palette.muted, Finish::Outlined),
        None => (look.palette.text, Finish::Outlined),
    }
}

fn tile(face: char, mark: Option<Mark>, look: &Look) -> Tile<'_> {
    let (colour, finish) = marking(mark, look);
    Tile::new(face, colour, finish, look)
}

pub fn in_a_line(Try { guess, answer, .. }: &Try, width: u16, look: &Look) -> Line<'static> {
    let (width, letters) = (usize::from(width) + 1, answer.len());
    let is_wide = width >= 4 * letters;
    let gap = Span::raw(if width >= 2 * letters { " " } else { "" });
    let tiles = guess.as_str().chars().zip(answer).map(|(face, &mark)| tile(face, Some(mark), look));
    tiles.flat_map(|tile| [tile.into_text(is_wide), gap.clone()]).collect()
}

/// `flipped` is how far the last try has turned over, from 0 to 1.
fn tries<'a>(
    view: &WordCodeView,
    rows: usize,
    typed: Option<&str>,
    flipped: f64,
    look: &'a Look,
) -> Tries<'a> {
    let is_shared = view.seats.count() > 1;
    let row = |place: usize| {
        let made = view.tries.get(place);
        let text = match (made, typed) {
            (Some(one), _) => one.guess.to_string(),
            (None, Some(typed)) if place == view.tries.len() => view.language.without_ligatures(typed.trim()),
            (None, _) => String::new(),
        };
        let tile = |at: usize| {
            let turned =
                if place + 1 == view.tries.len() { flipped * view.length as f64 - at as f64 } else { 1.0 };
            let mark = made.filter(|_| turned > 0.5).map(|one| one.answer[at]);
            match text.chars().nth(at) {
                None => Tile::empty(look.palette.muted, look),
                Some(_) if (0.25..0.75).contains(&turned) => {
                    Tile::new("", marking(mark, look).0, Finish::EdgeOn, look)
                }
                Some(face) => tile(face, mark, look),
            }
        };
        let by = made
            .filter(|_| is_shared)
            .map(|one| Line::styled(look.palette.mark(one.seat), look.palette.player(one.seat)));
        let aside = by.map(|by| Sketch::drawn_by(|area, buf| in_the_middle(by.left_aligned(), area, buf)));
        TryRow { tiles: (0..view.length).map(tile).collect(), aside }
    };
    Tries { rows: (0..rows).map(row).collect(), aside: (2 * u16::from(is_shared), 3), look }
}

/// A letter that is absent leaves the keyboard.
fn keyboard<'a>(view: &WordCodeView, look: &'a Look) -> TileRows<'a> {
    let in_order: Vec<Letter> = view.language.in_order(view.alphabet).collect();
    let rows: Vec<Vec<Letter>> = if look.is_compact {
        vec![in_order]
    } else if view.alphabet == Alphabet::Latin && view.language.may_be_english() {
        ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map(|row| Letter::all_in(row).collect()).into()
    } else {
        // Other languages have other layouts.
        in_order.chunks(KEYS_IN_A_ROW.into()).map(Vec::from).collect()
    };
    let key = |letter: Letter| match view.known(letter) {
        Some(Mark::Absent) => Tile::new('·', look.palette.muted, Finish::Bare, look),
        mark => tile(letter.as_char(), mark, look),
    };
    let rows = rows.into_iter().map(|row| row.into_iter().map(key).collect()).collect();
    TileRows { rows, largest: Tile::SMALL, look }
}

/// A tile of each mark, as the board has it, above what it means.
fn legend(size: Size, look: &Look) -> Sketch<'_> {
    let draw = move |area: Rect, buf: &mut Buffer| {
        let places: [Rect; 3] = Layout::horizontal([Fill(1); 3]).areas(area);
        for (mark, place) in [Mark::InPlace, Mark::Elsewhere, Mark::Absent].into_iter().zip(places) {
            let [above, below] = Layout::vertical([Fill(1), Length(1)]).areas(place);
            TileRows { rows: vec![vec![tile('A', Some(mark), look)]], largest: size, look }
                .render(above, buf);
            Line::styled(words::mark(mark), marking(Some(mark), look).0).centered().render(below, buf);
        }
    };
    Sketch::drawn_by(draw).high(size.height + 1)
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
