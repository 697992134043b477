//! Reads the history on a thread of its own, one reading at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use crate::app::Reply;
use crate::store::HistoryReader;

/// Delivers a reply from another thread into a front end's event loop.
pub type Mailbox = Arc<dyn Fn(Reply) + Send + Sync>;

#[derive(Default)]
pub struct Loader {
    /// Without one, the reading is done at once.
    pub mailbox: Option<Mailbox>,
    running: Option<(JoinHandle<()>, Arc<AtomicBool>)>,
}

impl Loader {
    /// Gives the replies that are ready now.
    pub fn load(&mut self, history: HistoryReader) -> Vec<Reply> {
        let Some(mailbox) = self.mailbox.clone() else { return read(&history, |_| true) };
        if let Some((thread, is_wanted)) = self.running.take() {
            is_wanted.store(false, Ordering::Relaxed);
            let _ = thread.join();
        }
        let is_wanted = Arc::new(AtomicBool::new(true));
        let still_wanted = is_wanted.clone();
        let thread = std::thread::spawn(move || {
            let go_on = |percent| {
                mailbox(Reply::Progress(percent));
                still_wanted.load(Ordering::Relaxed)
            };
            for reply in read(&history, go_on) {
                mailbox(reply);
            }
        });
        self.running = Some((thread, is_wanted));
        Vec::new()
    }

    /// Lets a reading end, since Windows can't replace the history while it is open.
    pub fn wait(&mut self) {
        if let Some((thread, _)) = self.running.take() {
            let _ = thread.join();
        }
    }
}

fn read(history: &HistoryReader, go_on: impl FnMut(u8) -> bool) -> Vec<Reply> {
    let failed = |error| Reply::Failed(format!("The history can't be read: {error}."));
    match history.archive(go_on) {
        Ok(archive) => archive.map(Reply::Archive).into_iter().collect(),
        Err(error) => vec![Reply::Archive(Default::default()), failed(error)],
    }
}
