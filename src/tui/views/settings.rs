//! The settings, over a preview of what they do.

use ratatui::text::{Line, Span as Text};

use crate::app::screens::SettingsPage;
use crate::app::wording;
use crate::config::Setting;
use crate::games::Seat;
use crate::games::board::Board;
use crate::games::guess::Answer;
use crate::phrases::{Letter, Phrase};
use crate::tui::palette::mark;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::tiles::Tiles;
use crate::tui::parts::{Canvas, Page};

pub fn page(screen: &SettingsPage, canvas: &Canvas) -> Page {
    let page = Page { bottom: canvas.flash(), ..Page::titled("Settings") };
    let config = &canvas.world.config;
    let line = |(place, &setting): (usize, &Setting)| {
        let [label, value, _] = wording::setting(setting, config);
        canvas.choice(&format!("{label:<15}◂ {value:^13} ▸"), 36, place == screen.selected)
    };
    let list = canvas.airy(Setting::ALL.iter().enumerate().map(line).collect());
    let [_, _, meaning] = wording::setting(Setting::ALL[screen.selected], config);
    let meaning = canvas.prose(meaning, canvas.palette.muted.italic());
    let room = canvas.room(&page);
    let preview = preview(canvas, room.saturating_sub(list.len() + meaning.len()));
    Page { body: rows::stacked([list, meaning, preview], room), ..page }
}

fn preview(canvas: &Canvas, height: usize) -> Rows {
    let palette = canvas.palette;
    let Ok(phrase) = Phrase::new("Preview", "") else { return Rows::new() };
    let mut board = Board::new(&phrase);
    Letter::all_in("PREW").for_each(|letter| _ = board.call(&phrase, letter));
    let answers = [Answer::TooLow, Answer::TooHigh, Answer::Correct]
        .map(|answer| Text::styled(format!(" {} ", wording::answer(answer)), palette.answer(answer).bold()));
    let players = (0..6).map(|seat| {
        Text::styled(format!(" {} {} ", mark(Seat(seat)), seat + 1), palette.player(Seat(seat)).reversed())
    });
    let tiles = Tiles::still(&board).rows(canvas, canvas.column(), height.saturating_sub(5).max(1));
    let mut lines = rows::stacked(
        [tiles, vec![answers.into_iter().collect::<Line>()], vec![players.collect()]],
        height.saturating_sub(2),
    );
    lines.truncate(height);
    lines
}
