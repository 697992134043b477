//! A game that is over, and all that its results tell.

use super::{ShareLine, wording};
use crate::games::board::Board;
use crate::games::{Choices, Event, Game, Name, Player, Seat};
use crate::records::report::Word;
use crate::records::{Record, RollCall, Setup, Standing, counts_for};
use crate::text::listed;

#[derive(Clone, Debug)]
pub struct Ending {
    pub record: Record,
    pub game: Game,
    /// In seat order, with any guest.
    pub players: Vec<Player>,
    pub standings: Vec<Standing>,
    pub last_event: Option<Event>,
}

impl Ending {
    pub fn new(record: Record, game: Game, last_event: Option<Event>) -> Self {
        let players = record.players_and_guest(&game);
        Self { standings: Standing::all(&players, game.series()), players, record, game, last_event }
    }

    pub fn is_alone(&self) -> bool {
        self.standings.len() == 1
    }

    /// A paragraph about each player.
    pub fn for_each_player(&self, paragraph: impl Fn(Seat, &Name) -> String) -> Vec<(Seat, String)> {
        self.game.seats().all().map(|seat| (seat, paragraph(seat, self.name(seat)))).collect()
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.players[seat.0].name
    }

    /// A team that nobody is left in stays whole, so that it is still a team.
    fn without_those_away(&self, seat: Seat) -> Player {
        let player = self.players[seat.0].clone();
        let Some(asked) = self.game.current().taught() else { return player };
        let here = player.members.iter().zip(&asked.present[seat.0]).filter(|(_, is_there)| **is_there);
        let members: Vec<Name> = here.map(|(name, _)| name.clone()).collect();
        if members.is_empty() { player } else { Player { members, ..player } }
    }

    /// A host's phrase is no secret now, and a name that was removed can't play on.
    pub fn can_be_played_again(&self) -> bool {
        !self.record.setup.phrases.is_known()
            && !self.players.iter().flat_map(Player::names).any(Name::is_removed)
    }

    /// Who is at the table now, if the host has changed that. A class is seated from its own list.
    pub fn changed_table(&self) -> Vec<Player> {
        let (setup, players) = (&self.record.setup, self.next_setup().players);
        let is_changed =
            !players.iter().map(|one| &one.name).eq(self.record.players().iter().map(|one| &one.name));
        let is_a_class = setup.group.is_some() || players.iter().any(|player| !player.members.is_empty());
        if is_changed && !is_a_class && self.can_be_played_again() { players } else { Vec::new() }
    }

    /// The same again, for whoever is at the table now, or the tier that has just opened.
    pub fn next_setup(&self) -> Setup {
        let (setup, staying) = (self.record.setup.clone(), self.game.seats().present());
        let mut players: Vec<Player> = staying.map(|seat| self.without_those_away(seat)).collect();
        if players.len() < self.game.seats().count() {
            let badges = Player::badges(&self.players);
            for (player, seat) in players.iter_mut().zip(self.game.seats().present()) {
                player.badge = Some(badges[seat.0]);
            }
        }
        let is_enough = setup.game.info().seats.contains(&players.len());
        let tier = counts_for(&self.record, &self.game).opens.unwrap_or(setup.choices.tier);
        Setup {
            players: if is_enough { players } else { self.record.players() },
            choices: Choices { tier, ..setup.choices },
            is_of_the_day: false,
            roll_call: setup.roll.as_ref().filter(|roll| roll.is_whole).map(|_| RollCall::default()),
            ..setup
        }
    }
}

/// What the results say. Each game starts from [`Summary::usual`], and changes what it has words for.
#[derive(Clone, Debug)]
pub struct Summary {
    pub headline: String,
    /// In big letters, unless there is a board to show.
    pub banner: (String, Mood),
    /// The last one, with its answer and its clue.
    pub board: Option<Board>,
    pub last_event: Mention,
    /// Praise or teasing.
    pub verdict: Option<&'static str>,
    /// A secret that the result does not show by itself.
    pub revelation: Option<String>,
    /// What plain mode adds to each player's rank and score, in seat order.
    pub details: Vec<String>,
    /// At a party, one for each seat.
    pub awards: Vec<Award>,
    /// The players who did badly. They get no confetti, even if their score enters an empty top 10.
    pub poor: Vec<Seat>,
    /// The words that were played, the hardest first.
    pub report: Vec<Word>,
    /// Lines to paste to friends. Those of a game of the day get its date and the streak around them.
    pub share: Vec<ShareLine>,
}

impl Summary {
    /// `is_poor` judges a player by their score. Coming last is poor in any game.
    pub fn usual(ending: &Ending, is_poor: impl Fn(Seat, u32) -> bool) -> Self {
        let (standings, winners) = (&ending.standings, ending.game.series().winners());
        let last = standings.iter().map(|standing| standing.rank).max().filter(|&last| last > 1);
        let is_poor =
            |seat: &Seat| Some(standings[seat.0].rank) == last || is_poor(*seat, standings[seat.0].score);
        Self {
            headline: headline(ending, &winners),
            banner: match winners[..] {
                [] => ("No winner".into(), Mood::Quiet),
                [winner] => (format!("{} wins", ending.name(winner).without_level()), Mood::WonBy(winner)),
                _ => (wording::TIE.into(), Mood::Triumph),
            },
            board: ending.game.series().summary().and_then(|round| round.view().board().cloned()),
            last_event: Mention::InASmallWindow,
            verdict: None,
            revelation: match winners[..] {
                [winner] => wording::team(&ending.players[winner.0]),
                _ => None,
            },
            details: Vec::new(),
            awards: Vec::new(),
            poor: ending.game.seats().all().filter(is_poor).collect(),
            report: Vec::new(),
            share: Vec::new(),
        }
    }
}

fn headline(ending: &Ending, winners: &[Seat]) -> String {
    const MOST_NAMED: usize = 4;
    let first = &ending.standings[winners.first().map_or(0, |seat| seat.0)];
    let (name, best) = (&first.name, wording::score(ending.record.setup.game, first.score));
    let names = winners.iter().map(|&seat| ending.name(seat));
    if ending.is_alone() {
        return format!("{name}, you scored {best}.");
    }
    match winners.len() {
        0 => "The game ended without a winner.".into(),
        1 => format!("{name} wins with {best}!"),
        2..=MOST_NAMED => format!("A tie! {} share the win with {best}.", listed(names, "and")),
        many => format!("A tie! {many} players share the win with {best}."),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub title: &'static str,
    /// What earned it. It follows the player's name.
    pub deed: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Mood {
    Triumph,
    Good,
    Bad,
    Quiet,
    WonBy(Seat),
}

/// When the results repeat the last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Never,
    /// A larger window shows it in a picture or in the table.
    InASmallWindow,
    Always,
}
