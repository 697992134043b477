//! The title, the menu and the Hi-Lo top 10.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::screens::{Item, Menu};
use crate::games::GameKind;
use crate::records::BoardName;
use crate::tui::parts::rows::{self, Rows};
use crate::tui::parts::top_ten::{self, Place};
use crate::tui::parts::{Canvas, Page, big};

const TITLE: &str = "GUESSCADE";
const TOP_TEN: &str = "Hi-Lo top 10";

pub fn page(menu: &Menu, canvas: &Canvas) -> Page {
    let (world, palette) = (canvas.world, canvas.palette);
    let (items, selected) = (Item::all(world), menu.selected(world));
    let places = Place::all_on(world.overview.scores.board(&BoardName::default_of(GameKind::Hilo)), None);
    let choice = |place: usize, width| {
        canvas.choice(
            &format!("{} {}", items[place].shortcut().to_ascii_uppercase(), items[place].label()),
            width,
            place == selected,
        )
    };
    let mut page = Page::titled("Guesscade");
    if world.flash.is_some() {
        page.bottom = canvas.flash();
    }
    let room = canvas.room(&page);

    if canvas.is_tight() {
        let list = rows::window(selected, items.len(), room).map(|place| choice(place, 17)).collect();
        let mut scores = top_ten::lines(&places, canvas, (canvas.width - 18).min(30));
        scores.truncate(room);
        return Page { status: TOP_TEN.into(), body: rows::beside([list, scores], 1), ..page };
    }

    let (list_width, scores_width) = if canvas.is_roomy() { (32, 52) } else { (24, 38) };
    let mut list: Rows = (0..items.len()).map(|place| choice(place, list_width)).collect();
    if !canvas.is_roomy() {
        list.insert(items.iter().position(|&item| item == Item::Leaderboards).unwrap_or(0), Line::default());
    }
    let mut scores = vec![Line::styled(format!("    {TOP_TEN}"), palette.gold.bold())];
    scores.extend(top_ten::lines(&places, canvas, scores_width));
    let columns = rows::beside([canvas.airy(list), canvas.airy(scores)], 6);
    let blurb =
        vec![Line::styled(rows::cut(&items[selected].blurb(world), canvas.column()), Style::new().italic())];
    let mut title =
        big::text(TITLE, canvas, room.saturating_sub(columns.len() + 3), |letter| palette.rainbow(letter));
    if title.is_empty() {
        let letters = TITLE.chars().enumerate().map(|(place, letter)| {
            Span::styled(format!(" {letter} "), palette.rainbow(place).reversed().bold())
        });
        title.push(letters.collect());
    }
    Page { body: rows::stacked([title, columns, blurb], room), ..page }
}
