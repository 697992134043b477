//! A score means what it says, and no stray key spoils one.

use super::*;
use crate::app::screens::leaderboards;
use crate::app::screens::results::AfterGame;
use crate::games::codebreaker::Digits;
use crate::records::Origin;
use crate::testing::{DAY, name, played_out};

fn asks(arcade: &Arcade) -> &str {
    arcade.app().dialog.as_ref().map_or("", |dialog| &dialog.title)
}

#[test]
fn help_that_would_unrank_a_solo_game_asks_first_and_enter_declines() {
    for (keys, question) in [("\t", "Take a hint?"), ("/1", "Undo the last move?")] {
        let mut arcade = arcade();
        arcade.open(numbers(GameKind::Hilo, &["Ann"], &[7])).keys("50\n25");
        assert_eq!(asks(arcade.keys(keys)), format!("{question} That makes this game unranked."));
        assert_eq!(*arcade.keys("\n\n").record().moves, [Move::Guess(50), Move::Guess(25)]);
        assert!(unranked(arcade.keys(keys).keys("y").record()).is_some());
        assert_eq!(asks(arcade.keys(keys)), "", "there is nothing more to lose");
    }
}

#[test]
fn a_stray_tab_spoils_no_game_of_the_day_and_no_game_against_a_rival() {
    for game in ["1", "2", "3"] {
        let mut arcade = arcade();
        arcade.choose(MenuItem::Today).keys(game).enter(&["Ann"]).keys("\t\n");
        assert_eq!(unranked(arcade.record()), None);
    }
    let mut arcade = arcade();
    arcade.choose(MenuItem::Rivals).enter(&["", "Ann"]);
    assert!(asks(arcade.keys("\t")).ends_with("Your rival then wins this game."));
}

#[test]
fn closest_is_unranked_by_a_second_look_or_an_undone_answer_but_not_by_a_break() {
    for (keys, expected) in
        [("5\n\x1b\n", Some(Unranked::Help)), ("5\n6\n/1", Some(Unranked::Help)), ("5\n6\n\x1b\n", None)]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = Arcade::new(folder.path(), defaults());
        arcade.launch(GameKind::Closest, &["Ann", "Bo"], None, None).keys("\n").wait(9_000).keys(keys);
        assert_eq!(unranked(arcade.finish().record()), expected, "{keys:?}");
        let is_listed = TopTen::of_game(arcade.record(), &arcade.app().data).places.len() == 2;
        assert_eq!(is_listed, expected.is_none());
    }
}

#[test]
fn a_lost_code_counts_as_one_guess_more_than_was_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    for (id, misses) in [4, 8, 2, 3].into_iter().enumerate() {
        let mut game = record(setup(GameKind::Codebreaker, &["Ann"]), &id.to_string());
        let Some(Move::Try(secret)) = played_out(game.clone()).moves.last().cloned() else { panic!() };
        let tries = Digits::all().filter(|&code| code != secret).take(misses).chain([secret]).take(8);
        game.moves = tries.map(Move::Try).collect::<Vec<_>>().into();
        arcade.session.runtime.store.finish(game).unwrap();
    }
    let (game, own) = (GameKind::Codebreaker, &arcade.players_of(GameKind::Codebreaker)[0]);
    assert_eq!(
        leaderboards::sentences::summary(game, own, &arcade.app().data),
        ["4 played, 75% solved, 2 in a row (best 2)", "Best: 3 guesses. Mean of the last 4: 5.2."]
    );
    assert_eq!(leaderboards::sentences::spread(game, own).pop(), Some(("X".into(), 1)));
}

#[test]
fn practice_asks_before_it_spoils_a_siblings_first_try() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let origin_of_bos = |arcade: &mut Arcade| {
        arcade
            .home()
            .app()
            .data
            .overview
            .saves
            .iter()
            .find(|save| save.players[0].name == name("Bo"))
            .unwrap()
            .origin
    };
    arcade
        .launch(GameKind::Daily, &["Bo"], None, None)
        .enter(&["1"])
        .home()
        .launch(GameKind::Daily, &["Ann"], None, None)
        .finish();
    assert!(asks(arcade.after_game(AfterGame::Again)).starts_with("Bo has yet to finish"));
    assert_eq!(origin_of_bos(arcade.keys("\n")), Origin::FirstTry(DAY));
    assert_eq!(origin_of_bos(arcade.launch(GameKind::Daily, &["Ann"], None, None)), Origin::Practice(DAY));
}
