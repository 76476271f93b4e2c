//! Folders, files with pages, links, and names that would steer a terminal.

use std::io::Cursor;

use image::RgbImage;
use sudokam_train::render::SAMPLE_JPEG;
use tiff::encoder::{TiffEncoder, colortype};

use crate::{Desk, PUZZLE, SOLUTION, photo_solution};

pub fn tiff(pages: &[&RgbImage]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    for page in pages {
        encoder.write_image::<colortype::RGB8>(page.width(), page.height(), page).unwrap();
    }
    file.into_inner()
}

pub fn photo() -> RgbImage {
    image::load_from_memory(SAMPLE_JPEG).unwrap().to_rgb8()
}

pub fn cover() -> RgbImage {
    RgbImage::from_pixel(120, 160, [230; 3].into())
}

#[test]
fn a_folder_means_its_files_in_name_order() {
    let desk = Desk::new();
    for name in ["in/b.txt", "in/a.txt", "in/.hidden", "in/Thumbs.db", "in/deeper/c.txt"] {
        desk.write(name, PUZZLE);
    }
    let ran = desk.run("solve --json in puzzle.txt");
    assert_eq!(ran.field("file"), ["in/a.txt", "in/b.txt", "puzzle.txt"]);
    assert_eq!(ran.code, 0);
}

#[test]
fn the_first_page_with_a_puzzle_is_taken_and_the_rest_are_counted() {
    let desk = Desk::new();
    desk.write("book.tif", tiff(&[&cover(), &photo(), &cover(), &cover()]));
    desk.write("blank.tif", tiff(&[&cover(), &cover()]));
    let ran = desk.run("solve --json book.tif blank.tif");
    let [book, blank] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert!(book["page"] == 2 && book["solution"] == photo_solution(), "{book}");
    assert!(ran.field("message")[0].contains("2 more pages follow: --all"), "{book}");
    assert!(blank["status"] == "no_grid" && blank["page"].is_null(), "{blank}");
}

#[test]
fn a_link_is_read_and_never_fetched() {
    let desk = Desk::new();
    let ran = desk.run(&format!("solve --json https://example.invalid/play.html?p={PUZZLE}&level=3"));
    assert_eq!((ran.code, ran.field("solution")), (0, vec![SOLUTION.to_owned()]));
    let ran = desk.run("solve https://example.invalid/today.png");
    assert!(ran.code == 2 && ran.err.contains("never fetched"), "{}", ran.err);
}

#[test]
fn an_error_has_its_line() {
    let ran = Desk::new().feed("solve --json -", format!("# one cell short\n{}\n", &PUZZLE[..80]).as_bytes());
    assert!(ran.json()[0]["status"] == "error" && ran.json()[0]["line"] == 2, "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn a_missing_converter_is_named_with_its_package() {
    let desk = Desk::new();
    desk.write("book", "%PDF-1.4\n");
    desk.write("phone", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    // Only the emulator, if there is one, is left to find.
    let mut command = desk.command("solve book phone");
    let path = std::env::var_os("PATH").unwrap();
    let program = std::env::split_paths(&path).map(|folder| folder.join(command.get_program())).find(|at| at.exists());
    let program = program.unwrap();
    std::fs::create_dir(desk.path("bin")).unwrap();
    std::os::unix::fs::symlink(&program, desk.path("bin").join(program.file_name().unwrap())).unwrap();
    let output = command.env("PATH", desk.path("bin")).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.contains(" poppler") && errors.contains(" libheif"), "{errors}");
    assert_eq!(output.status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn control_characters_never_reach_the_terminal() {
    let (desk, name) = (Desk::new(), "a\x1b]0;x\x07\r\u{9b}\u{202e}\x7f");
    desk.write(name, format!("{PUZZLE}\n1,\x1b]0;x\x07,,,,,,,\n{{\"printed\":\"\",\"rules\":[\"\\u001b\"]}}\n"));
    desk.write("labels.tsv", format!("file\tprinted\n{}.jpg\t-\n", name.replace('\r', "")));
    for command in ["solve", "solve --json", "hint", "hint --json", "solve --bad", "eval", "sim --config"] {
        for arguments in [format!("{command} {name}"), format!("{command}{name} ."), format!("{command} .")] {
            let ran = desk.run(&arguments);
            let printed = ran.out + &ran.err;
            assert!(!printed.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{printed:?}");
        }
    }
    assert_eq!(desk.run(&format!("solve --json {name}")).field("file")[0], name);
}
