//! What lets a screen be read from across a room: the end of a round, big letters, and nothing in the way.

use std::cell::Cell;

use super::stops::{EVERYDAY, Stop, WORST};
use super::tour::visit;
use super::*;
use crate::app::screens::leaderboards::Page;
use crate::app::{Key, Screen, Wait};
use crate::games::plan::Plan;
use crate::games::series::gauntlet::Perk;
use crate::games::{Deal, GameKind, Interval, Move};
use crate::phrases::packs::usual_mix;
use crate::records::{Record, Setup};
use crate::testing::{Arcade, phrase, record, record_from, setup};

fn stop(name: &str) -> App {
    let is_it = |(other, _): &&Stop| *other == name;
    visit(EVERYDAY.iter().chain(WORST).find(is_it)).next().unwrap().1
}

fn has_big_letters(row: &str) -> bool {
    row.contains(['█', '▛', '▜', '▙', '▟'])
}

#[test]
fn the_last_move_of_every_game_stays_up_until_a_key_and_then_come_the_results() {
    for game in GameKind::all() {
        let players = &["Ann", "Bo", "Cy"][..(*game.info().seats.end()).min(3)];
        let words = ["Kettle", "Ladder"].map(|word| phrase(word).with_clue("In a house"));
        let phrases = if game == GameKind::Lesson { words.to_vec() } else { usual_mix().to_vec() };
        let mut arcade = Arcade::without_folder();
        arcade.open(record_from(&phrases, setup(game, players), "code")).play_while(|_| true).wait(60_000);
        // A game that shows each of its answers in turn is ended by that key.
        if arcade.record().moves.last() == Some(&Move::Next) && game != GameKind::Party {
            assert!([GameKind::Lesson, GameKind::Closest].contains(&game), "{game:?}");
            continue;
        }
        for screen in SIZES.map(|size| text(arcade.app(), size)) {
            assert!(screen.contains("Enter go on") && !screen.contains("Standings"), "{screen}");
        }
        assert!(text(arcade.press(Key::Enter).app(), (80, 24)).contains(" Results "), "{game:?}");
    }
}

#[test]
fn a_round_ends_on_its_answer_its_winners_and_what_they_got() {
    let ends = [
        ("party_solve", ["Otis wins 2,000 for TO BE CONTINUED", "Otis 3,200", "Otis wins the round: +7"]),
        ("party_last_toss_up", ["Mum wins 400 for BANANA SKIN", "Mum 400", "Dad and Mum share the round"]),
        ("word_code_lost", ["The word was GUESS.", "Try 6 of 6", "Press Enter"]),
    ];
    for (name, parts) in ends {
        let screen = text(&stop(name), (40, 12));
        assert!(parts.iter().all(|part| screen.contains(part)), "{screen}");
    }
}

#[test]
fn all_who_share_a_round_are_named_and_the_host_does_not_bring_its_end_back() {
    let plan = Plan { games: vec![GameKind::Race], ..Plan::default() };
    let dealt = record(
        Setup { plan, range: Interval::only(5).unwrap(), ..setup(GameKind::Match, &["Ann", "Bo", "Cy"]) },
        "",
    );
    let mut arcade = Arcade::without_folder();
    let wait = |arcade: &Arcade| arcade.app().screen.play().unwrap().wait();
    arcade.open(dealt).play_while(|play| play.wait != Wait::Verdict).wait(1_000);
    assert_eq!(wait(arcade.slash("/points Bo 1")), Wait::Verdict);
    assert_eq!(wait(arcade.press(Key::Enter).slash("/points Bo 1")), Wait::Next);
    for screen in SIZES.map(|size| text(arcade.app(), size)) {
        assert!(screen.contains("Ann, Bo and Cy share the round"), "{screen}");
    }
}

#[test]
fn a_match_that_ends_with_closest_says_what_that_round_paid() {
    let plan = Plan { games: vec![GameKind::Closest], rounds: Some(1), ..Plan::default() };
    let mut arcade = Arcade::without_folder();
    arcade
        .open(record(Setup { plan, ..setup(GameKind::Match, &["Ann", "Bo"]) }, "code"))
        .play_while(|_| true);
    let screen = text(arcade.app(), (80, 24));
    assert!(screen.contains("the round: +") && screen.contains("answer"), "{screen}");
    assert!(text(arcade.press(Key::Enter).app(), (80, 24)).contains(" Results "));
}

#[test]
fn a_race_ends_with_its_winner_standing_out_and_not_the_last_to_find() {
    let deal = Deal::Numbers { range: Interval::CLASSIC, secrets: vec![14, 15] };
    let mut arcade = Arcade::without_folder();
    arcade.open(Record { deal, ..record(setup(GameKind::Race, &["Ann", "Bo"]), "code") });
    let screen = text(arcade.enter(&["14", "50", "15"]).app(), (80, 24));
    assert!(screen.contains("▶ ● Ann") && screen.matches('▶').count() == 1, "{screen}");
}

#[test]
fn a_missed_word_is_big_under_its_clue_and_no_team_stands_out() {
    let words = [phrase("La bibliothèque").with_clue("the library")];
    let mut arcade = Arcade::without_folder();
    arcade.open(record_from(&words, setup(GameKind::Lesson, &["Ann", "Bo"]), "code"));
    let screen = text(arcade.press(Key::Left).press(Key::Left).wait(2_000).app(), (80, 24));
    let stage = screen.split_once("worth").unwrap().0;
    assert!(
        !stage.contains('È') && stage.lines().filter(|row| has_big_letters(row)).count() >= 7,
        "{screen}"
    );
    assert!(screen.contains("It was") && !screen.contains('▶'), "{screen}");
}

#[test]
fn a_toss_up_drops_a_complaint_when_time_is_up_and_says_when_its_prize_is_not_won() {
    let mut arcade = Arcade::without_folder();
    arcade
        .open(record(setup(GameKind::Tossup, &["Ann", "Bo"]), "code"))
        .past_the_card()
        .keys("q")
        .enter(&["z"]);
    assert!(text(arcade.app(), (120, 30)).contains("every empty tile"));
    let deadline = arcade.app().screen.play().unwrap().view().seconds_left(arcade.app().clock.now).unwrap();
    let screen = text(arcade.wait(1_000 * u64::from(deadline) + 1).app(), (120, 30));
    assert!(!screen.contains("every empty tile"), "{screen}");
    assert!(screen.contains("ran out of time") && screen.contains(" Prize "), "{screen}");
    assert!(text(arcade.slash("/reveal").app(), (120, 30)).contains(" Not won "));
}

#[test]
fn whoever_has_buzzed_sees_their_seconds_at_every_size() {
    let mut arcade = Arcade::without_folder();
    arcade.open(record(setup(GameKind::Tossup, &["Christopher", "Bo"]), "code")).past_the_card().keys("q");
    for screen in SIZES.map(|size| text(arcade.app(), size)) {
        assert!(screen.contains(" s): "), "{screen}");
    }
}

#[test]
fn a_gauntlet_board_counts_its_misses_once() {
    let screen = text(&stop("gauntlet_board"), (80, 24));
    assert!(screen.contains("Misses left") && !screen.contains("wrong letter"), "{screen}");
}

#[test]
fn a_gauntlet_never_cuts_its_title_or_the_news_of_a_lost_life() {
    let lives_lost = ["a", "b", "c"].map(lives_seen_lost);
    assert!(!lives_lost.contains(&0), "{lives_lost:?}");
}

/// Looks at every position of a run, and counts those that follow the loss of a life.
fn lives_seen_lost(code: &str) -> usize {
    let mut arcade = Arcade::without_folder();
    arcade.open(record_from(&usual_mix(), setup(GameKind::Gauntlet, &["Ann"]), code));
    let mut lives_lost = 0;
    while let Some(play) = arcade.app().screen.play() {
        let play = play.view();
        let is_life_lost = play.cost().is_some();
        lives_lost += usize::from(is_life_lost);
        for size in [(40, 12), (70, 20), (80, 24)] {
            let screen = text(arcade.app(), size);
            let words = screen.replace(['│', '║'], " ").split_whitespace().collect::<Vec<_>>().join(" ");
            let is_on_a_stage = !matches!(play.wait, Wait::Choice(_));
            assert!(
                !is_on_a_stage
                    || [true, false].iter().any(|&is_short| screen.contains(&play.title(is_short))),
                "{screen}"
            );
            assert!(
                !(is_on_a_stage && is_life_lost)
                    || words.contains("cost a life")
                    || words.contains("-1 life"),
                "{screen}"
            );
        }
        let is_first_step = Cell::new(true);
        arcade.play_while(|_| is_first_step.replace(false)).wait(1_200);
    }
    lives_lost
}

#[test]
fn a_lessons_clue_is_big_above_a_long_answer_and_clear_of_the_borders() {
    let app = stop("lesson_long_answer");
    for screen in [(80, 24), (120, 30), (160, 50)].map(|size| text(&app, size)) {
        let clue: Vec<&str> = screen.lines().skip_while(|row| !has_big_letters(row)).take(3).collect();
        assert!(!screen.contains("the town library"), "{screen}");
        assert!(clue.iter().all(|row| row.starts_with("│  ") && row.ends_with("  │")), "{screen}");
    }
}

#[test]
fn the_call_to_children_is_whole_at_every_size() {
    for screen in SIZES.map(|size| text(&stop("party_head_start"), size)) {
        assert!(screen.contains(" Children first! Mia Q"), "{screen}");
    }
}

#[test]
fn a_refused_secret_is_not_repeated_to_the_room() {
    for typed in ["987654", "987x"] {
        let screen = text(
            Arcade::without_folder()
                .open(record(setup(GameKind::Closest, &["Ann", "Bo"]), "code"))
                .keys("\n")
                .wait(9_000)
                .enter(&[typed])
                .app(),
            (80, 24),
        );
        assert!(screen.contains("That is ") && !screen.contains("987"), "{screen}");
    }
}

#[test]
fn a_high_window_shows_what_is_typed_in_big_letters_unless_it_is_a_secret() {
    let cue = |game, typed: &str| {
        let mut arcade = Arcade::without_folder();
        arcade.open(record(setup(game, &["Ann", "Bo"]), "code"));
        arcade.play_while(|play| !matches!(play.wait, Wait::Person(_))).keys(typed);
        text(arcade.app(), (160, 50)).lines().skip(43).take(5).collect::<String>()
    };
    assert!(has_big_letters(&cue(GameKind::Race, "12")));
    assert_ne!(cue(GameKind::Race, "12"), cue(GameKind::Race, "34"));
    assert_eq!(cue(GameKind::Closest, "12"), cue(GameKind::Closest, "34"));
}

#[test]
fn the_marks_of_a_word_are_read_out_only_in_plain_mode() {
    for name in ["word_code", "word_code_lost", "word_code_results", "word_code_coach", "gauntlet_word"] {
        let app = stop(name);
        assert!(SIZES.iter().all(|&size| !text(&app, size).contains("absent, ")), "{name}");
    }
}

#[test]
fn confetti_falls_on_no_row_of_a_table() {
    let mut arcade = Arcade::without_folder();
    arcade
        .open(record(setup(GameKind::Race, &["Ann", "Bo"]), "code"))
        .play_while(|_| true)
        .past_the_verdict();
    assert!(matches!(&arcade.app().screen, Screen::Results(results) if results.celebrates()));
    let [falling, settled] = [700, 5_000].map(|time| arcade.wait(time).app().clone());
    assert_ne!(text(&falling, (80, 24)), text(&settled, (80, 24)));
    for size in SIZES {
        let [falling, settled] = [&falling, &settled].map(|app| text(app, size));
        assert_eq!(falling.split_once("Rank").unwrap().1, settled.split_once("Rank").unwrap().1);
    }
}

#[test]
fn the_last_bar_of_a_histogram_says_that_it_holds_the_longer_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let deal = Deal::Numbers { range: Interval::CLASSIC, secrets: vec![14] };
    arcade.open(Record { deal, ..record(setup(GameKind::Hilo, &["Ann"]), "code") });
    (1..=14).fold(&mut arcade, |arcade, guess| arcade.enter(&[&guess.to_string()])).finish();
    assert!(text(arcade.look_up(Page::Player).app(), (80, 24)).contains("12+ (1)"));
}

#[test]
fn every_perk_is_whole_on_its_card() {
    let dealt = record_from(&usual_mix(), setup(GameKind::Gauntlet, &["Ann"]), "run");
    let Deal::Gauntlet(deals) = &dealt.deal else { panic!() };
    let secret = deals[0].options[0].round.deal.answers()[0].clone();
    let mut seen = 0;
    for perk in Perk::dealt() {
        let (mut deals, mut arcade) = (deals.to_vec(), Arcade::without_folder());
        deals[1].perks.sort_by_key(|&other| other != perk);
        arcade.open(Record { deal: Deal::Gauntlet(deals.into()), ..dealt.clone() }).enter(&[&secret]);
        let screen = text(arcade.wait(1_000).keys("\n").app(), (80, 24));
        let (name, does) = crate::app::games::series::gauntlet::perk(perk);
        if screen.contains(&format!("1 {name} ")) {
            let card: Vec<&str> =
                screen.lines().filter_map(|row| row.split('┃').nth(1)).map(str::trim).collect();
            assert_eq!(card.join(" ").trim(), does);
            seen += 1;
        }
    }
    assert!(seen > 20, "{seen}");
}
