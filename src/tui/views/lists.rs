//! The screens that are a list: saved games, leaderboards and history.

use ratatui::text::Line;

use crate::app::screens::{HistoryList, Leaderboards, SaveList};
use crate::app::wording;
use crate::games::Better;
use crate::records::statistics::Archive;
use crate::text::grouped;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::top_ten::{self, Place};
use crate::tui::parts::{Canvas, Page, big};

pub fn saves(list: &SaveList, canvas: &Canvas) -> Page {
    let saves = &canvas.world.overview.saves;
    let mut page = Page { bottom: canvas.flash(), ..Page::titled("Saved games") };
    if list.is_asking {
        page.bottom = canvas.prose("Discard this game for good?", canvas.palette.bad.bold());
    }
    let line = |place: usize| {
        canvas.choice(&wording::saved_game(&saves[place]), canvas.column().min(72), place == list.selected)
    };
    Page { body: rows::window(list.selected, saves.len(), canvas.room(&page)).map(line).collect(), ..page }
}

pub fn leaderboards(screen: &Leaderboards, canvas: &Canvas) -> Page {
    let (world, palette) = (canvas.world, canvas.palette);
    let boards = world.overview.scores.boards();
    let titles: Vec<String> = boards
        .iter()
        .map(|board| wording::board_title(board.game, &board.name))
        .chain([wording::FORM_TITLE.into()])
        .collect();
    let selected = screen.selected.min(boards.len());
    let (places, rule) = match (screen.board(world), world.archive()) {
        (Some(board), _) => {
            let rule = if board.game.better() == Better::Lower {
                "Lowest score first."
            } else {
                "Most points first."
            };
            (
                Place::all_on(Some(board), screen.fresh.as_ref()),
                format!("{rule} Among equals, the earlier stays ahead."),
            )
        }
        (None, Some(archive)) => {
            (archive.form.iter().map(Place::of_form).collect(), wording::FORM_RULE.into())
        }
        (None, None) => (Vec::new(), READING.into()),
    };
    if canvas.is_tight() {
        let body = top_ten::lines(&places, canvas, canvas.width.min(50));
        return Page {
            status: format!("{}/{}", selected + 1, titles.len()),
            body,
            ..Page::titled(format!("◂ {} ▸", titles[selected]))
        };
    }

    let (list_width, width) = if canvas.is_roomy() { (36, 64) } else { (22, (canvas.column() - 25).min(48)) };
    let list = rows::window(selected, titles.len(), 12)
        .map(|place| canvas.choice(&titles[place], list_width, place == selected))
        .collect();
    let mut board =
        vec![Line::styled(format!("    {}", rows::cut(&titles[selected], width - 4)), palette.gold.bold())];
    board.extend(top_ten::lines(&places, canvas, width));
    let columns = rows::beside([list, board].map(|lines| canvas.airy(lines)), 3);
    let rule = canvas.prose(&rule, palette.muted);
    let title =
        big::text("TOP 10", canvas, canvas.height.saturating_sub(columns.len() + 5), |_| palette.gold);
    Page { body: rows::stacked([title, columns, rule], canvas.height), ..Page::titled("Leaderboards") }
}

const READING: &str = "Reading the history…";

/// The history once it is read and has a game in it; until then, what to show in its place.
pub fn archive<'a>(canvas: &Canvas<'a>) -> Result<&'a Archive, Rows> {
    match canvas.world.archive() {
        None => Err(canvas.prose(READING, canvas.palette.muted)),
        Some(archive) if archive.games.is_empty() => {
            Err(canvas.prose(wording::NO_GAMES, canvas.palette.muted))
        }
        Some(archive) => Ok(archive),
    }
}

pub fn history(list: &HistoryList, canvas: &Canvas) -> Page {
    let page = Page { bottom: canvas.flash(), ..Page::titled("History") };
    let games = match archive(canvas) {
        Ok(archive) => &archive.games,
        Err(body) => return Page { body, ..page },
    };
    let line = |place: usize| {
        let (outcome, _) = &games[games.len() - 1 - place];
        let (game, summary) = (outcome.game, wording::finished_game(outcome));
        let text = match canvas.is_tight() {
            true => format!("{:<7}{summary}", game.id()),
            false => format!("{}  {:<14}{summary}", outcome.date, game.title()),
        };
        canvas.choice(&text, canvas.column(), place == list.selected)
    };
    let room = canvas.room(&page);
    let mut body: Rows = rows::window(list.selected, games.len(), room).map(line).collect();
    body.resize(room, Line::default());
    Page {
        status: format!("{} of {}", grouped(list.selected as i64 + 1), grouped(games.len() as i64)),
        body,
        ..page
    }
}
