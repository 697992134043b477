//! What the tests of reading share, and what holds for any bytes.

mod formats;
mod kinds;
mod phrases;
mod scores;
mod typed;

use proptest::prelude::*;

use super::*;
use crate::phrases::{Language, Phrase};
use crate::testing::seeded;
use crate::text::{is_unsafe, joined};

fn with_columns(columns: &str) -> Recipe {
    Recipe { columns: Some(columns.parse().unwrap()), ..Recipe::default() }
}

fn phrases_with(bytes: impl AsRef<[u8]>, told: &Recipe) -> Result<Found<Phrase>, Rejected> {
    super::phrases::read(suggest(bytes.as_ref(), Subject::Phrases, told)?.sure()?)
}

fn names_in(list: &str) -> Result<String, Rejected> {
    let suggestion = suggest(list.as_bytes(), Subject::Names, &Recipe::default())?;
    Ok(joined(names::read(suggestion.sure()?)?.items, "/"))
}

#[test]
fn a_class_list_loses_nobody_and_gains_no_title() {
    for list in [
        "Wren Ash\nOtis Vale\nMabel Thorn",
        "Class 4B\n\nWren Ash\nOtis Vale\nMabel Thorn",
        "Register\n1. Wren Ash\n2. Otis Vale\n3. Mabel Thorn",
        "Pupils:\nWren Ash\nOtis Vale\nMabel Thorn",
        "Wren Ash, Otis Vale, Mabel Thorn",
        "Wren Ash <w@school.example>; Otis Vale <o@school.example>; Mabel Thorn <m@school.example>",
        "Name\nWren Ash\nOtis Vale\nMabel Thorn",
        "Name\nWren Ash\n\"Otis\nVale\"\nMabel Thorn",
        "Legal Last Name,Legal First Name\nAsh,Wren\nVale,Otis\nThorn,Mabel",
        "name,longName,foreName\nAshWre,Ash,Wren\nValOti,Vale,Otis\nThoMab,Thorn,Mabel",
        "Nom;Prénom;Classe\nAsh;Wren;4B\nVale;Otis;4B\nThorn;Mabel;4B",
        "1\tWren Ash\tw@school.example\n2\tOtis Vale\to@school.example\n3\tMabel Thorn\tm@school.example",
    ] {
        assert_eq!(names_in(list).unwrap(), "Wren Ash/Otis Vale/Mabel Thorn", "{list}");
    }
    assert_eq!(
        names_in("Sam\nsam\nMaximiliana Featherstonehaugh").unwrap(),
        "Sam/sam 2/Maximiliana Featherstonehaugh"
    );
    for list in ["Wren,Ash\nOtis,Vale", "Wren\tAsh\nOtis\tVale\nWren\tThorn"] {
        assert!(names_in(list).unwrap_err().suggestion().contains("\"name,surname\""), "{list}");
    }
}

const PIECES: &str = "([a-cé小İı,;:|*/=\t\"'#\r\n 019.\u{1b}\u{301}{}\\[\\]–-]| - |\n|phrase|clue|category|name|score|date|1/2/26){0,60}";

const CELL: &str =
    r#"([-1.#'=;:, "\[\]a-bñœ*|/()`<>&]|phrase|clue|&amp;|</b>|\*\*|\]\(|\{\{c1::|\}\}| it boils well){0,6}"#;

/// Each `W` stands for a word that is nowhere else.
const LINES: &[&str] = &[
    "W",
    "W W",
    "",
    "--",
    "W,W",
    "W,W,W",
    "W,W W W,,W,W W W",
    ",W",
    "W;W W W;",
    "W\tW W W\tW",
    "\"W, W\",W W W:",
    "\"W\nW\",W",
    "\"W\nW\"",
    "W - W W W",
    "W: W W W",
    "W- W W W",
    "W (W W W)",
    "W W W W W.",
    "1. W",
    "- W",
    "  - W W W",
    "W:",
    "[W]",
    "W # W",
    "# W",
    "## W",
    "**W** W W W",
    "> W",
    "| W | W |\n|---|---|",
    "| W | W W W |",
    "| W | W | W |",
    "word,meaning,W",
    "word: W",
    "hint: W W W",
    "#separator:tab\n#tags column:3",
    "W {{c1::W::W}}\tW",
    "<b>W</b>\tW<br>W",
    "12\nW/W",
    "```\nW\n```",
    r#"{"title": "W", "by": "W", "words": ["W", "W"]}"#,
    r#"{"word": "W", "more": ["W", {"x": "W"}]}"#,
    r#"["W", "W"]"#,
];

fn with_own_words(text: &str) -> (String, Vec<String>) {
    let word =
        |at: usize| format!("z{}{}z", char::from(b'a' + (at / 25) as u8), char::from(b'a' + (at % 25) as u8));
    let words: Vec<String> = (0..text.matches('W').count()).map(word).collect();
    (words.iter().fold(text.into(), |text: String, word| text.replacen('W', word, 1)), words)
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_bytes_give_safe_items_or_a_refusal(
        bytes in prop_oneof![1 => any::<Vec<u8>>(), 5 => PIECES.prop_map(String::into_bytes), 2 => json().prop_map(|json| json.to_string().into_bytes())],
        columns in prop::option::weighted(0.2, "categories|(phrase|name|score|clue|-)(,(phrase|name|score|date|-)){0,3}"),
        shape in prop::option::weighted(0.3, "[,:é -]{1,2}|newline|labels|lists|numbers|none"),
        rows in prop::option::weighted(0.2, "[,;é ]|blank|heading|short"),
        skip in prop::option::weighted(0.2, 0..4usize),
        lone in prop::option::weighted(0.2, "heading|clue|skip"),
    ) {
        let options = Recipe {
            shape: shape.map(|shape| shape.parse().unwrap()),
            row_separator: rows.map(|rows| rows.parse().unwrap()),
            lone_lines: lone.map(|lone| lone.parse().unwrap()),
            skip,
            ..columns.as_deref().map(with_columns).unwrap_or_default()
        };
        for phrase in phrases_with(&bytes, &options).map(|found| found.items).unwrap_or_default() {
            let stored = serde_json::to_string(&phrase).unwrap();
            prop_assert!(phrase.letters().count() > 0 && !stored.contains(is_unsafe) && !stored.contains("\\u00"));
            prop_assert_eq!(serde_json::from_str::<Phrase>(&stored).unwrap(), phrase);
        }
        let scores = suggest(&bytes, Subject::Scores, &options).and_then(|it| super::scores::read(&it.table));
        for listed in scores.map(|found| found.items).unwrap_or_default() {
            prop_assert!(listed.score > 0 && !listed.name.as_str().contains(is_unsafe));
        }
        let names = suggest(&bytes, Subject::Names, &options).and_then(|it| names::read(&it.table));
        prop_assert!(names.into_iter().all(|found| !found.items.is_empty()));
    }

    #[test]
    fn no_word_is_lost_without_a_report(shapes in prop::collection::vec(prop::sample::select(LINES), 1..5), picks in prop::collection::vec(0..4usize, 1..14)) {
        let (text, words) = with_own_words(&joined(picks.iter().map(|pick| shapes[pick % shapes.len()]), "\n"));
        let guess = suggest(text.as_bytes(), Subject::Phrases, &Recipe::default());
        let Ok((file, found)) = guess.and_then(|it| super::phrases::read(&it.table).map(|found| (it.table, found))) else {
            return Ok(());
        };
        let reported = file.lines(&found.account.fates).map(|line| if line.fate == Fate::Used { line.left_out } else { line.text() });
        let accounted = format!("{:?} {}", found.items, joined(reported, " ")).to_lowercase();
        for word in words {
            prop_assert!(accounted.contains(&word), "{word} of\n{text}\nis not in {accounted}");
        }
    }

    #[test]
    fn every_answer_that_is_offered_leaves_nothing_to_ask(shapes in prop::collection::vec(prop::sample::select(LINES), 1..4), picks in prop::collection::vec(0..4usize, 1..9)) {
        let (text, _) = with_own_words(&joined(picks.iter().map(|pick| shapes[pick % shapes.len()]), "\n"));
        if let Err(Rejected::Unclear { ways, .. }) = phrases_with(&text, &Recipe::default()) {
            for way in ways {
                prop_assert!(suggest(text.as_bytes(), Subject::Phrases, &way.recipe).is_ok_and(|it| it.question.is_none()), "{text}");
            }
        }
    }

    #[test]
    fn an_export_reads_back_the_same(rows in prop::collection::vec([CELL; 3], 1..6), is_spanish: bool) {
        let language = if is_spanish { Language::Spanish } else { Language::Unstated };
        let phrases = rows.iter().filter_map(|[text, category, clue]| Some(Phrase::entry(text, category, language).ok()?.with_clue(clue)));
        let phrases = crate::phrases::packs::merged([phrases.collect()]);
        let mut csv = csv::Writer::from_writer(Vec::new());
        super::phrases::exported(&phrases).for_each(|row| csv.write_record(row).unwrap());
        let csv = csv.into_inner().unwrap();
        let read = phrases_with(&csv, &Recipe::default()).map(|found| found.items).unwrap_or_default();
        prop_assert_eq!(read, phrases, "{}", String::from_utf8_lossy(&csv));
    }
}

fn json() -> impl Strategy<Value = serde_json::Value> {
    let leaf = prop_oneof!["[a-c ]{0,4}".prop_map(Into::into), any::<i8>().prop_map(Into::into)];
    leaf.prop_recursive(4, 24, 4, |inner| {
        let fields = prop::collection::vec(("word|words|hint|name|score|x", inner.clone()), 0..4);
        prop_oneof![
            prop::collection::vec(inner, 0..4).prop_map(Into::into),
            fields.prop_map(|fields| fields.into_iter().collect())
        ]
    })
}
