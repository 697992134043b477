//! The title, the menu, a preview of the selected item, and the featured top 10.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, List, ListItem, Padding, StatefulWidget, Widget};

use crate::app::games::guide;
use crate::app::wording::{self, labels};
use crate::app::{Data, GameSettings, MenuItem, TopTen, screens};
use crate::games::GameKind;
use crate::tui::games;
use crate::tui::look::{Look, POINTER, across, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, TopTenTable, inside};

pub struct Menu<'a> {
    pub menu: &'a screens::Menu,
    pub data: &'a Data,
    pub look: &'a Look,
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

    fn list(&self, items: &[MenuItem], selected: usize, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (look, room) = (self.look, usize::from(area.height.saturating_sub(2)));
        let is_game = |at: usize| items.get(at).map(|item| matches!(item, MenuItem::Game(_)));
        let entry = |(at, &item): (usize, &MenuItem)| {
            let badge = wording::menu_badge(item, &self.data.overview, look.is_small());
            let line = Line::from(vec![
                Span::styled(format!("{} ", item.shortcut().to_ascii_uppercase()), look.palette.gold.bold()),
                Span::raw(format!("{}  ", wording::menu_label(item))),
                Span::styled(badge.unwrap_or_default(), look.palette.good),
            ]);
            let ends_a_group = is_game(at + 1).is_some_and(|next| Some(next) != is_game(at));
            let has_gap = 2 * items.len() <= room || (ends_a_group && items.len() + 2 <= room);
            // The list's own highlight would cover the gap too.
            let line = if at == selected {
                Line::styled(format!("{:<1$}", line.to_string(), area.width.into()), look.selected())
            } else {
                line
            };
            ListItem::new([line].into_iter().chain(has_gap.then(Line::default)).collect::<Text>())
        };
        let mut frame = look.panel(look.by_size(labels::ARCADE, labels::PLAY, labels::PLAY));
        if items.len() > room {
            frame = frame.title(look.status(&format!("+{}", items.len() - room)));
        }
        let list = List::new(items.iter().enumerate().map(entry))
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always);
        state.list.select(Some(selected));
        let list = list.block(frame.padding(Padding::top(look.by_size(0, 0, 1))));
        StatefulWidget::render(list, area, buf, &mut state.list);
    }

    fn preview(&self, item: MenuItem, area: Rect, buf: &mut Buffer) {
        let Self { data, look, .. } = *self;
        let mut frame =
            look.panel(wording::menu_label(item)).padding(Padding::new(1, 1, look.by_size(0, 0, 1), 0));
        let mut words = Text::raw(wording::menu_blurb(item, &data.overview));
        if let MenuItem::Game(game) = item {
            frame = frame.title(look.status(&wording::seats(game)));
            if look.is_large() {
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
            (MenuItem::Continue | MenuItem::Saves, Some(save)) => {
                games::of(save.view()).picture(&save.players, look).render(picture, buf)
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
        let items = MenuItem::all(&self.data.overview);
        let selected = self.menu.selected(&items);
        if look.is_small() {
            let [list, scores] = across(area, [Length(19), Fill(1)]);
            self.list(&items, selected, list, buf, state);
            return self.top_ten(GameKind::FEATURED, scores, buf);
        }

        let [marquee, rest] =
            down(area, [Length(if area.height < 24 { 3 } else { look.by_size(0, 6, 13) }), Fill(1)]);
        let [list, details] = across(rest, [Length(look.by_size(0, 29, 32)), Fill(1)]);
        self.marquee(marquee, buf);
        self.list(&items, selected, list, buf, state);
        if look.is_large() {
            let [preview, scores] = across(details, [Fill(1), Length(44)]);
            self.preview(items[selected], preview, buf);
            if let MenuItem::Game(game) = items[selected]
                && game != GameKind::FEATURED
            {
                let [featured, own] = down(scores, [Fill(1); 2]);
                self.top_ten(GameKind::FEATURED, featured, buf);
                self.top_ten(game, own, buf);
            } else {
                self.top_ten(GameKind::FEATURED, scores, buf);
            }
        } else {
            let [preview, scores] = down(details, [Fill(1), Length(13)]);
            self.preview(items[selected], preview, buf);
            self.top_ten(GameKind::FEATURED, scores, buf);
        }
    }
}
