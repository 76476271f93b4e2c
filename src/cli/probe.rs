//! `sudokam probe`, for `benches/cost`: runs the stages one by one, with a line of output after each.
//!
//! It is part of the binary so that what gets measured is the code that ships. A line holds the
//! stage and its milliseconds; under qemu, writing it also triggers an instruction count.

use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};

use crate::scan::Scanner;
use crate::ui::{self, Body, Canvas, Icon, Photo, Screen, Viewfinder};
use crate::vision::{Frame, Pyramid, locate};

/// The size of the device's frames.
const CAMERA: (u32, u32) = (1280, 1024);

#[derive(clap::Args)]
pub struct Args {
    /// Pictures, or 1280x1024 camera frames named *.yuv
    files: Vec<PathBuf>,
    /// How many threads read the cells of one scan
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut scanner = stage("load", Scanner::new)??;
    scanner.set_threads(args.threads);
    stage("warm-up", || scanner.warm_up())??;
    let mut canvas = Canvas::new(320, 240);
    for file in &args.files {
        let bytes = stage("open", || fs::read(file))?.with_context(|| file.display().to_string())?;
        let from_camera = file.extension().is_some_and(|extension| extension == "yuv");
        let frame = stage("decode", || if from_camera { camera_frame(&bytes) } else { Ok(Frame::decode(&bytes)?) })??;
        stage("locate", || locate(&Pyramid::new(&frame)))?;
        stage("scan", || scanner.scan(&frame))??;
        if from_camera {
            scanner.forget();
            stage("first-aim", || scanner.aim(&frame))?;
            let outline = stage("aim", || scanner.aim(&frame))?.outline;
            let photo = Some(Photo(Arc::new(frame)));
            let view = Viewfinder {
                warning: None,
                photo,
                outline,
                icon: Icon::Camera,
                advice: "Get the whole grid in view".into(),
            };
            stage("draw", || ui::draw(&Screen::new(Body::Viewfinder(view), "Scan", "Menu"), &mut canvas))?;
            scanner.forget();
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn stage<T>(name: &str, work: impl FnOnce() -> T) -> io::Result<T> {
    let start = Instant::now();
    let outcome = black_box(work());
    let line = format!("{name} {:.3}\n", start.elapsed().as_secs_f64() * 1000.0);
    io::stdout().write_all(line.as_bytes()).map(|()| outcome)
}

fn camera_frame(bytes: &[u8]) -> anyhow::Result<Frame> {
    let (width, height) = CAMERA;
    let pixels = (width * height) as usize;
    ensure!(bytes.len() == pixels * 3 / 2, "this is not a YUV 4:2:0 frame of {width}x{height}");
    let (y, chroma) = bytes.split_at(pixels);
    let (u, v) = chroma.split_at(pixels / 4);
    Ok(Frame::from_yuv420(width, height, y.to_vec(), u.to_vec(), v.to_vec())?)
}
