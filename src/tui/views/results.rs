//! The results: who won, the full table, and the top 10.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::screens::{CONFETTI_TIME, COUNT_UP_TIME, Next, Results};
use crate::app::wording;
use crate::games::{GameKind, Seat, View};
use crate::records::BoardName;
use crate::text::grouped;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::tiles::Tiles;
use crate::tui::parts::{Canvas, Page, big, number_line, podium, top_ten};

pub fn page(results: &Results, canvas: &Canvas) -> Page {
    let (world, palette, record) = (canvas.world, canvas.palette, &results.record);
    let mut page = Page { status: "Results".into(), ..Page::titled(record.setup.game.title()) };
    page.bottom =
        [canvas.flash(), vec![buttons(results, canvas)], rows::blank(usize::from(canvas.is_roomy()))]
            .concat();
    page.confetti = Some(world.progress(results.opened_at, CONFETTI_TIME))
        .filter(|&progress| progress < 1.0 && !results.placed.is_empty());
    let room = canvas.room(&page);

    let prose = |text: Option<String>, style| text.map(|text| canvas.prose(&text, style)).unwrap_or_default();
    let news = [
        prose(results.ending.as_ref().map(|event| wording::event(record, event)), palette.cool),
        prose(Some(wording::headline(results)), Style::new().bold()),
        prose(wording::verdict(results).map(String::from), Style::new().italic()),
        prose(wording::revealed_lie(&results.game), palette.accent),
        prose(wording::congratulations(results), palette.good.bold()),
    ];
    let details = match record.setup.game {
        GameKind::Daily => rows::left_aligned(
            results
                .share
                .iter()
                .map(|line| Line::styled(rows::cut(line, canvas.width), palette.cool))
                .collect(),
        ),
        _ => table(results, canvas),
    };
    let is_alone = results.standings.len() == 1;
    let shows_board = is_alone && record.unranked().is_none();
    let board = if shows_board {
        top_ten::compact(&BoardName::of(&record.setup), Some(&record.id), canvas)
    } else {
        Rows::new()
    };
    let notes = [
        prose(wording::tally(&world.tally), palette.gold),
        prose(Some(wording::footnote(record)), palette.muted),
    ];

    let mut sections = vec![news.concat(), details, board, notes.concat()];
    let spare = room.saturating_sub(sections.iter().map(Vec::len).sum());
    sections.insert(0, flourish(results, canvas, spare));
    Page { body: rows::stacked(sections, room), ..page }
}

/// What goes on top if there are rows to spare.
fn flourish(results: &Results, canvas: &Canvas, height: usize) -> Rows {
    let height = if canvas.is_roomy() {
        height.saturating_sub(8)
    } else {
        height.saturating_sub(usize::from(height > 4))
    };
    let podium =
        if results.standings.len() > 1 { podium::podium(results, canvas, height) } else { Rows::new() };
    let rest = height - podium.len();
    let ending = match results.game.view().board() {
        Some(board) if rest > 3 => Tiles::still(board).rows(canvas, canvas.column(), rest - 1),
        None if podium.is_empty() => big::text("CORRECT!", canvas, rest, |_| canvas.palette.good),
        _ => Rows::new(),
    };
    rows::stacked([ending, podium], height)
}

/// Every player's rank and score, and in a number game their secret and all their wrong guesses.
fn table(results: &Results, canvas: &Canvas) -> Rows {
    let counted = canvas.world.progress(results.opened_at, COUNT_UP_TIME);
    let numbers = if let View::Number(view) = results.game.view() { Some(view) } else { None };
    let secret =
        |seat: usize| numbers.and_then(|view| view.lanes[seat].found()).map(grouped).unwrap_or_default();
    let seats = 0..results.standings.len();
    let secret_width =
        numbers.map_or(0, |_| seats.clone().map(|seat| secret(seat).len()).max().unwrap_or(0).max(6) + 1);
    let names = results.standings.iter().map(|standing| Span::raw(standing.name.as_str()).width() + 2);
    let name_width = names.max().unwrap_or(0).max(8).min(canvas.column() - 13 - secret_width);
    let columns = 13 + name_width + secret_width;
    // The wrong guesses go beside the name where there is room, and under it where there isn't.
    let is_beside = canvas.column() >= columns + 24;
    let (indent, trail_width) =
        if is_beside { (columns + 2, canvas.column() - columns - 2) } else { (5, canvas.column() - 5) };

    let mut heading = format!("Rank {}", rows::fit("Player", name_width));
    heading += &match numbers {
        Some(_) => {
            format!("{:>secret_width$} Guesses{}", "Secret", if is_beside { "  Wrong guesses" } else { "" })
        }
        None => "  Points".into(),
    };
    let mut lines = vec![Line::styled(heading, canvas.palette.muted)];
    for Seat(seat) in results.ranking() {
        let standing = &results.standings[seat];
        let score =
            grouped((f64::from(standing.score) * if numbers.is_some() { 1.0 } else { counted }) as u32);
        let mut row = Line::from(vec![
            Span::styled(format!("{:>4} ", standing.rank), Style::new().bold()),
            canvas.player(Seat(seat), &standing.name, name_width),
            Span::raw(format!("{:>secret_width$}", secret(seat))),
            Span::styled(format!("{score:>8}"), Style::new().bold()),
        ]);
        let wrong = numbers.into_iter().flat_map(|view| view.lanes[seat].wrong_guesses());
        let wrong: Vec<Span> = wrong.map(|guess| number_line::guess(guess, canvas)).collect();
        let mut trail = rows::wrap_spans(&wrong, trail_width, 1).into_iter();
        if is_beside && let Some(first) = trail.next() {
            row.spans.extend([rows::gap(2)].into_iter().chain(first.spans));
        }
        lines.push(row);
        lines.extend(trail.map(|more| [rows::gap(indent)].into_iter().chain(more.spans).collect::<Line>()));
    }
    rows::left_aligned(lines)
}

fn buttons(results: &Results, canvas: &Canvas) -> Line<'static> {
    let label = |next| match (next, canvas.is_tight()) {
        (Next::Again, true) => "Again",
        (Next::Again, false) => "Play again",
        (Next::Coach, _) => "Coach",
        (Next::Setup, true) => "Setup",
        (Next::Setup, false) => "Change setup",
        (Next::TopTen, _) => "Top 10",
    };
    canvas.buttons(&Next::ALL.map(|next| (label(next).to_owned(), true)), results.selected)
}
