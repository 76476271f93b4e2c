//! The layouts of real pictures.

use std::fs;
use std::path::PathBuf;

use sudokam::Frame;
use sudokam::internal::scan::layout::Layout;
use sudokam::internal::vision::{Pyramid, Search};

/// The name of each picture in a folder, with the layout of the grid at its centre, or else of the first found.
fn layouts(folder: &str) -> Vec<(String, Option<Layout>)> {
    let data = std::env::var_os("SUDOKAM_DATA").map_or_else(|| PathBuf::from("../shared"), PathBuf::from);
    let paths = fs::read_dir(data.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let layout = |path: PathBuf| {
        let frame = Frame::decode(&fs::read(&path).unwrap()).ok()?;
        let pyramid = Pyramid::new(&frame);
        let central = Search::new(&pyramid).take(3).find(|grid| grid.mesh.contains(pyramid.centre()));
        let grid = central.or_else(|| Search::new(&pyramid).next());
        Some((path.file_name()?.to_str()?.to_owned(), grid.map(|grid| Layout::measure(&pyramid, &grid))))
    };
    let layouts: Vec<_> = paths.filter_map(layout).collect();
    assert!(!layouts.is_empty(), "{folder} has no pictures");
    layouts
}

#[test]
#[ignore = "needs the real photos"]
fn no_classic_photo_is_taken_for_another_kind() {
    for folder in ["newspaper", "filled", "pasted", "creased", "wild"] {
        for (name, layout) in layouts(&format!("photos/{folder}")) {
            assert!(layout.as_ref().is_some_and(Layout::is_classic), "{folder}/{name}: {layout:?}");
        }
    }
}

#[test]
#[ignore = "needs the real photos"]
fn no_other_kind_is_plainly_classic() {
    let mut plain = layouts("kinds");
    plain.retain(|(_, layout)| layout.as_ref().is_some_and(Layout::is_plainly_classic));
    // A wordoku has the classic layout, and only its letters tell.
    assert_eq!(plain.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["other-224-urhegyi.png"]);
}
