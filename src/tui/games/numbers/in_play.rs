//! A number game in play: the last answer, what is left, and the guesses so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, List, Padding, StatefulWidget, Widget};

use super::lanes::Lanes;
use super::{NumberGrid, NumberLine, colour_of, in_a_line};
use crate::app::games::{numbers as words, sentence};
use crate::app::wording::labels;
use crate::app::{TopTen, Wait};
use crate::games::numbers::{Candidates, Lies, NumbersEvent, NumbersView, Suspects};
use crate::games::{Event, What};
use crate::text::{capitalised, joined};
use crate::tui::games::Scene;
use crate::tui::look::{across, clip, down, prose, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, TopTenTable, in_the_middle, inside, middle};

/// All verdicts are sized for the longest.
const LONGEST_VERDICT: u16 = 8;
/// With its header and its borders.
const TOP_TEN_HEIGHT: u16 = 13;

pub struct InPlay<'a> {
    pub scene: Scene<'a>,
    pub view: &'a NumbersView,
}

impl InPlay<'_> {
    fn is_race(&self) -> bool {
        self.view.lanes.len() > 1
    }

    fn top_ten(&self) -> TopTen {
        TopTen::of(self.scene.play.settings.game, &self.scene.play.leaderboard, self.scene.data)
    }

    /// The last answer, with the name and colour of the player who got it.
    fn verdict(&self, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, .. } = self.scene;
        let latest = if play.wait == Wait::Verdict { play.last_play() } else { play.latest_news() };
        if let Some(event) =
            latest.filter(|event| !matches!(event.what, What::Numbers(NumbersEvent::Guessed { .. })))
        {
            return in_the_middle(
                Line::styled(sentence(event, play.players), look.palette.accent.bold()),
                area,
                buf,
            );
        }
        let Some(&Event {
            seat: Some(seat),
            what: What::Numbers(NumbersEvent::Guessed { guess, was_ruled_out }),
        }) = latest
        else {
            return in_the_middle(play.directions(look.is_compact), middle(area, 110, area.height), buf);
        };
        let colour =
            if self.is_race() { look.palette.player(seat) } else { colour_of(guess.response, &look.palette) };
        let [who, answer] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let name = look.player(seat, play.name(seat), area.width / 3);
        let mut guessed =
            Line::styled(words::guessed(&name.content, guess.number, was_ruled_out), name.style.bold());
        guessed.extend(self.scene.cost());
        guessed.centered().render(who, buf);

        let word = words::response(guess.response).to_uppercase();
        let banner = Banner::new(&word, colour, look).sized_for(LONGEST_VERDICT);
        if banner.is_big_in(answer) {
            banner.render(answer, buf);
        } else {
            let label = Span::styled(format!("   {word}   "), colour.reversed().bold());
            Line::from(label).centered().render(middle(answer, answer.width, 1), buf);
        }
    }

    /// A lone player's candidates: as a grid if it fits, on a line, and in words.
    fn search(&self, area: Rect, buf: &mut Buffer) {
        let (look, lane, palette) = (self.scene.look, self.view.lane(), &self.scene.look.palette);
        let legend = |symbol, label, lies, suspects: Suspects| {
            let numbers = words::runs(suspects.needing(lies));
            clip(&format!("{symbol} {}: {numbers}", capitalised(label)), area.width)
        };
        let words: Text = match (lane.revealed, lane.found(), lane.candidates) {
            (Some(secret), _, _) => Text::styled(capitalised(&words::given_up(secret)), palette.accent),
            (None, Some(_), Candidates::Suspects(_)) => Text::styled(words::lie(lane), palette.accent),
            (None, Some(secret), _) => {
                Text::styled(capitalised(&words::found(secret, lane.guesses.len())), palette.good)
            }
            (None, None, Candidates::Range(left)) => {
                let told = words::remainder(self.view)
                    .map(|told| Span::styled(format!("  {told}"), palette.gold.bold()));
                let left: Line =
                    [Span::styled(words::left(left), palette.cool.bold())].into_iter().chain(told).collect();
                let waiting =
                    words::unanswered(self.view).map(|wait| Line::styled(wait, palette.warm.bold()));
                [left].into_iter().chain(waiting).collect()
            }
            (None, None, Candidates::Suspects(suspects)) => {
                let no_lie = legend(NumberLine::POSSIBLE, words::NO_LIE, Lies::None, suspects);
                let one_lie = legend(NumberLine::ONE_LIE, words::ONE_LIE, Lies::One, suspects);
                vec![Line::styled(no_lie, palette.cool.bold()), Line::styled(one_lie, palette.accent)].into()
            }
        };
        let [picture, line, words_area] = Layout::vertical([Fill(1), Length(1), Length(2)]).areas(area);
        let grid = NumberGrid { view: self.view, look };
        if let Some(secret) = lane.found().filter(|_| !look.is_compact) {
            Banner::new(secret, palette.good, look).render(picture, buf);
        } else if grid.fits(picture) {
            grid.render(picture, buf);
        } else if let Candidates::Range(left) = lane.candidates
            && !look.is_compact
        {
            let longest = self.view.range.to_string().len() as u16;
            Banner::new(left, palette.cool, look).sized_for(longest).render(picture, buf);
        } else {
            let latest = joined(lane.guesses.iter().rev().take(2).map(words::guess), " · ");
            prose(latest).style(palette.muted).centered().render(middle(picture, picture.width, 1), buf);
        }
        NumberLine::new(self.view.range, lane.candidates, palette.cool, look)
            .render(line.inner(Margin::new(1, 0)), buf);
        prose(words).centered().render(words_area, buf);
    }

    /// The guesses of the player to move, the latest first.
    fn guesses(&self, area: Rect, buf: &mut Buffer) {
        let (look, lane) = (self.scene.look, self.view.lane());
        let name = short_name(self.scene.play.name(self.view.seats.turn()), area.width.saturating_sub(14));
        let inner = inside(look.panel(&words::guesses_of(&name)).padding(Padding::horizontal(1)), area, buf);
        let room = usize::from(inner.height);
        let listed = if lane.guesses.len() > room { room.saturating_sub(1) } else { lane.guesses.len() };
        let numbered = (1..=lane.guesses.len()).rev().zip(lane.guesses.iter().rev()).take(listed);
        let lines = numbered.map(|(number, guess)| {
            let mut line = in_a_line(guess, inner.width.saturating_sub(4), look);
            line.spans.insert(0, Span::styled(format!("{number:>2}  "), look.palette.muted));
            line
        });
        let more = (listed < lane.guesses.len())
            .then(|| Line::styled(labels::more(lane.guesses.len() - listed), look.palette.muted));
        Widget::render(List::new(lines.chain(more)), inner, buf);
    }

    fn frame(&self, width: u16) -> Block<'static> {
        let is_round = self.is_race() && self.scene.play.series_facts().round_number.is_none();
        let number = words::round_number(self.view.round(), is_round);
        self.scene.frame(&[&number], width)
    }
}

impl StatefulWidget for InPlay<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { scene: Scene { play, look, prompt_rows, .. }, view } = self;
        let lanes = Lanes { view, players: play.players, look };
        let opens_with_top_ten = play.is_at_start() && play.settings.game.info().opens_with_top_ten;
        if look.is_compact {
            let heights = [Length(2), Fill(1), Length(1), Length(1)];
            let [verdict, search, _flash, _prompt] =
                Layout::vertical(heights).areas(inside(self.frame(area.width), area, buf));
            self.verdict(verdict, buf);
            if self.is_race() {
                lanes.render(search, buf, &mut state.table);
            } else if opens_with_top_ten {
                TopTenTable::new(&self.top_ten(), look).render(search, buf);
            } else {
                self.search(search, buf);
            }
            return;
        }

        let [verdict, rest, prompt] =
            down(area, [Length((area.height / 4).clamp(7, 11)), Fill(1), Length(prompt_rows + 3)]);
        let [search, side] = across(rest, [Fill(1), Length((area.width / 4).max(26))]);
        self.verdict(inside(self.frame(area.width).padding(Padding::horizontal(1)), verdict, buf), buf);
        if self.is_race() {
            lanes.render(inside(look.panel(labels::PLAYERS), search, buf), buf, &mut state.table);
        } else {
            self.search(inside(look.panel(""), search, buf), buf);
        }
        if side.height >= 2 * TOP_TEN_HEIGHT
            && let top_ten = self.top_ten()
            && !top_ten.places.is_empty()
        {
            let [guesses, scores] = down(side, [Fill(1), Length(TOP_TEN_HEIGHT)]);
            self.guesses(guesses, buf);
            TopTenTable::new(&top_ten, look).render_in_panel(scores, buf);
        } else if opens_with_top_ten {
            TopTenTable::new(&self.top_ten(), look).render_in_panel(side, buf);
        } else {
            self.guesses(side, buf);
        }
        look.panel("").border_style(look.palette.player(view.seats.turn())).render(prompt, buf);
    }
}
