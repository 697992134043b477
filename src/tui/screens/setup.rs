//! The setup form, beside the directions or the top 10.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Row, StatefulWidget, Widget};

use crate::app::games::guide;
use crate::app::screens::setup::{SetupForm, SetupRow, sentences};
use crate::app::wording::{self, labels};
use crate::app::{Data, Flash, TopTen};
use crate::games::{Player, Seat};
use crate::records::{LeaderboardKey, Setup as Choices};
use crate::tui::games;
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{LongTable, TextField, Toast, TopTenTable, inside};

const SETUP: &str = "Setup";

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
            SetupRow::Host | SetupRow::HostClue => "none",
            _ => "",
        };
        let field = TextField::new(self.form.field(row)?, self.look);
        Some(field.placeholder(placeholder.to_owned()).masked(row == SetupRow::Host))
    }

    fn row(&self, row: SetupRow, players: &[Player], width: u16) -> Row<'static> {
        let (form, palette) = (self.form, &self.look.palette);
        let label = row.label(form.game());
        let label = match row {
            SetupRow::Seat(seat) => {
                Span::styled(format!("{} {label}", palette.mark(seat)), palette.player(seat))
            }
            _ => Span::raw(label),
        };
        let value = match (self.field(row, players), row) {
            (Some(_), _) if row == form.focus => Span::default(),
            (Some(field), _) => field.at_rest(),
            (None, SetupRow::Seat(seat)) => {
                Span::styled(format!("◂ {} ▸", sentences::value(row, form)), palette.player(seat).bold())
            }
            (None, SetupRow::Start) => Span::styled(
                "[ Start ]",
                if row == form.focus { palette.good.reversed() } else { palette.good },
            ),
            (None, _) if row.opens_a_dialog(form.game()) => {
                Span::raw(format!("▸ {}", sentences::value(row, form)))
            }
            (None, _) => Span::raw(format!("◂ {} ▸", sentences::value(row, form))),
        };
        Row::new([label, Span::styled(clip(&value.content, width.saturating_sub(VALUE_COLUMN)), value.style)])
    }

    fn form(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { form, look, .. } = *self;
        let (rows, players) = (form.rows(), form.players(form.seated()).unwrap_or_default());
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
        if self.flash.is_none()
            && form.is_peeking
            && let Ok(Some(phrase)) = form.host_phrase()
        {
            return Toast::new(phrase.text().to_owned(), look.palette.gold.bold(), look);
        }
        if self.flash.is_some() || look.is_compact {
            return Toast::flash(self.flash, look);
        }
        Toast::new(form.focus.tip(form.game()), look.palette.muted.italic(), look)
    }

    /// The leaderboard that this game would count for.
    fn top_ten(&self) -> TopTen {
        let (form, settings) = (self.form, self.form.settings());
        let choices = Choices { range: settings.range, ..form.draft.clone() };
        TopTen::of(form.game(), &LeaderboardKey::of(&choices, None), self.data)
    }

    fn directions(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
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
        let padding = Padding::new(1, 1, 1, 0);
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
        let (title, top_ten) = (form.game().title(), self.top_ten());
        // A game that opens with its top 10 shows the empty places too, as something to aim for.
        let shows_top_ten = form.game().info().opens_with_top_ten;
        let top_ten = TopTenTable::new(&top_ten, look);
        if look.is_compact {
            // A message takes the place of the top 10, or the form's last rows.
            let has_message = self.flash.is_some() || form.is_peeking;
            let foot_height = match (has_message, shows_top_ten) {
                (true, _) => 5,
                (false, true) => 7,
                (false, false) => 1,
            };
            let [upper, foot] = down(area, [Fill(1), Length(foot_height)]);
            self.form(inside(look.panel(title).title(look.status(SETUP)), upper, buf), buf, state);
            if has_message {
                self.message().render(inside(look.panel(""), foot, buf), buf);
            } else if shows_top_ten {
                top_ten.render_in_panel(foot, buf);
            }
            return;
        }

        let [panels, foot] = down(area, [Fill(1), Length(3)]);
        let [form_area, side] = across(panels, [Length((area.width / 3).max(41)), Fill(1)]);
        let frame = look.panel(title).title(look.status(SETUP)).padding(Padding::top(1));
        self.form(inside(frame, form_area, buf), buf, state);
        let [directions, scores] = down(side, [Fill(1), Length(if shows_top_ten { 12 } else { 1 })]);
        self.directions(directions, buf);
        if shows_top_ten {
            top_ten.render_in_panel(scores, buf);
        }
        let foot = inside(look.panel(""), foot, buf);
        self.message().render(Rect { y: area.y, height: foot.bottom() - area.y, ..foot }, buf);
    }
}
