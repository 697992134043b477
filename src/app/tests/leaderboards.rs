//! The Leaderboards screen: its games, their pages and their variants.

use super::*;
use crate::app::screens::leaderboards::{self, Leaderboards, Page, Shown, Subject};
use crate::app::screens::results::AfterGame;
use crate::testing::name;

fn screen(arcade: &Arcade) -> (&Leaderboards, &Data) {
    let Screen::Leaderboards(screen) = &arcade.app().screen else { panic!("not on Leaderboards") };
    (screen, &arcade.app().data)
}

/// The top 10's title, the player's name, or the rows of the history.
fn shown(arcade: &Arcade) -> String {
    let (screen, data) = screen(arcade);
    match screen.shown(data).unwrap().1 {
        Shown::TopTen { variants, at } => variants[at].title.clone(),
        Shown::Player(_, own) => own.name.to_string(),
        history => {
            let games = (0..).map_while(|row| history.game_at(row, data));
            crate::text::joined(games.map(|past| leaderboards::sentences::past_game(past, data)), "\n")
        }
    }
}

#[test]
fn a_game_has_one_row_whatever_its_variants_and_no_empty_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Race, &["cpu:easy"], None, None).finish();
    arcade.launch(GameKind::Hilo, &["Ann"], None, None).finish();
    arcade.launch(GameKind::Hilo, &["Bo"], Interval::new(1, 9), None).finish().after_game(AfterGame::TopTen);
    let (screen, data) = screen(&arcade);
    assert_eq!(screen.subjects(data), [GameKind::Race, GameKind::Hilo].map(Subject::Game));
    assert_eq!(screen.pages(Subject::Game(GameKind::Race), data), [Page::Player, Page::History]);
    assert_eq!([shown(&arcade), shown(arcade.press(Key::Tab))], ["Hi-Lo (1 to 9)", "Hi-Lo"]);
    assert_eq!([shown(arcade.press(Key::Right)), shown(arcade.keys("\nan\n"))], ["Bo", "Ann"]);
    assert_eq!(shown(arcade.press(Key::Up)), "Blip (easy)");
}

#[test]
fn the_name_that_is_offered_for_removal_is_that_of_the_marked_row() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    // They play alike, and the earlier score stays ahead.
    for player in ["Ann", "Bo"] {
        arcade.launch(GameKind::Hilo, &[player], Interval::new(1, 1), None).finish();
    }
    arcade.after_game(AfterGame::TopTen).press(Key::F2).keys("\n\ny");
    let (screen, data) = screen(&arcade);
    let Some((_, Shown::TopTen { variants, at })) = screen.shown(data) else { panic!("no top 10") };
    assert_eq!(variants[at].places.iter().map(|place| &place.name).collect::<Vec<_>>(), [&name("Ann")]);
}

#[test]
fn a_history_row_names_its_answer_and_says_if_it_was_of_the_day() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let answer = arcade.choose(MenuItem::Today).enter(&["1Ann"]).finish().record().deal.answers().remove(0);
    assert!(shown(arcade.look_up(Page::History)).ends_with("Answer: hidden today."));
    let row = shown(arcade.next_day(folder.path()).look_up(Page::History));
    assert!(answer.len() == 5 && row.starts_with("2027-03-14 daily: Ann") && row.contains(&answer), "{row}");
}

#[test]
fn a_game_of_the_day_has_the_streak_of_days_on_its_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Daily, &["Ann"], None, None).finish().next_day(folder.path());
    let own = &arcade.launch(GameKind::Daily, &["Ann"], None, None).finish().players_of(GameKind::Daily)[0];
    assert_eq!(own.name, name("Ann"));
    let summary = leaderboards::sentences::summary(GameKind::Daily, own, &arcade.app().data);
    assert_eq!(summary[0], "2 played, 100% solved, 2 days in a row (best 2)");
}
