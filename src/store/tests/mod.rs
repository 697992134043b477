mod changes;
pub mod faults;
mod first_tries;
mod names;
mod packs;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::config::{Config, Setting, Theme};
use crate::games::{GameCode, GameKind, Name};
use crate::records::{GroupChange, GroupOrder, LastSetup, NameChange};
use crate::testing::{DAY, defaults, name, played_out, record, seeded, setup};

fn open(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()), || DAY)
}

fn merging(old: Name, new: Name) -> NameChange {
    NameChange::Rename { old, new, may_merge: true }
}

fn roster(names: &[&str]) -> GroupChange {
    GroupChange::Roster(names.iter().copied().map(name).collect())
}

fn change_group(store: &mut Store, group: &str, change: GroupChange) -> Result<(), StoreError> {
    store.change_group(&GroupOrder::new(name(group), change), &GameCode::new("teams")).map(drop)
}

/// With those of its subfolders.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn hilo(code: &str) -> Record {
    played_out(record(setup(GameKind::Hilo, &["Ann"]), code))
}

/// Saves the first `moves` moves of a game.
fn start(store: &mut Store, whole: &Record, moves: usize) {
    store.begin(Record { moves: Default::default(), ..whole.clone() }).unwrap();
    for mv in &whole.moves[..moves] {
        store.save(mv.clone());
    }
}

fn play(store: &mut Store, whole: &Record) {
    start(store, whole, whole.moves.len());
    store.finish(whole.clone());
}

/// Games in the history, scores on the boards, and saves.
fn counts(folder: &TempDir) -> [usize; 3] {
    let mut store = open(folder);
    let overview = store.overview();
    [
        store
            .history()
            .archive(|_| true)
            .unwrap()
            .unwrap()
            .games
            .values()
            .map(|game| game.offsets.len())
            .sum(),
        overview.scores.leaderboards().iter().map(|board| board.scores.len()).sum(),
        overview.saves.len(),
    ]
}

fn save_path(folder: &TempDir, record: &Record) -> PathBuf {
    folder.path().join(format!("saves/{}.jsonl", record.id))
}

#[test]
fn a_game_that_is_open_in_one_window_is_not_offered_in_another() {
    let (folder, game) = (tempdir().unwrap(), hilo("a"));
    let (mut first, mut second) = (open(&folder), open(&folder));
    start(&mut first, &game, 1);
    assert_eq!(second.overview().saves, []);
    assert_eq!(second.resume(&game.id), Err(StoreError::OpenElsewhere));
    first.leave();
    assert_eq!(*second.resume(&game.id).unwrap().moves, game.moves[..1]);
}

#[test]
fn a_damaged_save_keeps_its_moves_up_to_the_damage() {
    let (folder, game) = (tempdir().unwrap(), hilo("first"));
    start(&mut open(&folder), &game, 3);
    let path = save_path(&folder, &game);
    let damaged = fs::read_to_string(&path).unwrap().replace("\"move\":[1,", "\"mo\0e\":[1,");
    fs::write(&path, &damaged).unwrap();

    let mut store = open(&folder);
    assert_eq!(store.overview().saves[0].plays, 1);
    assert!(store.notices().take_new()[0].contains("was damaged"));
    assert_eq!(fs::read_to_string(files::with_suffix(&path, ".damaged-1")).unwrap(), damaged);
    store.overview();
    assert_eq!(store.notices().take_new(), [""; 0]);
}

#[test]
fn without_a_folder_scores_last_until_the_program_ends() {
    let mut store = Store::new(None, || DAY);
    play(&mut store, &hilo("a"));
    assert_eq!(store.overview().scores.leaderboards()[1].scores.len(), 1);
    assert!(
        store.notices().saving() == Saving::No && store.notices().take_new()[0].starts_with("Not saving")
    );
}

fn plays_saved(folder: &TempDir) -> Vec<usize> {
    open(folder).overview().saves.iter().map(|save| save.plays).collect()
}

#[test]
fn each_outage_is_announced_and_the_next_move_saves_the_whole_game() {
    let (folder, game) = (tempdir().unwrap(), hilo("first"));
    let (mut store, saves) = (open(&folder), folder.path().join("saves"));
    fs::write(&saves, "in the way").unwrap();
    start(&mut store, &game, 0);
    for mv in &game.moves[..3] {
        if saves.is_file() {
            fs::remove_file(&saves).unwrap();
        } else {
            fs::remove_dir_all(&saves).and_then(|()| fs::write(&saves, "in the way")).unwrap();
        }
        store.save(mv.clone());
    }
    let told: Vec<String> = store.notices().take_new().iter().map(|notice| notice[..6].into()).collect();
    assert_eq!(told, ["Not sa", "Saving", "Not sa", "Saving"]);
    drop(store);
    assert_eq!(plays_saved(&folder), [3]);
}

#[test]
fn a_game_that_ends_in_an_outage_counts_when_it_is_over() {
    let folder = tempdir().unwrap();
    let (mut store, obstacles) =
        (open(&folder), ["saves", "history.jsonl/x"].map(|name| folder.path().join(name)));
    fs::write(&obstacles[0], "").and_then(|()| fs::create_dir_all(&obstacles[1])).unwrap();
    play(&mut store, &hilo("a"));
    fs::remove_file(&obstacles[0]).and_then(|()| fs::remove_dir_all(obstacles[1].parent().unwrap())).unwrap();
    start(&mut store, &hilo("first"), 1);
    assert_eq!((counts(&folder), store.notices().saving()), ([1, 1, 0], Saving::Yes));
}

#[test]
fn the_whole_game_is_saved_in_a_folder_that_was_swapped_or_deleted() {
    for is_swapped in [true, false] {
        let (folder, game) = (tempdir().unwrap(), hilo("first"));
        let (mut store, path) = (open(&folder), save_path(&folder, &game));
        start(&mut store, &game, 1);
        let earlier = fs::read(&path).unwrap();
        store.save(game.moves[1].clone());
        fs::remove_dir_all(folder.path()).unwrap();
        if is_swapped {
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, earlier)).unwrap();
        }
        store.save(game.moves[2].clone());
        assert!(plays_saved(&folder).is_empty(), "it is still this window's game");
        drop(store);
        assert_eq!(plays_saved(&folder), [3]);
    }
}

#[test]
fn a_game_finished_while_the_folder_is_held_counts_once_it_is_free() {
    for is_same_launch in [true, false] {
        let folder = tempdir().unwrap();
        let held = lock::Lock::try_take(&folder.path().join("lock")).unwrap();
        let mut store = Store { patience: Patience::Frame, ..open(&folder) };
        play(&mut store, &hilo("a"));
        assert_eq!((store.notices().saving(), store.catch_up()), (Saving::Waiting, None));
        assert_eq!(store.overview().scores.leaderboards()[1].scores.len(), 1);
        drop(held);
        assert!(
            !is_same_launch || (store.catch_up().is_some() && folder.path().join("history.jsonl").exists())
        );
        assert_eq!(counts(&folder), [1, 1, 0]);
    }
}

#[test]
fn a_restored_save_does_not_count_again() {
    let (folder, game) = (tempdir().unwrap(), hilo("first"));
    let mut store = open(&folder);
    let backups = [2, game.moves.len()].map(|moves| {
        start(&mut store, &game, moves);
        fs::read(save_path(&folder, &game)).unwrap()
    });
    store.finish(game.clone());
    for code in 0..40 {
        play(&mut store, &hilo(&code.to_string()));
    }
    for backup in backups {
        fs::write(save_path(&folder, &game), backup).unwrap();
        if store.resume(&game.id).is_ok() {
            for mv in &game.moves[2..] {
                store.save(mv.clone());
            }
            store.finish(game.clone());
        }
        assert_eq!(counts(&folder), [41, 10, 0]);
    }
}

#[test]
fn joined_histories_count_each_game_once_even_if_they_cannot_be_mended() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    for code in 0..6 {
        play(&mut open(&folder), &hilo(&code.to_string()));
    }
    for code in 3..9 {
        play(&mut open(&other), &hilo(&code.to_string()));
    }
    let [own, others] = [&folder, &other].map(|folder| folder.path().join("history.jsonl"));
    fs::write(&own, [fs::read(&own).unwrap(), fs::read(others).unwrap()].concat()).unwrap();
    let held = lock::Lock::try_take(&folder.path().join("lock")).unwrap();
    let mut store = Store { patience: Patience::Frame, ..open(&folder) };
    assert_eq!(
        store.history().archive(|_| true).unwrap().unwrap().games[&GameKind::Hilo].players[0].played,
        9
    );
    drop(held);
    store.overview();
    assert!(store.notices().take_new().last().unwrap().contains("held some games twice. Each counts once"));
    assert_eq!(counts(&folder), [9, 9, 0]);
}

#[cfg(unix)]
#[test]
fn a_history_behind_a_broken_link_is_not_replaced_and_its_games_wait() {
    let (folder, drive) = (tempdir().unwrap(), tempdir().unwrap());
    play(&mut open(&folder), &hilo("a"));
    let (link, target) = (folder.path().join("history.jsonl"), drive.path().join("history.jsonl"));
    let history = fs::read(&link).unwrap();
    fs::remove_file(&link).and_then(|()| std::os::unix::fs::symlink(&target, &link)).unwrap();
    let mut store = open(&folder);
    store.overview();
    assert!(store.notices().take_new()[0].contains("link whose target is missing"));
    play(&mut store, &hilo("b"));
    assert!(link.is_symlink() && !target.exists());
    fs::write(target, history).unwrap();
    assert_eq!(counts(&folder), [2, 2, 0]);
}

#[cfg(unix)]
#[test]
fn a_new_data_folder_is_private() {
    let home = tempdir().unwrap();
    play(&mut Store::new(Some(home.path().join("data")), || DAY), &hilo("a"));
    let mode =
        std::os::unix::fs::PermissionsExt::mode(&home.path().join("data").metadata().unwrap().permissions());
    assert_eq!(mode & 0o777, 0o700);
}

#[cfg(unix)]
#[test]
fn in_a_shared_folder_new_and_old_data_files_are_private_and_nothing_else_is_touched() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let open_to_all =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let is_private = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o077 == 0;
    open_to_all(folder.path(), 0o755);
    let mut store = open(&folder);
    play(&mut store, &hilo("a"));
    start(&mut store, &hilo("first"), 1);
    change_group(&mut store, "4B", roster(&["Ann"])).unwrap();
    files::copy_aside(&folder.path().join("groups.jsonl")).unwrap();
    let mut data = files_in(folder.path());
    assert!(data.len() > 5 && data.iter().all(is_private));

    data.retain(|path| !path.ends_with("lock") && path.extension().unwrap() != "lock");
    let others = [folder.path().join("notes.jsonl"), folder.path().into()];
    fs::write(&others[0], "").unwrap();
    for path in data.iter().chain(&others[..1]) {
        open_to_all(path, 0o644);
    }
    open(&folder);
    assert!(data.iter().all(is_private) && !others.iter().any(is_private));
}

#[test]
fn a_pack_is_found_whether_its_name_is_composed_or_not() {
    let (folder, name) =
        (tempdir().unwrap(), crate::phrases::packs::PackName::new("E\u{301}te\u{301}").unwrap());
    open(&folder)
        .change_pack(
            &name,
            crate::records::kept::PackChange::Replace(crate::testing::pack_of(vec![crate::testing::phrase(
                "Sun",
            )])),
        )
        .unwrap();
    let [from, to] =
        ["été", "e\u{301}te\u{301}"].map(|stem| folder.path().join(format!("packs/{stem}.jsonl")));
    fs::rename(from, to).unwrap();
    assert_eq!(open(&folder).packs().pop().map(|pack| (pack.name, pack.phrases)), Some((name, 1)));
}

fn write_theme(path: &Path) -> color_eyre::Result<()> {
    let mut config: Config = defaults();
    config.theme = Theme::Neon;
    config_file::write(Some(path), Setting::Theme, &config)
}

#[test]
fn changing_a_setting_keeps_the_rest_of_the_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "# mine\r\ntheme   = 'light' # for the sun\r\nunknown = 1\r\n").unwrap();
    write_theme(&path).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\r\ntheme   = \"neon\" # for the sun\r\nunknown = 1\r\n"
    );

    for unreadable in ["theme = ", "ascii = 3", "format_version = 2"] {
        fs::write(&path, unreadable).unwrap();
        assert!(write_theme(&path).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), unreadable);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_config_stays_a_link() {
    let folder = tempdir().unwrap();
    let (link, target) = (folder.path().join("link.toml"), folder.path().join("dotfiles.toml"));
    std::os::unix::fs::symlink("dotfiles.toml", &link).unwrap();
    for _missing_then_there in 0..2 {
        write_theme(&link).unwrap();
        assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("neon"));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn damage_to_any_one_file_loses_no_score_and_is_never_deleted(file in 0..4usize, at: prop::sample::Index, junk in prop::option::of(any::<Vec<u8>>())) {
        let (folder, unfinished) = (tempdir().unwrap(), hilo("first"));
        let mut store = open(&folder);
        for code in ["a", "b", "c"] {
            play(&mut store, &hilo(code));
        }
        start(&mut store, &unfinished, 2);
        store.remember(LastSetup::new(&unfinished.setup, &unfinished.setup));
        let scores = store.overview().scores;
        drop(store);

        let named = ["history.jsonl", "scores.jsonl", "setups.jsonl"].get(file);
        let path = named.map_or(save_path(&folder, &unfinished), |name| folder.path().join(name));
        let mut bytes = fs::read(&path).unwrap();
        let at = at.index(bytes.len());
        match junk {
            Some(junk) => drop(bytes.splice(at..at, [b"\0".to_vec(), junk].concat())),
            None => bytes.truncate(at),
        }
        fs::write(&path, &bytes).unwrap();

        let recovered = open(&folder).overview().scores;
        prop_assert_eq!(recovered.leaderboards(), scores.leaderboards());
        let kept = [files::with_suffix(&path, ".damaged-1"), path].into_iter().any(|path| fs::read(path).is_ok_and(|kept| kept == bytes));
        prop_assert!(kept);
        play(&mut open(&folder), &hilo("d"));
        let [games, on_leaderboards, _] = counts(&folder);
        prop_assert!(on_leaderboards == 4 && (games == 4 || file == 0));
    }
}
