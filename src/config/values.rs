//! The config's keys, and the values that each allows.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::choices::{ComputerPace, Named, Theme};
use crate::games::{ClueTiming, GameKind, Interval, Phrases, Player, ScorePer};
use crate::records::{Setup, Source, options};
use crate::text::grouped;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Config {
    #[serde(deserialize_with = "named")]
    pub theme: Theme,
    #[serde(deserialize_with = "switch")]
    pub ascii: bool,
    #[serde(deserialize_with = "switch")]
    pub animations: bool,
    #[serde(deserialize_with = "named")]
    pub computer_pace: ComputerPace,
    #[serde(deserialize_with = "switch")]
    pub plain: bool,
    #[serde(deserialize_with = "named")]
    pub score_per: ScorePer,
    #[serde(deserialize_with = "named")]
    clues: ClueTiming,
    #[serde(deserialize_with = "packs")]
    packs: Source,
    #[serde(deserialize_with = "buzz_keys")]
    pub buzz_keys: Vec<char>,
    race_players: Whole<1, { most_seats(GameKind::Race) }>,
    phrase_players: Whole<1, { most_seats(GameKind::Phrase) }>,
    show_players: Whole<1, { most_seats(GameKind::Show) }>,
    race_min: RangeEnd,
    race_max: RangeEnd,
    hilo_min: RangeEnd,
    hilo_max: RangeEnd,
    pub(super) format_version: Whole<1, { Interval::WIDEST.max() }>,
}

impl Config {
    /// How many play unless setup says otherwise.
    pub fn seats(&self, game: GameKind) -> usize {
        let keys = [
            (GameKind::Race, self.race_players.0),
            (GameKind::Phrase, self.phrase_players.0),
            (GameKind::Show, self.show_players.0),
        ];
        let configured = keys.into_iter().find(|&(keyed, _)| keyed == game);
        configured.map_or(game.info().usual_seats, |(_, seats)| seats as usize)
    }

    /// The `GAME_min` and `GAME_max` keys.
    pub(super) fn range_ends(&self) -> [(GameKind, i64, i64); 2] {
        let race = (GameKind::Race, self.race_min.0, self.race_max.0);
        [race, (GameKind::Hilo, self.hilo_min.0, self.hilo_max.0)]
    }

    pub fn setup(&self, game: GameKind, players: Vec<Player>) -> Setup {
        let mut setup = Setup::new(game, players);
        if let Some((_, min, max)) = self.range_ends().into_iter().find(|&(keyed, ..)| keyed == game) {
            setup.range = Interval::new(min, max).unwrap_or(setup.range);
        }
        if options::LIST.is_for(game) && game.info().phrases != Phrases::SingleWord {
            setup.phrases = self.packs.clone();
        }
        if options::CLUES.is_for(game) {
            setup.clues = self.clues;
        }
        if game.info().has_score_per {
            setup.score_per = self.score_per;
        }
        setup
    }
}

const fn most_seats(game: GameKind) -> i64 {
    *game.info().seats.end() as i64
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Whole<const LEAST: i64, const MOST: i64>(pub i64);

type RangeEnd = Whole<{ Interval::WIDEST.min() }, { Interval::WIDEST.max() }>;

impl<'de, const LEAST: i64, const MOST: i64> Deserialize<'de> for Whole<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let number = i64::deserialize(value).ok().filter(|number| (LEAST..=MOST).contains(number));
        let allowed = || format!("a whole number from {} to {}", grouped(LEAST), grouped(MOST));
        number.map(Self).ok_or_else(|| must_be(allowed()))
    }
}

fn named<'de, D: Deserializer<'de>, T: Named>(value: D) -> Result<T, D::Error> {
    String::deserialize(value).ok().and_then(|name| T::named(&name)).ok_or_else(|| must_be(T::allowed()))
}

fn switch<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    bool::deserialize(value).map_err(|_| must_be("true or false, without quotes"))
}

fn packs<'de, D: Deserializer<'de>>(value: D) -> Result<Source, D::Error> {
    let allowed = r#"the names of word lists, such as ["food", "travel"]"#;
    Vec::deserialize(value).map(Source::packs).map_err(|_| must_be(allowed))
}

/// Every seat gets a key. Those that the user leaves out are spread over the keyboard.
fn buzz_keys<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<char>, D::Error> {
    const SPARE: &str = "qpzmtb105galwoxn";
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Keys {
        List(Vec<char>),
        Text(String),
    }
    let wrong = || must_be(r#"a list of different keys, such as ["q", "p", "z"], without / ? or a space"#);
    let typed = match Keys::deserialize(value).map_err(|_| wrong())? {
        Keys::List(keys) => keys,
        Keys::Text(keys) => keys.chars().filter(|&key| key != ' ').collect(),
    };
    let mut keys = Vec::new();
    for key in typed.into_iter().flat_map(char::to_lowercase) {
        if keys.contains(&key) || "/? ".contains(key) || crate::text::is_unsafe(key) {
            return Err(wrong());
        }
        keys.push(key);
    }
    let spare: Vec<char> = SPARE.chars().filter(|key| !keys.contains(key)).collect();
    Ok([keys, spare].concat())
}

/// Serde's own messages name Rust's types. The key's name goes before this one.
fn must_be<E: Error>(allowed: impl std::fmt::Display) -> E {
    E::custom(format_args!("must be {allowed}"))
}

/// The keys that the Settings screen changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Ascii,
    Animations,
    ComputerPace,
    ScorePer,
}

impl Setting {
    pub const ALL: [Self; 5] =
        [Self::Theme, Self::Ascii, Self::Animations, Self::ComputerPace, Self::ScorePer];

    pub fn step(self, config: &mut Config, steps: isize) {
        match self {
            Self::Theme => config.theme = config.theme.stepped(steps),
            Self::Ascii => config.ascii = !config.ascii,
            Self::Animations => config.animations = !config.animations,
            Self::ComputerPace => config.computer_pace = config.computer_pace.stepped(steps),
            Self::ScorePer => config.score_per = config.score_per.stepped(steps),
        }
    }

    /// The key and its value, as the file has them.
    pub fn entry(self, config: &Config) -> (&'static str, toml_edit::Value) {
        match self {
            Self::Theme => ("theme", config.theme.name().into()),
            Self::Ascii => ("ascii", config.ascii.into()),
            Self::Animations => ("animations", config.animations.into()),
            Self::ComputerPace => ("computer_pace", config.computer_pace.name().into()),
            Self::ScorePer => ("score_per", config.score_per.name().into()),
        }
    }
}
