//! Several people at one keyboard: buzzers, the host's menu and classes.

use super::*;

fn toss_up(players: &[&str]) -> Arcade {
    let mut arcade = arcade();
    arcade
        .open(record_from(&[phrase("Paper Lantern")], setup(GameKind::Tossup, players), "code"))
        .past_the_card();
    arcade
}

#[test]
fn a_buzz_stops_the_tiles_and_a_late_buzz_types_nothing() {
    let mut arcade = toss_up(&["Ann", "Bo"]);
    let hidden = |arcade: &Arcade| play(arcade).view().view.board().unwrap().hidden();
    assert_eq!(
        [hidden(arcade.wait(3_900)), hidden(arcade.wait(100)), hidden(arcade.wait(1_500))],
        [12, 11, 10]
    );
    assert_eq!(play(arcade.keys("xPq").wait(9_000)).wait(), Wait::Person(Seat(1)));
    assert_eq!((hidden(&arcade), play(&arcade).view().draft.field.text()), (10, ""));
    assert_eq!(play(arcade.keys("paper lantern\n")).view().view.leader(), Some(Seat(1)));
}

#[test]
fn when_0_is_a_buzzer_either_delete_key_gives_up_unless_it_is_rubbing_out() {
    let wait_after = |typed: &str, keys: &[Key]| {
        let (folder, mut config) = (tempfile::tempdir().unwrap(), defaults());
        config.buzz_keys = vec!['q', '0'];
        let mut arcade = Arcade::new(folder.path(), config);
        arcade.open(record(setup(GameKind::Tossup, &["Ann", "Bo"]), "code")).past_the_card();
        arcade.keys("q").keys(typed);
        keys.iter().for_each(|&key| _ = arcade.press(key));
        play(&arcade).wait()
    };
    assert_eq!([Key::Delete, Key::Backspace].map(|key| wait_after("", &[key])), [Wait::Buzzers; 2]);
    assert_eq!(wait_after("e", &[Key::Backspace; 3]), Wait::Person(Seat(0)));
    assert_eq!(wait_after("q", &[Key::Backspace]), Wait::Person(Seat(0)));
}

/// Ann buzzes with Q, and Bo's key is P. Each run of keys comes after a pause, and then a key every 150 ms.
fn wins_after(text: &str, tiles: u64, runs: &[(u64, &str)]) -> bool {
    let mut arcade = arcade();
    arcade
        .open(record_from(&[phrase(text)], setup(GameKind::Tossup, &["Ann", "Bo"]), "code"))
        .past_the_card();
    (0..tiles).for_each(|_| _ = arcade.wait(4_000));
    arcade.keys("q");
    for (pause, keys) in runs {
        arcade.wait(*pause);
        keys.chars().for_each(|key| _ = arcade.keys(&key.to_string()).wait(150));
    }
    play(arcade.keys("\n")).view().view.leader() == Some(Seat(0))
}

#[test]
fn a_late_buzz_stays_out_of_the_answer_and_a_first_letter_that_is_a_buzzer_stays_in() {
    for text in ["Paper Lantern", "Quiet Please", "Lemon Tart", "Apple Pie"] {
        let (start, rest) = text.split_at(2);
        for (tiles, pause) in
            [0, 4].into_iter().flat_map(|tiles| [0, 200, 500, 900, 1_500].map(|pause| (tiles, pause)))
        {
            for runs in [
                &[(pause, text)][..],
                &[(pause, &text[..1]), (3_000, &text[1..])],
                &[(pause, "p"), (100, text)],
                &[(pause, "p"), (3_000, text)],
                &[(0, "qpppppp"), (pause, text)],
            ] {
                assert!(wins_after(text, tiles, runs), "{tiles} tiles, {runs:?}");
            }
        }
        // In the middle of the word, it takes the tiles to tell which key was the rival's.
        assert!(wins_after(text, 7, &[(500, start), (0, "p"), (0, rest)]), "{text}");
    }
    assert!(!wins_after("Paper Lantern", 0, &[(100, "p"), (100, "caper lantern")]));
}

#[test]
fn a_dropped_file_opens_however_the_terminal_quotes_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Ann's  list (1) [a&b].txt");
    std::fs::write(&path, "otter\nheron\n").unwrap();
    let path = path.to_str().unwrap();
    let mut spellings = vec![path.to_owned(), format!("\"{path}\"")];
    if cfg!(unix) {
        let escaped = |c: char| if " '()[]&".contains(c) { format!("\\{c}") } else { c.to_string() };
        spellings
            .extend([path.chars().map(escaped).collect(), format!("'{}' ", path.replace('\'', "'\\''"))]);
    }
    for (dropped, in_the_browser) in spellings.iter().flat_map(|dropped| [(dropped, false), (dropped, true)])
    {
        let mut arcade = Arcade::new(folder.path(), defaults());
        let (before, after) = if in_the_browser { ("a", "\n") } else { ("", "") };
        arcade.choose(MenuItem::Words).keys(before).paste(dropped).keys(after);
        let Screen::Preview(preview) = &arcade.app().screen else { panic!("{dropped}") };
        assert_eq!(
            preview.reading.rows.iter().map(|line| line.text()).collect::<Vec<_>>(),
            ["otter", "heron"]
        );
    }
}

#[test]
fn the_normal_computer_leaves_a_person_half_the_board() {
    let mut arcade = toss_up(&["Ann", "cpu:normal"]);
    while play(&arcade).wait() == Wait::Buzzers {
        arcade.wait(4_000);
    }
    let view = play(&arcade).view();
    assert!(matches!(view.wait, Wait::Computer(_)) && view.view.board().unwrap().hidden() < 6);
    assert_eq!(play(arcade.wait(4_000)).view().view.leader(), Some(Seat(1)));
}

#[test]
fn the_hosts_menu_adds_renames_and_undoes_and_the_next_game_follows_the_table() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Race, &["Ann", "Bo"], &[1, 2])).keys("/5ann\n");
    assert!(flash(&arcade).contains("can't both be called") && arcade.app().dialog.is_some());
    arcade.keys("Cy\n/72Bob\n50\n").press(Key::F2).keys("1");
    assert_eq!((flash(&arcade), play(&arcade).view().news.len()), ("Taken back: it is Ann's move.", 2));
    let names = |arcade: &Arcade| {
        crate::text::joined(arcade.record().setup.players.iter().map(|player| &player.name), " ")
    };
    assert_eq!(names(arcade.keys("/61").finish().keys("\n")), "Bob Cy");
}

fn host_menu(arcade: &mut Arcade) -> String {
    let dialog = arcade.press(Key::F2).app().dialog.clone().unwrap();
    let Body::Choose(items) = &dialog.body else { panic!() };
    crate::text::joined(
        items.iter().enumerate().map(|(at, item)| format!("{} {item}", dialog.number(at))),
        ", ",
    )
}

#[test]
fn an_order_has_the_same_key_in_every_game_and_a_lone_player_has_three() {
    let alone = "1 Undo the last move, 2 Give up and reveal, 3 End now";
    let in_company = "4 Skip this turn, 5 Someone comes late, or back, 6 Someone leaves, 7 Rename a player";
    for (game, players, expected) in [
        (GameKind::Hilo, &["Ann"][..], alone.to_owned()),
        (GameKind::Lesson, &["Ann"], alone.to_owned()),
        (GameKind::Race, &["Ann", "cpu:easy"], alone.to_owned()),
        (GameKind::Race, &["Ann", "Bo"], format!("{alone}, {in_company}")),
        (GameKind::Party, &["Ann", "Bo"], format!("{alone}, {in_company}, 8 Award or take points")),
    ] {
        assert_eq!(host_menu(arcade().launch(game, players, None, None)), expected);
    }
    let mut arcade = toss_up(&["Ann", "cpu:easy"]);
    assert_eq!(host_menu(arcade.keys("qpaper pattern\n")), format!("{alone}, 9 Accept the last answer"));
    assert_eq!(play(arcade.keys("9y")).view().view.leader(), Some(Seat(0)));
}

#[test]
fn a_pasted_list_of_names_is_seated_or_dealt_into_teams() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let class: String = (b'A'..=b'N').map(|initial| format!("{}my\r", char::from(initial))).collect();
    assert_eq!(arcade.keys("1").paste(&class).press(Key::F2).record().setup.players.len(), 14);
    arcade.home().keys("6").paste(&class).slash("/teams 3");
    let players = arcade.press(Key::F2).record().setup.players.clone();
    assert_eq!(players.iter().map(|team| team.members.len()).collect::<Vec<_>>(), [5, 5, 4]);
    assert!(
        matches!(&arcade.app().dialog, Some(Dialog { body: Body::Teams(teams), .. }) if *teams == players)
    );
    assert!(arcade.keys("e").app().help_sections()[0].1.starts_with("Team 1: "));

    assert_eq!(arcade.keys("\x1b3").press(Key::F2).record().setup.players, players);
    assert!(arcade.keys("\x1b2").press(Key::F2).record().setup.players[0].members.is_empty());
}

#[test]
fn a_reveal_that_would_end_the_game_asks_first() {
    let mut arcade = arcade();
    arcade.open(record_from(&[phrase("Tea")], setup(GameKind::Phrase, &["Ann", "Bo"]), "code")).keys("/2");
    assert_eq!(arcade.app().dialog.as_ref().unwrap().title, "Show the answer? That ends the game.");
    let Screen::Results(results) = &arcade.keys("y").app().screen else { panic!() };
    assert!(!results.celebrates());
}

#[test]
fn a_notice_leaves_the_board_when_the_tiles_begin_to_turn() {
    let mut arcade = toss_up(&["Ann", "Bo"]);
    arcade.send(Message::Reply(Reply::Notice("words.txt was read.".into())));
    let notices = |arcade: &Arcade| arcade.app().feedback.new_notices().len();
    assert_eq!([notices(arcade.wait(3_900)), notices(arcade.wait(100))], [1, 0]);
}

#[test]
fn a_rename_that_would_make_two_players_one_says_so_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Race, &["Ann", "Anne"], None, None).finish().choose(MenuItem::Leaderboards);
    for (key, left) in [("\n", 2), ("y", 1)] {
        let question = &arcade.press(Key::F2).keys("2Anne\nann\ny").app().dialog.as_ref().unwrap().title;
        assert!(question.starts_with("There is a player called ann already."));
        assert_eq!(arcade.keys(key).players_of(GameKind::Race).len(), left);
    }
}

#[test]
fn a_daily_that_is_ended_is_called_given_up_and_its_name_gets_no_other_first_try() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.launch(GameKind::Daily, &["Ann"], None, None).slash("/end");
    let Screen::Results(results) = &arcade.app().screen else { panic!() };
    assert!(results.summary.headline.contains("gave up"));
    assert_eq!(results::sentences::share(results, &arcade.app().data)[1..], ["Hi-Lo  given up", "Given up"]);

    arcade.launch(GameKind::Daily, &["X"], None, None).slash("/rename X ann");
    assert_eq!(flash(&arcade), "ann has had a first try today, so this one can't take that name.");
}

#[test]
fn a_paste_over_the_limit_is_refused_whole() {
    let mut arcade = arcade();
    assert!(flash(arcade.keys("6").paste(&"Ann\n".repeat(300_000))).ends_with("the limit is 1 MiB."));
    arcade.choose(MenuItem::Words).paste(&"x".repeat(LONGEST_PASTE + 1));
    assert!(flash(&arcade).ends_with("the limit is 16 MiB."));
}
