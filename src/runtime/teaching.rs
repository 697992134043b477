//! What is stored of a class, as a lesson needs it: who is there, who goes first, and the words that are due.

use color_eyre::eyre::{Result, WrapErr, eyre};

use crate::games::teaching::WordChoice;
use crate::games::{GameCode, Name, Player};
use crate::phrases::Phrase;
use crate::records::memory::Memory;
use crate::records::taught::Learner;
use crate::records::{GroupChange, GroupOrder, GroupRefusal, Setup, Source};
use crate::store::advice::Advise;
use crate::store::{Store, StoreError};

const UNREAD: &str = "The class can't be read";

/// What a game for a whole class changes of that class. Playing again does not deal its teams again.
pub fn order_for(setup: &mut Setup) -> Option<GroupOrder> {
    let teams = setup.roll_call.as_mut()?.teams.take();
    let mut changes = vec![teams.map_or(GroupChange::DealTeamsIfNeeded, GroupChange::Teams)];
    if let (Source::Packs(lists), WordChoice::List) = (&setup.phrases, setup.choices.teaching.words)
        && let [list] = &lists[..]
    {
        changes.push(GroupChange::LastList(list.clone()));
    }
    Some(GroupOrder { group: setup.group.clone()?, changes })
}

/// Those who are there today, as they will sit once the order is carried out.
pub fn call_the_roll(order: &GroupOrder, code: &GameCode, store: &mut Store) -> Result<Vec<Player>> {
    let (mut groups, today) = (store.groups().wrap_err(UNREAD)?, store.today());
    let class = groups
        .obey(order, today, code)
        .and_then(|_| groups.called(&order.group).ok_or(GroupRefusal::NoGroup(order.group.clone())));
    let seated = class.map_err(StoreError::Group).wrap_err("The lesson can't start")?.seated(today);
    if seated.is_empty() {
        Err(eyre!("Everyone in the class is marked as absent today."))
    } else {
        Ok(seated)
    }
}

/// Gives the words of a review, the worst first, and `None` if a list is to be taught.
pub fn prepare(setup: &mut Setup, store: &mut Store) -> Result<Option<Vec<Phrase>>> {
    let is_a_review = setup.choices.teaching.words == WordChoice::Review;
    let people: Vec<&Name> = setup.players.iter().flat_map(Player::people).collect();
    if !is_a_review && setup.group.is_none() {
        return Ok(None);
    }
    let Some(learner) = Learner::of(setup.group.as_ref(), &people) else {
        let why = "A review is for one class or one person, since each has a memory of their own.";
        return Err(eyre!(why).suggestion("Name one with --group NAME or --player NAME."));
    };
    let archive = match store.history().archive(|_| true) {
        Err(_) if !is_a_review => None,
        read => read.wrap_err("The history can't be read")?,
    };
    let memory = archive.and_then(|mut archive| archive.memories.remove(&learner)).unwrap_or_default();

    let term = match &setup.group {
        Some(name) => {
            store.groups().wrap_err(UNREAD)?.called(name).map_or(0, |class| class.habits.teaching.term)
        }
        None => 0,
    };
    setup.choices.teaching.term = term;
    setup.choices.teaching.opener = memory.sittings.len() % setup.players.len().max(1);
    for team in &mut setup.players {
        memory.line_up(team, term);
    }
    if !is_a_review {
        return Ok(None);
    }
    let due = memory.due_on(store.today());
    if due.is_empty() { Err(eyre!(nothing_due(&memory))) } else { Ok(Some(due)) }
}

fn nothing_due(memory: &Memory) -> String {
    match memory.next_due() {
        Some(day) => format!("No word is due for review until {day}."),
        None => "No word is due for review, since none has been taught yet.".into(),
    }
}
