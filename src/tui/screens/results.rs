//! The results: the answer, the podium, the full table, and the top 10.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph, StatefulWidget, Widget};

use crate::app::games::sentence;
use crate::app::screens::results::{CONFETTI_TIME, COUNT_UP_TIME, sentences};
use crate::app::screens::{self, rivals};
use crate::app::{Data, Ending, Mention, Mood, TopTen};
use crate::records::counts_for;
use crate::tui::games;
use crate::tui::look::{Look, Window, across, caption, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{
    Awards, Banner, BigProse, Button, Buttons, Confetti, Podium, SolvedBoard, Stack, Standings, TopTenTable,
    inside,
};

/// A border, and a space at each side.
const PADDED: Margin = Margin::new(2, 1);

pub struct Results<'a> {
    pub results: &'a screens::results::Results,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl<'a> Results<'a> {
    fn frame(&self) -> Block<'static> {
        self.look
            .panel(self.results.ending.record.setup.game.title())
            .title(self.look.status(sentences::RESULTS))
    }

    /// The phrase, or who won.
    fn answer(&self, area: Rect, buf: &mut Buffer) {
        let ((words, mood), look) = (&self.results.summary.banner, self.look);
        if let Some(board) = &self.results.summary.board {
            return SolvedBoard::new(board, look).render(area, buf);
        }
        let colour = match *mood {
            Mood::Triumph => look.palette.gold,
            Mood::Good => look.palette.good,
            Mood::Bad => look.palette.bad,
            Mood::Quiet => look.palette.muted,
            Mood::WonBy(seat) => look.palette.player(seat),
        };
        Banner::new(Line::styled(words.to_uppercase(), colour), look).framed().render(area, buf);
    }

    /// The podium, or else how the game stood at its end.
    fn picture(&self, area: Rect, buf: &mut Buffer) {
        let (ending, look) = (&self.results.ending, self.look);
        if !ending.is_alone() && !ending.game.series().winners().is_empty() {
            Podium { standings: &ending.standings, look }.render(area, buf);
        } else if ending.is_alone() && ending.game.view().board().is_some() {
            // The board is in the panel above.
            let score = Line::styled(ending.standings[0].score.to_string(), look.palette.gold);
            Banner::new(score, look).render(area, buf);
        } else {
            games::of(ending.game.view()).picture(&ending.players, look).render(area, buf);
        }
    }

    fn news(&self, has_headline: bool) -> Paragraph<'static> {
        let (results @ screens::results::Results { ending, summary, .. }, palette) =
            (self.results, &self.look.palette);
        let is_told = summary.last_event == Mention::Always
            || (summary.last_event == Mention::InASmallWindow && self.look.is_small());
        let last_event = if is_told { ending.last_event.as_ref() } else { None };
        let clue = if self.look.is_small() { sentences::last_clue(summary) } else { None };
        let sentences = [
            (has_headline.then(|| summary.headline.clone()), Style::new().bold()),
            (last_event.map(|event| sentence(event, &ending.players)), palette.cool),
            (clue, palette.gold),
            (sentences::hardest(&summary.report), palette.warm),
            (summary.verdict.map(String::from), Style::new().italic()),
            (summary.revelation.clone(), palette.accent),
            (results.congratulations(&TopTen::of_game(&ending.record, self.data).title), palette.good.bold()),
            (results.climb(self.data).as_ref().map(rivals::rivals_after_a_game), palette.cool),
            (sentences::tally(&self.data.tally), palette.gold),
        ];
        let lines =
            sentences.into_iter().filter_map(|(sentence, style)| Some(Line::styled(sentence?, style)));
        let gap = self.look.is_large().then(Line::default);
        let mut text: Text = lines.flat_map(|line| [line].into_iter().chain(gap.clone())).collect();
        text.lines.truncate(text.lines.len().saturating_sub(gap.is_some().into()));
        prose(text).centered()
    }

    /// The headline is big if the other news leaves it the room.
    fn news_panel(&self, area: Rect, buf: &mut Buffer) {
        let (look, others) = (self.look, self.news(false));
        let headline = BigProse { text: &self.results.summary.headline, style: Style::new().bold(), look };
        let others_height = others.line_count(area.width) as u16;
        let room = if look.is_wide() { area.height.saturating_sub(others_height + 1) } else { 0 };
        let rows = headline.height(area.width, room);
        let heights = [Length(rows), Length(others_height)];
        let [above, below] =
            Layout::vertical(heights).spacing(u16::from(rows > 2)).flex(Flex::Center).areas(area);
        headline.render(above, buf);
        others.render(below, buf);
    }

    fn is_on_a_leaderboard(&self) -> bool {
        let counts = counts_for(&self.results.ending.record, &self.results.ending.game);
        counts.leaderboard.is_ok() || counts.family_table
    }

    fn awards(&self) -> Awards<'a> {
        Awards {
            standings: &self.results.ending.standings,
            awards: &self.results.summary.awards,
            look: self.look,
        }
    }

    /// Adds the awards, the lines to share or the table.
    fn with_details(&self, stack: Stack<'a>, width: u16) -> Stack<'a> {
        let (ending, look) = (&self.results.ending, self.look);
        if !self.results.summary.awards.is_empty() {
            return stack.with(2 * ending.standings.len() as u16, self.awards());
        }
        if !self.results.share.is_empty() {
            let share: Text = self.results.share.iter().map(Line::raw).collect();
            return stack.with_text(Paragraph::new(share).style(look.palette.cool));
        }
        let counted = look.clock.progress(self.results.opened_at, COUNT_UP_TIME);
        let mut table = Standings::of(ending.record.setup.game, &ending.standings, counted, width, look);
        ending.game.series().summary().inspect(|round| games::of(round.view()).add_columns(&mut table));
        stack.with(table.height(), table)
    }

    fn buttons(&self, area: Rect, buf: &mut Buffer) {
        let button = |choice| Button {
            label: sentences::after_game(choice, self.results.ending.record.setup.game, self.look.is_small())
                .into(),
            is_usable: true,
        };
        Buttons {
            label: None,
            buttons: self.results.choices().iter().copied().map(button).collect(),
            selected: self.results.selected,
            look: self.look,
        }
        .render(area, buf);
    }

    fn small(&self, top_ten: Option<TopTenTable>, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (Ending { record, game, .. }, look) = (&self.results.ending, self.look);
        let [page, buttons] = Layout::vertical([Fill(1), Length(1)]).areas(inside(self.frame(), area, buf));
        self.with_details(Stack::new(page.width, look).with_text(self.news(true)), page.width)
            .with(if top_ten.is_some() { 6 } else { 0 }, top_ten)
            .with_text(
                prose(sentences::footnote(record, game).unwrap_or_default())
                    .style(look.palette.muted)
                    .centered(),
            )
            .render(page, buf, &mut state.page);
        self.buttons(buttons, buf);
    }

    /// Everyone's award must be in view at once, so they take the room of the news.
    fn prize_giving(&self, top_ten: Option<TopTenTable>, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let rows = self.results.ending.standings.len() as u16;
        let banner_height = (area.height.saturating_sub(rows + 3)).min(look.by_size(0, 7, 12));
        let [banner, body, foot] = down(area, [Length(banner_height), Fill(1), Length(3)]);
        let top_ten = if look.is_wide() { top_ten } else { None };
        let widths = [
            Length(if look.is_wide() { area.width / 4 + 4 } else { 26 }),
            Fill(1),
            Length(if top_ten.is_some() { look.by_size(0, 25, 32) } else { 1 }),
        ];
        let [podium, awards, side] = across(body, widths);
        self.answer(inside(self.frame(), banner, buf), buf);
        self.picture(inside(look.panel(""), podium, buf), buf);
        self.awards().render(
            inside(
                look.panel("Awards").padding(Padding::new(0, 0, u16::from(body.height > 2 * rows + 2), 0)),
                awards,
                buf,
            ),
            buf,
        );
        if let Some(top_ten) = top_ten {
            top_ten.render_in_panel(side, buf);
        }
        let tally = caption(&sentences::tally(&self.data.tally).unwrap_or_default(), look.palette.gold);
        self.buttons(inside(look.panel("").title(tally), foot, buf), buf);
    }

    fn panels(&self, top_ten: Option<TopTenTable>, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (ending, look) = (&self.results.ending, self.look);
        let has_a_clue = sentences::last_clue(&self.results.summary).is_some();
        let answer_height = match look.window {
            Window::Large => {
                if has_a_clue {
                    19
                } else {
                    14
                }
            }
            Window::Wide => {
                if has_a_clue {
                    14
                } else {
                    8
                }
            }
            Window::Small | Window::Medium => {
                if area.height < 24 {
                    5
                } else {
                    7 + u16::from(has_a_clue)
                }
            }
        };
        let [answer, body, foot] = down(area, [Length(answer_height), Fill(1), Length(3)]);
        // A panel that is one cell wide is only the border of its neighbour.
        let top_ten = if ending.is_alone() || look.is_large() { top_ten } else { None };
        let [main, side] =
            across(body, [Fill(1), Length(if top_ten.is_some() { look.by_size(0, 31, 46) } else { 1 })]);
        let has_picture = !ending.is_alone() || look.is_wide() || top_ten.is_none();
        let columns = [Length(if has_picture { main.width * 9 / 20 } else { 1 }), Fill(1)];
        let news_width = across(main, columns)[1].inner(PADDED).width;
        let news_height = self.news(true).line_count(news_width) as u16;
        // The news gets the rows that it needs first. The table then gets up to half.
        let news_rows = (news_height + 2).min(main.height - 3);
        let table_width = main.inner(PADDED).width;
        let table_height = self.with_details(Stack::new(table_width, look), table_width).height();
        let table_rows = table_height.saturating_add(look.by_size(0, 1, 3)).min(main.height / 2).max(3);
        let [upper, details] = down(main, [Min(news_rows), Length(table_rows + 1)]);
        let [picture, news_area] = across(upper, columns);

        self.answer(inside(self.frame(), answer, buf), buf);
        if has_picture {
            self.picture(inside(look.panel("").padding(Padding::horizontal(1)), picture, buf), buf);
        }
        self.news_panel(inside(look.panel("").padding(Padding::horizontal(1)), news_area, buf), buf);
        let title = if self.results.share.is_empty() { "" } else { "To share" };
        let details =
            inside(look.panel(title).padding(Padding::symmetric(1, look.by_size(0, 0, 1))), details, buf);
        let stack = self.with_details(Stack::new(details.width, look), details.width);
        stack.render(details, buf, &mut state.page);
        if let Some(top_ten) = top_ten {
            top_ten.render_in_panel(side, buf);
        }
        let footnote = caption(
            sentences::footnote(&ending.record, &ending.game).unwrap_or_default(),
            look.palette.muted,
        );
        self.buttons(inside(look.panel("").title(footnote), foot, buf), buf);
    }
}

impl StatefulWidget for Results<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (record, look) = (&self.results.ending.record, self.look);
        if let Some(last) = &self.results.last_look {
            return super::Play { play: &last.play.view(), flash: None, data: self.data, look }
                .render(area, buf, state);
        }
        let leaderboard = TopTen::of_game(record, self.data);
        let top_ten = TopTenTable::new(&leaderboard, look).fresh(Some(&record.id));
        let top_ten = (self.is_on_a_leaderboard() && !leaderboard.places.is_empty()).then_some(top_ten);
        if look.is_small() {
            self.small(top_ten, area, buf, state);
        } else if !self.results.summary.awards.is_empty() {
            self.prize_giving(top_ten, area, buf);
        } else {
            self.panels(top_ten, area, buf, state);
        }
        if self.results.celebrates() {
            Confetti { progress: look.clock.progress(self.results.opened_at, CONFETTI_TIME), look }
                .render(area.inner(Margin::new(1, 1)), buf);
        }
    }
}
