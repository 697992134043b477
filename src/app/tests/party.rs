//! A party, from its setup to the rematch.

use std::collections::BTreeSet;

use crate::app::screens::results::AfterGame;
use crate::app::{Asks, Command, Input, Key, MenuItem, Message, PlayView, Screen, TopTen, Wait};
use crate::games::{Audience, Deal, End, GameKind, Move, Seat, TurnRule};
use crate::records::{Record, Source};
use crate::testing::{Arcade, defaults, record, setup};

fn wait(arcade: &Arcade) -> Wait {
    shown(arcade).wait
}

/// Three players and 15 minutes. The first so many are children.
fn set_up(arcade: &mut Arcade, children: usize) -> &mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Party)).enter(&["3", "Mia", "Dad", "Gran"]);
    arcade.press(Key::Left).press(Key::Enter).press(Key::Right);
    (0..children).fold(arcade, |arcade, _| arcade.press(Key::Enter).press(Key::Down)).press(Key::Esc)
}

fn start(arcade: &mut Arcade) -> &mut Arcade {
    set_up(arcade, 3).press(Key::F2)
}

fn start_with(arcade: &mut Arcade, game: GameKind) -> &mut Arcade {
    set_up(arcade, 3).slash(&format!("/games {}", game.id())).press(Key::F2)
}

fn shown(arcade: &Arcade) -> PlayView<'_> {
    arcade.app().screen.play().unwrap().view()
}

fn family_table(arcade: &Arcade) -> Vec<String> {
    let table = TopTen::standard(GameKind::Party, &arcade.app().data);
    table.places.iter().map(|place| format!("{} {}", place.name, place.figure)).collect()
}

#[test]
fn setup_asks_three_things_and_offers_them_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let first = set_up(&mut arcade, 1).press(Key::F2).record().setup.clone();
    assert_eq!((first.choices.occasion.minutes, first.audience()), (15, Audience::Mixed));
    assert!(first.players.iter().map(|player| player.is_child).eq([true, false, false]));
    assert_eq!((first.phrases.label().unwrap(), first.range.max()), ("easy".into(), 20));
    assert_eq!(arcade.choose(MenuItem::Game(GameKind::Party)).press(Key::F2).record().setup, first);

    arcade
        .choose(MenuItem::Game(GameKind::Party))
        .keys("\n\n\n\n\n")
        .press(Key::Right)
        .keys("\n\x1b")
        .press(Key::F2);
    assert_eq!(
        (&arcade.record().setup.phrases, arcade.record().setup.range.max()),
        (&Source::AllBundled, 50)
    );
}

#[test]
fn change_setup_offers_those_who_are_still_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    start(&mut arcade).slash("/add Joe").slash("/drop Dad").finish().wait(3_000);
    let players = &arcade.after_game(AfterGame::Setup).press(Key::F2).record().setup.players;
    let table: Vec<_> = players.iter().map(|player| (player.name.as_str(), player.is_child)).collect();
    assert_eq!(table, [("Mia", true), ("Gran", true), ("Joe", false)]);
}

#[test]
fn the_games_row_plays_the_chosen_games_as_a_party() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.choose(MenuItem::Game(GameKind::Party));
    arcade.slash("/games word, phrase");
    for _as_chosen_and_as_remembered in 0..2 {
        let Deal::Match { rounds, .. } = &arcade.press(Key::F2).record().deal else { panic!() };
        let games: BTreeSet<GameKind> = rounds.iter().map(|round| round.game).collect();
        assert_eq!(games, [GameKind::Phrase, GameKind::Word].into());
        assert_eq!((arcade.record().setup.plan.turns, wait(&arcade)), (TurnRule::Party, Wait::Card));
        arcade.choose(MenuItem::Game(GameKind::Party));
    }
}

#[test]
fn a_match_has_the_cards_the_awards_and_the_family_table_of_a_party_and_no_coach() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Match, &["Ann", "Bo"], None, None);
    assert_eq!((arcade.record().setup.plan.turns, wait(&arcade)), (TurnRule::OneLetter, Wait::Card));
    let Screen::Results(results) = &arcade.finish().app().screen else { panic!() };
    assert_eq!(results.summary.awards.len(), 2);
    assert_eq!(results.choices(), [AfterGame::Again, AfterGame::Setup, AfterGame::TopTen, AfterGame::Words]);
    assert_eq!(family_table(&arcade).len(), 2);
}

#[test]
fn a_card_waits_and_a_dark_buzzer_takes_a_second_enter() {
    let mut arcade = Arcade::without_folder();
    start(&mut arcade).play_while(|play| play.playing != GameKind::Tossup);
    assert_eq!(wait(arcade.wait(60_000).keys("qp\n")), Wait::Card);
    assert!(arcade.app().feedback.flash.as_ref().unwrap().text.starts_with("Gran should"));
    assert_eq!(wait(arcade.keys("\n")), Wait::Buzzers);
}

#[test]
fn the_host_can_accept_an_answer_that_was_misspelt_or_too_slow() {
    for typed in ["pigy bnk pigy bnk pigy bnk pigy\n", ""] {
        let mut arcade = Arcade::without_folder();
        start(&mut arcade).play_while(|play| play.playing != GameKind::Tossup).keys("\n\nz").wait(3_000);
        arcade.keys(typed).wait(120_000).press(Key::F3);
        assert_eq!(arcade.record().replay().unwrap().current().reducer().scores(), [0, 0, 1_000]);
    }
}

#[test]
fn a_child_has_twice_the_time_and_a_buzz_by_mistake_costs_ten_seconds_at_most() {
    let buzzed = |keys: &str| {
        let mut arcade = Arcade::without_folder();
        set_up(&mut arcade, 1).slash("/games tossup").press(Key::F2).past_the_card().keys(keys);
        arcade
    };
    let seconds = |keys| {
        let arcade = buzzed(keys);
        shown(&arcade).seconds_left(arcade.now).unwrap()
    };
    assert_eq!((["q", "p"].map(seconds), seconds("qe")), ([10, 10], 2 * seconds("pe")));
    assert_eq!(wait(buzzed("q").wait(10_000)), Wait::Buzzers);
    assert_eq!(shown(&buzzed("q0")).buzzers, [Seat(1), Seat(2)]);
}

#[test]
fn a_player_keeps_their_badge_through_rematches_whoever_leaves() {
    let mut arcade = Arcade::without_folder();
    arcade.launch(GameKind::Tossup, &["Ann", "Bo", "Cy", "Di"], None, None);
    for (leaver, keys) in [("Ann", "pzm"), ("Cy", "pm"), ("nobody", "pm")] {
        arcade.slash(&format!("/drop {leaver}")).finish().after_game(AfterGame::Again);
        let play = shown(&arcade);
        assert_eq!(play.wait, Wait::Card);
        assert_eq!(play.seats().filter_map(|seat| play.buzz_key(seat)).collect::<String>(), keys);
    }
}

#[test]
fn in_hot_number_the_arrows_pick_the_end_and_a_count_that_is_too_big_costs_nothing() {
    let mut arcade = Arcade::without_folder();
    let deal = Deal::Hot { secrets: vec![50], laps: 5 };
    arcade.open(Record { deal, ..record(setup(GameKind::Hot, &["Ann", "Bo"]), "code") });
    arcade.press(Key::Right).enter(&["10", "91"]).keys("5").press(Key::Left).enter(&["", "3"]);
    let takes = [Move::Take(End::High, 10), Move::Take(End::Low, 5), Move::Take(End::High, 3)];
    assert_eq!(arcade.record().kept_moves(), takes.each_ref());
}

#[test]
fn with_children_the_tiles_turn_at_half_speed() {
    let mut arcade = Arcade::without_folder();
    start(&mut arcade).play_while(|play| play.playing != GameKind::Tossup).keys("\n\n").wait(4_000);
    let moves = arcade.record().moves.len();
    assert_eq!([2_900, 100].map(|time| arcade.wait(time).record().moves.len() - moves), [0, 1]);
}

#[test]
fn typing_the_answer_on_a_board_solves_it_and_calls_nobodys_letter() {
    let mut arcade = Arcade::without_folder();
    start_with(&mut arcade, GameKind::Phrase).keys("\n");
    let round = |arcade: &Arcade| arcade.record().replay().unwrap().current().clone();
    let calls = |arcade: &Arcade| round(arcade).view().board().unwrap().calls.len();
    assert_eq!(calls(arcade.enter(&["too soon"])), 0);
    assert_eq!(calls(arcade.enter(&["q", "z", "x"])), 3);
    let answer = round(&arcade).reducer().phrases().pop().unwrap();
    assert_eq!(calls(arcade.enter(&[answer.text()])), 3);
    assert!(round(&arcade).is_over());
}

#[test]
fn the_answer_can_be_typed_before_or_after_a_spin_and_a_refused_letter_does_not_stick() {
    for asks in [Asks::Press, Asks::Letter] {
        let mut arcade = Arcade::without_folder();
        let is_asked = |play: &PlayView| play.wait != Wait::Card && play.question().asks == asks;
        start_with(&mut arcade, GameKind::Show).play_while(|play| !is_asked(play));
        let moves = arcade.record().moves.len();
        assert_eq!(arcade.enter(&["too soon"]).record().moves.len(), moves);

        arcade.play_while(|play| play.view.board().unwrap().calls.len() < 3 || !is_asked(play));
        let answer = arcade.record().replay().unwrap().current().reducer().phrases().pop().unwrap();
        if asks == Asks::Letter {
            arcade.enter(&["a"]);
        }
        arcade.enter(&[answer.text()]);
        assert!(arcade.record().replay().unwrap().current().is_over(), "{asks:?}");
    }
}

#[test]
fn a_number_that_is_ruled_out_costs_no_guess_and_there_are_no_hints() {
    let mut arcade = Arcade::without_folder();
    start_with(&mut arcade, GameKind::Race).enter(&["", "20", "20", "20"]);
    let before = arcade.record().clone();
    assert_eq!(arcade.enter(&["20"]).send(Message::Input(Input::Command(Command::Hint))).record(), &before);
}

#[test]
fn a_picture_shows_for_its_seconds_whatever_is_pressed() {
    let mut arcade = Arcade::without_folder();
    arcade.open(record(setup(GameKind::Closest, &["Ann", "Bo"]), "code"));
    assert_eq!(wait(arcade.keys("\n\n7\n").wait(4_900)), Wait::Look);
    assert!(matches!(wait(arcade.wait(100)), Wait::Person(_)));
    assert!(!arcade.record().moves.iter().any(|mv| mv.is_a_play()));
}

#[test]
fn everyone_gets_an_award_of_their_own_and_one_key_starts_the_rematch() {
    let mut arcade = Arcade::without_folder();
    start(&mut arcade);
    while arcade.app().screen.play().is_some() {
        arcade.play_while(|play| play.wait != Wait::Next).wait(3_000).press(Key::Enter);
    }
    let Screen::Results(results) = &arcade.app().screen else { panic!() };
    let titles: BTreeSet<_> = results.summary.awards.iter().map(|award| award.title).collect();
    assert!(titles.len() == 3 && titles.contains("Best Friend"), "{titles:?}");

    // An Enter that is pressed twice must not skip the podium.
    assert!(matches!(arcade.press(Key::Enter).app().screen, Screen::Results(_)));
    assert_eq!(wait(arcade.wait(3_000).press(Key::Enter)), Wait::Card);
}

#[test]
fn the_family_table_counts_a_party_whatever_the_host_did_once_someone_has_scored() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    start(&mut arcade).slash("/end");
    assert_eq!(family_table(&arcade), [""; 0]);

    start(&mut arcade);
    for line in ["/points Dad 2", "/undo", "/points Mia 5", "/add Otis", "/drop Gran", "/end"] {
        arcade.slash(line);
    }
    assert_eq!(family_table(&arcade), ["Mia 1 of 1", "Dad 0 of 1", "Otis 0 of 1", "Gran 0 of 1"]);
    assert_eq!(family_table(&Arcade::new(folder.path(), defaults())), family_table(&arcade));
}
