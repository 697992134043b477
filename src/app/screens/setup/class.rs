//! A class in setup: pasted or chosen, less whoever is absent, and perhaps dealt into teams.

use super::{Change, SeatRow, SetupForm};
use crate::app::screens::Attempt;
use crate::app::wording::{self, labels};
use crate::app::{Context, Dialog, SetupRow, Task, Tone, Topic};
use crate::games::{GameCode, Name, Player};
use crate::reading::{self, Subject};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, USUAL_TEAMS, dealer};

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub members: Vec<Name>,
    /// Beside the members.
    pub absent: Vec<bool>,
    /// Without teams, each member has a seat.
    pub teams: Option<usize>,
}

impl Class {
    /// The group as it sat last time.
    pub(super) fn as_seated(group: Option<&Group>, players: &[Player]) -> Self {
        let members = group.map(|group| group.members.clone()).unwrap_or_default();
        let seated = players.iter().flat_map(|player| player.names());
        let absent = members.iter().map(|name| !seated.clone().any(|other| other.is_same(name))).collect();
        let teams = players.iter().filter(|player| !player.members.is_empty()).count();
        Self { members, absent, teams: (teams > 0).then_some(teams) }
    }

    pub fn present(&self) -> Vec<Name> {
        let present = self.members.iter().zip(&self.absent).filter(|(_, is_absent)| !**is_absent);
        present.map(|(name, _)| name.clone()).collect()
    }
}

impl SetupForm {
    pub(super) fn paste_class(&mut self, list: &str, context: &mut Context) -> Attempt {
        if list.len() as u64 > Subject::Names.most_bytes() {
            return Err(wording::words::paste_too_large(Subject::Names));
        }
        let found =
            reading::names::likeliest(list.as_bytes()).map_err(|why| wording::words::refusal(&why))?;
        self.load_class(None, found.items, context);
        let news = wording::class_pasted(self.class.members.len(), self.class.teams, found.skipped.first());
        context.tell(Tone::Advice, news);
        Ok(())
    }

    fn load_class(&mut self, name: Option<Name>, members: Vec<Name>, context: &Context) {
        self.draft.group = name;
        self.class = Class { absent: vec![false; members.len()], members, teams: None };
        self.seat_class(context);
    }

    pub(super) fn mark_absent(&mut self, absent: Vec<bool>, context: &Context) {
        self.class.absent = absent;
        self.seat_class(context);
    }

    fn seat_class(&mut self, context: &Context) {
        let present = self.class.present();
        if present.len() > self.seats.len() {
            self.class.teams.get_or_insert(USUAL_TEAMS);
        }
        let players = match self.class.teams {
            Some(teams) => {
                // The teams differ from day to day, and stay as they are while the form is open.
                let code = GameCode::new(&context.data.overview.history.bytes.to_string());
                dealer::teams(teams.min(present.len()), present, &code)
            }
            None => present.into_iter().map(|name| Player::new(name, None)).collect(),
        };
        self.set_seated(players.len());
        let rows = players.into_iter().map(SeatRow::from).chain(std::iter::repeat_with(SeatRow::default));
        self.seats = rows.take(self.seats.len()).collect();
    }

    pub(super) fn change_class(&mut self, row: SetupRow, change: Change, context: &mut Context) -> Attempt {
        let (groups, class) = (&context.data.overview.groups.present, &self.class);
        match (row, change) {
            (SetupRow::Group, _) if groups.is_empty() => return Err(wording::NO_GROUPS.into()),
            (SetupRow::Group, _) => {
                let names: Vec<Option<&Name>> =
                    [None].into_iter().chain(groups.iter().map(|group| Some(&group.name))).collect();
                let name = match change {
                    Change::Step(command) => command.next_of(&names, &self.draft.group.as_ref()).cloned(),
                    Change::To(typed) => {
                        Some(wording::group_called(typed, groups).map_err(|why| why.join(" "))?.name.clone())
                    }
                };
                let group = groups.iter().find(|group| Some(&group.name) == name.as_ref());
                self.load_class(name, group.map(|group| group.members.clone()).unwrap_or_default(), context);
            }
            (SetupRow::Absent, Change::Step(_)) => {
                let ticks =
                    class.members.iter().map(Name::to_string).zip(class.absent.iter().copied()).collect();
                context.ask(Dialog::tick(Topic::Setup(row), wording::TICK_ABSENT, ticks));
            }
            (SetupRow::Absent, Change::To(typed)) => {
                let absent: Vec<Name> = typed.split(',').filter_map(|name| Name::new(name).ok()).collect();
                let is_among = |names: &[Name], name: &Name| names.iter().any(|other| other.is_same(name));
                if let Some(unknown) = absent.iter().find(|name| !is_among(&class.members, name)) {
                    return Err(wording::not_in_class(unknown));
                }
                let ticks = class.members.iter().map(|member| is_among(&absent, member)).collect();
                self.mark_absent(ticks, context);
            }
            (SetupRow::Teams, _) => {
                let most = self.seats.len().min(class.present().len());
                let alone = (class.present().len() <= self.seats.len()).then_some(None);
                let counts: Vec<Option<usize>> = alone.into_iter().chain((2..=most).map(Some)).collect();
                self.class.teams = match change {
                    Change::Step(command) => command.next_of(&counts, &class.teams),
                    Change::To(typed) => Some(typed.parse().ok())
                        .filter(|teams| counts.contains(teams))
                        .ok_or_else(|| wording::teams_allowed(most))?,
                };
                self.seat_class(context);
            }
            (_, Change::Step(_)) => {
                let offer = self.draft.group.as_ref().map_or("", Name::as_str);
                context.ask(Dialog::fill(Topic::Setup(row), wording::KEEP_GROUP, &[(labels::NAME, offer)]));
            }
            (_, Change::To(typed)) => {
                let name = Name::new(typed).map_err(|why| why.to_string())?;
                let create = GroupChange::Create(class.members.clone());
                if groups.iter().any(|group| group.name.is_same(&name) && create.check(group).is_err()) {
                    return Err(wording::class::refused(&GroupRefusal::GroupIsTaken(name)));
                }
                context.request(Task::ChangeGroup(GroupOrder::new(name, create)));
            }
        }
        Ok(())
    }
}
