//! The stage of Phrase Board and Wheel Show.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Padding, Widget};

use super::board::clue::Clues;
use super::{cards, status};
use crate::app::wording::{self, labels};
use crate::app::{FLIP_TIME, PlayView, Question, SPIN_TIME, Wait};
use crate::games::board::{Board, Clue};
use crate::games::wheel_show::{BONUS_PRIZE, WheelShowView};
use crate::games::{Event, View};
use crate::text::joined;
use crate::tui::look::{Look, across, clip, down, prose, short_name};
use crate::tui::widgets::{Banner, TileBoard, Wheel, inside};

pub struct BoardScene<'a> {
    pub round: &'a PlayView<'a>,
    pub board: &'a Board,
    pub look: &'a Look,
}

impl BoardScene<'_> {
    fn show(&self) -> Option<&WheelShowView> {
        if let View::WheelShow(show) = self.round.view { Some(show) } else { None }
    }

    fn prize(&self) -> Option<u32> {
        None
    }

    fn frame(&self) -> Block<'static> {
        let size = match self.look.is_small() {
            false
                if !self.look.is_large() && (self.round.scoreboard().is_some() || self.prize().is_some()) =>
            {
                labels::board_letters(self.board)
            }
            // The clue has taken the category's row.
            true if self.board.clue != Clue::None && self.board.category.is_some() => {
                clip(self.board.category.as_deref().unwrap_or_default(), 14)
            }
            true => labels::board_letters(self.board),
            false => crate::app::games::board::size(self.board, " · "),
        };
        self.look
            .panel(&labels::round_title(self.round, self.look.is_small()))
            .title(status::or(self.round, &size, self.look))
    }

    fn tiles(&self) -> TileBoard<'_> {
        let Self { round, board, look } = *self;
        let is_solving = round.question == Question::Solution && matches!(round.wait, Wait::Person(_));
        TileBoard::new(board, look)
            .flipping(round.previous.and_then(View::board), look.clock.progress(round.moved_at, FLIP_TIME))
            .typing(is_solving.then(|| round.draft.field.text()))
    }

    /// The letters that are left, with a dot for each that has gone.
    fn alphabet(&self, width: u16) -> Line<'static> {
        let palette = &self.look.palette;
        // Nobody calls letters in Toss-Up.
        let letters = if self.prize().is_some() { Vec::new() } else { self.board.keyboard() };
        let pitch = (usize::from(width) / letters.len().max(1)).clamp(1, 4);
        let is_gone = |letter| {
            self.board.is_called(letter) || self.show().is_some_and(|show| show.picks.contains(&letter))
        };
        let key = |letter| match is_gone(letter) {
            true => Span::styled(format!("{:^pitch$}", '·'), palette.muted),
            false if self.round.draft.letter == Some(letter) => {
                Span::styled(format!("{:^pitch$}", letter.as_char()), self.look.selected())
            }
            false => Span::styled(format!("{:^pitch$}", letter.as_char()), palette.text.bold()),
        };
        letters.into_iter().map(key).collect::<Line>().centered()
    }

    /// The misses, and which kind of letter has run out.
    fn notes(&self) -> Vec<Span<'static>> {
        let palette = &self.look.palette;
        let missed = joined(self.board.misses(), self.look.by_size("", " ", " "));
        let mut notes: Vec<_> = (!missed.is_empty())
            .then(|| (crate::app::games::board::missed(&missed), palette.bad))
            .into_iter()
            .collect();
        if let Some(show) = self.show().filter(|show| !show.is_bonus() && show.board.hidden() > 0) {
            notes.extend((!show.consonants_left).then(|| (labels::NO_CONSONANTS.into(), palette.accent)));
            notes.extend((!show.vowels_left).then(|| (labels::NO_VOWELS.into(), palette.accent)));
        }
        notes.into_iter().map(|(note, style)| Span::styled(format!(" {note} "), style.bold())).collect()
    }

    fn wheel(&self, show: &WheelShowView) -> Wheel<'_> {
        match self.round.wait {
            Wait::Wheel(to) => Wheel::spinning(
                show.wedge,
                to,
                self.look.clock.progress(self.round.moved_at, SPIN_TIME),
                self.look,
            ),
            _ => Wheel::standing(show.wedge, self.look),
        }
    }

    fn sentence(&self, event: &Event, name_width: u16) -> Span<'static> {
        let Self { round, look, .. } = *self;
        let colour = event.seat().map_or(look.palette.accent, |seat| look.palette.player(seat));
        Span::styled(
            wording::event_naming(round.game, event, |seat| short_name(round.name(seat), name_width)),
            colour,
        )
    }

    /// What the last move did, or the directions before the first.
    fn headline(&self, area: Rect, buf: &mut Buffer) {
        let Self { round, look, .. } = *self;
        if let (Some(show), Wait::Wheel(_), true) = (self.show(), round.wait, look.is_small()) {
            return self.wheel(show).render(Rect { height: 1, ..area }, buf);
        }
        if round.is_at_start() {
            return prose(wording::directions_in_play(round, true)).centered().render(area, buf);
        }
        let name_width = look.by_size(10, 16, 24);
        let latest = &round.news[round
            .news
            .iter()
            .rposition(|event| event.seat().is_some() || matches!(event, Event::Ordered { .. }))
            .unwrap_or(0)..];
        let lead = round.new_leader().map(|seat| {
            Span::styled(
                wording::takes_the_lead(&short_name(round.name(seat), name_width)),
                look.palette.gold,
            )
        });
        let sentences = latest.iter().map(|event| self.sentence(event, name_width)).chain(lead);
        let line: Line = sentences.flat_map(|sentence| [sentence, Span::raw("  ")]).collect();
        prose(line).style(Modifier::BOLD).centered().render(area, buf);
    }

    /// The wheel, or what there is to win.
    fn stakes(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let (title, figure) = match (self.show(), self.round.part()) {
            (Some(show), _) if !show.is_bonus() => {
                return self.wheel(show).render(inside(look.panel(labels::WHEEL), area, buf), buf);
            }
            _ if self.round.run().is_some() => (
                labels::FREE,
                self.round
                    .run()
                    .map_or(0, |run| run.current().rules.allowance.saturating_sub(run.current().used)),
            ),
            (Some(_), _) => (labels::BONUS, BONUS_PRIZE),
            (None, Some(part)) => (labels::TODAY, part.scores.iter().sum()),
            (None, None) => ("", 0),
        };
        Banner::new(Line::styled(figure.to_string(), look.palette.gold), look)
            .sized_for(4)
            .render(inside(look.panel(title), area, buf), buf);
    }

    /// Everything that has happened on this board, the latest first.
    fn log(&self, area: Rect, buf: &mut Buffer) {
        let (title, text): (_, Text) = match self.round.is_at_start() {
            true => (labels::HOW_TO_PLAY, wording::directions_in_play(self.round, false).into()),
            false => (
                labels::NEWS,
                self.round
                    .news
                    .iter()
                    .rev()
                    .take(area.height.into())
                    .map(|event| Line::from(self.sentence(event, 14)))
                    .collect(),
            ),
        };
        prose(text).block(self.look.panel(title).padding(Padding::horizontal(1))).render(area, buf);
    }
}

/// The last row inside the border is left for the prompt.
impl Widget for BoardScene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let clues = Clues { board: self.board, look };
        let news_height = look.by_size(2, 1, 2);
        if look.is_small() {
            let inner = inside(self.frame(), area, buf);
            // A long clue takes the news' rows, and then the players' and the letters'.
            let spare = inner.height.saturating_sub(clues.height(inner.width) + 3);
            let heights = [
                Length(clues.height(inner.width)),
                Fill(1),
                Length(spare.min(1)),
                Length(spare.saturating_sub(1).min(1)),
                Length(spare.saturating_sub(2).min(news_height)),
                Length(1),
            ];
            let [clue, tiles, letters, players, news, _prompt] = Layout::vertical(heights).areas(inner);
            clues.render(clue, buf);
            self.tiles().render(tiles, buf);
            // The hits are on the board, so the alphabet is the first thing to go.
            let (alphabet, notes) = (self.alphabet(0), Line::from(self.notes()));
            let both: Line = alphabet.iter().chain(&notes).cloned().collect();
            if both.width() <= letters.width.into() || self.round.draft.letter.is_some() {
                both
            } else {
                notes
            }
            .centered()
            .render(letters, buf);
            cards::of(self.round, look).render(players, buf);
            return self.headline(news, buf);
        }

        let card_height = if area.height < 24 { 4 } else { look.by_size(0, 6, 10) };
        let [upper, lower] = down(area, [Fill(1), Length(card_height + news_height + 3)]);
        let side_width = if self.show().is_some() {
            look.by_size(0, 18, 50)
        } else {
            look.by_size(0, if self.prize().is_some() { 19 } else { 1 }, 36)
        };
        let [stage, side] = across(upper, [Fill(1), Length(side_width)]);
        let heights = [Length(clues.height(stage.width - 2)), Fill(1), Length(look.by_size(0, 1, 2))];
        let [clue, tiles, alphabet] = Layout::vertical(heights).areas(inside(self.frame(), stage, buf));
        clues.render(clue, buf);
        self.tiles().render(tiles, buf);
        self.alphabet(alphabet.width).render(alphabet, buf);
        if look.is_large() {
            let [stakes, log] = down(side, [Length(if self.show().is_some() { 26 } else { 12 }), Fill(1)]);
            self.stakes(stakes, buf);
            self.log(log, buf);
        } else if side_width > 1 {
            self.stakes(side, buf);
        }

        let frame = look.panel("").title(self.notes());
        let [players, news, _prompt] =
            Layout::vertical([Fill(1), Length(news_height), Length(1)]).areas(inside(frame, lower, buf));
        cards::of(self.round, look).render(players, buf);
        self.headline(news, buf);
    }
}
