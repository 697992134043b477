//! Word Code's keys and words.

use std::time::Duration;

use super::{Facts, Guide, Intents, Note, Playable, Position, Question, Told, as_moves, board, cracking};
use crate::app::share::{BLACK, GREEN, YELLOW};
use crate::app::{Asks, Binding, Command, Draft, Ending, Input, Moment, PlayView, ShareLine, Summary};
use crate::games::word_code::{LENGTHS, Mark, TRIES_ALONE, Try, WordCodeEvent, WordCodeView, signs};
use crate::games::{Deal, Event, GuessRule, Move, Seat, What};
use crate::strategy::word_code as strategy;
use crate::text::{count, joined};

/// The tiles of a guess flip one after another.
pub const FLIP_TIME: Duration = Duration::from_millis(900);

pub fn guide() -> Guide {
    let long = format!(
        "Find a five-letter word. Each letter of a guess is marked as in place, elsewhere in the word, or \
         absent. Alone you have {TRIES_ALONE} tries. Together you take turns at one word, and whoever finds it wins."
    );
    let own = format!(
        "Its words of {} to {} letters are played, and any letters are a guess.",
        LENGTHS.start(),
        LENGTHS.end()
    );
    let more = vec![
        (
            "Repeated letters",
            "A letter is marked only as often as the word has it: first in place, then from the left.".into(),
        ),
        ("Hard mode", "Each guess must fit all the marks so far.".into()),
        ("Your own list", own),
    ];
    Guide { more, ..Guide::new("Find the word. Each letter of a guess gets a mark.", long) }
}

pub fn tell(event: &WordCodeEvent, who: &str) -> Told {
    match event {
        WordCodeEvent::Tried(one) => Told {
            read_out: Some(format!("{who} guessed {}.", marked(one))),
            ..Told::new(format!("{who} guessed {}.", one.guess)).briefly(format!(
                "{} {}",
                one.guess,
                signs(&one.answer)
            ))
        },
        WordCodeEvent::WordShown(word) => Told::new(format!("The word was {word}.")),
    }
}

impl Playable for WordCodeView {
    fn facts(&self, _: &PlayView) -> Facts {
        Facts { animation: Some(FLIP_TIME), ..Facts::default() }
    }

    fn question(&self, play: &PlayView) -> Question {
        let words =
            format!("your {}-letter word ({})", self.length, cracking::try_number(self).to_lowercase());
        let mut keys = vec![Binding::enter("guess"), Binding::HINT];
        if !play.draft.field.text().is_empty() {
            keys.extend(board::accent_key(self.language));
        }
        Question { words, asks: Asks::Word, keys }
    }

    fn read(&self, input: Input, draft: &mut Draft, _: &PlayView, _: Moment) -> Intents {
        if input == Input::Command(Command::Up) {
            board::change_accent(self.language, &mut draft.field);
        }
        let before = draft.field.clone();
        let guess = draft.type_line(input);
        // The tiles are the field, so it takes no more than they can show.
        if self.language.without_ligatures(draft.field.text().trim()).chars().count() > self.length {
            draft.field = before;
        }
        as_moves(guess.map(Move::Solve))
    }

    fn hint(&self) -> Option<String> {
        let guess = strategy::best(self)?;
        Some(match strategy::left(self).len() {
            1 => format!("Try {guess}: it is the only word left."),
            left => format!("Try {guess}: it splits the {} left best.", count(left, "word")),
        })
    }

    fn position(&self, _: &PlayView) -> Position {
        let tries = (1..).zip(&self.tries).map(|(number, one)| format!("{number}. {}.", marked(one)));
        let untried = self.language.in_order(self.alphabet).filter(|&letter| self.known(letter).is_none());
        let lines =
            tries.chain(aside(self)).chain([format!("Not tried: {}.", joined(untried, " "))]).collect();
        Position { lines, is_said_on_resuming: true, ..Position::default() }
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let What::WordCode(WordCodeEvent::Tried(made)) = &event.what else { return None };
        let sifting = strategy::sift(self, made)?;
        let mut note = cracking::note(&sifting, &made.guess, "word");
        // That is no fault where the expert too plays a word that can't be right.
        if sifting.before.contains(&sifting.best)
            && let Some(earlier) = self.ruled_out_by(&made.guess)
        {
            note.sentences.push(format!("The marks of {} had ruled {} out.", earlier.guess, made.guess));
        }
        Some(note)
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        cracking::sum_up(self, ending)
    }

    fn results(&self, ending: &Ending) -> Summary {
        let meaning = if let Deal::Word { secret, .. } = &ending.record.deal { secret.clue() } else { None };
        let summary = cracking::results(self, "word", 5, ending);
        let banner =
            if ending.is_alone() { (joined(&self.secret, ""), summary.banner.1) } else { summary.banner };
        let share = if ending.record.setup.is_of_the_day { share(self) } else { Vec::new() };
        Summary { banner, share, revelation: meaning.map(|meaning| format!("Clue: {meaning}")), ..summary }
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::InPlace => "in place",
        Mark::Elsewhere => "elsewhere",
        Mark::Absent => "absent",
    }
}

fn marked(Try { guess, answer, .. }: &Try) -> String {
    let letters = guess.as_str().chars().zip(answer).map(|(letter, &own)| format!("{letter} {}", mark(own)));
    format!("{guess}: {}", joined(letters, ", "))
}

/// What sets this game apart from the usual one.
pub fn aside(view: &WordCodeView) -> Option<String> {
    let initial = view.initial.map(|letter| format!("It starts with {letter}."));
    let hard = (view.guesses == GuessRule::Fitting).then(|| "Hard mode.".to_owned());
    Some(joined(initial.into_iter().chain(hard), " ")).filter(|aside| !aside.is_empty())
}

/// How a lone player's game went, in lines that give nothing away.
fn share(view: &WordCodeView) -> Vec<ShareLine> {
    let tries = if view.has_held() { "X".into() } else { view.tries.len().to_string() };
    let hard = if view.guesses == GuessRule::Fitting { ", hard mode" } else { "" };
    let square = |sign| match sign {
        '=' => GREEN,
        '+' => YELLOW,
        _ => BLACK,
    };
    let rows = view.tries.iter().map(|one| ShareLine::marked(String::new(), signs(&one.answer), square));
    rows.chain([format!("{tries}/{TRIES_ALONE}{hard}").into()]).collect()
}
