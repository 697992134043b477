//! Makes a chosen step of `disk` fail, on this thread alone.

use std::cell::Cell;
use std::io;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Once,
    /// This step and all later ones fail, which leaves the disk as a kill would.
    ForGood,
    /// These two count the reads, and the others the writes.
    ReadOnce,
    ReadsForGood,
}

impl Fault {
    pub const ALL: [Self; 4] = [Self::Once, Self::ForGood, Self::ReadOnce, Self::ReadsForGood];

    fn is_of_reads(self) -> bool {
        matches!(self, Self::ReadOnce | Self::ReadsForGood)
    }
}

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static PLANNED: Cell<Option<(Fault, usize)>> = const { Cell::new(None) };
}

/// Also says whether `work` came as far as that step.
pub fn failing<T>(fault: Fault, step: usize, work: impl FnOnce() -> T) -> (T, bool) {
    STEPS.set(0);
    PLANNED.set(Some((fault, step)));
    let result = work();
    PLANNED.set(None);
    (result, STEPS.get() > step)
}

pub fn may_go_on() -> io::Result<()> {
    take_a_step(false, io::ErrorKind::StorageFull)
}

pub fn may_read() -> io::Result<()> {
    take_a_step(true, io::ErrorKind::Other)
}

fn take_a_step(is_a_read: bool, error: io::ErrorKind) -> io::Result<()> {
    let Some((fault, at)) = PLANNED.get().filter(|(fault, _)| fault.is_of_reads() == is_a_read) else {
        return Ok(());
    };
    let step = STEPS.replace(STEPS.get() + 1);
    let is_lasting = matches!(fault, Fault::ForGood | Fault::ReadsForGood);
    if step == at || (step > at && is_lasting) { Err(error.into()) } else { Ok(()) }
}

/// The write before a fault is a short one, so that the fault falls in the middle of a line.
pub fn may_write(bytes: &[u8]) -> io::Result<&[u8]> {
    may_go_on()?;
    let is_last = PLANNED.get().is_some_and(|(fault, at)| !fault.is_of_reads() && at == STEPS.get());
    Ok(if is_last { &bytes[..bytes.len().div_ceil(2)] } else { bytes })
}

/// Holds every test to the rule of Windows, where the system shows which files are open.
pub fn may_rename(from: &Path, to: &Path) -> io::Result<()> {
    let descriptors = Path::new("/proc/self/fd").read_dir().into_iter().flatten().flatten();
    let mut open = descriptors.filter_map(|descriptor| descriptor.path().read_link().ok());
    assert_eq!(open.find(|path| path == from || path == to), None, "an open file is renamed");
    may_go_on()
}
