//! Lays the user's config over the defaults key by key, and says exactly what is wrong with it.

use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Config, DEFAULT_FILE, Named};
use crate::games::{GameKind, Interval};
use crate::phrases::packs::PackName;
use crate::records::Source;
use crate::text;

const FORMAT_VERSION: i64 = 1;
const MOST_WARNINGS: usize = 20;
/// Once parsed, a table or a value can take a thousand times its size in memory.
const MOST_PARTS: usize = 20_000;

#[derive(Debug)]
pub struct Parsed {
    pub config: Config,
    pub warnings: Vec<Problem>,
    /// Written for a later release, so this one must not change it.
    pub is_newer: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

pub fn parse(text: &str) -> Result<Parsed, Problem> {
    check_size(text)?;
    let layers = Layers { text, own: table(text)?, defaults: table(DEFAULT_FILE)? };
    let config = Config {
        theme: layers.named("theme")?,
        ascii: layers.switch("ascii")?,
        animations: layers.switch("animations")?,
        computer_pace: layers.named("computer_pace")?,
        plain: layers.switch("plain")?,
        score_per: layers.named("score_per")?,
        packs: layers.packs("packs")?,
        race_players: layers.seats("race_players", GameKind::Race)?,
        race_range: layers.span("race_min", "race_max")?,
        hilo_range: layers.span("hilo_min", "hilo_max")?,
        phrase_players: layers.seats("phrase_players", GameKind::Phrase)?,
        show_players: layers.seats("show_players", GameKind::Show)?,
    };
    let is_newer = layers.number("format_version", 1, Interval::WIDEST.max())? > FORMAT_VERSION;
    let mut warnings = layers.unknown_keys();
    if is_newer {
        let message =
            "this file is for a newer Guesscade, so it is read as far as possible and never changed";
        warnings.push(layers.problem("format_version", message.into()));
    }
    Ok(Parsed { config, warnings, is_newer })
}

fn check_size(text: &str) -> Result<(), Problem> {
    // A long string can end on a line that starts like a comment, and values can follow it.
    let is_comment =
        |line: &str| line.trim_start().starts_with('#') && !line.contains("\"\"\"") && !line.contains("'''");
    let mut parts = 0;
    let excess = (1..).zip(text.lines()).filter(|(_, line)| !is_comment(line)).find(|(_, line)| {
        parts += line.matches(['[', '{', '.', ',', '=']).count();
        parts > MOST_PARTS
    });
    excess.map_or(Ok(()), |(line, _)| {
        Err(Problem { line, message: "there are too many keys, values and tables for a config".into() })
    })
}

fn table(text: &str) -> Result<DeTable<'_>, Problem> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| Problem {
        line: line_at(text, error.span().map_or(0, |span| span.start)),
        message: format!("{}. Each setting is a line such as: theme = \"neon\"", text::tidy(error.message())),
    })
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

struct Layers<'a> {
    text: &'a str,
    own: DeTable<'a>,
    defaults: DeTable<'a>,
}

impl Layers<'_> {
    fn read<T>(
        &self,
        key: &str,
        allowed: impl Fn() -> String,
        convert: impl Fn(&DeValue) -> Option<T>,
    ) -> Result<T, Problem> {
        let value = self.own.get(key).or_else(|| self.defaults.get(key));
        value
            .and_then(|value| convert(value.get_ref()))
            .ok_or_else(|| self.problem(key, format!("{key} must be {}", allowed())))
    }

    fn problem(&self, key: &str, message: String) -> Problem {
        Problem { line: line_at(self.text, self.own.get(key).map_or(0, |value| value.span().start)), message }
    }

    fn named<T: Named>(&self, key: &str) -> Result<T, Problem> {
        self.read(key, T::allowed, |value| T::named(value.as_str()?))
    }

    fn switch(&self, key: &str) -> Result<bool, Problem> {
        self.read(key, || "true or false, without quotes".into(), |value| value.as_bool())
    }

    fn number(&self, key: &str, least: i64, most: i64) -> Result<i64, Problem> {
        let allowed = || format!("a whole number from {} to {}", text::grouped(least), text::grouped(most));
        self.read(key, allowed, |value| {
            let integer = value.as_integer()?;
            i64::from_str_radix(integer.as_str(), integer.radix())
                .ok()
                .filter(|number| (least..=most).contains(number))
        })
    }

    fn seats(&self, key: &str, game: GameKind) -> Result<usize, Problem> {
        self.number(key, 1, *game.seats().end() as i64).map(|seats| seats as usize)
    }

    fn span(&self, min_key: &str, max_key: &str) -> Result<Interval, Problem> {
        let end = |key| self.number(key, Interval::WIDEST.min(), Interval::WIDEST.max());
        let (min, max) = (end(min_key)?, end(max_key)?);
        Interval::new(min, max).ok_or_else(|| {
            let at_fault = if self.own.contains_key(min_key) { min_key } else { max_key };
            self.problem(at_fault, format!("{min_key} ({min}) must not be above {max_key} ({max})"))
        })
    }

    fn packs(&self, key: &str) -> Result<Source, Problem> {
        let allowed = || "a list of pack names, such as [\"food\", \"travel\"]".into();
        self.read(key, allowed, |value| {
            let names = value.as_array()?.iter().map(|name| PackName::new(name.get_ref().as_str()?));
            names.collect::<Option<_>>().map(Source::packs)
        })
    }

    fn unknown_keys(&self) -> Vec<Problem> {
        let unknown = self.own.iter().filter(|(key, _)| !self.defaults.contains_key(key.get_ref().as_ref()));
        let warning = |key: String, offset| {
            let typed: String = key.to_lowercase().chars().take(40).collect();
            let likeness = |known: &&str| strsim::normalized_damerau_levenshtein(known, &typed);
            let known = self.defaults.keys().map(|known| known.get_ref().as_ref());
            let nearest = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
            let message = format!(
                "{} is not a setting and is ignored; the nearest is \"{nearest}\"",
                text::quoted(&key)
            );
            Problem { line: line_at(self.text, offset), message }
        };
        // There are no sections, so the keys under one are unknown too.
        let keys = unknown.flat_map(|(key, value)| match value.get_ref().as_table() {
            Some(section) if !section.is_empty() => {
                section.keys().map(|inner| (format!("{key}.{inner}"), inner.span().start)).collect()
            }
            _ => vec![(key.to_string(), key.span().start)],
        });
        let mut warnings: Vec<Problem> =
            keys.take(MOST_WARNINGS).map(|(key, offset)| warning(key, offset)).collect();
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::config::Theme;
    use crate::testing::seeded;

    #[test]
    fn the_users_file_overrides_key_by_key() {
        let defaults = parse("").unwrap().config;
        assert_eq!(parse(DEFAULT_FILE).unwrap().config, defaults);
        let own = parse("theme = 'High_Contrast'\nrace_max = 1_000").unwrap().config;
        assert_eq!(
            own,
            Config { theme: Theme::HighContrast, race_range: Interval::new(1, 1000).unwrap(), ..defaults }
        );
    }

    #[test]
    fn a_mistake_names_its_line_and_what_is_allowed() {
        let error = |text: &str| parse(text).unwrap_err().to_string();
        assert_eq!(error("\nscore_per = 'word'"), "line 2: score_per must be \"tile\" or \"guess\"");
        assert_eq!(error("show_players = 7"), "line 1: show_players must be a whole number from 1 to 6");
        assert_eq!(error("\n\nhilo_max = 0"), "line 3: hilo_min (1) must not be above hilo_max (0)");
        assert!(error("ascii = true\ntheme = neon").starts_with("line 2: "));
    }

    #[test]
    fn a_flood_of_any_kind_of_value_is_refused_but_comments_are_free() {
        let tables = "{a=1},".repeat(MOST_PARTS);
        for flood in [
            format!("x = [{tables}]"),
            format!("x = [{}]", "1,".repeat(MOST_PARTS)),
            format!("x = ['''\n#''', {tables}]"),
            (0..=MOST_PARTS).map(|key| format!("k{key} = 1\n")).collect(),
        ] {
            assert!(parse(&flood).unwrap_err().message.contains("too many"));
        }
        assert!(parse(&"# One, two.\n".repeat(MOST_PARTS)).is_ok());
    }

    #[test]
    fn an_unknown_key_warns_and_suggests_the_nearest() {
        let warnings = parse("\nthemr = 'neon'\n[race]\nmax = 5").unwrap().warnings;
        assert_eq!(
            warnings[0].to_string(),
            "line 2: \"themr\" is not a setting and is ignored; the nearest is \"theme\""
        );
        assert!(
            warnings[1].to_string().starts_with("line 4: \"race.max\"")
                && warnings[1].message.ends_with("\"race_max\"")
        );
    }

    #[test]
    fn every_default_is_read_and_documented() {
        for key in table(DEFAULT_FILE).unwrap().keys() {
            assert!(parse(&format!("{key} = 1.5")).is_err(), "{key} is never read");
            assert!(
                include_str!("../../docs/config.md").contains(&format!("`{key}`")),
                "{key} is not documented"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_text_gives_a_config_or_a_line_of_the_file(text in prop_oneof![".*", "(theme|packs|race_min|[=\\[\\]\"\n 9.{-]){0,30}"]) {
            if let Err(problem) = parse(&text) {
                prop_assert!((1..=text.split('\n').count()).contains(&problem.line));
                prop_assert!(!problem.message.contains(text::is_unsafe));
            }
        }
    }
}
