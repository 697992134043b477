//! Starting a game. The rules of the deal are in `records::dealer`, and this fetches what they need.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::Runtime;
use super::teaching::{self, Material};
use crate::games::dealing::avoid_repeats;
use crate::games::{GameCode, GameKind, Move};
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::records::lessons::Memory;
use crate::records::{GameId, Group, GroupChange, Groups, Origin, Record, Roll, Setup, dealer};
use crate::store::advice::Advise;
use crate::text::grouped;

impl Runtime {
    /// A class is changed only once its game has begun, so a deal that fails leaves it as it was.
    pub(super) fn start(&mut self, setup: Setup, seed: Option<GameCode>) -> Result<Record> {
        let mut setup = setup.settled();
        let Some(mut order) = teaching::order_for(&mut setup) else {
            let groups = if setup.group.is_some() { self.store.groups() } else { Ok(Groups::default()) };
            let groups = groups.wrap_err(teaching::UNREAD)?;
            let class = setup.group.as_ref().and_then(|name| groups.called(name));
            return self.deal(setup, class, seed).map(|(record, _)| record);
        };
        let code = seed.clone().unwrap_or_else(|| GameCode::random(&mut self.entropy));
        let (class, players) = self.call_the_roll(&order, &code)?;
        let (record, list) = self.deal(Setup { players, ..setup }, Some(&class), seed)?;
        order.changes.extend(list.map(GroupChange::LastList));
        if let Err(why) = self.store.change_group(&order, &code) {
            self.store.notices().add(format!("The class's teams and last list were not kept: {why}."));
        }
        Ok(record)
    }

    /// Also gives the list of a lesson.
    fn deal(
        &mut self,
        mut setup: Setup,
        class: Option<&Group>,
        seed: Option<GameCode>,
    ) -> Result<(Record, Option<PackName>)> {
        let id = GameId::random(&mut self.entropy);
        let (mut code, origin) = self.code_for(&setup, seed)?;
        let Material { pool, memory, list } = if setup.game == GameKind::Lesson {
            self.prepare_a_lesson(&mut setup, class)?
        } else {
            Material { pool: self.pool_for(&setup)?, memory: Memory::default(), list: None }
        };
        // Only now is each team in the order in which it answers.
        setup.roll = class.map(|class| Roll::of(class, &setup.players, setup.roll_call.is_some()));
        let boards = dealer::boards(&setup, pool.len())?;
        if let Some(shortfall) = dealer::shortfall(&setup, boards, pool.len()) {
            self.store.notices().add(shortfall);
        }
        if boards > 0 && dealer::avoids_repeats(&setup, origin) {
            code = self.store.change_played(|played| avoid_repeats(&code, boards, &pool, played));
        }
        let mut record = dealer::new_record(id, code, origin, setup, &pool, &memory)?;
        if record.setup.game == GameKind::Lesson {
            record.moves.push(Move::Day(self.store.today(), 0));
        }
        Ok((self.store.begin(record).wrap_err("Today's first try can't go on here")?, list))
    }

    fn code_for(&mut self, setup: &Setup, seed: Option<GameCode>) -> Result<(GameCode, Origin)> {
        if let Some(code) = seed {
            return Ok((code, Origin::Seed));
        }
        if setup.is_dealt_by_the_day() && setup.players.len() == 1 {
            let dealt = dealer::of_the_day(setup, self.store.today());
            return dealt.map_err(|why| eyre!(why).suggestion("Name today or an earlier day."));
        }
        let origin = dealer::origin_at_random(setup, || self.store.overview().scores.tiers);
        Ok((GameCode::random(&mut self.entropy), origin))
    }

    fn pool_for(&mut self, setup: &Setup) -> Result<Vec<Phrase>> {
        if !setup.needs_phrases() {
            return Ok(Vec::new());
        }
        let whole = self.pools.get(&setup.phrases, setup.difficulty, &mut self.store)?;
        let entries = whole.len();
        let pool = dealer::playable(setup, whole)?;
        if pool.len() < entries {
            let left_out = grouped((entries - pool.len()) as i64);
            self.store.notices().add(format!(
                "Only single words of 3 to 9 letters are played, which leaves out {left_out} of the list."
            ));
        }
        Ok(pool)
    }
}
