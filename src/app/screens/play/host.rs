//! The host's menu. What it does goes on the record like any other move.

use strum::IntoEnumIterator;

use super::input::confirm_help;
use super::{HostAction, Play, Question};
use crate::app::games::{self, Role};
use crate::app::screens::Attempt;
use crate::app::wording::labels;
use crate::app::{Answer, Command, Context, Dialog, Input, Pause, Slash, Tone};
use crate::games::{
    Awaiting, BadName, Event, Game, Interval, Move, Name, Occupant, Order, Player, Seat, Verdict, read_number,
};
use crate::records::dealer;
use crate::text::{listed, quoted};

const MOST_POINTS: i64 = 1_000_000;

impl Play {
    pub(super) fn host(&mut self, input: Input, context: &mut Context) -> Attempt {
        self.land(context);
        // The menu stops the clock, which must not buy a longer look.
        self.pause.take_if(|pause| matches!(pause, Pause::Look(_)));
        match input {
            Input::Command(Command::Host) => self.open_the_menu(context),
            Input::Command(Command::Accept) => self.accept(context)?,
            Input::Slash(Slash { name, rest }) => {
                if let Ok(action) = name.parse() {
                    self.command(action, rest.trim(), context)?;
                }
            }
            Input::Answered(answer) => self.answered(&answer, context)?,
            _ => {}
        }
        Ok(())
    }

    /// The action that an input asks for, with what was typed for it.
    pub fn host_action_in<'a>(&self, input: &'a Input) -> Option<(HostAction, Option<&'a str>)> {
        match (input, self.asked) {
            (Input::Slash(Slash { name, rest }), _) => {
                Some((name.parse().ok()?, (!rest.is_empty()).then_some(rest)))
            }
            (&Input::Answered(Answer::Chosen(at)), Some(Question::HostMenu)) => {
                Some((self.host_actions()[at], None))
            }
            (Input::Answered(answer), Some(Question::Host(HostAction::Add))) => {
                Some((HostAction::Add, Some(answer.text(0))))
            }
            _ => None,
        }
    }

    fn open_the_menu(&mut self, context: &mut Context) {
        let actions = self.host_actions();
        let title = if self.has_company() { "Host" } else { "Options" };
        let menu = Dialog::choose(title, actions.iter().map(|action| action.label()));
        self.ask(
            Question::HostMenu,
            menu.keyed_by(actions.into_iter().map(HostAction::digit).collect()),
            context,
        );
    }

    fn answered(&mut self, answer: &Answer, context: &mut Context) -> Attempt {
        match (self.asked, answer) {
            (Some(Question::HostMenu), &Answer::Chosen(at)) => {
                let action = self.host_actions()[at];
                let Some(dialog) = self.confirmation_of(action) else {
                    return self.command(action, "", context);
                };
                self.ask(Question::Host(action), dialog, context);
                Ok(())
            }
            (Some(Question::Host(action)), &Answer::Chosen(at)) => {
                self.on_player(action, self.seated()[at], "", context)
            }
            (Some(Question::Host(HostAction::Add)), _) => self.add(answer.text(0), context),
            (Some(Question::Host(action)), _) => self.command(action, "", context),
            (Some(Question::HostFor(action, seat)), _) => {
                self.on_player(action, seat, answer.text(0), context)
            }
            _ => Ok(()),
        }
    }

    /// For an action of the menu that can't be taken back, or that has a price.
    fn confirmation_of(&self, action: HostAction) -> Option<Dialog> {
        let would_end_it =
            || self.game.apply(&Move::Host(Order::Reveal)).is_ok_and(|(game, _)| game.is_over());
        match action {
            HostAction::End => Some(Dialog::confirm("End now, with the standings as they are?".into())),
            HostAction::Reveal if would_end_it() => {
                Some(Dialog::confirm("Show the answer? That ends the game.".into()))
            }
            _ => Some(confirm_help(action.label(), self.price_to_ask_about(self.move_of(action)?)?)),
        }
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
        if self.has_company() { "host" } else { "options" }
    }

    fn host_actions(&self) -> Vec<HostAction> {
        let has_company = self.has_company();
        let is_useful = |action: &HostAction| match action {
            HostAction::Undo | HostAction::Reveal | HostAction::End => true,
            HostAction::Accept => self.has_refused_an_answer(),
            HostAction::Points => {
                has_company && self.game.apply(&Move::Host(Order::Points(Seat(0), 0))).is_ok()
            }
            HostAction::Skip if self.view().facts().asks_the_teacher => false,
            HostAction::Skip | HostAction::Drop => has_company && self.seated().len() > 1,
            HostAction::Add | HostAction::Rename => has_company,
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
            HostAction::Add if rest.is_empty() => {
                let away = self.game.seats().all().find(|&seat| !self.game.seats().has(seat));
                let offer = away.map(|seat| self.players[seat.0].name.to_string()).unwrap_or_default();
                self.ask_for_a_latecomer(&offer, context);
                return Ok(());
            }
            HostAction::Add => return self.add(rest, context),
            HostAction::Drop | HostAction::Rename | HostAction::Points if rest.is_empty() => {
                let names = self.seated().into_iter().map(|seat| &self.players[seat.0].name);
                self.ask(Question::Host(action), Dialog::choose(action.label(), names), context);
                return Ok(());
            }
            HostAction::Drop | HostAction::Rename | HostAction::Points => {
                let (seat, rest) = player_and_rest(&self.players, rest)?;
                return self.on_player(action, seat, rest, context);
            }
        };
        self.make_move(Move::Host(order), context)
    }

    fn on_player(&mut self, action: HostAction, seat: Seat, typed: &str, context: &mut Context) -> Attempt {
        let old = self.players[seat.0].name.clone();
        let order = match action {
            // That would hand a loss to another name.
            HostAction::Rename if self.record.setup.rival.is_some() => {
                return Err("A game against a rival keeps its player's name.".into());
            }
            HostAction::Rename | HostAction::Points if typed.is_empty() => {
                let is_a_name = action == HostAction::Rename;
                let field =
                    if is_a_name { (labels::NAME, old.as_str()) } else { ("Points (- takes them)", "") };
                self.ask(Question::HostFor(action, seat), Dialog::fill(old.as_str(), &[field]), context);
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
                    return Err(format!(
                        "{new} has had a first try today, so this one can't take that name."
                    ));
                }
                context.data.tally.rename(&old, &new);
                Order::Rename(seat, new)
            }
            HostAction::Points => {
                let allowed = Interval::new(-MOST_POINTS, MOST_POINTS).unwrap_or(Interval::WIDEST);
                Order::Points(seat, read_number(typed, allowed)?)
            }
            HostAction::Drop if typed.is_empty() => Order::Drop(seat),
            _ => return Err(no_such_player(&format!("{old} {typed}"), &self.players)),
        };
        self.make_move(Move::Host(order), context)
    }

    pub fn ask_for_a_latecomer(&mut self, offer: &str, context: &mut Context) {
        let dialog = Dialog::fill(HostAction::Add.label(), &[(labels::NAME, offer)]);
        self.ask(Question::Host(HostAction::Add), dialog, context);
    }

    /// The seat that the player of this name has left.
    pub fn empty_seat_of(&self, typed: &str) -> Option<Seat> {
        match player_and_rest(&self.players, typed) {
            Ok((seat, "")) if !self.game.seats().has(seat) => Some(seat),
            _ => None,
        }
    }

    /// Someone who had left gets their seat and their score back.
    fn add(&mut self, typed: &str, context: &mut Context) -> Attempt {
        let order = match self.empty_seat_of(typed) {
            Some(seat) => Order::Return(seat),
            None => {
                let player =
                    Occupant::parse(typed).and_then(|occupant| Player::joining(&self.players, occupant));
                dealer::arrival(&self.record, &self.game, player.map_err(|why| why.to_string())?)
            }
        };
        self.make_move(Move::Host(order), context)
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
        let (true, Some(at), Some(phrase)) =
            (self.has_refused_an_answer(), refusals.iter().rposition(|&is| is), self.game.phrases().pop())
        else {
            return Err("The last move was no refused answer.".into());
        };
        self.make_move(Move::Undo(refusals.len() - at), context)?;
        self.make_move(Move::Answer(phrase.tiles().into(), Verdict::Right), context)
    }

    fn undo(&mut self, context: &mut Context) -> Attempt {
        self.make_move(self.record.undo().ok_or("There is no move of a person to take back.")?, context)?;
        context.clock.stop_animating();
        let news = match self.game.awaiting() {
            Awaiting::Player(seat) if !self.view().facts().asks_the_teacher => {
                format!("Taken back: it is {}'s move.", self.players[seat.0].name)
            }
            _ => "Taken back.".into(),
        };
        context.tell(Tone::News, news);
        Ok(())
    }
}

fn no_such_player(typed: &str, players: &[Player]) -> String {
    let names = listed(players.iter().take(12).map(|player| &player.name), "and");
    format!("{} is not at the table, which has {names}.", quoted(typed))
}

/// Finds the player whose name or seat number `typed` begins with. Names can have spaces in them, so the
/// longest that fits wins.
fn player_and_rest<'a>(players: &[Player], typed: &'a str) -> Result<(Seat, &'a str), String> {
    let seat_of = |start: &str| {
        let name = Name::in_full(start.trim_matches('"')).ok()?;
        let is_called = |player: &Player| {
            player.name.is_same(&name) || player.name.without_level().eq_ignore_ascii_case(name.as_str())
        };
        let numbered = || start.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < players.len());
        players.iter().position(is_called).or_else(numbered).map(Seat)
    };
    let ends = [typed.len()].into_iter().chain(typed.rmatch_indices(' ').map(|(at, _)| at));
    let mut found =
        ends.filter_map(|end| Some((seat_of(&typed[..end])?, typed[end..].trim().trim_matches('"'))));
    found.next().ok_or_else(|| no_such_player(typed, players))
}
