//! The help on the games, which every screen shows under its own.

use crate::app::{Data, GameSettings, games};
use crate::games::GameKind;
use crate::games::series::matches::party;

const COMPUTERS: &str = "Any seat can be a computer: easy, normal or expert. It sees only what you see.";
const RANKING: &str = "A game is ranked if people alone played a fresh deal without help. Every party and match \
    counts for the family table.";
const HOST: &str = "F2 lets a host undo, skip, reveal, end early, or change who plays. That makes a \
    game unranked, apart from a rename.";
const SAVING: &str = "Every move is saved. Leave whenever you like, and choose Continue on the menu.";
/// UKACD's terms ask that its notice be easy to see.
const CREDITS: &str = "The words include some from the UK Advanced Cryptics Dictionary. Copyright (c) J Ross \
    Beresford 1993-1999. All Rights Reserved. The command guesscade licences has all the credits.";

/// A heading with its paragraph.
pub type Section = (&'static str, String);

pub fn help_on_all_games(data: &Data) -> Vec<Section> {
    let section = |game: GameKind| {
        (game.title(), games::guide(GameSettings::standard(game, data.config.score_per)).long)
    };
    GameKind::all().map(section).chain(about_any_game()).chain([("Credits", CREDITS.into())]).collect()
}

/// A screen's own section, above the help on all games.
pub fn help_with(title: &'static str, text: &str, data: &Data) -> Vec<Section> {
    [vec![(title, text.into())], help_on_all_games(data)].concat()
}

pub fn help_on(settings: GameSettings) -> Vec<Section> {
    let guide = games::guide(settings);
    let mut sections = vec![(settings.game.title(), guide.long)];
    sections.extend(guide.more);
    // Nothing is ranked in these, and their hosts may do as they like.
    if settings.game == GameKind::Lesson || settings.house == party::HOUSE_RULES {
        sections.push(("Saving", SAVING.into()));
    } else {
        sections.extend(about_any_game());
    }
    sections
}

fn about_any_game() -> [Section; 4] {
    [("Computer players", COMPUTERS), ("Leaderboards", RANKING), ("Host", HOST), ("Saving", SAVING)]
        .map(|(title, text)| (title, text.into()))
}
