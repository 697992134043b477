//! A game in play: what the game draws, and the prompt under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::games::Question;
use crate::app::wording::labels;
use crate::app::{self, Asks, Data, Flash, Wait};
use crate::text::capitalised;
use crate::tui::games;
use crate::tui::games::Scene;
use crate::tui::look::{Look, POINTER, across, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{TextField, Toast};

const GO_ON: &str = "Press Enter to go on.";

pub struct Play<'a> {
    pub play: &'a app::PlayView<'a>,
    pub flash: Option<&'a Flash>,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Play<'_> {
    fn prompt(&self, area: Rect, buf: &mut Buffer, cursor: &mut Option<Position>) {
        let (play, palette) = (self.play, &self.look.palette);
        let name = short_name(play.name(play.view.turn()), area.width / 3);
        let scene = Scene { play, data: self.data, look: self.look };
        if play.wait != Wait::Card
            && let Some(own) = games::of(play.view).prompt(scene, area.width)
        {
            return own.render(area, buf);
        }
        let series = play.series_facts();
        let between_rounds = match series.short_question {
            Some(short) if self.look.is_small() => Some(short.into()),
            _ => series.question.or(play.facts().pause_prompt),
        };
        let line = match play.wait {
            Wait::Computer(_) => Line::styled(is_thinking(&name), palette.player(play.view.turn()).italic()),

            Wait::Verdict => Line::styled(GO_ON, palette.good.bold()),
            Wait::Next | Wait::Card | Wait::Look => {
                Line::styled(between_rounds.unwrap_or(GO_ON.into()), palette.good.bold())
            }

            Wait::Choice(_) | Wait::Decider => {
                Line::styled(between_rounds.unwrap_or_default(), palette.gold.bold())
            }

            Wait::Person(_) | Wait::Buzzers | Wait::Spin(_) => {
                return self.question(&name, area, buf, cursor);
            }
        };
        line.centered().render(area, buf);
    }

    fn question(&self, name: &str, area: Rect, buf: &mut Buffer, cursor: &mut Option<Position>) {
        let Self { play, look, .. } = *self;
        let Question { words: question, asks, .. } = play.question();
        let field_width = match asks {
            Asks::Digits { width } => width,
            Asks::Word => 10,
            Asks::Phrase => look.by_size(12, 30, 82).min(area.width / 2),
            Asks::Letter | Asks::Press => 0,
        };
        let question = play.draft.letter.map_or(question.clone(), |letter| format!("{question}: {letter}"));
        let question = match play.seconds_left(look.clock.now) {
            Some(seconds) => within(&question, seconds),
            None => question,
        };
        let colon = if field_width > 0 { ": " } else { "" };
        let colour = look.palette.player(play.view.turn()).bold();
        let named = |question: &str| {
            Line::from(vec![
                Span::styled(format!("{POINTER}{name}"), colour),
                Span::styled(format!(", {question}{colon}"), look.palette.text.bold()),
            ])
        };
        let unnamed = Line::styled(format!("{}{colon}", capitalised(&question)), colour);
        let words = match named(&question) {
            whole if whole.width() + usize::from(field_width) <= area.width.into() => whole,
            _ if matches!(asks, Asks::Digits { .. } | Asks::Word) => named("your guess"),
            _ => unnamed,
        };

        let [words_area, field] = Layout::horizontal([Length(words.width() as u16), Length(field_width)])
            .flex(Flex::Center)
            .areas(area);
        words.render(words_area, buf);
        TextField::new(&play.draft.field, look).masked(play.facts().hides_typing).render(field, buf, cursor);
    }
}

impl StatefulWidget for Play<'_> {
    type State = ViewState;

    fn render(self, mut area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { play, data, look, .. } = self;
        let scene = Scene { play, data, look };
        let decor = scene.decor();
        match decor.between_rounds {
            Some(between) if play.wait != Wait::Verdict => between.render(area, buf),
            _ => {
                if let Some(sidebar) = decor.sidebar
                    && !look.is_small()
                    && area.width >= 80
                {
                    let [side, main] =
                        across(area, [Length(if area.width < 140 { 14 } else { 22 }), Fill(1)]);
                    sidebar.render(side, buf);
                    area = main;
                }
                games::of(play.view).draw(scene, area, buf, state);
            }
        }
        let [above, prompt] = Layout::vertical([Fill(1), Length(1)]).areas(area.inner(Margin::new(1, 1)));
        Toast::flash(self.flash, look).render(above, buf);
        self.prompt(prompt, buf, &mut state.cursor);
    }
}

fn is_thinking(name: &str) -> String {
    format!("{name} is {}", labels::THINKING)
}

fn within(question: &str, seconds: u32) -> String {
    format!("{question} ({seconds:>2} s)")
}
