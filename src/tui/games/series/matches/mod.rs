//! Between the rounds of a match: how the round ended, and the standings with the changes of place.

mod party;

use party::RuleCard;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Widget};

use crate::app::games::series::matches as words;
use crate::app::wording::labels;
use crate::app::{FLIP_TIME, Wait};
use crate::games::series::matches::MatchView;
use crate::games::{Player, Seat, best_first};
use crate::records::Standing;
use crate::text::grouped;
use crate::tui::games::series::Decor;
use crate::tui::games::{self, Decorator, Scene};
use crate::tui::look::{Look, down, prose};
use crate::tui::widgets::{Banner, Columns, Podium, Sketch, Standings, StandingsRow, inside, middle};

/// The rows that big standings leave for the answer above them.
const ANSWER_ROWS: u16 = 14;

impl Decorator for MatchView {
    fn decor<'a>(&'a self, scene @ Scene { play, .. }: Scene<'a>) -> Decor<'a> {
        let note = |seat| format!("total {}", grouped(words::running_total(self, seat, play.view, play)));
        let mut decor = Decor { notes: self.seats.all().map(note).collect(), ..Decor::default() };
        if play.wait == Wait::Card {
            decor.between_rounds = Some(Sketch::of(RuleCard { scene, view: self }));
        } else if self.is_between_rounds {
            decor.between_rounds = Some(Sketch::of(BetweenRounds { scene, view: self }));
        }
        decor
    }

    fn picture<'a>(&'a self, standings: &'a [Standing], look: &'a Look) -> Option<Sketch<'a>> {
        Some(Sketch::of(Podium { standings, look }))
    }
}

pub fn sample(look: &Look, area: Rect, buf: &mut Buffer) {
    let teams = Player::teams(3, &[]).into_iter().zip(1..);
    let standings: Vec<Standing> = teams.map(|(team, rank)| Standing::new(team.name, rank, 0)).collect();
    Podium { standings: &standings, look }.render(area, buf);
}

struct BetweenRounds<'a> {
    scene: Scene<'a>,
    view: &'a MatchView,
}

impl BetweenRounds<'_> {
    fn ending(&self, area: Rect, buf: &mut Buffer) {
        let Scene { play, look, .. } = self.scene;
        let winners = self.view.round_winners.clone();
        let names: Vec<String> = winners.iter().map(|&seat| play.name(seat).without_level().into()).collect();
        let colour = if let [winner] = winners[..] { look.palette.player(winner) } else { look.palette.gold };
        let headline = Line::styled(words::round_winner(&names), colour.bold());
        if area.height < 3 {
            let answer = games::of(play.view).secret().map(|answer| Line::styled(answer, look.palette.gold));
            return Banner::new(answer.unwrap_or(headline), look).render(area, buf);
        }
        let [secrets, winner] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        games::of(play.view).draw_secrets(self.scene, colour, secrets, buf);
        headline.centered().render(winner, buf);
    }

    /// The total, counting up from before the round.
    fn total(&self, seat: Seat) -> u32 {
        let to_come = f64::from(self.view.gains[seat.0])
            * (1.0 - self.scene.look.clock.progress(self.scene.play.moved_at, FLIP_TIME));
        self.view.totals[seat.0].saturating_sub(to_come as u32)
    }

    fn climb(&self, seat: Seat) -> Span<'static> {
        match self.view.climb(seat) {
            _ if !self.view.seats.has(seat) => Span::styled(words::LEFT, self.scene.look.palette.muted),
            0 => Span::default(),
            up @ 1.. => Span::styled(format!("↑{up}"), self.scene.look.palette.good.bold()),
            down => Span::styled(format!("↓{}", -down), self.scene.look.palette.bad.bold()),
        }
    }

    fn bar(&self, seat: Seat, width: u16) -> Line<'static> {
        let Self { scene: Scene { look, .. }, view } = *self;
        let cells = |points: u32| {
            (u64::from(points) * u64::from(width)
                / u64::from(view.totals.iter().max().map_or(1, |&most| most.max(1)))) as usize
        };
        let (all, before) =
            (cells(self.total(seat)), cells(view.totals[seat.0].saturating_sub(view.gains[seat.0])));
        Line::styled("█".repeat(before) + &"▒".repeat(all.saturating_sub(before)), look.palette.player(seat))
    }

    fn table(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, .. }, view } = *self;
        let name = look.by_size(15, 20, 28);
        let columns = Columns { name, aside: 7, trail: area.width.saturating_sub(name + 26) };
        let row = |seat: Seat| StandingsRow {
            rank: view.ranks[seat.0],
            climb: Some(self.climb(seat)),
            name: play.name(seat),
            aside: Line::styled(format!("+{}", grouped(view.gains[seat.0])), look.palette.muted),
            score: self.total(seat),
            trail: (columns.trail > 0).then(|| self.bar(seat, columns.trail)).into_iter().collect(),
        };
        let headings = ["", labels::PLAYER, words::THIS_ROUND, words::TOTAL, ""];
        Standings { rows: view.seats.all().map(row).collect(), columns, headings, legend: None, look }
            .render(area, buf);
    }

    fn big_rows(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, .. }, view } = *self;
        let ranking = best_first(view.ranks.clone());
        let pitch = (area.height / ranking.len() as u16).min(7);
        let area = middle(area, area.width, pitch * ranking.len() as u16);
        let longest =
            play.players.iter().map(|player| player.name.without_level().chars().count()).max().unwrap_or(0);
        for (place, seat) in (0..).zip(ranking) {
            let row = Rect { y: area.y + place * pitch, height: pitch.min(look.by_size(0, 3, 4)), ..area };
            let [rank, climb, name, total, bar] = Layout::horizontal([
                Length(8),
                Length(6),
                Length(look.by_size(0, 38, 50)),
                Length(look.by_size(0, 20, 30)),
                Fill(1),
            ])
            .areas(row);
            let colour = look.palette.player(seat);
            Banner::new(Line::styled(format!("{}.", view.ranks[seat.0]), look.palette.muted), look)
                .sized_for(2)
                .render(rank, buf);
            self.climb(seat).render(middle(climb, 4, 1), buf);
            Banner::new(Line::styled(play.name(seat).without_level().to_uppercase(), colour), look)
                .sized_for(longest.max(7))
                .render(name, buf);
            Banner::new(self.total(seat).to_string(), look).sized_for(6).render(total, buf);
            let gain = Line::styled(format!("+{}", grouped(view.gains[seat.0])), colour.bold());
            prose(vec![self.bar(seat, bar.width), self.bar(seat, bar.width), gain])
                .render(middle(bar, bar.width, 3), buf);
        }
    }
}

impl Widget for BetweenRounds<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { scene: Scene { play, look, .. }, view } = self;
        let (title, seats) = (play.title(look.is_small()), view.seats.count() as u16);
        if look.is_small() {
            let inner = inside(look.panel(&title).title(look.status(words::STANDINGS)), area, buf);
            let spare = inner.height.saturating_sub(seats + 2);
            let [ending, table, _prompt] =
                Layout::vertical([Length(spare.clamp(1, 4)), Fill(1), Length(1)]).areas(inner);
            self.ending(ending, buf);
            return self.table(table, buf);
        }
        let big_height = seats * look.by_size(0, 3, 5) + look.by_size(0, 3, 5);
        let is_big = look.is_wide() && big_height + ANSWER_ROWS <= area.height;
        let table_height = (if is_big {
            big_height
        } else {
            (2 * seats + 5).min(area.height - look.by_size(0, 10, 14).max(area.height * 2 / 5)).max(seats + 4)
        })
        .min(area.height - 4);
        let [upper, lower] = down(area, [Fill(1), Length(table_height)]);
        self.ending(inside(look.panel(&title), upper, buf), buf);
        let frame = look
            .panel(words::STANDINGS)
            .title(look.status(words::how_it_was_scored(view).unwrap_or(words::scoring(view.scoring))))
            .padding(Padding::horizontal(1));
        let [table, _prompt] = Layout::vertical([Fill(1), Length(1)]).areas(inside(frame, lower, buf));
        if is_big { self.big_rows(table, buf) } else { self.table(table, buf) }
    }
}
