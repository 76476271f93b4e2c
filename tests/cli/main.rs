//! The `solve`, `print`, `check` and `eval` commands as a user meets them, and the build's configuration.

mod bad_input;
mod book;
mod check;
mod eval;
mod files;
mod foreign;
mod kinds;
mod print;
mod project;
mod solve;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use sudokam::{Solutions, solve};
use sudokam_train::render::{Page, SAMPLE_JPEG};
use tempfile::TempDir;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A folder to run in, holding `photo.jpg` and `puzzle.txt`.
struct Desk(TempDir);

/// What a finished command printed.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("photo.jpg", SAMPLE_JPEG);
        desk.write("puzzle.txt", PUZZLE);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The binary with these space-separated arguments and every stream piped.
    fn command(&self, arguments: &str) -> Command {
        let runner = std::env::var("SUDOKAM_RUNNER").unwrap_or_default();
        let mut words = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_sudokam")]).chain(arguments.split(' '));
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, b"")
    }

    fn feed(&self, arguments: &str, input: &[u8]) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Ran { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One text field of every line of JSON that has it.
    fn field(&self, name: &str) -> Vec<String> {
        self.json().iter().filter_map(|line| Some(line[name].as_str()?.to_owned())).collect()
    }
}

fn photo_solution() -> String {
    let Solutions::One(solution) = solve(&Page::sample_puzzle()) else { panic!("the sample has one solution") };
    solution.to_string()
}

/// A picture with nothing in it, as a JPEG.
fn blank_picture() -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(200, 150, image::Luma([220])).write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    file.into_inner()
}
