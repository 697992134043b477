//! The stops of the tour. Each starts from a new arcade, so a change to one leaves the others alone.

use crate::app::screens::leaderboards::Page;
use crate::app::screens::results::AfterGame;
use crate::app::{Key, Launch, MenuItem, Message, PlayView, Reply, Request, Wait};
use crate::games::codebreaker::Digits;
use crate::games::plan::Plan;
use crate::games::{Deal, GameKind, Interval, Move, Player, View};
use crate::phrases::Phrase;
use crate::phrases::packs::usual_mix;
use crate::records::{Record, Setup, options};
use crate::testing::{Arcade, name, phrase, players, record, record_from, setup};

/// The name of a snapshot, and the steps that lead to its screen.
pub type Stop = (&'static str, fn(&mut Arcade) -> &mut Arcade);

pub const EVERYDAY: &[Stop] = &[
    ("menu", |a| evening(a).home()),
    ("menu_at_first", |a| a),
    ("menu_with_scores", |a| hilo(a).home()),
    ("settings", |a| a.choose(MenuItem::Settings)),
    ("notice", |a| a.send(Message::Reply(Reply::Notice(DAMAGE.into())))),
    ("saves", |a| evening(a).choose(MenuItem::Continue).press(Key::Delete)),
    ("no_leaderboards", |a| a.choose(MenuItem::Leaderboards)),
    ("history", |a| hilo(a).finish().look_up(Page::History).press(Key::Enter).press(Key::Down)),
    ("history_of_today", |a| daily(a).finish().look_up(Page::History)),
    ("player", |a| race(race(a).finish()).finish().look_up(Page::Player)),
    ("player_with_a_loss", |a| lost_codebreaker(codebreaker(a, &["ann"]).finish()).look_up(Page::Player)),
    ("variants", |a| {
        evening(a).launch(GameKind::Hilo, &["Bo"], Interval::new(1, 999), None).finish().look_up(Page::TopTen)
    }),
    ("more_games", |a| a.choose(MenuItem::MoreGames)),
    ("rival_results", beaten_rival),
    ("duel", |a| duel(a).enter(&["crane", "moist"]).wait(1_000)),
    ("rivals", |a| beaten_rival(a).choose(MenuItem::Rivals)),
    ("leaderboard", |a| hilo(a).finish().after_game(AfterGame::TopTen)),
    ("setup", |a| race_setup(a)),
    ("race_start", |a| race(a)),
    ("race", |a| race(a).enter(&["50", "30", "25"])),
    ("race_last_find", |a| race(a).enter(&["50", "30", "25"]).play_while(|_| true)),
    ("race_results", |a| race(a).enter(&["50", "30", "25"]).finish()),
    ("hilo_start", |a| hilo(a)),
    ("hilo_refusal", |a| hilo(a).enter(&["40", "90", "abc"])),
    ("help", |a| hilo(a).press(Key::F1)),
    ("hilo_results", |a| hilo(a).enter(&["40", "90"]).finish()),
    ("coach", |a| hilo(a).enter(&["40", "90"]).finish().coach(2)),
    ("coach_summing_up", |a| hilo(a).enter(&["40", "90"]).finish().coach(0).press(Key::End)),
    ("liar_hint", |a| a.launch(GameKind::Liar, &["Ann"], None, None).enter(&["50", "70"]).keys("\ty")),
    ("hint_question", |a| hilo(a).enter(&["40"]).press(Key::Tab)),
    ("lists", |a| phrases_row(a).press(Key::Right)),
    ("host_phrase", |a| phrases_row(a).press(Key::Enter).enter(&["Top secret"]).press(Key::Right)),
    ("phrase_start", |a| phrase_board(a)),
    ("phrase", |a| phrase_board(a).call("otn")),
    ("phrase_results", |a| phrase_board(a).call("otn").finish()),
    ("phrase_alone", |a| a.open(on(NEIGHBORS, setup(GameKind::Phrase, &["Ann"]))).call("otn").finish()),
    ("phrase_coach", |a| phrase_board(a).call("otn").finish().coach(1)),
    ("show_start", |a| show(a)),
    ("show_spin", |a| show(a).press(Key::Enter).wait(500)),
    ("show_solving", |a| start_solving(spin_and_call(show(a), "t")).keys("afi").wait(1_000)),
    ("show_round_over", |a| solve(spin_and_call(show(a), "t")).wait(1_000)),
    ("show_bonus", |a| bonus_round(a)),
    ("show_results", |a| bonus_round(a).finish()),
    ("show_coach", |a| bonus_round(a).finish().coach(0).press(Key::End)),
    ("toss_up", |a| {
        a.open(on(NEIGHBORS, pair(GameKind::Tossup))).past_the_card().wait(4_000).wait(1_500).wait(1_000)
    }),
    ("codebreaker", |a| strike_a_digit(codebreaker(a, &["Ann"]).enter(&["0123", "4567"])).keys("08")),
    ("codebreaker_lost", |a| lost_codebreaker(a)),
    ("codebreaker_coach", |a| lost_codebreaker(a).coach(1)),
    ("codebreaker_together", |a| codebreaker(a, &["Ann", "Bo"]).enter(&["0123", "0482"]).wait(5_000)),
    ("daily_start", |a| daily(a)),
    ("daily_results", |a| daily(a).finish()),
    ("lesson_classes", |a| taught_class(a).choose(MenuItem::Game(GameKind::Lesson))),
    ("lesson_class", |a| taught_class(a).choose(MenuItem::Game(GameKind::Lesson)).keys("1")),
    ("lesson_teach", |a| {
        tick(class_page(a, "1").keys("2\n"), "a").choose(MenuItem::Game(GameKind::Lesson)).keys("11")
    }),
    ("lesson_pupils", |a| class_page(a, "2").keys("cy\n")),
    ("lesson_words", |a| class_page(a, "3")),
    ("lesson_league", |a| class_page(a, "4")),
    ("lesson_options", |a| class_page(a, "5")),
    ("lesson_remove_names", |a| class_page(a, "2").keys("\t8y")),
    ("lesson_start", |a| first_lesson(a, "")),
    ("lesson_ticks", |a| first_lesson(a, "").keys("\n").wait(1_000).keys("13")),
    ("lesson_steal", |a| first_lesson(a, IN_TURN).keys("\t").press(Key::Left).wait(1_000)),
    ("lesson_long_clue", |a| {
        a.open(record_from(&[phrase("Osmosis").with_clue(OSMOSIS)], pair(GameKind::Lesson), "code"))
    }),
    ("lesson_word", |a| first_lesson(a, IN_TURN).press(Key::Right).wait(1_000)),
    ("lesson_results", |a| taught_class(a)),
    ("lesson_report", |a| taught_class(a).keys("1")),
    ("lesson_alone", |a| a.choose(MenuItem::Game(GameKind::Lesson)).keys("2")),
    ("teams", |a| lesson(a, Setup { players: Player::teams(4, &CLASS.map(name)), ..foursome() })),
    ("clue", |a| a.open(clued(GameKind::Phrase)).call("xyzo")),
    ("clue_to_come", |a| a.open(clued(GameKind::Show))),
    ("clue_results", |a| a.open(clued(GameKind::Phrase)).finish()),
    ("match_round", |a| lesson(a, foursome()).call("ex")),
    ("host_menu", |a| lesson(a, foursome()).call("ex").press(Key::F2)),
    ("match_standings", |a| two_words_of_a_lesson(a)),
    ("match_last_round", |a| two_words_of_a_lesson(a).play_while(|_| true).wait(1_000)),
    ("match_results", |a| two_words_of_a_lesson(a).finish()),
    ("match_report", |a| two_words_of_a_lesson(a).finish().keys("4")),
    ("standings_after_a_race", |a| finish_round(party(a))),
    ("standings_after_a_code", |a| finish_round(finish_round(party(a)).press(Key::Enter))),
    ("party_setup", |a| a.choose(MenuItem::Game(GameKind::Party))),
    ("party_games", |a| {
        a.choose(MenuItem::Game(GameKind::Party))
            .press(Key::PageDown)
            .press(Key::Up)
            .press(Key::Up)
            .press(Key::Right)
    }),
    ("party_card", |a| family_party(a)),
    ("party_buzzers", |a| round_of(family_party(a), GameKind::Tossup).keys("qz")),
    ("party_children", |a| {
        a.choose(MenuItem::Game(GameKind::Party))
            .enter(&["3", "Mia", "Dad", "Gran", ""])
            .press(Key::Right)
            .keys("\n")
    }),
    ("party_head_start", |a| {
        round_of(family_party(a), GameKind::Tossup).past_the_card().play_while(is_before_the_head_start)
    }),
    ("party_board", |a| party_of(a, "phrase").press(Key::Enter).call("etaoins")),
    ("party_last_toss_up", |a| end_round(party_of(a, "tossup"))),
    ("party_solve", |a| end_round(party_of(a, "phrase"))),
    ("party_standings", |a| finish_round(end_round(round_of(family_party(a), GameKind::Tossup)))),
    ("about_answering", |a| party_of(a, "about").press(Key::Enter).keys("15")),
    ("about_line", |a| party_of(a, "about").enter(&["", "15", "3", "20", "14", "9", "0", "18"]).wait(3_000)),
    ("hot_taking", |a| hot(a).enter(&["20", "15"]).keys("12")),
    ("hot_bang", |a| hot(a).enter(&["20", "15", "12", "40"])),
    ("party_results", |a| family_party(a).finish()),
    ("closest_ready", |a| closest(a)),
    ("closest_look", |a| closest(a).press(Key::Enter)),
    ("closest_guessing", |a| closest(a).press(Key::Enter).wait(5_000).enter(&["40"]).keys("58")),
    ("closest_line", |a| {
        closest(a).press(Key::Enter).wait(5_000).enter(&["12", "30", "21", "45", "48"]).wait(3_000)
    }),
    ("closest_results", |a| closest(a).finish()),
    ("gauntlet_start", |a| gauntlet(a)),
    ("gauntlet_cleared", |a| end_round(gauntlet(a))),
    ("gauntlet_perks", |a| first_choice(a)),
    ("gauntlet_paths", |a| first_choice(a).press(Key::Enter)),
    ("gauntlet_duel", |a| gauntlet(a).play_while(|play| play.view.seats().count() == 1).wait(0)),
    ("gauntlet_setup", |a| a.choose(MenuItem::Game(GameKind::Gauntlet)).keys("Ann\t\t").press(Key::Right)),
    ("gauntlet_word", |a| daily_run(a).enter(&["crane"]).wait(1_000)),
    ("gauntlet_boss", |a| daily_run(a).play_while(|play| !play.title(false).contains("Boss")).wait(1_000)),
    ("gauntlet_board", |a| daily_run(a).play_while(|play| play.view.board().is_none()).wait(1_000)),
    ("gauntlet_coach_stage", |a| daily_run(a).finish().coach(1)),
    ("gauntlet_coach", |a| daily_run(a).finish().coach(0).press(Key::End)),
    ("today", |a| a.choose(MenuItem::Today).enter(&["", "Ann"]).finish().choose(MenuItem::Today)),
    ("today_on_the_menu", |a| a.choose(MenuItem::Today).enter(&["", "Ann"]).finish().home()),
    ("today_results", |a| a.choose(MenuItem::Today).enter(&["", "Ann"]).finish()),
    ("word_code", |a| word_code(a, &["Ann"]).keys("gu").wait(1_000)),
    ("word_code_flipping", |a| word_code(a, &["Ann"]).wait(450)),
    ("word_code_last_flip", |a| word_code(a, &["Ann"]).enter(&["guess"]).wait(450)),
    ("word_code_together", |a| word_code(a, &["Ann", "Bo", "Cy"]).enter(&["zzzzz"]).wait(1_000)),
    ("word_code_lost", |a| word_code(a, &["Ann"]).enter(&["house", "mouse", "guest"]).wait(1_000)),
    ("word_code_results", |a| word_code(a, &["Ann"]).enter(&["house", "mouse", "guest"]).finish()),
    ("word_code_coach", |a| word_code(a, &["Ann"]).enter(&["guess"]).finish().coach(2)),
    ("gauntlet_results", |a| gauntlet(a).finish()),
    ("gauntlet_history", |a| gauntlet(a).finish().look_up(Page::History)),
    ("words", |a| a.choose(MenuItem::Words)),
    ("words_preview", |a| a.choose(MenuItem::Words).paste(LIST)),
    ("words_notes", |a| a.choose(MenuItem::Words).paste(LIST).keys("n")),
    ("words_question", |a| {
        a.choose(MenuItem::Words).paste("Week 3\nFrench,English\nle chien,the dog\nle chat,the cat")
    }),
    ("lesson_roster", |a| {
        a.choose(MenuItem::Game(GameKind::Lesson)).keys("\n8B\n\x1b").paste("Ash;Wren\nVale;Otis").keys("2\n")
    }),
    ("words_pack", |a| own_pack(a)),
    ("words_edit", |a| own_pack(a).press(Key::Enter)),
    ("longest_clue", |a| a.open(longest_clue())),
];

/// The most players, with the widest names, and the longest phrase.
pub const WORST: &[Stop] = &[
    ("lesson_long_answer", |a| {
        let word = phrase("la bibliothèque municipale").with_clue("the town library");
        a.open(record_from(&[word], pair(GameKind::Lesson), "code"))
            .enter(&["la bibliothèque municipale"])
            .wait(1_000)
    }),
    ("worst_lesson", |a| {
        let pupils: Vec<_> = (0..9)
            .map(|at| crate::games::Name::in_full(&format!("{at}{}", "W".repeat(79))).unwrap())
            .collect();
        let mut lesson = Setup::new(GameKind::Lesson, Player::teams(9, &pupils));
        lesson.choices.teaching.answering = crate::games::teaching::Answering::Everyone;
        a.open(record_from(&[phrase("Osmosis").with_clue(OSMOSIS)], lesson, "code"))
            .keys("\n\n")
            .wait(1_000)
            .keys("159")
    }),
    ("worst_preview", |a| {
        let row = |cell: &str| [cell; 12].join("\t");
        let list =
            [row("Wort"), row("die Bibliothèque 図書館 with a very long name"), row("noch eins")].join("\n");
        a.choose(MenuItem::Words).paste(&list).keys("\t\t\t\t\t\t\t\t")
    }),
    ("worst_setup", |a| a.choose(MenuItem::Game(GameKind::Race)).enter(&["100"]).keys(&wide_names(1)[0])),
    ("worst_race", |a| a.open(worst_race()).keys("-999,000,")),
    ("worst_race_results", |a| won_worst_race(a)),
    ("worst_coach", |a| won_worst_race(a).coach(0).press(Key::Right)),
    ("worst_phrase_start", |a| crowded_board(a, GameKind::Phrase)),
    ("worst_phrase", |a| crowded_board(a, GameKind::Phrase).call("eotae")),
    ("worst_show", |a| spin_and_call(crowded_board(a, GameKind::Show), "t")),
    ("worst_show_results", |a| crowded_board(a, GameKind::Show).finish()),
    ("worst_codebreaker", worst_codebreaker),
    ("worst_match", |a| lesson(a, crowd(GameKind::Match, 12)).call("e")),
    ("worst_standings", |a| lesson(a, crowd(GameKind::Match, 12)).call("ektl").press(Key::Enter).wait(1_000)),
    ("worst_closest", |a| {
        a.open(record(crowd(GameKind::Closest, 12), "code"))
            .press(Key::Enter)
            .wait(5_000)
            .enter(&["20"; 9])
            .enter(&["21", "22", "50"])
            .wait(3_000)
    }),
    ("worst_buzzers", |a| {
        round_of(a.open(record_from(&usual_mix(), crowd(GameKind::Party, 12), "code")), GameKind::Tossup)
    }),
    ("worst_awards", |a| a.open(record_from(&usual_mix(), crowd(GameKind::Party, 12), "code")).finish()),
    ("worst_player", |a| won_worst_race(a).look_up(Page::Player)),
];

pub const LONGEST_PHRASE: &str =
    "The quick brown fox jumps over the lazy dog, then naps beneath a weeping willow!";
const NEIGHBORS: &str = "Good Neighbors";
const CLASS: [&str; 14] =
    ["Ann", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jose", "Kit", "Lena", "Mo", "Noor"];
/// The keys for that on a class's Options.
const IN_TURN: &str = "\n";
const OSMOSIS: &str =
    "The movement of water from a dilute to a concentrated solution through a partly permeable membrane";
const FISH: &str = "A Fish Out of Water";
const DAMAGE: &str = "scores.jsonl was damaged. The leaderboards were rebuilt.";
const LIST: &str = "Word;Meaning;Example
kettle;boils water for tea;Put it on
ladder;helps you reach the roof;
42;the answer;";

const FAMILY: [&str; 7] = ["Mia", "Dad", "Gran", "Otis", "Mum", "Uncle Raj", "Wren"];

fn family_party(a: &mut Arcade) -> &mut Arcade {
    party_of(a, "tossup, closest, about, hot")
}

fn party_of<'a>(a: &'a mut Arcade, games: &str) -> &'a mut Arcade {
    let mut request = Request::with_players(GameKind::Party, players(&FAMILY));
    request.setup.players[0].is_child = true;
    request.choose(&options::PARTY_LENGTH, "15").unwrap();
    request.choose(&options::PARTY_GAMES, games).unwrap();
    a.send(Message::Launch(Launch::Game(request.into())))
}

fn daily_run(a: &mut Arcade) -> &mut Arcade {
    a.choose(MenuItem::Today).enter(&["3Ann"])
}

fn word_code<'a>(a: &'a mut Arcade, players: &[&str]) -> &'a mut Arcade {
    let deal = Deal::Word { secret: phrase("guess"), own_words: Vec::new() };
    a.open(Record { deal, ..record(setup(GameKind::Word, players), "code") })
        .enter(&["crane", "shout", "suite"])
}

fn round_of(a: &mut Arcade, game: GameKind) -> &mut Arcade {
    a.play_while(|play| play.playing != game)
}

fn closest(a: &mut Arcade) -> &mut Arcade {
    a.open(record(setup(GameKind::Closest, &FAMILY[..5]), "code"))
}

fn hot(a: &mut Arcade) -> &mut Arcade {
    let deal = Deal::Hot { secrets: vec![57], laps: 4 };
    a.open(Record { deal, ..record(setup(GameKind::Hot, &FAMILY[..3]), "code") })
}

fn is_before_the_head_start(play: &PlayView) -> bool {
    !matches!(play.view, View::TossUp(view) if view.is_for_children_only())
}

fn pair(game: GameKind) -> Setup {
    setup(game, &["Ann", "Bo"])
}

fn foursome() -> Setup {
    setup(GameKind::Match, &["Ann", "Bo", "Cy", "Di"])
}

fn on(text: &str, setup: Setup) -> Record {
    record_from(&[Phrase::new(text, "Saying").unwrap()], setup, "code")
}

fn clued(game: GameKind) -> Record {
    record_from(
        &[Phrase::new(FISH, "Saying").unwrap().with_clue("A cowboy at the ballet, or a cod on a bus")],
        pair(game),
        "code",
    )
}

/// A new class is pasted, and then its first list.
fn first_lesson<'a>(arcade: &'a mut Arcade, options: &str) -> &'a mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("\n8B\n\x1b").paste(&CLASS.join("\n")).keys("\n");
    arcade
        .keys("5")
        .keys(options)
        .keys("jj\n\x1b")
        .press(Key::Home)
        .paste("Word;Meaning\nextinct;no longer alive anywhere\nhabitat;where it lives\nprey;what is hunted")
        .keys("\n\n\n")
}

fn tick<'a>(arcade: &'a mut Arcade, teams: &str) -> &'a mut Arcade {
    arcade.keys("\n").wait(1_000).keys(teams).keys("\n")
}

fn class_page<'a>(arcade: &'a mut Arcade, digit: &str) -> &'a mut Arcade {
    taught_class(arcade).choose(MenuItem::Game(GameKind::Lesson)).keys("1").keys(digit)
}

fn taught_class(arcade: &mut Arcade) -> &mut Arcade {
    ["123", "2", "", "a"].into_iter().fold(first_lesson(arcade, ""), tick);
    arcade.past_the_verdict().wait(5_000)
}

/// Some games of each family are finished, and two are left as saves.
fn evening(arcade: &mut Arcade) -> &mut Arcade {
    race(arcade).finish();
    hilo(arcade).finish();
    phrase_board(arcade).finish();
    show(arcade).finish();
    daily(arcade).finish();
    arcade.launch(GameKind::Liar, &["Ann"], None, None).enter(&["50", "70"]);
    arcade.launch(GameKind::Hilo, &["Cy"], None, None).enter(&["1"])
}

fn duel(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Rivals).enter(&["", "Ann"])
}

/// Ann has beaten Blip at Word Code, and has played one game against Cog.
fn beaten_rival(arcade: &mut Arcade) -> &mut Arcade {
    duel(arcade);
    for _ in 0..2 {
        let answer = arcade.record().deal.answers().remove(0);
        arcade.enter(&[&answer]).finish().after_game(AfterGame::NextDuel);
    }
    arcade.finish()
}

/// Ann and Bo are named, and the third seat is a computer's.
fn race_setup(arcade: &mut Arcade) -> &mut Arcade {
    arcade
        .choose(MenuItem::Game(GameKind::Race))
        .enter(&["3", "Ann", "Bo"])
        .press(Key::Right)
        .press(Key::Right)
}

fn race(arcade: &mut Arcade) -> &mut Arcade {
    race_setup(arcade).press(Key::F2)
}

/// Ann starts a game, with three scores already in the top 10.
fn hilo(arcade: &mut Arcade) -> &mut Arcade {
    for name in ["Ann", "Bo", "Ann"] {
        arcade.launch(GameKind::Hilo, &[name], None, None).finish();
    }
    arcade.after_game(AfterGame::Again)
}

/// Phrase Board's setup, with the row of packs in focus.
fn phrases_row(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Phrase)).enter(&["2", "Ann", "Bo"])
}

fn phrase_board(arcade: &mut Arcade) -> &mut Arcade {
    arcade.open(on(NEIGHBORS, setup(GameKind::Phrase, &["", ""])))
}

fn show(arcade: &mut Arcade) -> &mut Arcade {
    arcade.open(on(FISH, pair(GameKind::Show)))
}

fn spin_and_call<'a>(arcade: &'a mut Arcade, letter: &str) -> &'a mut Arcade {
    arcade.press(Key::Enter).wait(5_000).call(letter)
}

fn start_solving(arcade: &mut Arcade) -> &mut Arcade {
    arcade.keys("3")
}

fn solve(arcade: &mut Arcade) -> &mut Arcade {
    start_solving(arcade).enter(&[FISH])
}

/// Each of the three rounds is solved, and the winner has picked two letters.
fn bonus_round(arcade: &mut Arcade) -> &mut Arcade {
    spin_and_call(show(arcade), "t");
    for _ in 0..3 {
        solve(arcade).wait(1_000).press(Key::Enter);
    }
    arcade.call("hw")
}

fn codebreaker<'a>(arcade: &'a mut Arcade, players: &[&str]) -> &'a mut Arcade {
    let dealt = record(setup(GameKind::Codebreaker, players), &players.concat());
    arcade.open(Record { deal: Deal::Codebreaker("0482".parse().unwrap()), ..dealt })
}

fn strike_a_digit(arcade: &mut Arcade) -> &mut Arcade {
    arcade.press(Key::Right).press(Key::Right).keys(" ")
}

fn lost_codebreaker(arcade: &mut Arcade) -> &mut Arcade {
    codebreaker(arcade, &["Ann"])
        .enter(&["0123", "4567", "0845"])
        .enter(&["1234", "1235", "1236", "1237", "1238"])
        .past_the_verdict()
        .wait(5_000)
}

fn worst_codebreaker(arcade: &mut Arcade) -> &mut Arcade {
    arcade.open(record(crowd(GameKind::Codebreaker, 6), "code"));
    Digits::all().take(30).fold(arcade, |arcade, guess| arcade.enter(&[&guess.to_string()]))
}

fn daily(arcade: &mut Arcade) -> &mut Arcade {
    arcade.launch(GameKind::Daily, &["Ann"], None, None)
}

fn lesson(arcade: &mut Arcade, teams: Setup) -> &mut Arcade {
    let clued = |word| phrase(word).with_clue("It is found in a house or a tent");
    let words = ["Kettle", "Ladder", "Compass"].map(clued);
    arcade.open(record_from(&words, Setup { plan: Plan::of_a_list(), ..teams }, "code"));
    // Teams are shown before the card.
    if arcade.app().dialog.is_some() { arcade } else { arcade.press(Key::Enter) }
}

fn two_words_of_a_lesson(arcade: &mut Arcade) -> &mut Arcade {
    lesson(arcade, foursome()).call("exktl").keys("\n\n").call("zalder").press(Key::Enter).wait(1_000)
}

fn party(arcade: &mut Arcade) -> &mut Arcade {
    let plan = Plan { games: vec![GameKind::Race, GameKind::Codebreaker], ..Plan::default() };
    arcade.open(record(Setup { plan, ..setup(GameKind::Match, &["Ann", "Bo", "Cy"]) }, "party"))
}

fn end_round(arcade: &mut Arcade) -> &mut Arcade {
    arcade.play_while(|play| play.wait != Wait::Verdict).wait(5_000)
}

fn finish_round(arcade: &mut Arcade) -> &mut Arcade {
    arcade.play_while(|play| play.wait != Wait::Next).wait(1_000)
}

fn gauntlet(arcade: &mut Arcade) -> &mut Arcade {
    arcade.open(record_from(&usual_mix(), setup(GameKind::Gauntlet, &["Ann"]), "run"))
}

fn first_choice(arcade: &mut Arcade) -> &mut Arcade {
    gauntlet(arcade).play_while(|play| !matches!(play.wait, Wait::Choice(_))).wait(1_000)
}

/// A pasted list is kept under the name on offer, and then opened.
fn own_pack(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Words).paste(LIST).press(Key::Enter).press(Key::Enter);
    arcade.press(Key::Esc).press(Key::Enter)
}

fn longest_clue() -> Record {
    let clued = phrase("Compass").with_clue(&"It points to the north, wherever you may be. ".repeat(5));
    record_from(&[clued], pair(GameKind::Show), "code")
}

fn crowded_board(arcade: &mut Arcade, game: GameKind) -> &mut Arcade {
    arcade.open(on(LONGEST_PHRASE, crowd(game, 6)))
}

fn won_worst_race(arcade: &mut Arcade) -> &mut Arcade {
    arcade.open(worst_race()).enter(&["1000000000"]).finish()
}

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
    Record {
        deal: Deal::Numbers { range: Interval::WIDEST, secrets },
        moves: moves.into(),
        ..record(setup, "code")
    }
}
