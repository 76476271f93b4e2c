//! The camera's thread: it reads without pause, keeps only the newest frame, and restarts a camera
//! that fails or falls silent.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::message::Message;
use super::{Thread, Timing, contain};
use crate::hal::{Board, CameraSpec, Capture, HalError, Source};

/// The longest that the thread goes without looking for new orders.
const POLL: Duration = Duration::from_millis(50);

type News = Result<Capture, HalError>;
/// Where news waits. Each order brings its own, so that nothing from an earlier camera can turn up.
type Slot = Arc<Mutex<Unread>>;
/// A camera to run, or none.
type Order = Option<(CameraSpec, Slot)>;

/// The last fault, and the newest frame since. A quick recovery must not keep a fault out of the log.
#[derive(Default)]
struct Unread {
    fault: Option<HalError>,
    frame: Option<Capture>,
}

impl Unread {
    /// Returns whether that makes one more thing to take.
    fn put(&mut self, news: News) -> bool {
        match news {
            Ok(capture) => self.frame.replace(capture).is_none(),
            Err(fault) => matches!((self.fault.replace(fault), self.frame.take()), (None, None)),
        }
    }

    fn take(&mut self) -> Option<News> {
        self.fault.take().map(Err).or_else(|| self.frame.take().map(Ok))
    }
}

pub struct Feed {
    spec: CameraSpec,
    slot: Option<Slot>,
    answered: bool,
    orders: Sender<Order>,
    _thread: Thread,
}

impl Feed {
    pub fn start(
        board: Arc<dyn Board>,
        spec: &CameraSpec,
        timing: Timing,
        outbox: Sender<Message>,
    ) -> io::Result<Self> {
        let (orders, received) = mpsc::channel();
        let supervisor = Supervisor { board, timing, outbox, orders: received };
        let _thread = Thread::spawn("camera", move || supervisor.run())?;
        let mut feed = Self { spec: spec.clone(), slot: None, answered: false, orders, _thread };
        feed.restart();
        Ok(feed)
    }

    pub fn source(&self) -> &Source {
        &self.spec.source
    }

    /// Whether the camera is on and has yet to give a frame or a fault.
    pub fn starting(&self) -> bool {
        self.slot.is_some() && !self.answered
    }

    pub fn take(&mut self) -> Option<News> {
        let news = self.slot.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.answered |= news.is_some();
        news
    }

    /// Changes the source. A camera that is off stays off.
    pub fn point(&mut self, source: Source) {
        self.spec.source = source;
        if self.slot.is_some() {
            self.restart();
        }
    }

    pub fn restart(&mut self) {
        self.order(Some(Slot::default()));
    }

    pub fn stop(&mut self) {
        self.order(None);
    }

    fn order(&mut self, slot: Option<Slot>) {
        // The thread ends only when this sender is dropped.
        drop(self.orders.send(slot.clone().map(|slot| (self.spec.clone(), slot))));
        (self.slot, self.answered) = (slot, false);
    }
}

struct Supervisor {
    board: Arc<dyn Board>,
    timing: Timing,
    outbox: Sender<Message>,
    orders: Receiver<Order>,
}

impl Supervisor {
    fn run(self) {
        let mut next = self.orders.recv().ok();
        while let Some(order) = next {
            next = match order {
                Some((spec, slot)) => self.keep_running(&spec, &slot),
                None => self.orders.recv().ok(),
            };
        }
    }

    /// Keeps a camera going until the next order. `None` means that there will be no more.
    fn keep_running(&self, spec: &CameraSpec, slot: &Slot) -> Option<Order> {
        let mut failures = 0;
        loop {
            let fault = match contain(|| self.stream(spec, slot, &mut failures)) {
                Ok(Ok(order)) => return order,
                Ok(Err(fault)) => fault,
                Err(panic) => HalError::CameraStopped(format!("its driver crashed ({panic})")),
            };
            self.post(slot, Err(fault));
            match self.orders.recv_timeout(self.timing.retry * (1 << failures)) {
                Err(RecvTimeoutError::Timeout) => failures = (failures + 1).min(3),
                order => return order.ok(),
            }
        }
    }

    fn stream(&self, spec: &CameraSpec, slot: &Slot, failures: &mut u32) -> Result<Option<Order>, HalError> {
        let mut camera = self.board.camera(spec)?;
        let mut deadline = Instant::now() + spec.timeout + self.timing.camera_start;
        loop {
            match self.orders.try_recv() {
                Err(TryRecvError::Empty) => {}
                order => return Ok(order.ok()),
            }
            if let Some(capture) = camera.next(POLL)? {
                (deadline, *failures) = (Instant::now() + spec.timeout, 0);
                self.post(slot, Ok(capture));
            } else if Instant::now() > deadline {
                return Err(HalError::CameraSilent);
            }
        }
    }

    fn post(&self, slot: &Slot, news: News) {
        if slot.lock().unwrap_or_else(PoisonError::into_inner).put(news) {
            drop(self.outbox.send(Message::Camera));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::Frame;

    fn frame(width: u32) -> News {
        let frame = Frame::from_luma(width, 1, vec![0; width as usize]).unwrap();
        Ok(Capture { frame: Arc::new(frame), taken: Instant::now() })
    }

    #[test]
    fn a_fault_outlasts_later_frames_and_drops_earlier_ones() {
        let mut unread = Unread::default();
        let added = [frame(1), Err(HalError::CameraSilent), frame(2), frame(3)].map(|news| unread.put(news));
        assert_eq!(added, [true, false, true, false]);
        let taken = std::iter::from_fn(|| unread.take()).map(|news| news.map(|capture| capture.frame.width()));
        assert_eq!(taken.collect::<Vec<_>>(), [Err(HalError::CameraSilent), Ok(3)]);
    }
}
