//! Pictures played as video, holding the last.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::{Camera, Capture};
use crate::hal::HalError;
use crate::vision::{Frame, picture};

enum Picture {
    /// Decoded when its turn comes, so that a long clip costs the memory of one frame.
    File(PathBuf),
    Frame(Arc<Frame>),
}

impl Picture {
    fn frame(&self) -> Result<Arc<Frame>, HalError> {
        match self {
            Self::File(path) => decode(path, File::open(path)),
            Self::Frame(frame) => Ok(frame.clone()),
        }
    }
}

pub struct Player {
    pictures: Vec<Picture>,
    period: Duration,
    started: Instant,
    due: Instant,
    /// The picture in view, and its place among them.
    showing: (usize, Arc<Frame>),
}

impl Player {
    /// Plays a picture, which for `-` is on standard input, or a folder's pictures in name order.
    /// Other files in a folder are passed over.
    pub fn open(path: &Path, period: Duration) -> Result<Self, HalError> {
        if path == Path::new("-") {
            // It can be read only once, and the camera is opened again after every sleep.
            static STDIN: LazyLock<Result<Arc<Frame>, HalError>> =
                LazyLock::new(|| decode(Path::new("standard input"), Ok(io::stdin())));
            return Self::of(&[STDIN.clone()?], period);
        }
        if !path.is_dir() {
            return Self::of(&[decode(path, File::open(path))?], period);
        }
        let entries = path.read_dir().map_err(|error| unreadable(path, error))?;
        let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(|file| is_picture(file)).collect();
        files.sort();
        Self::start(files.into_iter().map(Picture::File).collect(), period)
            .ok_or_else(|| unreadable(path, "the folder holds no picture that can be read"))
    }

    pub fn of(frames: &[Arc<Frame>], period: Duration) -> Result<Self, HalError> {
        Self::start(frames.iter().cloned().map(Picture::Frame).collect(), period).ok_or(HalError::NoCamera)
    }

    fn start(pictures: Vec<Picture>, period: Duration) -> Option<Self> {
        let showing = pictures.iter().enumerate().find_map(|(place, picture)| Some((place, picture.frame().ok()?)))?;
        let started = Instant::now();
        Some(Self { pictures, period, started, due: started, showing })
    }
}

impl Camera for Player {
    fn next(&mut self, wait: Duration) -> Result<Option<Capture>, HalError> {
        std::thread::sleep(self.due.saturating_duration_since(Instant::now()).min(wait));
        let taken = Instant::now();
        if taken < self.due {
            return Ok(None);
        }
        // The clock picks the picture, so a slow machine drops frames as it would a camera's.
        let tick = (taken - self.started).div_duration_f64(self.period) as u32;
        self.due = self.started + self.period * tick.saturating_add(1);
        let place = (tick as usize).min(self.pictures.len() - 1);
        if place > self.showing.0 {
            self.showing.0 = place;
            match self.pictures[place].frame() {
                Ok(frame) => self.showing.1 = frame,
                Err(error) => log::warn!("skipped {error}"),
            }
        }
        Ok(Some(Capture { frame: self.showing.1.clone(), taken }))
    }
}

fn is_picture(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden
        && path.is_file()
        && read(File::open(path), picture::SIGNATURE_BYTES as u64).is_ok_and(|start| picture::is_picture(&start))
}

fn decode(path: &Path, file: io::Result<impl Read>) -> Result<Arc<Frame>, HalError> {
    // One byte past the limit is enough for the decoder to refuse the file.
    let bytes = read(file, picture::MAX_BYTES + 1).map_err(|error| unreadable(path, error))?;
    Frame::decode(&bytes).map(Arc::new).map_err(|error| unreadable(path, error))
}

fn read(file: io::Result<impl Read>, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &Path, cause: impl ToString) -> HalError {
    HalError::Pictures { path: path.to_owned(), cause: cause.to_string() }
}
