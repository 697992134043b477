//! Phrase Board's keys and words.

use super::{
    Card, Facts, GameSettings, Guide, Intents, Note, Playable, Position, Question, as_choices, as_moves,
    board,
};
use crate::app::{Asks, Command, Draft, Ending, Input, Moment, PlayView, Summary, wording};
use crate::games::board::{Board, BoardEvent};
use crate::games::phrase_board::{Phase, PhraseBoardView};
use crate::games::{Event, LetterValues, Move, Name, ScorePer, Seat, What};
use crate::strategy::letters;
use crate::text::{count, grouped};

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
    fn facts(&self, _: &PlayView) -> Facts {
        const ALONE: &str = "Type a letter. A hit scores, and a miss lowers the value.";
        Facts {
            cards: cards(self),
            short_directions: self.seats.do_misses_lower_the_value().then_some(ALONE),
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        if let Some(asks) = play.draft.follow_up {
            return Question {
                words: "solve it".into(),
                asks,
                keys: board::solve_keys(&self.board, play.draft, None),
            };
        }
        let or_solve = match self.check_solve() {
            Ok(()) if play.is_plain => ", or type solve",
            Ok(()) if play.draft.letter.is_some() => "",
            Ok(()) => ", or type the answer",
            Err(_) => "",
        };
        let words = match (self.phase, self.values) {
            (Phase::Calling { worth }, LetterValues::Drawn) => {
                format!("call a letter worth {}{or_solve}", grouped(worth))
            }
            _ => "call a letter".into(),
        };
        Question { words, asks: Asks::Letter, keys: board::letter_keys(play.draft, self.house) }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        if draft.follow_up.is_some() {
            return board::read_solve_if(self.check_solve(), &self.board, input, draft);
        }
        let answer = match &input {
            Input::Answer(line) => solve_in(line, &self.board),
            Input::Command(Command::Confirm) if draft.letter.is_none() => Some(""),
            _ => None,
        };
        match answer {
            Some(answer) if self.house.solving_bonus.is_some() => solve(self, answer, draft),
            _ => as_moves(board::read_letter(&self.board, input, draft, self.house)?.map(Move::Call)),
        }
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
        let What::Board(BoardEvent::Called { letter, tiles, .. }) = event.what else { return None };
        board::coach(&self.board, letter, Some(tiles), |letter| !self.board.is_barred(letter))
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
}

/// Without an answer, it asks for one.
fn solve(view: &PhraseBoardView, answer: &str, draft: &mut Draft) -> Intents {
    view.check_solve().map_err(|why| wording::refusal(&why))?;
    if answer.is_empty() {
        board::begin_answer("", draft);
        return Ok(Vec::new());
    }
    as_choices([board::fitted(&view.board, answer)])
}

/// What follows `solve` in a line of plain mode, or all of a line that is as long as the phrase.
fn solve_in<'a>(line: &'a str, board: &Board) -> Option<&'a str> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_whole = board.language.letters_in(line).len() == board.letters() && board.letters() > 1;
    if first.eq_ignore_ascii_case(SOLVE) { Some(rest) } else { is_whole.then_some(line) }
}

/// What a letter is worth, or what counts for someone who plays alone without points.
pub fn stakes(view: &PhraseBoardView) -> String {
    match view.worth() {
        _ if counts_only_misses(view) => {
            format!("{} so far", count(view.board.misses().count(), "wrong letter"))
        }
        Some(points) => format!("{} a letter", grouped(points)),
        None => String::new(),
    }
}

fn counts_only_misses(view: &PhraseBoardView) -> bool {
    !view.counts_points() && view.seats.count() == 1
}

fn cards(view: &PhraseBoardView) -> Vec<Card> {
    let unit = (!view.counts_points()).then_some(["tile", "tiles"]);
    let card = |&figure| Card { figure, unit, ..Card::default() };
    if counts_only_misses(view) { Vec::new() } else { view.scores.iter().map(card).collect() }
}
