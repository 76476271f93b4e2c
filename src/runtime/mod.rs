//! Runs the application on a board: its threads, its clock and its effects.
//!
//! One thread updates and draws, and never waits for anything but the panel. The camera, the
//! buttons, the scanner and the disk each have a thread that talks to it through one inbox.

mod buttons;
pub mod checkup;
mod chores;
mod display;
mod feed;
mod handheld;
mod health;
pub mod journal;
mod message;
mod options;
mod remote;
mod sim;
pub mod standstill;
mod store;
mod timing;
mod worker;

pub use handheld::Handheld;
pub use message::{Scanned, Snapshot, Until};
pub use options::Options;
pub use remote::{Remote, Stopped};
pub use sim::{Script, SimError, Simulator, Step};
pub use store::Store;
pub use timing::Timing;
pub use worker::{MakeScanner, Scanning};

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle};

/// A named thread that is joined when dropped. Whatever tells it to end must be dropped first.
struct Thread(Option<JoinHandle<()>>);

impl Thread {
    fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> std::io::Result<Self> {
        Ok(Self(Some(thread::Builder::new().name(name.into()).spawn(work)?)))
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        // A panic has been logged by its hook already.
        drop(self.0.take().map(JoinHandle::join));
    }
}

/// Runs something that may panic, and gives the panic's words. The caller must throw away
/// whatever the work was changing.
fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        words.unwrap_or("no reason given").to_owned()
    })
}
