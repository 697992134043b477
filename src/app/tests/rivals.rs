//! The computer's game on a lone player's secret, and the duels for the rungs of the ladder.

use super::*;
use crate::app::screens::leaderboards::solo_games::SoloGames;
use crate::app::screens::leaderboards::{self, Page};
use crate::app::screens::results::AfterGame;
use crate::phrases::packs::usual_mix;
use crate::records::rivals::{Climb, Rival};
use crate::records::{DuelResult, Effort, RivalGame, counts_for};
use crate::testing::{name, played_out};

const BLIP: Rival = Rival { game: GameKind::Liar, level: Level::Easy };

fn climb(arcade: &Arcade) -> Climb {
    arcade.app().data.overview.scores.rungs.of(Some(&name("Ann")))
}

fn results(arcade: &Arcade) -> &results::Results {
    let Screen::Results(results) = &arcade.app().screen else { panic!("no results") };
    results
}

fn choose(arcade: &mut Arcade, rival: Rival) -> &mut Arcade {
    let place = Rival::all().into_iter().position(|other| other == rival).unwrap();
    arcade.choose(MenuItem::Rivals).send(Message::Input(Input::Command(Command::Pick(place + 1)))).keys("\n");
    if arcade.app().dialog.is_some() { arcade.enter(&["Ann"]) } else { arcade }
}

/// Plays the open game of Liar, with so many more guesses than the rival needs.
fn play_liar(arcade: &mut Arcade, more: i64) -> &mut Arcade {
    let secret: i64 = arcade.record().deal.answers()[0].parse().unwrap();
    let theirs = RivalGame::of(arcade.record()).unwrap().effort().count().unwrap();
    for _ in 1..i64::from(theirs) + more {
        arcade.enter(&[&(1 + secret % 2).to_string()]);
    }
    arcade.enter(&[&secret.to_string()]).finish()
}

#[test]
fn the_experts_game_is_the_same_however_the_player_played() {
    for game in GameKind::all().filter(|game| game.info().can_be_played_apart) {
        let dealt = record_from(&usual_mix(), setup(game, &["Ann"]), "code");
        let [before, after] =
            [dealt.clone(), played_out(dealt.clone())].map(|one| RivalGame::of(&one).unwrap());
        let seated = played_out(record_from(&usual_mix(), setup(game, &["cpu:expert"]), "code"));
        assert_eq!(before.events, after.events, "{game:?}");
        assert_eq!(before.effort(), Effort::of_the_player(&seated, &seated.replay().unwrap()), "{game:?}");
    }
}

#[test]
fn a_solo_result_is_compared_and_one_in_company_is_not() {
    let mut arcade = arcade();
    arcade.open(numbers(GameKind::Hilo, &["Ann"], &[7])).enter(&["50", "7"]).finish();
    let ada = results(&arcade).rival.as_ref().unwrap().effort().count().unwrap();
    assert_eq!(results::sentences::comparison(results(&arcade)), Some(format!("You 2, Ada {ada}.")));
    assert!(results(arcade.launch(GameKind::Word, &["Ann", "Bo"], None, None).finish()).rival.is_none());
}

#[test]
fn the_first_rung_of_each_game_starts_a_standard_game_whatever_the_config_says() {
    let config = crate::config::parse("clues = 'start'").unwrap().config;
    for rival in GameKind::RIVALS.map(|game| Rival::at(game)[0]) {
        let folder = tempfile::tempdir().unwrap();
        let mut arcade = Arcade::new(folder.path(), config.clone());
        let record = choose(&mut arcade, rival).record();
        assert_eq!(counts_for(record, &record.replay().unwrap()).rung, Some(rival.level));
        let seeded = Record { origin: crate::records::Origin::Seed, ..record.clone() };
        assert_eq!(counts_for(&seeded, &seeded.replay().unwrap()).rung, None);
        assert_eq!(record.setup.clue_timing(), crate::games::ClueTiming::Never);
        assert_eq!(record.setup.players.len() == 2, [GameKind::Show, GameKind::Tossup].contains(&rival.game));
        assert_eq!(climb(arcade.finish()).latest_bout(rival).unwrap().games.len(), 1);
    }
}

#[test]
fn a_rung_takes_two_points_of_three_and_opens_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let cog = Rival { level: Level::Normal, ..BLIP };
    assert_eq!(flash(choose(&mut arcade, BLIP).home()), "");
    assert_eq!(flash(choose(&mut arcade, cog)), "Beat Blip first.");

    choose(&mut arcade, BLIP);
    let mut said = Vec::new();
    for more in [-1, 1, 0, 0, -1, 0, 0, 1] {
        said.push(results(play_liar(&mut arcade, more)).bout.clone().unwrap());
        arcade.after_game(AfterGame::NextDuel);
    }
    assert_eq!(said[2], "Game 3 is a draw. At 1.5-1.5, the rung's 2 points are out of reach.");
    assert_eq!(said[4], "You win game 2. It stands 1.5-0.5.");
    assert_eq!(said[5], "Game 3 is a draw. The rung is yours, 2-1! Cog is next.");
    assert_eq!(said[7], "Cog wins game 2. At 0.5-1.5, the rung's 2 points are out of reach.");
    assert_eq!((climb(&arcade).rivals_beaten(), climb(&arcade).next()), (1, cog));
}

#[test]
fn a_hint_or_a_discard_loses_the_game_and_leaving_escapes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    play_liar(choose(&mut arcade, BLIP).keys("\ty"), -1);
    assert_eq!(climb(&arcade).latest_bout(BLIP).unwrap().games, [DuelResult::Forfeited]);

    let wrong =
        if arcade.after_game(AfterGame::NextDuel).record().deal.answers() == ["1"] { "2" } else { "1" };
    let left = arcade.enter(&[wrong]).record().id.clone();
    assert!(flash(arcade.slash("/rename Ann Bo")).contains("keeps its player's name"));
    assert_eq!(choose(&mut arcade, BLIP).record().id, left);
    arcade.home().press(Key::Home).press(Key::Delete).keys("y");
    assert_eq!(arcade.app().data.overview.saves, []);
    assert_eq!(climb(&arcade).latest_bout(BLIP).unwrap().games, [DuelResult::Forfeited; 2]);

    std::fs::remove_file(folder.path().join("scores.jsonl")).unwrap();
    let counted_again = climb(&Arcade::new(folder.path(), defaults()));
    assert_eq!(counted_again.latest_bout(BLIP), climb(&arcade).latest_bout(BLIP));
}

#[test]
fn only_the_rivals_count_so_far_shows_in_play() {
    let mut arcade = arcade();
    let theirs = RivalGame::of(choose(&mut arcade, BLIP).record()).unwrap().effort().count().unwrap();
    let wrong = if arcade.record().deal.answers() == ["1"] { "2" } else { "1" };
    let shown: Vec<String> =
        (0..=theirs).map(|_| play(arcade.enter(&[wrong])).view().rival.unwrap()).collect();
    assert_eq!(shown[..2], ["Blip: 1 guess so far", "Blip: 2 guesses so far"]);
    assert_eq!(shown[theirs as usize - 1..], vec![format!("Blip: found it in {theirs}"); 2]);
}

#[test]
fn a_game_that_players_set_up_wins_no_rung_and_old_rungs_stay_on_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.open(numbers(GameKind::Race, &["Ann", "cpu:normal"], &[7, 1])).keys("7\n").finish();
    let own = arcade.players_of(GameKind::Race).remove(0);
    let mut data = arcade.app().data.clone();
    let last_line = |data: &Data| leaderboards::sentences::summary(GameKind::Race, &own, data).pop().unwrap();
    assert!(!last_line(&data).contains("beaten"));

    let mut old = crate::testing::outcome(0, GameKind::Race, &[("Ann", 1), ("Cog (normal)", 6)]);
    (old.is_rated, old.players[1].computer) = (true, Some(Level::Normal));
    data.overview.scores.count(&old);
    assert_eq!(last_line(&data), "Rivals beaten: easy and normal.");
}

#[test]
fn a_players_page_appraises_a_game_at_a_time_and_has_skill_by_week() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    let hilo = |code: &str| Record {
        id: code.to_owned().try_into().unwrap(),
        ..numbers(GameKind::Hilo, &["Ann"], &[25])
    };
    arcade.open(hilo("a")).enter(&["50", "60", "25"]).finish().next_day(folder.path());
    arcade.open(hilo("b")).enter(&["50", "25"]).finish();
    arcade.open(hilo("c")).keys("\ty").enter(&["25"]).finish().look_up(Page::Player);
    while arcade.app().next_tick().is_some() {
        arcade.wait(0);
    }
    let alone = SoloGames::of(GameKind::Hilo, &name("Ann"), &arcade.app().data);
    let own_and_skill: Vec<_> =
        alone.rows().into_iter().map(|row| format!("{} {}", row.figures[0], row.figures[2])).collect();
    assert_eq!(own_and_skill, ["1 ", "2 100", "3 67"]);
    let weeks: Vec<_> =
        alone.skill_by_week().into_iter().map(|(monday, skill)| (monday.day(), skill)).collect();
    assert_eq!(weeks, [(8, 67), (15, 100)]);
}
