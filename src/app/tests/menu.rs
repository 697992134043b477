//! The menu's pages and cursor, and what the lists of records show.

use super::*;
use crate::app::wording::{self, labels};
use crate::testing::name;

fn under_the_cursor(arcade: &Arcade) -> MenuItem {
    let Screen::Menu(menu) = &arcade.app().screen else { panic!("not on the menu") };
    menu.selected(&arcade.app().data)
}

fn labels(arcade: &Arcade) -> String {
    let Screen::Menu(menu) = &arcade.app().screen else { panic!("not on the menu") };
    let label =
        |item: MenuItem| format!("{} {}", crate::text::joined(item.digit(), ""), labels::menu_label(item));
    crate::text::joined(menu.items(&arcade.app().data).into_iter().map(label), ", ")
}

#[test]
fn ten_rows_are_keyed_by_digits_and_no_letter_opens_anything() {
    assert_eq!(
        labels(arcade().keys("abcdefghilmnoprstuvwxyz+")),
        "1 Number Race, 2 Hi-Lo, 3 Phrase Board, 4 More games, 5 Today, 6 Party, 7 Lesson, 8 Leaderboards, \
         9 Word lists, 0 Settings"
    );
}

#[test]
fn more_games_has_digits_of_its_own_and_the_key_bar_names_them() {
    assert_eq!(
        labels(arcade().keys("4")),
        "1 Word Code, 2 Gauntlet, 3 Rivals, 4 Wheel Show, 5 Codebreaker, 6 Liar, 7 Toss-Up, 8 Closest"
    );
    let rows = MenuItem::MORE_GAMES.len();
    let bindings = arcade().keys("4").app().bindings();
    assert!(bindings.iter().any(|binding| binding.label == format!("1-{rows}")));
    let unused_digit = (rows + 1) % 10;
    assert_eq!(under_the_cursor(arcade().keys(&format!("4{unused_digit}"))), MenuItem::MORE_GAMES[0]);
    assert_eq!(under_the_cursor(arcade().keys("4\x1b")), MenuItem::MoreGames);
}

#[test]
fn every_game_is_played_from_a_row() {
    assert!(GameKind::all().all(|game| MenuItem::of(&setup(game, &[])).digit().is_some()));
}

#[test]
fn it_opens_on_the_row_that_was_used_last_also_after_a_launch() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let again = |arcade: &mut Arcade| {
        arcade.session.close();
        Arcade::new(folder.path(), defaults())
    };
    assert_eq!(
        under_the_cursor(arcade.keys("2").press(Key::F2).finish().home()),
        MenuItem::Game(GameKind::Hilo)
    );
    assert_eq!(under_the_cursor(&again(arcade.keys("51Ann\n").finish())), MenuItem::Today);
    let mut arcade = again(arcade.choose(MenuItem::Game(GameKind::Liar)).press(Key::F2).finish());
    assert_eq!(under_the_cursor(&arcade), MenuItem::MoreGames);
    assert_eq!(under_the_cursor(arcade.keys("\n")), MenuItem::Game(GameKind::Liar));
}

#[test]
fn continue_opens_a_lone_save_or_else_the_list_and_can_discard() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let leave_one = |arcade: &mut Arcade| {
        let hint = Message::Input(Input::Command(Command::Hint));
        under_the_cursor(arcade.launch(GameKind::Hilo, &["Ann"], None, None).send(hint).keys("y").home())
    };
    assert_eq!(leave_one(&mut arcade), MenuItem::Continue);
    assert_eq!(screen_id(arcade.keys("\n").app()), "Play");
    leave_one(&mut arcade);
    assert_eq!(screen_id(arcade.keys("\n").app()), "Saves");
    arcade.press(Key::Delete).keys("y").home().press(Key::Delete).keys("y");
    assert_eq!(arcade.app().data.overview.saves, []);
}

#[test]
fn a_game_with_no_move_by_a_person_leaves_no_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    for game in GameKind::all() {
        let players = ["cpu:easy", "Ann"];
        arcade.launch(game, &players[2 - game.most_seats().min(2)..], None, None).wait(4_000).home();
        assert_eq!(arcade.app().data.overview.saves, [], "{game:?}");
    }
    // Without its closing, this is what a kill leaves.
    arcade.launch(GameKind::Hilo, &["Ann"], None, None);
    drop(arcade);
    assert_eq!(Arcade::new(folder.path(), defaults()).app().data.overview.saves, []);
}

#[test]
fn a_game_is_listed_with_its_group_and_its_list() {
    let mut lesson = setup(GameKind::Match, &["Ann", "Bo"]);
    (lesson.group, lesson.phrases) = (Some(name("8B")), Source::File("lists/week3.csv".into()));
    assert_eq!(wording::game_with_group_and_list(&lesson), "Match (8B, week3.csv)");
    assert_eq!(wording::game_with_group_and_list(&setup(GameKind::Show, &["Ann"])), "Wheel Show");
}
