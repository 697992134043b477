//! A class in setup: chosen or pasted, and perhaps dealt into teams. Lesson is where a class is changed.

use super::{Change, SeatRow, SetupForm, SetupRow, sentences};
use crate::app::screens::Attempt;
use crate::app::{Context, Data, Tone, wording};
use crate::games::{GameCode, Name, Player};
use crate::records::{Group, USUAL_TEAMS, dealer, options};

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// Those who are there today.
    pub members: Vec<Name>,
    /// Without teams, each member has a seat.
    pub teams: Option<usize>,
    /// They are used as long as that many teams play.
    own_teams: Vec<Player>,
}

impl Class {
    fn of(group: &Group, data: &Data) -> Self {
        // The date is known whenever someone has been marked absent.
        let mut seated = group.seated(data.today);
        let members = seated.iter().flat_map(Player::people).cloned().collect();
        seated.retain(|player| !player.members.is_empty());
        Self { members, teams: (seated.len() > 1).then_some(seated.len()), own_teams: seated }
    }
}

impl SetupForm {
    /// The class is seated as it is today, in as many teams as last time.
    pub(super) fn seat_last_class(&mut self, teams: usize, data: &Data) {
        match data.overview.group(self.draft.group.as_ref()) {
            Some(group) if options::CLASS.has_a_row_in(self.game()) && self.seats.len() > 1 => {
                self.class = Class { teams: (teams > 0).then_some(teams), ..Class::of(group, data) };
                self.seat_class(data);
            }
            _ => self.draft.group = None,
        }
    }

    pub(super) fn is_a_class_list(&self, pasted: &str) -> bool {
        options::CLASS.is_for(self.game())
            && pasted.trim().contains(['\n', '\r'])
            && self.focus != SetupRow::Host
    }

    pub(super) fn take_class(&mut self, members: Vec<Name>, context: &mut Context) {
        self.draft.group = None;
        self.class = Class { members, ..Class::default() };
        self.seat_class(context.data);
        context.tell(Tone::Advice, sentences::class_pasted(self.class.members.len(), self.class.teams));
    }

    pub(super) fn choose_class(&mut self, change: Change, data: &Data) -> Attempt {
        let groups = &data.overview.groups.present;
        let group = match change {
            Change::Step(command) => {
                let choices: Vec<Option<&Group>> =
                    [None].into_iter().chain(groups.iter().map(Some)).collect();
                command.next_of(&choices, &data.overview.group(self.draft.group.as_ref()))
            }
            Change::To(typed) => Some(wording::group_called(typed, groups).map_err(|why| why.join(" "))?),
        };
        self.draft.group = group.map(|group| group.name.clone());
        self.class = group.map(|group| Class::of(group, data)).unwrap_or_default();
        self.seat_class(data);
        Ok(())
    }

    pub(super) fn choose_teams(&mut self, change: Change, data: &Data) -> Attempt {
        let members = self.class.members.len();
        let most = self.seats.len().min(members);
        let alone = (members <= self.seats.len()).then_some(None);
        let counts: Vec<Option<usize>> = alone.into_iter().chain((2..=most).map(Some)).collect();
        self.class.teams = match change {
            Change::Step(command) => command.next_of(&counts, &self.class.teams),
            Change::To(typed) if counts.contains(&typed.parse().ok()) => typed.parse().ok(),
            Change::To(_) => return Err(format!("Choose from 2 to {most} teams.")),
        };
        self.seat_class(data);
        Ok(())
    }

    fn seat_class(&mut self, data: &Data) {
        let Class { members, teams, own_teams } = &mut self.class;
        if members.len() > self.seats.len() {
            teams.get_or_insert(USUAL_TEAMS);
        }
        *teams = teams.map(|teams| teams.min(self.seats.len()).min(members.len()));
        let players = match *teams {
            Some(teams) if teams == own_teams.len() => own_teams.clone(),
            Some(teams) => {
                // The teams differ from game to game, and stay as they are while the form is open.
                let code = GameCode::new(&data.overview.history.bytes.to_string());
                dealer::teams(teams, members.clone(), &code)
            }
            None => members.iter().map(|name| Player::new(name.clone(), None)).collect(),
        };
        self.set_seated(players.len());
        let rows = players.into_iter().map(SeatRow::from).chain(std::iter::repeat_with(SeatRow::default));
        self.seats = rows.take(self.seats.len()).collect();
    }
}
