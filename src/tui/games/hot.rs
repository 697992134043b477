//! Hot Number: the numbers as one bar, which the players eat from both ends.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Fill, Widget};

use crate::app::games::{self, hot as words};
use crate::app::{PlayView, Wait};
use crate::games::hot::{Hand, HotView, NUMBERS};
use crate::games::{End, Interval, Player, Seat};
use crate::tui::ViewState;
use crate::tui::games::{Drawable, Scene};
use crate::tui::look::Look;
use crate::tui::widgets::{Banner, Sketch, latest_news, middle};

impl Drawable for HotView {
    fn draw(&self, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer, _: &mut ViewState) {
        let palette = &look.palette;
        let frame = scene.frame(&[&words::left(self)], area.width);
        let [stage, note, cards] = scene.stage_and_cards(frame, area, buf);
        let (hand, wanted) = (hand_in_view(self, play), words::about_to_take(self, play));
        let headline = match hand.secret {
            _ if hand.bang().is_some() => Banner::new(words::BANG, palette.bad, look),
            Some(secret) => Banner::new(secret, palette.gold, look),
            None => Banner::new(words::left(self), palette.text, look),
        };
        let heights = [
            Length(look.pick(4, 8).min(stage.height.saturating_sub(look.pick(3, 5)))),
            Length(look.pick(3, 5)),
        ];
        let [above, below] = Layout::vertical(heights).flex(Flex::Center).areas(stage);
        headline.render(above, buf);
        let is_choosing = matches!(play.wait, Wait::Person(_)) && hand.secret.is_none();
        let reach = is_choosing.then(|| Reach {
            seat: self.seats.turn(),
            end: words::chosen_end(self, play),
            wanted,
        });
        Bar { hand, reach, look }.render(below, buf);

        let news: Vec<Span> = match wanted {
            Some(numbers) => vec![Span::styled(words::risk(numbers, self), palette.warm)],
            None => last_turn(play, look),
        };
        latest_news(&news, None, note, buf);
        scene.cards(1.0).render(cards, buf);
    }

    fn picture<'a>(&'a self, _: &'a [Player], look: &'a Look) -> Sketch<'a> {
        Sketch::of(Bar { hand: &self.hand, reach: None, look }).high(4)
    }
}

/// A hand that is over stays up until the next player begins.
fn hand_in_view<'a>(view: &'a HotView, play: &PlayView) -> &'a Hand {
    let has_begun = !play.draft.field.text().is_empty() || play.draft.button.is_some();
    let is_fresh = view.hand == Hand::default() && !has_begun;
    view.earlier_hands.last().filter(|_| is_fresh).unwrap_or(&view.hand)
}

fn last_turn(play: &PlayView, look: &Look) -> Vec<Span<'static>> {
    let first = play.news.iter().rposition(|event| event.subject().is_some()).unwrap_or(0);
    let styled = |event| {
        let colour = |seat| look.palette.player(seat);
        Span::styled(games::sentence(event, play.players), event.seat.map_or(look.palette.text, colour))
    };
    play.news[first..].iter().map(styled).collect()
}

/// Where the player to move is about to take from.
#[derive(Clone, Copy)]
struct Reach {
    seat: Seat,
    end: End,
    wanted: Option<Interval>,
}

struct Bar<'a> {
    hand: &'a Hand,
    reach: Option<Reach>,
    look: &'a Look,
}

impl Bar<'_> {
    /// The columns of these numbers. However few they are, they get one.
    fn columns(numbers: Interval, area: Rect) -> Rect {
        let x = |number: i64| ((number - NUMBERS.min()) * i64::from(area.width) / NUMBERS.size()) as u16;
        let (left, right) = (x(numbers.min()), x(numbers.max() + 1));
        Rect { x: area.x + left, width: (right - left).max(1), ..area }.intersection(area)
    }

    fn fill(numbers: Interval, symbol: &str, style: Style, area: Rect, buf: &mut Buffer) {
        Fill::new(symbol).style(style).render(Self::columns(numbers, area), buf);
    }
}

impl Widget for Bar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (palette, left) = (&self.look.palette, self.hand.left());
        // With whole columns for each number, equal takes look equal.
        let (room, numbers) = (area.width.saturating_sub(2), NUMBERS.size() as u16);
        let area = middle(area, if room > numbers { room - room % numbers } else { room }, area.height);
        let [over, bar, under] = Layout::vertical([Length(1), Constraint::Fill(1), Length(1)]).areas(area);
        let label = |text: String, style: Style, x: u16, row: Rect, buf: &mut Buffer| {
            let line = Line::styled(text, style.bold());
            let place = Rect { x, width: line.width() as u16, ..row }.clamp(row);
            line.render(place, buf);
        };

        for take in &self.hand.takes {
            Self::fill(take.numbers, "░", palette.player(take.seat), bar, buf);
        }
        if self.hand.takes.iter().map(|take| take.numbers.size()).sum::<i64>() < NUMBERS.size() {
            Self::fill(left, "█", palette.text, bar, buf);
        }
        if let Some((secret, spot)) =
            self.hand.secret.and_then(|secret| Some((secret, Interval::only(secret)?)))
        {
            let x = Self::columns(spot, bar).x;
            Self::fill(spot, "█", palette.bad, bar, buf);
            label("▼".into(), palette.bad, x, over, buf);
            return label(secret.to_string(), palette.bad, x, under, buf);
        }

        let columns = Self::columns(left, bar);
        let (low, high) = (left.min().to_string(), left.max().to_string());
        let gap = usize::from(columns.width).saturating_sub(low.len() + high.len()).max(1);
        let ends = if left.size() == 1 { low } else { format!("{low}{:gap$}{high}", "") };
        label(ends, palette.text, columns.x, under, buf);
        if let Some(Reach { seat, end, wanted }) = self.reach {
            let x = if end == End::Low { columns.x } else { columns.right().saturating_sub(1) };
            label("▼".into(), palette.player(seat), x, over, buf);
            if let Some(numbers) = wanted {
                Self::fill(numbers, "▒", palette.player(seat), bar, buf);
            }
        }
    }
}
