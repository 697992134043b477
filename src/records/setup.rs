//! The choices that are made before a game.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::games::plan::Plan;
use crate::games::series::matches::party;
use crate::games::teaching::Teaching;
use crate::games::{
    Audience, ClueTiming, Dealer, GameCode, GameKind, GameOptions, GuessRule, HouseRules, Interval, Name,
    Occasion, PartyGames, Phrases, Player, Rules, ScorePer, Seat, Seats, SetupItem, Tier, TurnRule,
};
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::reading::Options;
use crate::strategy::difficulty::Difficulty;

/// Each game reads the fields that concern it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub players: Vec<Player>,
    #[serde(rename = "span")]
    pub range: Interval,
    pub phrases: Source,
    pub score_per: ScorePer,
    #[serde(default)]
    pub clues: ClueTiming,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub pace: TilePace,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Name>,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub teaching: Teaching,
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    #[serde(default, skip_serializing_if = "is_default")]
    pub party_games: PartyGames,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guesses: GuessRule,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tier: Tier,
    /// Whether it is the game of the day, in a game that also has others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_of_the_day: bool,
    /// A past day whose game is played for practice.
    #[serde(skip)]
    pub day: Option<Date>,
    /// With one, the players are the group as it is kept at the moment of the deal.
    #[serde(skip)]
    pub roll_call: Option<RollCall>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollCall {
    /// If the class has another number of teams, they are dealt afresh.
    pub teams: Option<usize>,
}

/// Files leave out what is usual.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Whether tiles turn by the clock, or wait to be asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TilePace {
    #[default]
    Timed,
    Untimed,
}

/// Where the phrases come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    AllBundled,
    /// Sorted and without repeats, so that one choice always deals alike.
    Packs(Vec<PackName>),
    File(FileSource),
    Host(Phrase),
    /// The hardest words of a lesson, again.
    Hardest(Vec<Phrase>),
}

/// A file, and how to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredFile")]
pub struct FileSource {
    pub path: String,
    pub options: Options,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredFile {
    WithOptions {
        path: String,
        options: Options,
    },
    /// Format 1 had no options.
    Path(String),
}

impl From<StoredFile> for FileSource {
    fn from(stored: StoredFile) -> Self {
        match stored {
            StoredFile::WithOptions { path, options } => Self { path, options },
            StoredFile::Path(path) => Self::from(path.as_str()),
        }
    }
}

impl From<&str> for FileSource {
    fn from(path: &str) -> Self {
        Self { path: path.into(), options: Options::default() }
    }
}

impl Source {
    pub fn packs(mut names: Vec<PackName>) -> Self {
        names.sort();
        names.dedup();
        let is_every_bundled = names.iter().all(PackName::is_bundled)
            && names.len() == crate::phrases::packs::bundled_names().count();
        if names.is_empty() || is_every_bundled { Self::AllBundled } else { Self::Packs(names) }
    }

    /// A short name for a choice other than the default.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::AllBundled => None,
            Self::Packs(names) => Some(crate::text::joined(names, "+")),
            Self::File(file) => {
                file.path.rsplit(['/', '\\']).next().map(|name| crate::text::tidy_chars(name).nfc().collect())
            }
            Self::Host(_) => Some("host".into()),
            Self::Hardest(_) => Some("the hardest words".into()),
        }
    }

    /// Whether the players already know the phrases. Setup does not offer such a source again, and it may
    /// repeat.
    pub fn is_known(&self) -> bool {
        matches!(self, Self::Host(_) | Self::Hardest(_))
    }

    pub fn is_partly_bundled(&self) -> bool {
        *self == Self::AllBundled
            || matches!(self, Self::Packs(names) if names.iter().any(PackName::is_bundled))
    }
}

impl Setup {
    pub fn new(game: GameKind, players: Vec<Player>) -> Self {
        Self {
            game,
            players,
            range: Interval::CLASSIC,
            phrases: Source::AllBundled,
            score_per: ScorePer::Tile,
            clues: ClueTiming::Auto,
            plan: if game.offers(SetupItem::Plan) { Plan::of_a_match() } else { Plan::default() },
            pace: TilePace::Timed,
            group: None,
            teaching: Teaching::default(),
            occasion: Occasion::default(),
            party_games: PartyGames::default(),
            difficulty: Difficulty::Any,
            guesses: GuessRule::Any,
            tier: Tier::default(),
            is_of_the_day: false,
            day: None,
            roll_call: None,
        }
    }

    pub fn is_dealt_by_the_day(&self) -> bool {
        self.is_of_the_day || self.game.offers(SetupItem::Day)
    }

    /// Fills in what was not asked. A game of the day is the same for everyone, and a party follows from who
    /// plays.
    pub fn settled(self) -> Self {
        if self.is_of_the_day {
            let tier = if self.game.offers(SetupItem::Tier) { Tier::OF_THE_DAY } else { self.tier };
            return Self { phrases: Source::AllBundled, tier, ..self };
        }
        if !self.game.offers(SetupItem::Length) {
            return self;
        }
        let phrases = match self.occasion.audience {
            Audience::GrownUps => Source::AllBundled,
            Audience::Children => Source::Packs(vec![PackName::for_children()]),
        };
        let plan = Plan { turns: TurnRule::Party, ..Plan::default() };
        Self { range: party::range(self.occasion.audience), clues: ClueTiming::Misses, phrases, plan, ..self }
    }

    /// One that has no phrases yet.
    pub fn dealer<'a>(&'a self, code: &'a GameCode) -> Dealer<'a> {
        let Self { range, score_per, ref plan, teaching, occasion, ref party_games, tier, .. } = *self;
        Dealer {
            code,
            pool: &[],
            phrases: &[],
            seats: self.players.len(),
            range,
            score_per,
            plan,
            teaching,
            occasion,
            party_games,
            tier,
        }
    }

    pub fn has_a_computer(&self) -> bool {
        self.players.iter().any(|player| player.computer.is_some())
    }

    /// The only person at the table.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = (0..self.players.len()).filter(|&seat| self.players[seat].computer.is_none());
        people.next().filter(|_| people.next().is_none()).map(Seat)
    }

    pub fn needs_phrases(&self) -> bool {
        let rounds = self.plan.games.iter().filter(|_| self.game.offers(SetupItem::Plan));
        rounds.chain([&self.game]).any(|game| match game.info().phrases {
            Phrases::None => false,
            Phrases::SingleWord => *game == self.game && self.phrases != Source::AllBundled,
            Phrases::Boards { .. } | Phrases::OwnChoice | Phrases::WholeList => true,
        })
    }

    /// Whether people meet a computer on the terms that the ladder of rivals sets.
    pub fn is_a_rivals_game(&self) -> bool {
        let is_alone = |player: &Player| player.members.is_empty() && player.head_start.is_none();
        let has_usual_phrases = self.phrases == Source::AllBundled
            && self.difficulty == Difficulty::Any
            && self.clue_timing() == ClueTiming::Never;
        self.game.is_a_contest()
            && self.has_a_computer()
            && self.players.iter().all(is_alone)
            && self.range == Interval::CLASSIC
            && (self.plan == Plan::default() || self.plan == Plan::of_a_match())
            && (has_usual_phrases || !self.needs_phrases())
    }

    /// A computer can't read a clue, and one from the start gives a bundled phrase away. The words of a
    /// user's own list are there to be learnt from their clues.
    pub fn clue_timing(&self) -> ClueTiming {
        match self.clues {
            ClueTiming::Auto if self.has_a_computer() => ClueTiming::Never,
            ClueTiming::Auto if self.phrases.is_partly_bundled() => ClueTiming::Misses,
            ClueTiming::Auto => ClueTiming::Start,
            chosen => chosen,
        }
    }

    pub fn house_rules(&self) -> HouseRules {
        match self.plan.turns {
            TurnRule::UntilMiss => HouseRules::default(),
            TurnRule::OneLetter => HouseRules { one_letter_a_turn: true, ..HouseRules::default() },
            TurnRule::Party => party::HOUSE_RULES,
        }
    }

    pub fn options(&self, rules: Rules) -> GameOptions {
        GameOptions {
            clues: self.clue_timing(),
            house: self.house_rules(),
            guesses: self.guesses,
            tier: self.tier,
            teaching: self.teaching,
            team_sizes: self.players.iter().map(|player| player.members.len()).collect(),
            head_starts: self.players.iter().map(|player| player.head_start.unwrap_or(0)).collect(),
            ..GameOptions::of(Seats::new(self.players.len(), self.game.most_seats()).under(rules))
        }
    }
}
