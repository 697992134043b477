//! The list of leaderboards, the scores of one, and the game behind the selected score.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, Row, Sparkline, StatefulWidget, Widget};

use super::history::reading_gauge;
use crate::app::wording::{self, labels};
use crate::app::{Data, Place, TopTen, screens};
use crate::games::Seat;
use crate::tui::games::{self, Focus};
use crate::tui::look::{Look, across, clip, down, prose};
use crate::tui::state::ViewState;
use crate::tui::widgets::{Banner, LongTable, TopTenTable, inside};

pub struct Leaderboards<'a> {
    pub screen: &'a screens::Leaderboards,
    pub data: &'a Data,
    pub look: &'a Look,
}

impl Leaderboards<'_> {
    fn detail(&self, top_ten: &TopTen, area: Rect, buf: &mut Buffer) {
        let Self { data, look, .. } = *self;
        let place = top_ten.places.get(self.screen.row);
        let title =
            place.map(|place| format!("{}, {}", place.name, labels::date(place.date))).unwrap_or_default();
        let inner = inside(look.panel(&title).padding(Padding::horizontal(1)), area, buf);
        let [game, recent, rule] =
            Layout::vertical([Fill(1), Length(look.by_size(0, 3, 6)), Length(2)]).areas(inner);
        prose(top_ten.rule).style(look.palette.muted).render(rule, buf);
        match (place, data.archive()) {
            (_, None) => reading_gauge(data, look).render(Rect { height: game.height.min(1), ..game }, buf),
            (None, _) => prose(labels::NO_SCORES).render(game, buf),
            (Some(place), Some(archive)) => {
                self.game_behind(place, game, buf);
                let own = archive
                    .statistics(&place.name)
                    .and_then(|stats| stats.recent_scores.get(&top_ten.leaderboard));
                let scores: Vec<i64> = match top_ten.ladder {
                    Some(ladder) => self.screen.scores(data).ladders.latest(ladder, &place.name),
                    None => own.into_iter().flatten().map(|&score| score.into()).collect(),
                };
                if let Some(&least) = scores.iter().min() {
                    let [caption, chart] = Layout::vertical([Length(1), Fill(1)]).areas(recent);
                    Line::styled(labels::recent_scores(&scores), look.palette.gold).render(caption, buf);
                    // Each game is a bar of several columns, and a gap.
                    let pitch = look.by_size(2, 2, 5);
                    let columns = scores.iter().flat_map(|&score| {
                        (1..=pitch)
                            .map(move |column| if column < pitch { score.abs_diff(least.min(0)) } else { 0 })
                    });
                    Sparkline::default().data(columns).style(look.palette.cool).render(chart, buf);
                }
            }
        }
    }

    fn game_behind(&self, place: &Place, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let past = screens::Leaderboards::game_behind(place, self.data);
        let Some((past, ending)) = past.and_then(|past| Some((past, past.record.replay()?))) else {
            return prose(if place.id().is_some() { labels::IMPORTED } else { "" }).render(area, buf);
        };
        if self.data.keeps_secret(&past.record.code) {
            return prose(wording::STILL_SECRET).render(area, buf);
        }
        let seat =
            Seat(past.outcome.players.iter().position(|player| player.name == place.name).unwrap_or(0));
        let (view, players) = (ending.view(), past.record.players_and_guest(&ending));
        if look.is_wide() {
            let focus = Some(Focus { seat, before: None });
            return games::of(view).close_up(focus, &players, look).render(area, buf);
        }
        let phrase = view.board().map(|board| board.filled_with([])).unwrap_or_default();
        let result = || Text::from_iter([phrase, wording::finished_game(&past.outcome)]);
        prose(games::of(view).moves_of(seat).map_or_else(result, Text::raw)).render(area, buf);
    }
}

impl StatefulWidget for Leaderboards<'_> {
    type State = ViewState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ViewState) {
        let Self { screen, data, look } = self;
        let leaderboards = TopTen::all(screen.scores(data));
        let at = screen.leaderboard.min(leaderboards.len() - 1);
        let top_ten = &leaderboards[at];
        let table = TopTenTable::new(top_ten, look)
            .fresh(screen.fresh.as_ref())
            .selected(screen.is_on_scores.then_some(screen.row));
        if look.is_small() {
            let frame = look
                .panel(&format!("◂ {} ▸", clip(&top_ten.title, area.width - 20)))
                .title(look.status(&labels::one_of(at, leaderboards.len())));
            return table.render(inside(frame, area, buf), buf);
        }

        let [list, main] = across(area, [Length(look.by_size(0, 23, 36)), Fill(1)]);
        let [scores, detail] = down(main, [Length(look.by_size(0, 13, 25)), Fill(1)]);
        let season = (!data.overview.scores.past.is_empty()).then(|| screen.scores(data).season.as_str());
        let row = |at: usize| {
            let TopTen { title, variant, game, .. } = &leaderboards[at];
            let follows_its_game = leaderboards[..at].last().is_some_and(|above| above.game == *game);
            let variant = variant.as_ref().filter(|_| follows_its_game);
            let name = variant.map_or(title.clone(), |variant| format!("· {variant}"));
            Row::new([clip(&name, list.width - 4)])
        };
        let frame = look.panel(&clip(season.unwrap_or(labels::BOARDS), list.width - 4));
        LongTable::new([Fill(1)], leaderboards.len(), at, row, look)
            .highlight(if screen.is_on_scores { look.palette.accent.bold() } else { look.selected() })
            .spaced_if(true)
            .render(inside(frame, list, buf), buf, &mut state.table);
        let inner = inside(look.panel(&labels::top_ten(&top_ten.title)), scores, buf);
        let [table_area, champion] =
            Layout::horizontal([Fill(1), Length(look.by_size(0, 0, inner.width / 2))]).areas(inner);
        table.render(table_area, buf);
        if let Some(place) = top_ten.places.get(screen.row) {
            let [rank, name, figure] = Layout::vertical([Length(6), Length(6), Fill(1)]).areas(champion);
            Banner::new(Line::styled(format!("#{}", screen.row + 1), look.palette.muted), look)
                .render(rank, buf);
            Banner::new(Line::styled(place.name.as_str().to_uppercase(), look.palette.gold), look)
                .render(name, buf);
            Banner::new(place.number(), look).render(figure, buf);
        }
        self.detail(top_ten, detail, buf);
    }
}
