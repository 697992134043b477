//! Starting a game. The rules of the deal are in `records::dealer`, and this fetches what they need.

use color_eyre::eyre::{Result, WrapErr, eyre};

use super::{Runtime, teaching};
use crate::games::dealing::avoid_repeats;
use crate::games::{GameCode, GameKind};
use crate::phrases::Phrase;
use crate::records::{GameId, Origin, Record, Setup, dealer};
use crate::store::advice::Advise;
use crate::text::grouped;

impl Runtime {
    /// A class is changed only once its game has begun, so a deal that fails leaves it as it was.
    pub(super) fn start(&mut self, mut setup: Setup, seed: Option<GameCode>) -> Result<Record> {
        let Some(order) = teaching::order_for(&mut setup) else { return self.deal(setup, seed) };
        let code = seed.clone().unwrap_or_else(|| GameCode::random(&mut self.entropy));
        setup.players = teaching::call_the_roll(&order, &code, &mut self.store)?;
        let record = self.deal(setup, seed)?;
        if let Err(why) = self.store.change_group(&order, &code) {
            self.store.notices().add(format!("The class's teams and last list were not kept: {why}."));
        }
        Ok(record)
    }

    fn deal(&mut self, setup: Setup, seed: Option<GameCode>) -> Result<Record> {
        let mut setup = setup.settled();
        let id = GameId::random(&mut self.entropy);
        let (mut code, origin) = self.code_for(&setup, seed)?;
        let pool = self.pool_for(&mut setup)?;
        let boards = dealer::boards(&setup, pool.len())?;
        if let Some(shortfall) = dealer::shortfall(&setup, boards, pool.len()) {
            self.store.notices().add(shortfall);
        }
        if boards > 0 && dealer::avoids_repeats(&setup, origin) {
            code = self.store.change_played(|played| avoid_repeats(&code, boards, &pool, played));
        }
        let record = dealer::new_record(id, code, origin, setup, &pool)?;
        self.store.begin(record).wrap_err("Today's first try can't go on here")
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

    fn pool_for(&mut self, setup: &mut Setup) -> Result<Vec<Phrase>> {
        if setup.game == GameKind::Lesson
            && let Some(due) = teaching::prepare(setup, &mut self.store)?
        {
            return Ok(due);
        }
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
