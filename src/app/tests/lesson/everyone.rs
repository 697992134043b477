//! Every team answers every word.

use super::*;
use crate::games::teaching::Answering;

const SIX: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Eli", "Fay"];

fn three_teams(words: &[&str], minutes: Option<u32>) -> Arcade {
    let (mut arcade, answering) = (arcade(), Answering::Everyone);
    arcade
        .open(lesson_for(3, &SIX, words, Teaching { answering, minutes, ..Teaching::default() }))
        .keys("\n");
    arcade
}

fn taught(arcade: &Arcade) -> crate::records::lessons::Taught {
    crate::records::lessons::Taught::of(arcade.record(), &arcade.record().replay().unwrap()).unwrap()
}

fn grasps(arcade: &Arcade) -> Vec<Grasp> {
    taught(arcade).words.into_iter().map(|(_, grasp)| grasp).collect()
}

#[test]
fn two_thirds_make_a_word_known_and_each_mark_goes_to_the_writer() {
    let mut arcade = three_teams(&["ant", "bee", "cat", "dogs"], None);
    // A digit that is pressed again takes its tick back, and one without a team does nothing.
    tick(tick(&mut arcade, "13"), "12270");
    tick(tick(&mut arcade, "").keys("\t"), "a");
    assert!(play(&arcade).view().title(true).contains("5/5"), "the word that nobody had comes again");
    assert_eq!(scores(tick(&mut arcade, "2")), [280, 130, 180]);
    assert_eq!(grasps(&arcade), [Grasp::Known, Grasp::Missed, Grasp::Missed, Grasp::Helped]);
    let marks = taught(&arcade).pupils.into_iter().map(|it| format!("{} {}/{}", it.name, it.right, it.turns));
    assert_eq!(crate::text::joined(marks, ", "), "Ann 1/3, Di 2/2, Bo 1/3, Eli 1/2, Cy 1/3, Fay 1/2");
}

#[test]
fn a_word_can_be_marked_again_and_counts_at_the_end_only_if_it_has_a_tick() {
    let mut arcade = three_teams(&["ant", "bee", "cat"], None);
    tick(&mut arcade, "1").press(Key::Up).keys("2\n");
    assert_eq!((scores(&arcade), grasps(&arcade)), (vec![100, 100, 0], vec![Grasp::Known]));
    assert_eq!(grasps(arcade.keys("\n")).len(), 1);
    assert_eq!(grasps(arcade.keys("3").slash("/end")), [Grasp::Known, Grasp::Missed]);
}

#[test]
fn a_team_without_pupils_is_not_counted_until_one_is_back() {
    let mut arcade = three_teams(&["ant", "bee", "cat"], None);
    tick(arcade.slash("/drop Ann").slash("/drop Di"), "a");
    assert_eq!(scores(tick(arcade.slash("/add Di"), "a")), [100, 200, 200]);
    assert_eq!(grasps(&arcade), [Grasp::Known; 2]);
    assert!(taught(&arcade).pupils.iter().all(|pupil| pupil.name != name("Ann")));
}

#[test]
fn one_pupil_does_not_bring_back_a_dropped_team_and_no_team_comes_back_empty() {
    let there = |orders: &[&str]| {
        let mut arcade = three_teams(&["ant", "bee"], None);
        for order in orders {
            arcade.slash(order);
        }
        let pupils = taught(&arcade).pupils.into_iter().map(|pupil| pupil.name.to_string());
        crate::text::joined(pupils.filter(|name| ["Ann", "Di"].contains(&name.as_str())), " ")
    };
    assert_eq!(there(&["/drop Team 1", "/add Di"]), "Di");
    assert_eq!(there(&["/drop Ann", "/drop Team 1", "/add Team 1"]), "Di");
    assert_eq!(there(&["/drop Ann", "/drop Di", "/add Team 1"]), "Ann Di");
}

#[test]
fn a_writer_who_leaves_stays_on_the_card_that_is_being_ticked() {
    let writer = |arcade: &Arcade| play(arcade).view().facts().cards[0].note.clone().unwrap();
    let mut arcade = three_teams(&["ant", "bee", "cat"], None);
    assert_eq!(writer(arcade.keys("\n1").slash("/drop Ann")), "Ann");
    assert_eq!(writer(arcade.wait(1_000).keys("\n")), "Di");
    assert_eq!(writer(tick(&mut arcade, "a")), "Di");
}

#[test]
fn time_ends_it_after_any_word() {
    let mut arcade = three_teams(&["ant", "bee", "cat", "dog"], Some(5));
    while arcade.app().screen.play().is_some() {
        tick(arcade.wait(160_000), "a");
    }
    assert_eq!(scores(&arcade), [200; 3]);
}

#[test]
fn a_last_word_that_nobody_had_does_not_come_straight_back() {
    assert_eq!(screen_id(tick(&mut three_teams(&["ant"], None), "").app()), "Results");
}

#[test]
fn two_pupils_whose_names_begin_alike_are_told_apart() {
    let (mut arcade, pupils) = (arcade(), ["Jack Evans", "Bo Chan", "Jack Edwards"]);
    let teaching = Teaching { answering: Answering::Everyone, ..Teaching::default() };
    arcade.open(lesson_for(2, &pupils, &["ant"], teaching)).keys("\n");
    let cards = play(&arcade).view().facts().cards.into_iter();
    assert!(cards.map(|card| card.note.unwrap()).eq(["Jack Evans", "Bo C"]));
    assert_eq!(flash(arcade.slash("/drop jack")), "Which one: Jack Edwards or Jack Evans?");
}
