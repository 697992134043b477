//! Pupils who come late or leave, in a game that teaches teams. The teams themselves stay.

use super::Play;
use crate::app::screens::Attempt;
use crate::app::wording::{class, host, labels};
use crate::app::{Context, Dialog, HostAction, Task, Tone, Topic, games};
use crate::games::{GameKind, Move, Name, Order, Seat, View};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal};

/// A member of a team, by their place in it.
struct Member {
    seat: Seat,
    place: usize,
    name: Name,
    is_there: bool,
}

/// A first name is enough, if only one of them has it.
fn called<'a>(typed: &Name, names: impl Iterator<Item = &'a Name> + Clone) -> Option<Name> {
    let mut namesakes = names.clone().filter(|name| name.key().split(' ').next() == Some(&typed.key()));
    let only = namesakes.next().filter(|_| namesakes.next().is_none());
    names.into_iter().find(|name| name.is_same(typed)).or(only).cloned()
}

impl Play {
    pub(super) fn has_pupils(&self) -> bool {
        self.record.setup.game == GameKind::Lesson
            && self.players.iter().any(|player| !player.members.is_empty())
    }

    fn members(&self) -> Vec<Member> {
        let present = self.game.current().taught().map(|asked| asked.present).unwrap_or_default();
        let mut members = Vec::new();
        for ((seat, team), present) in (0..).map(Seat).zip(&self.players).zip(present) {
            let named = team.members.iter().cloned().zip(present).enumerate();
            members.extend(named.map(|(place, (name, is_there))| Member { seat, place, name, is_there }));
        }
        members
    }

    fn class<'a>(&self, context: &'a Context) -> Option<&'a Group> {
        context.data.overview.group(self.record.setup.group.as_ref()).filter(|_| self.has_pupils())
    }

    /// In the order of the alphabet.
    pub(super) fn pupils_here(&self) -> Vec<Name> {
        let here = self.members().into_iter().filter(|member| member.is_there);
        let mut names: Vec<Name> = here.map(|member| member.name).collect();
        names.sort_by_cached_key(Name::key);
        names
    }

    fn pupils_away(&self, context: &Context) -> Vec<Name> {
        let (here, roster) =
            (self.pupils_here(), self.class(context).into_iter().flat_map(|class| &class.members));
        roster.filter(|name| !here.contains(name)).cloned().collect()
    }

    /// Returns whether anyone is away to choose from.
    pub(super) fn ask_who_has_come(&self, context: &mut Context) -> bool {
        let away = self.pupils_away(context);
        if !away.is_empty() {
            let names = away.iter().map(Name::to_string).chain([class::SOMEONE_ELSE.into()]).collect();
            context.ask(
                Dialog::choose(Topic::Pupil(HostAction::Add), host::label(HostAction::Add), names)
                    .searchable(),
            );
        }
        !away.is_empty()
    }

    pub(super) fn pupil_chosen(&mut self, action: HostAction, at: usize, context: &mut Context) -> Attempt {
        match (action, self.pupils_away(context).get(at)) {
            (HostAction::Add, Some(name)) => return self.add_pupil(name.as_str(), context),
            (HostAction::Add, None) => {
                context.ask(Dialog::fill(Topic::Host(action), host::label(action), &[(labels::NAME, "")]))
            }
            _ => _ = self.drop_pupil(self.pupils_here()[at].as_str(), context)?,
        }
        Ok(())
    }

    /// Without a name it asks for one. Returns false if the name is no pupil's.
    pub(super) fn drop_pupil(&mut self, typed: &str, context: &mut Context) -> Result<bool, String> {
        let here = self.pupils_here();
        let Ok(typed) = Name::new(typed) else {
            let names = here.iter().map(Name::to_string).collect();
            let dialog = Dialog::choose(Topic::Pupil(HostAction::Drop), host::label(HostAction::Drop), names);
            // It is usually by being called on that a pupil turns out to be away.
            let play = self.view();
            let called_on = match play.view {
                View::Lesson(view) => games::lesson::pupil(view, view.seats.turn(), &play),
                _ => None,
            };
            let at = here.iter().position(|name| Some(name) == called_on);
            context.ask(dialog.searchable().starting_at(at.unwrap_or(0)));
            return Ok(true);
        };
        let name = called(&typed, here.iter());
        let Some(member) = self.members().into_iter().find(|member| Some(&member.name) == name.as_ref())
        else {
            return Ok(false);
        };
        self.play(Move::Host(Order::Excuse(member.seat, member.place)), context)?;
        self.mark_changes(&here, context);
        context.tell(Tone::News, class::has_left(&member.name));
        Ok(true)
    }

    /// They join their own team, or the smallest if they have none here.
    pub(super) fn add_pupil(&mut self, typed: &str, context: &mut Context) -> Attempt {
        let typed = Name::new(typed).map_err(|why| why.to_string())?;
        let name = called(&typed, self.pupils_away(context).iter()).unwrap_or(typed);
        let own = self.class(context).and_then(|class| class.teams.iter().find(|team| team.has(&name)));
        let order = match self.members().into_iter().find(|member| member.name.is_same(&name)) {
            Some(Member { is_there: true, .. }) => {
                return Err(class::refused(&GroupRefusal::HereAlready(name)));
            }
            Some(Member { seat, place, .. }) => Order::Excuse(seat, place),
            None => {
                let began_as =
                    |seat: Seat| &self.record.setup.players.get(seat.0).unwrap_or(&self.players[seat.0]).name;
                let is_own = |seat| own.is_some_and(|team| team.was_called(began_as(seat)));
                let seat = self
                    .game
                    .seats()
                    .present()
                    .min_by_key(|&seat| (!is_own(seat), self.players[seat.0].members.len()));
                Order::Join(seat.unwrap_or(Seat(0)), name.clone())
            }
        };
        let (before, is_back) = (self.pupils_here(), matches!(order, Order::Excuse(..)));
        self.play(Move::Host(order), context)?;
        self.mark_changes(&before, context);
        if is_back {
            context.tell(Tone::News, class::is_back(&name));
        }
        Ok(())
    }

    /// Tells the class who has come or gone, since its next lesson today goes by that too.
    pub(super) fn mark_changes(&self, before: &[Name], context: &mut Context) {
        let Some(class) = self.class(context).cloned() else { return };
        let now = self.pupils_here();
        let is_among = |names: &[Name], pupil: &Name| names.iter().any(|name| name.is_same(pupil));
        let mark = |pupil: Name| {
            let is_absent = !is_among(&now, &pupil);
            (is_absent == is_among(before, &pupil)).then_some(GroupChange::Mark { pupil, is_absent })
        };
        let changes: Vec<GroupChange> = class.members.into_iter().filter_map(mark).collect();
        if !changes.is_empty() {
            context.request(Task::ChangeGroup(GroupOrder { group: class.name, changes }));
        }
    }
}
