//! A class from week to week.

mod everyone;
mod in_turn;
mod record;

use jiff::ToSpan;

use super::*;
use crate::games::teaching::{Grasp, Teaching};
use crate::games::{Choices, Name, Player, View};
use crate::records::lessons::Memory;
use crate::records::{Group, Setup};
use crate::testing::{DAY, name};

const ROSTER: &str = "Ann\nBo\nCy\nDi\nEli\nFay\nGus\nHal";
const LIST: &str = "Word;Meaning\nprey;what is hunted\nhabitat;a home\nextinct;gone\nfossil;a stone trace";

fn with_pupils<'a>(arcade: &'a mut Arcade, called: &str, roster: &str) -> &'a mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Lesson)).press(Key::End).press(Key::Up).enter(&["", called]);
    arcade.press(Key::Esc).paste(roster).keys("\n")
}

/// A class is made, given its first list, and left at the first clue. `options` are keys for that page.
fn new_class_with<'a>(arcade: &'a mut Arcade, called: &str, options: &str) -> &'a mut Arcade {
    with_pupils(arcade, called, ROSTER).keys("5").keys(options).keys("jj\n\x1b");
    arcade.press(Key::Home).paste(LIST).keys("\n").enter(&[called, ""])
}

fn new_class<'a>(arcade: &'a mut Arcade, called: &str) -> &'a mut Arcade {
    new_class_with(arcade, called, "")
}

fn first_class(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("1")
}

/// Shows the answer, presses those keys, and goes on.
fn tick<'a>(arcade: &'a mut Arcade, keys: &str) -> &'a mut Arcade {
    arcade.keys("\n").wait(1_000).keys(keys).keys("\n")
}

fn all_right(arcade: &mut Arcade) -> &mut Arcade {
    while let Some(play) = arcade.app().screen.play() {
        if play.view().facts().asks_the_teacher {
            tick(arcade, "a");
        } else {
            arcade.press(Key::Right).wait(1_000).press(Key::Enter);
        }
    }
    arcade.wait(5_000)
}

fn class(arcade: &Arcade) -> Group {
    arcade.app().data.overview.groups.present[0].clone()
}

/// As the screen of the first class has it.
fn memory(arcade: &mut Arcade) -> Memory {
    let class = class(first_class(arcade));
    arcade.app().data.memory(&class).clone()
}

fn absent(arcade: &Arcade) -> Vec<Name> {
    class(arcade)
        .pupils
        .into_iter()
        .filter(|pupil| pupil.is_absent(Some(DAY)))
        .map(|pupil| pupil.name)
        .collect()
}

fn scores(arcade: &Arcade) -> Vec<u32> {
    arcade.record().replay().unwrap().series().scores()
}

fn lesson_for(teams: usize, pupils: &[&str], words: &[&str], teaching: Teaching) -> Record {
    let pool: Vec<Phrase> = words.iter().map(|word| phrase(word).with_clue("a clue")).collect();
    let pupils: Vec<Name> = pupils.iter().copied().map(name).collect();
    let mut lesson = Setup {
        choices: Choices { teaching, ..Choices::default() },
        ..Setup::new(GameKind::Lesson, Player::teams(teams, &pupils))
    };
    lesson.plan.order = crate::games::plan::WordOrder::InOrder;
    record_from(&pool, lesson, "code")
}

fn two_teams(words: &[&str], teaching: Teaching) -> Record {
    lesson_for(2, &["Ann", "Bo", "Cy"], words, teaching)
}

#[test]
fn next_week_starts_with_another_team_and_with_those_who_had_fewest_turns() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let first = all_right(new_class_with(&mut arcade, "8B", "\n")).record().setup.players.clone();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let second = play(arcade.keys("7\n\n\n\n")).view();
    assert_eq!(second.wait, Wait::Person(Seat(1)));
    for (then, now) in first.iter().zip(second.players) {
        assert!(then.name == now.name && then.members.iter().eq(now.members.iter().rev()));
    }
    assert!(arcade.app().dialog.is_none());
}

#[test]
fn next_weeks_file_is_seven_keys_away_in_the_folder_of_the_last() {
    let (data, files) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let save = |file: &str, days: u64| {
        let path = files.path().join(file);
        std::fs::write(&path, format!("French,English\nle chien,the dog\n{file},a file")).unwrap();
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(days * 86_400);
        std::fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
        path.to_string_lossy().into_owned()
    };
    let mut arcade = Arcade::new(data.path(), defaults());
    all_right(with_pupils(&mut arcade, "8B", ROSTER).paste(&save("Week 1.csv", 1)).keys("\n\n"));
    first_class(&mut arcade).keys("e");
    save("Week 2.csv", 8);

    let mut arcade = Arcade::new(data.path(), defaults());
    let lesson = play(arcade.keys("7\n\nn\n\n\n")).view();
    assert_eq!(lesson.title(false), "8B · week-2 · English → French");
    assert!(arcade.app().dialog.is_none() && files.path().join("markbook-8B.xlsx").exists());
}

#[test]
fn an_absence_lasts_a_day_and_a_late_pupil_joins_their_own_team() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    all_right(new_class(&mut arcade, "8B"));
    let before = class(&arcade);
    first_class(&mut arcade).keys("2\n\x1b1\n\n");
    let (after, team) = (class(&arcade), before.place_of_the_team_of(before.pupils[0].id).unwrap());
    assert_eq!((&after.teams, after.seated(Some(DAY + 1.day()))), (&before.teams, before.seated(Some(DAY))));
    assert_eq!(play(&arcade).players()[team].members.len(), 1);

    arcade.slash("/add").press(Key::Enter);
    let players = play(&arcade).players();
    assert!(players.len() == 4 && players[team].members.contains(&name("Ann")));
    assert_eq!(absent(all_right(&mut arcade)), []);
}

#[test]
fn a_pupil_is_found_by_typing_and_an_undo_or_a_rematch_follows_who_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let called_on = play(new_class(&mut arcade, "8B")).players()[0].members[0].clone();
    assert!(flash(arcade.slash("/drop").press(Key::Enter)).starts_with(called_on.as_str()));
    assert!(flash(arcade.keys("/1").slash("/drop").keys("gu\n")).starts_with("Gus"));
    let Screen::Results(results) = &all_right(&mut arcade).app().screen else { panic!() };
    let again = results.ending.next_setup().players;
    assert_eq!(again.iter().flat_map(Player::people).count(), 7);
    assert_eq!(absent(&arcade), [name("Gus")]);
}

#[test]
fn a_pupil_is_found_by_surname_by_full_name_and_without_accents() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    with_pupils(&mut arcade, "8B", "Isla Evans\nFreya Lewis\nSeán O'Brien\nAmy Patel\nAmy Wu\nNed Ash");
    arcade.keys("2").enter(&["lewis", "sean", "amy w"]);
    assert_eq!(absent(&arcade), ["Freya Lewis", "Seán O'Brien", "Amy Wu"].map(name));
}

#[test]
fn files_are_fetched_for_the_class_and_a_bad_one_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, contents) in
        [("roster.txt", ROSTER.as_bytes()), ("week.csv", LIST.as_bytes()), ("photo.txt", b"\0\x01\x02")]
    {
        std::fs::write(folder.path().join(file), contents).unwrap();
    }
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.keys("7\n8B\n\nroster\n\n");
    let kept = class(&arcade);
    assert_eq!((kept.pupils.len(), kept.teams.len()), (8, 4));
    for bad in ["photo\n", "gone.txt\n"] {
        assert!(
            !flash(first_class(&mut arcade).keys("2\t1").keys(bad)).is_empty() && class(&arcade) == kept,
            "{bad}"
        );
    }
    assert_eq!(first_class(&mut arcade).keys("nweek\n\n").record().setup.group, Some(name("8B")));
}
