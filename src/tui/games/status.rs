//! The lives and the allowance of a Gauntlet run, for the border of any stage.

use ratatui::text::{Line, Span};

use crate::app::Round;
use crate::app::wording::gauntlet;
use crate::games::gauntlet::Run;
use crate::tui::look::Look;

pub fn hearts(run: &Run, look: &Look) -> Span<'static> {
    Span::styled(format!(" {} ", "♥".repeat(run.lives as usize)), look.palette.bad.bold())
}

/// Outside the Gauntlet, the stage's `own` words.
pub fn or(round: &Round, own: &str, look: &Look) -> Line<'static> {
    let Some(run) = round.run() else { return look.status(own) };
    let stage = run.current();
    let style =
        if stage.used < stage.terms.allowance { look.palette.good } else { look.palette.bad.reversed() };
    Line::from(vec![
        hearts(run, look),
        Span::styled(format!(" {} ", gauntlet::left(stage, look.is_small())), style.bold()),
    ])
    .right_aligned()
}
