//! How to play.

use super::host;
use crate::app::{PlayView, games};
use crate::games::series::daily::PARTS;
use crate::games::{GameKind, Interval, Move, ScorePer, SeriesView, TurnRule};
use crate::records::{Origin, Record, Setup};

/// What the directions depend on.
#[derive(Clone, Copy)]
pub struct GameSettings {
    pub game: GameKind,
    pub range: Interval,
    pub score_per: ScorePer,
    pub turns: TurnRule,
}

impl GameSettings {
    pub fn standard(game: GameKind, score_per: ScorePer) -> Self {
        Self { game, range: Interval::CLASSIC, score_per, turns: TurnRule::UntilMiss }
    }

    pub fn of(setup: &Setup) -> Self {
        Self { game: setup.game, range: setup.range, score_per: setup.score_per, turns: setup.plan.turns }
    }

    pub fn of_round(round: &PlayView) -> Self {
        let game = if round.narrator().round_number().is_some() { round.playing } else { round.game };
        Self { game, range: round.range, score_per: round.score_per, turns: round.turns }
    }
}

/// What shows before the first move of a game, or of a round of a series.
pub fn directions_in_play(round: &PlayView, is_short: bool) -> String {
    match (&round.series, is_short) {
        (SeriesView::Gauntlet(_), _) => round.narrator().directions(round, is_short),
        (SeriesView::Daily(_), true) if round.playing == GameKind::Phrase => FILL_THE_BOARD.into(),
        (SeriesView::Daily(_), false) => stage_began(round),
        (SeriesView::Daily(_) | SeriesView::Single | SeriesView::Match(_), true) => {
            short_directions(round.playing, round.turns).into()
        }
        (SeriesView::Single | SeriesView::Match(_), false) => directions(GameSettings::of_round(round)),
    }
}

/// Which game of its series is on stage, and how that is played.
pub fn stage_began(round: &PlayView) -> String {
    match &round.series {
        SeriesView::Daily(_) => part_began(round.playing),

        SeriesView::Gauntlet(_) | SeriesView::Match(_) => {
            round.narrator().round_opened(round).unwrap_or_default()
        }
        SeriesView::Single => String::new(),
    }
}

const FILL_THE_BOARD: &str = "Fill the board with as few wrong letters as you can.";

fn part_began(game: GameKind) -> String {
    let place = PARTS.iter().position(|&part| part == game).unwrap_or(0) + 1;
    let rules = match game {
        GameKind::Phrase => FILL_THE_BOARD.into(),
        _ => directions(GameSettings::standard(game, ScorePer::Tile)),
    };
    format!("Part {place} of {}: {}. {rules}", PARTS.len(), game.title())
}

/// The least that a new player needs, for a small window.
pub fn short_directions(game: GameKind, turns: TurnRule) -> &'static str {
    if let Some(guide) = games::guide(GameSettings { turns, ..GameSettings::standard(game, ScorePer::Tile) })
    {
        return guide.short;
    }
    match game {
        GameKind::Race
        | GameKind::Hilo
        | GameKind::Liar
        | GameKind::Phrase
        | GameKind::Tossup
        | GameKind::Show
        | GameKind::Codebreaker => "",
        GameKind::Gauntlet => "",
        GameKind::Match => "",

        GameKind::Daily => "Three puzzles. The first try counts.",
    }
}

pub fn directions(settings @ GameSettings { game, .. }: GameSettings) -> String {
    if let Some(guide) = games::guide(settings) {
        return guide.long;
    }
    match game {
        GameKind::Match => String::new(),
        GameKind::Race
        | GameKind::Hilo
        | GameKind::Liar
        | GameKind::Phrase
        | GameKind::Tossup
        | GameKind::Show
        | GameKind::Codebreaker => String::new(),
        GameKind::Gauntlet => String::new(),

        GameKind::Daily => {
            "A Hi-Lo, a Liar and a phrase, the same for everyone today. Every guess and every wrong \
             letter adds one to your score, and lowest is best. Only the first try counts."
                .into()
        }
    }
}

/// What is said as a game starts or is continued.
pub fn opening(record: &Record, round: &PlayView) -> Vec<String> {
    let setup = &record.setup;
    let is_continued = record.moves.iter().any(|mv| !matches!(mv, Move::Worth(_)));
    let mut lines = vec![
        format!("{}{}", setup.game.title(), if is_continued { ", continued" } else { "" }),
        directions(GameSettings::of(setup)),
    ];
    if matches!(record.origin, Origin::Practice(_)) {
        lines.push("This one is for practice, and does not count.".into());
    }
    lines.extend(round.narrator().scoring().map(String::from));
    lines.extend(games::guide(GameSettings::of(setup)).and_then(|guide| guide.tip).map(String::from));
    lines.extend(round.players.iter().filter_map(super::team));
    lines.extend(Some(stage_began(round)).filter(|line| !line.is_empty()));
    lines.extend(
        Some(round.position())
            .filter(|position| is_continued && position.is_said_on_resuming)
            .into_iter()
            .flat_map(|position| position.lines),
    );
    lines
}

const RATING: &str = "A game of two or more moves each person's rating, unless it had a hint, --seed, teams or a \
    host's move. Beating the expert counts most.";

/// Headings with their paragraphs: for one game, or for the arcade as a whole.
pub fn help(settings: Option<GameSettings>, score_per: ScorePer) -> Vec<(&'static str, String)> {
    let rules = |settings: GameSettings| (settings.game.title(), directions(settings));
    let standard = |game| rules(GameSettings::standard(game, score_per));
    let mut sections =
        settings.map_or_else(|| GameKind::all().map(standard).collect(), |settings| vec![rules(settings)]);
    sections.extend(settings.and_then(games::guide).into_iter().flat_map(|guide| guide.more));
    match settings.map(|settings| settings.game) {
        Some(GameKind::Daily) => sections.extend([GameKind::Hilo, GameKind::Liar].map(standard)),
        Some(GameKind::Show) => {}
        Some(GameKind::Gauntlet) => {}
        Some(
            GameKind::Codebreaker
            | GameKind::Race
            | GameKind::Hilo
            | GameKind::Liar
            | GameKind::Phrase
            | GameKind::Tossup
            | GameKind::Match,
        )
        | None => {}
    }
    if settings.is_none_or(|settings| settings.game.most_seats() > 1) {
        sections.push(("Rating", RATING.into()));
    }
    sections.extend([
        (
            "Computer players",
            "Any seat can be a computer: easy, normal or expert. It sees only what you see.".into(),
        ),
        (
            "Leaderboards",
            "A game is unranked if it had a computer player, a hint, a host's phrase or --seed.".into(),
        ),
        (host::TITLE, host::HELP.into()),
        ("Saving", "Every move is saved. Leave whenever you like, and choose Continue on the menu.".into()),
    ]);
    sections
}
