//! The names of players and packs, as the files keep them.

use super::*;
use crate::games::Player;
use crate::phrases::packs::{PackChange, PackName};
use crate::records::{Amended, Amendment, Setup};
use crate::testing::{name, phrase};
use crate::text::joined;

#[test]
fn making_two_players_one_leaves_nobody_twice_in_a_group_setup_or_save() {
    let folder = tempdir().unwrap();
    let (mut store, class) = (open(&folder), ["Ann", "Anne", "Cy"].map(name));
    let race = record(setup(GameKind::Race, &["Ann", "Anne"]), "race");
    let teams = Setup::new(GameKind::Match, Player::teams(3, &class));
    start(&mut store, &race, 0);
    store.leave();
    store.keep_group(crate::records::Group::new(name("4B"), class.into())).unwrap();
    [&race.setup, &teams].into_iter().for_each(|setup| store.remember(LastSetup::new(setup, setup)));

    let amended = store.amend(&Amendment { old: name("Anne"), new: name("ann") }).unwrap();
    assert_eq!(amended, Amended { is_found: true, saves: 1, copies: Vec::new() });
    let overview = store.overview();
    let names = |players: &[Player]| joined(players.iter().flat_map(Player::names), " ");
    assert_eq!(overview.groups[0].members, ["Ann", "Cy"].map(name));
    assert_eq!([0, 1].map(|at| names(&overview.setups[at].players)), ["Ann", "Team 1 Ann Team 3 Cy"]);
    assert_eq!(names(&store.resume(&race.id).unwrap().players()), "Ann Anne");
}

#[test]
fn a_removal_names_every_file_that_keeps_the_name() {
    let folder = tempdir().unwrap();
    let (mut store, mut other_window) = (open(&folder), open(&folder));
    play(&mut store, &hilo("a"));
    start(&mut other_window, &hilo("first"), 1);
    let history = folder.path().join("history.jsonl");
    fs::write(&history, fs::read_to_string(&history).unwrap() + "{\"name\":\"ANN\",\n").unwrap();

    let amended = store.amend(&Amendment::removing(name("Ann"))).unwrap();
    let copies = vec![files::with_suffix(&history, ".damaged-1")];
    assert_eq!(amended, Amended { is_found: true, saves: 1, copies });
    assert!(!fs::read_to_string(&history).unwrap().to_lowercase().contains("\"ann\""));
}

#[test]
fn a_pack_under_a_name_that_windows_reserves_gets_a_safe_file() {
    let folder = tempdir().unwrap();
    for (typed, file) in
        [("CON", "con_"), ("com1", "com1_"), ("Lpt²", "lpt²_"), ("comb", "comb"), ("com", "com")]
    {
        let name = PackName::new(typed).unwrap();
        open(&folder).change_pack(&name, PackChange::Replace(vec![phrase("Sun")])).unwrap();
        assert!(folder.path().join(format!("packs/{file}.jsonl")).exists(), "{typed}");
        assert_eq!(open(&folder).pack(&name).len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_pack_that_was_added_can_be_listed_read_and_removed(typed in "[İaẞΣǅ한 .\u{301}\u{307}𐐀-]{1,60}|\\PC{1,60}") {
        let Some(name) = PackName::new(&typed) else { return Ok(()) };
        prop_assert_eq!(PackName::new(name.as_str()), Some(name.clone()));
        let folder = tempdir().unwrap();
        let mut store = open(&folder);
        store.change_pack(&name, PackChange::Replace(vec![phrase("Sun")])).unwrap();
        prop_assert_eq!(store.pack_names().pop(), Some(name.clone()));
        prop_assert_eq!(store.pack(&name).len(), 1);
        store.change_pack(&name, PackChange::Remove).unwrap();
        prop_assert!(!store.pack_names().contains(&name));
    }
}

#[test]
fn nobody_can_claim_the_scores_of_those_who_were_removed() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    store.amend(&Amendment::removing(name("Ann"))).unwrap();
    for old in ["(removed)", "(Removed)"] {
        assert!(!store.amend(&Amendment { old: name(old), new: name("Bo") }).unwrap().is_found);
    }
}
