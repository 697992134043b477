//! A lesson's keys and words.

use super::{Card, Guide, Note, Playable, Position, Question, Role, Taken, Told, board, making};
use crate::app::wording::{self, class};
use crate::app::{
    Asks, Binding, Command, Draft, Ending, Input, Key, Mention, Moment, Mood, PlayView, Summary, Wait,
};
use crate::games::lesson::{FULL_WORTH, LETTER_PRICE, LessonEvent, LessonView, Phase, SECOND_WORTH};
use crate::games::teaching::Grasp;
use crate::games::{Event, Move, Name, Refusal, Seat};
use crate::records::report::Report;
use crate::text::count;

pub const WORTH: &str = "Worth";
/// The commands of plain mode. The first letter of each is enough.
const COMMANDS: [(&str, Move); 4] = [
    ("/right", Move::Right),
    ("/wrong", Move::Pass),
    ("/letter", Move::AskForALetter),
    ("/overrule", Move::Overrule),
];

pub fn guide() -> Guide {
    let long = format!(
        "The clue shows, and the team on turn answers. Say whether that was right, or type the answer. A word is \
         worth {FULL_WORTH}, and each letter that is asked for costs {LETTER_PRICE}. After a wrong answer the other \
         teams may steal it for half. A word that nobody got comes again, for {SECOND_WORTH}."
    );
    let memory = "A word that was not known at once is due for review straight away. One that was is due in 7 days, \
        and that gap doubles each time it is known again. Undoing and correcting cost nothing.";
    Guide {
        more: vec![("Review", memory.into())],
        tip: Some(
            "Type the answer, /right, /wrong, or /letter for a letter. /overrule reverses the last verdict. \
             /r, /w, /l and /o are enough.",
        ),
        ..Guide::new("Answer aloud: → is right, and ← is wrong. Or type it.", long)
    }
}

pub fn tell(event: &LessonEvent, who: &str) -> Told {
    use LessonEvent::*;
    match event {
        WordBegan { number, is_second_time: false } => {
            Told::new(format!("Word {number}.")).with_role(Role::SaidOnly)
        }
        WordBegan { number, is_second_time: true } => Told::new(format!("Word {number} has come up before.")),
        LetterGiven { worth } => {
            Told::new(format!("{who} took a letter, so the word is worth {worth}.")).briefly("a letter")
        }
        Right { phrase, points } => {
            Told::new(format!("Right: {} +{points} for {who}.", phrase.text())).briefly(format!("+{points}"))
        }
        Wrong => Told::new(format!("Not right, {who}.")).briefly("wrong"),
        PassedOn { worth } => {
            Told::new(format!("{who} may steal it for {worth}.")).with_role(Role::Aftermath)
        }
        Overruled => Told::new("Overruled."),
    }
}

pub fn worth(view: &LessonView) -> String {
    format!("worth {}", view.worth)
}

/// Who must answer, for the back of the room.
pub fn callout(view: &LessonView, play: &PlayView) -> String {
    let name = pupil(view, view.seats.turn(), play).unwrap_or(play.name(view.seats.turn()));
    if view.phase == Phase::Asking { format!("{name} for {}", view.worth) } else { String::new() }
}

/// The member who answers next for this team.
fn pupil<'a>(view: &LessonView, seat: Seat, play: &'a PlayView) -> Option<&'a Name> {
    play.players[seat.0].members.get(view.pupils[seat.0])
}

fn is_alone(play: &PlayView) -> bool {
    matches!(play.players, [player] if !player.is_a_team())
}

fn command(line: &str) -> Option<Move> {
    let is_typed = |name: &str| [name, &name[..2]].iter().any(|form| form.eq_ignore_ascii_case(line.trim()));
    COMMANDS.into_iter().find(|(name, _)| is_typed(name)).map(|(_, mv)| mv)
}

impl Playable for LessonView {
    fn question(&self, play: &PlayView) -> Question {
        let verb = if self.tried.is_empty() { "answer" } else { "steal" };
        let words = match pupil(self, self.seats.turn(), play) {
            Some(name) if play.is_plain => format!("{name} to {verb} for {}", self.worth),
            Some(name) => format!("{} to {verb}", name.in_brief()),
            None => format!("{verb} for {}", self.worth),
        };
        Question { words, asks: Asks::Phrase }
    }

    /// Once something is typed, the arrows are for editing it.
    fn keys(&self, play: &PlayView) -> Vec<Binding> {
        const RIGHT: Binding = Binding::new("→", "right", &[(Key::Right, Command::Right)]);
        const WRONG: &[(Key, Command)] = &[(Key::Left, Command::Left)];
        const LETTER: Binding = Binding::new("Tab", "a letter", &[(Key::Tab, Command::Hint)]);
        const OVERRULE: Binding = Binding::new("↑", "overrule", &[(Key::Up, Command::Overrule)]);
        const ONWARD: &[(Key, Command)] =
            &[(Key::Char(' '), Command::Confirm), (Key::Down, Command::Confirm)];
        let overrule = self.may_overrule.then_some(OVERRULE);
        let keys = match (play.wait, play.draft.field.text()) {
            (Wait::Next, _) => vec![Binding::unlisted(ONWARD)],
            (_, "") if is_alone(play) => vec![LETTER, Binding::new("←", "don't know", WRONG)],
            (_, "") => vec![RIGHT, Binding::new("←", "wrong", WRONG), LETTER],
            _ => {
                return [Binding::enter("answer"), LETTER]
                    .into_iter()
                    .chain(board::accent_key(self.board.language))
                    .collect();
            }
        };
        keys.into_iter().chain(overrule).collect()
    }

    fn take(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Taken {
        // An answer is never fitted to the tiles, or a wrong one would be quoted as something else.
        let as_typed = |_: &str| true;
        match input {
            Input::Command(Command::Right) => making([Move::Right]),
            Input::Command(Command::Left) => making([Move::Pass]),
            Input::Command(Command::Hint) => making([Move::AskForALetter]),
            Input::Command(Command::Overrule) => making([Move::Overrule]),
            Input::Answer(line) if self.has_command(&line) => making(command(&line)),
            Input::Answer(line) if line.is_empty() => Err(guide().tip.unwrap_or_default().into()),
            input => board::take_solve(&self.board, input, draft, as_typed),
        }
    }

    fn hint(&self) -> Option<String> {
        None
    }

    fn position(&self, play: &PlayView) -> Position {
        let time = self.minutes_left.map(|minutes| format!("{} left.", count(minutes, "minute")));
        board::position(&self.board, [board::amounts("Scores", &self.scores, play)].into_iter().chain(time))
    }

    fn coach(&self, _: &Event) -> Option<Note> {
        None
    }

    fn sum_up(&self, _: &Ending) -> Vec<(Seat, String)> {
        Vec::new()
    }

    fn results(&self, ending: &Ending) -> Summary {
        let (report, usual) = (Report::of(&ending.record), Summary::usual(ending, |_, _| false));
        let known = report.iter().filter(|word| word.grasp() == Some(Grasp::Known)).count();
        let knew = format!("knew {known} of {}", count(report.len(), "word"));
        let (headline, banner) = match &ending.players[..] {
            [player] => {
                (format!("{} {knew}.", player.name), (format!("{known} of {}", report.len()), Mood::Good))
            }
            _ => (usual.headline, usual.banner),
        };
        let winners = ending
            .game
            .series()
            .winners()
            .into_iter()
            .filter_map(|seat| wording::team(&ending.players[seat.0]));
        let of_the_class = (!ending.is_alone()).then(|| format!("The class {knew} at once."));
        let revelation =
            Some(crate::text::joined(winners.chain(of_the_class), " ")).filter(|text| !text.is_empty());
        Summary { headline, banner, revelation, report, board: None, last_event: Mention::Never, ..usual }
    }

    fn short_directions(&self) -> Option<&'static str> {
        (self.seats.count() == 1).then_some("Type the answer. Tab gives a letter.")
    }

    fn member_on_turn<'a>(&self, play: &'a PlayView) -> Option<&'a Name> {
        pupil(self, self.seats.turn(), play)
    }

    fn passing(&self) -> &'static str {
        "pass"
    }

    fn keeps_time(&self) -> bool {
        self.minutes_left.is_some()
    }

    fn progress(&self) -> String {
        let time = match self.minutes_left {
            None => String::new(),
            Some(0) => ", last round".into(),
            Some(minutes) => format!(", {minutes} min left"),
        };
        format!(" {}/{}{time}", self.number, self.words)
    }

    fn card(&self, seat: Seat, play: &PlayView) -> Card {
        let is_on_turn = seat == self.seats.turn() && self.phase == Phase::Asking;
        let note = pupil(self, seat, play).filter(|_| is_on_turn).map(class::turn_of);
        Card { figure: self.scores[seat.0], unit: None, note }
    }

    fn refusal(&self, why: &Refusal) -> String {
        match why {
            Refusal::Incomplete => "Type an answer first.".into(),
            other => wording::refusal(other),
        }
    }

    fn has_command(&self, line: &str) -> bool {
        command(line).is_some()
    }
}
