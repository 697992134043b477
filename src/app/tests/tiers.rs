//! Coming back alone: the games of the day, and the Gauntlet's tiers.

use crate::app::{Key, MenuItem};
use crate::games::{GameKind, Level, Tier};
use crate::phrases::packs::usual_mix;
use crate::records::{Origin, Outcome, Record, dealer};
use crate::testing::{Arcade, DAY, defaults, record_from, setup};

/// A first tier that the expert has cleared under Ann's name.
fn cleared_run() -> Record {
    let played = |code: usize| {
        let mut record = record_from(&usual_mix(), setup(GameKind::Gauntlet, &["Ann"]), &code.to_string());
        let mut game = record.opening().unwrap();
        while let Some(mv) = dealer::automatic(&record, &game, Some(Level::Expert)) {
            game = game.apply(&mv).unwrap().0;
            record.moves.push(mv);
        }
        (game.series().scores() == [12]).then_some(record)
    };
    (0..).find_map(played).unwrap()
}

#[test]
fn enter_after_a_game_of_the_day_leads_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::new(folder.path(), defaults());
    arcade.choose(MenuItem::Today).enter(&["", "Ann"]);
    for game in GameKind::TODAY {
        assert_eq!((arcade.record().setup.game, arcade.record().origin), (game, Origin::FirstTry(DAY)));
        arcade.finish().keys("\n\n");
    }
    assert!(arcade.app().screen.play().is_none() && arcade.record().setup.game == GameKind::Word);
}

#[test]
fn a_ranked_clear_opens_the_next_tier_for_that_name_in_every_season() {
    let (folder, run) = (tempfile::tempdir().unwrap(), cleared_run());
    let mut arcade = Arcade::new(folder.path(), defaults());
    assert_eq!(Outcome::of(&Record { origin: Origin::Seed, ..run.clone() }, || DAY).unwrap().opens, None);
    let store = &mut arcade.session.runtime.store;
    store.finish(run.clone());
    store.begin_season("Next".into(), "next".to_owned().try_into().unwrap()).unwrap();

    let mut arcade = Arcade::new(folder.path(), defaults());
    let mut start = |name: &str, steps: usize| {
        arcade.choose(MenuItem::Game(GameKind::Gauntlet)).keys(name).press(Key::Down);
        (0..steps).for_each(|_| _ = arcade.press(Key::Right));
        let record = arcade.press(Key::F2).record();
        (record.setup.choices.tier, record.origin)
    };
    assert_eq!(start("ann", 0), (Tier::OF_THE_DAY, Origin::Random));
    assert_eq!(start("Bo", 0), (Tier::FIRST, Origin::Random));
    assert_eq!(start("Ann", 1).1, Origin::Ahead);
}
