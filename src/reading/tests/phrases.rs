//! Phrase lists in the forms that people have them in.

use super::formats::zipped;
use super::kinds::offered;
use super::*;
use crate::phrases::Unusable;

pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Found<Phrase>, Rejected> {
    phrases_with(bytes, &Recipe::default())
}

/// Each phrase as `TEXT`, with `/Category` and `=clue` if it has them.
pub fn shown(found: Result<Found<Phrase>, Rejected>) -> Vec<String> {
    let part = |mark, text: Option<&str>| text.map(|text| format!("{mark}{text}")).unwrap_or_default();
    let shown = |phrase: &Phrase| {
        format!("{}{}{}", phrase.text(), part('/', phrase.category()), part('=', phrase.clue()))
    };
    found.map_or_else(|why| vec![format!("{why:?}")], |found| found.items.iter().map(shown).collect())
}

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    shown(parse(bytes))
}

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
    assert_eq!(read("Week 3 spelling\n1. ant\n2. bee\n3. cat\n"), ["ANT", "BEE", "CAT"]);
}

#[test]
fn punctuation_in_a_list_does_not_make_a_table() {
    for list in [
        "Live, Laugh\nWell, Well, Well",
        "Hello, World\nGoodbye, Moon",
        "Hello, World",
        "Wanted: One Umbrella",
        "Tea\nYes, Sir\nNo, Sir",
        "Tea\n10,000 Steps\n20,000 Leagues",
        "Tea at 4:30\nBed at 9:00",
        "Jack-in-the-Box\nMerry-Go-Round",
        "Wait... What?\nOh... No!!",
        "2024\nAC/DC Live\nRock Band\nDrum Solo\nFan Club\nTour Bus\nGuitar",
    ] {
        assert_eq!(read(list).join("\n"), list.trim_start_matches("2024\n").to_uppercase());
    }
    assert_eq!(read("Tea\n\"Salt, Please\"\n"), ["TEA", "SALT, PLEASE"]);
}

#[test]
fn a_spelling_list_may_hold_the_heading_words() {
    assert_eq!(read("apple\nanswer\npuzzle\nword\n"), ["APPLE", "ANSWER", "PUZZLE", "WORD"]);
    assert_eq!(offered("solution\napple\n"), [vec!["SOLUTION", "APPLE"], vec!["APPLE"]]);
    assert_eq!(read("Word\napple\n"), ["APPLE"]);
    assert_eq!(
        read("term: a part of the school year\nbell: it rings at the end")[0],
        "TERM=a part of the school year"
    );
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let rows = "Food,Pea Soup\nFood,\"Crêpes, Warm\"\nPlace,Old Mill\nPlace,Town Hall\n";
    let with = |mark: &str| rows.replace("d,", &format!("d{mark}")).replace("e,", &format!("e{mark}"));
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let mut files: Vec<Vec<u8>> = vec![
        rows.replace('\n', ",checked\n").into(),
        with(";").replace('\n', ";;\r").into(),
        format!("Quiz,,\n,,\nCATEGORY, Puzzle ,Notes\n{rows},,\n").into(),
        format!("Quiz night\n\n{rows}").into(),
        format!("Exported: 2026-01-02, 10:00\nThema,Begriff\n{rows}").into(),
        format!("sep=;\ncategory;answer\n{}", with(";")).into(),
        format!("category,phrase\n{rows}category,phrase\n{}", rows.replace('"', "")).into(),
        format!("category,phrase\n{}", rows.replace('"', "")).into(),
        "#,Word,Category,Notes\n1,Pea Soup,Food,\"two\nlines\"\n2,\"Crêpes, Warm\",Food\n3,Old Mill,Place\n4,Town Hall,Place".into(),
        "| Topic | Key term |\n|---|---|\n| Food | Pea Soup |\n| Food | Crêpes, Warm |\n| Place | Old Mill |\n| Place | Town Hall |".into(),
        "---\nFood:\n- Pea Soup\n- \"Crêpes, Warm\"\nPlace:\n    Old Mill\n    Town Hall".into(),
        r#"{"categories": [{"name": "Food", "words": ["Pea Soup", "Crêpes, Warm"]}, {"name": "Place", "words": ["Old Mill", {"word": "Town Hall"}]}]}"#.into(),
        r#"[["Food", "Pea Soup"], ["Food", "Crêpes, Warm"], ["Place", "Old Mill"], ["Place", "Town Hall"]]"#.into(),
        utf16(&format!("\u{FEFF}{}", with("\t")), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{rows}"), u16::to_be_bytes),
        utf16(rows, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(rows).0.into(),
    ];
    files.extend(
        [",", ", ", ";", "\t", "|", "*", ": ", " - ", " – ", " = ", "::", "///", " -> "]
            .map(|mark| with(mark).into()),
    );
    for file in files {
        let expected = ["PEA SOUP/Food", "CRÊPES, WARM/Food", "OLD MILL/Place", "TOWN HALL/Place"];
        assert_eq!(read(&file), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn clues_are_found_in_any_form_and_keep_their_punctuation() {
    let pairs = [
        ("kettle", "boils water - for tea"),
        ("ladder", "for roofs, or shelves: take care"),
        ("compass", "points to the north"),
    ];
    let with =
        |form: &str| joined(pairs.map(|(word, clue)| form.replace('W', word).replace('C', clue)), "\n");
    let mut files: Vec<String> = [
        "W\tC",
        "C\tW",
        "W: C",
        "1. W – C",
        "W = C",
        "W::C",
        "W, C",
        "W,\"C\"",
        "W;C;12",
        "- W | C",
        "<b>W</b>\tC&nbsp;",
        "**W**: C",
    ]
    .map(with)
    .into();
    files.extend([
        format!("Spelling word,Meaning\n{}", with("W,C")),
        format!("Mot;Définition\n{}", with("W;C")),
        format!("#separator:tab\n{}", with("W\tC")),
        with(r#"{"term": "W", "hints": ["C"]}"#),
        format!("{{{}}}", with(r#""W": "C""#).replace('\n', ",")),
        format!("{{{}}}", with(r#""W": {"clue": "C"}"#).replace('\n', ",")),
    ]);
    for file in files {
        assert_eq!(
            read(&file),
            pairs.map(|(word, clue)| format!("{}={clue}", word.to_uppercase())),
            "{file}"
        );
    }
    let headed = "[Home]\nkettle: boils the water\nOutdoors:\n  - compass: points to the north\n  - tent: keeps the rain off";
    assert_eq!(
        read(headed),
        [
            "KETTLE/Home=boils the water",
            "COMPASS/Outdoors=points to the north",
            "TENT/Outdoors=keeps the rain off"
        ]
    );
}

#[test]
fn weak_evidence_is_asked_about_and_a_flag_settles_it() {
    for file in [
        "Cat,Chat\nDog,Chien",
        "dog - perro\ncat - gato",
        "dog, perro\ncat, gato\nfox, zorro\nowl, búho\nbee, abeja",
        "Food,Lemon Tart with Cream\nPlace,Old Mill by the River",
        "English,French\ndog,chien",
        "Animals: otter, heron, fox\nFruit: plum, fig, pear",
        "kettle - boils water for tea\nladder\ncompass - points to the north\ntent\nrope",
    ] {
        assert!(matches!(parse(file), Err(Rejected::Unclear { .. })), "{file}\n{:?}", read(file));
    }
    assert_eq!(shown(phrases_with("English,French\ndog,chien", &with_columns("clue,phrase"))), ["CHIEN=dog"]);
    let whole = Recipe::of_shape(Shape::WholeLines);
    assert_eq!(
        shown(phrases_with("Alien: Covenant\nRocky: Again", &whole)),
        ["ALIEN: COVENANT", "ROCKY: AGAIN"]
    );
}

#[test]
fn assumptions_are_reported() {
    assert!(parse(b"Caf\xe9\n").unwrap().account.notes[1].contains("Windows-1252"));
    assert_eq!(
        parse("Word,Example,Level\nniño,El niño corre,2").unwrap().account.notes,
        [
            "was read as UTF-8 text, with columns parted by comma, from line 2 on: phrase, -, -",
            "has text that was left out: column 2 (\"Example\")",
            "may be in Spanish, whose own letters are tiles of their own with --language es",
        ]
    );
}

#[test]
fn a_language_chooses_the_encoding() {
    let polish = Recipe { language: Language::Polish, ..Recipe::default() };
    assert_eq!(
        shown(phrases_with(encoding_rs::WINDOWS_1250.encode("żółw\nłąka\nśnieg").0, &polish)),
        ["ŻÓŁW", "ŁĄKA", "ŚNIEG"]
    );
}

#[test]
fn empty_columns_and_stray_quotes_lose_no_row() {
    assert_eq!(read("Pea Soup,,\nOld Mill,,\n"), ["PEA SOUP", "OLD MILL"]);
    assert_eq!(read("Pea Soup,,\n,Old Mill,\n,,Town Hall\n"), ["PEA SOUP", "OLD MILL", "TOWN HALL"]);
    assert_eq!(
        read("phrase,category\n\"Pea Soup,Food\nOld Mill,Place\n"),
        ["\"PEA SOUP/Food", "OLD MILL/Place"]
    );
}

#[test]
fn unusable_rows_are_reported_with_their_lines() {
    let file = parse(format!("Tea\r\r404\r{}\r{}", "x".repeat(81), "é".repeat(80))).unwrap();
    let skipped = |line, why| Skipped { line, reason: SkipReason::Unusable(why) };
    assert_eq!(
        (file.account.skipped, file.items.len()),
        (vec![skipped(3, Unusable::NoLetters), skipped(4, Unusable::TooLong)], 2)
    );
}

#[test]
fn a_workbook_gives_its_first_sheet_with_words_or_the_one_asked_for() {
    let sheet = |name: Option<&str>| {
        let options = Recipe { sheet: name.map(String::from), ..Recipe::default() };
        shown(phrases_with(include_bytes!("../../../tests/lists/three-sheets.xls"), &options))
    };
    assert_eq!(sheet(None), ["KETTLE=boils water for tea"]);
    assert_eq!([sheet(Some("week 4")), sheet(Some("3"))], [["OTTER", "HERON"]; 2]);
    assert!(sheet(Some("Week 5"))[0].starts_with("NoSuchSheet"));
}

#[test]
fn what_cannot_be_read_is_refused() {
    let repeated = br#"<table:table><table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="99" office:value-type="string"/>"#;
    let cases: [(Vec<u8>, Rejected); 10] = [
        (b"# soon\n\n".into(), Rejected::Nothing(Subject::Phrases, None)),
        (b"PK\x03\x04\0\0\0\0".into(), Rejected::NotText),
        (include_bytes!("../../../docs/pictures/menu.png").into(), Rejected::NotText),
        (zipped(&[("content.xml", &vec![b' '; 17 << 20])]), Rejected::TooLargeUnpacked),
        (zipped(&[("content.xml", repeated)]), Rejected::TooManyCells),
        (zipped(&[("xl/workbook.bin", b"")]), Rejected::BinaryWorkbook),
        (include_bytes!("locked.xlsx").into(), Rejected::Password),
        (include_bytes!("far-corner.xls").into(), Rejected::TooManyCells),
        (format!("[\"a\"{}]", ",1".repeat(2_000_000)).into(), Rejected::TooManyRows),
        ((0..=200_000).map(|n| format!("a{n}\n")).collect::<String>().into(), Rejected::TooManyPhrases),
    ];
    for (bytes, why) in cases {
        assert_eq!(parse(bytes).unwrap_err(), why);
    }
    assert!(matches!(parse("[\"otter\", \"heron\""), Err(Rejected::BadJson(_))));
}
