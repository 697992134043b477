//! A class from week to week.

use jiff::ToSpan;

use super::*;
use crate::app::screens::leaderboards::Page;
use crate::games::teaching::{Grasp, Teaching, Turns};
use crate::games::{Choices, Name, Player, View};
use crate::records::memory::WordMemory;
use crate::records::{Group, Setup};
use crate::testing::{DAY, name};

const ROSTER: &str = "Ann\nBo\nCy\nDi\nEli\nFay\nGus\nHal";
const LIST: &str = "Word;Meaning\nprey;what is hunted\nhabitat;a home\nextinct;gone\nfossil;a stone trace";

/// A class is made, given its first list, and left at the first clue.
fn new_class<'a>(arcade: &'a mut Arcade, called: &str) -> &'a mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Lesson)).press(Key::End).press(Key::Up).enter(&["", called]);
    arcade
        .press(Key::Esc)
        .paste(ROSTER)
        .keys("\n52")
        .press(Key::Home)
        .paste(LIST)
        .keys("\n")
        .enter(&[called, ""])
}

fn first_class(arcade: &mut Arcade) -> &mut Arcade {
    arcade.choose(MenuItem::Game(GameKind::Lesson)).keys("1")
}

fn all_right(arcade: &mut Arcade) -> &mut Arcade {
    while arcade.app().screen.play().is_some() {
        arcade.press(Key::Right).wait(1_000).press(Key::Enter);
    }
    arcade.wait(5_000)
}

fn class(arcade: &Arcade) -> Group {
    arcade.app().data.overview.groups.present[0].clone()
}

fn two_teams(words: &[&str], teaching: Teaching) -> Record {
    let pool: Vec<Phrase> = words.iter().map(|word| phrase(word).with_clue("a clue")).collect();
    let mut lesson = Setup {
        choices: Choices { teaching, ..Choices::default() },
        ..Setup::new(GameKind::Lesson, Player::teams(2, &["Ann", "Bo", "Cy"].map(name)))
    };
    lesson.plan.order = crate::games::plan::WordOrder::InOrder;
    record_from(&pool, lesson, "code")
}

#[test]
fn next_week_takes_five_keys_and_starts_with_another_team_and_other_pupils() {
    let folder = tempfile::tempdir().unwrap();
    let first = all_right(new_class(&mut Arcade::new(folder.path(), defaults()), "8B"))
        .record()
        .setup
        .players
        .clone();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let second = play(arcade.keys("7\n\n\n\n")).view();
    assert_eq!(second.wait, Wait::Person(Seat(1)));
    for (then, now) in first.iter().zip(second.players) {
        assert!(then.name == now.name && then.members.iter().eq(now.members.iter().rev()));
    }
    assert!(arcade.app().dialog.is_none());
}

#[test]
fn an_absence_lasts_a_day_and_a_late_pupil_joins_their_own_team() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    all_right(new_class(&mut arcade, "8B"));
    let before = class(&arcade);
    first_class(&mut arcade).keys("4\n\x1b1\n\n");
    let (after, team) =
        (class(&arcade), before.teams.iter().position(|team| team.has(&name("Ann"))).unwrap());
    assert_eq!((&after.teams, after.seated(DAY + 1.day())), (&before.teams, before.seated(DAY)));
    assert_eq!(play(&arcade).players()[team].members.len(), 1);

    arcade.slash("/add").press(Key::Enter);
    let players = play(&arcade).players();
    assert!(players.len() == 4 && players[team].members.contains(&name("Ann")));
    assert!(!class(all_right(&mut arcade)).is_absent(&name("Ann"), DAY));
}

#[test]
fn each_class_has_its_own_league_which_follows_a_renamed_team_until_a_new_term() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    all_right(new_class(&mut arcade, "8B"));
    all_right(new_class(&mut arcade, "9C"));
    all_right(first_class(&mut arcade).keys("821Owls\n1\n\n"));
    all_right(first_class(&mut arcade).keys("0y1\n\n"));
    let data = &first_class(&mut arcade).app().data;
    let league = |class: usize, term| {
        let class = &data.overview.groups.present[class];
        let rows = data.memory(&class.name).unwrap().league(class, term).into_iter();
        // Every lesson was a tie of all four teams.
        assert!(rows.clone().all(|row| row.wins == 0));
        rows.map(|row| (row.name, row.points)).next().unwrap()
    };
    let row = |team: &str, points| -> (Name, u32) { (name(team), points) };
    assert_eq!(
        [league(0, 0), league(0, 1), league(1, 0)],
        [row("Owls", 200), row("Owls", 100), row("Team 1", 100)]
    );
    assert!(data.archive().unwrap().games[&GameKind::Lesson].players.is_empty());
}

#[test]
fn an_overrule_or_an_undo_corrects_the_score_and_the_lesson_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let scores = |arcade: &Arcade| play(arcade).view().view.points().to_vec();
    assert_eq!(scores(new_class(&mut arcade, "8B").keys("pray\n").press(Key::Up)), [100, 0, 0, 0]);
    assert_eq!(scores(arcade.wait(1_000).press(Key::Enter).press(Key::Right).press(Key::Up)), [100, 0, 0, 0]);
    assert_eq!(play(&arcade).wait(), Wait::Next, "a word that has shown is not stolen");
    assert_eq!(
        scores(arcade.wait(1_000).press(Key::Enter).press(Key::Left).keys("/1").press(Key::Right)),
        [100, 0, 100, 0]
    );
    all_right(&mut arcade);
    assert_eq!(
        first_class(&mut arcade).app().data.due_words(&name("8B")),
        [crate::testing::entry("habitat").with_clue("a home")]
    );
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
fn a_pupil_is_found_by_typing_and_an_undo_or_a_rematch_follows_who_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let called_on = play(new_class(&mut arcade, "8B")).players()[0].members[0].clone();
    assert!(flash(arcade.slash("/drop").press(Key::Enter)).starts_with(called_on.as_str()));
    assert!(flash(arcade.keys("/1").slash("/drop").keys("gu\n")).starts_with("Gus"));
    let Screen::Results(results) = &all_right(&mut arcade).app().screen else { panic!() };
    let again = results.ending.next_setup().players;
    assert_eq!(again.iter().flat_map(Player::people).count(), 7);
    assert_eq!(class(&arcade).absent, Some((DAY, vec![name("Gus")])));
}

#[test]
fn a_pupil_is_found_by_surname_by_full_name_and_without_accents() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.choose(MenuItem::Game(GameKind::Lesson)).press(Key::End).press(Key::Up).enter(&["", "8B"]);
    arcade
        .press(Key::Esc)
        .paste("Isla Evans\nFreya Lewis\nSeán O'Brien\nAmy Patel\nAmy Wu\nNed Ash")
        .keys("\n")
        .keys("4");
    arcade.enter(&["lewis", "sean", "amy w"]).press(Key::Esc);
    assert_eq!(
        class(&arcade).absent,
        Some((DAY, ["Freya Lewis", "Seán O'Brien", "Amy Wu"].map(name).into()))
    );
}

#[test]
fn with_even_turns_the_worst_word_fills_the_last_round_at_that_rounds_worth() {
    let scores_and_words = |turns| {
        let mut arcade = arcade();
        arcade.open(two_teams(&["ant", "bees", "cat"], Teaching { turns, ..Teaching::default() }));
        arcade.keys("\n").press(Key::Right).wait(1_000).keys("\n\t");
        let game = all_right(&mut arcade).record().replay().unwrap();
        (game.series().scores(), game.phrases().pop().unwrap().text().to_owned())
    };
    assert_eq!(scores_and_words(Turns::AsTheWordsAllow), (vec![200, 80], "CAT".into()));
    assert_eq!(scores_and_words(Turns::Even), (vec![200, 180], "BEES".into()));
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

#[test]
fn the_gap_doubles_each_time_a_word_is_known_and_closes_when_it_is_not() {
    let due_after = |askings: &[(i32, Grasp)]| {
        let askings = askings.iter().map(|&(day, grasp)| (DAY + day.days(), grasp)).collect();
        (WordMemory { phrase: phrase("prey"), askings }.due() - DAY).get_days()
    };
    use Grasp::{Helped, Known};
    assert_eq!(due_after(&[(0, Known)]), 7);
    assert_eq!(due_after(&[(0, Known), (0, Known)]), 7);
    assert_eq!(due_after(&[(0, Known), (7, Known), (21, Known)]), 49);
    assert_eq!(due_after(&[(0, Known), (7, Helped)]), 7);
    assert_eq!(due_after(&[(0, Known), (7, Helped), (8, Known)]), 15);
}

#[test]
fn files_are_fetched_for_the_class_and_a_bad_one_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, contents) in
        [("roster.txt", ROSTER.as_bytes()), ("week.csv", LIST.as_bytes()), ("photo.txt", b"\0\x01\x02")]
    {
        std::fs::write(folder.path().join(file), contents).unwrap();
    }
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.keys("7\n8B\n\nroster\n\n");
    let kept = class(&arcade);
    assert_eq!((kept.members.len(), kept.teams.len()), (8, 4));
    for bad in ["photo\n", "gone.txt\n"] {
        assert!(
            !flash(first_class(&mut arcade).keys("91").keys(bad)).is_empty() && class(&arcade) == kept,
            "{bad}"
        );
    }
    assert_eq!(first_class(&mut arcade).keys("3week\n\n\n").record().setup.group, Some(name("8B")));
}
