//! The coach's screen.

use ratatui::style::Style;
use ratatui::text::{Line, Span as Text};

use super::board::clue;
use crate::app::screens::{Review, Step};
use crate::app::wording;
use crate::games::{Event, Interval, View};
use crate::strategy::coach::Note;
use crate::strategy::hint::Likely;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::tiles::Tiles;
use crate::tui::parts::{Canvas, Page, number_line};

pub fn page(review: &Review, canvas: &Canvas) -> Page {
    let page = Page::titled(format!("Coach: {}", review.record.setup.game.title()));
    let room = canvas.room(&page);
    let Some(step) = review.steps.get(review.at) else {
        let paragraphs = wording::summing_up(&review.record, &review.ending)
            .into_iter()
            .map(|text| canvas.prose(&text, Style::new()));
        let mut sections: Vec<Rows> = paragraphs.collect();
        let spare = room.saturating_sub(sections.iter().map(Vec::len).sum::<usize>() + sections.len());
        if review.record.setup.players.len() == 1 && review.ending.view().board().is_none() {
            sections.insert(0, funnel(&review.steps, canvas, spare));
        }
        return Page { status: "Summing-up".into(), body: rows::stacked(sections, room), ..page };
    };

    let colour = canvas.palette.player(step.seat());
    let sentence = |event| canvas.prose(&wording::event(&review.record, event), colour.bold());
    let mut happened: Rows = step.events.iter().flat_map(sentence).collect();
    if step.was_the_lie {
        happened.push(Line::styled(wording::THE_LIE, canvas.palette.accent.bold()));
    }
    let notes: Rows = review
        .note
        .iter()
        .flat_map(wording::note)
        .flat_map(|text| canvas.prose(&text, Style::new()))
        .collect();
    let gauges = match review.note {
        Some(Note::Letter { called, best }) if !canvas.is_tight() => {
            vec![gauge("Called", called, colour, canvas), gauge("Best", best, canvas.palette.good, canvas)]
        }
        _ => Rows::new(),
    };
    let air = if canvas.is_tight() { 0 } else { 4 };
    let height = room.saturating_sub(happened.len() + notes.len() + gauges.len() + air).max(2);
    let picture = match step.after.view().board() {
        Some(board) => {
            let flip = step.before.view().board().map(|before| (before, 1.0));
            let clue = if canvas.is_tight() { Rows::new() } else { clue(board, canvas) };
            let tiles =
                Tiles { flip, ..Tiles::still(board) }.rows(canvas, canvas.column(), height - clue.len());
            [clue, tiles].concat()
        }
        None => funnel(&review.steps[..=review.at], canvas, height),
    };
    let status = format!("Move {} of {}", review.at + 1, review.steps.len());
    Page {
        status,
        colour: Some(colour),
        body: rows::stacked([picture, happened, gauges, notes], room),
        ..page
    }
}

/// The shrinking number line: a bar for each of one player's guesses, up to the last of `steps`.
fn funnel(steps: &[Step], canvas: &Canvas, height: usize) -> Rows {
    let Some((last, View::Number(current))) = steps.last().map(|last| (last, last.before.view())) else {
        return Rows::new();
    };
    let (span, palette) = (current.range, canvas.palette);
    let label_width = number_line::widest_number(span) + 1;
    let width = canvas.column().min(104) - label_width - 1;
    let bar = |step: &Step| {
        let (View::Number(view), Some(Event::Guessed { guess, .. })) =
            (step.before.view(), step.events.first())
        else {
            return None;
        };
        let note = step.note();
        let is_best = |numbers: Interval| match &note {
            Some(Note::Search { best, .. }) => best.within(numbers.min(), numbers.max()).is_some(),
            Some(Note::Liar { best, .. }) => best.iter().any(|&number| numbers.contains(number)),
            _ => false,
        };
        let label = number_line::guess(guess, canvas);
        let mut spans = vec![rows::gap(label_width.saturating_sub(label.width())), label, rows::gap(1)];
        spans.extend(number_line::bar(span, width, |numbers| match numbers {
            _ if numbers.contains(guess.number) => ("●", palette.text.bold()),
            _ if is_best(numbers) => ("■", palette.good),
            _ => number_line::paint(view.lane().candidates, numbers, palette.cool, canvas),
        }));
        Some(Line::from(spans))
    };
    let own = steps.iter().rev().filter(|step| step.seat() == last.seat()).take(current.round());
    let mut bars: Rows = own.take(height.saturating_sub(1)).filter_map(bar).collect();
    bars.reverse();
    if bars.is_empty() {
        return bars;
    }
    let key = [
        Text::styled("━ possible  ", palette.cool),
        Text::styled("■ best  ", palette.good),
        Text::raw("● guess"),
    ];
    bars.push(key.into_iter().collect());
    if canvas.is_roomy() && 2 * bars.len() <= height { rows::double_spaced(bars) } else { bars }
}

fn gauge(label: &str, likely: Likely, colour: Style, canvas: &Canvas) -> Line<'static> {
    const WIDTH: usize = 40;
    let filled = ((likely.chance * WIDTH as f64).round() as usize).min(WIDTH);
    let parts = [
        Text::raw(format!("{label:>6} {} ", likely.letter)),
        Text::styled("■".repeat(filled), colour),
        Text::styled("·".repeat(WIDTH - filled), canvas.palette.muted),
    ];
    parts.into_iter().collect()
}
