//! Typed answers, and the verdicts that are stored with them.

use super::judged;
use crate::games::plan::WordOrder;
use crate::games::teaching::Direction;
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::games::{ClueTiming, Game, GameCode, GameKind, Move, Seat, Verdict};
use crate::phrases::packs::{self, PackName};
use crate::phrases::{Language, Phrase};
use crate::records::{GameId, Origin, Record, Setup, Source, dealer};
use crate::testing::setup;

/// The game, as it comes back from a save, at the moment when the first entry of `list` is to be answered.
fn asking(setup: Setup, list: &[(&str, &str)]) -> Game {
    let game = unbuzzed(setup, list);
    game.apply(&Move::Buzz(Seat(0))).map_or(game, |(game, _)| game)
}

fn unbuzzed(mut setup: Setup, list: &[(&str, &str)]) -> Game {
    let entry =
        |&(word, clue): &(&str, &str)| Phrase::entry(word, "", Language::Unstated).unwrap().with_clue(clue);
    let pool: Vec<Phrase> = list.iter().map(entry).collect();
    (setup.phrases, setup.plan.order) = (Source::File("list".into()), WordOrder::InOrder);
    let game = |code: usize| {
        let (id, code) = (GameId::try_from("a".to_owned()).unwrap(), GameCode::new(&code.to_string()));
        let record =
            dealer::new_record(id, code, Origin::Seed, setup.clone(), &pool, &Default::default()).unwrap();
        serde_json::from_value::<Record>(serde_json::to_value(record).unwrap()).unwrap().opening().unwrap()
    };
    let is_wanted =
        |game: &Game| setup.game == GameKind::Lesson || game.phrases()[0].text() == pool[0].text();
    (0..).map(game).find(is_wanted).unwrap()
}

fn lesson() -> Setup {
    setup(GameKind::Lesson, &["Ann"])
}

fn toss_up(clues: ClueTiming) -> Setup {
    Setup { clues, ..setup(GameKind::Tossup, &["Ann"]) }
}

/// Those of `typed` that score.
fn right<'a>(game: &Game, typed: &[&'a str]) -> Vec<&'a str> {
    let scores = |typed: &&str| game.apply(&judged(game, typed)).unwrap().0.view().points()[0] > 0;
    typed.iter().copied().filter(scores).collect()
}

#[test]
fn a_replay_takes_the_stored_verdict_and_an_old_answer_gets_the_old_judge() {
    let game = asking(lesson(), &[("ёжик", "hedgehog")]);
    let points = |mv: Move| game.apply(&mv).unwrap().0.view().points()[0];
    assert_eq!(points(Move::Answer("ёжик".into(), Verdict::Wrong)), 0);
    assert_eq!(points(Move::Answer("кот".into(), Verdict::Right)), 100);
    assert_eq!([Move::Solve("ежик".into()), judged(&game, "ежик")].map(points), [0, 100]);
}

#[test]
fn each_part_is_right_in_a_lesson_and_on_no_other_board() {
    let list = [("to watch, to look (at, over); to see", "regarder")];
    let typed = ["to watch", "to look", "to see; to watch", "to watch, to eat", "over", "to"];
    assert_eq!(right(&asking(lesson(), &list), &typed), typed[..3]);
    assert!(right(&asking(toss_up(ClueTiming::Start), &list), &typed).is_empty());
    assert_eq!(right(&asking(lesson(), &[("Hund, der", "dog")]), &["der Hund", "Hund"]).len(), 2);
    for (entry, part) in [("Apfel, der", "der"), ("Hello, how are you?", "hello"), ("Haus, n.", "n")] {
        assert!(right(&asking(lesson(), &[(entry, "x")]), &[part]).is_empty(), "{entry}");
    }
}

#[test]
fn a_synonym_is_right_while_its_clue_shows_and_few_words_have_that_clue() {
    let (list, typed) =
        ([("couch", "A seat"), ("sofa", "a seat"), ("stool", "a low seat")], ["sofa", "stool"]);
    assert_eq!(right(&asking(toss_up(ClueTiming::Start), &list), &typed), ["sofa"]);
    assert!(right(&asking(toss_up(ClueTiming::Never), &list), &typed).is_empty());
    let animals = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"].map(|word| (word, "an animal"));
    assert_eq!(right(&asking(lesson(), &animals), &["ant", "bee"]), ["ant"]);
}

#[test]
fn accents_matter_only_where_they_make_another_word_of_the_list() {
    let typed = ["ou", "où", "oû"];
    assert_eq!(right(&asking(lesson(), &[("ou", "or")]), &typed), typed);
    assert_eq!(right(&asking(lesson(), &[("ou", "or"), ("où", "where")]), &typed), ["ou", "oû"]);
    assert_eq!(right(&asking(lesson(), &[("всё", "everything"), ("все", "all")]), &["всё", "все"]), ["всё"]);
}

#[test]
fn a_reversed_lesson_takes_each_meaning_of_a_word() {
    let mut reversed = lesson();
    reversed.choices.teaching.direction = Direction::Reversed;
    let game = asking(reversed, &[("la pêche", "peach"), ("la pêche", "fishing"), ("la poire", "pear")]);
    assert_eq!(right(&game, &["peach", "fishing", "pear"]), ["peach", "fishing"]);
    assert_eq!(game.phrases()[0].clue(), Some("la pêche"));
}

fn verdicts<const N: usize>(game: &Game, typed: [&str; N]) -> [Verdict; N] {
    typed.map(|typed| match judged(game, typed) {
        Move::Answer(_, verdict) => verdict,
        other => panic!("{other:?}"),
    })
}

#[test]
fn to_and_the_may_be_left_out_but_not_swapped_and_a_foreign_article_stays() {
    let mut reversed = lesson();
    reversed.choices.teaching.direction = Direction::Reversed;
    let typed = ["book", "to book", "the book", "to"];
    for game in
        [asking(reversed.clone(), &[("réserver", "to book")]), asking(lesson(), &[("to book", "réserver")])]
    {
        assert_eq!(right(&game, &typed), typed[..2]);
    }
    assert_eq!(right(&asking(reversed, &[("un chien", "a dog")]), &["dog", "a"]), ["dog"]);
    assert_eq!(right(&asking(lesson(), &[("dog", "chien")]), &["the dog"]), ["the dog"]);
    for (entry, bare) in [("le chien", "chien"), ("a casa", "casa"), ("thé vert", "vert")] {
        assert!(right(&asking(lesson(), &[(entry, "x")]), &[bare]).is_empty(), "{entry}");
    }
}

#[test]
fn only_a_lesson_minds_accents() {
    use Verdict::{Accents, Right, Wrong};
    let (list, typed) =
        ([("le collège", "the school")], ["Le Collège", "le college", "le collégé", "le colège"]);
    assert_eq!(verdicts(&asking(lesson(), &list), typed), [Right, Accents, Accents, Wrong]);
    assert_eq!(verdicts(&asking(toss_up(ClueTiming::Start), &list), typed), [Right, Right, Right, Wrong]);
    assert_eq!(verdicts(&asking(lesson(), &[("l'œuf (m.)", "egg")]), ["l'oeuf", "l’œuf"]), [Right; 2]);
    assert_eq!(
        verdicts(&asking(lesson(), &[("élève", "")]), ["lv", "élève", "eleve"]),
        [Right, Right, Accents]
    );
}

#[test]
fn a_slip_is_forgiven_unless_it_makes_another_word() {
    let cases: [(&str, &[&str], &[&str]); 6] = [
        ("party hat", &["pardy hat", "partyhta", "pardy hatt"], &["party cat", "pardy cat", "pardi hatt"]),
        ("belly button", &["bely buton"], &["jelly mutton", "belly mutton", "bellymutton", "jellybutton"]),
        ("butterfly", &["buter fly", "butterflie"], &["buttercup"]),
        ("don't be late", &["dont be laet"], &["won't be late"]),
        ("cat", &[], &["kat"]),
        ("le parapluie", &[], &["le paraplui"]),
    ];
    for (phrase, slips, other_words) in cases {
        let mut game = asking(toss_up(ClueTiming::Never), &[(phrase, "")]);
        assert_eq!(right(&game, &[slips, other_words].concat()), slips, "{phrase}");
        // The same holds with one tile to go.
        let all_but_one =
            Move::Elapse((game.view().board().unwrap().letters() as u32 - 1) * MILLISECONDS_A_TILE);
        game = unbuzzed(toss_up(ClueTiming::Never), &[(phrase, "")]).apply(&all_but_one).unwrap().0;
        assert_eq!(right(&game.apply(&Move::Buzz(Seat(0))).unwrap().0, slips), slips, "{phrase}");
    }
}

#[test]
fn every_phrase_for_children_is_english_enough_to_forgive_a_slip() {
    let unforgiving = |phrase: &&Phrase| {
        let game = asking(toss_up(ClueTiming::Never), &[(phrase.text(), "")]);
        phrase.letters().count() > 3 && right(&game, &[&format!("{}q", phrase.text())]).is_empty()
    };
    let all = packs::bundled(&PackName::for_children()).unwrap();
    assert_eq!(all.iter().filter(unforgiving).map(Phrase::text).collect::<Vec<_>>(), [""; 0]);
}
