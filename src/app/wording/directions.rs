//! The help, and what is said as a game opens.

use super::host;
use crate::app::games::{self, Position};
use crate::app::{GameSettings, PlayView};
use crate::games::series::matches::party;
use crate::games::{GameKind, Move, ScorePer};
use crate::records::{Origin, Record};

/// What is said as a game starts or is continued.
pub fn opening(record: &Record, play: &PlayView) -> Vec<String> {
    let (guide, narrator) = (games::guide(play.settings), play.narrator());
    let is_continued = record.moves.iter().any(|mv| !matches!(mv, Move::Worth(_)));
    let continued = if is_continued { ", continued" } else { "" };
    let mut lines = vec![format!("{}{continued}", record.setup.game.title()), guide.long];
    let practice = matches!(record.origin, Origin::Practice(_))
        .then_some("This one is for practice, and does not count.");
    lines.extend([practice, play.series_facts().scoring, guide.tip].into_iter().flatten().map(String::from));
    lines.extend(play.players.iter().filter_map(super::lists::team).chain(narrator.round_opened(play)));
    if is_continued && let Position { lines: position, is_said_on_resuming: true, .. } = play.position() {
        lines.extend(position);
    }
    lines
}

const COMPUTERS: &str = "Any seat can be a computer: easy, normal or expert. It sees only what you see.";
const RANKING: &str = "A game is ranked if people alone played a fresh deal without help. Every party and match \
    counts for the family table.";
const SAVING: &str = "Every move is saved. Leave whenever you like, and choose Continue on the menu.";

/// Headings with their paragraphs: for one game, or for the arcade as a whole.
pub fn help(settings: Option<GameSettings>, score_per: ScorePer) -> Vec<(&'static str, String)> {
    let mut sections = match settings.map(|settings| (settings.game, games::guide(settings))) {
        Some((game, guide)) => [vec![(game.title(), guide.long)], guide.more].concat(),
        None => GameKind::all()
            .map(|game| (game.title(), games::guide(GameSettings::standard(game, score_per)).long))
            .collect(),
    };
    if settings
        .is_some_and(|settings| settings.game == GameKind::Lesson || settings.house == party::HOUSE_RULES)
    {
        sections.push(("Saving", SAVING.into()));
        return sections;
    }
    let general = [
        ("Computer players", COMPUTERS),
        ("Leaderboards", RANKING),
        (host::TITLE, host::HELP),
        ("Saving", SAVING),
    ];
    sections.extend(general.map(|(title, text)| (title, text.into())));
    sections
}
