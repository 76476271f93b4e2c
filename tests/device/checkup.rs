//! The findings of a running handheld, in its menu and in their file.

use std::fs;

use sudokam::internal::config::Preset;
use sudokam::internal::hal::mock::CameraFault;
use sudokam::internal::runtime::{Options, Simulator};

use crate::support::{choose, config, eventually, options, words};

#[test]
fn the_menu_and_the_file_follow_the_parts() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut config) = (folder.path().join("doctor.txt"), config(Preset::St7789));
    // Nothing can be saved under a file.
    config.storage.state_dir = Some(file.join("state"));
    let sim = Simulator::start(&config, Options { findings_file: Some(file.clone()), ..options(|_| {}) }).unwrap();
    let says = |text: &str| fs::read_to_string(&file).is_ok_and(|report| report.contains(text));
    eventually(|| says("ok    camera       It gives pictures of 64×48.") && says("No problems found."));

    sim.board().inject(|faults| (faults.camera, faults.undervoltage) = (Some(CameraFault::Unplugged), true));
    eventually(|| says("FAIL  camera       No camera was found.\n") && says("2 problems found."));
    sim.run("hold ok").unwrap();
    choose(&sim, "Check the device");
    choose(&sim, "Camera");
    assert!(words(&sim).contains("Camera: No camera was found.\nPlug in"), "{}", words(&sim));
    sim.run("press ok").unwrap();
    choose(&sim, "Back");

    sim.board().inject(|faults| *faults = Default::default());
    eventually(|| says("ok    camera") && says("FAIL  supply") && says("1 problem found."));
    choose(&sim, "Settings");
    choose(&sim, "No spoilers");
    eventually(|| says("FAIL  storage      Its folder cannot be written to."));
}

#[cfg(target_os = "linux")]
#[test]
fn a_state_folder_in_memory_is_noticed() {
    use sudokam::internal::hal::{Keeping, pi};
    assert_eq!(pi::keeping("/dev/shm/not/made/yet".as_ref()), Keeping::InMemory);
}
