//! Turns a person's keys and lines into moves.

use unicode_normalization::UnicodeNormalization;

use super::{Go, Play, Wait};
use crate::app::{Binding, Command, Field, Input, Key, Tone, World, wording};
use crate::games::show::{Phase, ShowView};
use crate::games::{Move, Refusal, View, parse_number};
use crate::phrases::Letter;
use crate::strategy::{Choice, hint};

/// What a Wheel Show player can do on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Spin,
    Pass,
    Buy,
    Solve,
}

impl Action {
    /// In the order of their digits. Passing takes the place of a spin that isn't possible.
    pub fn offered(view: &ShowView) -> [Self; 3] {
        [if view.can_pass() { Self::Pass } else { Self::Spin }, Self::Buy, Self::Solve]
    }

    pub fn check(self, view: &ShowView) -> Result<(), Refusal> {
        match self {
            Self::Spin => view.check_spin(),
            Self::Buy => view.check_buy(),
            Self::Pass | Self::Solve => Ok(()),
        }
    }
}

/// How far a Wheel Show player has come in saying what they want.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Undecided,
    Pointing(usize),
    Buying,
    Solving,
}

/// What is being asked of the person to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Number,
    Letter,
    /// With the place of the action that Enter takes.
    Action(usize),
    Vowel,
    Solution,
}

/// A warning for the player.
type Refused = String;

impl Play {
    pub fn question(&self) -> Question {
        match (self.shown().view(), self.mode) {
            (View::Number(_), _) => Question::Number,
            (View::Phrase(_), _) => Question::Letter,
            (View::Show(view), mode) => match (view.phase, mode) {
                (Phase::Solving { .. }, _) | (_, Mode::Solving) => Question::Solution,
                (Phase::Calling { .. } | Phase::Picking, _) => Question::Letter,
                (_, Mode::Buying) => Question::Vowel,
                (_, Mode::Pointing(at)) => Question::Action(at),
                (_, Mode::Undecided) => {
                    let is_useful = |action: &Action| *action != Action::Pass && action.check(view).is_ok();
                    Question::Action(Action::offered(view).iter().position(is_useful).unwrap_or(0))
                }
            },
        }
    }

    pub fn can_cancel(&self) -> bool {
        matches!(self.mode, Mode::Buying | Mode::Solving)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match (self.wait(), self.question()) {
            (Wait::Computer(_) | Wait::Wheel, _) => vec![Binding::typing("Any key", "skip")],
            (Wait::NextBoard, _) => vec![Binding::enter("go on")],
            (_, Question::Number) => vec![Binding::enter("guess"), Binding::HINT],
            (_, Question::Letter | Question::Vowel) => vec![Binding::typing("Letter", "call"), Binding::HINT],
            (_, Question::Action(_)) => {
                vec![
                    Binding::enter("do it"),
                    Binding::HINT,
                    Binding::left_right("choose"),
                    Binding::digits("1-3", "jump"),
                ]
            }
            (_, Question::Solution) if self.can_cancel() => {
                vec![Binding::enter("solve"), Binding::HINT, Binding::typing("Letters", "fill the tiles")]
            }
            (_, Question::Solution) => {
                const GIVE_UP: &[(Key, Command)] = &[(Key::Char('0'), Command::Discard)];
                vec![Binding::enter("solve"), Binding::HINT, Binding::new("0", "give up a try", GIVE_UP)]
            }
        };
        bindings.extend([Binding::HELP, Binding::escape(if self.can_cancel() { "cancel" } else { "menu" })]);
        bindings
    }

    pub(super) fn handle(&mut self, input: Input, world: &mut World) -> Go {
        match (self.wait(), input) {
            (_, Input::Command(Command::Back)) if self.can_cancel() => {
                (self.mode, self.entry) = (Mode::default(), Field::default())
            }
            (_, Input::Command(Command::Back)) => return Go::Home,
            (Wait::Person(_), input) => {
                if let Err(warning) = self.answer(input, world) {
                    world.warn(warning);
                }
            }
            (_, Input::Command(Command::Skip | Command::Confirm)) => self.end_wait(world),
            (Wait::Computer(_) | Wait::Wheel, Input::Typed(key)) => {
                self.hurry(world);
                // Someone who types ahead must not lose the first digit of their guess.
                if self.question() == Question::Number && matches!(key, Key::Char('0'..='9' | '-')) {
                    self.entry.press(key);
                }
            }
            _ => {}
        }
        self.next_screen(world)
    }

    fn answer(&mut self, input: Input, world: &mut World) -> Result<(), Refused> {
        match (self.question(), input) {
            (_, Input::Command(Command::Hint)) => return self.hint(world),

            (Question::Number, Input::Typed(key)) => self.entry.press(key),
            (Question::Number, Input::Paste(text)) => self.entry.paste(&text),
            (Question::Number, Input::Line(line)) => return self.guess(&line, world),
            (Question::Number, Input::Command(Command::Confirm)) => {
                // A refused entry stays on offer, to be mended or typed over.
                self.entry.offer();
                let typed = self.entry.text().to_owned();
                return self.guess(&typed, world);
            }

            (Question::Vowel | Question::Solution, Input::Line(line))
                if self.can_cancel() && line.trim().is_empty() =>
            {
                self.mode = Mode::default();
            }
            (Question::Letter | Question::Vowel, Input::Line(line)) => return self.call(&line, world),
            // An accent that arrives after its letter is no second entry.
            (_, Input::Typed(Key::Char('\u{300}'..='\u{36F}'))) => {}
            (Question::Letter | Question::Vowel, Input::Typed(Key::Char(c))) => {
                return self.call(&c.to_string(), world);
            }

            (Question::Action(at), Input::Command(Command::Confirm)) => return self.pick(at + 1, world),
            (Question::Action(_), Input::Command(Command::Pick(number))) => return self.pick(number, world),
            (Question::Action(at), Input::Command(command)) => {
                self.mode = Mode::Pointing(command.moved(at, 3))
            }
            (Question::Action(_), Input::Line(line)) => return self.act_on_line(&line, world),
            (Question::Action(_), Input::Typed(Key::Char(_))) => return Err(wording::CHOOSE_FIRST.into()),

            (Question::Solution, Input::Typed(Key::Char(c))) => self.fill(&c.to_string()),
            (Question::Solution, Input::Typed(key @ (Key::Backspace | Key::ClearLine))) => {
                self.entry.press(key)
            }
            (Question::Solution, Input::Paste(text)) => self.fill(&text),
            (Question::Solution, Input::Line(line)) if !self.can_cancel() && line.trim() == "0" => {
                return self.play(Move::Pass, world);
            }
            (Question::Solution, Input::Line(line)) => return self.solve(&line, world),
            (Question::Solution, Input::Command(Command::Discard)) => return self.play(Move::Pass, world),
            (Question::Solution, Input::Command(Command::Confirm)) => {
                let typed = self.entry.text().to_owned();
                if typed.chars().count() < self.empty_tiles() {
                    return Err(wording::refusal(&Refusal::Incomplete));
                }
                return self.solve(&typed, world);
            }

            (_, Input::Paste(_)) => return Err("Pasted text is not played: type your move.".into()),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, mv: Move, world: &mut World) -> Result<(), Refused> {
        self.choose(Choice::Move(mv), world).map_err(|why| wording::refusal(&why))
    }

    fn hint(&mut self, world: &mut World) -> Result<(), Refused> {
        if let Some(hint) = hint::hint(self.shown().view()) {
            let was_ranked = self.record.unranked().is_none();
            // Asking again about the same position is the same hint.
            if self.record.moves.last() != Some(&Move::Hint) {
                self.play(Move::Hint, world)?;
            }
            world.tell(Tone::Advice, wording::hint(hint, was_ranked));
        }
        Ok(())
    }

    fn guess(&mut self, typed: &str, world: &mut World) -> Result<(), Refused> {
        let View::Number(view) = self.shown().view() else { return Ok(()) };
        let number =
            parse_number(typed, view.range).map_err(|why| wording::bad_number(why, typed, view.range))?;
        self.play(Move::Guess(number), world)
    }

    fn call(&mut self, typed: &str, world: &mut World) -> Result<(), Refused> {
        let mut chars = typed.trim().nfc();
        let letter = chars.next().and_then(Letter::of).filter(|_| chars.next().is_none());
        let letter = letter.ok_or_else(|| wording::not_a_letter(typed))?;
        self.play(if self.mode == Mode::Buying { Move::Buy(letter) } else { Move::Call(letter) }, world)
    }

    fn pick(&mut self, number: usize, world: &mut World) -> Result<(), Refused> {
        let View::Show(view) = self.shown().view() else { return Ok(()) };
        let action = Action::offered(view).get(number.wrapping_sub(1)).copied();
        self.act(action.ok_or(wording::CHOOSE_FIRST)?, world)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Result<(), Refused> {
        let View::Show(view) = self.shown().view() else { return Ok(()) };
        action.check(view).map_err(|why| wording::refusal(&why))?;
        match action {
            Action::Spin => self.choose(Choice::Spin, world).map_err(|why| wording::refusal(&why))?,
            Action::Pass => self.play(Move::Pass, world)?,
            Action::Buy => self.mode = Mode::Buying,
            Action::Solve => self.mode = Mode::Solving,
        }
        Ok(())
    }

    /// `spin`, `buy`, `buy e`, `solve`, `solve the phrase`, `pass`, or an action's digit.
    fn act_on_line(&mut self, line: &str, world: &mut World) -> Result<(), Refused> {
        let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        match word.to_lowercase().as_str() {
            "spin" => self.act(Action::Spin, world)?,
            "pass" => self.act(Action::Pass, world)?,
            "buy" | "vowel" => self.act(Action::Buy, world)?,
            "solve" => self.act(Action::Solve, world)?,
            other => self.pick(other.parse().unwrap_or(0), world)?,
        }
        if rest.is_empty() || !self.can_cancel() {
            return Ok(());
        }
        self.answer(Input::Line(rest.into()), world).inspect_err(|_| self.mode = Mode::default())
    }

    fn empty_tiles(&self) -> usize {
        self.shown().view().board().map_or(0, |board| board.hidden())
    }

    fn fill(&mut self, typed: &str) {
        let room = self.empty_tiles().saturating_sub(self.entry.text().chars().count());
        Letter::all_in(typed).take(room).for_each(|letter| self.entry.press(Key::Char(letter.as_char())));
    }

    /// Takes the whole phrase, or just the letters of the empty tiles.
    fn solve(&mut self, typed: &str, world: &mut World) -> Result<(), Refused> {
        let attempt = match self.shown().view().board() {
            Some(board) if Letter::all_in(typed).count() == board.hidden() => {
                board.filled_with(Letter::all_in(typed))
            }
            _ => typed.to_owned(),
        };
        self.play(Move::Solve(attempt), world)
    }
}
