//! Exports as Anki, Quizlet and spreadsheets really write them.

use std::io::Write;

use super::kinds::offered;
use super::phrases::{parse, read, shown};
use super::*;

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, part) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(part).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Its cell style 1 is `0%`, and 2 is `0.0%`.
fn xlsx(rows: &str, strings: &[&str]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{KINDS}"><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>"#
    );
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts><cellXfs>
        <xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;
    let strings =
        joined(strings.iter().map(|text| format!(r#"<si><t xml:space="preserve">{text}</t></si>"#)), "");
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/s.xml").as_bytes()),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>").as_bytes()),
        ("xl/worksheets/s.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes()),
    ])
}

#[test]
fn a_percentage_reads_as_it_shows() {
    let row =
        |(word, style)| format!(r#"<row><c t="s"><v>{word}</v></c><c s="{style}"><v>0.25</v></c></row>"#);
    let book = xlsx(&joined([(0, 1), (1, 2), (2, 0)].map(row), ""), &["ant", "bee", "cat"]);
    assert_eq!(shown(phrases_with(book, &with_columns("phrase,clue"))), ["ANT=25%", "BEE=25.0%", "CAT=0.25"]);

    let row = |(word, kind)| {
        format!(
            r#"<table:table-row><table:table-cell office:value-type="string" office:string-value="{word}"/>
            <table:table-cell office:value-type="{kind}" office:value="0.25"/></table:table-row>"#
        )
        .replace("\n            ", "")
    };
    let rows = joined([("ant", "float"), ("bee", "percentage")].map(row), "");
    let book = zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest/>"),
        ("content.xml", format!(r#"<table:table table:name="S">{rows}</table:table>"#).as_bytes()),
    ]);
    assert_eq!(shown(phrases_with(book, &with_columns("phrase,clue"))), ["ANT=0.25", "BEE=25%"]);
}

#[test]
fn a_shared_string_of_spaces_counts_for_each_cell_that_uses_it() {
    let book = xlsx(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(400), &[&" ".repeat(100_000)]);
    assert_eq!(parse(book), Err(Rejected::TooLargeUnpacked));
}

fn anki(notes: &str) -> Vec<String> {
    read(format!("#separator:tab\n#html:true\n{notes}"))
}

#[test]
fn a_cloze_is_blank_on_every_card_whose_number_it_has() {
    assert_eq!(
        anki("{{c1,2::Red}} and {{c2::white::a colour}} make {{c3::pink {{c1::paint}}}}"),
        [
            "RED=___ and ___ make pink ___",
            "WHITE=___ and ___ make pink paint",
            "PINK PAINT=Red and white make ___",
            "PAINT=___ and white make pink ___"
        ]
    );
}

#[test]
fn every_cloze_of_a_long_note_is_played_and_its_clue_has_its_gap() {
    let clozes = (0..900).map(|number| format!("then {{{{c{number}::w{number}}}}}"));
    let cards = anki(&joined(clozes, " "));
    assert_eq!(cards.len(), 900);
    assert_eq!(anki(&"{{c1::a}}".repeat(200_001)), ["TooManyPhrases"]);
    assert!(cards.iter().all(|card| card.contains("then ___")) && cards[899].ends_with("w898 then ___"));
}

#[test]
fn a_deck_may_mix_kinds_of_note() {
    let deck = "It boils water.\tkettle\ty\nIt serves the soup.\tladle\t\nIt beats your eggs.\twhisk\ty\n\
        Cut with a {{c1::knife}}.\t\n{{c1::image-occlusion:rect:left=.1:top=.2}}\t<img src=a.png>\n\
        A [...] has [parts].\tA fork has prongs.";
    assert_eq!(
        anki(deck),
        [
            "KETTLE=It boils water.",
            "LADLE=It serves the soup.",
            "WHISK=It beats your eggs.",
            "KNIFE=Cut with a ___.",
            "FORK=A ___ has ___.",
            "PRONGS=A ___ has ___."
        ]
    );
    let skipped = parse(format!("#html:true\n{deck}")).unwrap().account.skipped;
    assert_eq!(skipped, [Skipped { line: 6, reason: SkipReason::Picture }]);
}

#[test]
fn a_stray_quote_swallows_no_row_and_a_cell_of_several_lines_is_told_of() {
    for separator in [",", ";", "\t"] {
        for (opens, closes) in [("\"12 inch stick", "about 2\" long"), ("\"12 inch stick", "it measures 2\"")]
        {
            let list = format!("word|clue\nruler|{opens}\notter|él swims\nnail|{closes}\npen|\"Bic\" is one");
            let expected = [
                &format!("RULER={opens}"),
                "OTTER=él swims",
                &format!("NAIL={closes}"),
                "PEN=\"Bic\" is one",
            ];
            assert_eq!(read(list.replace('|', separator)), expected);
        }
    }
    let found = parse("word,clue\nruler,\"it is long,\nthin, and straight\"\notter,it swims").unwrap();
    assert_eq!(found.account.notes[1], "has a cell in quotes that makes one row of lines 2 to 3");
    assert_eq!(shown(Ok(found))[0], "RULER=it is long, thin, and straight");
}

#[test]
fn a_line_break_in_one_of_quizlets_definitions_is_asked_about() {
    let set = "spade\ta tool for digging\nholes\nrake\tit gathers the leaves\nhose\tit carries the water";
    let ways = offered(set);
    assert_eq!((ways[0][0].as_str(), ways[0].len()), ("SPADE=a tool for digging holes", 3));
    assert_eq!(ways[1][1], "HOLES");
}

#[test]
fn an_encoding_that_was_guessed_is_named_with_the_way_to_change_it() {
    let notes = parse(b"r\x89teau\nb\x90che\n\x8echelle").unwrap().account.notes;
    assert!(notes[1].contains("is not UTF-8") && notes[1].contains("--encoding"), "{notes:?}");
}
