//! A class's record follows its pupils, teams and words, whatever they are called.

use tempfile::{TempDir, tempdir};

use super::*;
use crate::app::markbook::Markbook;
use crate::records::lessons::PupilRow;
use crate::text::joined;

/// Only the first team had prey, and everyone had the other three.
fn taught_once() -> (TempDir, Arcade) {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    all_right(tick(new_class(&mut arcade, "8B"), "1"));
    (folder, arcade)
}

fn league(arcade: &mut Arcade, term: usize) -> String {
    let rows = memory(arcade).league(&class(arcade), term).into_iter();
    joined(rows.map(|row| format!("{} {}/{}", row.name, row.points, row.wins)), ", ")
}

fn due(arcade: &mut Arcade) -> String {
    joined(memory(arcade).due.iter().map(|word| format!("{}={}", word.written(), word.clue().unwrap())), ", ")
}

#[test]
fn a_team_keeps_its_points_whoever_takes_its_name_until_a_new_term() {
    let (_folder, mut arcade) = taught_once();
    let rename = |arcade: &mut Arcade, team: usize, new: &str| {
        let class = class(arcade);
        let pupil = class.pupil(class.teams[team].pupils[0]).unwrap().name.to_string();
        first_class(arcade).keys("2").keys(&pupil).keys("\t6").enter(&[new]);
    };
    rename(&mut arcade, 0, "Lions");
    all_right(first_class(&mut arcade).keys("1\n\n").slash("/rename Lions Bears"));
    rename(&mut arcade, 1, "Lions");
    assert_eq!(league(&mut arcade, 0), "Bears 800/1, Lions 700/0, Team 3 700/0, Team 4 700/0");

    all_right(first_class(&mut arcade).keys("4ty\x1b1\n\n"));
    assert!(
        league(&mut arcade, 0).starts_with("Bears 800/1")
            && league(&mut arcade, 1).starts_with("Bears 400/0")
    );
}

#[test]
fn a_renamed_pupil_keeps_their_marks_and_a_namesake_elsewhere_keeps_their_name() {
    const LONG: &str = "Maria de los Ángeles Fernández-Villaverde y García";
    let (folder, mut arcade) = taught_once();
    all_right(new_class(&mut arcade, "9C"));
    assert!(flash(first_class(&mut arcade).keys("2\t3bo\n")).contains("here already"));
    first_class(&mut arcade).keys("2\t3").enter(&[LONG]).keys("\t2Ann\n");
    let rows = memory(&mut arcade).pupils(&class(&arcade), 0);
    let figures = |row: &PupilRow| (row.name.to_string(), row.lessons, row.turns);
    assert_eq!([&rows[0], &rows[8]].map(figures), [(LONG.into(), 1, 2), ("Ann".into(), 0, 0)]);
    let history = std::fs::read_to_string(folder.path().join("history.jsonl")).unwrap();
    assert!(history.lines().skip(1).map(|line| line.contains("\"Ann\"")).eq([false, true]));
    assert!(arcade.app().data.overview.groups.present[1].has(&name("Ann")));
}

#[test]
fn a_word_that_is_corrected_keeps_its_marks_and_a_deleted_one_is_not_asked() {
    let (_folder, mut arcade) = taught_once();
    first_class(&mut arcade).keys("3\n").enter(&["quarry", "what is chased"]);
    assert_eq!(due(&mut arcade), "quarry=what is chased");
    let review = first_class(&mut arcade).keys("11\n").record().replay().unwrap();
    assert_eq!(review.phrases()[0].written(), "quarry");

    first_class(&mut arcade).keys("3").press(Key::Delete).keys("y");
    assert_eq!((due(&mut arcade).as_str(), memory(&mut arcade).words.len()), ("", 3));
    arcade.choose(MenuItem::Words).press(Key::Delete).keys("y");
    assert_eq!(memory(&mut arcade).words, []);
    let (class, memory_now) = (class(&arcade), memory(&mut arcade));
    let [words, ..] = Markbook::of(&class, &memory_now, None, DAY).sheets;
    assert_eq!((words.rows.len(), words.header.len()), (4, 7), "the markbook keeps their week");
    arcade.choose(MenuItem::Words).keys("u\n");
    assert_eq!(memory(&mut arcade).words.len(), 3);
}

#[test]
fn a_new_class_has_nothing_of_a_removed_namesake_which_can_still_be_brought_back() {
    let (_folder, mut arcade) = taught_once();
    first_class(&mut arcade).keys("2\t8y\n1").enter(&["8B"]).press(Key::Esc).paste(ROSTER).keys("\n");
    assert_eq!(memory(&mut arcade), Memory::default());
    assert_eq!(due(first_class(&mut arcade).keys("2\t9")), "prey=what is hunted");
}

#[test]
fn a_lesson_that_was_left_counts_is_offered_first_and_goes_on_with_those_who_are_there() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let teams = play(new_class(&mut arcade, "8B")).players().to_vec();
    let (away_then, away_now) = (teams[0].members[0].to_string(), &teams[1].members);
    tick(tick(arcade.slash(&format!("/drop {away_then}")), "1"), "a");
    assert_eq!(due(&mut arcade), "prey=what is hunted");
    assert_eq!(league(&mut arcade, 0).matches(" 0/0").count(), 4);

    first_class(arcade.next_day(folder.path()))
        .keys("2")
        .enter(&[away_now[0].as_str(), away_now[1].as_str()]);
    assert_eq!(scores(all_right(arcade.keys("\x1b1\n"))), [400, 100, 300, 300]);
    let memory = memory(&mut arcade);
    let mut days: Vec<_> = memory.words.iter().map(|word| word.askings[0].0).collect();
    days.sort();
    assert_eq!(days, [DAY, DAY, DAY + 1.day(), DAY + 1.day()]);
    let pupils = memory.pupils(&class(&arcade), 0);
    assert_eq!(pupils.iter().find(|row| row.name.as_str() == away_then).unwrap().turns, 1);
}

#[test]
fn a_pupil_who_was_there_on_either_day_has_had_the_lesson() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let without_a_turn = play(new_class(&mut arcade, "8B")).players()[0].members[1].clone();
    tick(&mut arcade, "a").home();
    first_class(arcade.next_day(folder.path())).keys("2").enter(&[without_a_turn.as_str()]);
    all_right(arcade.keys("\x1b1\n"));
    let rows = memory(&mut arcade).pupils(&class(&arcade), 0);
    let row = rows.iter().find(|row| row.name == without_a_turn).unwrap();
    assert_eq!((row.lessons, row.turns), (1, 0));
}

#[test]
fn a_later_review_clears_what_an_unfinished_lesson_missed() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    tick(new_class(&mut arcade, "8B"), "1").home();
    all_right(first_class(arcade.next_day(folder.path())).keys("12\n"));
    assert_eq!(due(&mut arcade), "");
    all_right(first_class(&mut arcade).keys("1\n"));
    assert_eq!(due(&mut arcade), "");
}

#[test]
fn a_replay_counts_for_nothing_and_a_trial_can_be_deleted() {
    let (_folder, mut arcade) = taught_once();
    all_right(arcade.keys("1\n\n"));
    assert_eq!((memory(&mut arcade).lessons.len(), due(&mut arcade).as_str()), (1, "prey=what is hunted"));

    tick(first_class(&mut arcade).keys("1\n\n"), "a");
    for lessons_left in [1, 0] {
        first_class(&mut arcade).keys("4").press(Key::Delete).keys("y");
        assert_eq!(memory(&mut arcade).lessons.len(), lessons_left);
    }
    assert!(arcade.app().data.overview.saves.is_empty() && memory(&mut arcade).words.is_empty());
    assert_eq!(arcade.app().feedback.notices, [""; 0]);
}

/// Each lesson lines the teams up in another order.
#[test]
fn over_many_lessons_every_mark_goes_to_the_pupil_who_was_named() {
    let (folder, mut dice) = (tempdir().unwrap(), crate::games::Dice::new(3));
    let mut arcade = Arcade::new(folder.path(), defaults());
    with_pupils(&mut arcade, "8B", &joined((0..14).map(|at| format!("Zed {}", char::from(b'A' + at))), "\n"));
    arcade.paste(LIST).keys("\n\n");
    let mut expected = std::collections::BTreeMap::<String, (usize, usize)>::new();
    for lesson in 0..6 {
        arcade.keys("\n").slash(&format!("/drop Zed {}", char::from(b'A' + lesson)));
        while let Some(play) = arcade.app().screen.play() {
            let ticked = dice.below(4);
            for (seat, card) in play.view().facts().cards.into_iter().enumerate() {
                let (turns, right) = expected.entry(card.note.unwrap()).or_default();
                (*turns, *right) = (*turns + 1, *right + usize::from(seat == ticked));
            }
            tick(&mut arcade, &(ticked + 1).to_string());
        }
        first_class(&mut arcade).keys("1\n");
    }
    let rows = memory(&mut arcade).pupils(&class(&arcade), 0).into_iter();
    assert_eq!(
        expected,
        rows.filter(|row| row.turns > 0).map(|row| (row.name.to_string(), (row.turns, row.right))).collect()
    );
}
