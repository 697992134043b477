use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::config::{Config, Setting, Theme};
use crate::dice::Dice;
use crate::games::GameKind;
use crate::records::{LastSetup, Origin};
use crate::testing::{DAY, defaults, played_out, record, seeded, setup};

fn open(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().into()), || DAY)
}

fn spare_id() -> GameId {
    GameId::random(&mut Dice::new(0))
}

fn hilo(code: &str) -> Record {
    played_out(record(setup(GameKind::Hilo, &["Ann"]), code))
}

/// Saves the first `moves` moves of a game.
fn start(store: &mut Store, whole: &Record, moves: usize) {
    store.begin(Record { moves: Vec::new(), ..whole.clone() }, spare_id()).unwrap();
    whole.moves[..moves].iter().for_each(|mv| store.save(mv.clone()));
}

fn play(store: &mut Store, whole: &Record) {
    start(store, whole, whole.moves.len());
    store.finish(&Outcome::of(whole, || DAY).unwrap(), whole);
}

/// Games in the history, scores on the boards, and saves.
fn counts(folder: &TempDir) -> [usize; 3] {
    let mut store = open(folder);
    let overview = store.overview();
    [
        store.archive().games.len(),
        overview.scores.boards().iter().map(|board| board.scores.len()).sum(),
        overview.saves.len(),
    ]
}

fn save_path(folder: &TempDir, record: &Record) -> PathBuf {
    folder.path().join(format!("saves/{}.jsonl", record.id))
}

#[test]
fn a_game_counts_once_whichever_step_of_its_ending_was_the_last() {
    let files = |folder: &TempDir, game: &Record| {
        [folder.path().join("history.jsonl"), folder.path().join("scores.jsonl"), save_path(folder, game)]
    };
    for steps_done in 0..=3 {
        let (folder, game) = (tempdir().unwrap(), hilo("second"));
        let mut store = open(&folder);
        play(&mut store, &hilo("first"));
        start(&mut store, &game, game.moves.len());
        let before = files(&folder, &game).map(|path| fs::read(path).unwrap());
        store.finish(&Outcome::of(&game, || DAY).unwrap(), &game);
        for (path, bytes) in files(&folder, &game).into_iter().zip(before).skip(steps_done) {
            fs::write(path, bytes).unwrap();
        }
        assert_eq!(counts(&folder), [2, 2, 0], "after {steps_done} steps");
    }
}

#[test]
fn a_game_that_is_open_in_one_window_is_not_offered_in_another() {
    let (folder, game) = (tempdir().unwrap(), hilo("a"));
    let (mut first, mut second) = (open(&folder), open(&folder));
    start(&mut first, &game, 1);
    assert_eq!(second.overview().saves, []);
    assert_eq!(second.resume(&game.id), Err(StoreError::OpenElsewhere));
    first.leave();
    assert_eq!(second.resume(&game.id).unwrap().moves, game.moves[..1]);
}

#[test]
fn a_daily_has_one_first_try() {
    let folder = tempdir().unwrap();
    let fresh = record(setup(GameKind::Daily, &["Ann"]), "day");
    let fresh = Record {
        id: GameId::of_daily(DAY, fresh.name(crate::games::Seat(0))),
        origin: Origin::FirstTry(DAY),
        ..fresh
    };
    let (whole, mut store) = (played_out(fresh.clone()), open(&folder));
    start(&mut store, &whole, 2);
    assert_eq!(open(&folder).begin(fresh.clone(), spare_id()), Err(StoreError::OpenElsewhere));
    assert_eq!(store.begin(fresh.clone(), spare_id()).unwrap().moves.len(), 2);
    store.finish(&Outcome::of(&whole, || DAY).unwrap(), &whole);
    assert_eq!(open(&folder).begin(fresh, spare_id()).unwrap().origin, Origin::Practice(DAY));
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
    assert_eq!(store.overview().scores.boards()[1].scores.len(), 1);
    assert!(!store.notices().is_saving() && store.notices().take_new()[0].starts_with("Not saving"));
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
        ["a", "b", "c"].iter().for_each(|code| play(&mut store, &hilo(code)));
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

        prop_assert_eq!(open(&folder).overview().scores, scores);
        let kept = [files::with_suffix(&path, ".damaged-1"), path].into_iter().any(|path| fs::read(path).is_ok_and(|kept| kept == bytes));
        prop_assert!(kept);
        play(&mut open(&folder), &hilo("d"));
        let [games, on_boards, _] = counts(&folder);
        prop_assert!(on_boards == 4 && (games == 4 || file == 0));
    }
}
