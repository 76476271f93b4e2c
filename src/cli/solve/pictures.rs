//! Where `--overlay` and `--dump` put their pictures, and the promise that no input is overwritten.

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, ensure};
use file_id::FileId;
use image::codecs::gif::GifEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ImageFormat, ImageResult, RgbImage};

/// The destinations of one run's pictures.
pub struct Destinations<'a> {
    inputs: &'a [PathBuf],
    overlay: Option<&'a Path>,
    dump: Option<&'a Path>,
    protected: Inputs,
}

/// The files that a run reads, by whatever path or link they are reached.
#[derive(Default)]
pub struct Inputs(HashSet<FileId>);

impl Inputs {
    pub fn of(inputs: &[PathBuf]) -> Self {
        let file = |input: &PathBuf| file_id(if input == Path::new("-") { Path::new("/dev/stdin") } else { input });
        Self(inputs.iter().filter_map(file).collect())
    }

    /// Fails if writing to this path would overwrite one of them.
    pub fn spare(&self, path: &Path) -> anyhow::Result<()> {
        let is_input = file_id(path).is_some_and(|id| self.0.contains(&id));
        ensure!(!is_input, "{} is an input and will not be overwritten; choose another name", path.display());
        Ok(())
    }
}

impl<'a> Destinations<'a> {
    /// Fails, before anything is scanned, where one overlay would land on another or on an input.
    pub fn new(inputs: &'a [PathBuf], overlay: Option<&'a Path>, dump: Option<&'a Path>) -> anyhow::Result<Self> {
        let mut destinations = Self { inputs, overlay, dump, protected: Inputs::default() };
        if overlay.is_some() || dump.is_some() {
            destinations.protected = Inputs::of(inputs);
        }
        if let Some(path) = overlay.filter(|path| !is_folder(path)) {
            ensure!(inputs.len() == 1, "with several inputs, --overlay takes a folder, as in --overlay overlays/");
            destinations.protected.spare(path)?;
        }
        Ok(destinations)
    }

    /// The file for the overlay of the input with this index. Given a page and the number of pages, it is that page's.
    pub fn overlay(&self, index: usize, page: Option<(usize, usize)>) -> Option<PathBuf> {
        let path = self
            .overlay
            .map(|path| if is_folder(path) { path.join(self.name(index) + ".png") } else { path.into() })?;
        Some(page_file(&path, page))
    }

    /// The same for the folder of its stages.
    pub fn dump(&self, index: usize, page: Option<(usize, usize)>) -> Option<PathBuf> {
        let folder = self
            .dump
            .map(|folder| if self.inputs.len() == 1 { folder.into() } else { folder.join(self.name(index)) })?;
        Some(page_name(page).into_iter().fold(folder, |folder, page| folder.join(page)))
    }

    /// Saves in the format that the extension names, or else as PNG, making folders as needed.
    pub fn save(&self, picture: &RgbImage, path: &Path) -> anyhow::Result<()> {
        self.protected.spare(path)?;
        let format = ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled).unwrap_or(ImageFormat::Png);
        let write = || -> anyhow::Result<()> {
            let file = encoded(picture, format)?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(fs::write(path, file)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The input's place and name, as in `3-photo`: names alone can repeat.
    fn name(&self, index: usize) -> String {
        let stem = self.inputs[index].file_stem().unwrap_or_default().display();
        format!("{:01$}-{stem}", index + 1, self.inputs.len().to_string().len())
    }
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> ImageResult<Vec<u8>> {
    /// The coarsest search for a palette. The finest takes minutes on a photo.
    const GIF_SPEED: i32 = 30;
    let mut file = Cursor::new(Vec::new());
    match format {
        // Trying every filter on every row gains little on a photo.
        ImageFormat::Png => {
            picture.write_with_encoder(PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up))
        }
        ImageFormat::Gif => picture.write_with_encoder(GifEncoder::new_with_speed(&mut file, GIF_SPEED)),
        ImageFormat::Pnm => picture
            .write_with_encoder(PnmEncoder::new(&mut file).with_subtype(PnmSubtype::Pixmap(SampleEncoding::Binary))),
        _ => picture.write_to(&mut file, format),
    }?;
    Ok(file.into_inner())
}

/// The file for one page, given its number and the number of pages: `out.png` becomes `out-page07.png`.
pub fn page_file(path: &Path, page: Option<(usize, usize)>) -> PathBuf {
    let Some(page) = page_name(page) else { return path.into() };
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{page}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Such as `page07`, so that names sort as pages do. An only page needs none.
fn page_name(page: Option<(usize, usize)>) -> Option<String> {
    page.filter(|&(_, pages)| pages > 1).map(|(number, pages)| format!("page{number:00$}", pages.to_string().len()))
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(is_separator)
}

/// The same for every path and link that leads to one regular file.
fn file_id(path: &Path) -> Option<FileId> {
    file_id::get_file_id(path).ok().filter(|_| path.is_file())
}
