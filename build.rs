//! Links the device's binary compactly where the gold linker is installed, as it is on Debian 12.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let for_device = env::var("TARGET").is_ok_and(|target| target == "aarch64-unknown-linux-gnu");
    let linker = env::var("RUSTC_LINKER").unwrap_or_else(|_| "cc".into());
    let has_gold = || {
        let version = Command::new(&linker).args(["-fuse-ld=gold", "-Wl,--version"]).output();
        version.is_ok_and(|output| output.stdout.starts_with(b"GNU gold"))
    };
    if for_device && has_gold() {
        // Folding identical functions saves 0.7 MB, and a fixed load address 0.8 MB of relocations.
        for argument in ["-fuse-ld=gold", "-Wl,--icf=all", "-Wl,--icf-iterations=8", "-no-pie"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}
