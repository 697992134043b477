//! Every change is whole or absent, and says which, whatever step of it fails.

use super::faults::{Fault, failing};
use super::*;
use crate::games::Dice;
use crate::phrases::packs::PackName;
use crate::reading::scores::ListedScore;
use crate::records::kept::{PackChange, Workbook};
use crate::store::packs::Version;
use crate::testing::phrase;

fn pack(name: &str) -> PackName {
    PackName::new(name).unwrap()
}

/// Ann is in every kind of file.
fn lived_in() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    start(&mut store, &hilo("first"), 2);
    start(&mut store, &hilo("second"), 1);
    store.leave();
    store.remember(LastSetup::new(&hilo("a").setup, &hilo("a").setup));
    for change in [roster(&["Ann", "Di"]), GroupChange::DealTeams(2), roster(&["Ann", "Bo"])] {
        change_group(&mut store, "4B", change).unwrap();
    }
    let list = |text| PackChange::Replace(crate::testing::pack_of(vec![phrase(text)]));
    for (name, change) in [
        ("mine", list("Star")),
        ("mine", list("Sun")),
        ("once", list("Sky")),
        ("gone", list("Sea")),
        ("gone", PackChange::Remove),
    ] {
        store.change_pack(&pack(name), change).unwrap();
    }
    folder
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let copied = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &copied);
        } else {
            fs::copy(entry.path(), copied).unwrap();
        }
    }
}

/// All that a player can see of the folder.
fn contents(folder: &TempDir) -> String {
    let mut store = open(folder);
    let Overview { scores, mut saves, setups, groups, .. } = store.overview();
    saves.sort_by_key(|save| save.id.to_string());
    let saves: Vec<_> = saves.iter().map(|save| (&save.id, &save.players, save.plays)).collect();
    let history = store.history();
    let games: Vec<_> = history.games::<Record>().unwrap().flatten().map(|game| (game.0, game.1)).collect();
    let added = store.pack_names().unwrap().into_iter().filter(|name| !name.is_bundled());
    let packs: Vec<_> = added.map(|name| (store.pack(&name), name)).collect();
    let previous = store.read(|folder| {
        let names = folder.pack_names(Version::Previous)?;
        names.into_iter().map(|name| Ok((folder.pack_to_change(&name, Version::Previous)?, name))).collect()
    });
    let previous: Vec<_> = previous.unwrap();
    let config = fs::read_to_string(folder.path().join("config.toml")).ok();
    format!("{:?}", (scores, saves, setups, groups, games, packs, previous, config))
}

/// `change` returns whether it says that it was done.
fn is_whole_or_absent(change: impl Fn(&mut Store, &Path) -> bool) {
    let original = lived_in();
    let fresh = || {
        let folder = tempdir().unwrap();
        copy(original.path(), folder.path());
        open(&folder).overview();
        folder
    };
    let folder = fresh();
    let before = contents(&folder);
    assert!(change(&mut open(&folder), folder.path()));
    let after = contents(&folder);
    assert_ne!(before, after);

    for fault in Fault::ALL {
        for step in 0.. {
            let folder = fresh();
            let (is_done, is_reached) = failing(fault, step, || change(&mut open(&folder), folder.path()));
            let expected = if is_done { &after } else { &before };
            let (while_failing, _) = failing(Fault::ForGood, 0, || contents(&folder));
            assert_eq!(&while_failing, expected, "{fault:?} at step {step}, while the disk still fails");
            // The recovery may be cut short too.
            failing(Fault::ForGood, step % 5, || open(&folder).overview());
            assert_eq!(&contents(&folder), expected, "{fault:?} at step {step}");
            if !is_reached {
                assert!(is_done && step > 0, "{fault:?}");
                break;
            }
        }
    }
}

#[test]
fn a_rename_or_a_removal_is_whole_or_absent() {
    let class = open(&lived_in()).groups().unwrap().present[0].id;
    for change in [
        NameChange::Rename { old: name("Ann"), new: name("Zed"), may_merge: false },
        merging(name("Ann"), name("Bo")),
        NameChange::Remove(name("Ann")),
        NameChange::RemoveGroup(name("4B")),
        NameChange::RenamePupil { class, old: name("Ann"), new: name("Zed") },
    ] {
        is_whole_or_absent(|store, _| store.amend(&change).is_ok());
    }
}

#[test]
fn deleting_a_game_or_keeping_a_file_is_whole_or_absent() {
    is_whole_or_absent(|store, _| store.delete_lesson(&hilo("a").id).is_ok());
    let file = crate::testing::pack_of(vec![phrase("Moon")]);
    is_whole_or_absent(|store, _| store.keep_file(&pack("mine"), file.clone()).is_ok());
}

#[test]
fn an_import_is_whole_or_absent() {
    let listed = |who| ListedScore { name: name(who), score: 3, date: None };
    is_whole_or_absent(|store, _| {
        let mut dice = Dice::new(1);
        store.import(["Cy", "Di", "Ed"].map(listed).into(), || GameId::random(&mut dice)).is_ok()
    });
}

#[test]
fn a_new_season_is_whole_or_absent() {
    is_whole_or_absent(|store, _| {
        store.begin_season("Spring".into(), GameId::random(&mut Dice::new(1))).is_ok()
    });
}

#[test]
fn a_discard_is_whole_or_absent() {
    is_whole_or_absent(|store, _| store.discard(&hilo("first").id).is_ok());
}

#[test]
fn a_change_to_a_group_is_whole_or_absent() {
    for change in
        [roster(&["Cy"]), GroupChange::Add(vec![name("Cy")]), GroupChange::Remove, GroupChange::Restore]
    {
        is_whole_or_absent(|store, _| change_group(store, "4B", change.clone()).is_ok());
    }
}

#[test]
fn a_change_to_a_pack_is_whole_or_absent() {
    for (name, change) in [
        ("mine", PackChange::Replace(crate::testing::pack_of(vec![phrase("Moon")]))),
        ("mine", PackChange::Edit { old: None, new: Some(phrase("Moon")) }),
        ("once", PackChange::Rename(pack("yours"))),
        ("mine", PackChange::Remove),
        ("mine", PackChange::Restore),
        ("gone", PackChange::Restore),
    ] {
        is_whole_or_absent(|store, _| store.change_pack(&pack(name), change.clone()).is_ok());
    }
}

#[test]
fn a_workbooks_sheets_are_kept_together_or_not_at_all() {
    let sheets = [("Mine", "Sun"), ("Once", "Moon"), ("New", "Moon")];
    let sheets = sheets
        .map(|(sheet, text)| (sheet.into(), crate::testing::pack_of(vec![phrase(text), phrase("Cloud")])))
        .into();
    let workbook = Workbook { path: "term.ods".into(), prefix: None, sheets };
    is_whole_or_absent(|store, _| store.keep_sheets(&workbook).is_ok());
}

#[test]
fn what_cannot_be_read_is_never_given_as_nothing() {
    let folder = lived_in();
    type Read = fn(&mut Store) -> Result<String, StoreError>;
    let reads: [Read; 4] = [
        |store| store.groups().map(|groups| format!("{groups:?}")),
        |store| store.pack_names().map(|names| format!("{names:?}")),
        |store| store.pack(&pack("mine")).map(|phrases| format!("{phrases:?}")),
        |store| store.scores().map(|scores| format!("{scores:?}")),
    ];
    for (read, fault) in
        reads.into_iter().flat_map(|read| [(read, Fault::ReadOnce), (read, Fault::ReadsForGood)])
    {
        let whole = read(&mut open(&folder)).unwrap();
        for step in 0.. {
            let (result, is_reached) = failing(fault, step, || read(&mut open(&folder)));
            assert!(result.is_err() || result == Ok(whole.clone()), "{fault:?} at step {step}");
            if !is_reached {
                break;
            }
        }
    }
}

#[test]
fn the_phrases_that_were_played_outlast_a_failed_read() {
    let folder = tempdir().unwrap();
    open(&folder).change_played(|played| played.push(1));
    for step in 0..12 {
        failing(Fault::ReadOnce, step, || open(&folder).change_played(|played| played.push(2)));
        assert_eq!(open(&folder).change_played(|played| played[0]), 1, "step {step}");
    }
}

#[test]
fn a_change_to_a_setting_is_whole_or_absent() {
    is_whole_or_absent(|_, folder| write_theme(&folder.join("config.toml")).is_ok());
}

#[test]
fn a_finished_game_counts_once_whichever_step_fails() {
    let game = hilo("last");
    for fault in Fault::ALL {
        for step in 0.. {
            let folder = tempdir().unwrap();
            let mut store = open(&folder);
            play(&mut store, &hilo("a"));
            start(&mut store, &game, game.moves.len());
            let (_, is_reached) = failing(fault, step, || store.finish(game.clone()));
            drop(store);
            assert_eq!(counts(&folder), [2, 2, 0], "{fault:?} at step {step}");
            if !is_reached {
                break;
            }
        }
    }
}

#[test]
fn a_history_of_an_older_format_gets_the_new_header_with_its_next_game() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.jsonl");
    play(&mut open(&folder), &hilo("a"));
    let new = fs::read_to_string(&path).unwrap();
    let (header, games) = new.split_once('\n').unwrap();
    fs::write(&path, format!("{{\"guesscade\":\"history\",\"format_version\":1}}\n{games}")).unwrap();
    play(&mut open(&folder), &hilo("b"));
    assert!(fs::read_to_string(&path).unwrap().starts_with(&format!("{header}\n{games}")));
    assert_eq!(counts(&folder), [2, 2, 0]);
}
