//! What is stored of a class and its words, as a lesson needs it.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::Runtime;
use crate::app::wording;
use crate::games::teaching::{MOST_WORDS, WordChoice};
use crate::games::{GameCode, GameKind, Player};
use crate::phrases::Phrase;
use crate::phrases::packs::{PackName, Sides};
use crate::records::lessons::{self, Learner, Memory};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, Record, Setup, Source, dealer};
use crate::store::StoreError;
use crate::store::advice::Advise;
use crate::text::grouped;

pub const UNREAD: &str = "The class can't be read";

/// What a game for a whole class changes of that class. Playing again does not deal its teams again.
pub fn order_for(setup: &mut Setup) -> Option<GroupOrder> {
    let teams = setup.roll_call.as_mut()?.teams.take();
    Some(GroupOrder::new(
        setup.group.clone()?,
        teams.map_or(GroupChange::DealTeamsIfNeeded, GroupChange::Teams),
    ))
}

/// What a lesson is dealt from.
pub struct Material {
    pub pool: Vec<Phrase>,
    pub memory: Memory,
    /// The one list that is taught, if there is one.
    pub list: Option<PackName>,
}

impl Runtime {
    /// The class as it will be once the order is carried out, and those who are there today.
    pub(super) fn call_the_roll(
        &mut self,
        order: &GroupOrder,
        code: &GameCode,
    ) -> Result<(Group, Vec<Player>)> {
        let (mut groups, today) = (self.store.groups().wrap_err(UNREAD)?, self.store.today());
        let class = groups
            .obey(order, today, code)
            .and_then(|_| groups.called(&order.group).ok_or(GroupRefusal::NoGroup(order.group.clone())));
        let class = class.map_err(StoreError::Group).wrap_err("The lesson can't start")?;
        let seated = class.seated(Some(today));
        if seated.is_empty() {
            return Err(eyre!("Everyone in the class is marked as absent today."));
        }
        Ok((class.clone(), seated))
    }

    /// Also settles who goes first, and what the two sides of the words are called.
    pub(super) fn prepare_a_lesson(&mut self, setup: &mut Setup, class: Option<&Group>) -> Result<Material> {
        let choice = setup.choices.teaching.words;
        let learner = Learner::of(class.map(|class| class.id), setup.players.iter().flat_map(Player::people));
        if learner.is_none() && choice != WordChoice::List {
            let why = "A review is for one class or one person, since each has a memory of their own.";
            return Err(eyre!(why).suggestion("Name one with --group NAME or --player NAME."));
        }
        // Nothing may be kept for a lesson that can't start.
        dealer::boards(setup, 0)?;
        let (mut pool, mut list) = (Vec::new(), None);
        if choice != WordChoice::Review {
            pool = self.pools.get(&setup.phrases, setup.difficulty, &mut self.store)?;
            list = self.list_of(&setup.phrases);
        }
        let memory = match learner.map(|learner| self.store.memory_of(learner)) {
            Some(read) if choice == WordChoice::Review => read.wrap_err("What was taught can't be read")?,
            Some(read) => self.store.notices().read(read).unwrap_or_default(),
            None => Memory::default(),
        };
        let mut lists = Vec::from_iter(list.clone());
        if choice == WordChoice::Review {
            if memory.due.is_empty() {
                return Err(eyre!(wording::nothing_due(&memory)));
            }
            pool = memory.words.iter().map(|word| word.phrase.clone()).collect();
            lists = memory.words.iter().flat_map(|word| word.lists.clone()).collect();
        } else if pool.len() > MOST_WORDS && list.as_ref().is_some_and(|list| !list.is_bundled()) {
            let words = grouped(pool.len() as i64);
            self.store.notices().add(format!("The list has {words} words, so it takes several lessons."));
        }
        setup.sides = self.sides_of(lists);
        if let Some(class) = class {
            setup.choices.teaching.term = class.habits.teaching.term;
            setup.choices.teaching.opener = memory.lessons.len() % setup.players.len().max(1);
            for team in &mut setup.players {
                memory.line_up(team, class);
            }
        }
        Ok(Material { pool, memory, list })
    }

    /// A file is kept as a list, since a review takes its words from the lists.
    fn list_of(&mut self, source: &Source) -> Option<PackName> {
        let file = match source {
            Source::Packs(names) if names.len() == 1 => return names.first().cloned(),
            Source::File(file) => file,
            _ => return None,
        };
        let name = file.list_name().or(PackName::new("words"))?;
        match self.store.keep_file(&name, self.pools.last_file()?.clone()) {
            Ok((name, turnover)) => {
                if turnover.is_new() || turnover.replaces() {
                    self.store.notices().add(wording::pack_kept(&name, turnover));
                }
                Some(name)
            }
            Err(why) => {
                self.store
                    .notices()
                    .add(format!("The file was not kept as a list, so no review will ask it: {why}."));
                None
            }
        }
    }

    /// If all the lists have the same.
    fn sides_of(&mut self, mut lists: Vec<PackName>) -> Option<Sides> {
        lists.sort();
        lists.dedup();
        let mut sides = lists.iter().map(|name| self.store.whole_pack(name).ok()?.sides);
        let first = sides.next()??;
        sides.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }

    /// A lesson goes on with whoever is there today.
    pub(super) fn go_on_with(&mut self, mut record: Record) -> Record {
        if record.setup.game != GameKind::Lesson {
            return record;
        }
        let groups = self.store.groups();
        let groups = self.store.notices().read(groups).unwrap_or_default();
        let class = record.setup.class_id().and_then(|id| groups.with_id(id));
        for mv in lessons::on_going_on(&record, class, self.store.today()) {
            record.moves.push(mv.clone());
            self.store.save(mv);
        }
        record
    }
}
