//! Turns a person's input into moves.

use unicode_normalization::UnicodeNormalization;

use super::Play;
use crate::app::games::Intent;
use crate::app::screens::Go;
use crate::app::wording::{self, keys};
use crate::app::{Action, Asks, Binding, Command, Context, Input, Key, Question, Tone, Wait, games};
use crate::games::wheel_show::Phase;
use crate::games::{Move, Order, Refusal, View};
use crate::phrases::{Language, Letter};
use crate::records::{counts_for, dealer};
use crate::strategy::hint;

/// The error is a warning for the player.
pub(super) type Attempt = Result<(), String>;

impl Play {
    pub(super) fn question(&self) -> Question {
        match (self.shown().view(), (self.draft.follow_up, self.draft.button)) {
            (View::Numbers(_), _) => Question::Number,
            (View::PhraseBoard(_), _) => Question::Letter,
            (View::Codebreaker(_), _) => Question::Code,
            (View::TossUp(_), _) => Question::Solution,
            (View::WheelShow(view), mode) => match (view.phase, mode) {
                (Phase::Solving { .. }, _) | (_, (Some(Asks::Phrase), _)) => Question::Solution,
                (Phase::Calling { .. } | Phase::Picking, _) => Question::Letter,
                (_, (Some(_), _)) => Question::Vowel,
                (_, (_, Some(at))) => Question::Action(at),
                (_, (None, None)) => {
                    let is_useful = |action: &Action| *action != Action::Pass && action.check(view).is_ok();
                    Question::Action(Action::offered(view).iter().position(is_useful).unwrap_or(0))
                }
            },
        }
    }

    pub(super) fn can_cancel(&self) -> bool {
        self.draft.follow_up.is_some()
    }

    pub(in crate::app::screens) fn bindings(&self) -> Vec<Binding> {
        const GIVE_UP: &[(Key, Command)] = &[(Key::Char('0'), Command::Discard)];
        // A phrase may have a 0 or a question mark in it.
        let is_typing_a_phrase = self.question() == Question::Solution && !self.draft.field.text().is_empty();
        let (play, game) = (self.round(), games::of(self.shown().view()));
        let mut bindings = match (self.wait(), self.question()) {
            (Wait::Person(_) | Wait::Buzzers, _) if game.is_some() => {
                game.map(|game| game.keys(&play)).unwrap_or_default()
            }
            (Wait::Computer(_) | Wait::Wheel(_), _) => vec![Binding::typing(keys::ANY_KEY, keys::SKIP)],
            (Wait::NextBoard, _) => vec![Binding::enter(keys::GO_ON)],
            (Wait::Choice(_), _) => vec![
                Binding::enter(keys::SELECT),
                Binding::left_right(keys::CHOOSE),
                Binding::unlisted(&[(Key::Up, Command::Left), (Key::Down, Command::Right)]),
                Binding::digits("", ""),
            ],
            (Wait::Decider, _) => vec![
                Binding::enter(keys::DECIDE),
                Binding::new("A", keys::ACCEPT_THE_TIE, &[(Key::Char('a'), Command::Discard)]),
            ],
            (Wait::Buzzers, _) => Vec::new(),
            (_, Question::Number | Question::Code) => Vec::new(),

            (_, Question::Letter | Question::Vowel) => {
                let call = if self.draft.letter.is_some() {
                    Binding::enter(keys::CALL)
                } else {
                    Binding::typing(keys::LETTER, keys::CALL)
                };
                vec![call, Binding::HINT, Binding::left_right(keys::PICK_A_LETTER)]
            }
            (_, Question::Action(_)) => vec![
                Binding::enter(keys::DO_IT),
                Binding::HINT,
                Binding::left_right(keys::CHOOSE),
                Binding::digits("1-3", keys::JUMP),
            ],
            (_, Question::Solution) if self.can_cancel() || is_typing_a_phrase => {
                vec![Binding::enter(keys::SOLVE), Binding::HINT]
            }
            (_, Question::Solution) => vec![
                Binding::enter(keys::SOLVE),
                Binding::HINT,
                Binding::new("0", keys::GIVE_UP_A_TRY, GIVE_UP),
            ],
        };
        if game.is_none() && is_typing_a_phrase && self.language().own_letters().next().is_some() {
            bindings.push(Binding::new("↑", keys::ACCENT, &[(Key::Up, Command::Up)]));
        }
        const HOST: &[(Key, Command)] = &[(Key::F2, Command::Host), (Key::Char('/'), Command::Host)];
        // It goes before the keys that matter less.
        bindings.insert(
            bindings.len().min(2),
            Binding::new("F2", keys::HOST, if is_typing_a_phrase { &HOST[..1] } else { HOST }),
        );
        bindings.push(if is_typing_a_phrase { Binding::HELP_F1_ONLY } else { Binding::HELP });
        bindings.push(Binding::escape(if self.can_cancel() { keys::CANCEL } else { keys::MENU }));
        bindings
    }

    pub(in crate::app::screens) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        let attempt = match (self.wait(), input) {
            (_, Input::Command(Command::Back)) if self.can_cancel() => {
                (self.draft.follow_up, self.draft.button, self.draft.field) = Default::default();
                Ok(())
            }
            (_, Input::Command(Command::Back)) => return Go::Home,
            (_, input @ (Input::Command(Command::Host) | Input::Host(..) | Input::Answered(..))) => {
                self.host(input, context)
            }
            (Wait::Person(_), Input::Command(Command::Hint)) => self.hint(context),
            (Wait::Buzzers, Input::Command(Command::Skip | Command::Confirm)) => {
                self.end_wait(context);
                Ok(())
            }
            (Wait::Person(_) | Wait::Buzzers, input) if games::of(self.shown().view()).is_some() => {
                self.take(input, context)
            }
            (Wait::Person(_), input) => self.take_input(input, context),
            (Wait::Choice(at), Input::Command(command)) if self.round().asks_a_person() => {
                self.choose(at, command, context)
            }

            (Wait::Decider, Input::Command(Command::Discard)) => self.play(Move::Host(Order::End), context),
            (wait, input) => {
                self.cut_short(wait, &input, context);
                Ok(())
            }
        };
        attempt.unwrap_or_else(|warning| context.warn(warning));
        self.next_screen(context)
    }

    /// Lets the game say what the input means, and does that.
    fn take(&mut self, input: Input, context: &mut Context) -> Attempt {
        let (play, mut draft) = (self.round(), self.draft.clone());
        let Some(game) = games::of(play.view) else { return Ok(()) };
        let taken = game.take(input, &mut draft, &play, context.clock.now);
        self.draft = draft;
        for intent in taken? {
            match intent {
                Intent::Make(choice) => self.play(dealer::settle(choice, &self.record), context)?,
                Intent::Say(sentence) => context.say(sentence),
            }
        }
        Ok(())
    }

    fn cut_short(&mut self, wait: Wait, input: &Input, context: &mut Context) {
        match (wait, input) {
            (_, Input::Command(Command::Skip | Command::Confirm)) => self.end_wait(context),
            (Wait::Computer(_) | Wait::Wheel(_), &Input::Typed(key)) => {
                self.hurry(context);
                // Someone who types ahead must not lose the first digit of their guess.
                if matches!(self.question(), Question::Number | Question::Code)
                    && matches!(key, Key::Char('0'..='9' | '-'))
                {
                    self.draft.field.press(key);
                }
            }
            _ => {}
        }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) -> Attempt {
        match (self.question(), input) {
            (_, Input::Command(Command::Hint)) => return self.hint(context),

            (_, Input::Answer(text)) => return self.answer(&text, context),

            (Question::Number | Question::Solution, Input::Typed(key)) => self.draft.field.press(key),
            (Question::Number | Question::Solution, Input::Paste(text)) => self.draft.field.paste(&text),

            (Question::Solution, Input::Command(Command::Confirm)) => {
                let (view, typed) = (self.shown().view(), self.draft.field.text().to_owned());
                if view.board().is_some_and(|board| board.filling(&typed).letters.len() < board.hidden()) {
                    return Err(wording::refusal_in(&Refusal::Incomplete, view));
                }
                return self.answer(&typed, context);
            }
            (Question::Solution, Input::Command(Command::Discard)) => return self.play(Move::Pass, context),

            (Question::Solution, Input::Command(Command::Up)) => self.change_accent(),
            (Question::Letter | Question::Vowel, Input::Command(Command::Confirm)) => {
                return self.draft.letter.map_or(Ok(()), |letter| self.answer(&letter.to_string(), context));
            }
            (Question::Letter | Question::Vowel, Input::Command(command)) => self.point(command),
            // An accent that arrives after its letter is no second entry.
            (_, Input::Typed(Key::Char('\u{300}'..='\u{36F}'))) => {}
            (_, Input::Typed(Key::Char(c))) => return self.answer(&c.to_string(), context),

            (Question::Action(at), Input::Command(Command::Confirm)) => return self.pick(at + 1, context),
            (Question::Action(_), Input::Command(Command::Pick(number))) => {
                return self.pick(number, context);
            }
            (Question::Action(at), Input::Command(command)) => self.draft.button = Some(command.moved(at, 3)),
            (Question::Action(_), Input::Act(action, answer)) => {
                self.act(action, context)?;
                if let Some(answer) = answer.filter(|_| self.can_cancel()) {
                    self.answer(&answer, context).inspect_err(|_| self.draft.follow_up = None)?;
                }
            }

            (_, Input::Paste(_)) => return Err(wording::PASTE_IS_NOT_PLAYED.into()),
            _ => {}
        }
        Ok(())
    }

    fn language(&self) -> Language {
        self.shown().view().board().map_or(Language::Unstated, |board| board.language)
    }

    /// Moves along the letters that are left. It starts at one that the keyboard may lack.
    fn point(&mut self, command: Command) {
        let Some(board) = self.shown().view().board() else { return };
        let mut left = board.keyboard();
        left.retain(|&letter| !board.is_called(letter));
        let at = match left.iter().position(|&letter| Some(letter) == self.draft.letter) {
            Some(at) => command.moved(at, left.len()),
            None => left.iter().position(|letter| !letter.as_char().is_ascii()).unwrap_or(0),
        };
        self.draft.letter = left.get(at).copied();
    }

    /// Turns the last letter typed into the next one with the same base, such as N into Ñ.
    fn change_accent(&mut self) {
        let language = self.language();
        let Some(last) = self.draft.field.text().chars().last().and_then(|c| language.letter(c)) else {
            return;
        };
        let mut kin: Vec<Letter> = language.in_order(last.alphabet()).collect();
        kin.retain(|letter| Letter::of(letter.as_char()) == Letter::of(last.as_char()));
        if let Some(at) = kin.iter().position(|&letter| letter == last) {
            let next = kin[(at + 1) % kin.len()].as_char();
            [Key::End, Key::Backspace, Key::Char(next)]
                .into_iter()
                .for_each(|key| self.draft.field.press(key));
        }
    }

    pub(super) fn answer(&mut self, typed: &str, context: &mut Context) -> Attempt {
        let letter = || {
            let mut chars = typed.trim().nfc();
            let letter =
                chars.next().and_then(|c| self.language().letter(c)).filter(|_| chars.next().is_none());
            letter.ok_or_else(|| wording::not_a_letter(typed))
        };
        let view = self.shown().view();
        let mv = match self.question() {
            Question::Number | Question::Code => return Ok(()),
            Question::Letter => Move::Call(letter()?),
            Question::Vowel => Move::Buy(letter()?),

            Question::Solution => {
                let fitted = view.board().and_then(|board| {
                    let filling = board.filling(typed);
                    (filling.letters.len() == board.hidden() && !filling.overruns)
                        .then(|| board.filled_with(filling.letters))
                });
                Move::Solve(fitted.unwrap_or_else(|| typed.to_owned()))
            }
            Question::Action(_) => return Err(wording::choose_first(view)),
        };
        self.play(mv, context)
    }

    pub(super) fn play(&mut self, mv: Move, context: &mut Context) -> Attempt {
        self.make(mv, context).map_err(|why| {
            games::of(self.shown().view())
                .map_or_else(|| wording::refusal_in(&why, self.shown().view()), |game| game.refusal(&why))
        })
    }

    pub(super) fn hint(&mut self, context: &mut Context) -> Attempt {
        let view = self.shown().view();
        if let Some(hint) =
            games::of(view).map_or_else(|| hint::hint(view).map(wording::advice), |game| game.hint())
        {
            let was_ranked = counts_for(&self.record, &self.game).leaderboard.is_ok();
            // Asking again about the same position is the same hint.
            if self.record.moves.last() != Some(&Move::Hint) {
                self.play(Move::Hint, context)?;
            }
            context.tell(Tone::Advice, wording::hint(hint, was_ranked));
        }
        Ok(())
    }

    fn pick(&mut self, number: usize, context: &mut Context) -> Attempt {
        let View::WheelShow(view) = self.shown().view() else { return Ok(()) };
        let action = Action::offered(view).get(number.wrapping_sub(1)).copied();
        self.act(action.ok_or_else(|| wording::choose_first(View::WheelShow(view)))?, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Attempt {
        let View::WheelShow(view) = self.shown().view() else { return Ok(()) };
        action.check(view).map_err(|why| wording::refusal_in(&why, View::WheelShow(view)))?;
        match action {
            Action::Spin => self.play(dealer::spin(&self.record), context)?,
            Action::Pass => self.play(Move::Pass, context)?,
            Action::Buy => self.draft.follow_up = Some(Asks::Letter),
            Action::Solve => self.draft.follow_up = Some(Asks::Phrase),
        }
        Ok(())
    }
}
