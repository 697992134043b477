//! What a class's history adds to a game that teaches: who goes first, and the words that are due.

use color_eyre::eyre::{Result, WrapErr, eyre};

use crate::advice::Advise;
use crate::app::wording::class;
use crate::games::teaching::WordChoice;
use crate::games::{Name, Player};
use crate::phrases::Phrase;
use crate::records::Setup;
use crate::records::taught::Learner;
use crate::store::Store;

/// Gives the words of a review, the worst first, and `None` if a list is to be taught.
pub fn prepare(setup: &mut Setup, store: &mut Store) -> Result<Option<Vec<Phrase>>> {
    let is_a_review = setup.teaching.words == WordChoice::Review;
    let people: Vec<&Name> = setup.players.iter().flat_map(Player::people).collect();
    let learner = Learner::of(setup.group.as_ref(), &people).filter(|_| is_a_review || setup.group.is_some());
    let Some(learner) = learner else {
        return match is_a_review {
            true => {
                Err(eyre!(class::NOBODY_TO_REVIEW).suggestion("Name one with --group NAME or --player NAME."))
            }
            false => Ok(None),
        };
    };
    let archive = match store.history().archive(|_| true) {
        Err(_) if !is_a_review => None,
        read => read.wrap_err("The history can't be read")?,
    };
    let memory = archive.and_then(|mut archive| archive.memories.remove(&learner)).unwrap_or_default();

    let term = store.overview().group(setup.group.as_ref()).map_or(0, |group| group.habits.teaching.term);
    (setup.teaching.term, setup.teaching.opener) = (term, memory.sittings.len() % setup.players.len().max(1));
    setup.players.iter_mut().for_each(|team| memory.line_up(team, term));

    match is_a_review.then(|| memory.due_on(store.today())) {
        Some(due) if due.is_empty() => Err(eyre!(class::nothing_due(&memory))),
        due => Ok(due),
    }
}
