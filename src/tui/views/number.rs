//! The round screen of Number Race, Hi-Lo and Liar.

use ratatui::style::Style;
use ratatui::text::{Line, Span as Text};

use super::play::{directions, log};
use crate::app::screens::Play;
use crate::app::wording;
use crate::games::number::{Candidates, Lane, NumberView};
use crate::games::suspects::Lies;
use crate::games::{Event, GameKind, Seat};
use crate::records::BoardName;
use crate::text::{count, grouped};
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::{Canvas, big, number_line, top_ten};

pub fn body(play: &Play, view: &NumberView, canvas: &Canvas, room: usize) -> Rows {
    let setup = &play.record.setup;
    let news = if play.is_at_start() { directions(play, canvas) } else { feedback(play, view, canvas, room) };
    let rest = room.saturating_sub(news.len());
    let sections = if view.lanes.len() > 1 {
        vec![news, lanes(play, view, canvas, rest.saturating_sub(usize::from(!canvas.is_tight())))]
    } else if play.is_at_start() && setup.game == GameKind::Hilo {
        let board = BoardName::of(setup);
        let heading = Line::styled(
            format!("{} top 10", wording::board_title(setup.game, &board)),
            canvas.palette.gold.bold(),
        );
        vec![news, rows::last([vec![heading], top_ten::compact(&board, None, canvas)].concat(), rest)]
    } else {
        [vec![news], search(view, canvas, rest)].concat()
    };
    rows::stacked(sections, room)
}

/// The last answer, as large as there is room for, over the latest guesses in words.
fn feedback(play: &Play, view: &NumberView, canvas: &Canvas, room: usize) -> Rows {
    let Some(Event::Guessed { guess, .. }) = play.log.last() else { return Rows::new() };
    let (word, colour) = (wording::answer(guess.answer).to_uppercase(), canvas.palette.answer(guess.answer));
    let mut answer = big::text(&word, canvas, room.saturating_sub(10) * 2 / 3 + 1, |_| colour);
    if answer.is_empty() && room >= 8 {
        answer.push(Line::styled(format!("  {word}  "), colour.reversed().bold()));
    }
    let sentences = if canvas.is_tight() { 2 } else { view.lanes.len().min(2) };
    [answer, log(play, canvas, sentences)].concat()
}

/// One player's search: the numbers left, drawn and in words, and the guesses so far.
fn search(view: &NumberView, canvas: &Canvas, room: usize) -> Vec<Rows> {
    let (lane, palette) = (view.lane(), canvas.palette);
    let left = match (lane.found(), lane.candidates) {
        (Some(_), Candidates::Suspects(_)) => canvas.prose(&wording::lie(lane), palette.accent),
        (Some(secret), _) => canvas.prose(
            &format!("Found {} in {}.", grouped(secret), count(lane.guesses.len(), "guess")),
            palette.good,
        ),
        (None, Candidates::Range(open)) => canvas.prose(&format!("Left: {open}"), palette.cool.bold()),
        (None, Candidates::Suspects(suspects)) => {
            let line = |label, lies, style| {
                Line::styled(
                    rows::cut(&format!("{label} {}", wording::runs(suspects.needing(lies))), canvas.column()),
                    style,
                )
            };
            vec![
                line("━ No lie:", Lies::None, palette.cool.bold()),
                line("┄ One lie:", Lies::One, palette.accent),
            ]
        }
    };
    let bar = number_line::bar(view.range, canvas.column().min(100) - 2, |numbers| {
        number_line::paint(lane.candidates, numbers, palette.cool, canvas)
    });
    let picture = [vec![Line::from(bar)], left].concat();
    let rest = room.saturating_sub(picture.len());
    let grid = number_line::grid(view.range, lane.candidates, canvas, rest.saturating_sub(2));
    let trail_room = (rest - grid.len()).min(if grid.is_empty() { 4 } else { 1 });
    let mut trail = rows::last(
        rows::wrap_spans(&latest(lane, canvas.column() * trail_room, canvas), canvas.column(), 1),
        trail_room,
    );
    trail.resize(trail.len().max(trail_room.min(1)), Line::default());
    vec![grid, picture, trail]
}

/// As many of the latest guesses as fit in `width`.
fn latest(lane: &Lane, width: usize, canvas: &Canvas) -> Vec<Text<'static>> {
    let mut used = 0;
    let newest_first = lane.guesses.iter().rev().map(|guess| number_line::guess(guess, canvas));
    let mut guesses: Vec<Text> = newest_first
        .take_while(|guess| {
            used += guess.width() + 1;
            used <= width + 1
        })
        .collect();
    guesses.reverse();
    guesses
}

/// A line for each player, scrolled to the one whose turn it is.
fn lanes(play: &Play, view: &NumberView, canvas: &Canvas, room: usize) -> Rows {
    let (palette, width) = (canvas.palette, canvas.column());
    let names = play.record.setup.players.iter().map(|player| Text::raw(player.name.as_str()).width() + 3);
    let name_width = names.max().unwrap_or(0).min(width / 3);
    let digits = number_line::widest_number(view.range);
    // A range too long for the lanes is given in full for the player to move.
    let has_ranges = 2 * digits + 2 <= width / 3;
    let range_width = if has_ranges { (2 * digits + 2).max(8) } else { 8 };
    let spare = width - 2 - name_width - range_width;
    let bar_width = if spare > 24 { spare * 3 / 5 } else { spare };

    let lane = |seat: usize| {
        let (lane, seat) = (&view.lanes[seat], Seat(seat));
        let is_to_move = seat == view.turn;
        let colour = palette.player(seat);
        let name = canvas.player(seat, play.record.name(seat), name_width - 1);
        let mut spans = vec![
            Text::styled(if is_to_move { "▶ " } else { "  " }, colour),
            name.patch_style(if is_to_move { Style::new().bold() } else { Style::new() }),
            rows::gap(1),
        ];
        spans.extend(number_line::bar(view.range, bar_width, |numbers| {
            number_line::paint(lane.candidates, numbers, colour, canvas)
        }));
        let (state, style) = match (lane.found(), lane.candidates) {
            (Some(_), _) => (format!(" ✔ in {}", lane.guesses.len()), palette.good.bold()),
            (None, Candidates::Range(open)) if has_ranges => {
                (format!(" {}", open.to_string().replace(" to ", "–")), Style::new())
            }
            _ => (String::new(), Style::new()),
        };
        spans.push(Text::styled(rows::fit(&state, range_width), style));
        spans.extend(
            latest(lane, (spare - bar_width).saturating_sub(1), canvas)
                .into_iter()
                .flat_map(|guess| [rows::gap(1), guess]),
        );
        let used: usize = spans.iter().map(Text::width).sum();
        spans.push(rows::gap(width.saturating_sub(used)));
        Line::from(spans)
    };
    let left = match view.lane().candidates {
        Candidates::Range(open) if !has_ranges => {
            vec![Line::styled(open.to_string(), palette.player(view.turn).bold())]
        }
        _ => Rows::new(),
    };
    let room = room.saturating_sub(left.len());
    let lanes: Rows = rows::window(view.turn.0, view.lanes.len(), room).map(lane).collect();
    [if 2 * view.lanes.len() <= room { rows::double_spaced(lanes) } else { lanes }, left].concat()
}
