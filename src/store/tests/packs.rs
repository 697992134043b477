//! No pack is lost to an update, a removal or another workbook.

use super::*;
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::records::kept::{PackChange, Workbook};
use crate::testing::phrase;
use crate::text::joined;

fn list(words: &str) -> Vec<Phrase> {
    words.split(' ').map(phrase).collect()
}

fn pack(name: &str) -> PackName {
    PackName::new(name).unwrap()
}

fn words(store: &mut Store, name: &str) -> String {
    joined(store.pack(&pack(name)).unwrap().iter().map(Phrase::text), " ")
}

/// Its sheets are Week 1, Week 2 and so on. Gives the names of their packs.
fn add_workbook(store: &mut Store, path: &str, weeks: &[&str]) -> String {
    let sheets = (1..)
        .zip(weeks)
        .map(|(week, words)| (format!("Week {week}"), crate::testing::pack_of(list(words))))
        .collect();
    let kept = store.keep_sheets(&Workbook { path: path.into(), prefix: None, sheets }).unwrap();
    joined(kept.into_iter().map(|(name, _)| name), " ")
}

#[test]
fn the_previous_version_outlasts_the_same_file_again_an_edit_and_a_new_name() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    let mut change = |name, change| store.change_pack(&pack(name), change).unwrap();
    change("w", PackChange::Replace(crate::testing::pack_of(list("ant bee cat"))));
    let new = vec![phrase("ant").with_clue("small"), phrase("dog")];
    let turnover = change("w", PackChange::Replace(crate::testing::pack_of(new.clone())));
    assert_eq!([turnover.came, turnover.went, turnover.changed], [1, 2, 1]);
    change("w", PackChange::Replace(crate::testing::pack_of(new)));
    change("w", PackChange::Edit { old: None, new: Some(phrase("eel")) });
    change("w", PackChange::Rename(pack("x")));
    for expected in ["ANT BEE CAT", "ANT DOG EEL"] {
        store.change_pack(&pack("x"), PackChange::Restore).unwrap();
        assert_eq!(words(&mut store, "x"), expected);
    }
}

#[test]
fn a_pack_is_not_renamed_onto_one_that_another_window_has_added() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    for name in ["ant", "bee"] {
        store.change_pack(&pack(name), PackChange::Replace(crate::testing::pack_of(list(name)))).unwrap();
    }
    let renamed = store.change_pack(&pack("ant"), PackChange::Rename(pack("bee")));
    assert_eq!(
        (renamed, words(&mut store, "bee")),
        (Err(StoreError::PackIsTaken(pack("bee"))), "BEE".into())
    );
}

#[test]
fn each_workbook_updates_its_own_packs_and_no_others() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    assert_eq!(add_workbook(&mut store, "french/term.ods", &["chat chien"]), "week-1");
    assert_eq!(add_workbook(&mut store, "spanish/term.ods", &["gato", "toro"]), "term-week-1 term-week-2");
    assert_eq!(add_workbook(&mut store, "set 2/term.ods", &["chat chien poule"]), "2-week-1");
    assert_eq!(add_workbook(&mut store, "copy/term.ods", &["chat chien"]), "week-1");
    assert_eq!(add_workbook(&mut store, "spanish/term.ods", &["perro", "toro"]), "term-week-1 term-week-2");
    assert_eq!(["week-1", "term-week-1"].map(|name| words(&mut store, name)), ["CHAT CHIEN", "PERRO"]);
}

#[test]
fn a_pack_of_unknown_origin_is_updated_only_by_a_sheet_that_keeps_most_of_it() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    store
        .change_pack(&pack("week-1"), PackChange::Replace(crate::testing::pack_of(list("chat chein poule"))))
        .unwrap();
    assert_eq!(add_workbook(&mut store, "spanish.ods", &["gato chat"]), "spanish-week-1");
    assert_eq!(add_workbook(&mut store, "french.ods", &["chat chien poule"]), "week-1");
}
