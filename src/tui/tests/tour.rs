//! A tour of every screen, and what must hold on all of them.

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::*;
use crate::app::{Input, Key, Message, PlayView, Reply, Wait};
use crate::config::{Named, Theme};
use crate::dice::Dice;
use crate::games::plan::{Plan, Preset};
use crate::games::{Deal, GameKind, Interval, Move};
use crate::phrases::Phrase;
use crate::phrases::packs::{Edition, usual_mix};
use crate::records::{Record, Setup};
use crate::testing::{Arcade, DAY, phrase, random_key, record, record_from, seeded, setup};

const LONGEST_PHRASE: &str =
    "The quick brown fox jumps over the lazy dog, then naps beneath a weeping willow!";

fn wide_names(seats: usize) -> Vec<String> {
    (0..seats).map(|seat| char::from_u32(0x4E00 + seat as u32).unwrap().to_string().repeat(24)).collect()
}

fn crowd(game: GameKind, seats: usize) -> Setup {
    setup(game, &wide_names(seats).iter().map(String::as_str).collect::<Vec<_>>())
}

/// A hundred players with wide names, the widest range, and sixty wrong guesses by the first.
pub fn worst_race() -> Record {
    let mut secrets = vec![-1_000_000_000; 100];
    secrets[0] = 1_000_000_000;
    let mut moves = vec![Move::Guess(-999_999_999)];
    moves.extend(vec![Move::Guess(-1_000_000_000); 99]);
    moves.extend((1..60).map(|step| Move::Guess(-999_999_999 + step * 1_234_567)));
    let setup = Setup { range: Interval::WIDEST, ..crowd(GameKind::Race, 100) };
    Record { deal: Deal::Numbers { range: Interval::WIDEST, secrets }, moves, ..record(setup, "code") }
}

/// Every screen and dialog, with everyday content and then with the worst.
fn tour(config: crate::config::Config) -> Vec<(&'static str, App)> {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), config);
    let mut stops = Vec::new();
    let mut stop = |name, arcade: &mut Arcade| {
        let mut app = arcade.app().clone();
        // A save's date and order come from its file's time.
        app.data.overview.saves.sort_by_key(|save| save.game);
        app.data.overview.saves.iter_mut().for_each(|save| save.date = DAY);
        stops.push((name, app));
    };
    let on = |text, setup| record_from(&[Phrase::new(text, "Saying").unwrap()], setup, "code");

    stop("empty_history", arcade.keys("9"));
    stop("setup", arcade.keys("\x1b13\nAnn\nBo\n").press(Key::Right).press(Key::Right));
    stop("race_start", arcade.press(Key::F2));
    stop("race", arcade.keys("50\n30\n25\n"));
    stop("race_results", arcade.finish());
    for name in ["Ann", "Bo", "Ann"] {
        arcade.launch(GameKind::Hilo, &[name], None, None).finish();
    }
    stop("hilo_start", arcade.keys("\n"));
    stop("hilo_refusal", arcade.keys("40\n90\nabc\n"));
    stop("help", arcade.press(Key::F1));
    stop("hilo_results", arcade.keys("\x1b").finish());
    stop("coach", arcade.keys("c\n\n"));
    stop("coach_summing_up", arcade.press(Key::End));
    stop("leaderboard", arcade.keys("\x1b4"));
    stop("liar_hint", arcade.launch(GameKind::Liar, &["Ann"], None, None).keys("50\n70\n\t"));
    stop("packs", arcade.keys("\x1b3\n\n\n").press(Key::Right).keys("j\n"));
    stop("host_phrase", arcade.keys("\x1b\nTop secret\n").press(Key::Right));
    stop("phrase_start", arcade.open(on("Good Neighbors", setup(GameKind::Phrase, &["", ""]))));
    stop("phrase", arcade.keys("otn").wait(1_000));
    stop("phrase_results", arcade.finish());
    stop("phrase_coach", arcade.keys("c\n"));
    stop("show_start", arcade.open(on("A Fish Out of Water", setup(GameKind::Show, &["Ann", "Bo"]))));
    stop("show_spin", arcade.keys("\n").wait(500));
    stop("show_solving", arcade.keys(" t3afi").wait(1_000));
    stop("show_round_over", arcade.keys("shouofwaer\n").wait(1_000));
    stop("show_bonus", arcade.keys("\n3a fish out of water\nx\n3a fish out of water\nx\nhw"));
    stop("show_results", arcade.finish());
    stop("show_coach", arcade.keys("c").press(Key::End));
    stop("daily_start", arcade.launch(GameKind::Daily, &["Ann"], None, None));
    stop("daily_results", arcade.finish());
    arcade.launch(GameKind::Hilo, &["Cy"], None, None).wait(0);
    stop("menu", arcade.keys("\x1b"));
    stop("statistics", arcade.keys("8"));
    stop("history", arcade.keys("\x1b9"));
    stop("settings", arcade.keys("\x1b0"));
    stop("saves", arcade.keys("\x1bs").press(Key::Right));

    let list = "Word;Meaning;Example\nkettle;boils water for tea;Put it on\nladder;helps you reach the roof;\n42;the answer;";
    stop("words", arcade.keys("\x1b\x1bw"));
    stop("words_preview", arcade.send(Message::Input(Input::Paste(list.into()))));
    stop("words_pack", arcade.keys("\n\n\x1b\n"));
    stop("words_edit", arcade.keys("\n"));
    let clued = phrase("Compass").with_clue(&"It points to the north, wherever you may be. ".repeat(5));
    stop(
        "longest_clue",
        arcade.keys("\x1b").open(record_from(&[clued], setup(GameKind::Show, &["Ann", "Bo"]), "code")),
    );
    stop(
        "match_setup",
        arcade.keys("\x1bm").send(Message::Input(Input::Paste("Ann\nBo\nCy\nDi".into()))).press(Key::Right),
    );
    let words = ["Kettle", "Ladder", "Compass"]
        .map(|word| phrase(word).with_clue("It is found in a house or a tent"));
    let lesson = |teams| record_from(&words, Setup { plan: Preset::Lesson.plan(), ..teams }, "code");
    stop(
        "match_round",
        arcade.open(lesson(setup(GameKind::Match, &["Ann", "Bo", "Cy", "Di"]))).keys("ex").wait(1_000),
    );
    stop("host_menu", arcade.press(Key::F2));
    stop("match_standings", arcade.keys("\x1bktl").wait(1_000).keys("\nzalder").wait(1_000));
    stop("match_results", arcade.finish());
    stop("match_report", arcade.keys("r"));
    let plan = Plan { games: vec![GameKind::Race, GameKind::Codebreaker], ..Plan::default() };
    let is_between = |round: &PlayView| round.wait == Wait::Next;
    arcade.open(record(Setup { plan, ..setup(GameKind::Match, &["Ann", "Bo", "Cy"]) }, "party"));
    stop("standings_after_a_race", arcade.play_while(|round| !is_between(round)).wait(1_000));
    stop("standings_after_a_code", arcade.keys("\n").play_while(|round| !is_between(round)).wait(1_000));
    arcade.finish();
    stop(
        "toss_up",
        arcade
            .open(on("Good Neighbors", setup(GameKind::Tossup, &["Ann", "Bo"])))
            .wait(4_000)
            .wait(1_500)
            .wait(1_000),
    );
    let code = |players| Record {
        deal: Deal::Codebreaker("0482".parse().unwrap()),
        ..record(setup(GameKind::Codebreaker, players), &players.concat())
    };
    stop(
        "codebreaker",
        arcade.open(code(&["Ann"])).keys("0123\n4567\n").press(Key::Right).press(Key::Right).keys(" 08"),
    );
    stop("codebreaker_lost", arcade.keys("45\n").keys(&"1234\n".repeat(5)).wait(5_000));
    stop("codebreaker_coach", arcade.keys("c\n"));
    stop("codebreaker_rated", arcade.open(code(&["Ann", "Bo"])).keys("0123\n0482\n").wait(5_000));
    stop(
        "gauntlet_start",
        arcade.open(record_from(&usual_mix(Edition::Second), setup(GameKind::Gauntlet, &["Ann"]), "run@2")),
    );
    stop("gauntlet_perks", arcade.play_while(|round| !matches!(round.wait, Wait::Choice(_))).wait(1_000));
    stop("gauntlet_paths", arcade.keys("\n"));
    stop("gauntlet_duel", arcade.play_while(|round| round.view.seats().count() == 1).wait(0));
    stop("gauntlet_results", arcade.finish());
    stop("gauntlet_history", arcade.keys("\x1b9"));
    stop("daily_calendar", arcade.keys("\x1b6").press(Key::Down).press(Key::Down).press(Key::Left));
    stop(
        "worst_codebreaker",
        arcade.open(record(crowd(GameKind::Codebreaker, 6), "code")).keys(&"0123\n".repeat(30)),
    );
    stop("worst_match", arcade.open(lesson(crowd(GameKind::Match, 12))).keys("e").wait(1_000));
    stop("worst_standings", arcade.keys("ktl").wait(1_000));
    stop("worst_race", arcade.open(worst_race()).keys("-999,000,"));
    stop("worst_race_results", arcade.press(Key::ClearLine).keys("1000000000\n").wait(5_000));
    stop("worst_coach", arcade.keys("c").press(Key::Down));
    stop("worst_setup", arcade.keys("\x1b\x1b1100\n").keys(&wide_names(1)[0]));
    stop("worst_phrase_start", arcade.open(on(LONGEST_PHRASE, crowd(GameKind::Phrase, 6))));
    stop("worst_phrase", arcade.keys("eotae").wait(1_000));
    stop("worst_show", arcade.open(on(LONGEST_PHRASE, crowd(GameKind::Show, 6))).keys("\n t").wait(1_000));
    stop("worst_show_results", arcade.finish());
    stop("worst_statistics", arcade.keys("\x1b8").press(Key::Left));
    stop(
        "notice",
        arcade.keys("\x1b").send(Message::Reply(Reply::Notice(
            "scores.jsonl was damaged. The leaderboards were rebuilt.".into(),
        ))),
    );
    stops
}

#[test]
fn every_screen_looks_as_it_should_at_every_size() {
    assert_eq!(LONGEST_PHRASE.len(), 80);
    for (name, app) in tour(defaults()) {
        insta::assert_snapshot!(name, SIZES.map(|size| text(&app, size)).join("\n"));
    }
}

#[test]
fn no_size_panics_and_every_screen_keeps_its_way_out_in_view() {
    let widths = [1, 39, 40, 41, 69, 70, 79, 119, 120];
    let heights = [1, 11, 12, 19, 20, 23, 24, 39, 40];
    let sizes = widths.iter().flat_map(|&width| heights.map(|height| (width, height)));
    let sizes: Vec<(u16, u16)> = sizes.chain([(500, 200), (500, 12), (40, 200)]).collect();
    for (name, app) in tour(defaults()) {
        for &size in &sizes {
            let has_way_out = text(&app, size).lines().last().unwrap().contains("Esc");
            assert_eq!(has_way_out, size.0 >= 40 && size.1 >= 12, "{name} at {size:?}");
        }
    }
}

#[test]
fn ascii_only_draws_only_ascii() {
    let mut config = defaults();
    config.ascii = true;
    for (name, app) in
        tour(config).into_iter().filter(|(name, _)| !name.starts_with("worst") && *name != "notice")
    {
        for text in SIZES.map(|size| text(&app, size)) {
            assert!(text.is_ascii(), "{name}\n{text}");
        }
    }
}

#[test]
fn colours_keep_to_what_the_terminal_has_and_no_words_are_lost_without_them() {
    let words = |buffer: &Buffer| {
        buffer
            .content
            .iter()
            .flat_map(|cell| cell.symbol().chars())
            .filter(|c| c.is_alphanumeric())
            .collect::<String>()
    };
    for ((_, mut app), &(theme, _)) in tour(defaults()).into_iter().zip(Theme::NAMES.iter().cycle()) {
        app.data.config.theme = theme;
        let [none, ansi, indexed] = [Colours::None, Colours::Ansi, Colours::Indexed]
            .map(|colours| drawn(&app, (80, 24), colours).buffer);
        let inks =
            |buffer: &Buffer| buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect::<Vec<_>>();
        assert!(inks(&none).iter().all(|&ink| ink == Color::Reset));
        assert!(!inks(&ansi).iter().any(|ink| matches!(ink, Color::Rgb(..) | Color::Indexed(_))));
        assert!(!inks(&indexed).iter().any(|ink| matches!(ink, Color::Rgb(..))));
        assert_eq!(words(&none), words(&indexed));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn random_keys_at_random_sizes_never_panic_or_show_unsafe_text(seed: u64) {
        let folder = tempfile::tempdir().unwrap();
        let (mut arcade, mut dice) = (Arcade::new(folder.path(), defaults()), Dice::new(seed));
        for _ in 0..200 {
            match dice.below(40) {
_ if arcade.is_browsing() => arcade.press(Key::Esc),
                0 => arcade.finish(),
                1 => arcade.send(Message::Input(Input::Paste("\u{1b}[2J\u{202e}小\n7".into()))),
                2..6 => arcade.wait(dice.below(3_000) as u64),
                _ => arcade.press(random_key(&mut dice)),
            };
            let drawn = drawn(arcade.app(), (30 + dice.below(110) as u16, 9 + dice.below(42) as u16), Colours::Rgb);
            prop_assert!(!drawn.buffer.content.iter().any(|cell| cell.symbol().contains(crate::text::is_unsafe)));
        }
    }
}
