//! The words of the Daily.

use crate::app::games::{self, Guide, Narrator};
use crate::app::{Ending, GameSettings, Mood, PlayView, Summary, wording};
use crate::games::series::daily::{DailyView, PARTS};
use crate::games::{GameKind, ScorePer, Seat};

use crate::text::count;

const MOST_MARKS: usize = 26;

pub fn guide() -> Guide {
    let long = "A Hi-Lo, a Liar and a phrase, the same for everyone today. Every guess and every wrong \
                letter adds one to your score, and lowest is best. Only the first try counts.";
    let rules =
        |game: GameKind| (game.title(), games::guide(GameSettings::standard(game, ScorePer::Tile)).long);
    let more = PARTS.into_iter().filter(|part| part.boards() == 0).map(rules).collect();
    Guide { more, ..Guide::new("Three puzzles. The first try counts.", long.into()) }
}

impl Narrator for DailyView {
    fn title(&self, game: String, play: &PlayView, _: bool) -> String {
        format!("{} {}/{}: {game}", play.settings.game.title(), self.scores.len(), PARTS.len())
    }

    fn round_opened(&self, play: &PlayView) -> Option<String> {
        Some(self.directions(play, false))
    }

    fn directions(&self, play: &PlayView, is_short: bool) -> String {
        let guide = games::guide(GameSettings::standard(play.playing, play.settings.score_per));
        let how = match play.view.board() {
            Some(_) => "Fill the board with as few wrong letters as you can.",
            None if is_short => guide.short,
            None => &guide.long,
        };
        let (part, game) = (self.scores.len(), play.playing.title());
        if is_short { how.into() } else { format!("Part {part} of {}: {game}. {how}", PARTS.len()) }
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        ending.game.series().rounds().iter().flat_map(|part| games::of(part.view()).sum_up(ending)).collect()
    }

    fn results(&self, ending: &Ending) -> Summary {
        let (name, total) =
            (ending.name(Seat(0)), wording::score(ending.record.setup.game, self.scores.iter().sum()));
        let summary = Summary {
            headline: format!("{name}, you finished the Daily Trio with {total}."),
            verdict: None,
            poor: Summary::usual(ending, |_, total| total > 26).poor,
            ..games::of(ending.game.view()).results(ending)
        };
        if !ending.record.is_given_up() {
            return summary;
        }
        let cost =
            if ending.record.first_try().is_some() { ", so it adds no day to your streak" } else { "" };
        let headline = format!("{name}, you gave up on the Daily Trio{cost}.");
        Summary { headline, banner: (wording::GIVEN_UP.into(), Mood::Quiet), ..summary }
    }

    fn share(&self, Ending { record, game, .. }: &Ending) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(game.series().rounds().iter().zip(&self.scores).zip(self.given_up).map(
            |((part, &score), is_given_up)| {
                let (label, unit) = if part.view().board().is_some() {
                    ("Phrase", "miss")
                } else {
                    (part.kind.title(), "guess")
                };
                let marks = shortened(games::of(part.view()).marks());
                let score = if is_given_up { wording::GIVEN_UP.to_lowercase() } else { count(score, unit) };
                format!("{label:<7}{score:<10} {marks}").trim_end().to_owned()
            },
        ));
        lines.extend((!record.is_given_up()).then(|| format!("Total {}", self.scores.iter().sum::<u32>())));
        lines
    }
}

fn shortened(mut marks: String) -> String {
    if marks.len() > MOST_MARKS {
        marks.replace_range(MOST_MARKS - 3..marks.len() - 1, "..");
    }
    marks
}
