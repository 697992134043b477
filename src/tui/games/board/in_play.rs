//! A board in play: its clue, its tiles, the players' cards and the news.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::prelude::Widget;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Padding};

use super::clue::Clues;
use super::{Surround, flipping};
use crate::app::games::{self, Role, board as words};
use crate::app::wording::{self, labels};
use crate::app::{Asks, FLIP_TIME, Wait};
use crate::games::board::{Board, Clue};
use crate::games::{Event, What};
use crate::phrases::Letter;
use crate::text::{count, joined};
use crate::tui::games::Scene;
use crate::tui::look::{Window, across, caption, clip, down, prose, short_name};
use crate::tui::widgets::{Banner, PlayerCards, TileBoard, inside};

pub struct InPlay<'a> {
    pub scene: Scene<'a>,
    pub board: &'a Board,
}

impl InPlay<'_> {
    pub fn draw(&self, surround: Surround, area: Rect, buf: &mut Buffer) {
        let (look, clues) = (
            self.scene.look,
            Clues { board: self.board, is_the_question: surround.callout.is_some(), look: self.scene.look },
        );
        if look.is_small() {
            return self.draw_small(clues, surround, area, buf);
        }
        let (card_height, news_height) =
            (if area.height < 24 { 4 } else { look.by_size(0, 6, 10) }, look.by_size(0, 1, 2));
        let [upper, lower] = down(area, [Fill(1), Length(card_height + news_height + 3)]);
        let [main, side] = across(upper, [Fill(1), Length(surround.stakes_width)]);
        let callout = if look.is_wide() { surround.callout.as_ref() } else { None };
        let foot_height = if callout.is_some() { look.by_size(0, 3, 5) } else { look.by_size(0, 1, 2) };
        let heights = [Length(clues.height(main.width - 2)), Fill(1), Length(foot_height)];
        let [clue, tiles, alphabet] =
            Layout::vertical(heights).areas(inside(self.frame(&surround), main, buf));
        clues.render(clue, buf);
        self.tiles().render(tiles, buf);
        self.alphabet(&surround, alphabet.width).render(alphabet, buf);
        if let Some(callout) = callout {
            let colour = look.palette.player(self.scene.play.view.turn());
            Banner::new(Line::styled(callout.to_uppercase(), colour), look)
                .sized_for(24)
                .render(alphabet, buf);
        }
        let worth = caption(&surround.caption, look.palette.gold.bold()).right_aligned();
        let frame = look.panel("").title(self.notes(&surround)).title(worth);
        if look.is_large() {
            let [stakes, log] = down(side, [Length(surround.stakes.height), Fill(1)]);
            surround.stakes.render(stakes, buf);
            self.log(log, buf);
        } else if side.width > 1 {
            surround.stakes.render(side, buf);
        }

        let [players, news, _prompt] =
            Layout::vertical([Fill(1), Length(news_height), Length(1)]).areas(inside(frame, lower, buf));
        self.cards().render(players, buf);
        self.headline(news, buf);
    }

    fn draw_small(&self, clues: Clues, surround: Surround, area: Rect, buf: &mut Buffer) {
        let inner = inside(self.frame(&surround), area, buf);
        // A long clue needs more rows. The news gives up its rows first, then the players and the letters.
        let spare = inner.height.saturating_sub(clues.height(inner.width) + 3);
        let heights = [
            Length(clues.height(inner.width)),
            Fill(1),
            Length(spare.min(1)),
            Length(spare.saturating_sub(1).min(1)),
            Length(spare.saturating_sub(2).min(2)),
            Length(1),
        ];
        let [clue, tiles, letters, players, news, _prompt] = Layout::vertical(heights).areas(inner);
        clues.render(clue, buf);
        self.tiles().render(tiles, buf);
        // The hits are on the board, so the alphabet is the first thing to go.
        let notes = self.notes(&surround);
        let both: Line = self.alphabet(&surround, 0).into_iter().chain(notes.clone()).collect();
        let shows_both = both.width() <= letters.width.into() || self.scene.play.draft.letter.is_some();
        if shows_both { both } else { notes }.centered().render(letters, buf);
        self.cards().render(players, buf);
        match surround.strip {
            Some(strip) => strip.render(Rect { height: 1, ..news }, buf),
            None => self.headline(news, buf),
        }
    }

    fn frame(&self, surround: &Surround) -> Block<'static> {
        let (board, letters) = (self.board, count(self.board.letters(), "letter"));
        let is_crowded =
            surround.short_stakes.is_some() || self.scene.play.series_facts().round_number.is_some();
        self.scene.frame(&match (self.scene.look.window, &surround.short_stakes, &board.category) {
            (Window::Small, Some(stakes), _) => stakes.clone(),
            // The clue has taken the category's row.
            (Window::Small, None, Some(category)) if board.clue != Clue::None => clip(category, 14),
            (Window::Small, ..) => letters,
            (Window::Medium, ..) if is_crowded => letters,
            (Window::Medium | Window::Wide | Window::Large, ..) => words::words_and_letters(board),
        })
    }

    fn tiles(&self) -> TileBoard<'_> {
        let play = self.scene.play;
        let is_solving = matches!(play.wait, Wait::Person(_)) && play.question().asks == Asks::Phrase;
        flipping(self.board, self.scene).typing(is_solving.then(|| play.draft.field.text()))
    }

    /// The letters that are left, with a dot for each that has gone.
    fn alphabet(&self, Surround { alphabet, picked, .. }: &Surround, width: u16) -> Line<'static> {
        let Scene { play, look, .. } = self.scene;
        let pitch = (usize::from(width) / alphabet.len().max(1)).clamp(1, 4);
        let key = |&letter: &Letter| {
            let (face, style) = if self.board.is_called(letter) || picked.contains(&letter) {
                ('·', look.palette.muted)
            } else if play.draft.letter == Some(letter) {
                (letter.as_char(), look.selected())
            } else {
                (letter.as_char(), look.palette.text.bold())
            };
            Span::styled(format!("{face:^pitch$}"), style)
        };
        alphabet.iter().map(key).collect::<Line>().centered()
    }

    /// The misses, and the game's own notes.
    fn notes(&self, surround: &Surround) -> Line<'static> {
        let palette = &self.scene.look.palette;
        let missed = joined(self.board.misses(), self.scene.look.by_size("", " ", " "));
        let missed = (!missed.is_empty()).then(|| (words::missed(&missed), palette.bad));
        let notes =
            missed.into_iter().chain(surround.notes.iter().map(|&note| (note.into(), palette.accent)));
        notes.map(|(note, style)| Span::styled(format!(" {note} "), style.bold())).collect()
    }

    fn cards(&self) -> PlayerCards<'_> {
        self.scene.cards(self.scene.look.clock.progress(self.scene.play.moved_at, FLIP_TIME))
    }

    fn sentence(&self, event: &Event, name_width: u16) -> Span<'static> {
        let Scene { play, look, .. } = self.scene;
        let colour = event.seat.map_or(look.palette.accent, |seat| look.palette.player(seat));
        let who = event.subject().map(|seat| short_name(play.name(seat), name_width)).unwrap_or_default();
        Span::styled(games::tell(event, &who).sentence, colour)
    }

    /// What the last move did, or the directions before the first.
    fn headline(&self, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, .. } = self.scene;
        if play.is_at_start() {
            return prose(play.directions(true)).centered().render(area, buf);
        }
        let name_width = look.by_size(10, 16, 24);
        let is_a_move = |event: &Event| {
            (event.seat.is_some() && games::tell(event, "").role != Role::Aftermath)
                || matches!(event.what, What::Ordered(..))
        };
        let last_move = play.news.iter().rposition(is_a_move);
        let lead = play.new_leader().map(|seat| {
            Span::styled(wording::takes_the_lead(&short_name(play.name(seat), name_width)), look.palette.gold)
        });
        let sentences =
            play.news[last_move.unwrap_or(0)..].iter().map(|event| self.sentence(event, name_width));
        let line: Line = sentences.chain(lead).flat_map(|sentence| [sentence, Span::raw("  ")]).collect();
        prose(line).style(Style::new().bold()).centered().render(area, buf);
    }

    /// Everything that has happened on this board, the latest first.
    fn log(&self, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, .. } = self.scene;
        let latest = play.news.iter().rev().take(area.height.into());
        let (title, text): (_, Text) = if play.is_at_start() {
            (labels::HOW_TO_PLAY, play.directions(false).into())
        } else {
            ("So far", latest.map(|event| Line::from(self.sentence(event, 14))).collect())
        };
        prose(text).block(look.panel(title).padding(Padding::horizontal(1))).render(area, buf);
    }
}
