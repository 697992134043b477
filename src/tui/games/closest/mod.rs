//! Closest and About You: the question, then any picture, then everyone's guess on a line.

mod counted;
mod line;
mod measured;
mod pictures;

use line::GuessLine;
use pictures::PictureView;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Wait;
use crate::app::games::closest::{self as words, SLIDE_TIME};
use crate::games::Player;
use crate::games::closest::puzzle::{Picture, Pour, Shape};
use crate::games::closest::{ClosestView, Phase, Showdown, Topic};
use crate::tui::ViewState;
use crate::tui::games::{Drawable, Focus, Scene};
use crate::tui::look::{Look, prose, short_name};
use crate::tui::widgets::{Banner, Sketch, inside, middle};

/// Every picture fits in this.
const SMALLEST_PICTURE: Size = Size::new(36, 7);
/// The room for the countdown, which keeps the question still.
const DOTS: usize = 5;
/// The part of [`SLIDE_TIME`] before the answer shows.
const SUSPENSE: f64 = 0.35;

impl Drawable for ClosestView {
    fn draw(
        &self,
        scene @ Scene { play, look, prompt_rows, .. }: Scene,
        area: Rect,
        buf: &mut Buffer,
        _: &mut ViewState,
    ) {
        let frame = scene.frame(&[], area.width);
        if let (Wait::Look, Some(puzzle)) = (play.wait, self.topic.puzzle()) {
            let [picture, _prompt] =
                Layout::vertical([Fill(1), Length(prompt_rows)]).areas(inside(frame, area, buf));
            return PictureView { picture: &puzzle.picture, look }.render(picture, buf);
        }

        let [stage, note, cards] = scene.stage_and_cards(frame, area, buf);
        let mut has_landed = true;
        if let Some(showdown) = self.showdown() {
            let progress =
                if play.wait == Wait::Verdict { 1.0 } else { look.clock.progress(play.moved_at, SLIDE_TIME) };
            has_landed = progress >= 1.0;
            if let (true, true, Some(puzzle)) = (has_landed, look.is_compact, self.topic.puzzle()) {
                PictureView { picture: &puzzle.picture, look }.render(stage, buf);
                return recap(showdown, scene, note.union(cards), buf);
            }
            show(showdown, ((progress - SUSPENSE) / (1.0 - SUSPENSE)).max(0.0), scene, stage, buf);
            verdict(showdown, has_landed, scene).centered().render(note, buf);
        } else {
            ask(&self.topic, scene, stage, buf);
            let warning = words::no_peeking(self, play.players).unwrap_or_default();
            Line::styled(warning, look.palette.muted).centered().render(note, buf);
        }

        let mut players = scene.cards(f64::from(u8::from(has_landed)));
        for card in &mut players.cards {
            card.is_to_move &= matches!(self.phase, Phase::Confiding | Phase::Guessing);
            card.is_leading &= has_landed;
            card.notes.retain(|_| has_landed);
        }
        players.render(cards, buf);
    }

    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a> {
        let line = self.showdowns.last().map(|showdown| GuessLine { showdown, players, slid: 1.0, look });
        Sketch::of(line).high(9)
    }

    fn close_up<'a>(&'a self, _: Focus<'a>, _: &'a [Player], look: &'a Look) -> Option<Sketch<'a>> {
        let puzzle = self.topic.puzzle()?;
        Some(Sketch::of(PictureView { picture: &puzzle.picture, look }).high(SMALLEST_PICTURE.height))
    }

    fn prompt<'a>(&'a self, scene @ Scene { play, look, .. }: Scene<'a>, _: u16) -> Option<Sketch<'a>> {
        if play.wait != Wait::Look {
            return None;
        }
        let seconds = play.seconds_left(look.clock.now)?;
        // Dots, since a figure would read as the answer.
        let countdown = Span::styled(format!(" {:DOTS$}", "•".repeat(seconds as usize)), look.palette.muted);
        Some(Sketch::of(Line::from(vec![question(&self.topic, scene), countdown]).centered()))
    }
}

fn question(topic: &Topic, Scene { play, look, .. }: Scene) -> Span<'static> {
    Span::styled(words::question(topic, play.players), look.palette.gold.bold())
}

/// Two words for the back of the room, above the whole question.
fn ask(topic: &Topic, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer) {
    let colour =
        topic.interview().map_or(look.palette.gold, |interview| look.palette.player(interview.subject));
    let gist = Banner::new(words::gist(topic, play.players), colour, look);
    let question = prose(question(topic, scene)).centered();
    let rows = question.line_count(area.width) as u16;
    let above = Rect { height: (area.height * 2 / 3).min(area.height.saturating_sub(rows)).min(9), ..area };
    let heights = [Length(if gist.is_big_in(above) { above.height } else { 0 }), Length(rows)];
    let [above, below] = Layout::vertical(heights).flex(Flex::Center).areas(area);
    gist.render(above, buf);
    question.render(below, buf);
}

/// The line stands under its question, and beside its picture. `slid` is how far the answer has come.
fn show(
    showdown: &Showdown,
    slid: f64,
    scene @ Scene { play, look, .. }: Scene,
    mut area: Rect,
    buf: &mut Buffer,
) {
    if !look.is_compact || showdown.topic.interview().is_some() {
        let question = prose(question(&showdown.topic, scene)).centered();
        let [above, rest] =
            Layout::vertical([Length(question.line_count(area.width) as u16), Fill(1)]).areas(area);
        question.render(above, buf);
        area = rest;
    }
    if let (false, Some(puzzle)) = (look.is_compact, showdown.topic.puzzle()) {
        let width = SMALLEST_PICTURE.width.max(area.width * 2 / 5) + 2;
        let [beside, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        PictureView { picture: &puzzle.picture, look }
            .render(middle(beside, width - 2, beside.height.min(width / 3)), buf);
        area = rest;
    }
    GuessLine { showdown, players: play.players, slid, look }.render(area, buf);
}

fn verdict(showdown: &Showdown, has_landed: bool, Scene { play, look, .. }: Scene) -> Line<'static> {
    let colour = match showdown.closest() {
        _ if !has_landed => return Line::styled(words::SUSPENSE, look.palette.muted),
        [only] => look.palette.player(only.seat),
        _ => look.palette.gold,
    };
    Line::styled(words::who_is_closest(showdown, |seat| play.name(seat)), colour.bold())
}

/// In a small window the picture takes the line's place. The answer goes under it, and the guesses that fit.
fn recap(showdown: &Showdown, scene @ Scene { play, look, .. }: Scene, area: Rect, buf: &mut Buffer) {
    let answer = Span::styled(format!("Answer {}", showdown.answer), look.palette.gold.reversed().bold());
    let mut line = Line::from(answer);
    for estimate in &showdown.estimates {
        let entry = format!("  {} {}", short_name(play.name(estimate.seat), 6), estimate.guess);
        let entry = Span::styled(entry, look.palette.player(estimate.seat));
        if line.width() + entry.width() > area.width.into() {
            break;
        }
        line.push_span(entry);
    }
    prose(vec![line, verdict(showdown, true, scene)]).centered().render(area, buf);
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let picture = &Picture::Filled { shape: Shape::Heart, pour: Pour::Rising, percent: 60 };
    PictureView { picture, look }
        .render(middle(area, area.width, area.height.min(area.width / 3).min(16)), buf);
}
