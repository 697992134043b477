//! A board in play: its clue, its tiles, the players' cards and the news.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::prelude::Widget;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::{BoardGame, Stakes, Surround};
use crate::app::games::{self, Role, board as words};
use crate::app::{Asks, FLIP_TIME, Wait, wording};
use crate::games::board::{Board, Clue};
use crate::games::{Event, View, What};
use crate::phrases::Letter;
use crate::text::{count, joined};
use crate::tui::games::Scene;
use crate::tui::look::{across, caption, clip, down, prose, short_name};
use crate::tui::widgets::{CluedBoard, PlayerCards, TileBoard, inside, latest_news};

pub struct InPlay<'a> {
    pub scene: Scene<'a>,
    pub board: &'a Board,
}

impl InPlay<'_> {
    pub fn draw(&self, game: &impl BoardGame, area: Rect, buf: &mut Buffer) {
        let Scene { look, prompt_rows, .. } = self.scene;
        if look.is_compact {
            return self.draw_compact(game.surround(self.scene, area), area, buf);
        }
        let cards = self.cards();
        let news_rows = if cards.cards.is_empty() { 2 } else { 1 };
        let [upper, lower] =
            down(area, [Fill(1), Length(cards.height(area.height) + news_rows + prompt_rows + 2)]);
        let surround = game.surround(self.scene, upper);
        let [main, side] =
            across(upper, [Fill(1), Length(surround.stakes.as_ref().map_or(1, |stakes| stakes.width))]);
        let [stage, alphabet] = Layout::vertical([Fill(1), Length((!surround.alphabet.is_empty()).into())])
            .areas(inside(self.frame(&surround, main.width), main, buf));

        // The category moves to the border if its row would cost the tiles a size.
        let [with, without] = [true, false].map(|shows_category| self.clued(&surround, shows_category));
        let has_a_row = with.tile_size(stage) == without.tile_size(stage);
        let category = words::category(self.board).filter(|_| !has_a_row).unwrap_or_default();
        if has_a_row { with } else { without }.render(stage, buf);
        self.alphabet(&surround, alphabet.width).render(alphabet, buf);
        let frame = look
            .panel("")
            .title(caption(&clip(&category, area.width / 2), look.palette.gold.bold()))
            .title(self.notes(&surround))
            .title(caption(&surround.caption, look.palette.gold.bold()).right_aligned());
        if let Some(Stakes { title, picture, .. }) = surround.stakes {
            picture.render(inside(look.panel(title), side, buf), buf);
        }

        let [players, news, _prompt] = Layout::vertical([Fill(1), Length(news_rows), Length(prompt_rows)])
            .areas(inside(frame, lower, buf));
        cards.render(players, buf);
        self.headline(news, buf);
    }

    fn draw_compact(&self, mut surround: Surround, area: Rect, buf: &mut Buffer) {
        let inner = inside(self.frame(&surround, area.width), area, buf);
        if let Some(table) = surround.short_table.take() {
            let [stage, teams, _prompt] =
                Layout::vertical([Fill(1), Length(table.height), Length(1)]).areas(inner);
            self.clued(&surround, self.board.clue == Clue::None).render(stage, buf);
            return table.render(teams, buf);
        }
        let clue_rows = match &self.board.clue {
            Clue::None => 1,
            Clue::Withheld { shape: clue, .. } | Clue::Shown(clue) => {
                prose(&**clue).line_count(inner.width - 2) as u16
            }
        };
        // A long clue needs more rows. The news gives up its rows first, then the players and the letters.
        let (spare, cards) = (inner.height.saturating_sub(clue_rows + 3), self.cards());
        let heights = [
            Fill(1),
            Length(spare.min(1)),
            Length(spare.saturating_sub(1).min(cards.height(area.height))),
            Length(spare.saturating_sub(2).min(2)),
            Length(1),
        ];
        let [stage, letters, players, news, _prompt] = Layout::vertical(heights).areas(inner);
        self.clued(&surround, self.board.clue == Clue::None).render(stage, buf);
        // The hits are on the board, so the alphabet is the first thing to go.
        let notes = self.notes(&surround);
        let both: Line = self.alphabet(&surround, 0).into_iter().chain(notes.clone()).collect();
        let shows_both = both.width() <= letters.width.into() || self.scene.play.draft.letter.is_some();
        if shows_both { both } else { notes }.centered().render(letters, buf);
        cards.render(players, buf);
        match surround.strip {
            Some(strip) => strip.render(Rect { height: 1, ..news }, buf),
            None => self.headline(news, buf),
        }
    }

    fn frame(&self, surround: &Surround, width: u16) -> Block<'static> {
        let Self { scene, board } = *self;
        let letters = count(board.letters(), "letter");
        let status = match (scene.look.is_compact, &surround.short_stakes, &board.category) {
            (true, Some(stakes), _) => stakes.clone(),
            // The clue has taken the category's row.
            (true, None, Some(category)) if board.clue != Clue::None => clip(category, 14),
            (true, None, _) => letters.clone(),
            (false, ..) => surround.status.clone().unwrap_or_else(|| words::words_and_letters(board)),
        };
        scene.frame(&[&status, &letters], width)
    }

    /// The tiles of the last move turn over, and a solve shows as it is typed.
    fn clued(&self, surround: &Surround, shows_category: bool) -> CluedBoard<'_> {
        let Scene { play, look, .. } = self.scene;
        let is_solving = matches!(play.wait, Wait::Person(_)) && play.question().asks == Asks::Phrase;
        let tiles = TileBoard::new(self.board, look)
            .flipping(play.previous.and_then(View::board), look.clock.progress(play.moved_at, FLIP_TIME))
            .typing(is_solving.then(|| play.draft.field.text()));
        CluedBoard { tiles, shows_category, is_a_question: surround.is_the_clue_a_question }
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
        let missed = joined(self.board.misses(), self.scene.look.pick("", " "));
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
        let name_width = (area.width / 5).max(10);
        let is_a_move = |event: &Event| {
            (event.seat.is_some() && games::tell(event, "").role != Role::Aftermath)
                || matches!(event.what, What::Ordered(..))
        };
        let last_move = play.news.iter().rposition(is_a_move);
        let lead = play.new_leader().filter(|_| play.wait != Wait::Verdict).map(|seat| {
            Span::styled(wording::takes_the_lead(&short_name(play.name(seat), name_width)), look.palette.gold)
        });
        let sentences: Vec<Span> = play.news[last_move.unwrap_or(0)..]
            .iter()
            .map(|event| self.sentence(event, name_width))
            .collect();
        latest_news(&sentences, lead, area, buf);
    }
}
