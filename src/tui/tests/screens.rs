//! What particular screens must show.

use super::stops::worst_race;
use super::*;
use crate::app::screens::leaderboards::Page;
use crate::app::{Command, Key, Message, Reply, Screen, Wait};
use crate::games::plan::Plan;
use crate::games::{Deal, GameKind, Interval, Move, Seat};
use crate::phrases::packs::usual_mix;
use crate::records::{Record, Setup};
use crate::testing::{Arcade, phrase, record, record_from, setup};

fn race(players: &[&str]) -> Record {
    let deal = Deal::Numbers { range: Interval::CLASSIC, secrets: vec![7; players.len()] };
    Record { deal, ..record(setup(GameKind::Race, players), "code") }
}

#[test]
fn a_verdict_has_the_guessers_name_and_colour() {
    let mut arcade = Arcade::without_folder();
    arcade.open(race(&["Ann", "Bo"])).keys("50\n");
    for (size, rows) in SIZES.into_iter().zip([1..6, 1..3, 1..10]) {
        let buffer = drawn(arcade.app(), size, Colours::Rgb).buffer;
        assert!(text_of(&buffer).lines().nth(1).unwrap().contains("Ann guessed 50"));
        let verdict =
            Rect::new(1, rows.start, size.0 - 2, rows.len() as u16).positions().map(|at| &buffer[at]);
        let mut inked = verdict.filter(|cell| cell.symbol() != " ");
        assert!(inked.all(|cell| Some(cell.fg) == look().palette.player(Seat(0)).fg), "{size:?}");
    }
}

#[test]
fn the_correct_guess_that_ends_a_round_stays_up_until_enter() {
    let races = Plan { games: vec![GameKind::Race], ..Plan::default() };
    let games = [
        setup(GameKind::Race, &["Ann", "Bo"]),
        setup(GameKind::Hilo, &["Ann"]),
        setup(GameKind::Liar, &["Ann"]),
        setup(GameKind::Daily, &["Ann"]),
        setup(GameKind::Gauntlet, &["Ann"]),
        Setup { plan: races, ..setup(GameKind::Match, &["Ann", "Bo"]) },
    ];
    for (setup, animations) in games.iter().flat_map(|setup| [(setup, true), (setup, false)]) {
        let mut arcade = Arcade::without_folder();
        arcade.session.app.data.config.animations = animations;
        arcade.open(record_from(&usual_mix(), setup.clone(), "other"));
        arcade.play_while(|play| matches!(play.wait, Wait::Person(_) | Wait::Card)).wait(60_000);
        let is_told = |arcade: &Arcade| {
            let screen = text(arcade.app(), (40, 12));
            screen.contains("CORRECT!") && screen.contains(" guessed ") && screen.contains("Enter go on")
        };
        assert!(is_told(&arcade), "{}", text(arcade.app(), (40, 12)));
        assert!(!is_told(arcade.press(Key::Enter)), "{:?}", setup.game);
    }
}

#[test]
fn in_a_long_race_the_mover_is_in_view_and_the_rest_are_counted() {
    let names: Vec<String> = (0..28).map(|seat| format!("P{seat:02}")).collect();
    let mut arcade = Arcade::without_folder();
    arcade.open(race(&names.iter().map(String::as_str).collect::<Vec<_>>()));
    for (name, size) in names.iter().zip(SIZES.into_iter().cycle()) {
        let screen = text(arcade.app(), size);
        let lanes: Vec<&str> = screen.lines().filter(|line| line.contains('━')).collect();
        let words: Vec<&str> = screen.split_whitespace().collect();
        let counted: usize = words
            .windows(2)
            .filter(|pair| pair[1] == "more")
            .map(|pair| pair[0].parse::<usize>().unwrap())
            .sum();
        assert!(lanes.iter().any(|lane| lane.contains('▶') && lane.contains(name)), "{screen}");
        assert_eq!(lanes.len() + counted, 28, "{screen}");
        arcade.keys("50\n");
    }
}

#[test]
fn nothing_moves_through_a_spin_and_a_call() {
    let corners = |arcade: &Arcade, size| -> Vec<usize> {
        let cells = drawn(arcade.app(), size, Colours::None).buffer.content;
        let is_corner = |at: &usize| ["╭", "┏", "╯", "┛", "┬", "├", "┤"].contains(&cells[*at].symbol());
        (0..cells.len()).filter(is_corner).collect()
    };
    for size in SIZES {
        let mut arcade = Arcade::without_folder();
        arcade.open(record_from(&[phrase("Good Neighbors")], setup(GameKind::Show, &["Ann", "Bo"]), "code"));
        let at_first = corners(&arcade, size);
        for (keys, wait) in [("\n", 500), ("", 3_000), ("z", 1_000), ("x", 0)] {
            assert_eq!(corners(arcade.keys(keys).wait(wait), size), at_first, "after {keys:?} at {size:?}");
        }
    }
}

#[test]
fn hilo_shows_the_top_ten_before_it_asks_for_a_name() {
    let mut arcade = Arcade::without_folder();
    arcade.launch(GameKind::Hilo, &["Champion"], None, None).finish().launch(GameKind::Hilo, &[], None, None);
    for screen in SIZES.map(|size| text(arcade.app(), size)) {
        assert!(
            ["Hi-Lo top 10", "1 Champion", "10 ···", "Name"].iter().all(|part| screen.contains(part)),
            "{screen}"
        );
    }
}

#[test]
fn the_dailys_board_counts_wrong_letters_and_no_points() {
    let board = Deal::Phrase { phrase: phrase("Tea"), score_per: Default::default() };
    let parts = vec![
        Deal::Numbers { range: Interval::CLASSIC, secrets: vec![7] },
        Deal::Liar { secret: 7, lie: 1 },
        board,
    ];
    let moves = vec![Move::Guess(7), Move::Next, Move::Guess(7), Move::Next, Move::Worth(950)];
    let mut arcade = Arcade::without_folder();
    arcade
        .open(Record {
            deal: Deal::Daily(parts),
            moves: moves.into(),
            ..record(setup(GameKind::Daily, &["Ann"]), "")
        })
        .keys("t")
        .wait(1_000);
    assert!(SIZES.iter().all(|&size| !text(arcade.app(), size).contains("950")));
    assert!(text(arcade.keys("z").app(), (80, 24)).contains("wrong letter"));
}

#[test]
fn every_sign_has_its_legend() {
    let mut arcade = Arcade::without_folder();
    arcade.open(Record {
        deal: Deal::Liar { secret: 7, lie: 5 },
        ..record(setup(GameKind::Liar, &["Ann"]), "")
    });
    assert!(text(arcade.keys("50\n3\n7\n").finish().keys("c\n").app(), (80, 24)).contains("┄ one lie"));
    let results = text(arcade.open(race(&["Ann"])).keys("50\n3\n7\n").finish().app(), (80, 24));
    assert!(results.contains("50↓ 3↑") && results.contains("↑ too low · ↓ too high"), "{results}");
}

#[test]
fn every_wrong_guess_can_be_scrolled_to() {
    let (mut arcade, mut state, mut seen) = (Arcade::without_folder(), ViewState::default(), String::new());
    let app = arcade.open(worst_race()).keys("1000000000\n").finish().app();
    for _ in 0..30 {
        seen += &text_of(&drawn_with(app, (40, 12), Colours::Rgb, &mut state).buffer);
        state.scroll(app, Command::PageDown);
    }
    for step in 0..60 {
        assert!(seen.contains(&crate::text::grouped(-999_999_999 + step * 1_234_567)));
    }
}

#[test]
fn the_cursor_follows_wide_and_combined_characters() {
    let column_after = |keys: &str, lefts| {
        let mut arcade = Arcade::without_folder();
        (0..lefts).fold(arcade.keys("2").keys(keys), |arcade, _| arcade.press(Key::Left));
        drawn(arcade.app(), (80, 24), Colours::Rgb).cursor.0
    };
    let start = column_after("", 0);
    let columns = [("Jo\u{308}rg", 0), ("Jörg", 3), ("小明", 0), ("小明", 1), ("👩‍🚀!", 1)]
        .map(|(keys, lefts)| column_after(keys, lefts) - start);
    assert_eq!(columns, [4, 1, 4, 2, 2]);
}

#[test]
fn the_menu_shows_the_top_ten_of_its_row_and_no_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let has_a_table = |arcade: &Arcade| SIZES.map(|size| text(arcade.app(), size).contains("Hi-Lo top 10"));
    assert!(!has_a_table(arcade.press(Key::Down)).contains(&true));
    assert!(
        !has_a_table(arcade.launch(GameKind::Hilo, &["Ann"], None, None).finish().home()).contains(&false)
    );
    assert!(!SIZES.iter().any(|&size| text(arcade.press(Key::Down).app(), size).contains("top 10 ")));
}

#[test]
fn every_word_of_a_match_is_seen_with_its_clue_and_the_cards_say_which_figure_is_the_total() {
    let words = ["Kettle", "Ox"].map(|word| phrase(word).with_clue(&format!("{} signs", word.len())));
    let lesson = Setup { plan: Plan::of_a_list(), ..setup(GameKind::Match, &["Ann", "Bo"]) };
    let mut arcade = Arcade::without_folder();
    arcade.open(record_from(&words, lesson, "code")).keys("\n").call("ezkztzl");
    assert!(text(arcade.app(), (40, 12)).contains("6 signs"));

    let screen = text(arcade.keys("\n\n").call("o").app(), (120, 30));
    assert!(screen.matches(" in all").count() == 2 && !screen.contains("leads"), "{screen}");
    assert!(text(arcade.call("x").app(), (40, 12)).contains("2 signs"));
}

#[test]
fn a_long_notice_covers_no_tile_or_score_and_is_whole_in_the_help() {
    let mut arcade = Arcade::without_folder();
    arcade.open(record(setup(GameKind::Phrase, &["Ann", "Bo"]), "code"));
    let below_the_border =
        |arcade: &Arcade| SIZES.map(|size| text(arcade.app(), size).split_once('\n').unwrap().1.to_owned());
    let before = below_the_border(&arcade);
    arcade.send(Message::Reply(Reply::Notice("Some words. ".repeat(20) + "Finis")));
    assert_eq!(below_the_border(&arcade), before);
    assert!(text(arcade.press(Key::F1).app(), (80, 24)).contains("Finis"));
}

#[test]
fn each_of_twelve_buzzers_is_named() {
    let names: Vec<String> = (0..12).map(|seat| format!("P{seat:02}")).collect();
    let mut setup = setup(GameKind::Match, &names.iter().map(String::as_str).collect::<Vec<_>>());
    setup.plan.games = vec![GameKind::Tossup];
    setup.plan.rounds = Some(1);
    let mut arcade = Arcade::without_folder();
    arcade.open(record_from(&["Ant", "Bee", "Cat", "Dog", "Eel"].map(phrase), setup, "code")).keys("\n\n");
    assert_eq!(text(arcade.app(), (80, 24)).matches("key ").count(), 13, "{}", text(arcade.app(), (80, 24)));
    assert!(text(arcade.app(), (40, 12)).contains("Keys by seat: Q P Z M T B"));
}

#[test]
fn a_notice_covers_neither_the_prompt_nor_a_warning() {
    let mut arcade = Arcade::without_folder();
    arcade.open(race(&["Ann", "Bo"])).keys("x\n").send(Message::Reply(Reply::Notice("Read it.".into())));
    for screen in SIZES.map(|size| text(arcade.app(), size)) {
        assert!(
            ["Read it.", "! \"x\" is not", "your guess"].iter().all(|said| screen.contains(said)),
            "{screen}"
        );
    }
}

#[test]
fn no_list_shows_or_replays_a_days_answer_until_the_day_is_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let answer =
        arcade.launch(GameKind::Daily, &["Ann"], None, None).finish().record().replay().unwrap().phrases();
    let shows_it = |arcade: &Arcade| {
        let screen = text(arcade.app(), (80, 24)).replace(|c: char| !c.is_alphabetic(), "");
        screen.contains(&crate::text::joined(answer[0].letters(), ""))
    };
    for is_over in [false, true] {
        for page in [Page::TopTen, Page::History] {
            assert_eq!(shows_it(arcade.look_up(page)), is_over, "{}", text(arcade.app(), (80, 24)));
            let is_hidden = |size| text(arcade.app(), size).contains("keeps its answers hidden");
            assert_eq!([(120, 30), (160, 50)].map(is_hidden), [!is_over; 2]);
            assert_eq!(matches!(arcade.keys("\n\n").app().screen, Screen::Review(_)), is_over);
        }
        arcade.next_day(folder.path());
    }
}

#[test]
fn solo_results_have_both_games_and_the_whole_top_ten() {
    let clued = [phrase("Flora and Fauna").with_clue("All wildlife")];
    for game in [GameKind::Hilo, GameKind::Liar, GameKind::Word, GameKind::Codebreaker, GameKind::Phrase] {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = Arcade::new(folder.path(), defaults());
        arcade.open(record_from(&clued, setup(game, &["Ann"]), "code")).finish();
        let screen = text(arcade.app(), (80, 24));
        assert!(["You: ", "Ada: ", "1 Ann", "10 ···"].iter().all(|part| screen.contains(part)), "{screen}");
    }
}
