//! The preview of a file: its question, its controls, and what a list remembers of them.

use super::*;
use crate::app::screens::words::preview::{Control, Preview, sentences};

fn preview(arcade: &Arcade) -> &Preview {
    let Screen::Preview(preview) = &arcade.app().screen else { panic!("no preview") };
    preview
}

/// The fate and the cells of each row.
fn rows(arcade: &Arcade) -> Vec<String> {
    sentences::spoken_rows(preview(arcade), usize::MAX)
}

fn roles(arcade: &Arcade) -> String {
    joined(preview(arcade).reading.table().unwrap().roles(), ",")
}

fn go_to(arcade: &mut Arcade, control: Control) -> &mut Arcade {
    let place = preview(arcade).controls().iter().position(|&other| other == control).unwrap();
    arcade.send(Message::Input(Input::Command(Command::Pick(place + 1))))
}

#[test]
fn the_table_follows_the_answer_in_focus_and_one_question_leads_to_the_next() {
    let mut arcade = arcade();
    arcade.choose(MenuItem::Words).paste("Szó,Jelentés\nkutya,dog\nmacska,cat\negér,mouse");
    assert_eq!(rows(&arcade)[0], "Line 1, header: Szó | Jelentés");
    assert_eq!(rows(arcade.press(Key::Down))[0], "Line 1, used: Szó | Jelentés");
    assert_eq!(roles(arcade.keys("1\n")), "phrase,clue");
    assert_eq!(roles(arcade.keys("2")), "clue,phrase");
    assert!(preview(arcade.keys("\n")).question().is_none());
    assert_eq!(roles(&arcade), "clue,phrase");
}

#[test]
fn every_part_of_a_recipe_can_be_given_by_hand() {
    let mut arcade = arcade();
    arcade.choose(MenuItem::Words).paste("Woche & eins?Harke & rake?Teich & pond");
    go_to(&mut arcade, Control::RowSeparator).keys(" 6?\n");
    go_to(&mut arcade, Control::Shape).press(Key::Right);
    go_to(&mut arcade, Control::Separator).keys(" ").press(Key::End).keys("\n&\n");
    go_to(&mut arcade, Control::Skip).keys(" 1");
    go_to(&mut arcade, Control::Column(0)).keys(" 2");
    assert!(sentences::refusal(&preview(&arcade).reading).is_some() && rows(&arcade).len() == 3);
    go_to(&mut arcade, Control::Column(1)).keys(" 1");
    assert_eq!(roles(&arcade), "clue,phrase");
    assert_eq!(rows(&arcade)[..2], ["Line 1, header: Woche | eins", "Line 2, used: Harke | rake"]);
    assert_eq!(sentences::tally(&preview(&arcade).reading), "2 phrases, 0 left out");
}

#[test]
fn next_weeks_paste_asks_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.choose(MenuItem::Words).paste("French,English\nle chien,dog").keys("2\n\nanimaux\n").home();
    arcade.choose(MenuItem::Words).paste("French,English\nle pain,bread");
    assert!(preview(&arcade).question().is_none() && roles(&arcade) == "clue,phrase");
}

#[test]
fn the_words_are_hidden_only_before_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pairs.csv");
    std::fs::write(&path, "dog,perro\ncat,gato").unwrap();
    let (mut arcade, dropped) = (Arcade::new(folder.path(), defaults()), path.to_string_lossy());
    assert_eq!(rows(arcade.choose(MenuItem::Words).paste(&dropped))[1], "Line 2, used: cat | gato");
    arcade.home().choose(MenuItem::Game(GameKind::Phrase)).paste(&dropped);
    assert_eq!(rows(&arcade), ["Line 1, used: dog | perro", "Line 2, used: *** | ****"]);
    assert_eq!(rows(arcade.keys("\n"))[0], "Line 1, used: *** | *****");
    assert_eq!(rows(arcade.keys("v"))[1], "Line 2, used: cat | gato");
}

#[test]
fn a_class_that_is_pasted_in_setup_is_asked_about_only_if_it_is_unclear() {
    let mut arcade = arcade();
    arcade.choose(MenuItem::Game(GameKind::Race)).paste("Ann\nBo\nCy");
    assert_eq!(arcade.app().feedback.flash.as_ref().unwrap().text, "3 names.");
    arcade.paste("Year 4\nAnn\nBo").keys("1\n\n");
    assert_eq!(arcade.app().feedback.flash.as_ref().unwrap().text, "2 names.");
}
