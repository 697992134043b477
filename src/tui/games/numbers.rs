//! The stage of Number Race, Hi-Lo and Liar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, List, Padding, StatefulWidget, Widget};

use super::lanes::Lanes;
use super::status;
use crate::app::wording::{self, gauntlet, labels};
use crate::app::{Data, PlayView, TopTen};
use crate::games::Event;
use crate::games::numbers::{Candidates, Guess, Lies, NumbersView, Response, Suspects};
use crate::text::{capitalised, grouped, joined};
use crate::tui::look::{Look, across, clip, down, prose, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, NumberGrid, NumberLine, Standings, TopTenTable, inside, middle};

/// All verdicts are sized for the longest.
const LONGEST_VERDICT: usize = 8;

pub struct NumbersScene<'a> {
    pub round: &'a PlayView<'a>,
    pub view: &'a NumbersView,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl NumbersScene<'_> {
    fn is_race(&self) -> bool {
        self.view.lanes.len() > 1
    }

    fn top_ten(&self) -> TopTen {
        TopTen::of(self.round.game, &self.round.leaderboard, self.data)
    }

    /// The last answer, with the name and colour of the player who got it.
    fn verdict(&self, area: Rect, buf: &mut Buffer) {
        let Self { round, look, .. } = *self;
        let latest = round.news.iter().rfind(|event| !matches!(event, Event::LifeLost { .. }));
        if let Some(event) = latest.filter(|event| !matches!(event, Event::Guessed { .. })) {
            let told =
                Line::styled(wording::event(round.game, round.players, event), look.palette.accent.bold());
            return prose(told).centered().render(middle(area, area.width, 2), buf);
        }
        let Some(&Event::Guessed { seat, guess, was_ruled_out }) = latest else {
            let [title, words] = Layout::vertical([Length(look.by_size(0, 0, 8)), Fill(1)]).areas(area);
            Banner::new(
                look.rainbow(
                    &round
                        .run()
                        .map_or(round.playing.title(), |run| gauntlet::trial(run.current().rules.kind))
                        .to_uppercase(),
                ),
                look,
            )
            .render(title, buf);
            let directions = prose(wording::directions_in_play(round, look.is_small())).centered();
            let width = words.width.min(110);
            return directions.clone().render(middle(words, width, directions.line_count(width) as u16), buf);
        };
        let colour =
            if self.is_race() { look.palette.player(seat) } else { look.palette.response(guess.response) };
        let [who, answer] = Layout::vertical([Length(look.by_size(1, 1, 2)), Fill(1)]).areas(area);
        let name = look.player(seat, round.name(seat), look.by_size(12, 26, 50));
        let mut guessed =
            Line::styled(labels::guessed(&name.content, guess.number, was_ruled_out), name.style.bold());
        if matches!(round.news.last(), Some(Event::LifeLost { .. })) {
            guessed.extend([
                " ".into(),
                Span::styled(format!(" {} ", gauntlet::LIFE_LOST), look.palette.bad.reversed()),
            ]);
        }
        guessed.centered().render(who, buf);

        let word = wording::response(guess.response).to_uppercase();
        let banner = Banner::new(Line::styled(word.as_str(), colour), look).sized_for(LONGEST_VERDICT);
        if banner.is_big_in(answer) {
            banner.render(answer, buf);
        } else {
            Banner::new(Span::styled(format!("   {word}   "), colour.reversed()), look)
                .sized_for(answer.width.into())
                .render(answer, buf);
        }
    }

    /// A lone player's candidates: as a grid if it fits, on a line, and in words.
    fn search(&self, area: Rect, buf: &mut Buffer) {
        let (look, lane, palette) = (self.look, self.view.lane(), &self.look.palette);
        let legend = |symbol, label, lies, suspects: Suspects| {
            clip(
                &format!("{symbol} {}: {}", capitalised(label), wording::runs(suspects.needing(lies))),
                area.width,
            )
        };
        let words: Text = match (lane.found(), lane.candidates) {
            _ if lane.revealed.is_some() => {
                Text::styled(capitalised(&labels::given_up(lane.revealed.unwrap_or(0))), palette.accent)
            }
            (Some(_), Candidates::Suspects(_)) => Text::styled(wording::lie(lane), palette.accent),
            (Some(secret), _) => {
                Text::styled(capitalised(&labels::found(secret, lane.guesses.len())), palette.good)
            }
            (None, Candidates::Range(left)) => {
                let told = self.view.remainder.map(|remainder| {
                    Span::styled(format!("  {}", gauntlet::remainder(remainder)), palette.gold.bold())
                });
                let left: Line =
                    [Span::styled(labels::left(left), palette.cool.bold())].into_iter().chain(told).collect();
                [left]
                    .into_iter()
                    .chain(
                        self.view
                            .unanswered
                            .map(|number| Line::styled(gauntlet::unanswered(number), palette.warm.bold())),
                    )
                    .collect()
            }
            (None, Candidates::Suspects(suspects)) => Text::from(vec![
                Line::styled(
                    legend(NumberLine::POSSIBLE, labels::NO_LIE, Lies::None, suspects),
                    palette.cool.bold(),
                ),
                Line::styled(
                    legend(NumberLine::ONE_LIE, labels::ONE_LIE, Lies::One, suspects),
                    palette.accent,
                ),
            ]),
        };
        let [picture, line, words_area] = Layout::vertical([Fill(1), Length(1), Length(2)]).areas(area);
        let grid =
            NumberGrid { range: self.view.range, candidates: lane.candidates, view: Some(self.view), look };
        match lane.candidates {
            _ if grid.fits(picture) => grid.render(picture, buf),
            Candidates::Range(left) if !look.is_small() => {
                let longest = self.view.range.to_string().len();
                Banner::new(Line::styled(left.to_string(), palette.cool), look)
                    .sized_for(longest)
                    .render(picture, buf);
            }
            _ => prose(joined(lane.guesses.iter().rev().take(2).map(wording::guess), " · "))
                .style(palette.muted)
                .centered()
                .render(middle(picture, picture.width, 1), buf),
        }
        NumberLine::new(self.view.range, lane.candidates, palette.cool, look)
            .render(line.inner(Margin::new(1, 0)), buf);
        prose(words).centered().render(words_area, buf);
    }

    /// The guesses of the player to move, the latest first.
    fn guesses(&self, area: Rect, buf: &mut Buffer) {
        let (look, lane) = (self.look, self.view.lane());
        let name = short_name(self.round.name(self.view.seats.turn()), area.width.saturating_sub(14));
        let inner = inside(look.panel(&labels::guesses_of(&name)).padding(Padding::horizontal(1)), area, buf);
        let room = usize::from(inner.height);
        let listed = if lane.guesses.len() > room { room.saturating_sub(1) } else { lane.guesses.len() };
        let numbered = (1..=lane.guesses.len()).rev().zip(lane.guesses.iter().rev()).take(listed);
        let lines = numbered.map(|(number, guess)| {
            Line::from(vec![
                Span::styled(format!("{number:>2}  "), look.palette.muted),
                Span::styled(wording::guess(guess), look.palette.response(guess.response)),
            ])
        });
        let more = (listed < lane.guesses.len())
            .then(|| Line::styled(labels::more(lane.guesses.len() - listed), look.palette.muted));
        Widget::render(List::new(lines.chain(more)), inner, buf);
    }

    fn top_ten_panel(&self, area: Rect, buf: &mut Buffer) {
        let board = self.top_ten();
        TopTenTable::new(&board, self.look)
            .render(inside(self.look.panel(&labels::top_ten(&board.title)), area, buf), buf);
    }

    fn frame(&self) -> Block<'static> {
        let number =
            labels::round_number(self.view.round(), self.is_race() && self.round.scoreboard().is_none());
        self.look
            .panel(&labels::round_title(self.round, self.look.is_small()))
            .title(status::or(self.round, &number, self.look))
    }
}

/// The last row inside the border is left for the prompt.
impl StatefulWidget for NumbersScene<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { round, view, look, .. } = self;
        let lanes = Lanes { view, players: round.players, look };
        let opens_with_top_ten = round.is_at_start() && round.game.info().opens_with_top_ten;
        if look.is_small() {
            let heights = [Length(2), Fill(1), Length(1), Length(1)];
            let [verdict, stage, _flash, _prompt] =
                Layout::vertical(heights).areas(inside(self.frame(), area, buf));
            self.verdict(verdict, buf);
            return match self.is_race() {
                true => lanes.render(stage, buf, &mut state.table),
                false if opens_with_top_ten => TopTenTable::new(&self.top_ten(), look).render(stage, buf),
                false => self.search(stage, buf),
            };
        }

        let [verdict, rest, prompt] = down(area, [Length(look.by_size(0, 7, 12)), Fill(1), Length(4)]);
        let [stage, side] = across(rest, [Fill(1), Length(look.by_size(0, 26, 36))]);
        self.verdict(inside(self.frame().padding(Padding::horizontal(1)), verdict, buf), buf);
        if self.is_race() {
            lanes.render(inside(look.panel(labels::PLAYERS), stage, buf), buf, &mut state.table);
        } else {
            self.search(inside(look.panel(""), stage, buf), buf);
        }
        if look.is_large() {
            let [guesses, top_ten] = down(side, [Fill(1), Length(13)]);
            self.guesses(guesses, buf);
            self.top_ten_panel(top_ten, buf);
        } else if opens_with_top_ten {
            self.top_ten_panel(side, buf);
        } else {
            self.guesses(side, buf);
        }
        look.panel("").border_style(look.palette.player(view.seats.turn())).render(prompt, buf);
    }
}

/// Each player's secret and wrong guesses.
pub fn add_columns(view: &NumbersView, table: &mut Standings) {
    let (width, palette) = (table.make_room(view.range.widest_number().max(6)), &table.look.palette);
    let text = |guess: &Guess| {
        format!("{}{} ", grouped(guess.number), if guess.response == Response::TooLow { "↑" } else { "↓" })
    };
    let span = |guess: &&Guess| Span::styled(text(guess), palette.response(guess.response));
    for (row, lane) in table.rows.iter_mut().zip(&view.lanes) {
        let wrong: Vec<&Guess> = lane.wrong_guesses().collect();
        let widest = wrong.iter().map(|guess| text(guess).chars().count()).max().unwrap_or(1);
        let lines = wrong.chunks(((usize::from(width) + 1) / widest).max(1));
        row.trail = lines.map(|guesses| guesses.iter().map(span).collect()).collect();
        row.aside = Line::styled(lane.secret().map(grouped).unwrap_or_default(), Style::new().bold());
    }
    (table.headings[2], table.headings[4]) = (labels::SECRET, labels::WRONG_GUESSES);
    table.legend = view.lanes.iter().any(|lane| lane.guesses.len() > 1).then_some(labels::GUESS_LEGEND);
}
