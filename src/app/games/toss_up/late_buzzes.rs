//! Telling the winner's letters from a rival's late buzz, since both come from one keyboard.
//!
//! A buzzer key that is pressed soon after the buzz is in doubt. Its timing gives a first reading, and the
//! length of the answer and the tiles that show correct it. The hidden letters are never consulted.

use std::cmp::Reverse;
use std::time::Duration;

use crate::app::Stroke;
use crate::games::board::{Board, Tile};
use crate::phrases::Letter;

/// By now every rival has seen that the buzz was not theirs.
pub const TIME_OF_DOUBT: Duration = Duration::from_secs(2);
/// Few rivals are later than this, and few winners begin to type sooner.
const USUAL_START: Duration = Duration::from_millis(800);
/// Keys this close together are likely one person's typing.
const ONE_RUN: Duration = Duration::from_millis(400);
/// Each doubles the readings to try.
const MOST_IN_DOUBT: usize = 8;

/// One way to take the strokes.
struct Reading {
    text: String,
    /// The places of the strokes that it takes otherwise than their timing suggests.
    corrections: Vec<usize>,
}

/// A rival may hammer a key, but no phrase starts with three of a letter.
pub fn add(strokes: &mut Vec<Stroke>, mut new: Stroke) {
    let is_the_same = |stroke: &Stroke| stroke.key.eq_ignore_ascii_case(&new.key);
    if strokes.iter().all(|stroke| stroke.is_in_doubt)
        && strokes.iter().filter(|stroke| is_the_same(stroke)).count() >= 2
        && let Some(earliest) = strokes.iter().position(is_the_same)
    {
        strokes.remove(earliest);
    }
    new.is_in_doubt &= strokes.iter().filter(|stroke| stroke.is_in_doubt).count() < MOST_IN_DOUBT;
    strokes.push(new);
}

/// What to show while the answer is being typed. Only the tiles that show can overrule the timing.
pub fn so_far(strokes: &[Stroke], board: &Board) -> String {
    let is_borne_out = |text: &str, is_by_timing| match tiles_matched(board, text) {
        Some(tiles) => tiles > 0 || is_by_timing,
        None => false,
    };
    best(strokes, |reading| is_borne_out(&reading.text, reading.corrections.is_empty()))
}

/// The answer once it is entered: the whole phrase if a reading is that, or else one that fills the gaps.
pub fn entered(strokes: &[Stroke], board: &Board) -> String {
    best(strokes, |Reading { text, .. }| {
        let (letters, filling) = (board.language.letters_in(&board.spelled(text)).len(), board.filling(text));
        let is_whole = (letters == board.letters() && tiles_matched(board, text).is_some())
            || board.may_be_another_form(text);
        (
            is_whole,
            letters == board.hidden() || (filling.letters.len() == board.hidden() && !filling.overruns),
        )
    })
}

/// Among equals it takes the reading with the fewest and earliest corrections.
fn best<Merit: Ord>(strokes: &[Stroke], merit: impl Fn(&Reading) -> Merit) -> String {
    let rank = |reading: &Reading| {
        (merit(reading), Reverse((reading.corrections.len(), reading.corrections.clone())))
    };
    readings(strokes).max_by_key(rank).map(|reading| reading.text).unwrap_or_default()
}

fn readings(strokes: &[Stroke]) -> impl Iterator<Item = Reading> {
    let meant = by_timing(strokes);
    let in_doubt: Vec<usize> = (0..strokes.len()).filter(|&at| strokes[at].is_in_doubt).collect();
    (0..1usize << in_doubt.len()).map(move |choice| {
        let chosen = in_doubt.iter().enumerate().filter(|(bit, _)| choice & (1 << bit) != 0);
        let corrections: Vec<usize> = chosen.map(|(_, &at)| at).collect();
        let kept = (0..strokes.len()).filter(|at| meant[*at] != corrections.contains(at));
        Reading { text: kept.map(|at| strokes[at].key).collect(), corrections }
    })
}

/// Whether each stroke seems to be the winner's. Once one is, so are all after it.
fn by_timing(strokes: &[Stroke]) -> Vec<bool> {
    let is_sure = |stroke: &Stroke| !stroke.is_in_doubt || stroke.after >= USUAL_START;
    let mut start = strokes.iter().position(is_sure).unwrap_or(strokes.len());
    while let (Some(earlier), Some(next)) = (strokes[..start].last(), strokes.get(start))
        && next.after - earlier.after <= ONE_RUN.min(earlier.after)
    {
        start -= 1;
    }
    (0..strokes.len()).map(|at| at >= start).collect()
}

/// How many shown tiles the text has right, read from the first tile on. `None` if it has one wrong.
fn tiles_matched(board: &Board, text: &str) -> Option<usize> {
    let tiles = board.tiles.iter().filter(|tile| matches!(tile, Tile::Hidden | Tile::Shown(..)));
    let is_right = |(tile, typed): (&Tile, Letter)| {
        if let Tile::Shown(_, shown) = tile { Some(*shown == typed) } else { None }
    };
    let mut shown = tiles.zip(board.language.letters_in(text)).filter_map(is_right);
    shown.try_fold(0, |matched, is_right| is_right.then_some(matched + 1))
}
