//! The state folder: files that outlive a power cut, and the pictures of failed scans.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use image::codecs::png::PngEncoder;

use crate::app::Stored;
use crate::vision::Frame;

/// No file of ours is near this size.
const MOST_BYTES: u64 = 1 << 20;
/// How many damaged copies of a file are kept before the last is overwritten.
const MOST_SET_ASIDE: u32 = 9;
/// How the name of a file starts while it is being written.
const DRAFT: &str = ".draft";
/// A draft of this age was left by a power cut, and no running program is writing it.
const ABANDONED: Duration = Duration::from_secs(3600);

/// A state folder. It is made when something is first written.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    failed_scans: usize,
}

impl Store {
    /// A store that keeps the pictures of this many failed scans.
    pub fn new(folder: &Path, failed_scans: usize) -> Self {
        Self { folder: folder.to_owned(), failed_scans }
    }

    /// The bytes of a file, if it exists. One that cannot be read comes as empty, so that it is
    /// set aside like any damaged file instead of being overwritten.
    pub fn load(&self, stored: Stored) -> Option<Vec<u8>> {
        let path = self.folder.join(stored.file_name());
        let mut bytes = Vec::new();
        match File::open(&path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Ok(_) => Some(bytes),
            Err(error) => path.exists().then(Vec::new).inspect(|_| log::warn!("{}: {error}", path.display())),
        }
    }

    /// Replaces a file. It holds one whole text at every moment, through a power cut and beside another program.
    pub fn save(&self, stored: Stored, text: &str) -> io::Result<()> {
        write_atomically(&self.folder, stored.file_name(), text.as_bytes())
    }

    /// Renames a damaged file, and returns its new path.
    pub fn set_aside(&self, stored: Stored) -> io::Result<PathBuf> {
        let numbered = |number| self.folder.join(format!("{}.damaged-{number}", stored.file_name()));
        let free = (1..MOST_SET_ASIDE).map(numbered).find(|path| !path.exists());
        let path = free.unwrap_or_else(|| numbered(MOST_SET_ASIDE));
        fs::rename(self.folder.join(stored.file_name()), &path).map(|()| path)
    }

    /// Keeps the picture of a failed scan in place of the oldest, if any are to be kept.
    pub fn keep(&self, frame: &Frame) -> io::Result<()> {
        if self.failed_scans == 0 {
            return Ok(());
        }
        // They are numbered, because a Pi with no network does not know the time.
        let folder = self.folder.join("failed-scans");
        let number = |name: &str| name.strip_prefix("scan-")?.strip_suffix(".png")?.parse::<u32>().ok();
        let files = folder.read_dir().into_iter().flatten().flatten();
        let mut kept: Vec<_> =
            files.filter_map(|file| Some((number(file.file_name().to_str()?)?, file.path()))).collect();
        kept.sort();
        for (_, path) in &kept[..(kept.len() + 1).saturating_sub(self.failed_scans)] {
            // Another program may have removed it first.
            fs::remove_file(path).or_else(|error| if path.exists() { Err(error) } else { Ok(()) })?;
        }
        let next = kept.last().map_or(1, |(number, _)| number.wrapping_add(1));
        let mut png = io::Cursor::new(Vec::new());
        frame.to_image().write_with_encoder(PngEncoder::new(&mut png)).map_err(io::Error::other)?;
        write_atomically(&folder, &format!("scan-{next:06}.png"), png.get_ref())
    }
}

fn write_atomically(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    remove_abandoned_drafts(folder);
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default, and `sudokam counts` runs as another user than the service.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(DRAFT).tempfile_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(name))?;
    // The new name is safe once the folder is synced too. Only some systems can do that.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// A draft that cannot be removed does no harm, so failures are ignored.
fn remove_abandoned_drafts(folder: &Path) {
    for file in folder.read_dir().into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().starts_with(DRAFT) && age().is_some_and(|age| age > ABANDONED) {
            drop(fs::remove_file(file.path()));
        }
    }
}
