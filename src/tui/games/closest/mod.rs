//! Closest: the question, then its picture, then everyone's guess on a line.

mod line;
mod pictures;

use line::GuessLine;
use pictures::PictureView;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::Wait;
use crate::app::games::closest::{self as words, SLIDE_TIME};

use crate::games::Player;
use crate::games::closest::{ClosestView, Phase, Picture, Pour, Shape, Showdown};
use crate::tui::ViewState;
use crate::tui::games::{Drawable, Focus, Scene};
use crate::tui::look::{Look, down};
use crate::tui::widgets::{Banner, Sketch, inside, middle};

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
        let question = words::question(&self.puzzle.picture);
        let is_on_the_border = self.showdown().is_some() && !look.is_compact;
        let frame = scene.frame(&[if is_on_the_border { &question } else { "" }], area.width);
        if play.wait == Wait::Look {
            let [picture, _prompt] =
                Layout::vertical([Fill(1), Length(prompt_rows)]).areas(inside(frame, area, buf));
            return PictureView { picture: &self.puzzle.picture, look }.render(picture, buf);
        }

        let cards_height = if area.height < 24 { 1 } else { 6 };
        let (stage, foot) = if look.is_compact {
            let [stage, foot] = Layout::vertical([Fill(1), Length(2)]).areas(inside(frame, area, buf));
            (stage, foot)
        } else {
            let [upper, lower] = down(area, [Fill(1), Length(cards_height + prompt_rows + 2)]);
            (inside(frame, upper, buf), inside(look.panel(""), lower, buf))
        };
        let [stage, note] = Layout::vertical([Fill(1), Length(1)]).areas(stage);
        let mut has_landed = true;
        if let Some(showdown) = self.showdown() {
            has_landed = show(showdown, scene, [stage, note], buf);
        } else {
            ask(&self.puzzle.picture, look, stage, buf);
            let warning = (self.phase == Phase::Guessing).then_some(words::LOOK_AWAY);
            Line::styled(warning.unwrap_or_default(), look.palette.muted).centered().render(note, buf);
        }

        let [cards, _prompt] = Layout::vertical([Fill(1), Length(prompt_rows)]).areas(foot);
        let mut players = scene.cards(f64::from(u8::from(has_landed)));
        for card in &mut players.cards {
            card.is_to_move &= self.phase == Phase::Guessing;
            card.is_leading &= has_landed;
            card.notes.retain(|_| has_landed);
        }
        players.render(cards, buf);
    }

    fn picture<'a>(&'a self, players: &'a [Player], look: &'a Look) -> Sketch<'a> {
        let line = self.showdowns.last().map(|showdown| GuessLine { showdown, players, slid: 1.0, look });
        Sketch::of(line).high(9)
    }

    fn close_up<'a>(
        &'a self,
        focus: Option<Focus<'a>>,
        _: &'a [Player],
        look: &'a Look,
    ) -> Option<Sketch<'a>> {
        focus.map(|_| Sketch::of(PictureView { picture: &self.puzzle.picture, look }).high(7))
    }

    fn prompt<'a>(&'a self, Scene { play, look, .. }: Scene<'a>, _: u16) -> Option<Sketch<'a>> {
        if play.wait != Wait::Look {
            return None;
        }
        let seconds = play.seconds_left(look.clock.now)?;
        let question = words::countdown(&self.puzzle.picture, seconds);
        Some(Sketch::of(Line::styled(question, look.palette.gold.bold()).centered()))
    }
}

/// Two words for the back of the room, above the whole question.
fn ask(picture: &Picture, look: &Look, area: Rect, buf: &mut Buffer) {
    let gist = Banner::new(words::gist(picture), look.palette.gold, look);
    let heights = [Length(if gist.is_big_in(area) { (area.height * 2 / 3).min(9) } else { 0 }), Length(1)];
    let [above, below] = Layout::vertical(heights).flex(Flex::Center).areas(area);
    gist.render(above, buf);
    Line::styled(words::question(picture), look.palette.gold.bold()).centered().render(below, buf);
}

/// Returns whether the answer has come to rest.
fn show(
    showdown: &Showdown,
    Scene { play, look, .. }: Scene,
    [stage, note]: [Rect; 2],
    buf: &mut Buffer,
) -> bool {
    let progress =
        if play.wait == Wait::Verdict { 1.0 } else { look.clock.progress(play.moved_at, SLIDE_TIME) };
    let slid = ((progress - SUSPENSE) / (1.0 - SUSPENSE)).max(0.0);
    GuessLine { showdown, players: play.players, slid, look }.render(stage, buf);
    let news = if slid < 1.0 {
        Line::styled(words::SUSPENSE, look.palette.muted)
    } else {
        let colour = match showdown.closest() {
            [only] => look.palette.player(only.seat),
            _ => look.palette.gold,
        };
        Line::styled(words::who_is_closest(showdown, |seat| play.name(seat)), colour.bold())
    };
    news.centered().render(note, buf);
    slid >= 1.0
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let picture = &Picture::Filled { shape: Shape::Heart, pour: Pour::Rising, percent: 60 };
    PictureView { picture, look }
        .render(middle(area, area.width, area.height.min(area.width / 3).min(16)), buf);
}
