//! The menu's pages and cursor, the ladder of rivals, and what the lists of records show.

use super::*;
use crate::records::counts_for;
use crate::records::rivals::Rival;
use crate::testing::name;

fn under_the_cursor(arcade: &Arcade) -> MenuItem {
    let Screen::Menu(menu) = &arcade.app().screen else { panic!("not on the menu") };
    let items = menu.items(&arcade.app().data.overview);
    items[menu.selected(&items)]
}

#[test]
fn the_cursor_stays_on_the_game_just_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    for game in GameKind::all() {
        arcade.choose(MenuItem::Game(game)).keys(if game.teaches() { "2" } else { "" }).press(Key::F2);
        assert_eq!(under_the_cursor(arcade.home()), MenuItem::Continue);
        arcade.press(Key::Enter).finish();
        assert_eq!(under_the_cursor(arcade.home()), MenuItem::Game(game));
    }
}

#[test]
fn every_key_works_on_both_pages_and_the_arrows_reach_every_item() {
    let mut reached = Vec::new();
    for page in ["", "+"] {
        for game in GameKind::all().filter(|game| !game.teaches()) {
            let mut arcade = arcade();
            arcade.keys(page).press(Key::Char(game.info().menu_key));
            assert!(matches!(&arcade.app().screen, Screen::Setup(form) if form.game() == game));
        }
        let mut arcade = arcade();
        arcade.keys(page);
        reached.extend((0..30).map(|_| under_the_cursor(arcade.press(Key::Down))));
    }
    assert!(MenuItem::all(&Default::default()).iter().all(|item| reached.contains(item)));
    assert_eq!(under_the_cursor(arcade().keys("+\x1b")), MenuItem::MoreGames);
}

#[test]
fn every_rung_starts_a_game_that_can_win_it_whatever_the_config_says() {
    let config = crate::config::parse("clues = 'start'").unwrap().config;
    for (place, Rival { game, level }) in Rival::all().into_iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = Arcade::new(folder.path(), config.clone());
        arcade.keys("l").send(Message::Input(Input::Command(Command::Pick(place + 1)))).keys("\nAnn\n");
        let record = arcade.record();
        assert_eq!((record.setup.game, record.setup.players[1].computer), (game, Some(level)));
        assert!(counts_for(record, &record.replay().unwrap()).rungs);
    }
}

#[test]
fn a_win_climbs_the_ladder_of_its_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.open(numbers(GameKind::Race, &["Ann", "cpu:normal"], &[7, 1])).keys("7\n").finish();
    let climb = arcade.app().data.overview.scores.rungs.of(Some(&name("Ann")));
    assert_eq!(climb.rivals_beaten(), 2);
    assert_eq!(climb.lowest_unbeaten(), Rival { game: GameKind::Phrase, level: Level::Easy });
    assert_eq!(
        under_the_cursor(arcade.choose(MenuItem::Rivals).keys("nAnn\n\n").finish().home()),
        MenuItem::Rivals
    );
}

#[test]
fn a_game_is_listed_with_its_group_and_its_list() {
    let mut lesson = setup(GameKind::Match, &["Ann", "Bo"]);
    (lesson.group, lesson.phrases) = (Some(name("8B")), Source::File("lists/week3.csv".into()));
    assert_eq!(wording::game_with_group_and_list(&lesson), "Match (8B, week3.csv)");
    assert_eq!(wording::game_with_group_and_list(&setup(GameKind::Show, &["Ann"])), "Wheel Show");
}
