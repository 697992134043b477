//! Setup shows only what applies, and takes a class or a file.

use super::*;
use crate::games::teaching::{Direction, Teaching};
use crate::games::{ClueTiming, Player};
use crate::records::options;
use crate::testing::players;

fn labels(arcade: &Arcade) -> String {
    let Screen::Setup(form) = &arcade.app().screen else { panic!("not in setup") };
    crate::text::joined(form.rows().into_iter().map(|row| row.label(form.game())), "/")
}

fn at_the_table(arcade: &mut Arcade) -> String {
    let players = &arcade.press(Key::F2).record().setup.players;
    crate::text::joined(players.iter().flat_map(Player::people), " ")
}

#[test]
fn the_classics_ask_their_own_questions_and_offer_a_class_once_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    assert_eq!(
        ["1", "2", "3"].map(|digit| labels(arcade.home().keys(digit))),
        [
            "Players/Seat 1/Seat 2/Minimum/Maximum/",
            "Name//Minimum/Maximum",
            "Players/Seat 1/Seat 2/List/Host phrase/"
        ]
    );
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("\n8B\n2Ann,Bo,Cy\n");
    assert!(labels(arcade.home().keys("1")).ends_with("Maximum/Class/"));
}

#[test]
fn a_class_is_seated_as_lesson_has_it_today() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("\n8B\n2Ann,Bo,Cy\n2\n");
    arcade.home().keys("1").slash("/group 8b");
    assert_eq!(at_the_table(&mut arcade), "Bo Cy");
    assert_eq!(at_the_table(arcade.home().next_day(folder.path()).keys("1")), "Ann Bo Cy");
}

#[test]
fn a_choice_that_has_no_row_is_not_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let mut request = Request::with_players(GameKind::Phrase, players(&["Ann"]));
    request.choose(&options::CLUES, "never").unwrap();
    assert_eq!(
        arcade.send(Message::Launch(Launch::Game(request.into()))).record().setup.clues,
        ClueTiming::Never
    );
    assert_eq!(arcade.home().keys("3").press(Key::F2).record().setup.clues, ClueTiming::Auto);
}

#[test]
fn phrase_board_opens_a_file_keeps_the_names_and_reads_it_again_once_it_is_edited() {
    let folder = tempfile::tempdir().unwrap();
    let (mut arcade, file) = (Arcade::new(folder.path(), defaults()), folder.path().join("week.txt"));
    for (word, is_dropped) in [("OTTER", false), ("HERON", true)] {
        std::fs::write(&file, word).unwrap();
        arcade.home().keys("3").enter(&["2", "Ann", "Bo"]);
        match is_dropped {
            true => arcade.paste(file.to_str().unwrap()),
            false => arcade.press(Key::Right).keys("1week\n"),
        };
        assert_eq!(at_the_table(arcade.keys("\n")), "Ann Bo");
        assert_eq!(arcade.record().deal.answers(), [word]);
    }
}

#[test]
fn a_flag_changes_only_its_own_option_and_the_other_rows_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let mut first = Request::with_players(GameKind::Lesson, players(&["Ann"]));
    first.choose(&options::LESSON_LENGTH, "10").unwrap();
    first.choose(&options::EVEN_TURNS, "yes").unwrap();
    arcade.send(Message::Launch(Launch::Game(first.into()))).home();

    let mut second = Request::new(GameKind::Lesson);
    second.choose(&options::DIRECTION, "reversed").unwrap();
    arcade.send(Message::Launch(Launch::Game(second.into()))).press(Key::F2);
    let expected = Teaching { minutes: Some(10), direction: Direction::Reversed, ..Teaching::default() };
    assert_eq!(arcade.record().setup.choices.teaching, expected);
}
