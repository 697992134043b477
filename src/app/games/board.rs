//! The keys and words that the games with a board of tiles share.

use crate::app::games::Note;
use crate::games::board::Board;
use crate::phrases::Letter;
use crate::strategy::letters;

/// The note on a letter, beside the best of the `allowed` ones.
pub fn coach(board: &Board, letter: Letter, allowed: impl Fn(Letter) -> bool) -> Option<Note> {
    let [called, best] = letters::compare(board, letter, allowed)?;
    let own = format!("{}'s chance of being there was {}", called.letter, percent(called.chance));
    let sentence = match percent(best.chance) {
        odds if odds == percent(called.chance) => format!("{own}, and no letter's was better."),
        odds => format!("{own}; the best was {}, at {odds}.", best.letter),
    };
    Some(Note { sentences: vec![sentence], letters: Some([called, best]) })
}

/// Never claims certainty: the phrase may have words that the word list lacks.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        ..1.0 => "under 1%".into(),
        100.0.. => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}
