//! The coach: one table of the moves, beside it the notes on the selected one, and its picture under them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Padding, Row, StatefulWidget, Widget};

use crate::app::games::board::category;
use crate::app::games::{Left, Note, sentence};
use crate::app::screens::review::{self, Review};
use crate::app::wording::{self, labels};
use crate::games::Seat;
use crate::records::PastMove;
use crate::strategy::judgement::{BEST_SKILL, Judgement, WEAK_SKILL};
use crate::text::{grouped, joined};
use crate::tui::games::{self, Focus};
use crate::tui::look::{Look, across, down, prose};
use crate::tui::state::{Scroll, ViewState};
use crate::tui::widgets::{LongTable, Sketch, Stack, inside};

const SUMMING_UP: &str = "Summing-up";
/// The columns of the pointer, of skill and of luck, with all the gaps.
const FIXED_COLUMNS: u16 = 15;

pub struct Coach<'a> {
    pub review: &'a Review,
    pub look: &'a Look,
}

impl<'a> Coach<'a> {
    fn frame(&self) -> Block<'static> {
        let Self { review, look } = *self;
        let heading = review.step.as_ref().and_then(Review::heading);
        let title = format!("{}: {}", review::COACH, review.ending.record.setup.game.title());
        look.panel(&heading.unwrap_or(title))
    }

    /// The selected move, with its note.
    fn selected(&self) -> Option<(&'a PastMove, &'a Note)> {
        let Review { step, notes, at, in_table, .. } = self.review;
        step.as_ref().zip(notes.get(at - in_table.start))
    }

    fn figures(&self, Judgement { left, skill, luck, best }: &Judgement) -> [Line<'static>; 4] {
        let palette = &self.look.palette;
        let colour = match *skill {
            BEST_SKILL => palette.good,
            ..WEAK_SKILL => palette.warm,
            _ => palette.text,
        };
        [
            Line::raw(if *left == 0 { "✔".into() } else { grouped(*left) }).right_aligned(),
            Line::styled(skill.to_string(), colour).right_aligned(),
            Line::raw(joined(luck, "")).right_aligned(),
            Line::styled(format!(" {best}"), palette.cool),
        ]
    }

    fn table(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { review, look } = *self;
        let (moves, notes) = (&review.moves[review.in_table.clone()], &review.notes);
        let judged = || notes.iter().filter_map(|note| note.judgement.as_ref());
        let widest =
            |text: fn(&Judgement) -> String| judged().map(|one| text(one).chars().count() as u16).max();
        let left_width = widest(|one| grouped(one.left)).map_or(0, |width| width.max(4));
        let best_width = widest(|one| one.best.clone()).map_or(0, |width| width.max(3) + 1);
        let is_shared = moves.iter().any(|event| event.seat != Some(Seat(0)));
        let room = area.width.saturating_sub(FIXED_COLUMNS + 2 * u16::from(is_shared));
        // A move must stay whole, so the widest numbers push other columns out.
        let needed = moves.iter().map(|event| games::move_in_a_line(event, 0, look).width() as u16).max();
        let spare = room.saturating_sub(needed.unwrap_or(0));
        let best_width = if best_width <= spare { best_width } else { 0 };
        let left_width = if best_width + left_width <= spare { left_width } else { 0 };
        let room = room - left_width - best_width;

        let row = |at: usize| {
            let Some(event) = moves.get(at) else { return Row::new([SUMMING_UP]) };
            let mut words = games::move_in_a_line(event, room, look);
            if let Some(seat) = event.seat.filter(|_| is_shared) {
                let mark = Span::styled(format!("{} ", look.palette.mark(seat)), look.palette.player(seat));
                words.spans.insert(0, mark);
            }
            Row::new([words].into_iter().chain(notes[at].judgement.iter().flat_map(|one| self.figures(one))))
        };
        let figures = ["Left", labels::SKILL, labels::LUCK].map(|heading| Line::raw(heading).right_aligned());
        let header =
            [Line::raw("Move")].into_iter().chain(figures).chain([format!(" {}", labels::expert()).into()]);
        let widths = [Fill(1), Length(left_width), Length(5), Length(4), Length(best_width)];
        let columns = if judged().next().is_some() { widths.len() } else { 1 };
        let rows = moves.len() + usize::from(review.in_table.end == review.moves.len());
        LongTable::new(widths.into_iter().take(columns), rows, review.at - review.in_table.start, row, look)
            .header(Row::new(header.take(columns)))
            // Reversed colours would hide the marks of the tiles.
            .highlight(Style::new().bold())
            .spaced_if(true)
            .render(area, buf, &mut state.table);
    }

    fn notes(&self, step: &PastMove, note: &Note, width: u16) -> Stack<'a> {
        let (players, palette) = (&self.review.ending.players, &self.look.palette);
        let mut text = Text::default();
        if let Some(Left { heading, list }) = &note.left {
            text.push_line(Line::styled(heading.clone(), palette.gold.bold()));
            text.extend(list.clone().map(|list| Line::styled(list, palette.gold)));
            text.extend(self.look.pick(None, Some("")));
        }
        // The row of a judged move says as much as its sentence.
        let news =
            step.events.iter().skip(note.judgement.is_some().into()).map(|event| sentence(event, players));
        text.extend(news.map(|words| Line::styled(words, palette.player(step.seat()).bold())));
        text.extend(step.was_the_lie.then(|| Line::styled(review::THE_LIE, palette.accent.bold())));
        text.extend(note.sentences.iter().cloned().map(Line::raw));
        Stack::new(width, self.look).with_text(prose(text))
    }

    fn summing_up(&self, width: u16) -> Stack<'a> {
        let palette = &self.look.palette;
        let paragraph = |(seat, words)| {
            let mark = Span::styled(format!("{} ", palette.mark(seat)), palette.player(seat));
            mark + Span::raw(words)
        };
        let text: Text = self.review.summing_up.iter().cloned().map(paragraph).collect();
        Stack::new(width, self.look).with_text(prose(text))
    }

    fn picture(&self) -> Option<Sketch<'a>> {
        let step = self.review.step.as_ref()?;
        let focus = Focus { seat: step.seat(), before: step.before.view() };
        games::of(step.after.view()).close_up(focus, &self.review.ending.players, self.look)
    }

    fn compact(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Some((step, note)) = self.selected() else {
            let code =
                Line::styled(wording::game_code(&self.review.ending.record.code), self.look.palette.muted);
            return self.summing_up(area.width).with(1, code).render(area, buf, &mut state.page);
        };
        let [table, notes] = Layout::vertical([Fill(3), Fill(2)]).areas(area);
        self.table(table, buf, state);
        let stack = self.notes(step, note, notes.width);
        match self.picture() {
            Some(picture) => stack.with(picture.height, picture),
            None => stack,
        }
        .render(notes, buf, &mut state.page);
    }
}

impl StatefulWidget for Coach<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { review, look } = self;
        if look.is_compact {
            return self.compact(inside(self.frame(), area, buf), buf, state);
        }
        let (picture, summing_up) = (self.picture(), self.summing_up(area.width - 4));
        // A panel that is one row high is only the border of its neighbour.
        let (lower_height, title) = match (&picture, &review.step) {
            (Some(_), step) => {
                (area.height / 2, step.as_ref().and_then(|step| category(step.after.view().board()?)))
            }
            (None, Some(_)) if review.has_rounds() => (1, None),
            (None, Some(_)) => ((summing_up.height() + 2).min(area.height / 3), Some(SUMMING_UP.into())),
            (None, None) => {
                ((summing_up.height().saturating_add(2)).min(area.height - 5), Some(SUMMING_UP.into()))
            }
        };
        let [upper, lower] = down(area, [Fill(1), Length(lower_height)]);
        let [table, side] = across(upper, [Length((area.width / 2).clamp(47, 64)), Fill(1)]);
        let padded = |title: &str| look.panel(title).padding(Padding::horizontal(1));

        self.table(inside(self.frame().padding(Padding::right(1)), table, buf), buf, state);
        let code = look.status(&wording::game_code(&review.ending.record.code)).style(look.palette.muted);
        let side = inside(padded("").title(code), side, buf);
        let notes = self
            .selected()
            .map_or(Stack::new(side.width, look), |(step, note)| self.notes(step, note, side.width));
        let legend = prose(Text::from_iter(review::legend())).style(look.palette.muted);
        let legend_height = legend.line_count(side.width) as u16;
        let is_judged = review.notes.iter().any(|note| note.judgement.is_some());
        let has_room = is_judged && notes.height() + legend_height < side.height;
        let [above, below] =
            Layout::vertical([Fill(1), Length(if has_room { legend_height } else { 0 })]).areas(side);
        if review.step.is_some() {
            legend.render(below, buf);
            notes.render(above, buf, &mut state.page);
        } else if is_judged {
            legend.render(side, buf);
        }
        if lower_height == 1 {
            return;
        }
        let lower = inside(padded(&title.unwrap_or_default()), lower, buf);
        match (picture, &review.step) {
            (Some(picture), _) => picture.render(lower, buf),
            (None, Some(_)) => summing_up.render(lower, buf, &mut Scroll::default()),
            (None, None) => summing_up.render(lower, buf, &mut state.page),
        }
    }
}
