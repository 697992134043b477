//! How each game is drawn.
//!
//! A game's view implements [`Drawable`], and [`of`] picks it. The screens are written against that
//! trait, so they name no game.

pub mod board;
mod closest;
mod codebreaker;
mod cracking;
mod hot;
mod lesson;
pub mod numbers;
mod phrase_board;
mod rule_card;
pub mod series;
mod toss_up;
mod wheel_show;
mod word_code;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};
pub use rule_card::RuleCard;
use series::Decor;
use unicode_width::UnicodeWidthStr;

use crate::app::wording::labels;
use crate::app::{Data, PlayView, Wait, games};
use crate::games::board::BoardEvent;
use crate::games::codebreaker::CodebreakerEvent;
use crate::games::numbers::{NumbersEvent, Suspects};
use crate::games::word_code::WordCodeEvent;
use crate::games::{Event, GameKind, Player, Seat, View, What};
use crate::tui::ViewState;
use crate::tui::games::series::Decorator;
use crate::tui::look::{Look, clip, down};
use crate::tui::widgets::{PlayerCard, PlayerCards, Sketch, Standings, inside};

pub trait Drawable {
    /// The game in play, in the whole window. The last rows inside the border are the prompt's.
    fn draw(&self, scene: Scene, area: Rect, buf: &mut Buffer, state: &mut ViewState);

    /// Where the game stands, for the screens that are not playing it.
    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a>;

    /// A lone player's finished game, to stand beside another on the same secret. It keeps the room for `most`
    /// moves, so that the two line up.
    fn moves_made<'a>(&'a self, _most: usize, look: &'a Look) -> Sketch<'a> {
        self.picture(&[], look)
    }

    /// What the coach shows under its table, if a row can't say it all.
    fn close_up<'a>(&'a self, _: Focus<'a>, _: &'a [Player], _: &'a Look) -> Option<Sketch<'a>> {
        None
    }

    /// A prompt that is no question, such as a row of buttons.
    fn prompt<'a>(&'a self, _: Scene<'a>, _width: u16) -> Option<Sketch<'a>> {
        None
    }

    /// Adds the game's own columns to its final standings.
    fn add_columns(&self, _: &mut Standings) {}
}

pub fn of(view: View<'_>) -> &dyn Drawable {
    match view {
        View::Numbers(view) => view,
        View::PhraseBoard(view) => view,
        View::WheelShow(view) => view,
        View::TossUp(view) => view,
        View::Codebreaker(view) => view,
        View::Lesson(view) => view,
        View::Closest(view) => view,
        View::Hot(view) => view,
        View::WordCode(view) => view,
    }
}

/// A move and its answer, for a row of a table that has this `width` for it.
pub fn move_in_a_line(event: &Event, width: u16, look: &Look) -> Line<'static> {
    let colour = match &event.what {
        What::WordCode(WordCodeEvent::Tried(made)) => return word_code::in_a_line(made, width, look),
        What::Codebreaker(CodebreakerEvent::Tried(made)) => return codebreaker::in_a_line(made, look),
        What::Numbers(NumbersEvent::Guessed { guess, .. }) => return numbers::in_a_line(guess, width, look),
        What::Board(BoardEvent::Called { tiles: 0, .. }) => look.palette.bad,
        What::Board(BoardEvent::Called { .. }) => look.palette.good,
        _ => look.palette.text,
    };
    Span::styled(games::tell(event, "").brief.unwrap_or_default(), colour).into()
}

/// What a game looks like part of the way through.
pub fn sample(game: GameKind, look: &Look, area: Rect, buf: &mut Buffer) {
    match game {
        GameKind::Race | GameKind::Hilo | GameKind::Liar => numbers::sample(game, look, area, buf),
        GameKind::Phrase | GameKind::Tossup | GameKind::Lesson => board::sample(look, area, buf),
        GameKind::Show => wheel_show::sample(look, area, buf),
        GameKind::Codebreaker => codebreaker::sample(look, area, buf),
        GameKind::Word => word_code::sample(look, area, buf),
        GameKind::Closest => closest::sample(look, area, buf),
        GameKind::Match | GameKind::Party | GameKind::About | GameKind::Hot => {
            series::matches::sample(look, area, buf)
        }
        GameKind::Gauntlet => series::gauntlet::sample(look, area, buf),
        GameKind::Daily => series::daily::sample(look, area, buf),
    }
}

/// Whose move a close-up is of.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub seat: Seat,
    /// The position before their move.
    pub before: View<'a>,
}

/// What a game in play is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a PlayView<'a>,
    pub data: &'a Data,
    pub look: &'a Look,
    /// The rows that it leaves for the prompt.
    pub prompt_rows: u16,
}

impl<'a> Scene<'a> {
    pub fn decor(self) -> Decor<'a> {
        series::of(&self.play.series).decor(self)
    }

    /// `counted` is how far the figures have counted up since the last move, from 0 to 1.
    fn cards(self, counted: f64) -> PlayerCards<'a> {
        let Scene { play, look, .. } = self;
        let [cards_before, cards] =
            [play.previous.unwrap_or(play.view), play.view].map(|view| games::of(view).facts(play).cards);
        let decor = self.decor();
        // A card's figure is the round's, so it leads only if no other figure stands beside it.
        let leader = play.view.leader().filter(|_| decor.notes.is_empty() && play.wait != Wait::Verdict);
        let card = |seat: Seat| {
            let (before, now) = (&cards_before[seat.0], &cards[seat.0]);
            let [from, to] = [before.figure, now.figure].map(f64::from);
            let score = (from + (to - from) * counted).round() as u32;
            let is_to_move = match play.wait {
                Wait::Buzzers => false,
                Wait::Next | Wait::Verdict => play.latest_news().is_some_and(|last| last.seat == Some(seat)),
                _ => seat == play.view.turn(),
            };
            let doing = match play.wait {
                Wait::Computer(_) if is_to_move => Some(labels::THINKING.into()),
                _ => play
                    .news
                    .iter()
                    .rfind(|event| event.seat == Some(seat))
                    .and_then(|event| games::tell(event, "").brief),
            };
            PlayerCard {
                seat,
                name: play.name(seat),
                score,
                unit: now.unit.map(|[one, other]| if score == 1 { one } else { other }),
                notes: [
                    now.note.clone().filter(|_| play.wait != Wait::Verdict),
                    doing,
                    decor.notes.get(seat.0).cloned(),
                ]
                .into_iter()
                .flatten()
                .collect(),
                is_to_move: is_to_move && now.tick.is_none(),
                is_leading: leader == Some(seat) && now.tick.is_none(),
                tick: now.tick,
            }
        };
        PlayerCards { cards: play.seats().take_while(|_| !cards.is_empty()).map(card).collect(), look }
    }

    /// Draws the panels of a game with one stage. It gives the stage, a row under it, and the cards' place.
    fn stage_and_cards(self, frame: Block, area: Rect, buf: &mut Buffer) -> [Rect; 3] {
        let cards_height = if area.height < 24 { 1 } else { 6 };
        let [upper, lower] = if self.look.is_compact {
            Layout::vertical([Fill(1), Length(2)]).areas(inside(frame, area, buf))
        } else {
            let [upper, lower] = down(area, [Fill(1), Length(cards_height + self.prompt_rows + 2)]);
            [inside(frame, upper, buf), inside(self.look.panel(""), lower, buf)]
        };
        let [stage, note] = Layout::vertical([Fill(1), Length(1)]).areas(upper);
        let [cards, _prompt] = Layout::vertical([Fill(1), Length(self.prompt_rows)]).areas(lower);
        [stage, note, cards]
    }

    /// Follows the news of a move that cost something.
    fn cost(self) -> Line<'static> {
        let cost =
            |cost| Span::raw(" ") + Span::styled(format!(" {cost} "), self.look.palette.bad.reversed());
        self.play.cost().map(cost).unwrap_or_default()
    }

    /// The status takes the first of `statuses` that fits beside the title in `width` columns.
    fn frame(self, statuses: &[&str], width: u16) -> Block<'static> {
        let is_short = self.look.is_compact || self.play.title(false).width() + 4 > width.into();
        let (decor, title) = (self.decor(), clip(&self.play.title(is_short), width.saturating_sub(4)));
        let own = statuses.iter().map(|status| self.look.status(status));
        let fits = |status: &Line| title.width() + status.width() + 4 <= width.into();
        let frame =
            self.look.panel(&title).title(decor.status.into_iter().chain(own).find(fits).unwrap_or_default());
        match decor.border {
            Some(style) => frame.border_type(BorderType::Double).border_style(style),
            None => frame,
        }
    }
}
