//! The host's menu. What it does goes on the record like any other move.

use strum::IntoEnumIterator;

use super::Play;
use crate::app::games::{self, Role};
use crate::app::screens::Attempt;
use crate::app::wording::{self, host, keys, labels};
use crate::app::{Answer, Command, Context, Dialog, HostAction, Input, Pause, Tone, Topic};
use crate::games::{
    Awaiting, BadName, Event, Game, Interval, Move, Name, Occupant, Order, Player, Seat, read_number,
};
use crate::records::dealer;

const MOST_POINTS: i64 = 1_000_000;

impl Play {
    pub(super) fn host(&mut self, input: Input, context: &mut Context) -> Attempt {
        self.land(context);
        // The menu stops the clock, which must not buy a longer look.
        self.pause.take_if(|pause| matches!(pause, Pause::Look(_)));
        match input {
            Input::Command(Command::Host) => {
                let actions = self.host_actions();
                let labels = actions.iter().map(|&action| host::label(action).into()).collect();
                let menu = Dialog::choose(Topic::HostMenu, host::title(self.has_company()), labels);
                context.ask(menu.keyed_by(actions.into_iter().map(HostAction::digit).collect()));
            }
            Input::Answered(Topic::HostMenu, Answer::Chosen(at)) => match self.host_actions()[at] {
                HostAction::End => {
                    context.ask(Dialog::confirm(Topic::Host(HostAction::End), host::END_NOW.into()))
                }
                // The move that ends a game can't be taken back.
                HostAction::Reveal
                    if self.game.apply(&Move::Host(Order::Reveal)).is_ok_and(|(game, _)| game.is_over()) =>
                {
                    context.ask(Dialog::confirm(Topic::Host(HostAction::Reveal), host::REVEAL_AND_END.into()))
                }
                action => match self.move_of(action).and_then(|help| self.price_to_ask_about(help)) {
                    Some(price) => {
                        let question = wording::confirm_help(host::label(action), price);
                        context.ask(Dialog::warily(Topic::Host(action), question))
                    }
                    None => self.command(action, "", context)?,
                },
            },
            Input::Command(Command::Accept) => self.accept(context)?,
            Input::Host(action, rest) => self.command(action, rest.trim(), context)?,
            Input::Answered(Topic::Host(action), Answer::Chosen(at)) => {
                self.on_player(action, self.seated()[at], "", context)?
            }
            Input::Answered(Topic::Host(HostAction::Add), answer) => self.add(answer.text(0), context)?,
            Input::Answered(Topic::Host(action), _) => self.command(action, "", context)?,
            Input::Answered(Topic::Pupil(action), Answer::Chosen(at)) => {
                self.pupil_chosen(action, at, context)?
            }
            Input::Answered(Topic::HostFor(action, seat), answer) => {
                self.on_player(action, seat, answer.text(0), context)?
            }
            _ => {}
        }
        Ok(())
    }

    /// The first move that an action makes, if it asks nothing else first.
    fn move_of(&self, action: HostAction) -> Option<Move> {
        match action {
            HostAction::Undo | HostAction::Accept => self.record.undo(),
            HostAction::Skip => Some(Move::Host(Order::Skip)),
            HostAction::Reveal => Some(Move::Host(Order::Reveal)),
            HostAction::Points
            | HostAction::Add
            | HostAction::Drop
            | HostAction::Rename
            | HostAction::End => None,
        }
    }

    fn has_company(&self) -> bool {
        self.players.iter().filter(|player| player.computer.is_none()).flat_map(Player::people).count() > 1
    }

    pub(super) fn host_key(&self) -> &'static str {
        if self.has_company() { keys::HOST } else { keys::OPTIONS }
    }

    fn host_actions(&self) -> Vec<HostAction> {
        let is_useful = |action: &HostAction| match action {
            HostAction::Undo | HostAction::Reveal | HostAction::End => true,
            HostAction::Accept => self.has_refused_an_answer(),
            _ if !self.has_company() => false,
            HostAction::Points => self.game.apply(&Move::Host(Order::Points(Seat(0), 0))).is_ok(),
            HostAction::Skip | HostAction::Drop => self.seated().len() > 1,
            HostAction::Add | HostAction::Rename => true,
        };
        HostAction::iter().filter(is_useful).collect()
    }

    fn seated(&self) -> Vec<Seat> {
        self.game.seats().present().collect()
    }

    /// Whatever the command needs and `rest` lacks is asked for.
    fn command(&mut self, action: HostAction, rest: &str, context: &mut Context) -> Attempt {
        let order = match action {
            HostAction::Undo => return self.undo(context),
            HostAction::Accept => return self.accept(context),
            HostAction::Skip => Order::Skip,
            HostAction::Reveal => Order::Reveal,
            HostAction::End => Order::End,
            HostAction::Add if rest.is_empty() && self.ask_who_has_come(context) => return Ok(()),
            HostAction::Drop if self.has_pupils() && self.drop_pupil(rest, context)? => return Ok(()),
            HostAction::Add if rest.is_empty() => {
                let seats = self.game.seats();
                let away = seats
                    .all()
                    .find(|&seat| !seats.has(seat))
                    .map_or("", |seat| self.players[seat.0].name.as_str());
                context.ask(Dialog::fill(Topic::Host(action), host::label(action), &[(labels::NAME, away)]));
                return Ok(());
            }
            HostAction::Add => return self.add(rest, context),
            HostAction::Drop | HostAction::Rename | HostAction::Points if rest.is_empty() => {
                let names = self.seated().iter().map(|seat| self.players[seat.0].name.to_string()).collect();
                context.ask(Dialog::choose(Topic::Host(action), host::label(action), names));
                return Ok(());
            }
            HostAction::Drop | HostAction::Rename | HostAction::Points => {
                let (seat, rest) = host::player_and_rest(&self.players, rest)?;
                return self.on_player(action, seat, rest, context);
            }
        };
        self.play(Move::Host(order), context)
    }

    fn on_player(&mut self, action: HostAction, seat: Seat, typed: &str, context: &mut Context) -> Attempt {
        let old = self.players[seat.0].name.clone();
        let order = match action {
            HostAction::Rename | HostAction::Points if typed.is_empty() => {
                let is_a_name = action == HostAction::Rename;
                let field = if is_a_name { (labels::NAME, old.as_str()) } else { (host::POINTS, "") };
                context.ask(Dialog::fill(Topic::HostFor(action, seat), old.as_str(), &[field]));
                return Ok(());
            }
            HostAction::Rename => {
                let new =
                    Name::new(typed.strip_prefix("to ").unwrap_or(typed)).map_err(|why| why.to_string())?;
                if !new.is_same(&old) && self.players.iter().any(|player| player.name.is_same(&new)) {
                    return Err(BadName::Taken(new).to_string());
                }
                if !new.is_same(&old)
                    && let Some((day, _)) = self.record.first_try()
                    && context.data.overview.has_begun_first_try(&new, day)
                {
                    return Err(host::has_had_a_first_try(&new));
                }
                context.data.tally.rename(&old, &new);
                Order::Rename(seat, new)
            }
            HostAction::Points => {
                let allowed = Interval::new(-MOST_POINTS, MOST_POINTS).unwrap_or(Interval::WIDEST);
                Order::Points(seat, read_number(typed, allowed)?)
            }
            _ if !typed.is_empty() => {
                return Err(host::no_such_player(&format!("{old} {typed}"), &self.players));
            }
            _ => Order::Drop(seat),
        };
        self.play(Move::Host(order), context)
    }

    /// Someone who had left gets their seat and their score back.
    fn add(&mut self, typed: &str, context: &mut Context) -> Attempt {
        let order = match host::player_and_rest(&self.players, typed) {
            Ok((seat, "")) if !self.game.seats().has(seat) => Order::Return(seat),
            _ if self.has_pupils() => return self.add_pupil(typed, context),
            _ => {
                let player =
                    Occupant::parse(typed).and_then(|occupant| Player::joining(&self.players, occupant));
                dealer::arrival(&self.record, &self.game, player.map_err(|why| why.to_string())?)
            }
        };
        self.play(Move::Host(order), context)
    }

    pub(super) fn has_refused_an_answer(&self) -> bool {
        let last_move =
            self.news.iter().rfind(|event| event.seat.is_some() && games::tell(event, "").role == Role::News);
        last_move.is_some_and(|event| games::tell(event, "").is_of_a_refused_answer)
    }

    /// For a slip in spelling, or an answer that was said aloud in time. The game goes back to it, and it is
    /// given again without the slip.
    fn accept(&mut self, context: &mut Context) -> Attempt {
        let is_refused = |(_, events): (Game, Vec<Event>)| {
            events.iter().any(|event| games::tell(event, "").is_of_a_refused_answer)
        };
        let refusals: Vec<bool> = self.record.steps().map(is_refused).collect();
        let at = refusals.iter().rposition(|&is| is).filter(|_| self.has_refused_an_answer());
        let (at, phrase) = at.zip(self.game.phrases().pop()).ok_or(host::NOTHING_TO_ACCEPT)?;
        self.play(Move::Undo(refusals.len() - at), context)?;
        self.play(Move::Solve(phrase.tiles().into()), context)
    }

    fn undo(&mut self, context: &mut Context) -> Attempt {
        let pupils = self.pupils_here();
        self.play(self.record.undo().ok_or(host::NOTHING_TO_UNDO)?, context)?;
        self.mark_changes(&pupils, context);
        context.clock.stop_animating();
        let mover = match self.game.awaiting() {
            Awaiting::Player(seat) => Some(&self.players[seat.0].name),
            _ => None,
        };
        context.tell(Tone::News, host::undone(mover));
        Ok(())
    }
}
