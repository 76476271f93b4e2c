//! The scanner's thread. A job that fails, panics or hangs costs that job alone.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::message::Message;
use super::{Timing, contain};
use crate::app::{Examples, Job, JobId, Outcome};
use crate::scan::{Aim, Scan, ScanError, Scanner};
use crate::vision::Frame;

/// A hung thread cannot be killed, only left behind. Past this many, jobs fail until one ends.
const MOST_THREADS: usize = 3;
/// The scanner warms up in the first lull between jobs after this long, so that a press at the start never waits for it.
const WARM_UP_AFTER: Duration = Duration::from_secs(2);
const LULL: Duration = Duration::from_millis(10);

/// What the handheld asks of a [`Scanner`], so that tests can put something else in its place.
pub trait Scanning {
    fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError>;

    fn watch(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        self.scan(frame)
    }

    fn aim(&mut self, _frame: &Frame) -> Aim {
        Aim::default()
    }

    fn forget(&mut self) {}

    /// Loads whatever only some scans need.
    fn warm_up(&mut self) {}

    /// Called before each job, with a flag that is raised if the job is cancelled.
    fn heed(&mut self, _cancelled: Arc<AtomicBool>) {}
}

impl Scanning for Scanner {
    fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        Scanner::scan(self, frame)
    }

    fn watch(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        Scanner::watch(self, frame)
    }

    fn aim(&mut self, frame: &Frame) -> Aim {
        Scanner::aim(self, frame)
    }

    fn forget(&mut self) {
        Scanner::forget(self);
    }

    fn warm_up(&mut self) {
        // A failure comes up again with the first scan that needs it.
        drop(Scanner::warm_up(self));
    }

    fn heed(&mut self, cancelled: Arc<AtomicBool>) {
        Scanner::heed(self, cancelled);
    }
}

/// Makes a scanner: at the start, and again after one has panicked or hung.
pub type MakeScanner = Arc<dyn Fn() -> Result<Box<dyn Scanning>, ScanError> + Send + Sync>;

/// Raised once nobody wants a job's answer.
type Cancelled = Arc<AtomicBool>;

enum Task {
    Job(JobId, Job, Cancelled),
    Forget,
}

pub struct Worker {
    make: MakeScanner,
    timing: Timing,
    outbox: Sender<Message>,
    /// Each living thread holds a clone.
    threads: Arc<()>,
    /// The way to the current thread, which ends when this is dropped.
    tasks: Option<Sender<Task>>,
    /// Tasks are handed over one job at a time, so that none is lost with a hung thread.
    waiting: VecDeque<Task>,
    running: Option<(JobId, Instant, Cancelled)>,
}

impl Worker {
    pub fn start(make: MakeScanner, timing: Timing, outbox: Sender<Message>) -> io::Result<Self> {
        let threads = Arc::default();
        let mut worker = Self { make, timing, outbox, threads, tasks: None, waiting: VecDeque::new(), running: None };
        worker.tasks = Some(worker.spawn()?);
        Ok(worker)
    }

    pub fn submit(&mut self, id: JobId, job: Job) {
        self.waiting.push_back(Task::Job(id, job, Cancelled::default()));
        self.advance();
    }

    /// Drops a job that is waiting, or tells a running one to stop.
    pub fn cancel(&mut self, id: JobId) {
        self.waiting.retain(|task| !matches!(task, Task::Job(waiting, ..) if *waiting == id));
        if let Some((_, _, cancelled)) = self.running.as_ref().filter(|running| running.0 == id) {
            cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn forget(&mut self) {
        self.waiting.push_back(Task::Forget);
        self.advance();
    }

    /// Notes a job's answer. Returns false if the job had been given up or cancelled.
    pub fn finished(&mut self, id: JobId) -> bool {
        let current = self.running.take_if(|running| running.0 == id);
        self.advance();
        current.is_some_and(|(_, _, cancelled)| !cancelled.load(Ordering::Relaxed))
    }

    /// Gives up a job that has run too long, along with its thread.
    pub fn overdue(&mut self) -> Option<JobId> {
        let (id, _, cancelled) = self.running.take_if(|running| running.1.elapsed() > self.timing.job_limit)?;
        cancelled.store(true, Ordering::Relaxed);
        self.tasks = None;
        self.advance();
        Some(id)
    }

    fn advance(&mut self) {
        while self.running.is_none()
            && let Some(task) = self.waiting.pop_front()
        {
            if let Task::Job(id, _, cancelled) = &task {
                self.running = Some((*id, Instant::now(), cancelled.clone()));
            }
            if self.tasks.is_none() && Arc::strong_count(&self.threads) <= MOST_THREADS {
                self.tasks = self.spawn().ok();
            }
            // A job that no thread takes becomes overdue in its turn.
            drop(self.tasks.as_ref().map(|tasks| tasks.send(task)));
        }
    }

    /// The thread is never joined, since a stop must not wait for a scan.
    fn spawn(&self) -> io::Result<Sender<Task>> {
        let (tasks, received) = mpsc::channel();
        let (make, timing, outbox, alive) = (self.make.clone(), self.timing, self.outbox.clone(), self.threads.clone());
        std::thread::Builder::new().name("scanner".into()).spawn(move || {
            work(&make, timing, &received, &outbox);
            drop(alive);
        })?;
        Ok(tasks)
    }
}

fn work(make: &MakeScanner, timing: Timing, tasks: &Receiver<Task>, outbox: &Sender<Message>) {
    // Loaded now, so that the first press does not wait for it. A failure comes up again with the first job.
    let mut scanner = contain(|| make().ok()).ok().flatten();
    let mut warm_at = Some(Instant::now() + WARM_UP_AFTER);
    loop {
        let task = match warm_at.map(|at| tasks.recv_timeout(at.saturating_duration_since(Instant::now()).max(LULL))) {
            Some(Err(RecvTimeoutError::Timeout)) => {
                warm_at = None;
                drop(scanner.take_if(|scanner| contain(|| scanner.warm_up()).is_err()));
                continue;
            }
            Some(task) => task.ok(),
            None => tasks.recv().ok(),
        };
        let Some(task) = task else { return };
        match task {
            Task::Forget => drop(scanner.take_if(|scanner| contain(|| scanner.forget()).is_err())),
            Task::Job(id, job, cancelled) => {
                let (outcome, failed) = match contain(|| run(job, cancelled, &mut scanner, make)) {
                    Ok(Ok(outcome)) => (outcome, false),
                    Ok(Err(error)) => (Outcome::Failed(error.to_string()), !matches!(error, ScanError::Cancelled)),
                    Err(panic) => (Outcome::Failed(format!("the scanner crashed: {panic}")), true),
                };
                drop(outbox.send(Message::Done(id, outcome)));
                if failed {
                    // Its state may be broken. The pause keeps a lasting fault from flooding the journal.
                    scanner = None;
                    std::thread::sleep(timing.retry);
                }
            }
        }
    }
}

fn run(
    job: Job,
    cancelled: Cancelled,
    scanner: &mut Option<Box<dyn Scanning>>,
    make: &MakeScanner,
) -> Result<Outcome, ScanError> {
    // It may have waited here for the model to load.
    if cancelled.load(Ordering::Relaxed) {
        return Err(ScanError::Cancelled);
    }
    Ok(match job {
        Job::Aim(frame) => Outcome::Aim(loaded(scanner, make, cancelled)?.aim(&frame)),
        Job::Watch(frame) => Outcome::Scan(Box::new(loaded(scanner, make, cancelled)?.watch(&frame)?)),
        Job::Scan(frame) => Outcome::Scan(Box::new(loaded(scanner, make, cancelled)?.scan(&frame)?)),
        Job::Generate(recipe) => Outcome::Puzzle(recipe.make()),
        Job::Hint(position) => Outcome::Hint(position.next_steps()),
        Job::Explain(position, cell) => Outcome::Explanation(Box::new(position.explain(cell))),
        Job::Examples(technique) => Outcome::Examples(Examples::find(technique).map(Box::new)),
    })
}

fn loaded<'a>(
    scanner: &'a mut Option<Box<dyn Scanning>>,
    make: &MakeScanner,
    cancelled: Cancelled,
) -> Result<&'a mut dyn Scanning, ScanError> {
    let scanner = match scanner {
        Some(scanner) => scanner,
        None => scanner.insert(make()?),
    };
    scanner.heed(cancelled);
    Ok(scanner.as_mut())
}
