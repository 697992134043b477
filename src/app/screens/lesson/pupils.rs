//! The pupils of a lesson in play. They may come late or leave, and their teams stay.

use crate::app::screens::play::Play;
use crate::games::{Name, Order, Seat};
use crate::records::{Group, GroupChange, GroupRefusal};

pub struct Pupils(Vec<Member>);

/// A member of a team, by their place in it.
struct Member {
    seat: Seat,
    place: usize,
    name: Name,
    is_there: bool,
}

impl Pupils {
    pub fn of(play: &Play) -> Self {
        let present = play.game().current().taught().map(|asked| asked.present).unwrap_or_default();
        let mut members = Vec::new();
        for ((seat, team), present) in (0..).map(Seat).zip(play.players()).zip(present) {
            let named = team.members.iter().cloned().zip(present).enumerate();
            members.extend(named.map(|(place, (name, is_there))| Member { seat, place, name, is_there }));
        }
        Self(members)
    }

    /// In the order of the alphabet.
    pub fn here(&self) -> Vec<Name> {
        let here = self.0.iter().filter(|member| member.is_there);
        let mut names: Vec<Name> = here.map(|member| member.name.clone()).collect();
        names.sort_by_cached_key(Name::key);
        names
    }

    pub fn away_from(&self, class: Option<&Group>) -> Vec<Name> {
        let Some(class) = class else { return Vec::new() };
        let here = self.here();
        class.members.iter().filter(|name| !here.contains(name)).cloned().collect()
    }

    /// `None` if the name is no pupil's.
    pub fn leaving(&self, name: &Name) -> Option<Order> {
        let member = self.0.iter().find(|member| member.name == *name)?;
        Some(Order::Excuse(member.seat, member.place))
    }

    /// They join their own team, or the smallest if they have none here.
    pub fn arriving(&self, name: &Name, class: Option<&Group>, play: &Play) -> Result<Order, GroupRefusal> {
        if let Some(member) = self.0.iter().find(|member| member.name.is_same(name)) {
            if member.is_there {
                return Err(GroupRefusal::HereAlready(name.clone()));
            }
            return Ok(Order::Excuse(member.seat, member.place));
        }
        let teams = play.players();
        let own = class.and_then(|class| class.teams.iter().find(|team| team.has(name)));
        let began_as = |seat: Seat| &play.record().setup.players.get(seat.0).unwrap_or(&teams[seat.0]).name;
        let is_own = |seat| own.is_some_and(|team| team.was_called(began_as(seat)));
        let seat =
            play.game().seats().present().min_by_key(|&seat| (!is_own(seat), teams[seat.0].members.len()));
        Ok(Order::Join(seat.unwrap_or(Seat(0)), name.clone()))
    }

    /// A mark for each of the class who has come or gone since `before`.
    pub fn marks_since(&self, before: &Self, class: &Group) -> Vec<GroupChange> {
        let changed = class.members.iter().filter(|pupil| self.has(pupil) != before.has(pupil));
        changed.map(|pupil| GroupChange::Mark { pupil: pupil.clone(), is_absent: !self.has(pupil) }).collect()
    }

    fn has(&self, pupil: &Name) -> bool {
        self.0.iter().any(|member| member.is_there && member.name.is_same(pupil))
    }
}

/// A first name is enough, if only one of them has it.
pub fn called<'a>(typed: &Name, names: impl Iterator<Item = &'a Name> + Clone) -> Option<Name> {
    let mut namesakes = names.clone().filter(|name| name.key().split(' ').next() == Some(&typed.key()));
    let only = match (namesakes.next(), namesakes.next()) {
        (only, None) => only,
        _ => None,
    };
    names.into_iter().find(|name| name.is_same(typed)).or(only).cloned()
}
