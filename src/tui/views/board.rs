//! The board screen of Phrase Board and Wheel Show.

use ratatui::text::{Line, Span};

use super::play::{directions, log};
use crate::app::screens::{FLIP_TIME, Play, Question, SPIN_TIME, Wait};
use crate::games::board::Board;
use crate::games::show::ShowView;
use crate::games::{Game, Seat, View};
use crate::text::{grouped, joined};
use crate::tui::palette::mark;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::tiles::Tiles;
use crate::tui::parts::{Canvas, short_name, wheel};

/// The board keeps at least this many rows, which hold the longest phrase.
const FEWEST_BOARD_ROWS: usize = 3;

pub fn body(play: &Play, board: &Board, canvas: &Canvas, room: usize) -> Rows {
    let world = canvas.world;
    let view = play.shown().view();
    let show = if let View::Show(show) = view { Some(show) } else { None };
    let position = show.map(|show| match &play.spin {
        Some(spin) => wheel::position(show.wedge, spin.to, world.progress(play.moved_at, SPIN_TIME)),
        None => show.wedge.place() as f64,
    });

    let (clue, letters, scores) = (clue(board, canvas), letters(board, show, canvas), scores(play, canvas));
    let fixed = clue.len() + letters.len() + scores.len();
    let (air, most_log) = if canvas.is_tight() {
        (0, 2)
    } else if canvas.is_roomy() {
        (6, 4)
    } else {
        (1, 3)
    };
    let log_height = room.saturating_sub(fixed + FEWEST_BOARD_ROWS).min(most_log);
    let news = match position {
        Some(position) if play.spin.is_some() => {
            rows::middled(vec![wheel::ticker(position, canvas)], log_height)
        }
        _ if play.is_at_start() && (world.flash.is_none() || !canvas.is_tight()) => directions(play, canvas),
        _ => log(play, canvas, log_height),
    };

    let height = room.saturating_sub(fixed + news.len() + air).max(FEWEST_BOARD_ROWS);
    let before = play.before.as_ref().and_then(|before| before.view().board());
    let is_solving = play.question() == Question::Solution && matches!(play.wait(), Wait::Person(_));
    let tiles = Tiles {
        board,
        flip: before.map(|before| (before, world.progress(play.moved_at, FLIP_TIME))),
        typed: is_solving.then(|| play.entry.text()),
    };
    let stage = match position.filter(|_| !canvas.is_tight() && show.is_some_and(|show| !show.is_bonus())) {
        None => [clue, tiles.rows(canvas, canvas.column(), height)].concat(),
        Some(position) => {
            let height = height + clue.len();
            let disc = wheel::disc(position, canvas, height.min(canvas.column() / 6));
            let width = canvas.column() - rows::widest(&disc) - 2;
            let tiles = tiles.rows(canvas, width, height - clue.len());
            let board = rows::column([clue, tiles].concat(), width);
            let height = disc.len().max(board.len());
            rows::beside([rows::middled(disc, height), rows::middled(board, height)], 2)
        }
    };
    rows::stacked([stage, [letters, scores].concat(), news], room)
}

pub fn clue(board: &Board, canvas: &Canvas) -> Rows {
    let clue = |category: &std::rc::Rc<str>| {
        Line::styled(
            rows::cut(&format!("Clue: {category}"), canvas.width.min(46)),
            canvas.palette.gold.bold(),
        )
    };
    board.category.iter().map(clue).collect()
}

/// The alphabet with a dot for each letter called, and the misses.
fn letters(board: &Board, show: Option<&ShowView>, canvas: &Canvas) -> Rows {
    let missed = joined(board.misses(), if canvas.is_tight() { "" } else { " " });
    let mut notes = Vec::new();
    notes.extend((!missed.is_empty()).then(|| Span::styled(format!("Missed: {missed}"), canvas.palette.bad)));
    if let Some(show) = show.filter(|show| !show.is_bonus() && show.board.hidden() > 0) {
        notes.extend(
            (!show.consonants_left).then(|| Span::styled("No consonants left", canvas.palette.accent)),
        );
        notes.extend((!show.vowels_left).then(|| Span::styled("No vowels left", canvas.palette.accent)));
    }
    let is_used = |letter| board.is_called(letter) || show.is_some_and(|show| show.picks.contains(&letter));
    let letters = board.alphabets.iter().flat_map(|alphabet| alphabet.in_order());
    let letters = letters.map(|letter| if is_used(letter) { '·' } else { letter.as_char() });
    let alphabet =
        Span::raw(rows::cut(&joined(letters, if canvas.is_tight() { "" } else { " " }), canvas.column()));

    if canvas.is_tight() {
        // One line only: the hits are on the board, so the alphabet is the first thing to go.
        let mut lines = rows::wrap_spans(&[vec![alphabet], notes.clone()].concat(), canvas.width, 1);
        if lines.len() > 1 {
            lines = rows::wrap_spans(&notes, canvas.width, 2);
        }
        lines.truncate(1);
        return lines;
    }
    let mut lines = vec![Line::from(alphabet)];
    lines.extend(rows::wrap_spans(&notes, canvas.column(), 3).into_iter().chain([Line::default()]).take(1));
    lines
}

fn scores(play: &Play, canvas: &Canvas) -> Rows {
    let view = play.shown().view();
    let money: Vec<String> = match (play.shown(), view) {
        // The daily counts misses, not points.
        (Game::Daily(_), _) | (_, View::Number(_)) => return Rows::new(),
        (_, View::Phrase(view)) => view.scores.iter().map(|&score| grouped(score)).collect(),
        (_, View::Show(view)) => {
            let both = |(&money, &banked): (&u32, &u32)| match (banked, canvas.is_tight()) {
                (0, _) => grouped(money),
                (_, true) => format!("{money}/{banked}"),
                (_, false) => format!("{} (bank {})", grouped(money), grouped(banked)),
            };
            view.money.iter().zip(&view.banked).map(both).collect()
        }
    };
    let cards = |name_width: usize| {
        let card = |(seat, money): (usize, &String)| {
            let (seat, colour) = (Seat(seat), canvas.palette.player(Seat(seat)));
            let name = short_name(play.record.name(seat), name_width);
            let text = if name.is_empty() {
                format!("{}{money}", mark(seat))
            } else {
                format!(" {} {name} {money} ", mark(seat))
            };
            Span::styled(text, if seat == view.turn() { colour.reversed().bold() } else { colour })
        };
        rows::wrap_spans(&money.iter().enumerate().map(card).collect::<Vec<_>>(), canvas.column(), 1)
    };
    let most_lines = if canvas.is_tight() { 1 } else { 2 };
    [48, 24, 12, 8, 5]
        .into_iter()
        .map(cards)
        .find(|lines| lines.len() <= most_lines)
        .unwrap_or_else(|| cards(0))
}
