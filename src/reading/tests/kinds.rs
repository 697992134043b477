//! Anki's exports, Markdown, tables of odd shapes and entries of several lines.

use super::phrases::{parse, read, shown};
use super::*;

const CLUED: [&str; 3] = ["KETTLE=It boils water.", "LADLE=It serves the soup.", "WHISK=It beats your eggs."];

/// The three entries, with `W` for the word and `C` for its clue.
fn entries(form: &str) -> String {
    let pairs =
        [("kettle", "It boils water."), ("ladle", "It serves the soup."), ("whisk", "It beats your eggs.")];
    joined(pairs.map(|(word, clue)| form.replace('W', word).replace('C', clue)), "\n")
}

/// What each answer that is offered gives.
pub fn offered(file: &str) -> Vec<Vec<String>> {
    let Err(Rejected::Unclear { ways, .. }) = parse(file) else { panic!("{file}: {:?}", read(file)) };
    ways.iter().map(|way| shown(phrases_with(file, &way.recipe))).collect()
}

/// What the likeliest answer gives, if the file is asked about.
fn asked(file: &str) -> Vec<String> {
    offered(file).swap_remove(0)
}

#[test]
fn an_anki_export_is_read_as_its_settings_say() {
    for (top, form) in [
        (
            "#separator:Semicolon\n#html:true",
            "\"<div style=\"\"a;b\"\">W</div>\";<style>p {}</style>C<img src=x>",
        ),
        ("#separator:pipe\n#guid column:1\n#tags column:4", "\"#aW!\"|W[sound:W.mp3]|C|week one"),
        ("#separator:tab\n#html:false", "C\tW"),
        ("#separator:comma\n#columns:Hint,Lesson,Word", "C,one,W"),
    ] {
        assert_eq!(read(format!("{top}\n{}", entries(form))), CLUED, "{top}");
    }
    assert_eq!(asked("#html:false\n#deck:Pets::Small\ndog\tperro <m>"), ["DOG/Small=perro <m>"]);
    let clozes = "#html:true\nowl\tit hunts at night\n{{c1::Rome}} is in {{c2::<b>Italy</b>::land}}\tmore";
    assert_eq!(read(clozes), ["OWL=it hunts at night", "ROME=___ is in Italy", "ITALY=Rome is in ___"]);
}

#[test]
fn markdown_is_read_by_what_it_mainly_holds() {
    let contents =
        "# Glossary\n\nSome words to learn.\n\n## Contents\n- [kettle](#kettle)\n- [ladle](#ladle)\n";
    for file in [
        entries("## W\n\nC\n"),
        format!("{contents}{}", entries("## [W](x.md)\n> C\n### See also\nSome other pages about it.")),
        format!("---\ntitle: Week 3\n---\n# Week 3\nLearn these.\n\n{}", entries("- **W** C")),
        entries("1. [W](a.md): *C*"),
        format!("# Words\n{}", entries("- W\n  - C")),
        entries("W\n: C\n"),
        entries("W\n-----\nC\n"),
        format!(
            "Intro text.\n\nA | B\n--|--\n{}\n\n| x | y | z |\n|-|-|-|\n| one | two | three |",
            entries("`W` | C")
        ),
    ] {
        assert_eq!(read(&file), CLUED, "{file}");
    }
    for file in [
        "# Zoo\n## Farm\n- cat\n- dog\n## Food\n* ham",
        "## Farm\ncat\ndog\n\n## Food\n    ham",
        "# Zoo\n- Farm\n  - cat\n  - dog\n- Food\n  - ham",
        "# Zoo\n**Farm**\n- cat\n- dog\n\n**Food:**\n- [ ] ham",
        "## Farm\n| Word | No |\n|-|-|\n| cat | 1 |\n| dog | 2 |\n## Food\n| No | Word |\n|-|-|\n| 3 | ham |",
    ] {
        assert_eq!(read(file), ["CAT/Farm", "DOG/Farm", "HAM/Food"], "{file}");
    }
    assert_eq!(read("# Monday\ncat\ndog\n# Tuesday\nham"), ["CAT", "DOG", "HAM"]);
}

#[test]
fn a_clue_may_be_under_its_word_in_any_layout() {
    for form in ["W:\nC\n--", "W\nC\n\n", "Term: W\nMeaning: C", "Q: C\nA: W\n", "- word: W\n  hint: C"] {
        assert_eq!(read(entries(form)), CLUED, "{form}");
    }
    assert_eq!(read(format!("Week 3 words\n{}", entries("W\nC"))), CLUED);
    assert_eq!(asked("dog\nperro\n\ncat\ngato\n\nfox\nzorro\n\nbee\nabeja")[3], "BEE=abeja");
    let sayings =
        "Time:\nbetter late than never\ntime flies away\nMoney:\nmoney talks loud\neasy come, easy go";
    assert_eq!(read(sayings).len(), 4);
}

#[test]
fn tables_side_by_side_are_read_one_after_the_other() {
    let rows =
        "kettle,It boils water.,whisk,It beats your eggs.\nladle,It serves the soup.,kettle,It boils water.";
    assert_eq!(read(format!("Word 1,Clue 1,Word 2,Clue 2\n{rows}")), CLUED);
    assert_eq!(asked(rows), CLUED);
    assert_eq!(offered(&format!("English,French,English,French\n{rows}"))[..1], [CLUED]);
}

#[test]
fn a_column_with_an_unknown_heading_is_judged_by_its_contents() {
    assert_eq!(read("Word,Magyar\ndog,kutya\ncat,macska"), ["DOG=kutya", "CAT=macska"]);
    assert_eq!(
        read("Word,Unit,Example\ndog,Farm,A dog barks.\ncat,Farm,A cat naps.\nham,Food,I eat ham.")[2],
        "HAM/Food"
    );
    let under = |header| format!("{header}\nhund,kutya\nkatze,macska\nmaus,egér");
    assert_eq!(shown(phrases_with(under("Deutsch,Magyar"), &with_columns("phrase,clue")))[0], "HUND=kutya");
    assert_eq!(asked(&under("Szó,Jelentés"))[0], "HUND=kutya");
}

#[test]
fn lines_that_all_have_one_odd_shape_are_asked_about() {
    assert_eq!(asked(&entries("W a C"))[0], "KETTLE=a It boils water.");
    assert!(
        offered("dog perro\ncat gato\nfox zorro")
            .contains(&["DOG=perro", "CAT=gato", "FOX=zorro"].map(String::from).into())
    );
    assert_eq!(asked("Dune (1984)\nAlien (1979)")[0], "DUNE (1984)");
    assert_eq!(asked("Bat (animal)\nSeal (animal)\nPike (fish)\nSole (fish)")[0], "BAT (ANIMAL)");
    assert_eq!(read("der Hund\ndie Katze\ndie Maus\nder Igel\ndas Pferd\ndas Huhn").len(), 6);
    assert_eq!(asked("\\item kettle\n\\item ladle").len(), 2);
    assert_eq!(asked("ant, bee, cat, dog").len(), 4);
    assert_eq!(asked("ant bee cat dog eel fox").len(), 6);
    assert_eq!(read(entries("W-C")), CLUED);
    assert_eq!(read("a bird in the hand\nbreak a leg\nthe last straw\nspill the beans").len(), 4);
}

#[test]
fn any_column_can_be_the_answer_and_the_short_ones_come_first() {
    let file = "kettle,bouilloire,a pot that boils water\nladle,louche,a spoon for your soup\nwhisk,fouet,it beats your eggs";
    let firsts: Vec<String> = offered(file).into_iter().map(|mut phrases| phrases.remove(0)).collect();
    assert_eq!(
        firsts[..3],
        ["KETTLE=a pot that boils water", "BOUILLOIRE=a pot that boils water", "KETTLE=bouilloire"]
    );
    assert_eq!(firsts.len(), 6);
}

#[test]
fn what_stands_around_a_typed_list_is_not_played() {
    assert_eq!(read(entries("W: C\nEx: I like my W.")), CLUED);
    assert_eq!(
        read(entries("W - C").replace("s ", "s\n    ").replace("It ", "It really "))[2],
        "WHISK=It really beats your eggs."
    );
    assert_eq!(read("Year 3 list\nName: ___\n1. ant\n2. bee\n3. cat"), ["ANT", "BEE", "CAT"]);
    let sections = "Word,Meaning\nFarm,\ncat,it purrs\ndog,it barks\n,\nFood,\nham,it is pink";
    assert_eq!(read(sections), ["CAT/Farm=it purrs", "DOG/Farm=it barks", "HAM/Food=it is pink"]);
    assert_eq!(asked("ant, bee, answer,\ncat, dog, eel, fox\ngnu, hen, owl").len(), 10);
    assert_eq!(asked(&entries("W n. C"))[0], "KETTLE=It boils water.");
}

#[test]
fn a_register_has_its_surnames_first() {
    assert_eq!(
        names_in("Ash, Wren\nVale, Otis\nRay Thorn, Jr.").unwrap(),
        "Wren Ash/Otis Vale/Ray Thorn, Jr."
    );
    assert_eq!(names_in("Name,Mark\nWren,4\nOtis,6\nClass average,5").unwrap(), "Wren/Otis");
}

#[test]
fn a_translation_is_never_played_for_being_shorter() {
    let pairs = [
        ("avoir une faim de loup", "starving"),
        ("tomber dans les pommes", "faint"),
        ("avoir le cafard", "mope"),
    ];
    let file = |form: &str| {
        joined(pairs.map(|(idiom, english)| form.replace('W', idiom).replace('C', english)), "\n")
    };
    let expected = pairs.map(|(idiom, english)| format!("{}={english}", idiom.to_uppercase()));
    for file in [file("W - C"), file("W (C)"), file("W\nC"), format!("French,English\n{}", file("W,C"))] {
        assert_eq!(asked(&file), expected, "{file}");
    }
    assert_eq!(asked(&format!("#separator:tab\n{}", file("W\tC"))), expected);
}

#[test]
fn what_a_teacher_types_around_the_words_is_not_played() {
    assert_eq!(read("Fruit: fig, pear, plum, lime,\nkiwi").len(), 5);
    assert_eq!(read("Week,Word 1,Word 2\n1,cat,dog\n2,fox,hen"), ["CAT", "DOG", "FOX", "HEN"]);
    assert_eq!(
        read("Palabra,Inglés,Notas\nsol,sun,\nmano,hand,it has an odd gender"),
        ["SOL=sun", "MANO=hand"]
    );
    assert_eq!(asked("Wort - word\nFrage - question\nAntwort - answer")[0], "WORT=word");
    assert_eq!(parse("Word,cat,dog,fox\nMeaning,it purrs,it barks,it is red"), Err(Rejected::Sideways));
}

#[test]
fn one_answer_settles_both_the_separator_and_the_columns() {
    let file = "Nomen\nZug - train\nGleis - track\n\nVerben\nfahren - go\nwarten - wait\n\nAdjektive\nspät - late\nvoll - full";
    assert!(asked(file).contains(&"ZUG/Nomen=train".into()), "{:?}", asked(file));
}

#[test]
fn worksheets_and_one_line_exports_give_their_pairs() {
    assert_eq!(read(format!("Name: ______ Class: ______\n\n{}", entries("W ........ C"))), CLUED);
    assert_eq!(read(entries("W,C").replace('\n', ";") + ";"), CLUED);
    assert_eq!(read("Wait... What\nGood Night\nHome Alone")[0], "WAIT... WHAT");
    assert_eq!(
        read("Quiz\n\n1. What boils?\nAnswer: Kettle\n\n2. What beats?\nAnswer: Whisk"),
        ["KETTLE=What boils?", "WHISK=What beats?"]
    );
    assert_eq!(asked("Week 5: melt, freeze, boil, cool")[0], "MELT/Week 5");
    assert_eq!(read("phrase\tclue\nsportif/-ive\tsporty\npetit\tsmall")[0], "SPORTIF/-IVE=sporty");
}

#[test]
fn numbers_that_may_be_the_meanings_are_asked_about() {
    assert_eq!(offered("11,onze\n12,douze\n20,vingt")[1][0], "ONZE=11");
    assert_eq!(read("1,cat\n2,dog\n3,hen"), ["CAT", "DOG", "HEN"]);
}

#[test]
fn a_page_from_a_word_processor_has_no_words_in_its_title_or_its_bullets() {
    assert_eq!(read(format!("Year 7 Science – Week 3 vocabulary\n\n{}", entries("1. W – C"))), CLUED);
    assert_eq!(read(entries("•\tW\no\tC")), CLUED);
}

#[test]
fn a_first_row_that_may_be_a_header_has_an_answer_either_way() {
    for (file, first, second) in [
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", "COUNTRY=Capital", "FRANCE=Paris"),
        (
            "Ord,Betydelse\nKettle,Boils water for tea\nLadle,Serves the hot soup",
            "ORD=Betydelse",
            "KETTLE=Boils water for tea",
        ),
        (
            "Kitchen\nKettle - Boils water for tea\nLadle - Serves the hot soup",
            "KITCHEN",
            "KETTLE=Boils water for tea",
        ),
        ("Week 4\nBecause\nFriend", "WEEK 4", "BECAUSE"),
    ] {
        let firsts: Vec<String> = offered(file).into_iter().map(|mut phrases| phrases.remove(0)).collect();
        assert!(firsts.contains(&first.into()) && firsts.contains(&second.into()), "{firsts:?}");
    }
    for class in ["Mrs Ash's class\nAnn Lee\nBo Ray", "Naam,Klas\nAnn Lee,4B\nBo Ray,4B"] {
        assert!(names_in(class).unwrap_err().suggestion().contains("--skip 1"), "{class}");
    }
}

#[test]
fn a_known_header_under_the_rows_that_are_skipped_is_not_played() {
    assert_eq!(shown(phrases_with("Week 3:\nant\nbee", &Recipe::of_skip(1))), ["ANT", "BEE"]);
    let file = "kettle,a title\nword,clue\nladle,it serves the soup";
    assert_eq!(shown(phrases_with(file, &Recipe::of_skip(1))), ["LADLE=it serves the soup"]);
    assert_eq!(shown(phrases_with(file, &Recipe::of_skip(0).over(&with_columns("phrase,clue")))).len(), 3);
}

#[test]
fn a_word_in_json_may_have_several_meanings() {
    let file = r#"{"mug": "it holds your tea", "saw": ["it cuts the wood", "past of see"]}"#;
    assert_eq!(read(file), ["MUG=it holds your tea", "SAW=it cuts the wood; past of see"]);
}

#[test]
fn a_line_that_stands_out_among_words_with_clues_is_asked_about() {
    let file = entries("W - C").replace("\nwhisk", "\nTools\nwhisk");
    assert_eq!(asked(&file)[2], "WHISK/Tools=It beats your eggs.");
    assert_eq!(read("- **Noun**: a naming word\n- **Verb**: a doing word").len(), 2);
}

#[test]
fn clues_that_only_some_words_have_are_asked_about() {
    let file = "ant,\nbee,it makes honey\ncat,\ndog,it barks at night\neel,";
    assert_eq!(asked(file), ["ANT", "BEE=it makes honey", "CAT", "DOG=it barks at night", "EEL"]);
}
