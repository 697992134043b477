//! Lists as people type them by hand, slips and all.

use super::kinds::offered;
use super::phrases::{parse, read, shown};
use super::*;

#[test]
fn fixed_spaces_and_a_fence_of_backticks_change_nothing() {
    let list = "kettle – boils water for tea\nladder – helps you reach the roof\ncompass – points north";
    let expected = ["KETTLE=boils water for tea", "LADDER=helps you reach the roof", "COMPASS=points north"];
    for space in ["\u{A0}", "\u{202F}"] {
        assert_eq!(read(list.replacen(' ', space, 8)), expected);
    }
    assert_eq!(read(format!("```text\n{list}\n```\n")), expected);
    assert_eq!(read("```json\n[\"ant\",\n\"bee\"]\n```"), ["ANT", "BEE"]);
}

#[test]
fn one_stray_sentence_does_not_swap_words_and_clues() {
    let list = "kettle – boils water for tea\nladder – helps you reach things\ncompass – points to the north\n\
                anchor – holds a ship still\ntorch – gives light at night\n";
    let stray = "learn all of these by the end of the week and bring the book ".repeat(5);
    assert_eq!(offered(&format!("{list}{stray}"))[0], read(list));
    assert_eq!(read(list)[0], "KETTLE=boils water for tea");
}

#[test]
fn a_dash_that_lacks_a_space_still_parts_its_line() {
    let list = |dash: &str| {
        read(format!(
            "kettle - boils water for tea\nyo-yo{dash}goes up and down\ncompass - points to the north\n\
             anchor - holds a ship still\ntorch - gives light at night\nmerry-go-round"
        ))
    };
    for dash in [" - ", "–", " –", "— ", " -", "- "] {
        assert_eq!(list(dash)[1], "YO-YO=goes up and down", "{dash:?}");
        assert_eq!(list(dash)[5], "MERRY-GO-ROUND");
    }
}

#[test]
fn a_line_without_the_separator_is_pointed_out() {
    let list = "kettle - boils water for tea\ncompass - points to the north\nanchor - holds a ship still\n";
    let notes = |list: &str| parse(list).unwrap().account.notes[1..].to_vec();
    assert!(notes(list).is_empty());
    assert_eq!(
        notes(&format!("{list}torch-gives light")),
        ["has no dash in line 4, and such lines are kept whole"]
    );
}

#[test]
fn a_mark_that_few_lines_have_is_pointed_out_and_can_be_kept() {
    let is_noted =
        |list: &str| parse(list).unwrap().account.notes.iter().any(|note| note.contains("at line 2;"));
    for form in ["W", "W - lives in some very small places", "W;lives in some very small places"] {
        let list = |words: [&str; 3]| joined(words.map(|word| form.replace('W', word)), "\n");
        for (word, kept) in [("e. coli", "E. COLI"), ("1. FC Ulm", "1. FC ULM")] {
            assert!(is_noted(&list(["yeast", word, "moss"])), "{form}");
            let escaped = list(["yeast", &format!("'{word}"), "moss"]);
            assert!(!is_noted(&escaped) && read(&escaped)[1].starts_with(kept), "{escaped}");
        }
        assert!(!is_noted(&format!("\n{}", list(["1. yeast", "2. fern", "3. moss"]))), "{form}");
    }
}

#[test]
fn a_clue_may_be_lined_up_bracketed_or_on_the_next_line() {
    let pairs =
        [("kettle", "boils water for tea"), ("ladder", "helps you reach"), ("map", "shows the whole way")];
    for form in ["W     C", "1.  W  C", "W (C)", "W → C", "W\nC", "W\nC\n", "a) W\n   C"] {
        let list = joined(pairs.map(|(word, clue)| form.replace('W', word).replace('C', clue)), "\n");
        assert_eq!(
            read(&list),
            pairs.map(|(word, clue)| format!("{}={clue}", word.to_uppercase())),
            "{list}"
        );
    }
}

#[test]
fn phrases_that_only_look_like_that_stay_whole() {
    for list in
        ["J. S. Bach\nE. B. White", "USA\nCanada\n\nFrance\nUK", "Snow Day\n\nPea Soup\nOld Mill\nTea\nJam"]
    {
        assert_eq!(read(list).join("\n"), list.replace("\n\n", "\n").to_uppercase());
    }
}

#[test]
fn headings_and_titles_are_no_puzzles() {
    let expected = ["CAT/FARM", "DOG/FARM", "HAM/FOOD", "JAM/FOOD"];
    for list in [
        "FARM:\ncat\ndog\nFOOD:\nham\njam",
        "FARM\ncat\ndog\n\nFOOD\nham\njam",
        "Category,Word\nFARM,cat\n,dog\nFOOD,ham\n,jam",
    ] {
        assert_eq!(read(list), expected, "{list}");
    }
    let lists = "FARM: cat, dog\nFOOD: ham, jam";
    assert_eq!(shown(phrases_with(lists, &with_columns("categories"))), expected);
    assert_eq!(read("Week 3 Spelling\n\nant\nbee\ncat"), ["ANT", "BEE", "CAT"]);
    assert_eq!(read("Home:\nmug: holds your tea\nShed:\nsaw: cuts the wood")[1], "SAW/Shed=cuts the wood");
}

#[test]
fn several_words_on_a_line_are_asked_about() {
    for list in ["1. ant   3. cat\n2. bee   4. dog", "ant, bee, cat, dog\neel, fox, gnu, hen"] {
        assert!(
            offered(list).iter().any(|words| words.contains(&"CAT".into()) && words.contains(&"BEE".into())),
            "{list}"
        );
    }
    let in_columns = phrases_with("1. ant   3. cat\n2. bee   4. dog", &with_columns("phrase,phrase"));
    assert_eq!(shown(in_columns), ["ANT", "CAT", "BEE", "DOG"]);
}

#[test]
fn a_row_that_is_not_played_is_mentioned() {
    let notes = parse("Word,Meaning\n#tag,a label\nbank,by a river\nbank,keeps money").unwrap().account.notes;
    assert_eq!(notes[1..], ["has a # at the start of line 2, and such lines are comments",]);
}
