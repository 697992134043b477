//! A lesson's keys and words. Each way of answering has its own keys.

mod everyone;
mod in_turn;

use unicode_segmentation::UnicodeSegmentation;

use super::{Card, Facts, Guide, Intents, Note, Playable, Position, Question, Role, Told, board};
use crate::app::{
    Binding, Command, Draft, Ending, Input, Key, Mention, Moment, Mood, PlayView, Summary, wording,
};
use crate::games::lesson::{FULL_WORTH, LETTER_PRICE, LessonEvent, LessonView, Phase, SECOND_WORTH};
use crate::games::teaching::{Answering, Grasp};
use crate::games::{Event, GameKind, Name, Seat};
use crate::phrases::{Letter, Phrase};
use crate::records::report::Report;
use crate::records::{Setup, lessons};
use crate::text::count;

pub const REVIEWS: &str = "A word that was not known is due for review straight away, until it is known on another \
    day. A known word is due in 7 days, and that gap doubles up to a term. Undoing and correcting cost nothing.";
const CUT_SHORT: &str = "Not everyone opened a word in the last round, so its points don't count.";
const LETTER: Binding = Binding::new("Tab", "a letter", &[(Key::Tab, Command::Hint)]);
/// A presenter's remote has these.
const ONWARD: Binding =
    Binding::unlisted(&[(Key::Char(' '), Command::Confirm), (Key::Down, Command::Confirm)]);

/// The commands of plain mode, with the keys that they stand for. The first letter of each is enough.
const COMMANDS: [(&str, Command); 4] = [
    ("/right", Command::Right),
    ("/wrong", Command::Left),
    ("/letter", Command::Hint),
    ("/overrule", Command::Overrule),
];

pub fn how_to_play(answering: Answering) -> String {
    let (start, steal) = match answering {
        Answering::InTurn => (
            "The clue shows, and the team on turn answers. Say whether that was right, or type the answer.",
            " After a wrong answer the other teams may steal it for half.",
        ),
        Answering::Everyone => (
            "The clue shows, and in each team the pupil who is named writes the answer down. Show the answer, and \
             tick the teams that had it. The class knows the word if two thirds of them did.",
            "",
        ),
    };
    format!(
        "{start} A word is worth {FULL_WORTH}, and each letter that is asked for costs {LETTER_PRICE}.{steal} A word \
         that nobody got comes again, for {SECOND_WORTH}."
    )
}

pub fn guide(answering: Answering) -> Guide {
    let (short, tip) = match answering {
        Answering::InTurn => ("Answer aloud: → is right, and ← is wrong. Or type it.", in_turn::TIP),
        Answering::Everyone => ("The pupil on each card writes for the team.", everyone::TIP),
    };
    Guide {
        more: vec![("Review", REVIEWS.into())],
        tip: Some(tip),
        ..Guide::new(short, how_to_play(answering))
    }
}

/// See [`PlayView::subject`].
pub fn subject(setup: &Setup) -> Vec<String> {
    if setup.game != GameKind::Lesson {
        return Vec::new();
    }
    let who = setup.group.as_ref().map_or(setup.game.title(), Name::as_str);
    let direction =
        setup.sides.as_ref().map(|sides| wording::direction(sides, setup.choices.teaching.direction));
    [who.into()].into_iter().chain(lessons::topic(setup)).chain(direction).collect()
}

pub fn tell(event: &LessonEvent, who: &str) -> Told {
    use LessonEvent::*;
    match event {
        WordBegan { number, is_second_time: false } => {
            Told::new(format!("Word {number}.")).with_role(Role::SaidOnly)
        }
        WordBegan { number, is_second_time: true } => Told::new(format!("Word {number} has come up before.")),
        LetterGiven { worth } if who.is_empty() => {
            Told::new(format!("With a letter, the word is worth {worth}."))
        }
        LetterGiven { worth } => {
            Told::new(format!("{who} took a letter, so the word is worth {worth}.")).briefly("a letter")
        }
        Right { phrase, points } => Told::new(format!("Right: {} +{points} for {who}.", phrase.written()))
            .briefly(format!("+{points}")),
        Nearly { phrase, points, typed } => Told::new(format!(
            "Mind the accents: {} +{points} for {who}.",
            pointing_at_accents(phrase, typed)
        ))
        .briefly(format!("+{points}")),
        Wrong => Told::new(format!("Not right, {who}.")).briefly("wrong"),
        PassedOn { worth } => {
            Told::new(format!("{who} may steal it for {worth}.")).with_role(Role::Aftermath)
        }
        Overruled => Told::new("Overruled."),
        AnswerShown { phrase } => Told::new(format!("The answer: {}", phrase.written())),
        Marked { had_it, teams, grasp } => {
            let fate = match grasp {
                Grasp::Known => "",
                Grasp::Helped => " after a letter, so it is due for review",
                Grasp::Stolen | Grasp::Missed => ", so it is due for review",
            };
            Told::new(format!("{had_it} of {teams} had that word{fate}."))
        }
    }
}

/// The entry, with brackets around each letter whose accent was wrong, as in `le coll[è]g[e]`. If another form of it
/// was typed, they are around all that have one.
fn pointing_at_accents(phrase: &Phrase, typed: &str) -> String {
    let bare = Letter::bare_spelling;
    let is_letter_for_letter = bare(phrase.written()).starts_with(&bare(typed));
    let mut typed = typed.graphemes(true).filter(|glyph| !bare(glyph).is_empty());
    let point = |glyph: &str| {
        let spelled = phrase.language().without_ligatures(glyph);
        let as_typed: String = typed.by_ref().take(bare(&spelled).chars().count()).collect();
        let expected = if is_letter_for_letter && !as_typed.is_empty() { as_typed } else { bare(&spelled) };
        if bare(glyph).is_empty() || spelled == expected { glyph.into() } else { format!("[{glyph}]") }
    };
    phrase.written().graphemes(true).map(point).collect()
}

pub fn worth(view: &LessonView) -> String {
    format!("worth {}", view.worth)
}

fn time_left(view: &LessonView) -> Option<String> {
    Some(match (view.minutes_left?, view.answering) {
        (0, Answering::InTurn) => "last round".into(),
        (0, Answering::Everyone) => "last word".into(),
        (minutes, _) => format!("{minutes} min left"),
    })
}

pub fn progress(view: &LessonView) -> String {
    let time = time_left(view).map(|time| format!(" · {time}")).unwrap_or_default();
    format!("word {} of {}{time}", view.number, view.words)
}

/// The member who answers next for this team.
pub fn pupil<'a>(view: &LessonView, seat: Seat, play: &'a PlayView) -> Option<&'a Name> {
    play.players[seat.0].members.get(view.pupils[seat.0])
}

/// That pupil's name in brief, unless another's would look the same.
pub fn pupil_in_brief(view: &LessonView, seat: Seat, play: &PlayView) -> Option<String> {
    let name = pupil(view, seat, play)?;
    let alike = play
        .players
        .iter()
        .flat_map(|team| &team.members)
        .filter(|other| other.in_brief() == name.in_brief());
    Some(if alike.count() > 1 { name.to_string() } else { name.in_brief() })
}

/// With what follows it.
fn spoken_command(line: &str) -> Option<(Command, &str)> {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let is_typed = |name: &str| [name, &name[..2]].iter().any(|form| form.eq_ignore_ascii_case(word));
    COMMANDS.into_iter().find(|(name, _)| is_typed(name)).map(|(_, command)| (command, rest.trim()))
}

impl Playable for LessonView {
    fn facts(&self, play: &PlayView) -> Facts {
        /// It leaves room for the progress in a window of 80 columns.
        const LONGEST_TITLE: usize = 44;
        let titles = (1..=play.subject.len()).rev().map(|parts| play.subject[..parts].join(" · "));
        let time = time_left(self).map(|time| format!(", {time}")).unwrap_or_default();
        let is_in_turn = self.answering == Answering::InTurn;
        Facts {
            progress: format!(" {}/{}{time}", self.number, self.words),
            long_title: titles.into_iter().find(|title| title.chars().count() <= LONGEST_TITLE),
            cards: self.seats.all().map(|seat| card(self, seat, play)).collect(),
            short_directions: (is_in_turn && self.seats.count() == 1)
                .then_some("Type the answer. Tab gives a letter."),
            keeps_time: self.minutes_left.is_some(),
            asks_the_teacher: !is_in_turn,
            has_commands: true,
            pause_keys: [ONWARD].into_iter().chain(self.may_overrule.then_some(in_turn::OVERRULE)).collect(),
            needs_all_its_keys: true,
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        match self.answering {
            Answering::InTurn => in_turn::question(self, play),
            Answering::Everyone => everyone::question(self, play),
        }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        match self.answering {
            Answering::InTurn => in_turn::read(self, input, draft),
            Answering::Everyone => everyone::read(self, input),
        }
    }

    fn hint(&self) -> Option<String> {
        None
    }

    fn position(&self, play: &PlayView) -> Position {
        let mut more = vec![board::amounts("Scores", &self.scores, play)];
        more.extend(self.minutes_left.map(|minutes| format!("{} left.", count(minutes, "minute"))));
        more.extend((self.answering == Answering::Everyone).then(|| everyone::writers(self, play)));
        Position { is_said_each_turn: self.phase == Phase::Asking, ..board::position(&self.board, more) }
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
                let mood = if known > 0 { Mood::Good } else { Mood::Quiet };
                (format!("{} {knew}.", player.name), (format!("{known} of {}", report.len()), mood))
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
        let sentences: Vec<String> =
            winners.chain(of_the_class).chain(self.is_cut_short.then(|| CUT_SHORT.into())).collect();
        let revelation = (!sentences.is_empty()).then(|| sentences.join(" "));
        Summary { headline, banner, revelation, report, board: None, last_event: Mention::Never, ..usual }
    }
}

fn card(view: &LessonView, seat: Seat, play: &PlayView) -> Card {
    let (figure, name) = (view.scores[seat.0], pupil_in_brief(view, seat, play));
    match view.answering {
        Answering::Everyone => {
            Card { figure, note: name, tick: Some(view.ticked.contains(&seat)), unit: None }
        }
        Answering::InTurn => {
            let is_on_turn = seat == view.seats.turn() && view.phase == Phase::Asking;
            Card {
                figure,
                note: name.filter(|_| is_on_turn).map(|name| format!("{name}'s turn")),
                ..Card::default()
            }
        }
    }
}
