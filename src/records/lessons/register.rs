//! The pupils of a lesson in play. They may come late or leave, and their teams stay.

use jiff::civil::Date;

use crate::games::{Game, Move, Name, Order, Player, Rules, Seat};
use crate::records::{Group, GroupChange, GroupRefusal, MemberId, Record};

pub struct Register {
    members: Vec<Member>,
    seats: Vec<Table>,
}

struct Member {
    seat: Seat,
    /// Their place in their team. A pupil who has a seat of their own has none.
    place: Option<usize>,
    name: Name,
    is_excused: bool,
    is_there: bool,
}

/// One seat of the game.
struct Table {
    team: Option<MemberId>,
    player: Player,
}

impl Register {
    pub fn of(record: &Record, game: &Game) -> Self {
        let present = game.current().taught().map(|asked| asked.present).unwrap_or_default();
        let (mut members, mut seats) = (Vec::new(), Vec::new());
        for ((seat, player), present) in (0..).map(Seat).zip(record.players()).zip(present) {
            for (place, name) in player.people().iter().enumerate() {
                let went_with_the_team = !game.seats().has(seat) && game.seats().rules() >= Rules::Third;
                let is_excused = present.get(place) == Some(&false) || went_with_the_team;
                let is_there = game.seats().has(seat) && !is_excused;
                let place = (!player.members.is_empty()).then_some(place);
                members.push(Member { seat, place, name: name.clone(), is_excused, is_there });
            }
            seats.push(Table { team: record.setup.roll.as_ref().and_then(|roll| roll.team(seat)), player });
        }
        Self { members, seats }
    }

    fn member(&self, name: &Name) -> Option<&Member> {
        self.members.iter().find(|member| member.name.is_same(name))
    }

    fn has(&self, name: &Name) -> bool {
        self.member(name).is_some_and(|member| member.is_there)
    }

    pub(super) fn has_at(&self, seat: Seat, place: usize) -> bool {
        self.members
            .iter()
            .filter(|member| member.seat == seat)
            .nth(place)
            .is_some_and(|member| member.is_there)
    }

    /// In the order of the alphabet.
    pub fn here(&self) -> Vec<Name> {
        let here = self.members.iter().filter(|member| member.is_there);
        let mut names: Vec<Name> = here.map(|member| member.name.clone()).collect();
        names.sort_by_cached_key(Name::key);
        names
    }

    pub fn away_from(&self, class: Option<&Group>) -> Vec<Name> {
        class.into_iter().flat_map(Group::names).filter(|name| !self.has(name)).collect()
    }

    /// `None` unless a pupil of that name is there.
    pub fn leaving(&self, name: &Name) -> Option<Order> {
        let Member { seat, place, .. } = *self.member(name).filter(|member| member.is_there)?;
        Some(place.map_or(Order::Drop(seat), |place| Order::Excuse(seat, place)))
    }

    /// They join their own team, or the smallest if they have none here.
    pub fn arriving(&self, name: &Name, class: Option<&Group>) -> Result<Order, GroupRefusal> {
        match self.member(name) {
            Some(Member { is_there: true, .. }) => Err(GroupRefusal::HereAlready(name.clone())),
            Some(&Member { seat, place: Some(place), is_excused: true, .. }) => {
                Ok(Order::Excuse(seat, place))
            }
            Some(member) => Ok(Order::Return(member.seat)),
            None if self.members.iter().all(|member| member.place.is_none()) => {
                Ok(Order::Add { player: Player::new(name.clone(), None), secret: 0 })
            }
            None => {
                let own = class.and_then(|class| class.team_of(class.pupil_called(name)?.id));
                let is_own = |table: &Table| {
                    own.is_some_and(|own| table.team == Some(own.id) || table.player.name.is_same(&own.name))
                };
                let teams =
                    (0..).map(Seat).zip(&self.seats).filter(|(_, table)| !table.player.members.is_empty());
                let team = teams.min_by_key(|(_, table)| (!is_own(table), table.player.members.len()));
                Ok(Order::Join(team.map_or(Seat(0), |(seat, _)| seat), name.clone()))
            }
        }
    }

    /// What the class should hear of: who has come or gone since `before`, and which team has a new name.
    pub fn changes_since(&self, before: &Self, class: &Group) -> Vec<GroupChange> {
        let moved = class.pupils.iter().filter(|pupil| self.has(&pupil.name) != before.has(&pupil.name));
        let marks =
            moved.map(|pupil| GroupChange::Mark { pupil: pupil.id, is_absent: !self.has(&pupil.name) });
        let renamed =
            self.seats.iter().zip(&before.seats).filter(|(now, then)| now.player.name != then.player.name);
        let names = renamed.filter_map(|(now, _)| {
            Some(GroupChange::RenameTeam { team: now.team?, name: now.player.name.clone() })
        });
        marks.chain(names).collect()
    }
}

/// The moves with which a lesson that was left goes on: the day, and then who has come and who has gone.
pub fn on_going_on(record: &Record, class: Option<&Group>, today: Date) -> Vec<Move> {
    let Some(mut game) = record.replay() else { return Vec::new() };
    let Some(asked) = game.current().taught() else { return Vec::new() };
    let mut moves = vec![Move::Day(today, asked.words.len())];
    let Some(class) = class else { return moves };

    let register = Register::of(record, &game);
    let is_whole = record.setup.roll.as_ref().is_none_or(|roll| roll.is_whole);
    let is_here = |name: &Name| class.pupil_called(name).map(|pupil| !pupil.is_absent(Some(today)));
    let coming =
        register.away_from(Some(class)).into_iter().filter(|name| is_whole && is_here(name) == Some(true));
    // A guest stays, and someone who has been taken out of the class does not.
    let was_a_pupil =
        |name: &Name| is_whole && record.setup.players.iter().any(|it| it.people().contains(name));
    let going = register.here().into_iter().filter(|name| !is_here(name).unwrap_or(!was_a_pupil(name)));

    let mut record = record.clone();
    // The last team can't leave, so those who come go first.
    for (name, is_coming) in coming.map(|name| (name, true)).chain(going.map(|name| (name, false))) {
        let now = Register::of(&record, &game);
        let order = if is_coming { now.arriving(&name, Some(class)).ok() } else { now.leaving(&name) };
        if let Some(mv) = order.map(Move::Host)
            && let Ok((next, _)) = game.apply(&mv)
        {
            game = next;
            record.moves.push(mv.clone());
            moves.push(mv);
        }
    }
    moves
}
