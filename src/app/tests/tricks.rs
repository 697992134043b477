//! Each test plays a trick that would let a worse player come out ahead.

use super::*;
use crate::games::board::Clue;
use crate::games::{GameCode, Rules};
use crate::records::{Origin, Setup, TilePace};
use crate::testing::{DAY, name, players};

/// An arcade that keeps its scores for as long as the folder lives.
fn with_a_folder() -> (tempfile::TempDir, Arcade) {
    let folder = tempfile::tempdir().unwrap();
    let arcade = Arcade::new(folder.path(), defaults());
    (folder, arcade)
}

#[test]
fn alone_a_miss_never_pays() {
    for game in [GameKind::Phrase, GameKind::Show] {
        let score = |code: usize, misses: &str| {
            let mut arcade = arcade();
            arcade.open(record(setup(game, &["Ann"]), &code.to_string()));
            let mut letters = misses.chars().chain("tfrweao".chars());
            while let Some(play) = arcade.app().screen.play()
                && play.view().view.board().unwrap().hidden() > 0
            {
                let line = match play.view().question().asks {
                    Asks::Letter => letters.next().unwrap().to_string(),
                    _ if play.view().view.board().unwrap().hidden() > 4 => "spin".into(),
                    _ => "solve tea for two".into(),
                };
                arcade.send(Message::Input(Input::Answer(line))).wait(3_000);
            }
            arcade.record().replay().unwrap().series().scores()[0]
        };
        for code in 0..10 {
            assert!(
                ["z", "zqxjk"].iter().all(|misses| score(code, misses) <= score(code, "")),
                "{game:?} {code}"
            );
        }
    }
}

#[test]
fn an_old_game_still_draws_a_new_value_after_a_miss() {
    let moves = vec![Move::Worth(100), Move::Call(Letter::of('Z').unwrap()), Move::Worth(900)];
    let record = Record { moves: moves.into(), ..record(setup(GameKind::Phrase, &["Ann"]), "") };
    assert!(record.replay().is_none() && Record { rules: Rules::First, ..record }.replay().is_some());
}

#[test]
fn dealing_again_finds_no_higher_value() {
    let (_folder, mut arcade) = with_a_folder();
    for _ in 0..5 {
        assert_eq!(
            arcade.home().launch(GameKind::Phrase, &["Ann"], None, None).record().moves[..],
            [Move::Worth(500)]
        );
    }
}

#[test]
fn a_clue_comes_when_it_suits_the_table() {
    let pool = [phrase("Paper Lantern").with_clue("It glows")];
    let misses_before_it = |players: &[&str], phrases: Source| {
        let mut record = record_from(&pool, Setup { phrases, ..setup(GameKind::Phrase, players) }, "");
        Letter::all_in("ZQXJK").position(|letter| {
            let is_shown = matches!(record.replay().unwrap().view().board().unwrap().clue, Clue::Shown(_));
            let worth = 100 + 50 * record.moves.len() as u32;
            [Move::Worth(worth), Move::Call(letter)].into_iter().for_each(|mv| record.moves.push(mv));
            is_shown
        })
    };
    assert_eq!(misses_before_it(&["Ann", "Bo"], Source::AllBundled), Some(3));
    assert_eq!(misses_before_it(&["Ann", "Bo"], Source::File("mine.txt".into())), Some(0));
    assert_eq!(misses_before_it(&["Ann", "cpu:easy"], Source::File("mine.txt".into())), None);

    let mut arcade = arcade();
    arcade.open(record_from(&pool, setup(GameKind::Tossup, &["Ann"]), "")).past_the_card();
    let tiles = (1..20)
        .find(|_| matches!(play(arcade.wait(4_000)).view().view.board().unwrap().clue, Clue::Shown(_)));
    assert_eq!(tiles, Some(6));
}

#[test]
fn a_day_whose_answers_were_shown_is_practice() {
    let peeks: [fn(&mut Arcade) -> &mut Arcade; 2] = [
        |arcade| arcade.launch(GameKind::Daily, &["cpu:expert"], None, None),
        |arcade| {
            arcade.session.app.data.seed = Some(GameCode::of_day(crate::testing::daily(DAY)));
            arcade.launch(GameKind::Hilo, &["Cy"], None, None)
        },
    ];
    for peek in peeks {
        let (folder, mut arcade) = with_a_folder();
        let under_way = arcade.launch(GameKind::Daily, &["Ann"], None, None).enter(&["1"]).record().clone();
        assert_eq!(under_way.origin, Origin::FirstTry(DAY));
        peek(arcade.home()).home();
        std::fs::remove_file(folder.path().join("scores.jsonl")).unwrap();
        let mut arcade = Arcade::new(folder.path(), defaults());
        assert_eq!(arcade.session.runtime.store.resume(&under_way.id).unwrap().origin, Origin::Practice(DAY));
        assert_eq!(
            arcade.launch(GameKind::Daily, &["Bo"], None, None).record().origin,
            Origin::Practice(DAY)
        );
    }
}

#[test]
fn the_setup_of_the_day_offers_no_computer() {
    let (_folder, mut arcade) = with_a_folder();
    arcade.launch(GameKind::Hilo, &["cpu:expert"], None, None).launch(GameKind::Daily, &[], None, None);
    assert!(!arcade.press(Key::Right).press(Key::F3).press(Key::F2).record().setup.has_a_computer());
}

#[test]
fn a_buzz_does_not_freeze_the_prize() {
    let buzzed = |pace| {
        let mut arcade = arcade();
        arcade
            .open(record_from(
                &[phrase("Paper Lantern")],
                Setup { pace, ..setup(GameKind::Tossup, &["Ann", "Bo"]) },
                "",
            ))
            .past_the_card()
            .keys("q");
        arcade
    };
    let buzzers = |arcade: &Arcade| (play(arcade).wait(), play(arcade).view().buzzers);
    let locked_out = (Wait::Buzzers, vec![Seat(1)]);
    let mut arcade = buzzed(TilePace::Timed);
    arcade.keys("a");
    assert_eq!(play(arcade.wait(15_500)).view().seconds_left(Moment::from_millis(15_500)), Some(1));
    assert_eq!(buzzers(arcade.wait(500)), locked_out);
    assert_eq!(
        buzzers(buzzed(TilePace::Timed).press(Key::F1).wait(60_000).press(Key::Esc).wait(0)),
        locked_out
    );
    let left = buzzed(TilePace::Timed).record().clone();
    assert_eq!(buzzers(arcade.open(left).past_the_card()), locked_out);

    assert_eq!(play(buzzed(TilePace::Untimed).wait(60_000)).wait(), Wait::Person(Seat(0)));
    let mut without_enter = buzzed(TilePace::Timed);
    assert_eq!(
        play(without_enter.wait(5_000).keys("paper lantern").wait(60_000)).view().view.leader(),
        Some(Seat(0))
    );
}

#[test]
fn a_computer_takes_no_name_that_a_person_has() {
    assert_eq!(players(&["ada", "cpu:expert"])[1].name, name("Euclid (expert)"));
}
