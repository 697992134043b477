//! What the program says. Both front ends use these words, which are plain ASCII apart from names
//! and phrases.

mod coach;
mod directions;
mod lists;
mod play;
mod results;

pub use coach::{THE_LIE, lie, note, revealed_lie, summing_up};
pub use directions::{blurb, directions, help, opening, short_directions};
pub use lists::{
    FORM_RULE, FORM_TITLE, NO_GAMES, board_title, finished_game, rivalry, saved_game, score, setting, source,
    statistics,
};
pub use play::{
    CHOOSE_FIRST, answer, bad_number, board_size, event, event_naming, hint, not_a_letter, prize, question,
    refusal, runs,
};
pub use results::{congratulations, footnote, headline, share, tally, verdict};
