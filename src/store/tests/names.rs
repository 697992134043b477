//! The names of players and packs, as the files keep them.

use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::games::Player;
use crate::phrases::packs::PackName;
use crate::records::kept::PackChange;
use crate::records::{Finding, Setup};
use crate::testing::phrase;
use crate::text::joined;

#[test]
fn making_two_players_one_leaves_nobody_twice_in_a_group_setup_or_save() {
    let folder = tempdir().unwrap();
    let (mut store, class) = (open(&folder), ["Ann", "Anne", "Cy"].map(name));
    let race = record(setup(GameKind::Race, &["Ann", "Anne"]), "race");
    let teams = Setup::new(GameKind::Match, Player::teams(3, &class));
    start(&mut store, &race, 0);
    store.save(Move::Hint);
    store.leave();
    change_group(&mut store, "4B", GroupChange::Roster(class.into())).unwrap();
    for setup in [&race.setup, &teams] {
        store.remember(LastSetup::new(setup, setup));
    }

    let amended = store.amend(&merging(name("Anne"), name("ann"))).unwrap();
    assert_eq!((amended.finding, amended.saves), (Finding::Changed, 1));
    let overview = store.overview();
    let names = |players: &[Player]| joined(players.iter().flat_map(Player::names), " ");
    assert_eq!(overview.groups.present[0].names(), ["Ann", "Cy"].map(name));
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

    let amended = store.amend(&NameChange::Remove(name("Ann"))).unwrap();
    let copies = vec![files::with_suffix(&history, ".damaged-1")];
    assert_eq!((amended.finding, amended.open_games, amended.copies), (Finding::Changed, 1, copies));
    assert!(!fs::read_to_string(&history).unwrap().to_lowercase().contains("\"ann\""));
}

#[test]
fn a_pack_under_a_name_that_windows_reserves_gets_a_safe_file() {
    let folder = tempdir().unwrap();
    for (typed, file) in
        [("CON", "con_"), ("com1", "com1_"), ("Lpt²", "lpt²_"), ("comb", "comb"), ("com", "com")]
    {
        let name = PackName::new(typed).unwrap();
        open(&folder)
            .change_pack(&name, PackChange::Replace(crate::testing::pack_of(vec![phrase("Sun")])))
            .unwrap();
        assert!(folder.path().join(format!("packs/{file}.jsonl")).exists(), "{typed}");
        assert_eq!(open(&folder).pack(&name).unwrap().len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_pack_is_known_by_its_name_however_a_file_system_spells_it(typed in "[İaẞΣǅ한 .\u{301}\u{307}𐐀-]{1,60}|\\PC{1,60}") {
        let Some(name) = PackName::new(&typed) else { return Ok(()) };
        for stem in [name.file_stem(), name.file_stem().nfd().collect()] {
            prop_assert_eq!(PackName::new(&stem), Some(name.clone()));
        }
    }

    /// macOS refuses a file name with a character that is newer than its Unicode, so these are all old.
    #[test]
    fn a_pack_that_was_added_can_be_listed_read_and_removed(typed in "[İaẞΣǅ한éя小 .\u{301}\u{307}𐐀-]{1,60}") {
        let Some(name) = PackName::new(&typed) else { return Ok(()) };
        let folder = tempdir().unwrap();
        let mut store = open(&folder);
        store.change_pack(&name, PackChange::Replace(crate::testing::pack_of(vec![phrase("Sun")]))).unwrap();
        prop_assert_eq!(store.pack_names().unwrap().pop(), Some(name.clone()));
        prop_assert_eq!(store.pack(&name).unwrap().len(), 1);
        store.change_pack(&name, PackChange::Remove).unwrap();
        prop_assert!(!store.pack_names().unwrap().contains(&name));
    }
}

#[test]
fn nobody_can_claim_the_scores_of_those_who_were_removed() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    store.amend(&NameChange::Remove(name("Ann"))).unwrap();
    for old in ["(removed)", "(Removed)"] {
        assert_eq!(store.amend(&merging(name(old), name("Bo"))).unwrap().finding, Finding::Nobody);
    }
}

fn files_with(text: &str, folder: &TempDir) -> Vec<PathBuf> {
    files_in(folder.path())
        .into_iter()
        .filter(|path| fs::read_to_string(path).unwrap().contains(text))
        .collect()
}

#[test]
fn a_game_in_another_window_does_not_bring_a_name_back_however_it_ends() {
    let game = hilo("first");
    let endings: [fn(Store, &Record); 3] = [
        |mut store, game| assert!(store.finish(game.clone()).unwrap().outcome.players[0].name != name("Ann")),
        |mut store, _| store.close(),
        |store, _| drop(store),
    ];
    for (ending, is_killed) in endings.into_iter().zip([false, false, true]) {
        for change in [NameChange::Remove(name("Ann")), merging(name("Ann"), name("Zed"))] {
            let folder = tempdir().unwrap();
            let mut other_window = open(&folder);
            start(&mut other_window, &game, 1);
            assert_eq!(open(&folder).amend(&change).unwrap().finding, Finding::Changed);
            other_window.save(game.moves[1].clone());
            ending(other_window, &game);
            if is_killed {
                open(&folder).overview();
            }
            assert_eq!(files_with("Ann", &folder), [] as [PathBuf; 0]);
            let [games, _, saves] = counts(&folder);
            assert_eq!(games + saves, 1);
        }
    }
}

#[test]
fn a_removed_name_leaves_the_previous_versions_too() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    for (group, change) in [
        ("4B", roster(&["Ann", "Bo"])),
        ("4B", roster(&["Ann", "Cy"])),
        ("Chess", roster(&["Ann", "Di"])),
        ("Chess", GroupChange::Remove),
        ("5C", roster(&["Ed"])),
    ] {
        change_group(&mut store, group, change).unwrap();
    }
    assert_eq!(store.amend(&NameChange::Remove(name("ann"))).unwrap().groups, [name("4B")]);
    assert_eq!(files_with("Ann", &folder), [] as [PathBuf; 0]);
    change_group(&mut store, "Chess", GroupChange::Restore).unwrap();
    assert_eq!(store.groups().unwrap().called(&name("chess")).unwrap().names(), [name("Di")]);
}

#[test]
fn a_class_takes_its_pupils_names_with_it_unless_another_has_them() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    for (group, names) in [("4B", ["Ann", "Cy"]), ("4B", ["Bo", "Di"]), ("Chess", ["Bo", "Ed"])] {
        change_group(&mut store, group, roster(&names)).unwrap();
    }
    let amended = store.amend(&NameChange::RemoveGroup(name("4b"))).unwrap();
    assert_eq!((joined(amended.names, " "), amended.spared), ("Di Ann Cy".into(), vec![name("Bo")]));
    assert!(
        ["Ann", "Cy", "Di", "4B"].iter().all(|gone| files_with(&format!("\"{gone}\""), &folder).is_empty())
    );
    assert_eq!(store.groups().unwrap().present[0].names(), ["Bo", "Ed"].map(name));
}

#[test]
fn a_rename_onto_a_name_that_is_anywhere_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    play(
        &mut store,
        &Record {
            origin: crate::records::Origin::Seed,
            ..played_out(record(setup(GameKind::Hilo, &["Bo"]), "b"))
        },
    );
    start(&mut store, &record(setup(GameKind::Hilo, &["Cy"]), "c"), 0);
    change_group(&mut store, "4B", roster(&["Di"])).unwrap();
    let mut rename = |old, new| {
        store.amend(&NameChange::Rename { old: name(old), new: name(new), may_merge: false }).unwrap().finding
    };
    assert_eq!(["bo", "Cy", "Di"].map(|new| rename("Ann", new)), [Finding::WouldMerge; 3]);
    assert_eq!(
        [rename("Zed", "Bo"), rename("Ann", "ANN"), rename("Ann", "Ed")],
        [Finding::Nobody, Finding::Changed, Finding::Changed]
    );
}
