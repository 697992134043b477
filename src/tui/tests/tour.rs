//! A tour of every screen, and what must hold on all of them.

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::stops::{EVERYDAY, LONGEST_PHRASE, Stop, WORST};
use super::*;
use crate::app::{Input, Key, Message};
use crate::config::{Named, Theme};
use crate::games::Dice;
use crate::testing::{Arcade, DAY, random_key, seeded};

/// The app as each stop leaves it.
pub fn visit<'a>(stops: impl IntoIterator<Item = &'a Stop>) -> impl Iterator<Item = (&'static str, App)> {
    stops.into_iter().map(|&(name, steps)| {
        let folder = tempfile::tempdir().unwrap();
        let mut app = steps(&mut Arcade::new(folder.path(), defaults())).app().clone();
        // A save's date and order come from its file's time.
        app.data.overview.saves.sort_by_key(|save| save.game);
        app.data.overview.saves.iter_mut().for_each(|save| save.date = DAY);
        (name, app)
    })
}

/// Every screen and dialog, with everyday content and then with the worst.
fn tour() -> impl Iterator<Item = (&'static str, App)> {
    visit(EVERYDAY.iter().chain(WORST))
}

#[test]
fn every_screen_looks_as_it_should_at_every_size() {
    assert_eq!(LONGEST_PHRASE.len(), 80);
    for (name, app) in tour() {
        insta::assert_snapshot!(name, SIZES.map(|size| text(&app, size)).join("\n"));
    }
}

#[test]
fn no_size_panics_and_every_screen_keeps_its_way_out_in_view() {
    let widths = [1, 39, 40, 41, 69, 70, 79, 119, 120];
    let heights = [1, 11, 12, 19, 20, 23, 24, 39, 40];
    let sizes = widths.iter().flat_map(|&width| heights.map(|height| (width, height)));
    let sizes: Vec<(u16, u16)> = sizes.chain([(500, 200), (500, 12), (40, 200)]).collect();
    for (name, app) in tour() {
        for &size in &sizes {
            let has_way_out = text(&app, size).lines().last().unwrap().contains("Esc");
            assert_eq!(has_way_out, size.0 >= 40 && size.1 >= 12, "{name} at {size:?}");
        }
    }
}

#[test]
fn ascii_only_draws_only_ascii() {
    for (name, mut app) in visit(EVERYDAY) {
        app.data.config.ascii = true;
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
    for ((_, mut app), &(theme, _)) in tour().zip(Theme::NAMES.iter().cycle()) {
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
