//! Today's name, its finished games, and the lines to share.

use super::*;
use crate::app::screens::today::Today;
use crate::games::DayGame;
use crate::records::streak::TryResult;
use crate::runtime::Output;
use crate::testing::{DAY, name};

fn today(arcade: &Arcade) -> &Today {
    let Screen::Today(today) = &arcade.app().screen else { panic!("not on Today") };
    today
}

#[test]
fn a_name_from_another_game_is_asked_about_the_first_time_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Hilo, &[""], None, None).finish().choose(MenuItem::Today).keys("\n");
    assert!(arcade.app().dialog.is_some());
    arcade.enter(&["Ann"]).finish().choose(MenuItem::Today).keys("\n");
    assert_eq!(play(&arcade).players()[0].name, name("Ann"));

    arcade.launch(GameKind::Hilo, &[""], None, None).finish().choose(MenuItem::Today).keys("3\n");
    assert_eq!(play(&arcade).players()[0].name, name("Ann"), "a streak's name is offered before Player One");
}

#[test]
fn a_finished_game_opens_again_on_its_day_and_later_and_is_not_counted_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let first = arcade.choose(MenuItem::Today).enter(&["1Ann"]).finish().record().clone();
    assert_eq!(arcade.choose(MenuItem::Today).keys("1").record(), &first);
    assert_eq!(today(arcade.press(Key::Esc)).person, Some(name("Ann")));

    arcade.next_day(folder.path()).choose(MenuItem::Today).keys("1").finish().choose(MenuItem::Today);
    let result = today(&arcade).result(DayGame { game: GameKind::Word, day: DAY }, &arcade.app().data);
    assert_eq!(result, Some(TryResult::Scored(first.moves.len() as u32)));
    assert_eq!(arcade.press(Key::Left).keys("1").record(), &first);
    assert_eq!(arcade.players_of(GameKind::Word)[0].played, 2);
}

#[test]
fn a_finished_game_stays_shut_while_a_sibling_is_half_way_through_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade
        .choose(MenuItem::Today)
        .enter(&["1Bo", "fuzzy"])
        .choose(MenuItem::Today)
        .enter(&["nAnn"])
        .keys("1")
        .finish();
    assert!(flash(arcade.choose(MenuItem::Today).keys("1")).contains("until Bo has finished"));
}

#[test]
fn one_key_copies_a_row_of_squares_for_each_guess_or_the_signs_in_ascii() {
    for (is_ascii, found) in [(false, "🟩🟩🟩🟩🟩"), (true, "=====")] {
        let mut arcade = arcade();
        arcade.session.app.data.config.ascii = is_ascii;
        let answer =
            arcade.choose(MenuItem::Today).enter(&["1Ann", "fuzzy"]).record().deal.answers().remove(0);
        arcade.enter(&[&answer]).finish().session.take_output();
        let output = arcade.keys("s").session.take_output();
        let Output::Copy(copied) = &output[0] else { panic!("{output:?}") };
        let lines: Vec<&str> = copied.lines().collect();
        assert_eq!((lines[0], lines[1].chars().count(), lines[2]), ("Guesscade word 2027-03-14", 5, found));
        assert!(lines[3].starts_with("2/6") && copied.is_ascii() == is_ascii, "{copied}");
    }
}
