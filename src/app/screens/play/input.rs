//! The keys of a game in play. The game itself says what a person's input means.

use super::Play;
use crate::app::games::Intent;
use crate::app::screens::{Attempt, Go};
use crate::app::wording::{self, keys};
use crate::app::{Asks, Binding, Command, Context, Dialog, Input, Key, Tone, Topic, Wait};
use crate::games::{Move, Order};
use crate::records::{Price, dealer, price_of};

impl Play {
    pub(in crate::app::screens) fn bindings(&self) -> Vec<Binding> {
        let play = self.view();
        let mut bindings = match play.wait {
            Wait::Person(_) | Wait::Buzzers => play.question().keys,
            Wait::Computer(_) | Wait::Spin(_) => vec![Binding::typing(keys::ANY_KEY, keys::SKIP)],
            Wait::Next => [vec![Binding::enter(keys::GO_ON)], play.facts().pause_keys].concat(),
            Wait::Card | Wait::Verdict => vec![Binding::enter(keys::GO_ON)],
            Wait::Look => Vec::new(),
            Wait::Choice(_) => vec![
                Binding::enter(keys::SELECT),
                Binding::left_right(keys::CHOOSE),
                Binding::unlisted(&[(Key::Up, Command::Left), (Key::Down, Command::Right)]),
                Binding::digits("", ""),
            ],
            Wait::Decider => vec![
                Binding::enter(keys::DECIDE),
                Binding::new("A", keys::ACCEPT_THE_TIE, &[(Key::Char('a'), Command::Discard)]),
            ],
        };
        if play.series_facts().no_hints.is_some() {
            bindings.retain(|binding| binding.label != Binding::HINT.label);
            let accept = Binding::new("F3", keys::ACCEPT, &[(Key::F3, Command::Accept)]);
            bindings.splice(
                ..0,
                (play.series_facts().has_an_accept_key && self.has_refused_an_answer()).then_some(accept),
            );
        }
        // A phrase may have a slash or a question mark in it.
        let (host, help) = match !self.draft.field.text().is_empty() && play.question().asks == Asks::Phrase {
            true => (&Binding::HOST_KEYS[..1], Binding::HELP_F1_ONLY),
            false => (Binding::HOST_KEYS, Binding::HELP),
        };
        // It goes before the keys that matter less.
        bindings.insert(
            bindings.len().min(if play.facts().needs_all_its_keys { 4 } else { 2 }),
            Binding::new("F2", self.host_key(), host),
        );
        let way_out = if self.draft.follow_up.is_some() { keys::CANCEL } else { keys::MENU };
        bindings.extend([help, Binding::escape(way_out)]);
        bindings
    }

    pub(in crate::app::screens) fn handle(&mut self, input: Input, context: &mut Context) -> Go {
        if input == Input::Command(Command::Back) && self.draft.follow_up.is_none() {
            return Go::Home;
        }
        self.attempt(input, context).unwrap_or_else(|warning| context.warn(warning));
        Go::Stay
    }

    fn attempt(&mut self, input: Input, context: &mut Context) -> Attempt {
        match (self.wait(), input) {
            (_, Input::Command(Command::Back)) => self.draft.clear(),
            (_, Input::Answered(Topic::Teams, _)) => self.moved_at = context.clock.now,
            (_, Input::Answered(Topic::Hint, _)) => self.hint(context)?,
            (
                _,
                input @ (Input::Command(Command::Host | Command::Accept)
                | Input::Host(..)
                | Input::Answered(..)),
            ) => self.host(input, context)?,
            (Wait::Person(_), Input::Command(Command::Hint)) => match self.price_to_ask_about(Move::Hint) {
                Some(price) if self.view().playable().hint().is_some() => context
                    .ask(Dialog::warily(Topic::Hint, wording::confirm_help(wording::TAKE_A_HINT, price))),
                _ => self.hint(context)?,
            },
            (Wait::Person(_), input) | (Wait::Next, input @ Input::Command(Command::Overrule)) => {
                self.take(input, context)?
            }
            (Wait::Choice(at), Input::Command(command)) if self.view().asks_a_person() => {
                self.choose(at, command, context)?
            }
            (Wait::Decider, Input::Command(Command::Discard)) => {
                self.play(Move::Host(Order::End), context)?
            }
            (Wait::Card, input @ (Input::Command(Command::Confirm) | Input::Typed(_))) => {
                self.on_card(input, context)?
            }
            (_, Input::Command(Command::Skip | Command::Confirm)) => self.end_wait(context),
            (Wait::Buzzers, input) => self.take(input, context)?,
            (Wait::Computer(_) | Wait::Spin(_), Input::Typed(key)) => {
                self.hurry(context);
                // Someone who types ahead must not lose the first digit of their guess.
                let wants_digits = matches!(self.view().question().asks, Asks::Digits { .. });
                if wants_digits && matches!(key, Key::Char('0'..='9' | '-')) {
                    self.draft.field.press(key);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Asks the game what the input means, and does that.
    fn take(&mut self, input: Input, context: &mut Context) -> Attempt {
        let (play, mut draft) = (self.view(), self.draft.clone());
        let taken = play.playable().read(input, &mut draft, &play, context.clock.now);
        self.draft = draft;
        for intent in taken? {
            match intent {
                Intent::Make(choice) => self.play(dealer::settle(choice, &self.record), context)?,
                Intent::Say(sentence) => context.say(sentence),
            }
        }
        Ok(())
    }

    /// An answer that lacks only its Enter still counts.
    pub(super) fn run_out_of_time(&mut self, context: &mut Context) {
        let _ = self.take(Input::Command(Command::Confirm), context);
        if let Some(deadline) = self.deadline() {
            let _ = self.play(Move::Elapse((deadline - self.moved_at).as_millis() as u32), context);
        }
    }

    /// For the choices that a series offers between its rounds.
    fn choose(&mut self, at: usize, command: Command, context: &mut Context) -> Attempt {
        let moves = self.game.series().choices();
        let chosen = match command {
            Command::Confirm => at,
            Command::Pick(number) => number.wrapping_sub(1),
            _ => {
                self.draft.button = Some(command.moved(at, moves.len()));
                return Ok(());
            }
        };
        self.play(moves.get(chosen).ok_or_else(|| wording::choose_from(moves.len()))?.clone(), context)
    }

    pub(super) fn play(&mut self, mv: Move, context: &mut Context) -> Attempt {
        self.make(mv, context).map_err(|why| wording::refusal(&why))
    }

    /// One stray key must not spoil a lone player's game. A typed command is no slip.
    pub(super) fn price_to_ask_about(&self, help: Move) -> Option<Price> {
        if self.is_plain || self.record.setup.lone_person().is_none() {
            return None;
        }
        price_of(help, &self.record, &self.game)
    }

    fn hint(&mut self, context: &mut Context) -> Attempt {
        if let Some(refusal) = self.view().series_facts().no_hints {
            return Err(refusal.into());
        }
        let Some(advice) = self.view().playable().hint() else {
            return self.take(Input::Command(Command::Hint), context);
        };
        let price = price_of(Move::Hint, &self.record, &self.game);
        // Asking again about the same position is the same hint.
        if self.record.moves.last() != Some(&Move::Hint) {
            self.play(Move::Hint, context)?;
        }

        context.tell(Tone::Advice, wording::hint(advice, price));
        Ok(())
    }
}
