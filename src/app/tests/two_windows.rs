//! A screen shows what is stored, and changes only what it was told to, whatever happens beside it.

use tempfile::{TempDir, tempdir};

use super::*;
use crate::app::screens::menu;
use crate::app::screens::results::AfterGame;
use crate::app::screens::today::DayState;
use crate::games::{DayGame, Player};
use crate::records::{Group, NameChange};
use crate::testing::{DAY, name};

/// A window that shows 8B, which has a list of its own.
fn classroom(folder: &TempDir) -> Arcade {
    let mut arcade = Arcade::new(folder.path(), defaults());
    if arcade.app().data.overview.groups.present.is_empty() {
        arcade.keys("9").paste("Word,Meaning\nprey,what is hunted\nfossil,a stone trace").keys("\nweek\n");
        arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("18B\n2Ann,Bo,Cy\n");
    }
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("1");
    arcade
}

fn stored(folder: &TempDir) -> Group {
    Arcade::new(folder.path(), defaults()).app().data.overview.groups.present[0].clone()
}

fn shown(arcade: &Arcade) -> &Group {
    let Screen::Classroom(room) = &arcade.app().screen else { panic!("no class") };
    room.class(&arcade.app().data)
}

fn at_the_table(arcade: &Arcade) -> String {
    crate::text::joined(arcade.record().setup.players.iter().flat_map(Player::people), " ")
}

#[test]
fn no_change_to_a_class_undoes_another_windows() {
    // Options, absence, teams, a new pupil, a new term and a lesson.
    for keys in ["5\n", "2\n", "2\t52\n", "2\t2Ed\n", "4ty", "11"] {
        let folder = tempdir().unwrap();
        let mut stale = classroom(&folder);
        classroom(&folder).keys("2bo\t4y").keys("\t2Ivy\n").keys("ivy\n");
        let before = stored(&folder);
        stale.keys(keys);
        let class = stored(&folder);
        assert!(
            class != before
                && !class.has(&name("Bo"))
                && class.pupil_called(&name("Ivy")).unwrap().is_absent(Some(DAY)),
            "{keys}"
        );
        assert!(keys != "11" || at_the_table(&stale) == "Ann Cy");
    }
}

#[test]
fn a_change_that_was_not_kept_does_not_show_and_can_be_made_again() {
    let folder = tempdir().unwrap();
    let (mut arcade, obstacle) = (classroom(&folder), folder.path().join("groups.jsonl.tmp"));
    std::fs::create_dir(&obstacle).unwrap();
    assert!(flash(arcade.keys("2\t2Ivy\n")).contains("not kept") && !shown(&arcade).has(&name("Ivy")));
    std::fs::remove_dir(obstacle).unwrap();
    assert!(shown(arcade.keys("\t2Ivy\n")).has(&name("Ivy")) && stored(&folder).has(&name("Ivy")));
}

#[test]
fn an_absence_ends_at_midnight_on_an_open_screen() {
    let folder = tempdir().unwrap();
    let mut arcade = classroom(&folder);
    assert_eq!(at_the_table(arcade.keys("2\n\x1b11").finish()), "Bo Cy");
    assert_eq!(at_the_table(arcade.next_day(folder.path()).after_game(AfterGame::Again)), "Ann Bo Cy");
    assert_eq!(at_the_table(classroom(&folder).next_day(folder.path()).keys("1\n")), "Ann Bo Cy");
}

#[test]
fn today_moves_to_the_new_day_with_a_tick() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let state = |arcade: &Arcade| {
        let Screen::Today(today) = &arcade.app().screen else { panic!() };
        (
            today.state(GameKind::Word, &arcade.app().data),
            menu::badge(MenuItem::Today, &arcade.app().data).unwrap(),
        )
    };
    arcade.choose(MenuItem::Today).enter(&["", "Ann"]).finish().choose(MenuItem::Today);
    assert!(
        matches!(state(&arcade), (DayState::Tried(_), badge) if badge == "2 to play")
            && arcade.session.next_tick(arcade.now).is_some()
    );
    assert_eq!(state(arcade.next_day(folder.path()).wait(0)), (DayState::Waiting, "3 to play".into()));
    let tomorrows = DayGame { game: GameKind::Word, day: DAY.tomorrow().unwrap() };
    assert_eq!(arcade.keys("1").record().first_try(), Some((tomorrows, name("Ann"))));
}

#[test]
fn a_roster_a_class_and_a_pack_are_brought_back_from_their_screens() {
    let folder = tempdir().unwrap();
    let (mut arcade, before) = (classroom(&folder), stored(&folder));
    arcade.keys("2").paste("Ann\nDi").keys("\ny");
    assert!(flash(&arcade).starts_with("8B has 2 pupils: 1 came and 2 went."));
    assert_eq!(shown(arcade.keys("\t7")).pupils, before.pupils);
    let before = stored(&folder);

    // Enter declines to remove the names too.
    assert_eq!(arcade.keys("\t6y\n").app().data.overview.groups.present, []);
    assert_eq!(arcade.keys("3\n").app().data.overview.groups.present, [before]);
    assert_eq!(arcade.keys("12\t6yy").app().data.overview.groups, Default::default());

    let packs = |arcade: &Arcade| arcade.app().data.packs.len();
    let all = packs(arcade.choose(MenuItem::Words));
    assert_eq!(packs(arcade.press(Key::Delete).keys("y")), all - 1);
    assert_eq!(packs(arcade.keys("u\n")), all);
}

#[test]
fn a_name_that_another_window_removes_is_not_played_again() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Race, &["Ann", "Bo"], None, None);
    crate::store::Store::new(Some(folder.path().into()), || DAY)
        .amend(&NameChange::Remove(name("Ann")))
        .unwrap();
    assert_eq!(at_the_table(arcade.finish()), "(removed) Bo");
    assert_eq!(at_the_table(arcade.after_game(AfterGame::Again).press(Key::F2)), "Bo");
}
