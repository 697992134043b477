//! The table of unfinished games, and where the selected one stands.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::Data;
use crate::app::screens::saves::{self, SaveList};
use crate::app::wording::{self, labels};
use crate::tui::games;
use crate::tui::look::{Look, down};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, inside};

const GROUP_AND_LIST: &str = "Class and list";

pub struct Saves<'a> {
    pub list: &'a SaveList,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl StatefulWidget for Saves<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { list, data, look } = self;
        let saves = &data.overview.saves;
        let rows = saves.len().min(99) as u16 + 4;
        let [table, detail] = down(area, [Length(rows.min(area.height * 3 / 5)), Fill(1)]);
        // A small window cuts off the year.
        let date_side = look.pick(Alignment::Left, Alignment::Center);
        let row = |at: usize| {
            let save = &saves[at];
            let plays = Line::raw(save.plays.to_string()).right_aligned();
            Row::new([
                save.game.title().into(),
                wording::group_and_list(&save.setup).into(),
                wording::players(&save.players).into(),
                plays,
                Line::raw(labels::date(save.date)).alignment(date_side),
            ])
        };
        // The column takes no room if no game has a class or a list.
        let widest = saves.iter().map(|save| wording::group_and_list(&save.setup).width()).max().unwrap_or(0);
        let class_width = if widest > 0 { widest.max(GROUP_AND_LIST.len()) as u16 } else { 0 };
        let widths = [
            Length(look.pick(12, 13)),
            Length(class_width.min(area.width / 4)),
            Fill(1),
            Length(look.pick(0, 5)),
            Length(look.pick(6, 15)),
        ];
        let date = Line::raw(labels::DATE).alignment(date_side);
        let frame = look.panel(saves::SAVES);
        LongTable::new(widths, saves.len(), list.selected, row, look)
            .header(Row::new([
                "Game".into(),
                GROUP_AND_LIST.into(),
                labels::PLAYERS.into(),
                labels::MOVES.into(),
                date,
            ]))
            .render(inside(frame, table, buf), buf, &mut state.table);

        let save = saves.get(list.selected);
        let frame =
            look.panel(&save.map(wording::saved_game).unwrap_or_default()).padding(Padding::horizontal(1));
        let picture = inside(frame, detail, buf);
        if let Some(save) = save.filter(|save| !data.keeps_secret(&save.code)) {
            games::of(save.view()).picture(&save.players, look).render(picture, buf);
        }
    }
}
