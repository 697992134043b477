//! Carries out the app's effects, and replies to them.

mod browsing;
mod export;
mod loader;
mod pools;
mod session;
pub mod stdio;
mod teaching;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use color_eyre::eyre::{Result, WrapErr, eyre};
use jiff::civil::Date;
use loader::Loader;
use pools::Pools;
use rand::TryRng;
use rand::rngs::SysRng;
pub use session::{Output, Session};

use crate::advice::Advise;
use crate::app::{Reply, Task, WordsReply, WordsTask, wording};
use crate::dice::Dice;
use crate::games::plan::WordOrder;
use crate::games::teaching::MOST_WORDS;
use crate::games::{DayGame, GameCode, Rules, Tier, dealing};
use crate::phrases::packs::{self, Edition};
use crate::records::{GameId, MoveList, Origin, Outcome, Record, Setup, Source, dealer};
use crate::store::{Store, config_file};
use crate::strategy::difficulty::Difficulty;

pub struct Runtime {
    pub store: Store,
    config_path: Option<PathBuf>,
    entropy: Dice,
    pools: Pools,
    pub loader: Loader,
    /// Where browsing for a file starts.
    pub browsed: PathBuf,
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn system_entropy() -> Dice {
    let clock = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_nanos() as u64);
    Dice::new(SysRng.try_next_u64().unwrap_or_else(|_| clock()))
}

/// Writes a sentence to stderr. Unlike `eprintln!`, it doesn't panic if stderr is closed.
pub fn note(sentence: impl ToString) {
    let _ = writeln!(io::stderr(), "guesscade: {}", crate::text::tidy(&sentence.to_string()));
}

impl Runtime {
    pub fn new(store: Store, config_path: Option<PathBuf>, entropy: Dice) -> Self {
        let (pools, loader) = (Pools::default(), Loader::default());
        Self { store, config_path, entropy, pools, loader, browsed: ".".into() }
    }

    /// Reads the phrases now, so that a bad file is refused before any screen opens.
    pub fn preload(&mut self, source: &Source) -> Result<()> {
        self.pools.get(source, Edition::LATEST, Difficulty::Any, &mut self.store).map(drop)
    }

    fn perform(&mut self, task: Task) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        match task {
            Task::Deal { setup, seed } => replies.push(Reply::Opened(self.deal(*setup, seed)?.into())),
            Task::Remember(setup) => self.store.remember(*setup),
            Task::Resume(id) => {
                replies.push(Reply::Opened(self.store.resume(&id).wrap_err("Can't continue")?.into()))
            }
            Task::Discard(id) => {
                self.store.discard(&id).wrap_err("The game was not discarded")?;
                replies.push(Reply::Discarded(self.store.overview().into()));
            }
            Task::Save(mv) => self.store.save(mv),
            Task::Finish(record) => {
                if let Some(outcome) = Outcome::of(&record, || self.store.today()) {
                    self.store.finish(&outcome, &record);
                    replies.push(Reply::Counted(outcome.into(), self.store.overview().into()));
                }
            }
            Task::Refresh => {
                self.store.leave();
                replies.push(Reply::Overview(self.store.overview().into()));
            }
            Task::KeepGroup(group) => {
                let name = group.name.clone();
                self.store.keep_group(*group).wrap_err("The group was not kept")?;
                replies.push(Reply::GroupKept(name));
            }
            Task::MarkAbsent { class, pupil, is_absent } => {
                if let Some(mut group) = self.store.overview().group(Some(&class)).cloned() {
                    group.mark(pupil, is_absent, self.store.today());
                    self.store.keep_group(group).wrap_err("The absence was not kept")?;
                }
            }
            Task::Amend(amendment) => {
                self.loader.wait();
                let amended = self.store.amend(&amendment).wrap_err("The name was not changed")?;
                replies.push(Reply::Amended(amendment, amended));
            }
            Task::BeginSeason(title) => {
                let id = GameId::random(&mut self.entropy);
                self.store.begin_season(title, id).wrap_err("No season was started")?;
            }
            Task::Export { name, rows } => {
                let path =
                    export::write_csv(&self.browsed, &name, &rows).wrap_err("The file was not written")?;
                replies.push(Reply::Done(wording::class::exported(&path)));
            }
            Task::AskDate => replies.push(Reply::Today(self.store.today())),
            Task::ListPacks => replies.push(Reply::Packs(self.store.packs())),
            Task::Words(WordsTask::Browse(path)) => replies.push(Reply::Words(self.browse(&path)?)),
            Task::Words(WordsTask::OpenPack(name)) => {
                replies.push(Reply::Words(WordsReply::Pack(name.clone(), self.store.pack(&name))));
            }
            Task::Words(WordsTask::ChangePack(name, change)) => {
                let phrases = self.store.change_pack(&name, change).wrap_err("The pack was not changed")?;
                replies.push(Reply::Packs(self.store.packs()));
                replies.push(Reply::Words(WordsReply::Changed(name, phrases)));
            }
            Task::Words(WordsTask::KeepPacks(packs)) => {
                self.store.keep_packs(packs).wrap_err("No pack was added")?;
                replies.extend([Reply::Packs(self.store.packs()), Reply::Words(WordsReply::Kept)]);
            }
            Task::LoadArchive => replies = self.loader.load(self.store.history()),
            Task::LoadGames(offsets) => replies.push(Reply::Games(self.store.games_at(&offsets))),
            Task::WriteSetting(setting, config) => {
                let _lock = self.store.lock();
                config_file::write(self.config_path.as_deref(), setting, &config)
                    .wrap_err("Changed for now, but not saved")?;
            }
        }
        Ok(replies)
    }

    fn browse(&mut self, path: &Path) -> Result<WordsReply> {
        let reply = browsing::open(&self.browsed, path)?;
        if let WordsReply::Folder(folder, _) = &reply {
            self.browsed.clone_from(folder);
        }
        Ok(reply)
    }

    fn deal(&mut self, setup: Setup, seed: Option<GameCode>) -> Result<Record> {
        let mut setup = setup.settled();
        let id = GameId::random(&mut self.entropy);
        let (mut code, origin) = match (seed, &setup.players[..]) {
            (Some(code), _) => (code, Origin::Seed),
            (None, [player]) if setup.is_dealt_by_the_day() => {
                let today = self.store.today();
                let code = |day| GameCode::of_day(DayGame { game: setup.game, day });
                match setup.day.unwrap_or(today) {
                    day if day > today => {
                        return Err(eyre!(
                            "The {} of {day} is not out yet.",
                            setup.game.title().to_lowercase()
                        )
                        .suggestion("Name today or an earlier day."));
                    }
                    day if day < today || player.computer.is_some() => (code(day), Origin::Practice(day)),
                    _ => (code(today), Origin::FirstTry(today)),
                }
            }
            (None, _) if setup.needs_phrases() => {
                (GameCode::random(&mut self.entropy).of_edition(setup.phrases.edition()), Origin::Random)
            }
            (None, _) => (GameCode::random(&mut self.entropy), Origin::Random),
        };
        let mut is_open =
            |tier| tier <= self.store.overview().scores.open_tiers().highest(&setup.players[0].name);
        let is_ahead = origin == Origin::Random && setup.tier > Tier::FIRST && !is_open(setup.tier);
        let origin = if is_ahead { Origin::Ahead } else { origin };
        let due = if setup.game.teaches() { teaching::prepare(&mut setup, &mut self.store)? } else { None };
        let pool = match due {
            Some(due) => due,
            None if setup.needs_phrases() => {
                let edition = code.edition().max(setup.game.info().first_edition);
                let whole = self.pools.get(&setup.phrases, edition, setup.difficulty, &mut self.store)?;
                let (entries, pool) = (whole.len(), dealer::playable(&setup, whole)?);
                if pool.len() < entries {
                    self.store.notices().add(wording::words_left_out(entries - pool.len()));
                }
                pool
            }
            None => Vec::new(),
        };
        let boards = dealer::boards(&setup, pool.len())?;
        if boards > pool.len() && !pool.is_empty() && !setup.phrases.is_known() {
            self.store.notices().add(wording::boards_will_repeat(pool.len(), boards));
        }
        if setup.game.teaches() && boards == MOST_WORDS && pool.len() > boards {
            self.store.notices().add(wording::class::only_some_words(boards, pool.len()));
        }
        let is_shuffled =
            origin == Origin::Random && !setup.game.teaches() && setup.plan.order == WordOrder::Shuffled;
        if is_shuffled && boards > 0 && !setup.phrases.is_known() {
            code = self.store.change_played(|played| dealing::avoid_repeats(&code, boards, &pool, played));
        }
        if origin == Origin::Random {
            code = dealer::with_a_fair_start(code, &setup);
        }
        let deal = dealer::deal(&setup, &code, &pool)?;
        let list = matches!(setup.phrases, Source::File(_)).then(|| packs::fingerprint(&pool));
        let record =
            Record { id, code, origin, rules: Rules::LATEST, setup, deal, moves: MoveList::default(), list };
        self.store.begin(record).wrap_err("Today's first try can't go on here")
    }
}
