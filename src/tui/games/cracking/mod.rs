//! What the games draw alike in which all players crack one secret.

mod tries;

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
pub use tries::{MOST_ROWS_WANTED, Tries, TryRow};

use crate::app::games::{cracking as words, sentence};
use crate::app::{PlayView, Wait};
use crate::games::Seat;
use crate::games::cracking::Cracking;
use crate::tui::games::Scene;
use crate::tui::look::{Look, POINTER, across, down};
use crate::tui::widgets::{Finish, Sketch, Standings, Tile, TileRows, in_the_middle, inside};

/// The tries, and beside them the keys, the legend and the players.
pub struct InPlay<'a, Guess, Answer> {
    pub game: &'a Cracking<Guess, Answer>,
    pub tries: Tries<'a>,
    pub keys: TileRows<'a>,
    pub side_title: &'static str,
    /// The widest first. The side gives way where that makes the tiles bigger.
    pub side_widths: &'static [u16],
    /// What sets this game apart from the usual one.
    pub aside: Option<String>,
    /// The news and the answer wait until the last try has stopped moving.
    pub is_at_rest: bool,
}

impl<'a, Guess: Clone + PartialEq + Display, Answer> InPlay<'a, Guess, Answer> {
    /// `legend` is given the size of the board's tiles, and the width that it has.
    pub fn draw(
        self,
        scene: Scene<'a>,
        legend: impl Fn(Size, u16) -> Sketch<'a>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Scene { play, look, prompt_rows, .. } = scene;
        let (try_number, news) = (words::try_number(self.game), self.news(scene));
        let framed =
            |area: Rect, buf: &mut Buffer| inside(scene.frame(&[&try_number], area.width), area, buf);
        if look.is_compact {
            let inner = framed(area, buf);
            let [tries, keys, foot, _prompt] =
                Layout::vertical([Fill(1), Length(1), Length(2), Length(1)]).areas(inner);
            let legend = legend(self.tries.fit(tries).0, inner.width);
            self.tries.render(tries, buf);
            self.keys.render(keys, buf);
            let is_under_way = !self.game.tries.is_empty() && self.game.secret.is_none();
            if !is_under_way || self.aside.is_some() || play.cost().is_some() {
                return in_the_middle(news, foot, buf);
            }
            return legend.render(foot, buf);
        }
        let [upper, lower] = down(area, [Fill(1), Length(prompt_rows + 3)]);
        let splits = self.side_widths.iter().rev().map(|&width| across(upper, [Fill(1), Length(width)]));
        let tile_area =
            |[tries, _]: &[Rect; 2]| Rect::from(self.tries.fit(look.panel("").inner(*tries)).0).area();
        let [tries, side] = splits.max_by_key(tile_area).unwrap_or([upper, Rect::ZERO]);
        let (tries, answer) = (framed(tries, buf), self.answer(look));
        let side =
            inside(look.panel(if answer.is_some() { words::ANSWER } else { self.side_title }), side, buf);
        let (legend, players) =
            (legend(self.tries.fit(tries).0, side.width), players(play, look, side.width));
        let keys_height =
            self.keys.height(Rect { height: side.height.saturating_sub(legend.height + 2), ..side });
        let [keys, legend_area, players_area] = Layout::vertical(
            [keys_height.max(Tile::MEDIUM.height), legend.height, players.len() as u16].map(Length),
        )
        .flex(Flex::SpaceAround)
        .areas(side);
        self.tries.render(tries, buf);
        answer.unwrap_or(self.keys).render(keys, buf);
        legend.render(legend_area, buf);
        in_the_middle(players, players_area, buf);
        let frame = look.panel("").border_style(look.palette.player(self.game.seats.turn()));
        in_the_middle(news, Rect { height: 1, ..inside(frame, lower, buf) }, buf);
    }

    fn answer(&self, look: &'a Look) -> Option<TileRows<'a>> {
        let secret = self.game.secret.as_ref().filter(|_| self.is_at_rest)?.to_string();
        let colour = if self.game.cracker().is_some() { look.palette.good } else { look.palette.bad };
        let tiles = secret.chars().map(|face| Tile::new(face, colour, Finish::Solid, look)).collect();
        Some(TileRows { rows: vec![tiles], largest: Tile::LARGE, look })
    }

    fn news(&self, scene @ Scene { play, look, .. }: Scene) -> Line<'static> {
        let palette = &look.palette;
        let latest = match (self.game.cracker(), play.latest_news()) {
            _ if !self.is_at_rest => Span::default(),
            (Some(seat), _) => Span::styled(
                format!("{} {}.", play.name(seat), words::effort(self.game, seat)),
                palette.player(seat).bold(),
            ),
            (None, Some(event)) => {
                let colour = event.seat.map_or(palette.bad, |seat| palette.player(seat));
                Span::styled(sentence(event, play.players), colour.bold())
            }
            (None, None) => Span::raw(play.directions(true)),
        };
        let cost = if self.is_at_rest { scene.cost() } else { Line::default() };
        let aside = self.aside.as_ref().map(|aside| Span::styled(format!("  {aside}"), palette.gold.bold()));
        [latest].into_iter().chain(cost).chain(aside).collect()
    }
}

/// What is being typed, for the row after the last try.
pub fn typed<'a>(play: &'a PlayView) -> Option<&'a str> {
    matches!(play.wait, Wait::Person(_)).then(|| play.draft.field.text())
}

/// The player to move comes first, so that a crowd can't push them out of view. Alone, there is no list.
fn players(play: &PlayView, look: &Look, width: u16) -> Vec<Line<'static>> {
    const MOST_LISTED: usize = 4;
    let seats = play.view.seats();
    let player = |seat| {
        let pointer = if seat == seats.turn() { POINTER } else { "" };
        Span::raw(pointer) + look.player(seat, play.name(seat), width.saturating_sub(4))
    };
    let listed = if seats.count() == 1 { 0 } else { MOST_LISTED };
    seats.round_from(seats.turn().0).take(listed).map(player).collect()
}

pub fn name_the_cracker(cracker: Option<Seat>, table: &mut Standings) {
    if let Some(cracker) = cracker
        && table.rows.len() > 1
    {
        let outcome = Line::styled(words::outcome(true), table.look.palette.good);
        table.make_room(outcome.width() as u16);
        table.rows[cracker.0].aside = outcome;
    }
}
