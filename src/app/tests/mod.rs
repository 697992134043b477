mod coach;
mod fair_scores;
mod leaderboards;
mod lesson;
mod menu;
mod party;
mod preview;
mod rivals;
mod setup;
mod tiers;
mod today;
mod together;
mod tricks;
mod two_windows;

use super::*;
use crate::app::screens::play::Play;
use crate::app::screens::results;
use crate::app::screens::setup::SetupRow;
use crate::games::{Deal, Dice, GameKind, Interval, Level, Move, Seat, Verdict};
use crate::phrases::{Language, Letter, Phrase};
use crate::records::{Record, Source, Unranked};
use crate::testing::{
    Arcade, Transitions, chart, defaults, phrase, random_key, record, record_from, setup, unranked,
};

fn arcade() -> Arcade {
    Arcade::without_folder()
}

fn numbers(game: GameKind, players: &[&str], secrets: &[i64]) -> Record {
    Record {
        deal: Deal::Numbers { range: Interval::CLASSIC, secrets: secrets.into() },
        ..record(setup(game, players), "code")
    }
}

fn play(arcade: &Arcade) -> &Play {
    let Some(play) = arcade.app().screen.play() else { panic!("not playing") };
    play
}

fn flash(arcade: &Arcade) -> &str {
    arcade.app().feedback.flash.as_ref().map_or("", |flash| &flash.text)
}

/// The screen's id in the chart, which has one node for screens that belong together.
fn screen_id(app: &App) -> String {
    match format!("{:?}", app.screen).split('(').next().unwrap() {
        "Classes" | "Classroom" => "Lessons",
        "Shelf" | "Browser" | "Preview" | "Editor" => "Words",
        "ClassLesson" => "Play",
        other => other,
    }
    .to_owned()
}

#[test]
fn a_refused_entry_is_warned_of_saves_nothing_and_stays_on_offer() {
    let mut app = App::new(defaults(), None);
    app.update(Message::Reply(Reply::Opened(numbers(GameKind::Hilo, &["Ann"], &[7]).into())), Moment::ZERO);
    let mut keys = |keys: &[Key]| {
        keys.iter().flat_map(|&key| app.update(Message::Key(key), Moment::ZERO)).collect::<Vec<_>>()
    };
    let warning = Effect::Say("\"5x\" is not a whole number: enter one from 1 to 100.".into());
    assert_eq!(keys(&[Key::Char('5'), Key::Char('x'), Key::Enter]), [warning]);
    let guessed = [Effect::Do(Task::Save(Move::Guess(5))), Effect::Say("Ann guessed 5: Too Low".into())];
    assert_eq!(keys(&[Key::Backspace, Key::Enter]), guessed);
}

#[test]
fn a_held_enter_does_not_skip_the_results() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Hilo, &["Ann"], &[7])).keys("7\n").wait(600);
    for _repeat in 0..100 {
        arcade.wait(30).press(Key::Enter);
    }
    assert!(matches!(&arcade.app().screen, Screen::Results(results) if results.last_look.is_some()));
    arcade.wait(300).press(Key::Enter).wait(600).press(Key::Enter);
    assert_eq!(screen_id(arcade.app()), "Results");
    arcade.wait(300).press(Key::Enter);
    assert_eq!(*play(&arcade).record().moves, []);
}

#[test]
fn caps_lock_changes_nothing() {
    let [lower, upper] = ["jjk\n\n\n\n\n\n\nteac", "JJK\n\n\n\n\n\n\nTEAC"].map(|keys| {
        let mut arcade = arcade();
        arcade.keys("j").keys(keys);
        play(&arcade).record().clone()
    });
    assert!(lower == upper && lower.moves.len() > 4);
}

#[test]
fn a_paste_never_plays_a_move() {
    let paste = || Message::Input(Input::Paste("50\nte\n".repeat(500)));
    for game in GameKind::all() {
        let mut arcade = arcade();
        let before = play(arcade.launch(game, &["Ann", "Bo"][..*game.info().seats.start()], None, None))
            .record()
            .clone();
        assert_eq!(play(arcade.send(paste())).record(), &before);
    }
}

#[test]
fn computers_move_at_their_pace_any_key_skips_and_help_pauses() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Race, &["Ann", "cpu:expert", "cpu:expert"], &[1, 1, 1])).keys("50\n");
    let moves = |arcade: &Arcade| play(arcade).record().moves.len();
    assert_eq!(moves(arcade.wait(1_000)), 1);
    assert_eq!(moves(arcade.press(Key::F1).wait(9_000)), 1);
    assert_eq!(arcade.app().next_tick(), None);
    assert_eq!(moves(arcade.press(Key::Esc).wait(0)), 2);
    assert_eq!(play(arcade.keys("25\n")).record().moves[3], Move::Guess(25));
}

#[test]
fn a_table_of_computers_plays_itself_out_and_then_all_is_still() {
    for game in GameKind::all() {
        let mut arcade = arcade();
        arcade.launch(game, &["cpu:expert"; 2][..*game.info().seats.start()], None, None);
        while let Some(due) = arcade.app().next_tick() {
            arcade.now = due;
            arcade.wait(0);
        }
        assert_eq!(screen_id(arcade.app()), "Results");
        assert_eq!(unranked(arcade.record()), Some(Unranked::Computer));
    }
}

#[test]
fn a_spin_is_saved_first_and_told_only_when_the_wheel_stops() {
    let mut app = App::new(defaults(), None);
    let record = record(setup(GameKind::Show, &["Ann", "Bo"]), "code");
    app.update(Message::Reply(Reply::Opened(record.clone().into())), Moment::ZERO);
    assert!(matches!(
        app.update(Message::Key(Key::Enter), Moment::ZERO)[..],
        [Effect::Do(Task::Save(Move::Spin(_)))]
    ));
    let Some(play) = app.screen.play() else { panic!() };
    assert!(matches!(play.wait(), Wait::Spin(_)) && play.view().view == record.opening().unwrap().view());
    assert!(
        matches!(&app.update(Message::Key(Key::Char('t')), Moment::ZERO)[..], [Effect::Say(told)] if told.starts_with("Ann spun"))
    );
}

#[test]
fn a_solve_is_typed_into_the_empty_tiles() {
    let mut arcade = arcade();
    arcade.open(Record {
        moves: vec![Move::Spin(0.into())].into(),
        ..record(setup(GameKind::Show, &["Ann"]), "code")
    });
    assert_eq!(flash(arcade.keys("t3ea for\n")), "Type a letter for every empty tile.");
    assert_eq!(
        play(arcade.keys("wo\n")).record().moves.last(),
        Some(&Move::Answer("TEA FOR TWO".into(), Verdict::Right))
    );
    assert_eq!(play(arcade.keys("\n")).wait(), Wait::Next, "the Enter that solved it may still be down");
}

fn show(text: &str, players: &[&str], moves: &[Move]) -> Record {
    Record {
        moves: moves.to_vec().into(),
        ..record_from(&[phrase(text)], setup(GameKind::Show, players), "code")
    }
}

fn called(letter: char) -> [Move; 2] {
    [Move::Spin(0.into()), Move::Call(Letter::of(letter).unwrap())]
}

#[test]
fn a_solve_may_be_the_whole_answer_the_missing_letters_or_a_mix() {
    let (text, moves) = ("Little Tot, Crème?", [called('t'), called('l')].concat());
    for typed in ["little tot, crème?", "LITTLETOTCREME", "ie o creme", "little o creme"] {
        let mut arcade = arcade();
        arcade.open(show(text, &["Ann", "Bo"], &moves)).keys("3").keys(typed).keys("\n");
        assert_eq!(play(&arcade).wait(), Wait::Next, "{typed}");
    }
    let mut arcade = arcade();
    arcade.open(show(text, &["Ann", "Bo"], &moves));
    assert_eq!(flash(arcade.keys("3little to\n")), "Type a letter for every empty tile.");
    assert_eq!(play(arcade.keys("t cremes\n")).wait(), Wait::Person(Seat(1)), "a letter too many is wrong");
}

#[test]
fn the_bonus_board_takes_digits_and_counts_only_the_players_own_misses() {
    let solved = [Move::Answer("Top 20 Mix".into(), Verdict::Right), Move::Next];
    let mut arcade = arcade();
    arcade.open(show("Top 20 Mix", &["Ann"], &[&solved[..]; 3].concat())).keys("pbca");
    assert_eq!(crate::text::joined(play(&arcade).view().view.board().unwrap().misses(), ""), "BCA");
    assert_eq!(arcade.keys("top 20 mix\n").record().replay().unwrap().series().scores(), [8_000]);
}

#[test]
fn warnings_name_only_what_the_digits_do_now() {
    let mut arcade = arcade();
    assert_eq!(
        flash(arcade.open(show("Aeiou", &["Ann", "Bo"], &[])).keys("x")),
        "Choose first: pass (1), buy a vowel (2) or solve (3)."
    );
    arcade.send(Message::Input(Input::Answer("spin".into())));
    assert_eq!(flash(&arcade), "No consonants are left: pass or solve.");
}

#[test]
fn the_wheel_show_coach_names_what_won_and_cost_most() {
    let solved = [Move::Answer("Tea for Two".into(), Verdict::Right), Move::Next];
    let moves = [
        &called('t')[..],
        &[Move::Spin(3.into())],
        &called('w'),
        &called('z'),
        &called('f'),
        &solved,
        &solved,
        &solved,
    ]
    .concat();
    let mut arcade = arcade();
    arcade.open(show("Tea for Two", &["Ann", "Bo"], &moves)).keys("bcdo000").past_the_verdict().keys("c");
    let Screen::Review(review) = &arcade.app().screen else { panic!() };
    let paragraphs: Vec<String> =
        review.summing_up.clone().into_iter().map(|(_, paragraph)| paragraph).collect();
    let decisions = paragraphs.iter().map(|paragraph| paragraph.split_once(" Skill was").unwrap().0);
    assert_eq!(
        decisions.collect::<Vec<_>>(),
        [
            "Ann won most by solving round 1 (1,000 banked) and solving round 3 (1,000 banked). What cost most was \
             leaving the bonus board unsolved (5,000) and spinning into Bankrupt with 1,000 in hand in round 1.",
            "Bo won most by solving round 2 (1,000 banked). What cost most was missing with Z in round 1, which \
             left 500 unbanked."
        ]
    );
}

#[test]
fn two_keys_in_setup_start_a_game_with_the_expert() {
    for game in GameKind::all().filter(|game| game.offers_computers()) {
        let mut arcade = arcade();
        arcade.launch(game, &[], None, None).press(Key::F3).press(Key::F2);
        let levels: Vec<_> = arcade.record().setup.players.iter().map(|player| player.computer).collect();
        let people = game.info().usual_seats.max(2).min(game.most_seats()) - 1;
        assert_eq!(levels, [vec![None; people], vec![Some(Level::Expert)]].concat());
    }
}

#[test]
fn a_hint_gives_a_reason_and_unranks_the_game() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Hilo, &["Ann"], &[50])).keys("\ty");
    assert_eq!(flash(&arcade), "Try 50: it halves the 100 numbers left. (Unranked now.)");
    let Screen::Results(results) = &arcade.keys("50\n").app().screen else { panic!() };
    assert_eq!(
        (unranked(&results.ending.record), results.ending.standings[0].score, results.placed.len()),
        (Some(Unranked::Help), 1, 0)
    );
}

#[test]
fn setup_refuses_bad_entries_where_they_are_and_offers_the_last_setup_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let focus =
        |arcade: &Arcade| if let Screen::Setup(form) = &arcade.app().screen { form.focus } else { panic!() };
    assert_eq!(focus(arcade.keys("1101\n")), SetupRow::Count);
    assert_eq!(focus(arcade.press(Key::ClearLine).keys("3\nAnn\nann\n")), SetupRow::Seat(Seat(1)));
    assert_eq!(focus(arcade.keys("ie?\n").press(Key::Left).keys("\n9\n3\n")), SetupRow::Max);
    assert_eq!(flash(&arcade), "The maximum must be at least the minimum, 9.");
    let first = play(arcade.keys("0\n\n")).record().setup.clone();
    assert_eq!(
        crate::text::joined(first.players.iter().map(|player| &player.name), "/"),
        "Ann/annie?/Ada (expert)"
    );
    assert_eq!(first.range, Interval::new(9, 30).unwrap());
    assert_eq!(play(Arcade::new(folder.path(), defaults()).keys("1").press(Key::F2)).record().setup, first);
}

#[test]
fn a_host_phrase_is_played_unranked_and_never_offered_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    assert_eq!(play(arcade.keys("3\n\n\n\nWho?\n\n\n")).record().setup.phrases, Source::Host(phrase("who?")));
    assert_eq!(unranked(arcade.keys("who").record()), Some(Unranked::KnownDeal));
    assert_eq!(
        play(arcade.past_the_verdict().keys("1").press(Key::F2)).record().setup.phrases,
        Source::AllBundled
    );
}

#[test]
fn the_pack_picker_leads_away_from_a_file_or_a_pack_that_is_gone() {
    let gone = Source::packs(crate::phrases::packs::PackName::new("gone").into_iter().collect());
    for source in [gone, Source::File("gone.txt".into())] {
        let mut arcade = arcade();
        arcade.launch(GameKind::Show, &[], None, Some(source)).press(Key::F2);
        assert!(flash(&arcade).contains("gone"));
        arcade.keys("\n\n\n").press(Key::Right).keys("3").press(Key::F2);
        assert_eq!(play(&arcade).record().setup.phrases, Source::AllBundled);
    }
}

#[test]
fn the_tally_runs_while_the_same_players_play() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Race, &["Ann", "Bo"], &[1, 2])).keys("1\n1\n2\n").wait(1_000);
    arcade.open(numbers(GameKind::Race, &["bo", "Ann"], &[1, 2])).keys("1\n2\n").wait(1_000);
    assert_eq!(
        results::sentences::tally(&arcade.app().data.tally).unwrap(),
        "Wins after 2 games: Ann 2, Bo 1"
    );
    arcade.open(numbers(GameKind::Race, &["Ann", "Cy"], &[1, 2])).keys("1\n2\n");
    assert_eq!(arcade.app().data.tally.games, 1);
}

#[test]
fn the_chart_of_screens_matches_the_app() {
    /// Between them they take every arrow. `>` is F2, `<` is the left arrow, `$` pastes a list, and `!` plays a game out.
    const WALKS: [&str; 7] = [
        "2>1\n\x1b\n\x1b1>1\n\x1b\n\x1b\n\n!c\x1b4\n\n\x1b\x1b\x1b3\x1b1!\x1b",
        "8\x1b0\x1b1\x1b9p\x1b\x1b",
        "43\x1b3\n\n!3\x1b",
        "72\x1b1C\n2Ann,Bo\n5\n\x1b1$\x1b$\n\n!1\x1b1\n!3\x1b\x1b",
        "711\n!\x1b",
        "8j<\n\n\x1b\x1b\x1b",
        "5\x1b5\n\n!51\x1b\x1b",
    ];
    let folder = tempfile::tempdir().unwrap();
    let (mut arcade, mut dice, mut seen) =
        (Arcade::new(folder.path(), defaults()), Dice::new(3), Transitions::new());
    let walked = WALKS.concat();
    for step in walked.chars().map(Some).chain([None; 1_500]) {
        let from = screen_id(arcade.app());
        match (step, from.as_str()) {
            (Some('>'), _) => arcade.press(Key::F2),
            (Some('<'), _) => arcade.press(Key::Left),
            (Some('$'), _) => arcade.paste("Word,Meaning\nquokka,a marsupial\nzyzzyva,a weevil"),
            (Some('!'), _) => arcade.finish(),
            (Some(key), _) => arcade.keys(&key.to_string()),
            (None, "Play") if dice.happens(0.3) => arcade.finish(),
            (None, _) if arcade.is_browsing() || dice.happens(0.1) => arcade.press(Key::Esc),
            (None, _) => arcade.press(random_key(&mut dice)),
        };
        seen.extend(Some((from, screen_id(arcade.app()))).filter(|(from, to)| from != to));
    }
    let charted = chart(include_str!("../../../docs/code-reference.md"), "Screens");
    assert_eq!(charted.symmetric_difference(&seen).collect::<Vec<_>>(), [] as [&(String, String); 0]);
}

#[test]
fn a_letter_that_the_keyboard_lacks_is_picked_or_reached_from_its_base() {
    let pool = [Phrase::entry("Año", "", Language::Spanish).unwrap()];
    let mut arcade = arcade();
    arcade.open(record_from(&pool, setup(GameKind::Phrase, &["Ann"]), "")).press(Key::Right).keys("\n");
    assert_eq!(play(&arcade).view().view.board().unwrap().filled_with([]), "_Ñ_");
    arcade.open(record_from(&pool, setup(GameKind::Show, &["Ann"]), "")).keys("3ano\n");
    assert_eq!(play(&arcade).wait(), Wait::Person(Seat(0)), "N is not Ñ");
    assert_eq!(play(arcade.keys("3an").press(Key::Up).keys("o\n")).wait(), Wait::Next);
}
