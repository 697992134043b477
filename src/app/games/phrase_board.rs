//! Phrase Board's keys and words.

use super::{Card, Feat, GameSettings, Guide, Note, Playable, Position, Question, Taken, board, making};
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Moment, PlayView, Summary};
use crate::games::board::{Board, BoardEvent};
use crate::games::phrase_board::{Phase, PhraseBoardView};
use crate::games::{Event, LetterValues, Move, Name, Points, ScorePer, Seat, TurnRule, What};
use crate::strategy::letters;
use crate::text::{count, grouped};

pub const A_LETTER: &str = "Each letter is worth";
const SOLVE: &str = "solve";

pub fn guide(GameSettings { score_per, house, .. }: GameSettings) -> Guide {
    const ALONE: &str = " Alone, each miss takes a fifth off the value.";
    let long = |after_a_hit: &str| {
        format!(
            "Call a letter. If it is in the phrase you score the turn's value{after_a_hit}. When the board is \
             full, most points wins."
        )
    };
    if let Some(bonus) = house.solving_bonus {
        let solving =
            format!(" for each tile. Once all have had a turn you may solve instead, for {}", grouped(bonus));
        return Guide::new(
            "Type a letter and Enter, or the answer once all have had a turn.",
            long(&solving),
        );
    }
    if house.one_letter_a_turn {
        return Guide::new(
            "One letter each, in turn. A hit scores.",
            long(", and either way the turn passes") + ALONE,
        );
    }
    let going_again = match score_per {
        ScorePer::Tile => " for each tile and go again; a miss ends your turn",
        ScorePer::Guess => " and go again; a miss ends your turn",
    };
    Guide::new("Type a letter. A hit scores, and a miss ends your turn.", long(going_again) + ALONE)
}

impl Playable for PhraseBoardView {
    fn question(&self, play: &PlayView) -> Question {
        if let Some(asks) = play.draft.follow_up {
            return Question { words: "solve it".into(), asks };
        }
        let or_solve = match self.check_solve() {
            Ok(()) if play.is_plain => ", or type solve",
            Ok(()) if play.draft.letter.is_some() => "",
            Ok(()) => ", or type the answer",
            Err(_) => "",
        };
        let words = match (self.phase, self.values) {
            (Phase::Calling { worth }, LetterValues::Drawn) => {
                format!("call a letter worth {worth}{or_solve}")
            }
            _ => "call a letter".into(),
        };
        Question { words, asks: Asks::Letter }
    }

    fn keys(&self, play: &PlayView) -> Vec<Binding> {
        if play.draft.follow_up.is_some() {
            return board::solve_keys(&self.board, play);
        }
        if self.house.confirms_letters {
            board::held_letter_keys(play.draft)
        } else {
            board::letter_keys(play.draft)
        }
    }

    fn take(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Taken {
        match input {
            Input::Answer(line) if line.is_empty() && draft.follow_up.is_some() => draft.clear(),
            input if self.house.confirms_letters => return letter_or_solve(self, input, draft),
            input => return making(board::take_letter(&self.board, input, draft)?.map(Move::Call)),
        }
        making(None)
    }

    fn feats(&self, event: &Event) -> Vec<Feat> {
        board::feats(&self.board, event)
    }

    fn short_directions(&self) -> Option<&'static str> {
        self.seats
            .do_misses_lower_the_value()
            .then_some("Type a letter. A hit scores, and a miss lowers the value.")
    }

    fn hint(&self) -> Option<String> {
        letters::likeliest(&self.board, |_| true).map(board::try_letter)
    }

    fn position(&self, play: &PlayView) -> Position {
        let label =
            if self.counts_points() { Some("Scores") } else { (self.seats.count() > 1).then_some("Tiles") };
        board::position(&self.board, label.map(|label| board::amounts(label, &self.scores, play)))
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let What::Board(BoardEvent::Called { letter, .. }) = event.what else { return None };
        board::coach(&self.board, letter, |_| true)
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        let (phrase, calls, misses) =
            (self.board.filled_with([]), count(self.board.calls.len(), "call"), self.board.misses().count());
        let total = |seat: Seat, name: &Name| {
            format!("{name} finished with {}.", count(self.scores[seat.0], "point"))
        };
        let totals = if ending.is_alone() { Vec::new() } else { ending.for_each_player(total) };
        [vec![(self.seats.turn(), format!("{phrase} took {calls}, of which {misses} missed."))], totals]
            .concat()
    }

    fn results(&self, ending: &Ending) -> Summary {
        let is_far_behind = |phrase| self.board.misses().count() > letters::expert_misses(phrase) + 7;
        let phrases = ending.game.phrases();
        let missed_a_lot = || phrases.iter().any(is_far_behind);
        Summary::usual(ending, |_, _| ending.is_alone() && self.counts_points() && missed_a_lot())
    }

    /// `#` is a right letter, and `x` a wrong one.
    fn marks(&self) -> String {
        self.board.calls.iter().map(|call| if call.tiles > 0 { '#' } else { 'x' }).collect()
    }

    fn card(&self, seat: Seat, _: &PlayView) -> Card {
        let (figure, unit) = match (self.counts_points(), self.seats.count()) {
            (true, _) => (self.scores[seat.0], None),
            (false, 1) => (self.board.misses().count() as u32, Some(["wrong letter", "wrong letters"])),
            (false, _) => (self.scores[seat.0], Some(["tile", "tiles"])),
        };
        Card { figure, unit, note: None }
    }
}

fn letter_or_solve(view: &PhraseBoardView, input: Input, draft: &mut Draft) -> Taken {
    if draft.follow_up.is_some() {
        return board::take_solve_if(view.check_solve(), &view.board, input, draft);
    }
    let answer = match &input {
        Input::Answer(line) => solve_in(line, &view.board),
        Input::Command(Command::Confirm) if draft.letter.is_none() => Some(""),
        _ => None,
    };
    let Some(answer) = answer else {
        return making(board::hold_letter(&view.board, input, draft)?.map(Move::Call));
    };
    view.check_solve().map_err(|why| view.refusal(&why))?;
    if answer.is_empty() {
        board::begin_answer("", draft);
    }
    making((!answer.is_empty()).then(|| board::fitted(&view.board, answer)))
}

/// What follows `solve` in a line of plain mode, or all of a line that is as long as the phrase.
fn solve_in<'a>(line: &'a str, board: &Board) -> Option<&'a str> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_whole = board.language.letters_in(line).len() == board.letters() && board.letters() > 1;
    if first.eq_ignore_ascii_case(SOLVE) { Some(rest) } else { is_whole.then_some(line) }
}

pub fn worth(points: Points) -> String {
    format!("{points} a letter")
}
