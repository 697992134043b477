use std::path::Path;

use super::screens::{Row, Wait};
use super::*;
use crate::dice::Dice;
use crate::games::{Deal, GameKind, Move, Seat};
use crate::records::{Source, Unranked};
use crate::testing::{Arcade, Transitions, chart, defaults, phrase, random_key, record, setup};

fn arcade() -> Arcade {
    Arcade::new(Path::new(""), defaults())
}

fn numbers(game: GameKind, players: &[&str], secrets: &[i64]) -> Record {
    Record {
        deal: Deal::Numbers { range: Interval::CLASSIC, secrets: secrets.into() },
        ..record(setup(game, players), "code")
    }
}

fn play(arcade: &Arcade) -> &Play {
    let Screen::Play(play) = &arcade.app().screen else { panic!("not playing") };
    play
}

fn flash(arcade: &Arcade) -> &str {
    arcade.app().world.flash.as_ref().map_or("", |flash| &flash.text)
}

/// The screen's id in the chart.
fn screen_id(app: &App) -> String {
    format!("{:?}", app.screen).split('(').next().unwrap().to_owned()
}

#[test]
fn a_refused_entry_is_warned_of_saves_nothing_and_stays_on_offer() {
    let mut app = App::new(defaults(), None);
    app.update(Message::Opened(numbers(GameKind::Hilo, &["Ann"], &[7]).into()), Moment::ZERO);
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
    assert_eq!(screen_id(arcade.app()), "Results");
    arcade.wait(300).press(Key::Enter);
    assert_eq!(play(&arcade).record.moves, []);
}

#[test]
fn caps_lock_changes_nothing() {
    let [lower, upper] = ["jjk\n\n\n\n\n\n\nteac", "JJK\n\n\n\n\n\n\nTEAC"].map(|keys| {
        let mut arcade = arcade();
        arcade.keys("j").keys(keys);
        play(&arcade).record.clone()
    });
    assert!(lower == upper && lower.moves.len() > 4);
}

#[test]
fn a_paste_never_plays_a_move() {
    let paste = || Message::Input(Input::Paste("50\nte\n".repeat(500)));
    for game in GameKind::all() {
        let mut arcade = arcade();
        let before = play(arcade.launch(game, &["Ann"], None, None)).record.clone();
        assert_eq!(play(arcade.send(paste())).record, before);
    }
}

#[test]
fn computers_move_at_their_pace_any_key_skips_and_help_pauses() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Race, &["Ann", "cpu:expert", "cpu:expert"], &[1, 1, 1])).keys("50\n");
    let moves = |arcade: &Arcade| play(arcade).record.moves.len();
    assert_eq!(moves(arcade.wait(1_000)), 1);
    assert_eq!(moves(arcade.press(Key::F1).wait(9_000)), 1);
    assert_eq!(arcade.app().next_tick(), None);
    assert_eq!(moves(arcade.press(Key::Esc).wait(0)), 2);
    assert_eq!(play(arcade.keys("25\n")).record.moves[3], Move::Guess(25));
}

#[test]
fn a_table_of_computers_plays_itself_out_and_then_all_is_still() {
    for game in GameKind::all() {
        let mut arcade = arcade();
        arcade.launch(game, &["cpu:expert"], None, None);
        while let Some(due) = arcade.app().next_tick() {
            arcade.now = due;
            arcade.wait(0);
        }
        assert_eq!(screen_id(arcade.app()), "Results");
        assert_eq!(arcade.app().screen.record().unwrap().unranked(), Some(Unranked::Computer));
    }
}

#[test]
fn a_spin_is_saved_first_and_told_only_when_the_wheel_stops() {
    let mut app = App::new(defaults(), None);
    let record = record(setup(GameKind::Show, &["Ann", "Bo"]), "code");
    app.update(Message::Opened(record.clone().into()), Moment::ZERO);
    assert!(matches!(
        app.update(Message::Key(Key::Enter), Moment::ZERO)[..],
        [Effect::Do(Task::Save(Move::Spin(_)))]
    ));
    let Screen::Play(play) = &app.screen else { panic!() };
    assert_eq!((play.wait(), Some(play.shown())), (Wait::Wheel, record.opening().as_ref()));
    assert!(
        matches!(&app.update(Message::Key(Key::Char('t')), Moment::ZERO)[..], [Effect::Say(told)] if told.starts_with("Ann spun"))
    );
}

#[test]
fn a_solve_is_typed_into_the_empty_tiles() {
    let mut arcade = arcade();
    arcade.open(Record {
        moves: vec![Move::Spin(0.into())],
        ..record(setup(GameKind::Show, &["Ann"]), "code")
    });
    assert_eq!(flash(arcade.keys("t3ea for\n")), "Type a letter for every empty tile.");
    assert_eq!(play(arcade.keys("wo\n")).record.moves.last(), Some(&Move::Solve("TEA FOR TWO".into())));
    assert_eq!(play(arcade.keys("\n")).wait(), Wait::NextBoard, "the Enter that solved it may still be down");
}

#[test]
fn a_hint_gives_a_reason_and_unranks_the_game() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Hilo, &["Ann"], &[50])).keys("\t");
    assert_eq!(flash(&arcade), "Try 50: it halves the 100 numbers left. (Unranked now.)");
    let Screen::Results(results) = &arcade.keys("50\n").app().screen else { panic!() };
    assert_eq!(
        (results.record.unranked(), results.standings[0].score, results.placed.len()),
        (Some(Unranked::Hint), 1, 0)
    );
}

#[test]
fn setup_refuses_bad_entries_where_they_are_and_offers_the_last_setup_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let focus =
        |arcade: &Arcade| if let Screen::Setup(form) = &arcade.app().screen { form.focus } else { panic!() };
    assert_eq!(focus(arcade.keys("1101\n")), Row::Count);
    assert_eq!(focus(arcade.press(Key::ClearLine).keys("3\nAnn\nann\n")), Row::Seat(Seat(1)));
    assert_eq!(focus(arcade.keys("ie?\n").press(Key::Left).keys("\n9\n3\n")), Row::Max);
    assert_eq!(flash(&arcade), "The maximum must be at least the minimum, 9.");
    let first = play(arcade.keys("0\n\n")).record.setup.clone();
    assert_eq!(
        crate::text::joined(first.players.iter().map(|player| &player.name), "/"),
        "Ann/annie?/Ada (expert)"
    );
    assert_eq!(first.range, Interval::new(9, 30).unwrap());
    assert_eq!(play(Arcade::new(folder.path(), defaults()).keys("1").press(Key::F2)).record.setup, first);
}

#[test]
fn a_host_phrase_is_played_unranked_and_never_offered_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    assert_eq!(play(arcade.keys("3\n\n\n\nWho?\n\n\n")).record.setup.phrases, Source::Host(phrase("who?")));
    assert_eq!(arcade.keys("who").app().screen.record().unwrap().unranked(), Some(Unranked::HostPhrase));
    assert_eq!(play(arcade.keys("\n").press(Key::F2)).record.setup.phrases, Source::AllBundled);
}

#[test]
fn the_pack_picker_leads_away_from_a_file_or_a_pack_that_is_gone() {
    let gone = Source::packs(crate::phrases::packs::PackName::new("gone").into_iter().collect());
    for source in [gone, Source::File("gone.txt".into())] {
        let mut arcade = arcade();
        arcade.launch(GameKind::Show, &[], None, Some(source)).press(Key::F2);
        assert!(flash(&arcade).contains("gone"));
        arcade.keys("\n\n\n").press(Key::Right).press(Key::Esc).press(Key::F2);
        assert_eq!(play(&arcade).record.setup.phrases, Source::AllBundled);
    }
}

#[test]
fn the_tally_runs_while_the_same_players_play() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Race, &["Ann", "Bo"], &[1, 2])).keys("1\n1\n2\n").wait(1_000);
    arcade.open(numbers(GameKind::Race, &["bo", "Ann"], &[1, 2])).keys("1\n2\n").wait(1_000);
    assert_eq!(wording::tally(&arcade.app().world.tally).unwrap(), "Wins after 2 games: Ann 2, Bo 1");
    arcade.open(numbers(GameKind::Race, &["Ann", "Cy"], &[1, 2])).keys("1\n2\n");
    assert_eq!(arcade.app().world.tally.games, 1);
}

#[test]
fn the_chart_of_screens_matches_the_app() {
    let folder = tempfile::tempdir().unwrap();
    let (mut arcade, mut dice, mut seen) =
        (Arcade::new(folder.path(), defaults()), Dice::new(3), Transitions::new());
    for _ in 0..4_000 {
        // Saves are ordered by their files' times, which may tie.
        arcade.session.app.world.overview.saves.sort_by_key(|save| save.id.to_string());
        let from = screen_id(arcade.app());
        match from.as_str() {
            "Play" if dice.happens(0.3) => arcade.finish(),
            _ if dice.happens(0.1) => arcade.press(Key::Esc),
            "Setup" if dice.happens(0.3) => arcade.press(Key::F2),
            "Menu" if dice.happens(0.1) => arcade.keys("s"),
            _ => arcade.press(random_key(&mut dice)),
        };
        seen.extend(Some((from, screen_id(arcade.app()))).filter(|(from, to)| from != to));
    }
    assert_eq!(chart(include_str!("../../docs/architecture.md"), "Screens"), seen);
}
