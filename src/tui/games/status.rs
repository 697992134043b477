//! How a Gauntlet run stands: its lives, its allowance and its stages.

use ratatui::text::{Line, Span};

use crate::app::PlayView;
use crate::app::wording::{gauntlet, labels};
use crate::games::Seat;
use crate::games::series::gauntlet::{Run, is_boss};
use crate::games::series::matches::Scoring;
use crate::tui::look::Look;

pub fn hearts(run: &Run, look: &Look) -> Span<'static> {
    Span::styled(format!(" {} ", "♥".repeat(run.lives as usize)), look.palette.bad.bold())
}

/// Outside the Gauntlet, the stage's `own` words.
pub fn or(round: &PlayView, own: &str, look: &Look) -> Line<'static> {
    let Some(run) = round.run() else { return look.status(own) };
    let stage = run.current();
    let style =
        if stage.used < stage.rules.allowance { look.palette.good } else { look.palette.bad.reversed() };
    Line::from(vec![
        hearts(run, look),
        Span::styled(format!(" {} ", gauntlet::left(stage, look.is_small())), style.bold()),
    ])
    .right_aligned()
}

/// The twelve stages, with a star for a boss.
pub fn track(run: &Run, look: &Look) -> Line<'static> {
    let (palette, gap) = (&look.palette, look.by_size(" ", " ─ ", " ─── "));
    let stop = |(number, mark): (usize, char)| match mark {
        '#' => Span::styled("✔", palette.good.bold()),
        '.' => Span::styled(
            if is_boss(number) { "★" } else { "○" },
            if number == run.stage() + 1 && run.offer.is_some() {
                palette.gold.bold()
            } else {
                palette.muted
            },
        ),
        lost => Span::styled(lost.to_string(), palette.bad.bold()),
    };
    let stops = (1..).zip(gauntlet::marks(run)).map(stop);
    stops.flat_map(|stop| [Span::styled(gap, palette.muted), stop]).skip(1).collect::<Line>().centered()
}

pub fn total(play: &PlayView, seat: Seat) -> Option<String> {
    let view = play.scoreboard()?;
    Some(labels::total(
        view.totals[seat.0]
            + if view.scoring == Scoring::Sum(play.playing) { play.view.points()[seat.0] } else { 0 },
    ))
}
