//! The keys of a game in play. The game itself says what a person's input means.

use super::{Play, Question};
use crate::app::games::Intent;
use crate::app::screens::Attempt;
use crate::app::{Asks, Binding, Command, Context, Dialog, Input, Key, Tone, Wait, wording};
use crate::games::{Move, Order};
use crate::records::{Price, dealer, price_of};

impl Play {
    pub(super) fn keys(&self) -> Vec<Binding> {
        let play = self.view();
        let mut bindings = match play.wait {
            Wait::Person(_) | Wait::Buzzers => play.question().keys,
            Wait::Computer(_) | Wait::Spin(_) => vec![Binding::typing("Any key", "skip")],
            Wait::Next if play.facts().asks_the_teacher => play.question().keys,
            Wait::Next => [vec![Binding::enter("go on")], play.facts().pause_keys].concat(),
            Wait::Card | Wait::Verdict => vec![Binding::enter("go on")],
            Wait::Look => Vec::new(),
            Wait::Choice(_) => vec![
                Binding::enter("select"),
                Binding::left_right("choose"),
                Binding::unlisted(&[(Key::Up, Command::Left), (Key::Down, Command::Right)]),
                Binding::digits("", ""),
            ],
            Wait::Decider => vec![
                Binding::enter("deciding round"),
                Binding::new("A", "accept the tie", &[(Key::Char('a'), Command::Discard)]),
            ],
        };
        let series = play.series_facts();
        if series.no_hints.is_some() {
            bindings.retain(|binding| binding.label != Binding::HINT.label);
        }
        if series.has_an_accept_key && self.has_refused_an_answer() {
            bindings.insert(0, Binding::new("F3", "accept that answer", &[(Key::F3, Command::Accept)]));
        }
        // A phrase may have a slash or a question mark in it.
        let is_typing_a_phrase = !self.draft.field.text().is_empty() && play.question().asks == Asks::Phrase;
        let (host, help) = if is_typing_a_phrase {
            (&Binding::HOST_KEYS[..1], Binding::HELP_F1_ONLY)
        } else {
            (Binding::HOST_KEYS, Binding::HELP)
        };
        // The host's key goes before those that matter less.
        let place = if play.facts().needs_all_its_keys { bindings.len() } else { bindings.len().min(2) };
        bindings.insert(place, Binding::new("F2", self.host_key(), host));
        let way_out = if self.draft.follow_up.is_some() { "cancel" } else { "menu" };
        bindings.extend([help, Binding::escape(way_out)]);
        bindings
    }

    pub(super) fn act_on(&mut self, input: Input, context: &mut Context) -> Attempt {
        match input {
            Input::Command(Command::Back) => self.draft.clear(),
            Input::Answered(_) if self.asked == Some(Question::Teams) => self.moved_at = context.clock.now,
            Input::Answered(_) if self.asked == Some(Question::Hint) => self.give_a_hint(context)?,
            Input::Command(Command::Host | Command::Accept) | Input::Slash(_) | Input::Answered(_) => {
                self.host(input, context)?
            }
            _ => self.act_on_the_table(input, context)?,
        }
        Ok(())
    }

    /// What an input does depends on what the game is waiting for.
    fn act_on_the_table(&mut self, input: Input, context: &mut Context) -> Attempt {
        match (self.wait(), input) {
            (Wait::Person(_), Input::Command(Command::Hint)) => self.ask_for_a_hint(context)?,
            (Wait::Person(_), input) => self.read_moves(input, context)?,
            (Wait::Choice(at), Input::Command(command)) if self.view().asks_a_person() => {
                self.choose(at, command, context)?
            }
            (Wait::Decider, Input::Command(Command::Discard)) => {
                self.make_move(Move::Host(Order::End), context)?
            }
            (Wait::Card, input @ (Input::Command(Command::Confirm) | Input::Typed(_))) => {
                self.on_card(input, context)?
            }
            (_, Input::Command(Command::Skip | Command::Confirm)) => self.end_wait(context),
            (Wait::Buzzers, input) | (Wait::Next, input @ (Input::Command(_) | Input::Answer(_))) => {
                self.read_moves(input, context)?
            }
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

    /// Has the game read the input as moves, and makes them.
    pub(super) fn read_moves(&mut self, input: Input, context: &mut Context) -> Attempt {
        let (play, mut draft) = (self.view(), self.draft.clone());
        let intents = play.playable().read(input, &mut draft, &play, context.clock.now);
        self.draft = draft;
        for intent in intents? {
            match intent {
                Intent::Make(choice) => {
                    self.make_move(dealer::settle(choice, &self.record, &self.game), context)?
                }
                Intent::Say(sentence) => context.say(sentence),
            }
        }
        Ok(())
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
        self.make_move(moves.get(chosen).ok_or_else(|| wording::choose_from(moves.len()))?.clone(), context)
    }

    /// One stray key must not spoil a lone player's game. A typed command is no slip.
    pub(super) fn price_to_ask_about(&self, help: Move) -> Option<Price> {
        if self.is_plain || self.record.setup.lone_person().is_none() {
            return None;
        }
        price_of(help, &self.record, &self.game)
    }

    fn ask_for_a_hint(&mut self, context: &mut Context) -> Attempt {
        match self.price_to_ask_about(Move::Hint) {
            Some(price) if self.view().playable().hint().is_some() => {
                self.ask(Question::Hint, confirm_help("Take a hint", price), context);
                Ok(())
            }
            _ => self.give_a_hint(context),
        }
    }

    fn give_a_hint(&mut self, context: &mut Context) -> Attempt {
        if let Some(refusal) = self.view().series_facts().no_hints {
            return Err(refusal.into());
        }
        // A game without hints may have its own use for the key.
        let Some(advice) = self.view().playable().hint() else {
            return self.read_moves(Input::Command(Command::Hint), context);
        };
        let cost = match price_of(Move::Hint, &self.record, &self.game) {
            Some(Price::Ranking) => " (Unranked now.)",
            Some(Price::Duel) => " (Your rival wins this game now.)",
            None => "",
        };
        // Asking again about the same position is the same hint.
        if self.record.moves.last() != Some(&Move::Hint) {
            self.make_move(Move::Hint, context)?;
        }
        context.tell(Tone::Advice, advice + cost);
        Ok(())
    }
}

pub fn confirm_help(help: &str, price: Price) -> Dialog {
    Dialog::warily(match price {
        Price::Ranking => format!("{help}? That makes this game unranked."),
        Price::Duel => format!("{help}? Your rival then wins this game."),
    })
}
