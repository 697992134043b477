//! Carries out the app's effects, and replies to them.

mod browsing;
mod dealing;
mod export;
mod loader;
mod pools;
mod session;
pub mod stdio;
mod teaching;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use loader::Loader;
use pools::Pools;
use rand::TryRng;
use rand::rngs::SysRng;
pub use session::{Output, Session};

use crate::app::{Reply, Task};
use crate::games::{Dice, GameCode, Move, Order};
use crate::records::{GameId, Source};
use crate::store::{Store, config_file};
use crate::strategy::difficulty::Difficulty;

pub struct Runtime {
    pub store: Store,
    config_path: Option<PathBuf>,
    entropy: Dice,
    pools: Pools,
    pub loader: Loader,
    /// The folder that was listed last. A path that is typed starts from it.
    pub browsed: PathBuf,
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// How long it is until that day is over.
pub fn time_left_of(day: Date) -> Option<Duration> {
    let now = jiff::ZonedDateTime::now();
    let midnight = day.tomorrow().and_then(|next| next.to_zoned_datetime(now.time_zone().clone())).ok()?;
    Some(now.duration_until(&midnight).try_into().unwrap_or_default())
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
        self.pools.get(source, Difficulty::Any, &mut self.store).map(drop)
    }

    fn perform(&mut self, task: Task) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        match task {
            Task::Deal { setup, seed, remembered } => {
                replies.push(Reply::Opened(self.start(*setup, seed)?.into()));
                if let Some(last) = remembered {
                    self.store.remember(*last);
                }
            }
            Task::Resume(id) => {
                let record = self.store.resume(&id).wrap_err("Can't continue")?;
                replies.push(Reply::Opened(self.go_on_with(record).into()))
            }
            Task::Discard(id) => {
                self.store.discard(&id).wrap_err("The game was not discarded")?;
                replies.push(Reply::Discarded(self.store.overview().into()));
            }
            Task::Forfeit(id) => {
                let mut record = self.store.resume(&id).wrap_err("The game was not discarded")?;
                record.moves.push(Move::Host(Order::End));
                self.store.save(Move::Host(Order::End));
                self.store.finish(record);
                replies.push(Reply::Discarded(self.store.overview().into()));
            }
            Task::Save(mv) => self.store.save(mv),
            Task::Finish(record) => {
                if let Some(game) = self.store.finish(*record) {
                    replies.push(Reply::Counted(game.into(), self.store.overview().into()));
                }
            }
            Task::Refresh => {
                self.store.leave();
                replies.push(Reply::Overview(self.store.overview().into()));
            }
            Task::ChangeGroup(order) => {
                let code = GameCode::random(&mut self.entropy);
                let turnover = self.store.change_group(&order, &code).wrap_err("The change was not kept")?;
                replies.push(Reply::Overview(self.store.overview().into()));
                replies.push(Reply::GroupChanged(order, turnover));
            }
            Task::Amend(change) => {
                self.loader.wait();
                let amended = self.store.amend(&change).wrap_err("No name was changed")?;
                replies
                    .extend([Reply::Overview(self.store.overview().into()), Reply::Amended(change, amended)]);
            }
            Task::BeginSeason(title) => {
                let id = GameId::random(&mut self.entropy);
                self.store.begin_season(title, id).wrap_err("No season was started")?;
                replies.push(Reply::Overview(self.store.overview().into()));
            }
            Task::LoadMemories => {
                let memories = self.store.memories(|taught| taught.class().is_some());
                let memories = self.store.notices().read(memories).unwrap_or_default();
                replies.extend([Reply::Today(self.store.today()), Reply::Memories(memories)]);
            }
            Task::DeleteLesson(id) => {
                self.loader.wait();
                self.store.delete_lesson(&id).wrap_err("The lesson was not deleted")?;
                replies.push(Reply::Overview(self.store.overview().into()));
            }
            Task::Export(markbook) => {
                let folder = self.last_folder();
                let news = export::write(&folder, &markbook).wrap_err("Nothing was exported")?;
                replies.push(Reply::Done(news));
            }
            Task::AskDate => replies.push(Reply::Today(self.store.today())),
            Task::ListPacks => replies.push(self.packs()),
            Task::Words(task) => replies = self.perform_for_words(task)?,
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
}
