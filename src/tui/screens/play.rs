//! A game in play: what the game draws, and the prompt under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::games::series::RoundOutcome;
use crate::app::games::{Question, toss_up};
use crate::app::wording::labels;
use crate::app::{self, Asks, Data, Flash, Wait};
use crate::text::{capitalised, joined};
use crate::tui::games;
use crate::tui::games::{RuleCard, Scene};
use crate::tui::look::{Look, POINTER, across, clip, short_name};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, TextField, Toast};

const GO_ON: &str = "Press Enter to go on.";
const WHEN_READY: &str = "Press Enter when all are ready.";
/// A window this high has the rows for a cue in big letters above the prompt.
const HIGH_WINDOW: u16 = 40;
const CUE_ROWS: u16 = 5;

pub struct Play<'a> {
    pub play: &'a app::PlayView<'a>,
    pub flash: Option<&'a Flash>,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Play<'_> {
    /// Who must act and what they have typed, or else the key that goes on.
    fn cue(&self) -> Option<Banner<'_>> {
        let Self { play, look, .. } = *self;
        let (name, colour) =
            (short_name(play.name(play.view.turn()), 14), look.palette.player(play.view.turn()));
        let (words, colour) = match play.wait {
            Wait::Person(_) if play.facts().asks_the_teacher => ("Write".into(), look.palette.gold),
            Wait::Next if play.facts().asks_the_teacher => ("Who had it?".into(), look.palette.gold),
            Wait::Person(_) => {
                let typed = play.draft.field.text();
                let words = match play.question().asks {
                    _ if play.facts().hides_typing => {
                        format!("{name}: {}_", "*".repeat(typed.chars().count()))
                    }
                    Asks::Digits { .. } | Asks::Word => format!("{name}: {typed}_"),
                    Asks::Letter => format!("{name}: {}_", joined(play.draft.letter, "")),
                    // The board shows a phrase as it is typed.
                    Asks::Phrase | Asks::Press => name,
                };
                (words, colour)
            }
            Wait::Computer(_) | Wait::Spin(_) => (format!("{name}..."), colour),
            Wait::Buzzers => ("Buzz!".into(), look.palette.gold),
            Wait::Look => (play.seconds_left(look.clock.now)?.to_string(), look.palette.gold),
            Wait::Choice(_) | Wait::Decider => ("Choose".into(), look.palette.gold),
            Wait::Card if toss_up::test_the_buzzers(play).is_some() => return None,
            Wait::Next | Wait::Card | Wait::Verdict => ("Enter".into(), look.palette.muted),
        };
        Some(Banner::new(words, colour, look))
    }

    fn prompt(&self, scene: Scene, area: Rect, buf: &mut Buffer, cursor: &mut Option<Position>) {
        let (play, palette) = (self.play, &self.look.palette);
        let name = short_name(play.name(play.view.turn()), area.width / 3);
        if play.wait != Wait::Card
            && let Some(own) = games::of(play.view).prompt(scene, area.width)
        {
            return own.render(area, buf);
        }
        let series = play.series_facts();
        let between_rounds = match series.short_question {
            Some(short) if self.look.is_compact => Some(short.into()),
            _ => series.question.or(play.facts().pause_prompt),
        };
        let (words, style) = match play.wait {
            Wait::Computer(_) => (is_thinking(&name), palette.player(play.view.turn()).italic()),
            Wait::Verdict => (verdict(series.outcome, area.width), palette.good.bold()),
            Wait::Card => (toss_up::test_the_buzzers(play).unwrap_or(WHEN_READY).into(), palette.good.bold()),
            Wait::Next | Wait::Look => (between_rounds.unwrap_or(GO_ON.into()), palette.good.bold()),
            Wait::Choice(_) | Wait::Decider => (between_rounds.unwrap_or_default(), palette.gold.bold()),
            Wait::Person(_) | Wait::Buzzers | Wait::Spin(_) => {
                return self.question(&name, area, buf, cursor);
            }
        };
        Line::styled(clip(&words, area.width), style).centered().render(area, buf);
    }

    fn question(&self, name: &str, area: Rect, buf: &mut Buffer, cursor: &mut Option<Position>) {
        let Self { play, look, .. } = *self;
        let Question { words: question, asks, .. } = play.question();
        let field_width = match asks {
            Asks::Digits { width } => width,
            Asks::Word => 10,
            Asks::Phrase => area.width * 3 / 8,
            Asks::Letter | Asks::Press => 0,
        };
        let question = play.draft.letter.map_or(question.clone(), |letter| format!("{question}: {letter}"));
        let seconds = play.seconds_left(look.clock.now);
        let question = within(&question, seconds);
        let colon = if field_width > 0 { ": " } else { "" };
        let colour = look.palette.player(play.view.turn()).bold();
        let named = |question: &str| {
            Line::from(vec![
                Span::styled(format!("{POINTER}{name}"), colour),
                Span::styled(format!(", {question}{colon}"), look.palette.text.bold()),
            ])
        };
        let unnamed = Line::styled(format!("{}{colon}", capitalised(&question)), colour);
        let shorter = match asks {
            Asks::Digits { .. } | Asks::Word => "your guess",
            Asks::Letter => "call a letter",
            Asks::Phrase => "answer",
            Asks::Press => "your turn",
        };
        let fits = |words: &Line| words.width() + usize::from(field_width) <= area.width.into();
        let is_named_elsewhere = !matches!(asks, Asks::Digits { .. } | Asks::Word);
        let words =
            [Some(named(&question)), is_named_elsewhere.then_some(unnamed)].into_iter().flatten().find(fits);
        let words = words.unwrap_or_else(|| named(&within(shorter, seconds)));
        let field_width = field_width.min(area.width.saturating_sub(words.width() as u16));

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
        let cue_rows = if area.height >= HIGH_WINDOW && !look.is_compact { CUE_ROWS } else { 0 };
        let scene = Scene { play, data, look, prompt_rows: cue_rows + 1 };
        let decor = scene.decor();
        match decor.between_rounds {
            _ if play.wait == Wait::Card => RuleCard { scene }.render(area, buf),
            Some(between) if play.wait != Wait::Verdict => between.render(area, buf),
            _ => {
                if let Some(sidebar) = decor.sidebar {
                    let [side, main] = across(area, [Length((area.width / 8).max(16)), Fill(1)]);
                    sidebar.render(side, buf);
                    area = main;
                }
                games::of(play.view).draw(scene, area, buf, state);
            }
        }
        let [above, cue, prompt] =
            Layout::vertical([Fill(1), Length(cue_rows), Length(1)]).areas(area.inner(Margin::new(1, 1)));
        Toast::flash(self.flash, look).render(above, buf);
        self.cue().filter(|big| big.is_big_in(cue)).render(cue, buf);
        self.prompt(scene, prompt, buf, &mut state.cursor);
    }
}

/// The key bar names the key too, so the outcome comes first where both don't fit.
fn verdict(outcome: Option<RoundOutcome>, width: u16) -> String {
    let Some(RoundOutcome { result, points }) = outcome else { return GO_ON.into() };
    let short = format!("{result}.");
    let whole = points.map_or(short.clone(), |points| format!("{result}: {points}."));
    [format!("{whole} {GO_ON}"), whole]
        .into_iter()
        .find(|words| words.width() <= width.into())
        .unwrap_or(short)
}

fn is_thinking(name: &str) -> String {
    format!("{name} is {}", labels::THINKING)
}

fn within(question: &str, seconds: Option<u32>) -> String {
    seconds.map_or(question.into(), |seconds| format!("{question} ({seconds:>2} s)"))
}
