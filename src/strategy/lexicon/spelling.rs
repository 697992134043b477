//! Words outside the dictionary, judged by letter triples.
//!
//! `spelling.bin` holds P(third | first, second) as little-endian `f32`, in that order of
//! nesting, over the letters, the apostrophe and the edge of a word.

use super::board::{APOSTROPHE, LETTERS, Symbol, SymbolSet, Tile};

static TRIPLES: &[u8] = include_bytes!("../../../assets/words/spelling.bin");

const EDGE: Symbol = APOSTROPHE + 1;
const SYMBOLS: usize = EDGE + 1;

/// Pairs of symbols rarer than this are not followed. That is most of them, and little of the weight.
const NEGLIGIBLE: f32 = 3e-4;

type Row = [f32; SYMBOLS];
/// A number for each pair of latest symbols, the earlier one first.
type Grid = [Row; SYMBOLS];

/// What a row of tiles looks like as a word that no dictionary lists.
pub struct Unknown {
    /// The chance that an unknown word fits the tiles.
    pub fit: f64,
    /// For each letter, the chance that such a word lacks it.
    pub lacks: [f32; LETTERS],
}

/// The chance of each next symbol, read in place.
fn chances_after(first: Symbol, second: Symbol) -> impl Fn(Symbol) -> f32 {
    let row = &TRIPLES.as_chunks().0.as_chunks::<SYMBOLS>().0[first * SYMBOLS + second];
    |third| f32::from_le_bytes(row[third])
}

/// Runs the forward-backward algorithm over the tiles.
pub fn unknown_word(tiles: &[Tile], called: SymbolSet) -> Unknown {
    let uncalled: Vec<Symbol> = (0..LETTERS).filter(|&s| !called.contains(s)).collect();
    // The symbols that each place may hold, with two edges before the word and one after.
    let mut options: Vec<&[Symbol]> = vec![&[EDGE], &[EDGE]];
    options.extend(tiles.iter().map(|tile| match tile {
        Tile::Hidden => uncalled.as_slice(),
        Tile::Shown(symbol) => std::slice::from_ref(symbol),
    }));
    options.push(&[EDGE]);

    let mut unknown = Unknown { fit: 1.0, lacks: [1.0; LETTERS] };
    let mut forward: Vec<Grid> = vec![[[0.0; SYMBOLS]; SYMBOLS]; options.len() - 1];
    forward[0][EDGE][EDGE] = 1.0;
    for (step, triple) in options.windows(3).enumerate() {
        let mut total = 0.0;
        for &second in triple[1] {
            let mut reach: Row = [0.0; SYMBOLS];
            for &first in triple[0].iter().filter(|&&first| forward[step][first][second] > NEGLIGIBLE) {
                let (so_far, chance) = (forward[step][first][second], chances_after(first, second));
                for &third in triple[2] {
                    reach[third] += so_far * chance(third);
                }
            }
            for &third in triple[2] {
                forward[step + 1][second][third] = reach[third];
                total += reach[third];
            }
        }
        unknown.fit *= f64::from(total);
        rescale(&mut forward[step + 1], triple[1], total);
    }

    let mut backward: Grid = [[1.0; SYMBOLS]; SYMBOLS];
    for (step, triple) in options.windows(3).enumerate().skip(1).rev() {
        let mut earlier: Grid = [[0.0; SYMBOLS]; SYMBOLS];
        let mut here: Row = [0.0; SYMBOLS];
        for &second in triple[1] {
            for &first in triple[0].iter().filter(|&&first| forward[step][first][second] > NEGLIGIBLE) {
                let chance = chances_after(first, second);
                let onward = |&third: &Symbol| chance(third) * backward[second][third];
                earlier[first][second] = triple[2].iter().map(onward).sum();
                here[second] += forward[step][first][second] * earlier[first][second];
            }
        }
        let total: f32 = here.iter().sum();
        if total > 0.0 {
            // Treating the places as independent is close enough, and far cheaper than exact.
            for (lacks, weight) in unknown.lacks.iter_mut().zip(here) {
                *lacks *= 1.0 - weight / total;
            }
        }
        rescale(&mut earlier, triple[0], total);
        backward = earlier;
    }
    unknown
}

/// Divides the rows in use by `total`, so that a long word does not underflow.
fn rescale(grid: &mut Grid, rows: &[Symbol], total: f32) {
    if total > 0.0 {
        for &row in rows {
            for value in &mut grid[row] {
                *value /= total;
            }
        }
    }
}
