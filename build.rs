//! Links the device's binary compactly, with the LLD that comes with Rust.

use std::env;
use std::path::PathBuf;
use std::process::Command;

const DEVICE: &str = "aarch64-unknown-linux-gnu";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let Some(folder) = lld_folder() else { return };
    println!("cargo::rustc-link-arg=-B{}", folder.display());
    for argument in ["-fuse-ld=lld", "-Wl,--icf=all", "-Wl,-z,pack-relative-relocs"] {
        println!("cargo::rustc-link-arg={argument}");
    }
}

/// Where the toolchain keeps LLD, if it has one and this is a cross build for the device. Packed
/// relocations need Bookworm's glibc 2.36, which other ARM machines may lack.
fn lld_folder() -> Option<PathBuf> {
    let host = env::var("HOST").ok().filter(|host| host != DEVICE)?;
    env::var("TARGET").ok().filter(|target| target == DEVICE)?;
    let sysroot = Command::new(env::var_os("RUSTC")?).args(["--print", "sysroot"]).output().ok()?.stdout;
    let folder =
        PathBuf::from(String::from_utf8(sysroot).ok()?.trim()).join("lib/rustlib").join(host).join("bin/gcc-ld");
    folder.join("ld.lld").exists().then_some(folder)
}
