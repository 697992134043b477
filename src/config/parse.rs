//! Lays the user's config over the defaults key by key, and says exactly what is wrong with it.

use derive_more::{Display, Error};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::Config;
use crate::text;

/// The defaults, with a comment on each.
pub const DEFAULT_FILE: &str = include_str!("../../config.toml");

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

#[derive(Debug, PartialEq, Eq, Display, Error)]
#[display("line {line}: {message}")]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

pub fn parse(text: &str) -> Result<Parsed, Problem> {
    check_size(text)?;
    let (own, defaults) = (table(text)?, table(DEFAULT_FILE)?);
    let problem = |key: &str, message| Problem {
        line: line_at(text, own.get(key).map_or(0, |value| value.span().start)),
        message,
    };

    let mut merged = defaults.clone();
    merged.extend(own.clone());
    let config = Config::deserialize(Deserializer::from(Spanned::new(0..0, merged))).map_err(|error| {
        let at_fault = own.iter().find(|(_, value)| Some(value.span()) == error.span());
        let key = at_fault.map_or("a setting", |(key, _)| key.get_ref());
        problem(key, format!("{key} {}", error.message()))
    })?;
    if let Some((game, min, max)) = config.range_ends().into_iter().find(|(_, min, max)| min > max) {
        let [min_key, max_key] = ["min", "max"].map(|end| format!("{}_{end}", game.id()));
        let at_fault = if own.contains_key(min_key.as_str()) { &min_key } else { &max_key };
        return Err(problem(at_fault, format!("{min_key} ({min}) must not be above {max_key} ({max})")));
    }

    let is_newer = config.format_version.0 > FORMAT_VERSION;
    let mut warnings = unknown_keys(text, &own, &defaults);
    if is_newer {
        let message =
            "this file is for a newer Guesscade, so it is read as far as possible and never changed";
        warnings.push(problem("format_version", message.into()));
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
    let message = "there are too many keys, values and tables for a config".into();
    excess.map_or(Ok(()), |(line, _)| Err(Problem { line, message }))
}

fn table(text: &str) -> Result<DeTable<'_>, Problem> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| Problem {
        line: line_at(text, error.span().map_or(0, |span| span.start)),
        message: format!("{}; each setting is a line such as: theme = \"neon\"", text::tidy(error.message())),
    })
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn unknown_keys(text: &str, own: &DeTable, defaults: &DeTable) -> Vec<Problem> {
    let unknown = own.iter().filter(|(key, _)| !defaults.contains_key(key.get_ref().as_ref()));
    let warning = |key: String, offset| {
        let typed: String = key.to_lowercase().chars().take(40).collect();
        let likeness = |known: &&str| strsim::normalized_damerau_levenshtein(known, &typed);
        let known = defaults.keys().map(|known| known.get_ref().as_ref());
        let nearest = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
        let message =
            format!("{} is not a setting and is ignored; the nearest is \"{nearest}\"", text::quoted(&key));
        Problem { line: line_at(text, offset), message }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::config::Theme;
    use crate::games::GameKind;
    use crate::testing::seeded;

    #[test]
    fn the_users_file_overrides_key_by_key() {
        let defaults = parse("").unwrap().config;
        assert_eq!(parse(DEFAULT_FILE).unwrap().config, defaults);
        let own = parse("theme = 'High_Contrast'\nrace_max = 1_000").unwrap().config;
        assert_eq!((own.theme, own.computer_pace), (Theme::HighContrast, defaults.computer_pace));
        let range = |game| own.setup(game, Vec::new()).range;
        assert_eq!((range(GameKind::Race).max(), range(GameKind::Hilo).max()), (1000, 100));
    }

    #[test]
    fn a_mistake_names_its_line_and_what_is_allowed() {
        let error = |text: &str| parse(text).unwrap_err().to_string();
        assert_eq!(error("\nscore_per = 'word'"), "line 2: score_per must be \"tile\" or \"guess\"");
        assert_eq!(error("show_players = 7"), "line 1: show_players must be a whole number from 1 to 6");
        assert_eq!(error("\n\nhilo_max = 0"), "line 3: hilo_min (1) must not be above hilo_max (0)");
        assert_eq!(error("ascii = 'yes'"), "line 1: ascii must be true or false, without quotes");
        assert!(
            error("\npacks = [\n'food', 3]").starts_with("line 2: packs must be the names of word lists")
        );
        assert!(error("\n[theme]\nname = 1").starts_with("line 2: theme must be \"default\""));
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
