//! Reads and solves every puzzle in a picture.
//!
//! ```sh
//! cargo run --release --example scan -- src/sample/photo.jpg
//! ```

use sudokam::{Frame, Scanner, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a picture")?;
    for scan in Scanner::new()?.scan_all(&Frame::decode(&std::fs::read(path)?)?)? {
        match scan.verdict() {
            Verdict::Solved(solution) => println!("{solution}"),
            _ => println!("{}", scan.message()),
        }
    }
    Ok(())
}
