use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Each phrase as `TEXT` or `TEXT/Category`.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let file = parse(bytes.as_ref().to_vec()).unwrap();
    let shown = |phrase: &Phrase| match phrase.category() {
        Some(category) => format!("{}/{category}", phrase.text()),
        None => phrase.text().to_owned(),
    };
    file.phrases.iter().map(shown).collect()
}

const TABLE: [&str; 4] = ["PEA SOUP/Food", "CRÊPES, WARM/Food", "OLD MILL/Place", "TOWN HALL/Place"];

#[test]
fn a_list_is_tidied() {
    let notepad = "\u{FEFF}# Monday\r\nSnow  Day\r\n\r\n snow day \r\nIt’s “Late” # hard\rWe're #1";
    assert_eq!(read(notepad), ["SNOW DAY", "IT'S \"LATE\"", "WE'RE #1"]);
    assert_eq!(read("Cafe\u{301}\nи\u{306}од\n"), ["CAFÉ", "ЙОД"]);
    assert_eq!(read("Red\u{1b}\u{202E} Hat\n"), ["RED HAT"]);
}

#[test]
fn list_markers_go_and_numbers_that_belong_stay() {
    let list = "1. Ant\n2) Bee\n(3) Cat\n- Dog\n* Eel\n•\tFox\n7 Seas\n3.14 Is Pi\n";
    assert_eq!(read(list), ["ANT", "BEE", "CAT", "DOG", "EEL", "FOX", "7 SEAS", "3.14 IS PI"]);
    assert_eq!(read("1.\tAnt Hill\n2.\tBee Hive\n"), ["ANT HILL", "BEE HIVE"]);
}

#[test]
fn commas_in_a_list_do_not_make_a_table() {
    assert_eq!(read("Live, Laugh\nWell, Well, Well\n"), ["LIVE, LAUGH", "WELL, WELL, WELL"]);
    assert_eq!(read("Hello, World\nGoodbye, Moon\n"), ["HELLO, WORLD", "GOODBYE, MOON"]);
    assert_eq!(read("Hello, World\n"), ["HELLO, WORLD"]);
    assert_eq!(read("Tea\nYes, Sir\nNo, Sir\n"), ["TEA", "YES, SIR", "NO, SIR"]);
    assert_eq!(read("Tea\n10,000 Steps\n20,000 Leagues\n"), ["TEA", "10,000 STEPS", "20,000 LEAGUES"]);
    assert_eq!(read("Tea\n\"Salt, Please\"\n"), ["TEA", "SALT, PLEASE"]);
}

#[test]
fn a_spelling_list_may_hold_the_heading_words() {
    assert_eq!(read("apple\nanswer\npuzzle\nword\n"), ["APPLE", "ANSWER", "PUZZLE", "WORD"]);
    assert_eq!(read("Word\napple\n"), ["APPLE"]);
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let rows = "Food,Pea Soup\nFood,\"Crêpes, Warm\"\nPlace,Old Mill\nPlace,Town Hall\n";
    let with =
        |delimiter| rows.replace("d,", &format!("d{delimiter}")).replace("e,", &format!("e{delimiter}"));
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let files: [Vec<u8>; 13] = [ rows.into(), rows.replace('\n', ",checked\n").into(),
        with(";").into(),
        with(", ").into(),
        with(";").replace('\n', ";;\r").into(),
        format!("Quiz,,\n,,\nCATEGORY, Puzzle ,Notes\n{rows},,\n").into(),
        format!("Quiz night\n\n{rows}").into(),
        format!("sep=;\ncategory;answer\n{}", with(";")).into(),
        format!("category,phrase\n{rows}category,phrase\n{rows}").into(),
        "#,Word,Category,Notes\n1,Pea Soup,Food,\"two\nlines\"\n2,\"Crêpes, Warm\",Food\n3,Old Mill,Place\n4,Town Hall,Place".into(),
        utf16(&format!("\u{FEFF}{}", with("\t")), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{rows}"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(rows).0.into(),
    ];
    for file in files {
        assert_eq!(read(&file), TABLE, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn assumptions_are_reported() {
    assert!(parse(b"Caf\xe9\n".to_vec()).unwrap().notes[0].contains("Windows-1252"));
    let file = parse("frase,tema\nPea Soup,Food\nRye Bread,Food\nFig Jam,Food\n".into()).unwrap();
    assert_eq!(file.phrases.len(), 3);
    assert_eq!(file.skipped, [Skipped { line: 1, reason: SkipReason::TakenForHeader }]);
}

#[test]
fn empty_columns_and_stray_quotes_lose_no_row() {
    assert_eq!(read("Pea Soup,,\nOld Mill,,\n"), ["PEA SOUP", "OLD MILL"]);
    assert_eq!(
        read("phrase,category\n\"Pea Soup,Food\nOld Mill,Place\n"),
        ["\"PEA SOUP/Food", "OLD MILL/Place"]
    );
}

#[test]
fn unusable_rows_are_reported_with_their_lines() {
    let file = parse(format!("Tea\r\r404\r{}\r{}", "x".repeat(81), "é".repeat(80)).into()).unwrap();
    let skipped = |line, why| Skipped { line, reason: SkipReason::Unusable(why) };
    assert_eq!(file.skipped, [skipped(3, Unusable::NoLetters), skipped(4, Unusable::TooLong)]);
    assert_eq!(file.phrases.len(), 2);
}

#[test]
fn what_cannot_be_read_is_refused() {
    let rejected = |bytes: &[u8]| parse(bytes.to_vec()).unwrap_err();
    assert_eq!(rejected(b"Cat,Chat\nDog,Chien\n"), Rejected::AmbiguousColumns { delimiter: b',' });
    assert_eq!(rejected(b"# soon\n\n"), Rejected::NoPhrases { first_skipped: None });
    assert_eq!(rejected(b"PK\x03\x04\0\0\0\0"), Rejected::Binary);
    let many: String = (0..=MOST_PHRASES).map(|n| format!("a{n}\n")).collect();
    assert_eq!(rejected(many.as_bytes()), Rejected::TooManyPhrases);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_bytes_give_playable_phrases_or_a_refusal(bytes in prop_oneof![
        any::<Vec<u8>>(),
        "([a-cé小,;\t\"#\r\n 1.\u{1b}\u{301}]|phrase|category){0,60}".prop_map(String::into_bytes),
    ]) {
        for phrase in parse(bytes).map(|file| file.phrases).unwrap_or_default() {
            prop_assert!(phrase.letters().count() > 0);
            prop_assert!(!phrase.text().contains(crate::text::is_unsafe));
            prop_assert_eq!(Phrase::new(phrase.text(), phrase.category().unwrap_or("")), Ok(phrase));
        }
    }
}
