//! Ways in which a table can bend the rules of a game. By default, each is off.

use crate::games::Points;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// In Phrase Board, the turn passes after a hit too.
    pub one_letter_a_turn: bool,
    /// The same in Wheel Show.
    pub one_spin_a_turn: bool,
    /// For whoever finishes a board. With one, Phrase Board can be solved as well as filled.
    pub solving_bonus: Option<Points>,
    /// Nobody may solve until all have had a turn. A clue waits too, or it would hand the board to its opener.
    pub waits_for_everyone: bool,
    /// Everyone banks their money, and not only the solver, so that it matters who comes second.
    pub everyone_banks: bool,
    /// A first turn can't be lost on the wheel.
    pub spares_first_spins: bool,
    /// A player who has spun may still solve.
    pub solves_after_a_spin: bool,
    /// An answer with a slip or two in its spelling is right.
    pub forgives_slips: bool,
    /// In Toss-Up, the winner of a board lets the others buzz first, until most of them have won one.
    pub winners_wait: bool,
    pub doubles_time_to_answer: bool,
    /// A letter waits for Enter, or someone who typed the answer would play the next turns too.
    pub confirms_letters: bool,
    /// A number that is already ruled out is taken for a slip, and costs no guess.
    pub refuses_ruled_out_numbers: bool,
}
