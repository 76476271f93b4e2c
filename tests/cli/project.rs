use std::fs;
use std::path::Path;

use toml::{Table, Value};

use crate::Desk;

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

fn table(name: &str) -> Value {
    Value::Table(read(name).parse::<Table>().unwrap())
}

#[test]
fn cross_gets_the_same_settings_from_either_file() {
    let cross = table("cross.toml");
    assert_eq!(table("Cargo.toml")["package"]["metadata"]["cross"], cross);
    let dockerfile = cross["target"]["aarch64-unknown-linux-gnu"]["dockerfile"].as_str().unwrap();
    assert!(read(dockerfile).contains("debian:bookworm"));
}

#[test]
fn a_build_without_release_optimises_dependencies_alike() {
    let mut profiles = table("Cargo.toml")["profile"].clone();
    profiles["release"]["package"]["sudokam"].as_table_mut().unwrap().remove("strip");
    assert_eq!(profiles["dev"]["package"], profiles["release"]["package"]);
}

#[test]
fn the_installer_offers_the_presets_that_the_settings_file_lists() {
    let templates = read("packaging/deb/templates");
    let offered = templates.lines().find_map(|line| line.strip_prefix("Choices-C: ")).unwrap();
    assert!(read("src/config/sudokam.toml").contains(&format!("One of: {offered}.\n")));
}

#[test]
fn the_manual_and_completions_cover_the_options() {
    let desk = Desk::new();
    assert_eq!(desk.run("manual man").code, 0);
    assert!(fs::read_to_string(desk.path("man/sudokam-solve.1")).unwrap().contains("overlay"));
    assert!(fs::read_to_string(desk.path("man/sudokam-print.1")).unwrap().contains("answers"));
    assert!(fs::read_to_string(desk.path("man/sudokam-check.1")).unwrap().contains("csv"));
    assert!(desk.run("completions bash").out.contains("--overlay"));
}
