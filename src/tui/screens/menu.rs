//! The title, the menu, a preview of the selected item, and the featured top 10.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};

use super::rivals::RivalLadder;
use super::today::DayCards;
use crate::app::games::guide;
use crate::app::screens::MenuPage;
use crate::app::wording::{self, labels};
use crate::app::{Data, GameSettings, MenuItem, TopTen, screens};
use crate::games::{GameKind, MenuGroup};
use crate::tui::games;
use crate::tui::look::{Look, across, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, LongTable, TopTenTable, inside};

pub struct Menu<'a> {
    pub menu: &'a screens::Menu,
    pub data: &'a Data,
    pub look: &'a Look,
}

#[derive(Clone, Copy, PartialEq)]
enum MenuRow {
    Gap,
    Heading(MenuGroup),
    Item(MenuItem),
}

impl Menu<'_> {
    fn marquee(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let inner = inside(look.panel(""), area, buf);
        let name = labels::ARCADE.to_uppercase();
        if !look.is_large() {
            return Banner::new(look.rainbow(&name), look).render(inner, buf);
        }
        let [top, title, bottom] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(inner);
        let bulbs: Line = (0..inner.width / 4)
            .map(|bulb| Span::styled(" ●  ", look.palette.rainbow(bulb.into())))
            .collect();
        for row in [top, bottom] {
            bulbs.clone().centered().render(row, buf);
        }
        let mut letters = look.rainbow(&name);
        if usize::from(title.width) >= 16 * name.len() {
            letters = letters.into_iter().flat_map(|letter| [Span::raw(" "), letter]).skip(1).collect();
        }
        Banner::new(letters, look).render(title, buf);
    }

    fn entry(&self, item: MenuItem) -> Line<'static> {
        let (palette, badge) =
            (&self.look.palette, wording::menu_badge(item, &self.data.overview, self.look.is_small()));
        let more = if item == MenuItem::MoreGames { "…" } else { "" };
        Line::from(vec![
            Span::styled(format!("{} ", item.shortcut().to_ascii_uppercase()), palette.gold.bold()),
            Span::raw(format!("{}{more}  ", wording::menu_label(item))),
            Span::styled(badge.unwrap_or_default(), palette.good),
        ])
    }

    /// Headings, and gaps between the groups, are added only while everything stays in view.
    fn rows(&self, items: &[MenuItem], room: usize) -> Vec<MenuRow> {
        let groups: Vec<&[MenuItem]> = items.chunk_by(|a, b| a.group() == b.group()).collect();
        // The first group can do without its own.
        let has_headings = groups.len() > 1 && items.len() + groups.len() <= room + 1;
        let has_gaps = has_headings && items.len() + 2 * groups.len() <= room;
        let mut rows = Vec::new();
        for group in groups {
            rows.extend(has_gaps.then_some(MenuRow::Gap));
            rows.extend(has_headings.then_some(MenuRow::Heading(group[0].group())));
            rows.extend(group.iter().copied().map(MenuRow::Item));
        }
        if has_headings && rows.len() > room {
            rows.remove(0);
        }
        rows
    }

    fn list(
        &self,
        items: &[MenuItem],
        selected: MenuItem,
        area: Rect,
        buf: &mut Buffer,
        state: &mut ViewState,
    ) {
        let look = self.look;
        let title = match self.menu.page {
            MenuPage::Main => labels::ARCADE,
            MenuPage::MoreGames => wording::menu_label(MenuItem::MoreGames),
        };
        let inner = inside(look.panel(title), area, buf);
        let rows = self.rows(items, inner.height.into());
        let row = |at: usize| {
            Row::new([match rows[at] {
                MenuRow::Gap => Line::default(),
                MenuRow::Heading(group) => Line::styled(
                    format!(
                        "{:─<1$}",
                        format!("{} ", wording::menu_heading(group)),
                        inner.width.saturating_sub(4).into()
                    ),
                    look.palette.muted,
                ),
                MenuRow::Item(item) => self.entry(item),
            }])
        };
        let at = rows.iter().position(|&row| row == MenuRow::Item(selected)).unwrap_or(0);
        LongTable::new([Fill(1)], rows.len(), at, row, look).spaced_if(true).render(
            inner,
            buf,
            &mut state.table,
        );
    }

    fn preview(&self, item: MenuItem, area: Rect, buf: &mut Buffer) {
        let Self { data, look, .. } = *self;
        let mut frame =
            look.panel(wording::menu_label(item)).padding(Padding::new(1, 1, look.by_size(0, 0, 1), 0));
        let mut words = Text::raw(wording::menu_blurb(item, &data.overview));
        if let MenuItem::Game(game) = item {
            frame = frame.title(look.status(&wording::seats(game)));
            if area.height > 20 {
                let directions = guide(GameSettings::standard(game, data.config.score_per)).long;
                words.extend([Line::default(), Line::styled(directions, look.palette.muted)]);
            }
        }
        let inner = inside(frame, area, buf);
        let words = prose(words);
        let [words_area, picture] =
            Layout::vertical([Length(words.line_count(inner.width) as u16), Fill(1)]).areas(inner);
        words.render(words_area, buf);
        match (item, data.overview.saves.first()) {
            (MenuItem::Game(game), _) => games::sample(game, look, picture, buf),
            (MenuItem::Continue | MenuItem::Saves, Some(save)) if !data.keeps_secret(&save.code) => {
                games::of(save.view()).picture(&save.players, look).render(picture, buf)
            }
            (MenuItem::Today, _) => {
                DayCards { today: &screens::Today::of(data), selected: None, data, look }.render(picture, buf)
            }
            (MenuItem::Rivals, _) if RivalLadder::fits(picture) => {
                RivalLadder { climb: &screens::Rivals::open(data).climb(data), selected: None, look }
                    .render(picture, buf)
            }
            _ => {
                let banner = Banner::new(look.rainbow(&wording::menu_label(item).to_uppercase()), look);
                if banner.is_big_in(picture) {
                    banner.render(picture, buf);
                }
            }
        }
    }

    fn top_ten(&self, game: GameKind, area: Rect, buf: &mut Buffer) {
        let top_ten = TopTen::standard(game, self.data);
        TopTenTable::new(&top_ten, self.look).render_in_panel(area, buf);
    }
}

impl StatefulWidget for Menu<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let look = self.look;
        let items = self.menu.items(&self.data.overview);
        let selected = items[self.menu.selected(&items)];
        if look.is_small() {
            let [list, scores] = across(area, [Length(19), Fill(1)]);
            self.list(&items, selected, list, buf, state);
            return self.top_ten(GameKind::FEATURED, scores, buf);
        }
        let [list, right] = across(area, [Length(look.by_size(0, 29, 32)), Fill(1)]);
        let [marquee, details] =
            down(right, [Length(if area.height < 24 { 3 } else { look.by_size(0, 6, 13) }), Fill(1)]);
        self.list(&items, selected, list, buf, state);
        self.marquee(marquee, buf);
        let [preview, scores] = match look.is_wide() {
            true => across(details, [Fill(1), Length(look.by_size(0, 32, 44))]),
            false => down(details, [Fill(1), Length(13)]),
        };
        self.preview(selected, preview, buf);
        if let MenuItem::Game(game) = selected
            && game != GameKind::FEATURED
            && look.is_large()
            && !TopTen::standard(game, self.data).places.is_empty()
        {
            let [featured, own] = down(scores, [Fill(1); 2]);
            self.top_ten(GameKind::FEATURED, featured, buf);
            self.top_ten(game, own, buf);
        } else {
            self.top_ten(GameKind::FEATURED, scores, buf);
        }
    }
}
