//! A lesson's keys and words.

use super::{Card, Facts, Guide, Intents, Note, Playable, Position, Question, Role, Told, as_moves, board};
use crate::app::speech::not_a_command;
use crate::app::{
    Asks, Binding, Command, Draft, Ending, Input, Key, Mention, Moment, Mood, PlayView, Summary, wording,
};
use crate::games::lesson::{FULL_WORTH, LETTER_PRICE, LessonEvent, LessonView, Phase, SECOND_WORTH};
use crate::games::teaching::Grasp;
use crate::games::{Event, Move, Name, Seat};
use crate::records::report::Report;
use crate::text::count;

/// The commands of plain mode. The first letter of each is enough.
const COMMANDS: [(&str, Move); 4] = [
    ("/right", Move::Right),
    ("/wrong", Move::Pass),
    ("/letter", Move::AskForALetter),
    ("/overrule", Move::Overrule),
];

const OVERRULE: Binding = Binding::new("↑", "overrule", &[(Key::Up, Command::Overrule)]);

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
        Right { phrase, points } => Told::new(format!("Right: {} +{points} for {who}.", phrase.written()))
            .briefly(format!("+{points}")),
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

/// The member who answers next for this team.
pub fn pupil<'a>(view: &LessonView, seat: Seat, play: &'a PlayView) -> Option<&'a Name> {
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
    fn facts(&self, play: &PlayView) -> Facts {
        const ONWARD: &[(Key, Command)] =
            &[(Key::Char(' '), Command::Confirm), (Key::Down, Command::Confirm)];
        let time = match self.minutes_left {
            None => String::new(),
            Some(0) => ", last round".into(),
            Some(minutes) => format!(", {minutes} min left"),
        };
        let mut pause_keys = vec![Binding::unlisted(ONWARD)];
        if self.may_overrule {
            pause_keys.push(OVERRULE);
        }
        Facts {
            progress: format!(" {}/{}{time}", self.number, self.words),
            cards: self.seats.all().map(|seat| card(self, seat, play)).collect(),
            short_directions: (self.seats.count() == 1).then_some("Type the answer. Tab gives a letter."),
            keeps_time: self.minutes_left.is_some(),
            has_commands: true,
            pause_keys,
            needs_all_its_keys: true,
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        let verb = if self.tried.is_empty() { "answer" } else { "steal" };
        let words = match pupil(self, self.seats.turn(), play) {
            Some(name) if play.is_plain => format!("{name} to {verb} for {}", self.worth),
            Some(name) => format!("{} to {verb}", name.in_brief()),
            None => format!("{verb} for {}", self.worth),
        };
        Question { words, asks: Asks::Phrase, keys: keys(self, play) }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        // An answer is never fitted to the tiles, or a wrong one would be quoted as something else.
        let as_typed = |_: &str| true;
        match input {
            Input::Command(Command::Right) => as_moves([Move::Right]),
            Input::Command(Command::Left) => as_moves([Move::Pass]),
            Input::Command(Command::Hint) => as_moves([Move::AskForALetter]),
            Input::Command(Command::Overrule) => as_moves([Move::Overrule]),
            Input::Answer(line) if line.starts_with('/') => {
                as_moves([command(&line).ok_or_else(|| not_a_command(&line))?])
            }
            Input::Answer(line) if line.is_empty() => Err(guide().tip.unwrap_or_default().into()),
            input => board::read_solve(&self.board, input, draft, as_typed),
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
        let sentences: Vec<String> = winners.chain(of_the_class).collect();
        let revelation = (!sentences.is_empty()).then(|| sentences.join(" "));
        Summary { headline, banner, revelation, report, board: None, last_event: Mention::Never, ..usual }
    }
}

/// Once something is typed, the arrows are for editing it.
fn keys(view: &LessonView, play: &PlayView) -> Vec<Binding> {
    const RIGHT: Binding = Binding::new("→", "right", &[(Key::Right, Command::Right)]);
    const WRONG: &[(Key, Command)] = &[(Key::Left, Command::Left)];
    const LETTER: Binding = Binding::new("Tab", "a letter", &[(Key::Tab, Command::Hint)]);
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

fn card(view: &LessonView, seat: Seat, play: &PlayView) -> Card {
    let mut card = Card { figure: view.scores[seat.0], ..Card::default() };
    if seat == view.seats.turn() && view.phase == Phase::Asking {
        card.note = pupil(view, seat, play).map(|pupil| format!("{}'s turn", pupil.in_brief()));
    }
    card
}
