//! Each test plays a trick that would let a worse player come out ahead.

use super::*;
use crate::games::board::Clue;
use crate::games::{ClueTiming, GameCode, Rules};
use crate::phrases::packs::PackName;
use crate::records::ladders::Ladders;
use crate::records::{Ladder, Origin, Setup, TilePace, Unrated, counts_for};
use crate::testing::{DAY, name, players};

/// An arcade that keeps its scores for as long as the folder lives.
fn with_a_folder() -> (tempfile::TempDir, Arcade) {
    let folder = tempfile::tempdir().unwrap();
    let arcade = Arcade::new(folder.path(), defaults());
    (folder, arcade)
}

fn ladders(arcade: &Arcade) -> &Ladders {
    &arcade.app().data.overview.scores.ladders
}

fn rating(arcade: &Arcade, player: &str) -> f64 {
    ladders(arcade).rating_of(&name(player)).rating
}

fn host<'a>(arcade: &'a mut Arcade, action: HostAction, rest: &str) -> &'a mut Arcade {
    arcade.send(Message::Input(Input::Host(action, rest.into())))
}

fn discard(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Saves).press(Key::Delete).keys("y")
}

/// Starts a game of numbers, and gives Ann's secret.
fn search(arcade: &mut Arcade, game: GameKind, players: &[&str]) -> i64 {
    let Deal::Numbers { secrets, .. } = &arcade.home().launch(game, players, None, None).record().deal else {
        panic!()
    };
    secrets[0]
}

/// A guess that is wrong, and then the computers' moves.
fn miss(arcade: &mut Arcade, secret: i64) -> &mut Arcade {
    arcade.enter(&[&(secret % 100 + 1).to_string()]).wait(5_000)
}

#[test]
fn alone_a_miss_never_pays() {
    for game in [GameKind::Phrase, GameKind::Show] {
        let score = |code: usize, misses: &str| {
            let mut arcade = arcade();
            arcade.open(record(setup(game, &["Ann"]), &code.to_string()));
            let mut letters = misses.chars().chain("tfrweao".chars());
            while let Screen::Play(play) = &arcade.app().screen
                && play.view().view.board().unwrap().hidden() > 0
            {
                let line = match play.view().question().asks {
                    Asks::Letter => letters.next().unwrap().to_string(),
                    _ if play.view().view.board().unwrap().hidden() > 4 => "spin".into(),
                    _ => "solve tea for two".into(),
                };
                arcade.send(Message::Input(Input::Answer(line))).wait(3_000);
            }
            arcade.record().replay().unwrap().scores()[0]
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
fn no_way_out_hides_a_bad_game_from_form() {
    let ways_out: [fn(&mut Arcade) -> &mut Arcade; 5] = [
        |arcade| arcade.keys("\ty").finish(),
        |arcade| host(arcade, HostAction::Undo, "").finish(),
        |arcade| host(arcade, HostAction::Reveal, ""),
        |arcade| host(host(arcade, HostAction::Rename, "Ann Bo"), HostAction::End, ""),
        discard,
    ];
    let (_folder, mut arcade) = with_a_folder();
    for way_out in ways_out {
        let secret = search(&mut arcade, GameKind::Hilo, &["Ann"]);
        way_out(miss(miss(&mut arcade, secret), secret));
    }
    assert_eq!(ladders(&arcade).latest(Ladder::Form, &name("Ann")), [12; 5]);
}

#[test]
fn no_way_out_saves_a_rating() {
    let ways_out: [fn(&mut Arcade) -> &mut Arcade; 5] = [
        |arcade| arcade.keys("\ty").finish(),
        |arcade| host(arcade, HostAction::Drop, "2").finish(),
        |arcade| host(arcade, HostAction::End, ""),
        |arcade| host(arcade, HostAction::Rename, "Ann Bo").keys("\ty").finish(),
        discard,
    ];
    for (nth, way_out) in ways_out.into_iter().enumerate() {
        let (_folder, mut arcade) = with_a_folder();
        let secret = search(&mut arcade, GameKind::Race, &["Ann", "cpu:easy"]);
        way_out(miss(&mut arcade, secret));
        assert_eq!(rating(&arcade, "Ann"), 984.0, "{nth}");
    }
}

#[test]
fn a_hint_loses_to_a_person_too() {
    let (_folder, mut arcade) = with_a_folder();
    let secret = search(&mut arcade, GameKind::Race, &["Ann", "Bo"]);
    arcade.keys("\t").enter(&[&secret.to_string()]).finish();
    assert_eq!([rating(&arcade, "Ann"), rating(&arcade, "Bo")], [984.0, 1_016.0]);
}

#[test]
fn only_one_game_can_be_left_unfinished_for_free() {
    let (_folder, mut arcade) = with_a_folder();
    let mut leave_one = || {
        let secret = search(&mut arcade, GameKind::Hilo, &["Ann"]);
        ladders(miss(&mut arcade, secret).home()).latest(Ladder::Form, &name("Ann"))
    };
    assert_eq!([leave_one(), leave_one(), leave_one()], [vec![], vec![11], vec![11, 11]]);
    assert_eq!(
        ladders(arcade.choose(MenuItem::Continue).finish()).latest(Ladder::Form, &name("Ann")).len(),
        2
    );
}

#[test]
fn a_table_that_suits_the_person_moves_no_ladder() {
    let counts = |setup| {
        let record = record(setup, "");
        counts_for(&record, &record.replay().unwrap())
    };
    let [duel, alone] =
        [&["Ann", "cpu:expert"][..], &["Ann"]].map(|players| setup(GameKind::Phrase, players));
    let pack = |name| Source::packs(vec![PackName::new(name).unwrap()]);
    for phrases in [Source::File("mine.txt".into()), pack("mine"), pack("classic")] {
        assert_eq!(
            counts(Setup { phrases: phrases.clone(), ..duel.clone() }).rating,
            Err(Unrated::ChosenPhrases)
        );
        assert_eq!(counts(Setup { phrases, ..alone.clone() }).form, None);
    }
    assert_eq!(counts(Setup { clues: ClueTiming::Misses, ..duel.clone() }).rating, Err(Unrated::Clues));
    assert_eq!(counts(Setup { clues: ClueTiming::Start, ..alone.clone() }).form, None);
    let small = Setup { range: Interval::new(1, 99).unwrap(), ..setup(GameKind::Race, &["Ann", "Bo"]) };
    assert_eq!(counts(small).rating, Err(Unrated::SmallRange));
    assert!(counts(Setup { phrases: pack("food"), ..duel }).rating.is_ok() && counts(alone).form.is_some());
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
    arcade.open(record_from(&pool, setup(GameKind::Tossup, &["Ann"]), ""));
    let tiles =
        (1..).find(|_| matches!(play(arcade.wait(4_000)).view().view.board().unwrap().clue, Clue::Shown(_)));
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
        let under_way = arcade.launch(GameKind::Daily, &["Ann"], None, None).record().clone();
        assert_eq!(under_way.origin, Origin::FirstTry(DAY));
        discard(peek(arcade.home())).home();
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
    arcade.launch(GameKind::Hilo, &["cpu:expert"], None, None).choose(MenuItem::Game(GameKind::Daily));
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
            .keys("q");
        arcade
    };
    let buzzers = |arcade: &Arcade| (play(arcade).wait(), play(arcade).view().buzzers);
    let locked_out = (Wait::Buzzers, vec![Seat(1)]);
    let mut arcade = buzzed(TilePace::Timed);
    assert_eq!(play(arcade.wait(15_500)).view().seconds_left(Moment::from_millis(15_500)), Some(1));
    assert_eq!(buzzers(arcade.wait(500)), locked_out);
    assert_eq!(
        buzzers(buzzed(TilePace::Timed).press(Key::F1).wait(60_000).press(Key::Esc).wait(0)),
        locked_out
    );
    let left = buzzed(TilePace::Timed).record().clone();
    assert_eq!(buzzers(arcade.open(left)), locked_out);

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

#[test]
fn a_latecomer_wins_no_rating_and_no_rung() {
    let (_folder, mut arcade) = with_a_folder();
    let secret = search(&mut arcade, GameKind::Race, &["Junk", "cpu:expert"]);
    host(miss(&mut arcade, secret), HostAction::Add, "Ann");
    host(host(&mut arcade, HostAction::Drop, "Ada (expert)"), HostAction::End, "");
    assert!(rating(&arcade, "Junk") < 1_000.0);
    assert_eq!(ladders(&arcade).rating_of(&name("Ann")), Default::default());
}

#[test]
fn a_head_start_is_not_rated() {
    let mut uneven = setup(GameKind::Match, &["Ann", "cpu:expert"]);
    (uneven.plan.games, uneven.players[0].head_start) = (vec![GameKind::Race], Some(1_000));
    let record = record(uneven, "code");
    assert_eq!(counts_for(&record, &record.replay().unwrap()).rating, Err(Unrated::HeadStart));
}

#[test]
fn watching_the_tiles_turn_begins_a_game() {
    let (_folder, mut arcade) = with_a_folder();
    discard(arcade.launch(GameKind::Tossup, &["Ann", "cpu:easy"], None, None).wait(4_000));
    assert!(rating(&arcade, "Ann") < 1_000.0);
}
