//! Ribbon cameras, through a child process that writes raw video to a pipe.
//!
//! Their V4L2 nodes give only the bare sensor; `rpicam-vid` runs the image processor behind it.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, kill_process_group, set_parent_process_death_signal};

use super::pool::Pool;
use super::{Camera, CameraSpec, Capture, Focus};
use crate::hal::HalError;
use crate::vision::Frame;

/// The program's name since November 2023, and before.
const PROGRAMS: [&str; 2] = ["rpicam-vid", "libcamera-vid"];
/// How much of the end of the program's log is kept, in bytes.
const LOG_TAIL: usize = 2048;
/// The most that an ordinary user may ask for. It cuts the wake-ups a frame from thirty to two.
const PIPE_BYTES: usize = 1 << 20;
/// From the end of an exposure to the pipe: 24 ms to read out a Module 2, 18 a Module 3, and an estimate for processing.
const DELIVERY: Duration = Duration::from_millis(60);

pub struct Rpicam {
    child: Child,
    video: ChildStdout,
    /// Drained along with the video: a full pipe would stall the program.
    log: Option<ChildStderr>,
    log_tail: Vec<u8>,
    width: u32,
    height: u32,
    /// The Y, U and V planes read so far. They become the frame without being copied.
    planes: [Vec<u8>; 3],
    pool: Pool,
    /// When the first of those bytes came.
    begun: Instant,
    /// How long before that the exposure may have started. In dim light even a short one fills the frame's period.
    latency: Duration,
}

impl Rpicam {
    /// Starts the program. The kernel kills it when the calling thread ends.
    pub fn open(spec: &CameraSpec) -> Result<Self, HalError> {
        let absent = |attempt: &io::Result<Child>| attempt.as_ref().is_err_and(|e| e.kind() == io::ErrorKind::NotFound);
        let attempt = PROGRAMS.into_iter().map(|program| spawn(program, spec)).find(|attempt| !absent(attempt));
        let mut child = attempt.ok_or(HalError::NoCameraProgram)?.map_err(stopped)?;
        let (video, log) = (child.stdout.take().expect("it was piped"), child.stderr.take().expect("it was piped"));
        let (width, height, (planes, pool)) = (spec.width, spec.height, Default::default());
        let (begun, latency) = (Instant::now(), spec.frame_period() + DELIVERY);
        // A pipe that stays small only costs time.
        let _ = rustix::pipe::fcntl_setpipe_size(&video, PIPE_BYTES);
        let unblocked = fcntl_setfl(&video, OFlags::NONBLOCK).and(fcntl_setfl(&log, OFlags::NONBLOCK));
        let camera =
            Self { child, video, log: Some(log), log_tail: Vec::new(), width, height, planes, pool, begun, latency };
        unblocked.map(|()| camera).map_err(stopped)
    }

    /// Reads what the pipe holds, up to the end of a frame. Returns whether it got there.
    fn read_video(&mut self) -> io::Result<bool> {
        if self.planes[0].is_empty() {
            self.begun = Instant::now();
        }
        if self.planes[0].capacity() == 0 {
            self.planes = self.pool.planes();
        }
        let pixels = self.width as usize * self.height as usize;
        for (plane, length) in self.planes.iter_mut().zip([pixels, pixels / 4, pixels / 4]) {
            let missing = length - plane.len();
            plane.reserve_exact(missing);
            match self.video.by_ref().take(missing as u64).read_to_end(plane) {
                Ok(read) if read < missing => return Err(io::ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(false),
                other => other?,
            };
        }
        Ok(true)
    }

    fn read_log(&mut self) {
        // The limit keeps an endless log from starving the video.
        let read = self.log.as_mut().map(|log| log.take(1 << 16).read_to_end(&mut self.log_tail));
        if let Some(Ok(0)) = read {
            self.log = None;
        }
        self.log_tail.drain(..self.log_tail.len().saturating_sub(LOG_TAIL));
    }

    /// Why the video ended, from the program's last words.
    fn cause_of_end(&mut self) -> HalError {
        // The program may close its output a moment before it says why.
        let deadline = Instant::now() + Duration::from_millis(300);
        while let Some(log) = self.log.as_ref().filter(|_| Instant::now() < deadline) {
            wait_for_input([Some(log.as_fd()), None], deadline);
            self.read_log();
        }
        let log = String::from_utf8_lossy(&self.log_tail);
        if log.contains("no cameras available") {
            HalError::NoRibbonCamera
        } else if log.contains("failed to acquire camera") {
            HalError::CameraBusy
        } else if log.contains("Could not open any dmaHeap") {
            HalError::Denied { path: "/dev/dma_heap".into(), group: "video" }
        } else {
            let complaint = log.lines().rev().find_map(|line| line.split_once("ERROR")).map(|(_, rest)| rest);
            // libcamera puts its source file and a device before the reason.
            let reason = complaint.and_then(|complaint| complaint.rsplit("]: ").next());
            let words = reason.unwrap_or("rpicam-vid ended").trim_matches([':', '*', ' ']);
            stopped(words.chars().filter(|c| !c.is_control()).take(80).collect::<String>())
        }
    }
}

impl Camera for Rpicam {
    fn next(&mut self, wait: Duration) -> Result<Option<Capture>, HalError> {
        let deadline = Instant::now() + wait;
        loop {
            wait_for_input([Some(self.video.as_fd()), self.log.as_ref().map(AsFd::as_fd)], deadline);
            self.read_log();
            if self.read_video().map_err(|_| self.cause_of_end())? {
                let [y, u, v] = std::mem::take(&mut self.planes);
                let frame = Frame::from_yuv420(self.width, self.height, y, u, v).map_err(stopped)?;
                let taken = self.begun.checked_sub(self.latency).unwrap_or(self.begun);
                return Ok(Some(Capture { frame: self.pool.lend(frame), taken }));
            }
            if Instant::now() >= deadline {
                return Ok(None);
            }
        }
    }
}

impl Drop for Rpicam {
    fn drop(&mut self) {
        // The whole group, for the program may be a wrapper script; and SIGKILL, for a program
        // with a stalled sensor retries for ever.
        let group = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()).and(group.map_err(Into::into)) {
            log::warn!("the camera program could not be ended: {error}");
        }
    }
}

fn spawn(program: &str, spec: &CameraSpec) -> io::Result<Child> {
    let mut command = Command::new(program);
    command.args(["-t", "0", "-n", "--codec", "yuv420", "--flush"]);
    for (option, value) in [("--width", spec.width), ("--height", spec.height), ("--framerate", spec.fps)] {
        command.args([option, &value.to_string()]);
    }
    match spec.focus {
        Focus::Macro => command.args(["--autofocus-range", "macro"]),
        Focus::Normal => command.args(["--autofocus-range", "normal"]),
        Focus::Full => command.args(["--autofocus-range", "full"]),
        // The lens position is in dioptres.
        Focus::Fixed(centimetres) => command.args(["--lens-position", &format!("{:.2}", 100.0 / centimetres as f32)]),
    };
    if spec.short_exposure {
        command.args(["--exposure", "sport"]);
    }
    if spec.upside_down {
        command.args(["--rotation", "180"]);
    }
    if let Some(mode) = spec.mode_to_ask_for(Path::new("/sys")) {
        command.args(["--mode", &mode]);
    }
    command.args(["-o", "-"]).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);

    let parent = std::process::id();
    let die_with_parent = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // A parent that died before the request would never set it off.
        if std::os::unix::process::parent_id() == parent { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    };
    // SAFETY: the closure makes two system calls and does not allocate, which is safe after a fork.
    unsafe { command.pre_exec(die_with_parent) }.spawn()
}

/// Sleeps until a descriptor can be read or the deadline has passed.
fn wait_for_input(descriptors: [Option<BorrowedFd<'_>>; 2], deadline: Instant) {
    let mut requests: Vec<_> = descriptors.iter().flatten().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
    let time = deadline.saturating_duration_since(Instant::now()).try_into().ok();
    // A failure only ends the sleep early.
    poll(&mut requests, time.as_ref()).unwrap_or_default();
}

fn stopped(cause: impl ToString) -> HalError {
    HalError::CameraStopped(cause.to_string())
}
