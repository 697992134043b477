//! The coach: the list of moves, a picture of the one in view, and the notes on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Bar, BarChart, Block, LineGauge, Padding, Row, StatefulWidget, Widget};

use crate::app::games::board::{category, percent};
use crate::app::games::{sentence, tell};
use crate::app::screens::review::{self, Review};
use crate::app::wording::{self, labels};
use crate::games::Seat;
use crate::strategy::letters::Likely;
use crate::text::grouped;
use crate::tui::games::{self, Focus};
use crate::tui::look::{Look, across, caption, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, Sketch, Stack, inside, middle, score_with_its_unit};

const SUMMING_UP: &str = "Summing-up";

pub struct Coach<'a> {
    pub review: &'a Review,
    pub look: &'a Look,
}

impl<'a> Coach<'a> {
    /// The move in view, or at the end a lone player's game or everyone's scores.
    fn picture(&self) -> Sketch<'_> {
        let Review { step, ending, .. } = self.review;
        let (game, focus) = match step {
            Some((past, _)) => {
                (&past.after, Some(Focus { seat: past.seat(), before: Some(past.before.view()) }))
            }
            None => (&ending.game, ending.is_alone().then_some(Focus { seat: Seat(0), before: None })),
        };
        let close_up = games::of(game.view()).close_up(focus, &ending.players, self.look);
        close_up.unwrap_or(Sketch::drawn_by(|area, buf| self.scores(area, buf)))
    }

    fn scores(&self, area: Rect, buf: &mut Buffer) {
        let Self { review, look } = *self;
        let bar = |(seat, score): (usize, u32)| {
            let colour = look.palette.player(Seat(seat));
            let name = look.player(Seat(seat), &review.ending.players[seat].name, area.width / 4);
            Bar::with_label(name, score.into())
                .text_value(format!(" {}", grouped(score)))
                .style(colour)
                .value_style(colour.reversed().bold())
        };
        let scores = review.ending.game.series().scores();
        // One bar would have nothing to be compared with.
        if let [score] = scores[..] {
            return score_with_its_unit(review.ending.record.setup.game, score, look).render(area, buf);
        }
        let bars: Vec<Bar> = scores.into_iter().enumerate().take(area.height.into()).map(bar).collect();
        let pitch = (area.height / bars.len().max(1) as u16).clamp(1, 4);
        let area = middle(area, area.width, bars.len() as u16 * pitch);
        BarChart::horizontal(bars)
            .bar_width((pitch - 1).max(1))
            .bar_gap((pitch > 1).into())
            .render(area, buf);
    }

    fn frame(&self) -> Block<'static> {
        let Self { review, look } = *self;
        let status = if review.step.is_some() {
            move_number(review.at, review.moves.len())
        } else {
            SUMMING_UP.into()
        };
        let heading = review.step.as_ref().and_then(|(past, _)| Review::heading(past));
        let title = format!("{}: {}", review::COACH, review.ending.record.setup.game.title());
        look.panel(heading.as_deref().unwrap_or(look.pick(review::COACH, &title))).title(look.status(&status))
    }

    fn moves(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { review, look } = *self;
        let row = |at: usize| match review.moves.get(at) {
            None => Row::new(["", SUMMING_UP]),
            Some(event) => {
                let (seat, brief) = (event.seat.unwrap_or(Seat(0)), tell(event, "").brief);
                let words = Line::styled(
                    format!("{} {}", look.palette.mark(seat), brief.unwrap_or_default()),
                    look.palette.player(seat),
                );
                Row::new([Line::styled((at + 1).to_string(), look.palette.muted).right_aligned(), words])
            }
        };
        let table = LongTable::new([Length(3), Fill(1)], review.moves.len() + 1, review.at, row, look);
        table.render(inside(look.panel(labels::MOVES), area, buf), buf, &mut state.table);
    }

    fn notes(&self, width: u16) -> Stack<'a> {
        let (review, palette, stack) = (self.review, &self.look.palette, Stack::new(width, self.look));
        let Some((step, note)) = &review.step else {
            let paragraph = |(seat, words)| {
                let mark = Span::styled(format!("{} ", palette.mark(seat)), palette.player(seat));
                [mark + Span::raw(words), Line::default()]
            };
            let mut text: Text = review.summing_up.clone().into_iter().flat_map(paragraph).collect();
            text.lines.pop();
            return stack.with_text(prose(text));
        };
        let colour = palette.player(step.seat());
        let sentences = step.events.iter().map(|event| sentence(event, &review.ending.players));
        let mut text: Text = sentences.map(|words| Line::styled(words, colour.bold())).collect();
        if step.was_the_lie {
            text.push_line(Line::styled(review::THE_LIE, palette.accent.bold()));
        }
        text.extend(note.sentences.iter().cloned().map(Line::raw));
        let gauge = |label: &str, likely: Likely, colour: Style| {
            LineGauge::default()
                .label(format!("{label:>6} {} {:>8}", likely.letter, percent(likely.chance)))
                .ratio(likely.chance.clamp(0.0, 1.0))
                .filled_symbol("■")
                .filled_style(colour)
                .unfilled_symbol("·")
                .unfilled_style(palette.muted)
        };
        match (stack.with_text(prose(text)), note.letters) {
            (stack, Some([called, best])) => stack
                .with(1, gauge("called", called, colour))
                .with(1, gauge(labels::BEST, best, palette.good)),
            (stack, _) => stack,
        }
    }
}

impl StatefulWidget for Coach<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { review, look } = self;
        let picture = self.picture();
        let code = caption(&wording::game_code(&review.ending.record.code), look.palette.muted);
        if look.is_compact {
            let page = inside(self.frame(), area, buf);
            let notes = self.notes(page.width).with(picture.height, picture);
            return notes.with(1, code).render(page, buf, &mut state.page);
        }
        let [moves, main] = across(area, [Length((area.width / 5).max(22)), Fill(1)]);
        let notes_height = match review.step {
            Some(_) => 9,
            None => self.notes(main.width - 4).height().saturating_add(4).min(main.height * 2 / 3),
        };
        let [upper, lower] = down(main, [Fill(1), Length(notes_height)]);
        self.moves(moves, buf, state);
        let upper = inside(self.frame(), upper, buf);
        let category = review.step.as_ref().and_then(|(step, _)| category(step.after.view().board()?));
        let [clue, picture_area] =
            Layout::vertical([Length(category.is_some().into()), Fill(1)]).areas(upper);
        Line::styled(category.unwrap_or_default(), look.palette.gold.bold()).centered().render(clue, buf);
        picture.render(picture_area, buf);
        let lower =
            inside(look.panel("").title(code.right_aligned()).padding(Padding::horizontal(1)), lower, buf);
        self.notes(lower.width).render(lower, buf, &mut state.page);
    }
}

fn move_number(at: usize, all: usize) -> String {
    format!("Move {}", labels::one_of(at, all))
}
