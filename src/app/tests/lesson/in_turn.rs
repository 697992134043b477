//! Teams that take turns.

use super::*;
use crate::app::screens::leaderboards::Page;
use crate::games::Rules;
use crate::games::teaching::Turns;

#[test]
fn an_overrule_or_an_undo_corrects_the_score_and_the_lesson_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    assert_eq!(scores(new_class_with(&mut arcade, "8B", "\n").keys("pray\n").press(Key::Up)), [100, 0, 0, 0]);
    assert_eq!(scores(arcade.wait(1_000).press(Key::Enter).press(Key::Right).press(Key::Up)), [100, 0, 0, 0]);
    assert_eq!(play(&arcade).wait(), Wait::Next, "a word that has shown is not stolen");
    assert_eq!(
        scores(arcade.wait(1_000).press(Key::Enter).press(Key::Left).keys("/1").press(Key::Right)),
        [100, 0, 100, 0]
    );
    all_right(&mut arcade);
    assert_eq!(memory(&mut arcade).due, [crate::testing::entry("habitat").with_clue("a home")]);
    let reopened = arcade.look_up(Page::History).keys("\n\n");
    assert_eq!(screen_id(reopened.app()), "Results");
    assert_eq!(screen_id(reopened.press(Key::Esc).app()), "Leaderboards");
}

#[test]
fn pupils_take_turns_and_a_missed_word_comes_again_once() {
    let mut arcade = arcade();
    arcade.open(two_teams(&["ant", "bee"], Teaching::default())).keys("\n");
    let mut asked = Vec::new();
    while let Some(play) = arcade.app().screen.play() {
        asked.push(play.view().question().words);
        arcade.press(Key::Left).press(Key::Left).wait(1_000).press(Key::Enter);
    }
    assert_eq!(asked, ["Ann to answer", "Bo to answer", "Ann to answer", "Bo to answer"]);
    let members = |seat: usize| arcade.record().setup.players[seat].members.len();
    let game = arcade.record().replay().unwrap();
    let pupils: Vec<usize> = game
        .current()
        .taught()
        .unwrap()
        .attempts
        .iter()
        .filter(|one| one.seat == Seat(0))
        .map(|one| one.pupil)
        .collect();
    assert_eq!((members(0), pupils), (2, vec![0, 1, 0, 1]));
}

#[test]
fn a_pupil_who_leaves_is_passed_over_until_they_are_back() {
    let mut arcade = arcade();
    arcade.open(two_teams(&["ant", "bee"], Teaching::default())).keys("\n");
    let mut asked_after = |line| play(arcade.slash(line)).view().question().words;
    assert_eq!(asked_after("/drop ann"), "Cy to answer");
    assert_eq!(asked_after("/add ann"), "Cy to answer");
    assert_eq!(asked_after("/drop Cy"), "Ann to answer");
}

#[test]
fn a_team_whose_pupils_have_all_left_is_passed_over_and_the_others_stay_even() {
    let mut arcade = arcade();
    let words = ["ant", "bee", "cat", "dog"];
    arcade.open(lesson_for(3, &["Ann", "Bo", "Cy"], &words, Teaching::default())).keys("\n");
    arcade.press(Key::Right).wait(1_000).keys("\n").slash("/drop Bo");
    assert_eq!(play(&arcade).view().question().words, "Cy to answer");
    assert_eq!(scores(all_right(&mut arcade)), [200, 0, 200]);
}

#[test]
fn the_worst_word_fills_the_last_round_at_that_rounds_worth_unless_an_old_lesson_chose_otherwise() {
    let scores_and_word = |rules| {
        let teaching = Teaching { turns: Turns::AsTheWordsAllow, ..Teaching::default() };
        let mut arcade = arcade();
        arcade.open(Record { rules, ..two_teams(&["ant", "bees", "cat"], teaching) });
        arcade.keys("\n").press(Key::Right).wait(1_000).keys("\n\t");
        let game = all_right(&mut arcade).record().replay().unwrap();
        (game.series().scores(), game.phrases().pop().unwrap().text().to_owned())
    };
    assert_eq!(scores_and_word(Rules::Second), (vec![200, 80], "CAT".into()));
    assert_eq!(scores_and_word(Rules::LATEST), (vec![200, 180], "BEES".into()));
}

#[test]
fn a_round_that_is_cut_short_pays_nobody_and_its_words_still_count() {
    let mut arcade = arcade();
    arcade.open(two_teams(&["ant", "bee", "cat", "dog"], Teaching::default())).keys("\n");
    for _ in 0..3 {
        arcade.press(Key::Right).wait(1_000).press(Key::Enter);
    }
    assert_eq!(scores(arcade.slash("/points 1 5").slash("/end")), [105, 100]);
    assert_eq!(arcade.record().replay().unwrap().current().taught().unwrap().words.len(), 3);

    arcade.open(two_teams(&["ant"], Teaching::default())).keys("\n");
    assert_eq!(scores(all_right(&mut arcade)), [0, 0]);
}

#[test]
fn wrong_accents_score_are_pointed_at_and_count_as_help() {
    let mut arcade = arcade();
    let word = crate::testing::entry("le collège").with_clue("the school");
    arcade.open(record_from(&[word], setup(GameKind::Lesson, &["Ann"]), "code")).enter(&["le collégé"]);
    let news = crate::app::games::tell(play(&arcade).view().latest_news().unwrap(), "Ann").sentence;
    assert_eq!(news, "Mind the accents: le coll[è]g[e] +100 for Ann.");
    assert_eq!(arcade.record().replay().unwrap().current().taught().unwrap().words[0].1, Grasp::Helped);
}

#[test]
fn time_ends_a_lesson_only_once_every_team_has_opened() {
    let mut arcade = arcade();
    arcade
        .open(two_teams(
            &["ant", "bee", "cat", "dog", "eel", "fox"],
            Teaching { minutes: Some(5), ..Teaching::default() },
        ))
        .keys("\n");
    while arcade.app().screen.play().is_some() {
        arcade.wait(110_000).press(Key::Right).wait(1_000).press(Key::Enter);
    }
    assert_eq!(arcade.record().replay().unwrap().series().scores(), [200, 200]);
}

#[test]
fn letters_come_from_the_left_at_a_price_and_a_list_without_clues_shows_some() {
    let mut arcade = arcade();
    arcade.open(two_teams(&["habitat"], Teaching::default())).keys("\n\t\t\t\t");
    let View::Lesson(view) = play(&arcade).view().view else { panic!() };
    assert_eq!((view.board.filled_with([]).as_str(), view.worth), ("HAB____", 40));
    arcade.open(two_teams(&["la craie"], Teaching::default())).keys("\n\t");
    assert_eq!(play(&arcade).view().view.board().unwrap().filled_with([]), "__ C____");
    arcade.open(record_from(&[crate::testing::entry("habitat")], setup(GameKind::Lesson, &["Ann"]), "code"));
    assert_eq!(play(&arcade).view().view.board().unwrap().filled_with([]), "H_B_T_T");
}
