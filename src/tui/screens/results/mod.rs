//! The results: the answer, the podium, the full table, and the top 10.

mod side_by_side;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, StatefulWidget, Widget};
use side_by_side::SideBySide;
use unicode_width::UnicodeWidthStr;

use crate::app::games::sentence;
use crate::app::screens;
use crate::app::screens::results::{CONFETTI_TIME, COUNT_UP_TIME, sentences};
use crate::app::{Data, Ending, Mention, Mood, TopTen};
use crate::records::{PLACES, counts_for};
use crate::tui::games;
use crate::tui::look::{Look, across, caption, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{
    Awards, Banner, Button, Buttons, CluedBoard, Confetti, Podium, Stack, Standings, TopTenTable,
    in_the_middle, inside, score_with_its_unit,
};

/// A border, and a space at each side.
const PADDED: Margin = Margin::new(2, 1);
/// From this width there is room for both the picture and the top 10.
const THREE_COLUMNS: u16 = 110;
const BUTTONS_IN_A_SMALL_ROW: usize = 4;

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
            return CluedBoard::new(board, look).render(area, buf);
        }
        let colour = match *mood {
            Mood::Triumph => look.palette.gold,
            Mood::Good => look.palette.good,
            Mood::Bad => look.palette.bad,
            Mood::Quiet => look.palette.muted,
            Mood::WonBy(seat) => look.palette.player(seat),
        };
        Banner::new(words, colour, look).render(area, buf);
    }

    /// The podium, or else how the game stood at its end.
    fn picture(&self, area: Rect, buf: &mut Buffer) {
        let (ending, look) = (&self.results.ending, self.look);
        if !ending.is_alone() && !ending.game.series().winners().is_empty() {
            Podium { standings: &ending.standings, look }.render(area, buf);
        } else if ending.is_alone() && ending.game.view().board().is_some() {
            // The board is in the panel above.
            score_with_its_unit(ending.record.setup.game, ending.standings[0].score, look).render(area, buf);
        } else {
            games::of(ending.game.view()).picture(&ending.players, look).render(area, buf);
        }
    }

    fn news(&self) -> Text<'static> {
        // Where both games show, their headings compare them.
        let comparison = sentences::comparison(self.results).filter(|_| !SideBySide::suits(self.results));
        let (results @ screens::results::Results { ending, summary, .. }, palette) =
            (self.results, &self.look.palette);
        let is_told = summary.last_event == Mention::Always
            || (summary.last_event == Mention::InASmallWindow && self.look.is_compact);
        let last_event = if is_told { ending.last_event.as_ref() } else { None };
        let clue = if self.look.is_compact { sentences::last_clue(summary) } else { None };
        let sentences = [
            (Some(summary.headline.clone()), Style::new().bold()),
            (comparison, palette.gold.bold()),
            (results.bout.clone(), palette.cool.bold()),
            (last_event.map(|event| sentence(event, &ending.players)), palette.cool),
            (clue, palette.gold),
            (sentences::hardest(&summary.report), palette.warm),
            (summary.verdict.map(String::from), Style::new().italic()),
            (summary.revelation.clone(), palette.accent),
            (results.congratulations(&TopTen::of_game(&ending.record, self.data).title), palette.good.bold()),
            (sentences::tally(&self.data.tally), palette.gold),
        ];
        sentences.into_iter().filter_map(|(sentence, style)| Some(Line::styled(sentence?, style))).collect()
    }

    fn share(&self) -> Vec<String> {
        sentences::share(self.results, self.data)
    }

    fn is_on_a_leaderboard(&self) -> bool {
        let counts = counts_for(&self.results.ending.record, &self.results.ending.game);
        counts.leaderboard.is_ok() || counts.family_table
    }

    /// Adds the awards, the lines to share or the table.
    fn with_details(&self, stack: Stack<'a>, room: Rect) -> Stack<'a> {
        let (ending, look, width) = (&self.results.ending, self.look, room.width);
        if let awards @ [_, ..] = &self.results.summary.awards[..] {
            let rows = Awards { standings: &ending.standings, awards, look }.rows(width);
            let gap = u16::from(rows.iter().map(|row| row.height + 1).sum::<u16>() <= room.height);
            return rows.into_iter().fold(stack, |stack, row| stack.with(row.height + gap, row));
        }
        if !self.results.summary.share.is_empty() {
            let share: Text = self.share().into_iter().map(Line::raw).collect();
            return stack.with_text(prose(share).style(look.palette.cool));
        }
        if self.results.rival.is_some() {
            return stack;
        }
        let counted = look.clock.progress(self.results.opened_at, COUNT_UP_TIME);
        let mut table = Standings::of(ending.record.setup.game, &ending.standings, counted, width, look);
        ending.game.series().summary().inspect(|round| games::of(round.view()).add_columns(&mut table));
        stack.with(table.height(), table)
    }

    fn buttons(&self, area: Rect, buf: &mut Buffer) {
        let button = |choice| Button {
            label: sentences::after_game(choice, self.results.ending.record.setup.game, self.look.is_compact)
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

    fn compact(&self, top_ten: Option<TopTenTable>, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (Ending { record, game, .. }, look) = (&self.results.ending, self.look);
        let rows = self.results.choices().len().div_ceil(BUTTONS_IN_A_SMALL_ROW) as u16;
        let [page, buttons] =
            Layout::vertical([Fill(1), Length(rows)]).areas(inside(self.frame(), area, buf));
        let games = SideBySide::of(self.results, look);
        let news = prose(self.news()).centered();
        let stack = Stack::new(page.width, look)
            .with_text(news)
            .with(games.as_ref().map_or(0, SideBySide::height), games);
        self.with_details(stack, page)
            .with(if top_ten.is_some() { 6 } else { 0 }, top_ten)
            .with_text(
                prose(sentences::footnote(record, game).unwrap_or_default())
                    .style(look.palette.muted)
                    .centered(),
            )
            .render(page, buf, &mut state.page);
        self.buttons(buttons, buf);
    }

    fn details(&self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let title = match self.results {
            results if !results.summary.awards.is_empty() => "Scores and awards",
            results if !results.summary.share.is_empty() => "To share: S copies",
            _ => "",
        };
        let page = inside(self.look.panel(title).padding(Padding::horizontal(1)), area, buf);
        self.with_details(Stack::new(page.width, self.look), page).render(page, buf, &mut state.page);
    }

    /// The areas of the picture, the news and the details. One that is a cell wide or high is only a border.
    fn share_out(&self, main: Rect, has_picture: bool) -> [Rect; 3] {
        let has_awards = !self.results.summary.awards.is_empty();
        let picture_width = match main.width {
            90.. if has_awards && self.results.summary.awards.len() <= 6 => main.width / 2,
            _ if has_awards => main.width * 3 / 10,
            THREE_COLUMNS.. if self.results.ending.is_alone() => main.width * 3 / 5,
            _ => main.width * 9 / 20,
        };
        let columns = [Length(if has_picture { picture_width } else { 1 }), Fill(1)];
        let [picture, beside] = across(main, columns);
        // Everyone's award should be in view at once, so they take the room of the news.
        if has_awards {
            return [picture, Rect::ZERO, beside];
        }
        // A lone player's picture is their whole game, and needs the height. A table of many needs the width.
        let has_the_width = self.share().iter().all(|line| line.width() <= beside.inner(PADDED).width.into());
        let column = if self.results.ending.is_alone() && has_the_width { beside } else { main };
        let page = column.inner(PADDED);
        let table_rows =
            self.with_details(Stack::new(page.width, self.look), page).height().min(main.height / 2);
        let news_rows =
            (prose(self.news()).line_count(beside.inner(PADDED).width) as u16 + 2).min(main.height - 3);
        let [upper, details] = down(column, [Min(news_rows), Length(table_rows.max(2) + 2)]);
        let [beside_the_news, news] = across(upper, columns);
        if column == beside { [picture, upper, details] } else { [beside_the_news, news, details] }
    }

    /// The picture, the news, the details and the top 10. It gives the place of the podium.
    fn standings(
        &self,
        top_ten: Option<TopTenTable>,
        body: Rect,
        buf: &mut Buffer,
        state: &mut ViewState,
    ) -> Rect {
        let look = self.look;
        let top_ten = top_ten.filter(|_| self.results.ending.is_alone() || body.width >= THREE_COLUMNS);
        let [main, side] =
            across(body, [Fill(1), Length(if top_ten.is_some() { top_ten_width(body) } else { 1 })]);
        let has_picture = top_ten.is_none() || body.width >= THREE_COLUMNS;
        let [picture, news, details] = self.share_out(main, has_picture);
        if has_picture {
            self.picture(inside(look.panel(""), picture, buf), buf);
        }
        in_the_middle(self.news(), inside(look.panel("").padding(Padding::horizontal(1)), news, buf), buf);
        self.details(details, buf, state);
        if let Some(top_ten) = top_ten {
            top_ten.render_in_panel(side, buf);
        }
        if self.results.ending.is_alone() { Rect::ZERO } else { picture }
    }

    /// Both games, and beside them the lines to share or the top 10. A wide window has room for all.
    fn comparison(
        &self,
        games: SideBySide,
        top_ten: Option<TopTenTable>,
        body: Rect,
        buf: &mut Buffer,
        state: &mut ViewState,
    ) {
        let share = self.share().iter().map(|line| line.width().min(27) as u16 + 2 * PADDED.horizontal).max();
        let has_room = share.is_none() || body.width >= THREE_COLUMNS;
        let top_ten = top_ten.filter(|_| has_room && usize::from(body.height) >= PLACES + 2);
        let side = if top_ten.is_some() { top_ten_width(body) } else { 1 };
        let [both, details, side] = across(body, [Fill(1), Length(share.unwrap_or(1)), Length(side)]);
        games.render(both, buf);
        if share.is_some() {
            self.details(details, buf, state);
        }
        if let Some(top_ten) = top_ten {
            top_ten.render_in_panel(side, buf);
        }
    }

    fn regular(&self, top_ten: Option<TopTenTable>, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (screens::results::Results { ending, summary, .. }, look) = (self.results, self.look);
        let games = SideBySide::of(self.results, look);
        // Two games need the whole body, so the news then stands under the answer.
        let news = games.is_some().then(|| self.news());
        let news_rows = news.clone().map_or(0, |news| prose(news).line_count(area.width - 2) as u16);
        let answer_height = match &summary.board {
            Some(_) if sentences::last_clue(summary).is_some() => area.height * 3 / 7,
            Some(_) => area.height / 3,
            None if area.height < 24 || (games.is_some() && area.height < 30) => 6,
            None => (area.height / 4).clamp(7, 11),
        };
        // Under the news come all ten places, and then the buttons.
        let room = area.height.saturating_sub(news_rows + PLACES as u16 + 3).max(6);
        let answer_height = if games.is_some() { answer_height.min(room) } else { answer_height };
        let [head, body, foot] = down(area, [Length(answer_height + news_rows), Fill(1), Length(3)]);
        let [answer, under_it] =
            Layout::vertical([Fill(1), Length(news_rows)]).areas(inside(self.frame(), head, buf));
        self.answer(answer, buf);
        let podium = match games.zip(news) {
            Some((games, news)) => {
                in_the_middle(news, under_it, buf);
                self.comparison(games, top_ten, body, buf, state);
                Rect::ZERO
            }
            None => self.standings(top_ten, body, buf, state),
        };
        let tally = sentences::tally(&self.data.tally).filter(|_| !summary.awards.is_empty());
        let footnote = tally.or(sentences::footnote(&ending.record, &ending.game).map(String::from));
        let footnote = caption(&footnote.unwrap_or_default(), look.palette.muted);
        self.buttons(inside(look.panel("").title(footnote), foot, buf), buf);

        if self.results.celebrates() {
            let progress = look.clock.progress(self.results.opened_at, CONFETTI_TIME);
            for panel in [answer, podium.inner(Margin::new(1, 1))] {
                Confetti { progress, look }.render(panel, buf);
            }
        }
    }
}

fn top_ten_width(body: Rect) -> u16 {
    (body.width / 4).max(31)
}

impl StatefulWidget for Results<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let (record, look) = (&self.results.ending.record, self.look);
        if let Some(last) = &self.results.last_look {
            return super::Play { play: &last.view(), flash: None, data: self.data, look }
                .render(area, buf, state);
        }
        let leaderboard = TopTen::of_game(record, self.data);
        let top_ten = TopTenTable::new(&leaderboard, look).fresh(Some(&record.id));
        let top_ten = (self.is_on_a_leaderboard() && !leaderboard.places.is_empty()).then_some(top_ten);
        if look.is_compact {
            self.compact(top_ten, area, buf, state)
        } else {
            self.regular(top_ten, area, buf, state)
        }
    }
}
