//! The keys and words of a lesson in which the teams take turns.

use super::{LETTER, pupil, pupil_in_brief, spoken_command};
use crate::app::games::{Intents, Question, as_moves, board};
use crate::app::speech::not_a_command;
use crate::app::{Asks, Binding, Command, Draft, Input, Key, PlayView};
use crate::games::Move;
use crate::games::lesson::LessonView;

pub const TIP: &str = "Type the answer, /right, /wrong, or /letter for a letter. /overrule reverses the last verdict. \
    /r, /w, /l and /o are enough.";
pub const OVERRULE: Binding = Binding::new("↑", "overrule", &[(Key::Up, Command::Overrule)]);

pub fn question(view: &LessonView, play: &PlayView) -> Question {
    let verb = if view.tried.is_empty() { "answer" } else { "steal" };
    let turn = view.seats.turn();
    let words = match pupil(view, turn, play).zip(pupil_in_brief(view, turn, play)) {
        Some((name, _)) if play.is_plain => format!("{name} to {verb} for {}", view.worth),
        Some((_, brief)) => format!("{brief} to {verb}"),
        None => format!("{verb} for {}", view.worth),
    };
    Question { words, asks: Asks::Phrase, keys: keys(view, play) }
}

pub fn read(view: &LessonView, input: Input, draft: &mut Draft) -> Intents {
    // An answer is never fitted to the tiles, or a wrong one would be quoted as something else.
    let as_typed = |_: &str| true;
    match input {
        Input::Command(Command::Right) => as_moves([Move::Right]),
        Input::Command(Command::Left) => as_moves([Move::Pass]),
        Input::Command(Command::Hint) => as_moves([Move::AskForALetter]),
        Input::Command(Command::Overrule) => as_moves([Move::Overrule]),
        Input::Answer(line) if line.starts_with('/') => match spoken_command(&line) {
            Some((command, "")) => read(view, Input::Command(command), draft),
            _ => Err(not_a_command(&line)),
        },
        Input::Answer(line) if line.is_empty() => Err(TIP.into()),
        input => board::read_solve(&view.board, input, draft, as_typed),
    }
}

fn is_alone(play: &PlayView) -> bool {
    matches!(play.players, [player] if !player.is_a_team())
}

/// Once something is typed, the arrows are for editing it.
fn keys(view: &LessonView, play: &PlayView) -> Vec<Binding> {
    const RIGHT: Binding = Binding::new("→", "right", &[(Key::Right, Command::Right)]);
    const WRONG: &[(Key, Command)] = &[(Key::Left, Command::Left)];
    if !play.draft.field.text().is_empty() {
        let mut keys = vec![Binding::enter("answer"), LETTER];
        keys.extend(board::accent_key(view.board.language));
        return keys;
    }
    let mut keys = if is_alone(play) {
        vec![LETTER, Binding::new("←", "don't know", WRONG)]
    } else {
        vec![RIGHT, Binding::new("←", "wrong", WRONG), LETTER]
    };
    if view.may_overrule {
        keys.push(OVERRULE);
    }
    keys
}
