//! Codebreaker: the tries with their pegs, and the notepad.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Padding, Widget};

use super::cracking::{self, InPlay, Tries, TryRow};
use crate::app::games::codebreaker as words;
use crate::games::codebreaker::{Codebreaker, CodebreakerView, LENGTH, Pegs, TRIES_ALONE, Try};
use crate::games::{GameOptions, Move, Player, Reducer, Seats};
use crate::tui::games::{Drawable, Scene};
use crate::tui::look::{Look, prose};
use crate::tui::widgets::{Finish, Sketch, Standings, Tile, TileRows, middle};
use crate::tui::{ViewState, games};

const EXACT: &str = "●";
const NEAR: &str = "○";
/// The columns that pegs need with gaps between them, and their words under them.
const ROOMY: u16 = 10;

impl Drawable for CodebreakerView {
    fn draw(&self, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        let rows = (self.tries.len() + usize::from(self.secret.is_none())).max(TRIES_ALONE);
        let in_play = InPlay {
            game: self,
            tries: tries(self, rows, cracking::typed(play), play.players, look),
            keys: notepad(self, play.draft.digit, look),
            side_title: words::NOTEPAD,
            side_widths: &[29, 22, 18],
            aside: words::first_digit(self),
            is_at_rest: true,
        };
        in_play.draw(scene, |_, width| legend(width, look), area, buf);
    }

    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(tries(self, self.tries.len().max(1), None, players, look))
    }

    fn moves_made<'a>(&'a self, most: usize, look: &'a Look) -> Sketch<'a> {
        tries(self, self.tries.len(), None, &[], look).padded_to(most)
    }

    fn add_columns(&self, table: &mut Standings) {
        cracking::name_the_cracker(self.cracker(), table);
    }
}

fn tries<'a>(
    view: &'a CodebreakerView,
    rows: usize,
    typed: Option<&str>,
    players: &'a [Player],
    look: &'a Look,
) -> Tries<'a> {
    let palette = &look.palette;
    let played = |made: &'a Try| {
        let tile = |digit: char| match digit.to_digit(10) {
            _ if Some(made.guess) == view.secret => Tile::new(digit, palette.good, Finish::Solid, look),
            Some(at) if view.struck[at as usize] => Tile::new(digit, palette.muted, Finish::Outlined, look),
            _ => Tile::new(digit, palette.player(made.seat), Finish::Solid, look),
        };
        let by = players.get(made.seat.0).filter(|_| view.seats.count() > 1);
        let aside = Sketch::drawn_by(move |area, buf| pegs(made, by, look, area, buf));
        TryRow { tiles: made.guess.to_string().chars().map(tile).collect(), aside: Some(aside) }
    };
    let to_come = |place: usize| {
        let typed = typed.filter(|_| place == view.tries.len());
        let colour = if typed.is_some() { palette.gold } else { palette.muted };
        let mut digits = typed.unwrap_or_default().chars().filter(char::is_ascii_digit);
        let tile = |_| Tile::new(String::from_iter(digits.next()), colour, Finish::Outlined, look);
        TryRow { tiles: (0..LENGTH).map(tile).collect(), aside: None }
    };
    let rows = view.tries.iter().map(played).chain((view.tries.len()..rows).map(to_come)).collect();
    Tries { rows, aside: (7, if view.seats.count() > 1 { 24 } else { 14 }), look }
}

pub fn in_a_line(made: &Try, look: &Look) -> Line<'static> {
    [Span::raw(format!("{} ", made.guess))].into_iter().chain(row_of_pegs(made.answer, "", look)).collect()
}

fn row_of_pegs(Pegs { exact, near }: Pegs, gap: &str, look: &Look) -> [Span<'static>; 3] {
    let palette = &look.palette;
    let pegs = [
        (EXACT, exact, palette.good),
        (NEAR, near, palette.warm),
        ("·", LENGTH - exact - near, palette.muted),
    ];
    pegs.map(|(peg, times, style)| Span::styled(format!("{gap}{peg}").repeat(times), style.bold()))
}

/// With whose try it was in company, and with what they mean where there is room.
fn pegs(made: &Try, by: Option<&Player>, look: &Look, area: Rect, buf: &mut Buffer) {
    let (palette, is_roomy) = (&look.palette, area.width >= ROOMY && (area.height > 1 || by.is_none()));
    let mut lines = vec![Line::from_iter(row_of_pegs(made.answer, if is_roomy { " " } else { "" }, look))];
    if is_roomy && area.height > 1 {
        let words = words::pegs(made.answer);
        let words = words.split(", ").zip([palette.good, palette.warm]);
        lines.extend(words.map(|(words, style)| Line::styled(format!(" {words}"), style)));
    }
    match by.map(|player| move |width| Span::raw(" ") + look.player(made.seat, &player.name, width)) {
        Some(name) if area.height == 1 => lines[0].extend(name(area.width.saturating_sub(6))),
        Some(name) => lines.insert(1, name(area.width.saturating_sub(1))),
        None => {}
    }
    if lines.len() > area.height.into() {
        lines.truncate(2);
    }
    let area = middle(area, area.width, lines.len() as u16);
    Text::from(lines).render(area, buf);
}

/// A digit that is struck out is a dash, so that it shows without colour.
fn notepad<'a>(view: &CodebreakerView, pointed: Option<u8>, look: &'a Look) -> TileRows<'a> {
    let key = |digit: u8| {
        let is_struck = view.struck[usize::from(digit)];
        let face = if is_struck { "-".into() } else { digit.to_string() };
        match (pointed == Some(digit), is_struck) {
            (true, _) => Tile::new(face, look.palette.accent, Finish::Solid, look),
            (false, true) => Tile::new(face, look.palette.muted, Finish::Bare, look),
            (false, false) => Tile::new(face, look.palette.text, Finish::Outlined, look),
        }
    };
    let keys: Vec<Tile> = (0..10).map(key).collect();
    TileRows { rows: keys.chunks(look.pick(10, 5)).map(Vec::from).collect(), largest: Tile::SMALL, look }
}

fn legend(width: u16, look: &Look) -> Sketch<'_> {
    let key = |peg: &str, words: &str, style| Line::styled(format!("{peg} {words}"), style);
    let keys = [key(EXACT, words::EXACT, look.palette.good), key(NEAR, words::NEAR, look.palette.warm)];
    let legend = prose(Vec::from(keys)).block(Block::new().padding(Padding::horizontal(1)));
    let height = legend.line_count(width.saturating_sub(2)) as u16;
    Sketch::of(legend).high(height)
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let Ok(secret) = "4071".parse() else { return };
    let mut game = Codebreaker::new(secret, &GameOptions::of(Seats::new(1, 1)));
    for guess in ["0123", "1045", "4061"].into_iter().flat_map(str::parse) {
        let _ = game.apply(&Move::Try(guess));
    }
    games::of(game.view()).picture(&[], look).render(area, buf);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Deal, GameKind, View};
    use crate::records::Record;
    use crate::testing::{record, setup};
    use crate::tui::tests::{look, rendered};

    #[test]
    fn all_eight_tries_show_with_their_pegs_even_in_the_smallest_window() {
        let moves = vec![Move::Try("0213".parse().unwrap()); 8];
        let game = Record {
            deal: Deal::Codebreaker("0124".parse().unwrap()),
            moves: moves.into(),
            rules: crate::games::Rules::First,
            ..record(setup(GameKind::Codebreaker, &[""]), "")
        }
        .replay()
        .unwrap();
        let View::Codebreaker(view) = game.view() else { panic!() };
        let board = rendered(tries(view, 8, None, &[], &look()), 38, 6);
        assert_eq!(board.matches(". 0 2 1 3 ●○○·").count(), 8, "{board}");
    }

    #[test]
    fn its_picture_has_only_the_tries_that_were_made() {
        let look = look();
        let picture = rendered(Sketch::drawn_by(|area, buf| sample(&look, area, buf)), 48, 3);
        assert!(picture.contains("3.") && !picture.contains("4.") && !picture.contains("more"), "{picture}");
    }
}
