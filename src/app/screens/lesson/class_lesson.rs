//! A lesson for a class, or for teams of pupils. It is the play screen, but its host adds and drops pupils, and not seats.

use super::sentences;
use crate::app::screens::play::{HostAction, Play};
use crate::app::screens::{Attempt, Component, Go, Handled, Screen, results_of};
use crate::app::speech::{Meaning, Speech};
use crate::app::wording::Section;
use crate::app::{Answer, Binding, Context, Data, Dialog, Happening, Input, Moment, Task, Tone, games};
use crate::games::{GameKind, Move, Name, Occupant, Order, View};
use crate::records::lessons::Register;
use crate::records::{Group, GroupOrder};
use crate::text::listed;

#[derive(Clone, Debug)]
pub struct ClassLesson {
    pub play: Play,
    /// What the open dialog is for, if it is not one of the play screen's.
    asked: Option<HostAction>,
}

impl ClassLesson {
    pub fn is_needed_for(play: &Play) -> bool {
        let setup = &play.record().setup;
        let has_pupils = setup.group.is_some() || play.players().iter().any(|team| !team.members.is_empty());
        setup.game == GameKind::Lesson && has_pupils
    }

    pub fn open(play: Play, context: &mut Context) -> Screen {
        if play.opens_with_its_teams() && context.feedback.flash.is_none() {
            context.tell(Tone::Advice, "Is someone away? Start, and then leave them out with F2.".into());
        }
        Screen::ClassLesson(Self { play, asked: None }.into())
    }

    fn class<'a>(&self, data: &'a Data) -> Option<&'a Group> {
        data.overview.class_of(&self.play.record().setup)
    }

    fn pupils(&self) -> Register {
        Register::of(self.play.record(), self.play.game())
    }

    /// Returns whether the action was about a pupil. If not, it is left to the play screen.
    fn host(
        &mut self,
        action: HostAction,
        typed: Option<&str>,
        context: &mut Context,
    ) -> Result<bool, String> {
        match (action, typed) {
            (HostAction::Add, None) => Ok(self.ask_who_has_come(context)),
            (HostAction::Add, Some(team)) if self.play.empty_seat_of(team).is_some() => Ok(false),
            (HostAction::Add, Some(typed)) if matches!(Occupant::parse(typed), Ok(Occupant::Computer(_))) => {
                Err("A computer can't join a class.".into())
            }
            (HostAction::Add, Some(typed)) => self.add(typed, context).map(|()| true),
            (HostAction::Drop, _) => match Name::in_full(typed.unwrap_or_default()) {
                Ok(typed) => self.excuse(&typed, context),
                Err(_) => {
                    self.ask_who_leaves(context);
                    Ok(true)
                }
            },
            _ => Ok(false),
        }
    }

    /// Returns whether anyone is away to choose from.
    fn ask_who_has_come(&mut self, context: &mut Context) -> bool {
        let away = self.pupils().away_from(self.class(context.data));
        if away.is_empty() {
            return false;
        }
        let names = away.iter().map(Name::as_str).chain(["Someone else"]);
        context.ask(Dialog::choose(HostAction::Add.label(), names).searchable());
        self.asked = Some(HostAction::Add);
        true
    }

    fn ask_who_leaves(&mut self, context: &mut Context) {
        let (here, play) = (self.pupils().here(), self.play.view());
        // It is usually by being called on that a pupil turns out to be away.
        let called_on = match play.view {
            View::Lesson(view) => games::lesson::pupil(view, view.seats.turn(), &play),
            _ => None,
        };
        let at = here.iter().position(|name| Some(name) == called_on).unwrap_or(0);
        context.ask(Dialog::choose(HostAction::Drop.label(), here).searchable().starting_at(at));
        self.asked = Some(HostAction::Drop);
    }

    fn answered(&mut self, action: HostAction, answer: &Answer, context: &mut Context) -> Attempt {
        match (action, answer) {
            (HostAction::Drop, &Answer::Chosen(at)) => {
                self.excuse(&self.pupils().here()[at], context).map(drop)
            }
            (_, &Answer::Chosen(at)) => match self.pupils().away_from(self.class(context.data)).get(at) {
                Some(name) => self.add(name.as_str(), context),
                None => {
                    self.play.ask_for_a_latecomer("", context);
                    Ok(())
                }
            },
            _ => Ok(()),
        }
    }

    /// Returns false if the name is no pupil's.
    fn excuse(&mut self, typed: &Name, context: &mut Context) -> Result<bool, String> {
        let pupils = self.pupils();
        let Some(name) = called(typed, &pupils.here())? else { return Ok(false) };
        let Some(order) = pupils.leaving(&name) else { return Ok(false) };
        self.play.make_move(Move::Host(order), context)?;
        context.tell(Tone::News, format!("{name} is away for the rest of the day."));
        Ok(true)
    }

    fn add(&mut self, typed: &str, context: &mut Context) -> Attempt {
        let typed = Name::in_full(typed).map_err(|why| why.to_string())?;
        let (pupils, group) = (self.pupils(), self.class(context.data));
        let name = called(&typed, &pupils.away_from(group))?.unwrap_or(typed);
        let order = pupils.arriving(&name, group).map_err(|why| sentences::refused(&why))?;
        let is_a_guest = group.is_some_and(|class| !class.has(&name));
        let is_back = matches!(order, Order::Excuse(..));
        self.play.make_move(Move::Host(order), context)?;
        if is_back {
            context.tell(Tone::News, format!("{name} is back."));
        } else if is_a_guest {
            context.tell(
                Tone::News,
                format!("{name} joins as a guest. To keep their marks, add them in Pupils."),
            );
        }
        Ok(())
    }

    /// Its next lesson goes by who has come or gone today, and by what its teams are now called.
    fn mark_the_register(&self, before: &Register, context: &mut Context) {
        let Some(class) = self.class(context.data) else { return };
        let order =
            GroupOrder { group: class.name.clone(), changes: self.pupils().changes_since(before, class) };
        if !order.changes.is_empty() {
            context.request(Task::ChangeGroup(order));
        }
    }
}

impl Component for ClassLesson {
    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let before = self.pupils();
        if let (Some(action), Input::Answered(answer)) = (self.asked.take(), &input) {
            self.answered(action, answer, context)?;
        } else {
            let Some((action, typed)) = self.play.host_action_in(&input) else {
                return self.play.handle(input, context);
            };
            if !self.host(action, typed, context)? {
                let go = self.play.handle(input, context);
                // An undo may bring a pupil back.
                self.mark_the_register(&before, context);
                return go;
            }
        }
        self.mark_the_register(&before, context);
        Ok(results_of(&self.play, context).unwrap_or(Go::Stay))
    }

    fn bindings(&self, data: &Data) -> Vec<Binding> {
        self.play.bindings(data)
    }

    fn speech(&self, data: &Data) -> Speech {
        self.play.speech(data)
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        self.play.read(line, data)
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        self.play.help(data)
    }

    fn next_tick(&self, data: &Data, now: Moment) -> Option<Moment> {
        self.play.next_tick(data, now)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        self.play.react(happening, context)
    }
}

/// A first name is enough, if only one of them has it.
fn called(typed: &Name, names: &[Name]) -> Result<Option<Name>, String> {
    if let Some(name) = names.iter().find(|name| name.is_same(typed)) {
        return Ok(Some(name.clone()));
    }
    let namesakes: Vec<&Name> =
        names.iter().filter(|name| name.key().split(' ').next() == Some(&typed.key())).collect();
    match namesakes[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.clone())),
        _ => Err(format!("Which one: {}?", listed(namesakes, "or"))),
    }
}
