//! The words of the Daily.

use crate::app::games::{self, Guide, Narrator};
use crate::app::share::{BULLSEYE, GREEN, RED, YELLOW};
use crate::app::{Ending, GameSettings, Mood, PlayView, ShareLine, Summary, wording};
use crate::games::board::Board;
use crate::games::numbers::{NumbersView, Response};
use crate::games::series::daily::{DailyView, PARTS};
use crate::games::{GameKind, ScorePer, Seat, View};
use crate::strategy::numbers::coach::{self, GuessNote};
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
            headline: format!("{name}, you finished with {total}."),
            verdict: None,
            share: share(self, ending),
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
}

fn share(view: &DailyView, Ending { record, game, .. }: &Ending) -> Vec<ShareLine> {
    let mut lines = Vec::new();
    for (place, (part, &score)) in game.series().rounds().iter().zip(&view.scores).enumerate() {
        let (label, unit, marks) = match part.view() {
            View::Numbers(search) => (part.kind.title(), "guess", guess_marks(search)),
            other => ("Phrase", "miss", other.board().map(letter_marks).unwrap_or_default()),
        };
        let score = if view.given_up[place] { wording::GIVEN_UP.to_lowercase() } else { count(score, unit) };
        lines.push(ShareLine::marked(format!("{label:<7}{score:<10} "), shortened(marks), square));
    }
    if !record.is_given_up() {
        lines.push(format!("Total {}", view.scores.iter().sum::<u32>()).into());
    }
    lines
}

fn square(sign: char) -> char {
    match sign {
        '#' => GREEN,
        '-' => YELLOW,
        'x' => RED,
        '*' => BULLSEYE,
        other => other,
    }
}

/// `#` is a good guess, `-` a weak one and `*` the find.
fn guess_marks(search: &NumbersView) -> String {
    /// A guess that costs less than this counts as a good one.
    const SMALL_COST: f64 = 0.1;
    let mark = |note| match note {
        GuessNote::Search { guess, .. } | GuessNote::Liar { guess, .. }
            if guess.response == Response::Correct =>
        {
            '*'
        }
        GuessNote::Search { worth, .. } if worth.cost < SMALL_COST => '#',
        GuessNote::Liar { guess, best, .. } if best.contains(&guess.number) => '#',
        GuessNote::Search { .. } | GuessNote::Liar { .. } => '-',
    };
    coach::notes(search, Seat(0)).map(mark).collect()
}

/// `#` is a right letter, and `x` a wrong one.
fn letter_marks(board: &Board) -> String {
    board.calls.iter().map(|call| if call.tiles > 0 { '#' } else { 'x' }).collect()
}

fn shortened(mut marks: String) -> String {
    if marks.len() > MOST_MARKS {
        marks.replace_range(MOST_MARKS - 3..marks.len() - 1, "..");
    }
    marks
}
