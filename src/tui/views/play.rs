//! What every game's screen has: whose turn it is on top, and the question at the bottom.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{board, number};
use crate::app::screens::{Action, Play, Question, Wait};
use crate::app::wording;
use crate::games::daily::PARTS;
use crate::games::phrase::{Phase, PhraseView};
use crate::games::show::{ROUNDS, ShowView};
use crate::games::{Event, Game, GameKind, View};
use crate::records::Origin;
use crate::tui::palette::mark;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::{Canvas, Page, entry, number_line, short_name};

pub fn page(play: &Play, canvas: &Canvas) -> Page {
    let view = play.shown().view();
    let mut page = Page {
        status: match view {
            View::Number(view) if view.lanes.len() > 1 => format!("Round {}", view.round()),
            View::Number(view) => format!("Guess {}", view.round()),
            View::Phrase(PhraseView { board, .. }) | View::Show(ShowView { board, .. }) => {
                wording::board_size(board, if canvas.is_tight() { ", " } else { " · " })
            }
        },
        colour: Some(canvas.palette.player(view.turn())),
        top: banner(play, canvas),
        bottom: [canvas.flash(), prompt(play, canvas), rows::blank(usize::from(canvas.is_roomy()))].concat(),
        ..Page::titled(title(play))
    };
    let room = canvas.room(&page);
    page.body = match view {
        View::Number(view) => number::body(play, view, canvas, room),
        View::Phrase(PhraseView { board, .. }) | View::Show(ShowView { board, .. }) => {
            board::body(play, board, canvas, room)
        }
    };
    page
}

fn title(play: &Play) -> String {
    match play.shown() {
        Game::Daily(daily) => {
            let name = if matches!(play.record.origin, Origin::FirstTry(_)) { "Daily" } else { "Practice" };
            format!("{name} {}/{}: {}", daily.place() + 1, PARTS.len(), PARTS[daily.place()].title())
        }
        Game::Show(show) if show.view().is_bonus() => "Wheel Show: bonus board".into(),
        Game::Show(show) => format!("Wheel Show: round {} of {ROUNDS}", show.view().round),
        _ => play.record.setup.game.title().into(),
    }
}

/// A band in the player's colour, to be seen from across a room.
fn banner(play: &Play, canvas: &Canvas) -> Rows {
    let seat = play.shown().view().turn();
    let (mark, name) = (mark(seat), play.record.name(seat));
    let style = canvas.palette.player(seat).reversed().bold();
    let stake = match (play.record.setup.game, play.shown().view()) {
        (GameKind::Phrase, View::Phrase(PhraseView { phase: Phase::Calling { worth }, .. })) => {
            format!("  {worth} a letter")
        }
        // A small window has no room for the title, which says this otherwise.
        (_, View::Show(view)) if canvas.is_tight() && view.is_bonus() => "  bonus".into(),
        (_, View::Show(view)) if canvas.is_tight() => format!("  round {}", view.round),
        _ => String::new(),
    };
    let text = format!("{mark}  {}  {mark}{stake}", rows::cut(name.as_str(), canvas.width - 6 - stake.len()));
    let band = |text: &str| Line::styled(rows::centred(text, canvas.width), style);
    if canvas.is_roomy() { vec![band(""), band(&text), band("")] } else { vec![band(&text)] }
}

fn prompt(play: &Play, canvas: &Canvas) -> Rows {
    let say = |text: &str, style: Style| vec![Line::styled(rows::cut(text, canvas.width), style)];
    let seat = play.shown().view().turn();
    let question = match (play.wait(), canvas.is_tight()) {
        (Wait::Computer(_), _) => {
            return say(&format!("{} is thinking…", play.record.name(seat)), canvas.palette.muted.italic());
        }
        (Wait::Wheel, _) => return say("The wheel spins…", canvas.palette.muted.italic()),
        (Wait::NextBoard, _) => return say("Press Enter to go on.", canvas.palette.good.bold()),
        (Wait::Person(_), true) => crate::text::capitalised(&wording::question(play)),
        (Wait::Person(_), false) => {
            format!("{}, {}", rows::cut(play.record.name(seat).as_str(), 24), wording::question(play))
        }
    };
    match (play.shown().view(), play.question()) {
        (View::Show(view), Question::Action(selected)) => vec![actions(view, selected, canvas)],
        (View::Number(view), _) => {
            let width = number_line::widest_number(view.range).max(5) + 2;
            let question = Some(format!("{question}: "))
                .filter(|question| Span::raw(question).width() + width <= canvas.width);
            let question = Span::styled(question.unwrap_or("Your guess: ".into()), Style::new().bold());
            vec![[question].into_iter().chain(entry(&play.entry, width, str::to_owned)).collect()]
        }
        (_, Question::Solution) if !canvas.is_tight() => {
            say(&format!("{question}: type the missing letters"), Style::new().bold())
        }
        _ => say(&question, Style::new().bold()),
    }
}

fn actions(view: &ShowView, selected: usize, canvas: &Canvas) -> Line<'static> {
    let label = |action| match action {
        Action::Spin => "Spin".into(),
        Action::Pass => "Pass".into(),
        Action::Buy if canvas.is_tight() => format!("Vowel {}", view.vowel_price()),
        Action::Buy => format!("Buy a vowel for {}", view.vowel_price()),
        Action::Solve => "Solve".into(),
    };
    canvas.buttons(&Action::offered(view).map(|action| (label(action), action.check(view).is_ok())), selected)
}

/// The directions for the game in play, as long as there is room for.
pub fn directions(play: &Play, canvas: &Canvas) -> Rows {
    let setup = &play.record.setup;
    let text = match (play.shown(), canvas.is_tight()) {
        (Game::Daily(daily), true) => wording::short_directions(PARTS[daily.place()]).into(),
        (Game::Daily(daily), false) => wording::event(&play.record, &Event::PartBegan(PARTS[daily.place()])),
        (_, true) => wording::short_directions(setup.game).into(),
        (_, false) => wording::directions(setup.game, setup.range, setup.score_per),
    };
    let is_daily_opening =
        setup.game == GameKind::Daily && play.record.moves.is_empty() && !canvas.is_tight();
    let intro = is_daily_opening.then(|| {
        canvas.prose(&wording::directions(setup.game, setup.range, setup.score_per), canvas.palette.muted)
    });
    [intro.unwrap_or_default(), canvas.prose(&text, Style::new())].concat()
}

/// The latest events, the newest in bold, in exactly `height` rows so that nothing else shifts.
pub fn log(play: &Play, canvas: &Canvas, height: usize) -> Rows {
    let line = |(age, event): (usize, &Event)| {
        let sentence =
            wording::event_naming(event, |seat| short_name(play.record.name(seat), canvas.width / 3));
        rows::last(
            canvas.prose(&sentence, if age == 0 { Style::new().bold() } else { canvas.palette.muted }),
            height,
        )
    };
    let mut lines = Rows::new();
    for older in play.news().rev().enumerate().map(line) {
        if lines.len() + older.len() > height {
            break;
        }
        lines.splice(0..0, older);
    }
    [rows::blank(height - lines.len()), lines].concat()
}
