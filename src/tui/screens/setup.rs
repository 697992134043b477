//! The setup form, beside the directions or the top 10.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};

use crate::app::games::guide;
use crate::app::screens::SetupForm;
use crate::app::wording::{self, calendar, labels};
use crate::app::{Data, Flash, SetupRow, TopTen};
use crate::games::{Player, Seat};
use crate::records::{LeaderboardKey, Setup as Choices};
use crate::tui::games;
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::palette::mark;
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, Calendar, LongTable, TextField, Toast, TopTenTable, inside};

const LABEL_WIDTH: u16 = 11;
/// After the pointer, the label and a gap.
const VALUE_COLUMN: u16 = LABEL_WIDTH + 3;

pub struct Setup<'a> {
    pub form: &'a SetupForm,
    pub flash: Option<&'a Flash>,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Setup<'_> {
    /// The row's text field, unless it has none or a computer sits there.
    fn field<'a>(&'a self, row: SetupRow, players: &'a [Player]) -> Option<TextField<'a>> {
        let placeholder = match row {
            SetupRow::Seat(seat) if self.form.seats[seat.0].computer.is_some() => return None,
            // The name that the form would make up.
            SetupRow::Seat(seat) => players.get(seat.0).map_or("", |player| player.name.as_str()),
            SetupRow::Host | SetupRow::HostClue => labels::NO_HOST_PHRASE,
            _ => "",
        };
        let placeholder =
            if row == SetupRow::Rounds { wording::usual_rounds(self.form) } else { placeholder.into() };
        let field = TextField::new(self.form.field(row)?, self.look);
        Some(field.placeholder(placeholder).masked(row == SetupRow::Host))
    }

    fn row(&self, row: SetupRow, players: &[Player], width: u16) -> Row<'static> {
        let (form, palette) = (self.form, &self.look.palette);
        let label = wording::setup_label(row, form.game());
        let label = match row {
            SetupRow::Seat(seat) => Span::styled(format!("{} {label}", mark(seat)), palette.player(seat)),
            _ => Span::raw(label),
        };
        let value = match (self.field(row, players), row) {
            (Some(_), _) if row == form.focus => Span::default(),
            (Some(field), _) => field.at_rest(),
            (None, SetupRow::Seat(seat)) => {
                Span::styled(format!("◂ {} ▸", wording::setup_value(row, form)), palette.player(seat).bold())
            }
            (None, SetupRow::Start) => Span::styled(
                format!("[ {} ]", labels::START),
                if row == form.focus { palette.good.reversed() } else { palette.good },
            ),
            // These open a dialog.
            (
                None,
                SetupRow::Packs
                | SetupRow::More
                | SetupRow::Games
                | SetupRow::Absent
                | SetupRow::KeepGroup
                | SetupRow::HeadStart
                | SetupRow::Colour,
            ) => Span::raw(format!("▸ {}", wording::setup_value(row, form))),
            (None, _) => Span::raw(format!("◂ {} ▸", wording::setup_value(row, form))),
        };
        Row::new([label, Span::styled(clip(&value.content, width.saturating_sub(VALUE_COLUMN)), value.style)])
    }

    fn form(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { form, look, .. } = *self;
        let (rows, players) = (form.page(), form.players(form.seated()).unwrap_or_default());
        let focus = rows.iter().position(|&row| row == form.focus).unwrap_or(0);
        let is_spaced = 2 * rows.len() <= area.height.into();
        let row = |at: usize| self.row(rows[at], &players, area.width);
        let table = LongTable::new([Length(LABEL_WIDTH), Fill(1)], rows.len(), focus, row, look);
        table.highlight(Style::new().bold()).spaced_if(is_spaced).render(area, buf, &mut state.table);

        if let Some(field) = self.field(form.focus, &players) {
            let y = area.y + (focus - state.table.offset()) as u16 * if is_spaced { 2 } else { 1 };
            let [_, field_area, _] = Layout::horizontal([Length(VALUE_COLUMN), Fill(1), Length(1)])
                .areas(Rect { y, height: 1, ..area });
            field.render(field_area.intersection(area), buf, &mut state.cursor);
        }
    }

    /// A warning, the host's phrase, or a tip about the row in focus.
    fn message(&self) -> Toast<'_> {
        let Self { form, look, .. } = *self;
        match form.host_phrase() {
            _ if self.flash.is_some() => Toast::flash(self.flash, look),
            Ok(Some(phrase)) if form.is_peeking => {
                Toast::new(phrase.text().to_owned(), look.palette.gold.bold(), look)
            }
            _ if look.is_small() => Toast::flash(None, look),
            _ => Toast::new(wording::setup_tip(form.focus, form.game()), look.palette.muted.italic(), look),
        }
    }

    /// The leaderboard that this game would count for.
    fn top_ten(&self) -> TopTen {
        let (form, settings) = (self.form, self.form.settings());
        let choices = Choices { range: settings.range, ..form.draft.clone() };
        TopTen::of(form.game(), &LeaderboardKey::of(&choices, None), self.data)
    }

    fn top_ten_panel(&self, area: Rect, buf: &mut Buffer) {
        let top_ten = self.top_ten();
        TopTenTable::new(&top_ten, self.look).render_in_panel(area, buf);
    }

    fn calendar(&self, area: Rect, buf: &mut Buffer) {
        let Self { form, data, look, .. } = *self;
        let Some(today) = data.today else { return look.panel("").render(area, buf) };
        let selected = form.draft.day.unwrap_or(today);
        let inner = inside(look.panel(&calendar::month(selected)), area, buf);
        let [days, legend] = Layout::vertical([Fill(1), Length(look.by_size(0, 1, 1))]).areas(inner);
        Calendar { today, selected, streak: form.streak(data), look }.render(days, buf);
        Line::styled(calendar::CALENDAR_LEGEND, look.palette.muted).centered().render(legend, buf);
    }

    fn directions(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        if self.form.draft.is_dealt_by_the_day() && !look.is_large() {
            return self.calendar(area, buf);
        }
        let players = self.form.players(self.form.seated()).unwrap_or_default();
        let team =
            |(seat, player)| Some(Line::styled(wording::team(player)?, look.palette.player(Seat(seat))));
        let teams: Text =
            players.iter().enumerate().filter_map(team).flat_map(|team| [team, Line::default()]).collect();
        if teams.height() > 0 {
            return prose(teams)
                .block(look.panel(labels::TEAMS).padding(Padding::uniform(1)))
                .render(area, buf);
        }
        let padding = Padding::new(1, 1, look.by_size(0, 0, 1), 0);
        let inner = inside(look.panel(labels::HOW_TO_PLAY).padding(padding), area, buf);
        let words = prose(guide(self.form.settings()).long);
        let [words_area, picture] =
            Layout::vertical([Length(words.line_count(inner.width) as u16), Fill(1)]).areas(inner);
        words.render(words_area, buf);
        games::sample(self.form.game(), look, picture, buf);
    }
}

impl StatefulWidget for Setup<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { form, look, .. } = self;
        let (title, shows_top_ten) = (form.game().title(), form.game().info().opens_with_top_ten);
        let heading = if form.is_on_more_options() { labels::MORE_OPTIONS } else { labels::SETUP };
        if look.is_small() {
            // A message takes the place of the top 10, or the form's last rows.
            let has_message = self.flash.is_some() || form.is_peeking;
            let foot_height = if has_message {
                5
            } else if form.focus == SetupRow::Day {
                9
            } else if shows_top_ten {
                7
            } else {
                1
            };
            let [upper, foot] = down(area, [Fill(1), Length(foot_height)]);
            self.form(inside(look.panel(title).title(look.status(heading)), upper, buf), buf, state);
            if has_message {
                self.message().render(inside(look.panel(""), foot, buf), buf);
            } else if form.focus == SetupRow::Day {
                self.calendar(foot, buf);
            } else if shows_top_ten {
                self.top_ten_panel(foot, buf);
            }
            return;
        }

        let banner_height = if area.height < 24 { 3 } else { look.by_size(0, 6, 12) };
        let [banner, panels, foot] = down(area, [Length(banner_height), Fill(1), Length(3)]);
        Banner::new(look.rainbow(&title.to_uppercase()), look)
            .render(inside(look.panel(title), banner, buf), buf);
        let frame = look.panel(heading).padding(Padding::top(1));
        if look.is_large() {
            let [form_area, directions, top_ten] =
                across(panels, [Length(46), Fill(1), Length(area.width / 4 + 4)]);
            self.form(inside(frame, form_area, buf), buf, state);
            if form.draft.is_dealt_by_the_day() {
                let [words, calendar] = down(directions, [Fill(1); 2]);
                self.directions(words, buf);
                self.calendar(calendar, buf);
            } else {
                self.directions(directions, buf);
            }
            self.top_ten_panel(top_ten, buf);
        } else {
            let [form_area, side] = across(panels, [Length(41), Fill(1)]);
            self.form(inside(frame, form_area, buf), buf, state);
            if shows_top_ten { self.top_ten_panel(side, buf) } else { self.directions(side, buf) }
        }
        let foot = inside(look.panel(""), foot, buf);
        self.message().render(Rect { y: area.y, height: foot.bottom() - area.y, ..foot }, buf);
    }
}
